//! Data that was copied out of a comment, a quotation or a code block:
//!
//! ```text
//! // ACCBA        /* ACCBA        > ACCBA
//! // 1             * 1            > 1
//! // 1 B           * 1 B */       > 1 B
//! ```
//!
//! The mark at the start of each line is the *margin*, and what ends a block is its *closer*.
//!
//! A comment may just as well be a title, or old data that was switched off. So a reader first
//! tries the input as it stands. Only if that fails does it ask for [`Scanner::adopt_margin`],
//! which agrees if all the data in sight is behind one and the same mark.

use std::io::Read;

use super::{Line, Position, Scanner};
use crate::message;
use crate::text::window::KEPT_START;
use crate::text::{Error, Problem, Result, Warnings};

/// A margin is any number of these, as in `> >`. A mark comes before those that it starts with.
const MARKS: [&str; 8] = ["//!", "///", "//", "--", "*", ">", "#", "%"];
const CLOSERS: [&str; 6] = ["*/", "```", "~~~", "-->", "</pre>", "</code>"];
/// How many bytes are searched for a margin. The rest of what the window keeps is for looking ahead.
const SEARCHED: u64 = KEPT_START / 2;
/// The most characters in a margin, so that an endless one is none.
const LONGEST_MARGIN: usize = 16;

#[derive(Clone, PartialEq)]
pub(super) enum Margin {
    /// Every line of data starts with these characters, with any blanks among them.
    Marks(String),
    /// The data is between `/*` and `*/`, where a line may start with `*`.
    Block,
}

/// The marks that a line starts with, and the rest of it.
fn split_marks(line: &str) -> (String, &str) {
    let (mut marks, mut rest) = (String::new(), line.trim_start());
    while let Some(mark) = MARKS.iter().find(|&mark| rest.starts_with(mark))
        && marks.len() < LONGEST_MARGIN
    {
        marks += mark;
        rest = rest[mark.len()..].trim_start();
    }
    (marks, rest)
}

impl Line {
    /// Whether it starts as a comment or a quotation does.
    pub fn is_marked(&self) -> bool {
        self.text.starts_with("/*") || !split_marks(&self.text).0.is_empty()
    }

    /// Its text up to any closer, without blanks around it.
    pub fn before_closer(&self) -> &str {
        let end = CLOSERS.iter().filter_map(|closer| self.text.find(closer)).min();
        self.text[..end.unwrap_or(self.text.len())].trim()
    }
}

impl<R: Read> Scanner<R> {
    /// Goes back to the start of the input, to read it again behind a margin, if it has one.
    /// `is_data` is shown each line without its marks.
    ///
    /// Titles may lack the margin, until [`Self::require_margin`].
    pub fn adopt_margin(&mut self, is_data: impl Fn(&Line) -> bool) -> Result<bool> {
        let stopped = self.at;
        if stopped.offset >= SEARCHED {
            return Ok(false);
        }
        self.at = Position::START;
        self.margin = self.find_margin(stopped.line, is_data)?;
        if self.margin.is_some() {
            (self.at, self.warnings) = (Position::START, Warnings::default());
        } else {
            self.at = stopped;
        }
        Ok(self.margin.is_some())
    }

    /// Makes it an error from now on if a line lacks the margin.
    pub fn require_margin(&mut self) {
        self.is_margin_required = true;
    }

    /// The one margin of all lines of data. If no line up to `last_plain_line` is marked, the rest
    /// is not waited for.
    fn find_margin(
        &mut self,
        last_plain_line: u64,
        is_data: impl Fn(&Line) -> bool,
    ) -> Result<Option<Margin>> {
        let (mut found, mut in_block, mut any_marked) = (None, false, false);
        while self.at.offset < SEARCHED
            && (any_marked || self.at.line <= last_plain_line)
            && self.peek()?.is_some()
        {
            let line = match self.peek_line() {
                Ok(line) => line,
                Err(Error::Input(_)) => break,
                Err(error) => return Err(error),
            };
            let opened = line.text.trim_start().strip_prefix("/*");
            let (marks, rest) = split_marks(opened.unwrap_or(&line.text));
            in_block |= opened.is_some();
            any_marked |= in_block || !marks.is_empty();
            let margin = match in_block {
                true => Some(Margin::Block),
                false => (!marks.is_empty()).then_some(Margin::Marks(marks)),
            };
            in_block &= !line.text.contains("*/");

            let unmarked = Line { text: rest.into(), ..line };
            if is_data(&unmarked) {
                if margin.is_none() || (found.is_some() && found != margin) {
                    return Ok(None);
                }
                found = margin;
            }
            if unmarked.is_cut {
                break;
            }
            self.skip_line()?;
            self.bump();
        }
        Ok(found)
    }

    /// Passes the margin, where the scanner is at `first`, a line's first character after blanks.
    #[cold]
    pub(super) fn skip_margin(&mut self, first: char) -> Result<()> {
        if self.is_at_closer(first)? {
            return Ok(());
        }
        let start = self.at;
        match self.margin.clone() {
            Some(Margin::Marks(marks)) if !self.skip_marks(&marks)? => {
                self.at = start;
                if self.is_margin_required {
                    let span = self.peek_line()?.span;
                    let message = message!("input.no-margin", marks = &marks);
                    let label = message!("expected.margin", marks);
                    return Err(self.report(Problem::Ambiguous, span, message, label).into());
                }
            }
            // `/*` alone on its line stays, to be a title. As a blank line, it might be a track.
            Some(Margin::Block) => match self.peek_line()?.text.trim_end() {
                "/*" | "/**" => {}
                _ => _ = self.skip_text("/**")? || self.skip_text("/*")? || self.skip_text("*")?,
            },
            _ => {}
        }
        self.at.is_in_margin = false;
        Ok(())
    }

    /// Passes `marks`, or as many as a line has that holds nothing else.
    fn skip_marks(&mut self, marks: &str) -> Result<bool> {
        let line = self.peek_line()?.text;
        let mut due = marks.chars().peekable();
        for c in line.chars() {
            if due.peek().is_none() {
                break;
            } else if c != ' ' && due.next() != Some(c) {
                return Ok(false);
            }
            self.peek()?;
            self.bump();
        }
        Ok(true)
    }

    /// Passes blanks and line ends, and peeks at what follows them. Closers at the end of the input
    /// are passed too. Anywhere else they are an error, since they may part old data from new.
    pub fn skip_to_data(&mut self) -> Result<Option<char>> {
        let mut first_closer = None;
        while let Some(next) = self.skip_blank_lines()? {
            let start = self.here();
            if !(self.is_at_closer(next)? && self.skip_closer()?) {
                return first_closer.map_or(Ok(Some(next)), Err);
            }
            let (message, label) = (message!("input.past-closer"), message!("expected.file-end"));
            let error = self.report(Problem::Unexpected, self.since(start), message, label);
            first_closer.get_or_insert_with(|| error.into());
        }
        Ok(None)
    }

    /// Whether a closer starts at the scanner, where `next` was peeked.
    #[inline]
    pub(super) fn is_at_closer(&mut self, next: char) -> Result<bool> {
        if next.is_ascii_alphanumeric() || !next.is_ascii() {
            return Ok(false);
        }
        let start = self.at;
        let is_closer = self.skip_closer()?;
        self.at = start;
        Ok(is_closer)
    }

    fn skip_closer(&mut self) -> Result<bool> {
        for closer in CLOSERS {
            if self.skip_text(closer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Passes `text` if it comes next.
    fn skip_text(&mut self, text: &str) -> Result<bool> {
        let start = self.at;
        for c in text.chars() {
            if self.peek()? != Some(c) {
                self.at = start;
                return Ok(false);
            }
            self.bump();
        }
        Ok(true)
    }
}

//! Characters, words and lines, with their positions.
//!
//! A reader has two ways through a [`Scanner`]. The general way asks for words and can explain
//! any error. The quick way looks at [`Scanner::quick_bytes`] and either takes a whole deck or
//! shot or leaves the scanner untouched. It never reports anything, so what it declines simply
//! goes the general way.
//!
//! To *peek* is to look at what comes next, and to *pass* it is to move on. A *blank* is anything
//! that separates words on a line, such as a space or a comma.

#[cfg(feature = "serde")]
mod json;
mod margin;
mod rest;
mod words;

use std::io::{self, Read};

#[cfg(feature = "serde")]
pub(crate) use self::json::Object;
use self::margin::Margin;
pub(super) use self::words::LOOKAHEAD;
pub(crate) use self::words::{Line, Syntax, Word};
use super::chars::{decode, fold, is_bar, is_invisible};
use super::decode::Decoded;
use super::window::Window;
use super::{Diagnostic, Error, Excerpt, Problem, Result, Warnings, markup};
use crate::{Message, message};

/// The most invisible marks in a row that can be inside a word. More of them are a blank.
const MOST_INVISIBLE: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Position {
    offset: u64,
    line: u64,
    column: u64,
    /// The last character was `\r`, so a `\n` here is part of the same line end.
    after_return: bool,
    /// Only blanks were passed on this line, so a margin may come next.
    is_in_margin: bool,
    /// The last blanks that were passed had a `|` among them.
    is_after_bar: bool,
}

impl Position {
    const START: Self = Self {
        offset: 0,
        line: 1,
        column: 1,
        after_return: false,
        is_in_margin: true,
        is_after_bar: false,
    };
}

/// A stretch of one line, not far behind the scanner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: Position,
    end: u64,
}

impl Span {
    pub fn line(self) -> u64 {
        self.start.line
    }

    /// Whether a `|` is among the blanks before it.
    pub fn is_after_bar(self) -> bool {
        self.start.is_after_bar
    }
}

pub(crate) struct Scanner<R> {
    window: Window<R>,
    at: Position,
    syntax: Syntax,
    margin: Option<Margin>,
    is_margin_required: bool,
    /// Whether running out of bytes may block on the input.
    may_wait: bool,
    /// Tells whether reading the input would return at once.
    pub poll: Box<dyn Fn() -> bool + Send + Sync>,
    /// Whether a person types the input, who may never end it.
    pub is_typed: bool,
    pub warnings: Warnings,
}

impl<R> Scanner<R> {
    /// The line that the scanner is on, from 1.
    pub fn line(&self) -> u64 {
        self.at.line
    }
}

impl<R: Read> Scanner<R> {
    pub fn new(input: R) -> Self {
        Self::over(Decoded::new(input))
    }

    pub(super) fn over(input: Decoded<R>) -> Self {
        Self {
            window: Window::new(input),
            at: Position::START,
            syntax: Syntax::PLAIN,
            margin: None,
            is_margin_required: false,
            may_wait: true,
            poll: Box::new(|| false),
            is_typed: false,
            warnings: Warnings::default(),
        }
    }

    pub fn with(self, syntax: Syntax) -> Self {
        Self { syntax, ..self }
    }

    /// The bytes ahead that the quick way may take: none behind a margin, which it does not check.
    #[inline]
    pub fn quick_bytes(&self) -> &[u8] {
        if self.margin.is_none() { self.buffered() } else { &[] }
    }

    /// The bytes ahead that have arrived.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.window.from(self.at.offset)
    }

    /// Passes `bytes` of what is buffered, which hold `lines` line ends. `tail`
    /// characters follow the last. They must not start or end in the middle of a `\r\n`.
    #[inline]
    pub fn pass(&mut self, bytes: usize, lines: usize, tail: usize) {
        self.at.offset += bytes as u64;
        self.at.line += lines as u64;
        self.at.column = tail as u64 + if lines == 0 { self.at.column } else { 1 };
    }

    /// The next character as it was typed, and its length in bytes.
    #[inline]
    pub(super) fn peek_raw(&mut self) -> Result<Option<(char, usize)>> {
        loop {
            if let Some(found) = decode(self.buffered()) {
                return Ok(Some(found));
            } else if self.window.ended {
                return Ok(self.buffered().first().map(|_| (char::REPLACEMENT_CHARACTER, 1)));
            } else if !self.may_wait {
                return Err(io::Error::from(io::ErrorKind::WouldBlock).into());
            }
            self.window.fill(self.at.offset)?;
        }
    }

    /// The next character, folded: any line end is `\n`, and any separator a space.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.buffered().first() {
            // Printable ASCII below `|` needs none of the care of `peek_any`.
            Some(&byte @ b' '..b'|') => Ok(Some(fold(byte.into()))),
            _ => self.peek_any(),
        }
    }

    fn peek_any(&mut self) -> Result<Option<char>> {
        while let Some((c, _)) = self.peek_raw()? {
            if c == '\n' && self.at.after_return {
                self.at.offset += 1;
                self.at.after_return = false;
            } else if self.syntax.keeps_bars && is_bar(c) {
                return Ok(Some('|'));
            } else if !is_invisible(c) || !self.skip_invisible()? {
                return Ok(Some(fold(c)));
            }
        }
        Ok(None)
    }

    /// Passes invisible marks, so that a track or a card with one inside reads as it looks. Before a
    /// digit they stay, as a blank: they may be all that parts two numbers. An emoji selector
    /// belongs to the suit before it, as in `♦\u{FE0F}8`, and never stays.
    fn skip_invisible(&mut self) -> Result<bool> {
        let start = self.at;
        let mut may_part = false;
        for passed in 0..=MOST_INVISIBLE {
            match self.peek_raw()? {
                Some((c, _)) if is_invisible(c) => {
                    may_part |= !matches!(c, '\u{FE0E}' | '\u{FE0F}');
                    self.bump();
                }
                Some((c, _)) if may_part && fold(c).is_ascii_digit() => break,
                _ => return Ok(passed > 0),
            }
        }
        self.at = start;
        Ok(false)
    }

    /// Passes the character that was peeked, and returns its span.
    #[inline]
    pub fn bump(&mut self) -> Span {
        let start = self.at;
        let cut_off = (char::REPLACEMENT_CHARACTER, self.buffered().len().min(1));
        let (c, len) = decode(self.buffered()).unwrap_or(cut_off);
        self.at.offset += len as u64;
        self.at.after_return = c == '\r';
        let folded = fold(c);
        self.at.is_after_bar = is_bar(c) || (self.at.is_after_bar && folded == ' ');
        self.at.is_in_margin = folded == '\n' || (self.at.is_in_margin && folded == ' ');
        if folded == '\n' {
            (self.at.line, self.at.column) = (self.at.line + 1, 1);
        } else if c != '\u{FEFF}' && len > 0 {
            self.at.column += 1;
        }
        Span { start, end: self.at.offset }
    }

    /// Passes separators and any margin, and peeks at what follows them.
    pub fn skip_blanks(&mut self) -> Result<Option<char>> {
        let next = self.skip_spaces()?;
        match next {
            Some(first) if first != '\n' && self.at.is_in_margin && self.margin.is_some() => {
                self.skip_margin(first)?;
                self.skip_spaces()
            }
            _ => Ok(next),
        }
    }

    fn skip_spaces(&mut self) -> Result<Option<char>> {
        while self.peek()? == Some(' ') {
            self.bump();
        }
        self.peek()
    }

    /// Passes separators and line ends, and peeks at what follows them.
    pub fn skip_blank_lines(&mut self) -> Result<Option<char>> {
        while self.skip_blanks()? == Some('\n') {
            self.bump();
        }
        self.peek()
    }

    /// Passes all up to the line's end.
    pub fn skip_line(&mut self) -> Result<()> {
        while self.peek()?.is_some_and(|c| c != '\n') {
            self.bump();
        }
        Ok(())
    }

    /// Runs `read` if it can finish without waiting for input. If not, nothing is passed.
    ///
    /// `read` may run several times, so it must have no effect before its last look at the input.
    pub fn without_waiting<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let start = self.at;
        loop {
            self.may_wait = false;
            let result = read(self);
            self.may_wait = true;
            match result {
                Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result.map(Some),
            }
            self.at = start;
            let ready = self.window.has_pending() || (self.poll)();
            if !ready || !self.window.fill(start.offset)? {
                return Ok(None);
            }
        }
    }

    /// Whether `read` could finish without waiting for input. Nothing is passed.
    pub fn could_finish<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<bool> {
        let start = self.at;
        let finished = self.without_waiting(|scanner| match read(scanner) {
            Err(Error::Io(error)) => Err(error.into()),
            Ok(_) | Err(Error::Input(_)) => Ok(()),
        });
        self.at = start;
        Ok(finished?.is_some())
    }

    /// The empty span at the scanner.
    pub fn here(&self) -> Span {
        Span { start: self.at, end: self.at.offset }
    }

    /// From the start of `start` to the scanner.
    pub fn since(&self, start: Span) -> Span {
        Span { end: self.at.offset, ..start }
    }

    pub fn report(
        &self,
        problem: Problem,
        span: Span,
        message: Message,
        label: Message,
    ) -> Diagnostic {
        Diagnostic {
            problem,
            line: span.start.line,
            column: span.start.column,
            excerpt: self.window.excerpt(span.start.offset..span.end),
            message,
            label,
            help: None,
            hint: None,
        }
    }

    /// Says that `span` does not belong, and `label` what does. An empty span is the input's end.
    pub fn unexpected(&self, span: Span, label: Message) -> Diagnostic {
        let mut error = self.report(Problem::Unexpected, span, message!("input.ends-early"), label);
        let Excerpt { before, marked, after } = &error.excerpt;
        if !marked.is_empty() {
            error.message = message!("input.unexpected", text = marked);
            error.help = markup::advice(&format!("{before}{marked}{after}"));
        }
        error
    }

    /// Says that the input ended without any data, and `label` what was expected.
    pub fn empty(&self, label: Message) -> Diagnostic {
        self.report(Problem::Empty, self.here(), message!("input.empty"), label)
    }
}

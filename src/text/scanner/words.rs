//! Words and lines.

use std::io::Read;

use super::{Scanner, Span};
use crate::text::{Problem, Result};
use crate::{Message, message};

/// How many characters [`Scanner::peek_line`] looks at, and so the longest title line.
pub const LOOKAHEAD: usize = 1000;
/// The most bytes in a word or a peeked line, counting invisible marks. The window keeps twice as
/// many, so the scanner can always go back to the start of either.
const MOST_BYTES: u64 = 4 * LOOKAHEAD as u64;
/// The most characters of a line that a diagnostic underlines.
const MOST_UNDERLINED: usize = 32;

/// How a game's input is cut into words.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// No legal word has this many bytes, so an endless one is refused at once.
    pub longest_word: usize,
    /// Characters that start a new word with no blank before them, as `#` does in `KS#`.
    pub breaks: &'static [char],
    /// Whether `|` is a character like any other. If not, it is a blank, as in a pasted table.
    pub keeps_bars: bool,
}

impl Syntax {
    /// Short words with blanks between them.
    pub const PLAIN: Self = Self { longest_word: 32, breaks: &[], keeps_bars: false };
}

pub struct Word {
    /// Folded and in upper case. An overlong word is cut, and ends with `…`.
    pub text: String,
    pub span: Span,
}

/// A line that was peeked at.
pub struct Line {
    /// Folded, but with its case kept.
    pub text: String,
    /// Its first few characters.
    pub span: Span,
    /// Whether the line may go on beyond `text`.
    pub is_cut: bool,
}

impl<R: Read> Scanner<R> {
    /// The next word on this line. A line end, or the end of a comment, is not passed.
    pub fn word_on_line(&mut self) -> Result<Option<Word>> {
        self.skip_blanks()?;
        let start = self.here();
        let mut text = String::new();
        while let Some(c) = self.peek()?.filter(|c| !matches!(c, ' ' | '\n')) {
            if (!text.is_empty() && self.syntax.breaks.contains(&c)) || self.is_at_closer(c)? {
                break;
            } else if text.len() >= self.syntax.longest_word || self.is_far_from(start) {
                text.push('…');
                break;
            }
            self.bump_text(c)?;
            text.push(c.to_ascii_uppercase());
        }
        Ok((!text.is_empty()).then(|| Word { text, span: self.since(start) }))
    }

    /// The next word on this or a later line.
    pub fn word(&mut self) -> Result<Option<Word>> {
        self.skip_to_data()?;
        self.word_on_line()
    }

    /// Fails unless only blanks are left. `label` says what was the last thing due.
    pub fn expect_end(&mut self, label: Message) -> Result<()> {
        match self.word()? {
            Some(word) => Err(self.unexpected(word.span, label).into()),
            None => Ok(()),
        }
    }

    /// The rest of this line, or the start of it if it is long. Nothing is passed.
    pub fn peek_line(&mut self) -> Result<Line> {
        let start = self.here();
        let mut line = Line { text: String::new(), span: start, is_cut: true };
        for count in 0..LOOKAHEAD {
            let Some(c) = self.peek()?.filter(|&c| c != '\n') else {
                line.is_cut = false;
                break;
            };
            self.bump_text(c)?;
            line.text.push(c);
            if c != ' ' && count < MOST_UNDERLINED {
                line.span = self.since(start);
            } else if self.is_far_from(start) {
                break;
            }
        }
        self.at = start.start;
        Ok(line)
    }

    /// The first character below this short line, if it comes after only a few blank lines. Nothing
    /// is passed.
    pub fn peek_next_line(&mut self) -> Result<Option<char>> {
        let start = self.here();
        self.skip_line()?;
        let mut next = None;
        while next.is_none() && !self.is_far_from(start) && self.peek()?.is_some() {
            self.bump();
            if !self.peek_line()?.is_cut {
                self.skip_blanks()?;
            }
            next = self.peek()?.filter(|c| !matches!(c, ' ' | '\n'));
        }
        self.at = start.start;
        Ok(next)
    }

    /// Whether a trace or a saved game starts here: a JSON object that is not Solvitaire's
    /// `{"accordion":…}`. A list of objects counts too, to be refused as such. Nothing is passed.
    pub fn is_at_recording(&mut self) -> Result<bool> {
        if !cfg!(feature = "serde") || !matches!(self.peek_raw()?, Some(('{' | '[', _))) {
            return Ok(false);
        }
        // The start of the JSON, without blanks, as far as the end of its first key.
        let (start, mut text) = (self.here(), String::new());
        let has_key = |text: &str| text.starts_with("{\"") || text.starts_with("[{\"");
        while (matches!(&*text, "" | "[" | "{" | "[{") || has_key(&text))
            && text.matches('"').count() < 2
            && !self.is_far_from(start)
            && let Some((c, _)) = self.peek_raw()?
        {
            text.extend(Some(c.to_ascii_lowercase()).filter(|c| !c.is_ascii_whitespace()));
            self.bump();
        }
        self.at = start.start;
        Ok(has_key(&text) && !text.ends_with(r#"{"accordion""#))
    }

    /// The span of `len` characters from an index in the word or the peeked line at `whole`.
    pub fn part(&mut self, whole: Span, index: usize, len: usize) -> Result<Span> {
        let at = std::mem::replace(&mut self.at, whole.start);
        self.skip_characters(index)?;
        self.peek()?;
        let start = self.here();
        self.skip_characters(len)?;
        let part = self.since(start);
        self.at = at;
        Ok(part)
    }

    fn skip_characters(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            if self.peek()?.is_some_and(|c| c != '\n') {
                self.bump();
            }
        }
        Ok(())
    }

    fn is_far_from(&self, start: Span) -> bool {
        self.at.offset - start.start.offset >= MOST_BYTES
    }

    /// Passes `c`, which was peeked, and fails if it is a control character.
    fn bump_text(&mut self, c: char) -> Result<()> {
        let span = self.bump();
        if !c.is_ascii_control() {
            return Ok(());
        }
        let (message, label) = (message!("input.not-text"), message!("input.not-text.label"));
        let error = self.report(Problem::NotText, span, message, label);
        let help = match c {
            '\u{1B}' => message!("input.color-codes.help"),
            _ => message!("input.save-as-text"),
        };
        Err(error.help(help).into())
    }
}

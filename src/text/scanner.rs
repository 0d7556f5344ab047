//! Characters, words and lines, with their positions.
//!
//! A reader has two ways through a [`Scanner`]. The general way asks for tokens and can explain
//! any fault. The quick way looks at [`Scanner::buffered`] bytes and either takes a whole deck or
//! shot or leaves the scanner untouched. It never reports anything, so what it declines simply
//! goes the general way.

use std::io::{self, Read};

use super::chars::{decode, fold};
use super::decode::Decoded;
use super::window::Window;
use super::{Draft, Error, Problem, Result, Warnings};
use crate::{Message, message};

/// No legal word is this long, so an endless one is refused at once.
const LONGEST_WORD: usize = 32;
/// How far [`Scanner::peek_line`] looks, and so the longest title line.
pub(super) const LOOKAHEAD: usize = 1000;

#[derive(Clone, Copy, Debug)]
struct Position {
    offset: u64,
    line: u64,
    column: u64,
    /// A line feed here only completes a Windows line end.
    after_return: bool,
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
}

pub(crate) struct Word {
    /// Folded and in upper case. An overlong word is cut, and ends with `…`.
    pub text: String,
    pub span: Span,
}

pub(crate) enum Token {
    Word(Word),
    LineEnd,
    End,
}

pub(crate) struct Scanner<R> {
    window: Window<R>,
    at: Position,
    /// Whether running out of bytes may block on the input.
    patient: bool,
    /// Tells whether reading the input would return at once.
    pub poll: Box<dyn Fn() -> bool + Send + Sync>,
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
            at: Position { offset: 0, line: 1, column: 1, after_return: false },
            patient: true,
            poll: Box::new(|| false),
            warnings: Warnings::default(),
        }
    }

    /// The bytes ahead that have arrived.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.window.from(self.at.offset)
    }

    /// Passes `bytes` of buffered ASCII. They hold `lines` line ends, with `tail` bytes after the
    /// last, and do not start or end inside one.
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
            } else if !self.patient {
                return Err(io::Error::from(io::ErrorKind::WouldBlock).into());
            }
            self.window.fill(self.at.offset)?;
        }
    }

    /// The next character, folded: any line end is `\n`, and any separator a space.
    pub fn peek(&mut self) -> Result<Option<char>> {
        while let Some((c, _)) = self.peek_raw()? {
            if c != '\n' || !self.at.after_return {
                return Ok(Some(fold(c)));
            }
            self.at.offset += 1;
            self.at.after_return = false;
        }
        Ok(None)
    }

    /// Passes the character that was peeked, and returns its span.
    #[inline]
    pub fn bump(&mut self) -> Span {
        let start = self.at;
        let cut_off = (char::REPLACEMENT_CHARACTER, self.buffered().len().min(1));
        let (c, len) = decode(self.buffered()).unwrap_or(cut_off);
        self.at.offset += len as u64;
        self.at.after_return = c == '\r';
        if fold(c) == '\n' {
            (self.at.line, self.at.column) = (self.at.line + 1, 1);
        } else if c != '\u{FEFF}' {
            self.at.column += 1;
        }
        Span { start, end: self.at.offset }
    }

    /// Passes separators, and peeks at what follows them.
    pub fn skip_blanks(&mut self) -> Result<Option<char>> {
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

    /// The next word on this line. A line end is reported and not passed.
    pub fn token(&mut self) -> Result<Token> {
        match self.skip_blanks()? {
            None => return Ok(Token::End),
            Some('\n') => return Ok(Token::LineEnd),
            Some(_) => {}
        }
        let start = self.here();
        let mut text = String::new();
        while let Some(c) = self.peek()?.filter(|c| !matches!(c, ' ' | '\n')) {
            if text.len() >= LONGEST_WORD {
                text.push('…');
                break;
            }
            let span = self.bump();
            self.refuse_binary(c, span)?;
            text.push(c.to_ascii_uppercase());
        }
        Ok(Token::Word(Word { text, span: self.since(start) }))
    }

    /// The next word on this or a later line.
    pub fn word(&mut self) -> Result<Option<Word>> {
        self.skip_blank_lines()?;
        Ok(match self.token()? {
            Token::Word(word) => Some(word),
            Token::LineEnd | Token::End => None,
        })
    }

    /// Fails unless only blanks are left. `label` says what was the last thing due.
    pub fn expect_end(&mut self, label: Message) -> Result<()> {
        match self.word()? {
            Some(word) => Err(self.unexpected(word.span, label).into()),
            None => Ok(()),
        }
    }

    /// The start of the rest of this line, folded but with its case kept. Nothing is passed.
    pub fn peek_line(&mut self) -> Result<(String, Span)> {
        let start = self.here();
        let (mut line, mut marked) = (String::new(), start);
        for count in 0..LOOKAHEAD {
            let Some(c) = self.peek()?.filter(|&c| c != '\n') else { break };
            let span = self.bump();
            self.refuse_binary(c, span)?;
            line.push(c);
            if c != ' ' && count < LONGEST_WORD {
                marked = self.since(start);
            }
        }
        self.at = start.start;
        Ok((line, marked))
    }

    fn refuse_binary(&self, c: char, span: Span) -> Result<()> {
        if !c.is_ascii_control() {
            return Ok(());
        }
        let (message, label) = (message!("input.not-text"), message!("input.not-text.label"));
        let error = self.report(Problem::NotText, span, message, label);
        Err(error.help(message!("input.save-as-text")).into())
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
            self.patient = false;
            let result = read(self);
            self.patient = true;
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

    /// The character at an index in a line that was peeked at.
    pub fn character(&self, line: Span, index: usize) -> Span {
        let width = |offset| decode(self.window.from(offset)).map_or(0, |(_, len)| len as u64);
        let offset = (0..index).fold(line.start.offset, |offset, _| offset + width(offset));
        let start = Position { offset, column: line.start.column + index as u64, ..line.start };
        Span { start, end: offset + width(offset) }
    }

    pub fn report(&self, problem: Problem, span: Span, message: Message, label: Message) -> Draft {
        Draft {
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
    pub fn unexpected(&self, span: Span, label: Message) -> Draft {
        let mut error = self.report(Problem::Unexpected, span, message!("input.ends-early"), label);
        if !error.excerpt.marked.is_empty() {
            error.message = message!("input.unexpected", text = &error.excerpt.marked);
        }
        error
    }

    /// Says that the input ended without any data, and `label` what was expected.
    pub fn empty(&self, label: Message) -> Draft {
        self.report(Problem::Empty, self.here(), message!("input.empty"), label)
    }
}

//! Holding input to a format byte by byte, with no tolerance.

use std::io::Read;

use super::decode::Decoded;
use super::{Error, Problem, Result, Scanner, Span};

pub(crate) struct Exact<R> {
    pub scanner: Scanner<R>,
}

impl<R: Read> Exact<R> {
    pub fn new(input: R) -> Self {
        Self { scanner: Scanner::over(Decoded::raw(input)) }
    }

    /// Passes the next character if it is ASCII and `read` makes something of it.
    pub fn accept<T>(&mut self, read: impl FnOnce(u8) -> Option<T>) -> Result<Option<T>> {
        let next = self.scanner.peek_raw()?.filter(|(c, _)| c.is_ascii());
        let value = next.and_then(|(c, _)| read(c as u8));
        if value.is_some() {
            self.scanner.bump();
        }
        Ok(value)
    }

    /// As [`Self::accept`], where anything else is a departure.
    pub fn expect<T>(&mut self, what: &str, read: impl FnOnce(u8) -> Option<T>) -> Result<T> {
        self.accept(read)?.ok_or_else(|| self.departure(what))
    }

    pub fn space(&mut self) -> Result<()> {
        self.expect("one space", |byte| (byte == b' ').then_some(()))
    }

    pub fn line_feed(&mut self, what: &str) -> Result<()> {
        self.expect(what, |byte| (byte == b'\n').then_some(()))
    }

    pub fn end(&mut self) -> Result<()> {
        match self.scanner.peek_raw()? {
            Some(_) => Err(self.departure("the end of the file")),
            None => Ok(()),
        }
    }

    /// A number without sign or leading zero. One too great for any use is cut short.
    pub fn number(&mut self, what: &str) -> Result<(u64, Span)> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| u64::from(byte - b'0'));
        let start = self.scanner.here();
        let mut value = self.expect(what, digit)?;
        while value < u64::MAX / 20
            && let Some(next) = self.accept(digit)?
        {
            if value == 0 {
                let (span, label) = (self.scanner.since(start), format!("expected {what}"));
                let message = "a number has a leading zero";
                return Err(self.scanner.report(Problem::Inexact, span, message, label).into());
            }
            value = 10 * value + next;
        }
        Ok((value, self.scanner.since(start)))
    }

    /// Names what stands next, in place of `expected`.
    fn departure(&mut self, expected: &str) -> Error {
        let next = match self.scanner.peek_raw() {
            Ok(next) => next.map(|(c, _)| c),
            Err(error) => return error,
        };
        let found = match next {
            None => "the end of the file",
            Some('\r') => "a carriage return, as in Windows line ends",
            Some('\n') => "a line end",
            Some(' ') => "a space",
            Some('\t') => "a tab",
            Some('\u{FEFF}') => "a byte-order mark",
            Some('a'..='z') => "a lower-case letter",
            Some(c) if c.is_ascii() => &format!("`{}`", c.escape_debug()),
            Some('\u{FFFD}') => "a byte of UTF-16, or of another encoding that is not ASCII",
            Some(_) => "a character that is not ASCII",
        };
        let message = format!("not the judge's exact format: found {found}");
        let span = self.scanner.bump();
        self.scanner.report(Problem::Inexact, span, message, format!("expected {expected}")).into()
    }
}

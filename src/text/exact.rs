//! Checking input byte by byte, for `validate`. Nothing is decoded, folded or skipped.

use std::io::Read;

use super::decode::Decoded;
use super::{Error, Problem, Result, Scanner, Span};
use crate::{Message, message};

pub(crate) struct Exact<R> {
    pub scanner: Scanner<R>,
}

impl<R: Read> Exact<R> {
    pub fn new(input: R) -> Self {
        Self { scanner: Scanner::over(Decoded::raw(input)) }
    }

    /// Passes the next character if it is ASCII and `read` returns a value for it.
    pub fn accept<T>(&mut self, read: impl FnOnce(u8) -> Option<T>) -> Result<Option<T>> {
        let next = self.scanner.peek_raw()?.filter(|(c, _)| c.is_ascii());
        let value = next.and_then(|(c, _)| read(c as u8));
        if value.is_some() {
            self.scanner.bump();
        }
        Ok(value)
    }

    /// As [`Self::accept`], but anything else is an error, whose `label` says what was expected.
    pub fn expect<T>(
        &mut self,
        label: impl FnOnce() -> Message,
        read: impl FnOnce(u8) -> Option<T>,
    ) -> Result<T> {
        self.accept(read)?.ok_or_else(|| self.departure(label()))
    }

    pub fn space(&mut self) -> Result<()> {
        self.expect(|| message!("expected.space"), |byte| (byte == b' ').then_some(()))
    }

    pub fn line_feed(&mut self, label: impl FnOnce() -> Message) -> Result<()> {
        self.expect(label, |byte| (byte == b'\n').then_some(()))
    }

    pub fn end(&mut self) -> Result<()> {
        match self.scanner.peek_raw()? {
            Some(_) => Err(self.departure(message!("expected.file-end"))),
            None => Ok(()),
        }
    }

    /// A number without sign or leading zero. Reading stops before it could overflow, when it is
    /// already far over any limit.
    pub fn number(&mut self, label: impl Fn() -> Message) -> Result<(u64, Span)> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| u64::from(byte - b'0'));
        let start = self.scanner.here();
        let mut value = self.expect(&label, digit)?;
        while value < u64::MAX / 20
            && let Some(next) = self.accept(digit)?
        {
            if value == 0 {
                let (span, message) = (self.scanner.since(start), message!("exact.leading-zero"));
                return Err(self.scanner.report(Problem::Inexact, span, message, label()).into());
            }
            value = 10 * value + next;
        }
        Ok((value, self.scanner.since(start)))
    }

    /// The error that names the next character.
    fn departure(&mut self, label: Message) -> Error {
        let next = match self.scanner.peek_raw() {
            Ok(next) => next.map(|(c, _)| c),
            Err(error) => return error,
        };
        let found = match next {
            None => message!("found.file-end"),
            Some('\r') => message!("found.carriage-return"),
            Some('\n') => message!("found.line-end"),
            Some(' ') => message!("found.space"),
            Some('\t') => message!("found.tab"),
            Some('\u{FEFF}') => message!("found.byte-order-mark"),
            Some('a'..='z') => message!("found.lower-case"),
            Some(c) if c.is_ascii() => format!("`{}`", c.escape_debug()).into(),
            Some('\u{FFFD}') => message!("found.other-encoding"),
            Some(_) => message!("found.not-ascii"),
        };
        let span = self.scanner.bump();
        self.scanner.report(Problem::Inexact, span, message!("exact.found", found), label).into()
    }
}

//! JSON objects, one after another. Each may be on one line or on many.

use std::io::Read;
use std::ops::Range;

use serde::Deserialize;

use super::Scanner;
use crate::text::window::excerpt;
use crate::text::{Diagnostic, Error, Problem, Result};
use crate::{Message, message};

/// The most that one object may take: room for the longest track, or for three million timed shots.
const MOST_MIB: u64 = 128;

/// The text of one object, and its place in the input.
#[derive(Default)]
pub struct Object {
    text: Vec<u8>,
    line: u64,
    column: u64,
}

/// Finds where an object ends, in bytes that arrive piece by piece. It checks nothing else.
#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Whether the object ends with this byte. No string goes on past a line end.
    fn ends_with(&mut self, byte: u8) -> bool {
        if self.is_in_string {
            self.is_in_string = self.is_escaped || byte != b'"';
            self.is_escaped = !self.is_escaped && byte == b'\\';
            return byte == b'\n';
        }
        self.is_in_string = byte == b'"';
        self.depth = self.depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        self.depth == 0
    }
}

impl<R: Read> Scanner<R> {
    /// Reads the next object into `object`. Returns false at the end of the input.
    pub fn object(&mut self, object: &mut Object) -> Result<bool> {
        match self.skip_to_data()? {
            None => return Ok(false),
            Some('{') if self.buffered()[0] == b'{' => {}
            Some(first) => {
                let span = self.peek_line()?.span;
                let error = self.unexpected(span, message!("expected.object"));
                let help = (first == '[').then(|| message!("json.list.help"));
                return Err(Diagnostic { help, ..error }.into());
            }
        }
        (object.line, object.column) = (self.at.line, self.at.column);
        object.text.clear();
        let (mut nesting, mut end) = (Nesting::default(), None);
        while end.is_none() && self.peek_raw()?.is_some() {
            let bytes = self.buffered();
            end = bytes.iter().position(|&byte| nesting.ends_with(byte));
            let piece = &bytes[..end.map_or(bytes.len(), |end| end + 1)];
            if (object.text.len() + piece.len()) as u64 > MOST_MIB << 20 {
                let problem = Problem::OverLimit { limit: MOST_MIB << 20 };
                return Err(object.refusal(problem, message!("json.too-large", mib = MOST_MIB)));
            }
            object.text.extend_from_slice(piece);
            let (lines, tail) = lines_and_tail(piece);
            self.pass(piece.len(), lines, tail);
        }
        Ok(true)
    }
}

/// How many line feeds some UTF-8 has, and how many characters follow the last.
fn lines_and_tail(text: &[u8]) -> (usize, usize) {
    let lines = text.iter().filter(|&&byte| byte == b'\n').count();
    let last = if lines == 0 { None } else { text.rsplit(|&byte| byte == b'\n').next() };
    (lines, last.unwrap_or(text).iter().filter(|&&byte| byte & 0xC0 != 0x80).count())
}

impl Object {
    /// What the object holds. An error points at the place where it stops making sense.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_slice(&self.text).map_err(|error| {
            let lines = self.text.split_inclusive(|&byte| byte == b'\n');
            let above: usize = lines.take(error.line().saturating_sub(1)).map(<[u8]>::len).sum();
            let end = self.text[..(above + error.column()).min(self.text.len())].trim_ascii_end();
            let start = end.iter().rposition(|&byte| byte & 0xC0 != 0x80).unwrap_or(0);
            let reason = crate::parse::json_reason(&error);
            let help = reason.starts_with("unknown field").then(|| message!("json.use-meta"));
            let message = match error.is_eof() {
                true => message!("json.cut-off"),
                false => message!("json.damaged", reason),
            };
            Diagnostic { help, ..self.report(Problem::Unexpected, start..end.len(), message) }
                .into()
        })
    }

    /// An error about the whole object.
    pub fn refusal(&self, problem: Problem, message: Message) -> Error {
        self.whole(problem, message).into()
    }

    pub fn whole(&self, problem: Problem, message: Message) -> Diagnostic {
        self.report(problem, 0..self.text.len(), message)
    }

    /// An error about a `part` that was borrowed from the object by [`Self::parse`].
    pub fn refusal_of(&self, part: &str, message: Message) -> Error {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.report(Problem::Unexpected, start..start + part.len(), message).into()
    }

    fn report(&self, problem: Problem, marked: Range<usize>, message: Message) -> Diagnostic {
        /// The most bytes that are underlined, and then only up to a line end.
        const MOST_MARKED: usize = 80;
        let part = &self.text[marked.start..marked.end.min(marked.start + MOST_MARKED)];
        let part = part.utf8_chunks().next().and_then(|it| it.valid().lines().next());
        let (lines, tail) = lines_and_tail(&self.text[..marked.start]);
        Diagnostic {
            problem,
            line: self.line + lines as u64,
            column: tail as u64 + if lines == 0 { self.column } else { 1 },
            excerpt: excerpt(&self.text, marked.start..marked.start + part.map_or(0, str::len)),
            message,
            label: message!("json.label"),
            help: None,
            hint: None,
        }
    }
}

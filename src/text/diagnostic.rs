//! Errors and warnings about input.

use std::io;

use crate::{Message, message};

/// Why input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes could not be had.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The bytes are not what the game needs.
    #[error(transparent)]
    Input(Box<Diagnostic>),
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(Box::new(diagnostic))
    }
}

/// An error or a warning about one place in the input.
///
/// ```
/// use knockon::text::{Error, Problem};
/// use knockon::zuma::Record;
///
/// let Err(Error::Input(error)) = Record::read(&b"AB\n1\n9 C\n"[..]) else { panic!() };
/// assert_eq!((error.line, error.column), (3, 1));
/// assert_eq!(error.problem, Problem::OutOfRange { max: 2 });
/// assert_eq!(error.excerpt.marked, "9");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub struct Diagnostic {
    /// The kind of problem, for programs.
    pub problem: Problem,
    /// The line, from 1.
    pub line: u64,
    /// The character on that line, from 1.
    pub column: u64,
    /// The offending text and its neighbourhood.
    pub excerpt: Excerpt,
    /// What is wrong, for people.
    pub message: Message,
    /// What was expected at the marked text, or what became of it.
    pub label: Message,
    /// What would be allowed, or how to mend the input.
    pub help: Option<Message>,
    /// Another way to read the input, which may be the one that was meant.
    pub hint: Option<Hint>,
}

impl Diagnostic {
    /// The place, the message and the label, as one sentence. It prints as this does.
    pub fn sentence(&self) -> Message {
        let Self { line, column, message, label, .. } = self.clone();
        message!("input.place", line, column, message, label)
    }

    /// Adds advice, unless there is some already, which is the more specific.
    pub(crate) fn help(self, help: Message) -> Self {
        Self { help: self.help.or(Some(help)), ..self }
    }

    pub(crate) fn hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

/// How input that was refused might be read. A front end can name its own option for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// A shot stands where the count belongs: try [`Reader::live`](crate::zuma::Reader::live).
    NoCount,
    /// A count stands where the first shot belongs: try [`Reader::new`](crate::zuma::Reader::new).
    HasCount,
    /// The input's only deck is short: try [`Reader::cards`](crate::accordion::Reader::cards).
    ShortDeck {
        /// The cards that it has.
        cards: u64,
    },
    /// A trace has no `end`: if the game is still being played, read it as live.
    NoEnd,
    /// A line of a deck may be a row in play: try [`Rows`](crate::accordion::Rows).
    Row,
    /// A row in play may be a deck: try [`Reader`](crate::accordion::Reader).
    Deck,
}

/// Part of a line, safe to print: control characters are escaped, and `…` shows a cut.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// What leads up to the offending text.
    pub before: String,
    /// The offending text. Empty where something is missing.
    pub marked: String,
    /// What follows it, as far as it had arrived.
    pub after: String,
}

/// The kinds of [`Diagnostic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The input holds no data.
    Empty,
    /// The input is binary.
    NotText,
    /// Something else belongs here.
    Unexpected,
    /// The input has two readings, such as a line that could be a title or data.
    Ambiguous,
    /// A shot misses the track.
    OutOfRange {
        /// The greatest index allowed.
        max: u64,
    },
    /// The input stops short of a whole deck, or of the shots that it promised.
    Incomplete {
        /// The cards or shots that were read.
        found: u64,
        /// The cards or shots that were due.
        expected: u64,
    },
    /// There are too many cards, beads, shots or title lines.
    OverLimit {
        /// The most allowed.
        limit: u64,
    },
    /// A card is in its deck or row twice, or the first track has a run of three.
    Repeated,
    /// Title lines were skipped.
    Title,
    /// Data follows the last shot or the `#`.
    Unread,
    /// The input departs from the judge's exact format.
    Inexact,
}

/// What a reader found legal but suspicious: the first few in full, and a count of the rest.
#[derive(Clone, Debug, Default)]
pub struct Warnings {
    first: Vec<Diagnostic>,
    omitted: u64,
}

impl Warnings {
    const KEPT: usize = 5;

    /// No warnings.
    pub const fn new() -> Self {
        Self { first: Vec::new(), omitted: 0 }
    }

    /// The first few warnings, in input order. The list only grows.
    pub fn first(&self) -> &[Diagnostic] {
        &self.first
    }

    /// How many more there were.
    pub fn omitted(&self) -> u64 {
        self.omitted
    }

    pub(crate) fn push(&mut self, warning: Diagnostic) {
        if self.first.len() < Self::KEPT {
            self.first.push(warning);
        } else {
            self.omitted += 1;
        }
    }
}

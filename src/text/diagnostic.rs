//! Errors and warnings about input.

use std::{fmt, io};

use crate::{Language, Message, message};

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

impl From<Draft> for Error {
    fn from(draft: Draft) -> Self {
        draft.worded(Language::default()).into()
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
    /// What is wrong, for people. The wording may change.
    pub message: String,
    /// What was expected at the marked text, or what became of it.
    pub label: String,
    /// What would be allowed, or how to mend the input.
    pub help: Option<String>,
    /// Another way to read the input, which may be the one that was meant.
    pub hint: Option<Hint>,
    draft: Box<Draft>,
    language: Language,
}

impl Diagnostic {
    /// The same, with `message`, `label` and `help` worded afresh in a language. A reader words
    /// them in English.
    ///
    /// ```
    /// use knockon::{Language, text::Error, zuma::Bead};
    ///
    /// let Err(Error::Input(error)) = "?".parse::<Bead>() else { panic!() };
    /// assert_eq!(error.message, "unexpected `?`");
    /// assert_eq!(error.translated(Language::from_tag("zh").unwrap()).message, "这里不应出现 `?`");
    /// ```
    #[must_use]
    pub fn translated(&self, language: Language) -> Self {
        let Self { message, label, help, .. } = self.draft.clone().worded(language);
        Self { message, label, help, language, ..self.clone() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, message, label, .. } = self;
        let sentence = message!("input.place", line = *line, column = *column, message, label);
        f.write_str(&sentence.text(self.language))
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
}

/// A [`Diagnostic`] that is not yet worded. It is cheap to make, so a reader can prepare one while
/// the line is at hand, and drop it if all turns out well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub problem: Problem,
    pub line: u64,
    pub column: u64,
    pub excerpt: Excerpt,
    pub message: Message,
    pub label: Message,
    pub help: Option<Message>,
    pub hint: Option<Hint>,
}

impl Draft {
    /// Adds advice, unless there is some already, which is the more specific.
    pub fn help(self, help: Message) -> Self {
        Self { help: self.help.or(Some(help)), ..self }
    }

    pub fn hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    fn worded(self, language: Language) -> Diagnostic {
        Diagnostic {
            problem: self.problem,
            line: self.line,
            column: self.column,
            excerpt: self.excerpt.clone(),
            message: self.message.text(language),
            label: self.label.text(language),
            help: self.help.as_ref().map(|help| help.text(language)),
            hint: self.hint,
            draft: Box::new(self),
            language,
        }
    }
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
    /// A line could be a title or data.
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

    /// The first few warnings, in input order. The list only grows.
    pub fn first(&self) -> &[Diagnostic] {
        &self.first
    }

    /// How many more there were.
    pub fn omitted(&self) -> u64 {
        self.omitted
    }

    pub(crate) fn push(&mut self, warning: Draft) {
        if self.first.len() < Self::KEPT {
            self.first.push(warning.worded(Language::default()));
        } else {
            self.omitted += 1;
        }
    }
}

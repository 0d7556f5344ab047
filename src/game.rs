//! Telling the two games' files apart.

use std::fmt;
use std::str::FromStr;

use crate::parse::{ParseError, by_name};
use crate::{accordion, zuma};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Accordion patience.
    Accordion,
    /// The Zuma replay problem.
    Zuma,
}

impl Game {
    /// The game whose file starts with these bytes: a whole deck, or a track and a count with a
    /// shot to follow unless the count is 0, or a trace or a saved game.
    ///
    /// ```
    /// # use knockon::Game;
    /// assert_eq!(Game::of_file(b"ACCBA\n5\n1 B\n"), Some(Game::Zuma));
    /// assert_eq!(Game::of_file(b"Dear reader,\n"), None);
    /// ```
    pub fn of_file(start: &[u8]) -> Option<Self> {
        if matches!(accordion::Reader::new(start).next_game(), Ok(Some(_))) {
            return Some(Self::Accordion);
        }
        let mut reader = zuma::Reader::new(start).ok()?;
        (reader.declared().is_none_or(|count| count == 0) || reader.play().is_ok())
            .then_some(Self::Zuma)
    }
}

/// The game's name in lower case, as commands and JSON spell it.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accordion => "accordion",
            Self::Zuma => "zuma",
        })
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        by_name(word, &[Self::Accordion, Self::Zuma])
    }
}

#[cfg(feature = "serde")]
crate::parse::serde_as_text!(Game);

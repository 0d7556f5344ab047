//! The two ways to play, and the two judges.

use std::fmt;
use std::str::FromStr;

use crate::parse::{ParseError, by_name};

/// How many places to the left a card may move, in the order that forced play prefers.
pub const REACHES: [usize; 2] = [3, 1];

/// What moves with a top card. It prints as, and parses from, `uva` or `classic`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The card alone, uncovering the one below, as in UVa 127.
    #[default]
    Uva,
    /// Its whole pile, as in the books.
    Classic,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Uva => "uva",
            Self::Classic => "classic",
        })
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        by_name(word, &[Self::Uva, Self::Classic])
    }
}

/// An online judge that sets the problem. It prints as, and parses from, `uva` or `poj`.
///
/// Both play by [`Rules::Uva`]. They differ in how they word a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// UVa 127, where a win is `1 pile remaining: 52`.
    #[default]
    Uva,
    /// POJ 1214, where a win is `1 piles remaining: 52`.
    Poj,
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Uva => "uva",
            Self::Poj => "poj",
        })
    }
}

impl FromStr for Judge {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        by_name(word, &[Self::Uva, Self::Poj])
    }
}

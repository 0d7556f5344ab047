//! Beads and shots.

use std::fmt;

/// A bead. Its color is a letter from `A` to `Z`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bead(pub(super) u8);

impl Bead {
    /// The bead of this letter, in either case. `None` for any other character.
    #[inline]
    pub const fn new(letter: char) -> Option<Self> {
        if letter.is_ascii_alphabetic() {
            Some(Self(letter.to_ascii_uppercase() as u8))
        } else {
            None
        }
    }

    /// Its color, in upper case.
    #[inline]
    pub const fn letter(self) -> char {
        self.0 as char
    }
}

impl fmt::Display for Bead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Bead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A bead and where it lands. It parses and prints as the judge writes it: `2 B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Shot {
    /// The index that the bead will have, from 0 to the track's length.
    pub at: usize,
    /// The bead.
    pub bead: Bead,
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.at, self.bead)
    }
}

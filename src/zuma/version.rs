//! The two versions of the problem, and what each judge wants printed.

use std::io::{self, Write};

use super::Track;

/// A version of the problem. They share their rules and their input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Version {
    /// Prints the track after every shot, and `-` for an empty one.
    #[default]
    EveryShot,
    /// The large version. Prints only the last track, and an empty line for an empty one.
    Final,
}

impl Version {
    /// The most beads on the first track, and the most shots, that the judge allows.
    pub const fn limit(self) -> usize {
        match self {
            Self::EveryShot => 10_000,
            Self::Final => 500_000,
        }
    }

    /// Writes a track as the judge wants it, with its line end.
    /// [`Record::answer`](super::Record::answer) gives a whole output.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    #[inline]
    pub fn write_line(self, track: &Track, out: &mut impl Write) -> io::Result<()> {
        if track.is_empty() && self == Self::EveryShot {
            return out.write_all(b"-\n");
        }
        track.chunks().try_for_each(|letters| out.write_all(letters))?;
        out.write_all(b"\n")
    }
}

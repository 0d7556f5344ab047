//! A game as the judge's input holds it.

use std::fmt;
use std::io::Read;

use super::{Reader, Shot, Track};
use crate::text::Error;

/// A first track and the shots played on it. It prints in the judge's format, line ends and all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The track before any shot.
    pub track: Track,
    /// The shots in order.
    pub shots: Vec<Shot>,
}

impl Record {
    /// Reads a whole record, whose shots are then all legal. Use a [`Reader`] to see warnings.
    ///
    /// # Errors
    ///
    /// The first fault in the input.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let mut reader = Reader::new(input)?;
        let mut record = Self { track: reader.track().clone(), shots: Vec::new() };
        while let Some(chain) = reader.play()? {
            record.shots.push(chain.shot());
        }
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.track, self.shots.len())?;
        self.shots.iter().try_for_each(|shot| writeln!(f, "{shot}"))
    }
}

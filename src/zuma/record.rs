//! A game as the judge's input holds it.

use std::fmt;
use std::io::Read;

use super::{IllegalShot, Reader, Shot, Track, Version};
use crate::text::Error;

/// A first track and the shots played on it. It prints in the judge's format, line ends and all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// The judge's whole output. For a long game, [`Version::write_line`] needs far less memory.
    ///
    /// ```
    /// use knockon::zuma::{Record, Version};
    ///
    /// let record: Record = "AB\n3\n1 B\n1 B\n0 C\n".parse()?;
    /// assert_eq!(record.answer(Version::EveryShot)?, b"ABB\nA\nCA\n");
    /// assert_eq!(record.answer(Version::Final)?, b"CA\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first shot that is illegal.
    pub fn answer(&self, version: Version) -> Result<Vec<u8>, IllegalShot> {
        let (mut track, mut lines) = (self.track.clone(), Vec::new());
        let mut write = |track: &Track| {
            version.write_line(track, &mut lines).expect("writing to memory cannot fail");
        };
        for &shot in &self.shots {
            track.shoot(shot)?;
            if version == Version::EveryShot {
                write(&track);
            }
        }
        if version == Version::Final {
            write(&track);
        }
        Ok(lines)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.track, self.shots.len())?;
        self.shots.iter().try_for_each(|shot| writeln!(f, "{shot}"))
    }
}

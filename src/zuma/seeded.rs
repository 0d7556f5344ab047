//! Random tracks and shots. Users store seeds, so nothing here may ever change its output.

use super::{Bead, MIN_RUN, Record, Shot, Track};
use crate::random::Random;

/// The letters from `A` to `Z`.
const MOST_COLORS: usize = 26;

/// A random track with no run of three, and an iterator of random legal shots at it.
///
/// A seed gives the same game on every platform and in every release. The shots end only if one
/// would make the track longer than [`Track::MAX_LEN`].
///
/// ```
/// use knockon::zuma::SeededGame;
///
/// let game = SeededGame::new(7, 12, 4).unwrap();
/// assert_eq!(game.record(2).to_string(), "DCCBCADCDCAB\n2\n9 A\n8 B\n");
/// ```
#[derive(Clone, Debug)]
pub struct SeededGame {
    random: Random,
    colors: usize,
    track: Track,
}

impl SeededGame {
    /// A game that starts with this many beads, and uses the first `colors` letters.
    ///
    /// `None` unless there are 1 to 26 colors and at most [`Track::MAX_LEN`] beads. One color
    /// allows at most two beads, since three would be a run.
    pub fn new(seed: u64, beads: usize, colors: usize) -> Option<Self> {
        let most_beads = if colors == 1 { MIN_RUN - 1 } else { Track::MAX_LEN };
        ((1..=MOST_COLORS).contains(&colors) && beads <= most_beads).then(|| {
            let mut random = Random::new(seed, 0);
            let track = Track::from_letters(letters(&mut random, beads, colors).as_bytes());
            Self { random, colors, track }
        })
    }

    /// The track after the shots taken so far.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The track as it stands, and its next `shots` shots.
    pub fn record(self, shots: usize) -> Record {
        Record { track: self.track.clone(), shots: self.take(shots).collect() }
    }
}

impl Iterator for SeededGame {
    type Item = Shot;

    fn next(&mut self) -> Option<Shot> {
        let shot = shot(&mut self.random, self.track.len(), self.colors);
        self.track.shoot(shot).ok().map(|_| shot)
    }
}

/// A track with no run of three. With one color, it must have fewer than three beads.
pub fn letters(random: &mut Random, beads: usize, colors: usize) -> String {
    let mut letters = String::with_capacity(beads);
    while letters.len() < beads {
        let letter = bead(random, colors).letter();
        if !letters.as_bytes().ends_with(&[letter as u8; MIN_RUN - 1]) {
            letters.push(letter);
        }
    }
    letters
}

/// Any shot at a track of `len` beads.
pub fn shot(random: &mut Random, len: usize, colors: usize) -> Shot {
    Shot { at: random.below(len + 1), bead: bead(random, colors) }
}

fn bead(random: &mut Random, colors: usize) -> Bead {
    Bead(b'A' + random.below(colors.min(MOST_COLORS)) as u8)
}

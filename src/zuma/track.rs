//! The track, and shots played on it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Bound, Range, RangeBounds};

use fearless_simd::{Level, Simd, dispatch};

use super::chain::stretch;
use super::tree::{Gap, Guess, Tree};
use super::{Bead, Chain, Shot};
use crate::{Message, message};

/// Why a [`Shot`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum IllegalShot {
    /// The shot is past the end of the track.
    OutOfRange {
        /// The shot's index.
        at: usize,
        /// The track's length.
        len: usize,
    },
    /// The track would grow past [`Track::MAX_LEN`].
    Full,
}

impl IllegalShot {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        match *self {
            Self::OutOfRange { at, len } => message!("illegal.out-of-range", at, len),
            Self::Full => message!("illegal.full", most = Track::MAX_LEN),
        }
    }
}

/// A row of beads. It parses from and prints as its letters, and an empty track prints as nothing.
///
/// A shot takes logarithmic time, plus the beads that it pops. A run of three in the text stays
/// until a shot or a closing gap adds to it.
#[derive(Clone)]
pub struct Track {
    tree: Tree,
}

impl Track {
    /// The most beads that a track holds.
    pub const MAX_LEN: usize = 100_000_000;

    /// An empty track.
    pub fn new() -> Self {
        Self::from_letters(&[])
    }

    /// A track of these beads, or `None` if there are more than [`Self::MAX_LEN`].
    pub fn from_beads(beads: impl IntoIterator<Item = Bead>) -> Option<Self> {
        let letters = Vec::from_iter(beads.into_iter().take(Self::MAX_LEN + 1).map(|bead| bead.0));
        (letters.len() <= Self::MAX_LEN).then(|| Self::from_letters(&letters))
    }

    pub(super) fn from_letters(letters: &[u8]) -> Self {
        Self { tree: Tree::new(crate::simd::level(), letters) }
    }

    /// Becomes the track of these letters, in the memory that it has.
    pub(super) fn reload(&mut self, letters: &[u8]) {
        self.tree.reload(letters);
    }

    /// The number of beads.
    #[inline]
    pub fn len(&self) -> usize {
        self.tree.len()
    }

    /// Whether there are no beads.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The bead at an index.
    pub fn get(&self, index: usize) -> Option<Bead> {
        self.range(index..).next()
    }

    /// The beads in order.
    pub fn iter(&self) -> impl Iterator<Item = Bead> {
        self.range(..)
    }

    /// The beads whose indices are in a range, as far as the track has them.
    pub fn range<B: RangeBounds<usize>>(
        &self,
        range: B,
    ) -> impl Iterator<Item = Bead> + use<'_, B> {
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let gap = self.tree.seek(start.min(self.len()));
        let beads = self.tree.after(gap).zip(start..usize::MAX);
        beads.take_while(move |(_, index)| range.contains(index)).map(|(letter, _)| Bead(letter))
    }

    /// The letters as ASCII, a piece at a time. This is the fastest way to copy the track out.
    pub fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        self.tree.chunks(self.tree.seek(0))
    }

    /// What a shot would pop, without making it.
    ///
    /// ```
    /// let track: knockon::zuma::Track = "CABBAA".parse()?;
    /// let chain = track.preview("2 B".parse()?)?;
    /// assert_eq!((chain.pops().count(), chain.range()), (2, 1..7));
    /// assert_eq!(track.len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why the shot is illegal.
    pub fn preview(&self, shot: Shot) -> Result<Chain, IllegalShot> {
        let (at, len) = (shot.at, self.len());
        if at > len {
            return Err(IllegalShot::OutOfRange { at, len });
        }
        let gap = self.tree.seek(at);
        let (start, count) = stretch(shot, self.tree.before(gap), self.tree.after(gap));
        if len + 1 - count > Self::MAX_LEN {
            return Err(IllegalShot::Full);
        }
        let landed = self.range(start..at).chain([shot.bead]).chain(self.range(at..));
        Ok(Chain { shot, popped: landed.take(count).map(|bead| bead.0).collect(), start })
    }

    /// Plays a shot, and returns what it popped.
    ///
    /// # Errors
    ///
    /// An illegal shot changes nothing.
    pub fn shoot(&mut self, shot: Shot) -> Result<Chain, IllegalShot> {
        dispatch!(self.level(), simd => {
            let (gap, range) = self.land(simd, shot, None)?;
            let mut chain = Chain { shot, popped: Vec::new(), start: range.start };
            if !range.is_empty() {
                chain.popped = self.tree.copy(gap, range.clone());
                self.tree.remove(simd, gap, None, range);
            }
            Ok(chain)
        })
    }

    pub(super) fn level(&self) -> Level {
        self.tree.level
    }

    /// Prepares for shots near these indices. Each is faster with its guess, if it comes soon.
    #[inline(always)]
    pub(super) fn expect<const N: usize>(
        &self,
        simd: impl Simd,
        indices: [usize; N],
    ) -> [Guess; N] {
        self.tree.warm(simd, indices)
    }

    /// As [`Self::shoot`], for a caller that does not need to know what popped.
    #[inline(always)]
    pub(super) fn shoot_with(
        &mut self,
        simd: impl Simd,
        shot: Shot,
        guess: Option<Guess>,
    ) -> Result<(), IllegalShot> {
        let (gap, range) = self.land(simd, shot, guess)?;
        if !range.is_empty() {
            self.tree.remove(simd, gap, guess, range);
        }
        Ok(())
    }

    /// Puts a shot into the track. Returns the gap before it, and the beads that must now pop.
    #[inline(always)]
    fn land(
        &mut self,
        simd: impl Simd,
        shot: Shot,
        guess: Option<Guess>,
    ) -> Result<(Gap, Range<usize>), IllegalShot> {
        let (at, color, len) = (shot.at, shot.bead.0, self.len());
        if at > len {
            return Err(IllegalShot::OutOfRange { at, len });
        } else if len == Self::MAX_LEN {
            // A full track takes only a shot that pops.
            self.preview(shot)?;
        }
        // Most shots pop nothing, which two neighbours on each side are enough to show.
        let (gap, around) = self.tree.insert(simd, at, guess, color);
        let [a, b, c, d] = around.map(|neighbour| neighbour == color);
        if !(a & b | b & c | c & d) {
            return Ok((gap, at..at));
        }
        let mut after = self.tree.after(gap);
        after.next(); // The shot itself.
        let (start, count) = stretch(shot, self.tree.before(gap), after);
        Ok((gap, start..start + count))
    }
}

impl Default for Track {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.chunks().flatten().eq(other.chunks().flatten())
    }
}

impl Eq for Track {}

impl Hash for Track {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Equal tracks may be cut into different chunks, which a hasher is allowed to notice.
        self.len().hash(state);
        self.chunks().flatten().for_each(|letter| letter.hash(state));
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chunks().try_for_each(|chunk| f.write_str(&String::from_utf8_lossy(chunk)))
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Track(\"{self}\")")
    }
}

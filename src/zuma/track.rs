//! The track, and shots played on it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Bound, RangeBounds};

use fearless_simd::{Level, Simd};

use super::chain::stretch;
use super::gapped::Gapped;
use super::letters::{Form, Letters};
use super::tree::{Tree, Way};
use super::{Bead, Chain, Shot};
use crate::simd::dispatch;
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
    /// The game has a hand, and no such bead is left in it.
    NotInHand(Bead),
}

impl IllegalShot {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        match *self {
            Self::OutOfRange { at, len } => message!("illegal.out-of-range", at, len),
            Self::NotInHand(bead) => message!("illegal.not-in-hand", bead = bead.letter()),
            Self::Full => message!("illegal.full", most = Track::MAX_LEN),
        }
    }
}

/// A row of beads. It parses from and prints as its letters, and an empty track prints as nothing.
///
/// Averaged over a game, a shot takes logarithmic time, plus the beads that it pops. A run of three in the text stays
/// until a shot or a closing gap adds to it.
#[derive(Clone)]
pub struct Track {
    letters: Letters,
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
        Self { letters: Letters::new(crate::simd::level(), letters) }
    }

    /// Becomes the track of these letters, in the memory that it has.
    pub(super) fn reload(&mut self, letters: &[u8]) {
        self.letters.reload(letters);
    }

    /// The number of beads.
    #[inline]
    pub fn len(&self) -> usize {
        self.letters.len()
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
        let beads = self.letters.chunks(start.min(self.len())).flatten().zip(start..usize::MAX);
        beads.take_while(move |(_, index)| range.contains(index)).map(|(&letter, _)| Bead(letter))
    }

    /// The letters as ASCII, a piece at a time. This is the fastest way to copy the track out.
    pub fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        self.letters.chunks(0)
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
        let after = self.letters.chunks(at).flatten().copied();
        let (start, count) = stretch(shot, self.letters.before(at), after);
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
        if shot.at > self.len() || self.len() == Self::MAX_LEN {
            // This refuses a shot that misses the track, or that pops nothing from a full one.
            self.preview(shot)?;
        }
        self.letters.adapt([shot.at]);
        let (level, mut popped) = (self.level(), Vec::new());
        let start = match &mut self.letters.form {
            Form::Array(array) => {
                array.seek(shot.at);
                play_at_gap(array, shot, Some(&mut popped))
            }
            Form::Tree(tree) => {
                dispatch!(level, simd => {
                    let [way] = tree.scout(simd, [shot.at]);
                    play_in_tree(tree, simd, shot, way, Some(&mut popped))
                })
            }
        };
        Ok(Chain { shot, popped, start })
    }

    pub(super) fn level(&self) -> Level {
        self.letters.level
    }

    /// Plays the shots that `next` gives, for as long as the track is an array. `next` is told the
    /// track's length, and must give a shot on it.
    #[inline(always)]
    pub(super) fn shoot_while_array(&mut self, mut next: impl FnMut(usize) -> Option<Shot>) {
        /// Shots between two looks at whether a tree would be better.
        const ROUND: usize = 16;
        let mut shots = ROUND;
        while shots == ROUND
            && let Form::Array(array) = &mut self.letters.form
        {
            let mut distance = 0;
            shots = 0;
            while shots < ROUND
                && let Some(shot) = next(array.len())
            {
                distance += array.seek(shot.at);
                play_at_gap(array, shot, None);
                shots += 1;
            }
            self.letters.weigh(shots, distance as u64);
        }
    }

    /// Plays the first `count` of some shots while the track is a tree, and returns how many it
    /// played. It stops at a shot that may be illegal. Knowing the next shots makes a tree quicker.
    #[inline(always)]
    pub(super) fn shoot_while_tree<const N: usize>(
        &mut self,
        simd: impl Simd,
        shots: &[Shot; N],
        count: usize,
    ) -> usize {
        let indices = shots.map(|shot| shot.at);
        self.letters.adapt(indices);
        let Form::Tree(tree) = &mut self.letters.form else { return 0 };
        if tree.len() + N > Self::MAX_LEN {
            return 0;
        }
        let ways = tree.scout(simd, indices);
        for (played, (&shot, &way)) in shots[..count].iter().zip(&ways).enumerate() {
            if shot.at > tree.len() {
                return played;
            }
            play_in_tree(tree, simd, shot, way, None);
        }
        count
    }
}

/// Plays a shot. Fills `popped` with the letters that go, and returns the index of the first.
#[inline(always)]
fn play_at_gap(array: &mut Gapped, shot: Shot, popped: Option<&mut Vec<u8>>) -> usize {
    let [left, right] = array.halves();
    let (start, count) = stretch(shot, left.iter().rev().copied(), right.iter().copied());
    if count == 0 {
        array.push(shot.bead.0);
        return start;
    }
    let before = shot.at - start;
    let after = count - 1 - before;
    if let Some(popped) = popped {
        *popped = [&left[start..], &[shot.bead.0], &right[..after]].concat();
    }
    array.widen(before, after);
    start
}

/// As [`play_at_gap`], for a tree.
#[inline(always)]
fn play_in_tree(
    tree: &mut Tree,
    simd: impl Simd,
    shot: Shot,
    way: Way,
    popped: Option<&mut Vec<u8>>,
) -> usize {
    // Most shots pop nothing, which two neighbours on each side are enough to show.
    let (gap, around) = tree.insert(simd, shot.at, way, shot.bead.0);
    let differ = u32::from_le_bytes(around) ^ u32::from_le_bytes([shot.bead.0; 4]);
    if (differ & 0xFFFF).min(differ & 0x00FF_FF00).min(differ >> 16) != 0 {
        return shot.at;
    }
    let mut after = tree.after(gap);
    after.next(); // The shot itself.
    let (start, count) = stretch(shot, tree.before(gap), after);
    if count > 0 {
        if let Some(popped) = popped {
            *popped = tree.copy(gap, start..start + count);
        }
        tree.remove(simd, gap, start..start + count);
    }
    start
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

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::cases(50))]

        /// Short tracks are arrays, which `tests/library` mirrors on a string.
        #[test]
        fn a_tree_plays_as_an_array_does(
            letters in "[AB]{0,12}|[ABC]{0,600}",
            shots in vec((any::<Index>(), b'A'..=b'C'), 0..200),
        ) {
            let mut array = Track::from_letters(letters.as_bytes());
            let mut tree = array.clone();
            for (at, letter) in shots {
                if matches!(tree.letters.form, Form::Array(_)) {
                    tree.letters.change_form();
                }
                let shot = Shot { at: at.index(array.len() + 1), bead: Bead(letter) };
                let chain = array.shoot(shot);
                prop_assert_eq!(&tree.preview(shot), &chain);
                prop_assert_eq!(tree.shoot(shot), chain);
                prop_assert_eq!(&tree, &array);
            }
        }
    }
}

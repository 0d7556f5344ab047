//! The rules, stated plainly: what a shot pops.

use std::iter;
use std::ops::Range;

use super::{Bead, Shot};

/// The shortest run that pops.
pub const MIN_RUN: usize = 3;

/// A run of beads that left the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Pop {
    /// The index of its first bead, just before it popped.
    pub at: usize,
    /// How many beads popped. In a chain's first pop, the shot is one of them.
    pub count: usize,
    /// What each of them was.
    pub bead: Bead,
    /// How many of them were to the left of the shot, or of the gap that the last pop made.
    pub left: usize,
    /// How many were to the right of it.
    pub right: usize,
}

/// The pops that a shot sets off, given the beads on each side of it, nearest first.
#[inline(always)]
pub(super) fn pops(
    shot: Shot,
    before: impl Iterator<Item = u8>,
    after: impl Iterator<Item = u8>,
) -> impl Iterator<Item = Pop> {
    let (mut before, mut after) = (before.peekable(), after.peekable());
    let (mut at, mut landing) = (shot.at, Some(shot.bead.0));
    iter::from_fn(move || {
        // A run starts from the shot, or else from two beads of one color that the gap joins.
        let (color, shots) = match landing.take() {
            Some(color) => (color, 1),
            None => (*before.peek().filter(|&left| after.peek() == Some(left))?, 0),
        };
        let left = iter::from_fn(|| before.next_if_eq(&color)).count();
        let right = iter::from_fn(|| after.next_if_eq(&color)).count();
        let count = left + shots + right;
        at -= left;
        (count >= MIN_RUN).then_some(Pop { at, count, bead: Bead(color), left, right })
    })
    .fuse()
}

/// The beads that all the [`pops`] take lie side by side. This gives the index of the first, and
/// how many there are, counting the shot.
#[inline(always)]
pub(super) fn stretch(
    shot: Shot,
    before: impl Iterator<Item = u8>,
    after: impl Iterator<Item = u8>,
) -> (usize, usize) {
    let (mut start, mut count) = (shot.at, 0);
    for pop in pops(shot, before, after) {
        (start, count) = (pop.at, count + pop.count);
    }
    (start, count)
}

/// A shot and all that it popped, which may be nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    pub(super) shot: Shot,
    /// The letters that left the track, with the shot among them. The pops are worked out from
    /// these when asked for, since a list of pops would take many times the memory.
    pub(super) popped: Vec<u8>,
    /// The index of the first of those letters.
    pub(super) start: usize,
}

impl Chain {
    /// The shot that set it off.
    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// Whether nothing popped, so that the shot stays on the track.
    pub fn is_empty(&self) -> bool {
        self.popped.is_empty()
    }

    /// The indices of the beads that it took, on the track with the shot in it. They are always
    /// side by side, so the range starts where the gap finally closed.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.popped.len()
    }

    /// The beads that it took, in the order of the track, with the shot among them.
    pub fn beads(&self) -> impl ExactSizeIterator<Item = Bead> + DoubleEndedIterator {
        self.popped.iter().map(|&letter| Bead(letter))
    }

    /// The pops in order.
    pub fn pops(&self) -> impl Iterator<Item = Pop> {
        let (before, after) = self.popped.split_at(self.shot.at - self.start);
        pops(self.shot, before.iter().rev().copied(), after.iter().skip(1).copied())
    }
}

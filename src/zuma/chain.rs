//! The rules, stated plainly: what a shot pops.

use std::iter;

use super::{Bead, Shot};

/// The shortest run that pops.
pub(super) const RUN: usize = 3;

/// A run of beads that left the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pop {
    /// The index of its first bead, just before it popped.
    pub at: usize,
    /// How many beads popped. In a chain's first pop, the shot is one of them.
    pub count: usize,
    /// What each of them was.
    pub bead: Bead,
}

/// The pops that a shot sets off, given the beads on each side of it, nearest first.
#[inline]
pub(super) fn pops(
    shot: Shot,
    before: impl Iterator<Item = u8>,
    after: impl Iterator<Item = u8>,
) -> impl Iterator<Item = Pop> {
    let (mut before, mut after) = (before.peekable(), after.peekable());
    let (mut at, mut landing) = (shot.at, Some(shot.bead.0));
    iter::from_fn(move || {
        // A run starts from the shot, or else from two beads of one color that the gap joins.
        let (color, mut count) = match landing.take() {
            Some(color) => (color, 1),
            None => (*before.peek().filter(|&left| after.peek() == Some(left))?, 0),
        };
        while before.next_if_eq(&color).is_some() {
            (at, count) = (at - 1, count + 1);
        }
        while after.next_if_eq(&color).is_some() {
            count += 1;
        }
        (count >= RUN).then_some(Pop { at, count, bead: Bead(color) })
    })
    .fuse()
}

/// Where the stretch that [`pops`] takes begins, and its length with the shot.
#[inline]
pub(super) fn stretch(
    shot: Shot,
    before: impl Iterator<Item = u8>,
    after: impl Iterator<Item = u8>,
) -> (usize, usize) {
    pops(shot, before, after).fold((shot.at, 0), |(_, count), pop| (pop.at, count + pop.count))
}

/// A shot and all that it popped, which may be nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub(super) shot: Shot,
    /// The stretch of the track that went, the shot too. The pops follow from it, and it takes
    /// a byte a bead where a list of them could take eight.
    pub(super) popped: Vec<u8>,
    /// The index where that stretch began.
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

    /// The pops in order.
    pub fn pops(&self) -> impl Iterator<Item = Pop> {
        let (before, after) = self.popped.split_at(self.shot.at - self.start);
        pops(self.shot, before.iter().rev().copied(), after.iter().skip(1).copied())
    }
}

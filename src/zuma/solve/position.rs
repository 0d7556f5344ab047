//! A track and a hand, as the search holds them. Running out of memory here is an error, not a crash.

use std::cmp::Reverse;
use std::collections::TryReserveError;

use crate::zuma::chain::stretch;
use crate::zuma::{Bead, Shot, Track};

/// A set of colors, with bit 0 for `A`.
pub type Colors = u32;

/// The set that has only this color.
pub fn only(letter: u8) -> Colors {
    1 << (letter - b'A')
}

/// How many beads of each color are left to shoot.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand([u32; 26]);

impl Hand {
    pub fn count(&self, letter: u8) -> usize {
        self.0[usize::from(letter - b'A')] as usize
    }

    fn count_mut(&mut self, bead: Bead) -> &mut u32 {
        &mut self.0[usize::from(bead.0 - b'A')]
    }

    /// The colors that are left.
    pub fn letters(&self) -> impl Iterator<Item = u8> {
        (b'A'..=b'Z').filter(|&letter| self.count(letter) > 0)
    }
}

#[derive(Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub track: Vec<u8>,
    pub hand: Hand,
}

impl Position {
    pub fn new(track: &Track, hand: &[Bead]) -> Result<Self, TryReserveError> {
        let mut start = Self::default();
        start.track.try_reserve_exact(track.len())?;
        start.track.extend(track.iter().map(|bead| bead.0));
        hand.iter().for_each(|&bead| *start.hand.count_mut(bead) += 1);
        Ok(start)
    }

    pub fn try_clone(&self) -> Result<Self, TryReserveError> {
        let mut track = Vec::new();
        track.try_reserve_exact(self.track.len())?;
        track.extend(&self.track);
        Ok(Self { track, hand: self.hand })
    }

    /// The shots that lead to different tracks, the most promising last: first those that land
    /// alone, then those that join a run, by how much they pop.
    pub fn shots(&self) -> Result<Vec<Shot>, TryReserveError> {
        // Anywhere in a run of its own color, a bead gives the same track as at the run's start.
        let all = || {
            let places = |bead| (0..=self.track.len()).rev().map(move |at| Shot { at, bead });
            let shots = self.hand.letters().map(Bead).flat_map(places);
            shots.filter(|shot| self.track[..shot.at].last() != Some(&shot.bead.0))
        };
        let joins_a_run = |shot: &Shot| self.track.get(shot.at) == Some(&shot.bead.0);
        let mut shots = Vec::new();
        shots.try_reserve_exact(self.hand.letters().count() * (self.track.len() + 1))?;
        shots.extend(all().filter(|shot| !joins_a_run(shot)));
        let alone = shots.len();
        shots.extend(all().filter(joins_a_run));
        shots[alone..].sort_unstable_by_key(|&it| (self.popped(it).1, it.bead.0, Reverse(it.at)));
        Ok(shots)
    }

    /// Where the beads that a shot pops begin, and how many they are with the shot.
    fn popped(&self, shot: Shot) -> (usize, usize) {
        let (before, after) = self.track.split_at(shot.at);
        stretch(shot, before.iter().rev().copied(), after.iter().copied())
    }

    /// Makes `next` the position after a shot, reusing its memory.
    pub fn shoot(&self, shot: Shot, next: &mut Self) -> Result<(), TryReserveError> {
        let (start, count) = self.popped(shot);
        next.track.clear();
        next.track.try_reserve(self.track.len() + 1)?;
        next.track.extend(&self.track[..start]);
        next.track.extend((count == 0).then_some(shot.bead.0));
        next.track.extend(&self.track[start + count.saturating_sub(1)..]);
        next.hand = self.hand;
        *next.hand.count_mut(shot.bead) -= 1;
        Ok(())
    }
}

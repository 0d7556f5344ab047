//! The fewest shots that clear a track.
//!
//! The search goes depth first, allowing one more shot each time that it fails. It tries every
//! shot, since one that looks useless can delay a pop until the right moment. Only a [`Bound`] cuts
//! it short.

mod bound;
#[cfg(test)]
mod tests;

use hashbrown::HashSet;

use self::bound::Bound;
use super::chain::stretch;
use super::{Bead, Shot, Track};
use crate::solution::Stop;
use crate::{Budget, Message, Solution, message};

/// Why [`solve_track`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum SolveError {
    /// The system refused the memory for more positions.
    OutOfMemory,
}

impl SolveError {
    /// What went wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::OutOfMemory => message!("solve.out-of-memory"),
        }
    }
}

/// Finds the fewest shots that clear a track, with beads of the hand in any order.
///
/// It gives up after `max_positions`, so the answer is the same on every machine. It also gives up
/// if memory runs out, which [`solve_track`] reports as an error.
///
/// ```
/// use knockon::Solution;
/// use knockon::zuma::{Bead, solve};
///
/// let hand: Vec<Bead> = "WB".chars().filter_map(Bead::new).collect();
/// let Solution::Won(shots) = solve(&"RRWWRRBBRR".parse()?, &hand, 1_000_000) else { panic!() };
/// assert_eq!(shots.len(), 2);
/// assert_eq!(solve(&"RRWW".parse()?, &hand, 1_000_000), Solution::Lost);
/// # Ok::<(), knockon::text::Error>(())
/// ```
pub fn solve(track: &Track, hand: &[Bead], max_positions: u64) -> Solution<Shot> {
    solve_track(track, hand, Budget::new(max_positions)).unwrap_or(Solution::Unknown)
}

/// Does what [`solve`] does, with a [`Budget`] that can watch the search and cancel it.
///
/// # Errors
///
/// Memory ran out.
pub fn solve_track(
    track: &Track,
    hand: &[Bead],
    budget: Budget,
) -> Result<Solution<Shot>, SolveError> {
    let mut start = Position { track: track.iter().map(|bead| bead.0).collect(), hand: Hand::NONE };
    hand.iter().for_each(|bead| start.hand.0[Hand::index(bead.0)] += 1);
    let mut search = Search { bound: Bound::default(), budget };
    let mut least = search.bound.shots(&start.track, &start.hand);
    while let Some(shots) = least.filter(|&shots| shots <= hand.len()) {
        search.budget.progress.min_shots = shots;
        match search.within(&start, shots) {
            Ok(Ok(shots)) => return Ok(Solution::Won(shots)),
            Ok(Err(more)) => least = more,
            Err(Stop::Spent | Stop::Cancelled) => return Ok(Solution::Unknown),
            Err(Stop::OutOfMemory) => return Err(SolveError::OutOfMemory),
        }
    }
    Ok(Solution::Lost)
}

/// How many beads of each color are left to shoot.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Hand([u32; 26]);

impl Hand {
    const NONE: Self = Self([0; 26]);

    fn index(letter: u8) -> usize {
        usize::from(letter - b'A')
    }

    fn count(&self, letter: u8) -> usize {
        self.0[Self::index(letter)] as usize
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    track: Vec<u8>,
    hand: Hand,
}

impl Position {
    /// The shots that lead to different tracks, with those that pop most last.
    fn shots(&self) -> Vec<Shot> {
        let beads = (b'A'..=b'Z').filter(|&letter| self.hand.count(letter) > 0).map(Bead);
        let mut shots: Vec<Shot> = beads
            .flat_map(|bead| (0..=self.track.len()).rev().map(move |at| Shot { at, bead }))
            .filter(|shot| !self.track[..shot.at].ends_with(&[shot.bead.0]))
            .collect();
        shots.sort_by_cached_key(|&shot| {
            (self.popped(shot).1, self.track[shot.at..].starts_with(&[shot.bead.0]))
        });
        shots
    }

    fn popped(&self, shot: Shot) -> (usize, usize) {
        let (before, after) = self.track.split_at(shot.at);
        stretch(shot, before.iter().rev().copied(), after.iter().copied())
    }

    fn after(&self, shot: Shot) -> Self {
        let (before, after) = self.track.split_at(shot.at);
        let mut track = [before, &[shot.bead.0], after].concat();
        let (start, count) = self.popped(shot);
        track.drain(start..start + count);
        let mut hand = self.hand.clone();
        hand.0[Hand::index(shot.bead.0)] -= 1;
        Self { track, hand }
    }
}

struct Search<'a> {
    bound: Bound,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// Looks for a win in `most` shots. If there is none, the error is the fewest shots that might
    /// still do, if any might.
    fn within(
        &mut self,
        start: &Position,
        most: usize,
    ) -> Result<Result<Vec<Shot>, Option<usize>>, Stop> {
        // The hand tells how many shots were made, so a position seen twice has no more to offer.
        let mut seen = HashSet::new();
        let (mut path, mut shots) = (vec![(start.clone(), start.shots())], Vec::new());
        let mut more: Option<usize> = None;
        while let Some((position, untried)) = path.last_mut() {
            if position.track.is_empty() {
                return Ok(Ok(shots));
            }
            let Some(shot) = untried.pop() else {
                path.pop();
                shots.pop();
                continue;
            };
            if self.budget.progress.positions == self.budget.max_positions {
                return Err(Stop::Spent);
            }
            self.budget.progress.positions += 1;
            self.budget.work(position.track.len())?;
            let next = position.after(shot);
            if seen.contains(&next) {
                continue;
            }
            let Some(rest) = self.bound.shots(&next.track, &next.hand) else { continue };
            let total = path.len() + rest;
            if total > most {
                more = Some(more.unwrap_or(total).min(total));
            } else {
                shots.push(shot);
                path.push((next.clone(), next.shots()));
                seen.try_reserve(1)?;
                seen.insert(next);
            }
        }
        Ok(Err(more))
    }
}

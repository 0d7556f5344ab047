//! The fewest shots that clear a track.
//!
//! The search goes depth first, allowing one more shot each time that it fails. It tries every
//! shot, since one that looks useless can delay a pop until the right moment. Only a [`Bound`] cuts
//! it short.

mod bound;
mod position;
#[cfg(test)]
mod tests;

use hashbrown::HashSet;

use self::bound::Bound;
use self::position::Position;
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
/// ```
/// use knockon::zuma::{Bead, solve_track};
/// use knockon::{Budget, Solution};
///
/// let hand: Vec<Bead> = "WB".chars().filter_map(Bead::new).collect();
/// let solution = solve_track(&"RRWWRRBBRR".parse()?, &hand, Budget::hint())?;
/// assert!(matches!(solution, Solution::Won(shots) if shots.len() == 2));
/// assert_eq!(solve_track(&"RRWW".parse()?, &hand, Budget::hint())?, Solution::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Memory ran out.
pub fn solve_track(
    track: &Track,
    hand: &[Bead],
    budget: Budget,
) -> Result<Solution<Shot>, SolveError> {
    let mut search = Search { bound: Bound::default(), budget };
    match search.deepen(track, hand) {
        Ok(solution) => Ok(solution),
        Err(Stop::Spent | Stop::Cancelled) => Ok(Solution::Unknown),
        Err(Stop::OutOfMemory) => Err(SolveError::OutOfMemory),
    }
}

/// This many of the [`Bound`]'s steps, or of beads copied, take as long as a lookup.
const STEPS_A_LOOKUP: usize = 8;

struct Search<'a> {
    bound: Bound,
    budget: Budget<'a>,
}

/// What a search with a limit on its shots finds.
enum Found {
    Win(Vec<Shot>),
    /// No win, but there may be one with this many shots.
    NeedsShots(usize),
    Nothing,
}

impl Search<'_> {
    fn deepen(&mut self, track: &Track, hand: &[Bead]) -> Result<Solution<Shot>, Stop> {
        let start = Position::new(track, hand)?;
        let mut found = match self.bound.shots(&start)? {
            Some(shots) if !self.bound.is_short_of_colors(&start.hand, shots) => {
                Found::NeedsShots(shots)
            }
            _ => Found::Nothing,
        };
        loop {
            found = match found {
                Found::Win(shots) => return Ok(Solution::Won(shots)),
                Found::NeedsShots(shots) if shots <= hand.len() => self.within(&start, shots)?,
                _ => return Ok(Solution::Lost),
            };
        }
    }

    /// Looks for a win in `most` shots, when there is none in fewer.
    fn within(&mut self, start: &Position, most: usize) -> Result<Found, Stop> {
        self.budget.progress.min_shots = most;
        // The hand tells how many shots were made, so a position seen twice has no more to offer.
        let mut seen = HashSet::new();
        // The positions from the start on, each with its shots still to try, and the shots between.
        let (mut path, mut shots) = (vec![(start.try_clone()?, start.shots()?)], Vec::new());
        let (mut next, mut fewest) = (Position::default(), None::<usize>);
        while let Some((position, untried)) = path.last_mut() {
            if position.track.is_empty() {
                return Ok(Found::Win(shots));
            }
            let Some(shot) = untried.pop() else {
                path.pop();
                shots.pop();
                continue;
            };
            self.spend(position)?;
            position.shoot(shot, &mut next)?;
            if seen.contains(&next) {
                continue;
            }
            let Some(rest) = self.bound.shots(&next)? else { continue };
            let total = path.len() + rest;
            if total > most {
                fewest = Some(fewest.unwrap_or(total).min(total));
                continue;
            }
            seen.try_reserve(1)?;
            seen.insert(next.try_clone()?);
            // This bound is dearer, so only the few positions that pass the first are put to it.
            if !self.bound.is_short_of_colors(&next.hand, rest) {
                shots.try_reserve(1)?;
                shots.push(shot);
                path.try_reserve(1)?;
                path.push((next.try_clone()?, next.shots()?));
            }
        }
        Ok(fewest.map_or(Found::Nothing, Found::NeedsShots))
    }

    /// Takes one position from the budget.
    fn spend(&mut self, position: &Position) -> Result<(), Stop> {
        if self.budget.progress.positions == self.budget.max_positions {
            return Err(Stop::Spent);
        }
        self.budget.progress.positions += 1;
        let steps = position.track.len() + std::mem::take(&mut self.bound.work);
        self.budget.work(1 + steps / STEPS_A_LOOKUP)
    }
}

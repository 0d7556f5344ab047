//! Which method goes when, and how much of the budget it gets.
//!
//! The beams go first with a fifth of the positions, and depth-first search has the rest. Between
//! their turns, the trie may take a few steps for each position that they have used. So whichever
//! method suits a deal ends the search, and the others add only a fraction to its time.

use fearless_simd::dispatch;

use super::beam::Beams;
use super::depth_first::{DepthFirst, Position};
use super::piles::Piles;
use super::reachable::Reachable;
use super::row::{Row, is_linked};
use super::start::Start;
use crate::accordion::{Move, Rules};
use crate::solution::{Budget, Solution, Stop};

/// The beams get one position in this many.
const BEAMS_SHARE: u64 = 5;
/// The trie waits until this many positions are used. Nearly every ordinary deal is won by then.
const TRIE_WAITS: u64 = 2_000;
/// A trie that needs more steps than this, which fill about 100 MiB, is not the way.
const MOST_STEPS: u64 = 20_000_000;

pub fn search(start: &Start, budget: &mut Budget) -> Result<Solution<Move>, Stop> {
    if !is_linked(start.set()) {
        return Ok(Solution::Lost);
    }
    match start.rules {
        Rules::Classic => take_turns::<false>(start, Row::<false>::new(start), budget),
        Rules::Uva => take_turns::<true>(start, Piles::new(start), budget),
    }
}

fn take_turns<const UVA: bool>(
    start: &Start,
    position: impl Position,
    budget: &mut Budget,
) -> Result<Solution<Move>, Stop> {
    let share = budget.max_positions / BEAMS_SHARE;
    let mut trie = TrieTurns { start, reachable: None, is_over: false };
    if let Some(mut beams) = Beams::<UVA>::new(start, share) {
        // The wider instruction sets also count and shift bits in fewer instructions.
        while let Some(solution) =
            unless_spent(dispatch!(crate::simd::level(), _simd => beams.widen(budget)))?
        {
            let solution = trie.turn_after(solution, budget)?;
            if solution != Solution::Unknown {
                return Ok(solution);
            }
        }
    }
    let mut depth_first = DepthFirst::new(position, budget.max_positions - share);
    loop {
        let turn = TRIE_WAITS.max(budget.progress.positions / 2);
        let solution = dispatch!(crate::simd::level(), _simd => depth_first.visit(turn, budget))?;
        let solution = trie.turn_after(solution, budget)?;
        if solution != Solution::Unknown {
            return Ok(solution);
        }
    }
}

struct TrieTurns<'a> {
    start: &'a Start<'a>,
    /// It is made at its first turn, and dropped after its last.
    reachable: Option<Reachable<'a>>,
    is_over: bool,
}

impl TrieTurns<'_> {
    /// Gives the trie a turn, unless another method has just decided the game.
    fn turn_after(
        &mut self,
        other: Solution<Move>,
        budget: &mut Budget,
    ) -> Result<Solution<Move>, Stop> {
        if other != Solution::Unknown || self.is_over || budget.progress.positions < TRIE_WAITS {
            return Ok(other);
        }
        let steps = MOST_STEPS.min(budget.progress.positions * super::STEPS_A_POSITION);
        let reachable = self.reachable.get_or_insert_with(|| Reachable::new(self.start));
        let solution = unless_spent(reachable.solve(steps, budget))?;
        if steps == MOST_STEPS {
            (self.reachable, self.is_over) = (None, true);
        }
        Ok(solution.unwrap_or(Solution::Unknown))
    }
}

/// One method that has used up its share does not end the search.
fn unless_spent<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Spent) => Ok(None),
        other => other.map(Some),
    }
}

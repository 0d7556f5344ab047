//! Which method goes when, and how much of the budget it gets.
//!
//! Nobody can tell beforehand which method suits a deal, so they take turns. The quick tries go
//! first, and are not counted. Then the beams get a fifth of the budget's positions, and
//! depth-first search the rest. The trie has no positions to count, so its work is counted in
//! *steps*: after a turn of 1,000 positions at a *pace* of 4, it may take 4,000 steps more. So the
//! best method for a deal ends the search, in a small multiple of the time that it needs alone.

use super::beam::Beams;
use super::depth_first::{DepthFirst, Position};
use super::piles::Piles;
use super::quick;
use super::reachable::Reachable;
use super::row::{Row, is_linked};
use super::start::Start;
use crate::accordion::{Move, Rules};
use crate::simd::with_bit_instructions;
use crate::solution::{Budget, Solution, Stop};

/// The quick tries look at up to 7,000 positions, so a budget below this goes without them.
const LEAST_FOR_TRIES: u64 = 50_000;
/// The beams get one position in this many.
const BEAMS_SHARE: u64 = 5;
/// Once depth-first search has begun, they go on with one position in this many.
const LATE_BEAMS_SHARE: u64 = 64;
/// The trie waits for this many positions, since most games are decided within them.
const FIRST_TURN: u64 = 2_000;
/// The usual pace. A beam's position takes as long as some 20 steps, so the beams get most time.
const PACE: u64 = 4;
/// The pace for a deal that is probably lost, which the trie is best at proving.
const FAST_PACE: u64 = 64;
/// The fast pace ends after this many steps, since most proofs of a loss take fewer.
const FAST_STEPS: u64 = 2_000_000;
/// The pace after that, which gives the trie and the beams about the same time.
const EVEN_PACE: u64 = 16;
/// A deal is probably lost if it starts with at most one move for this many piles. An ordinary
/// deal has one move for every two piles.
const PILES_A_MOVE: usize = 3;
/// A deal is also probably lost if the beams have found no win in this many positions.
const HARD: u64 = 50_000;
/// With a budget of any size, the trie stops here. It then holds up to 500 MiB.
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

/// How many steps the trie may take within a budget.
pub fn max_steps(budget: &Budget) -> u64 {
    MOST_STEPS.min(budget.max_positions.saturating_mul(PACE))
}

fn take_turns<const UVA: bool>(
    start: &Start,
    position: impl Position,
    budget: &mut Budget,
) -> Result<Solution<Move>, Stop> {
    if start.can_move_whole()
        && budget.max_positions >= LEAST_FOR_TRIES
        && let Some(whole) = with_bit_instructions(
            #[inline(always)]
            || quick::win(Row::<UVA>::new(start)),
        )
    {
        return Ok(Solution::Won(start.card_by_card(&whole)));
    }

    let has_few_moves = position.moves().count() * PILES_A_MOVE <= start.piles.len();
    let share = budget.max_positions / BEAMS_SHARE;
    let mut beams = Beams::<UVA>::new(start, share);
    let mut depth_first = DepthFirst::new(position, budget.max_positions - share);
    let mut trie = Some(Reachable::new(start));
    // The beams have this many rounds before depth-first search begins: 18 for a full deck, and 1
    // for a row of 19 piles or fewer, where visiting every position is cheap.
    let head_start = (start.piles.len() as u32 / 2).saturating_sub(8).max(1);
    let mut steps = 0;
    loop {
        let before = budget.progress.positions;
        let beams_lead = beams.round < head_start;
        let beams_are_due = beams_lead || beams.positions * LATE_BEAMS_SHARE < before;
        let solution = if beams_are_due && !beams.is_over {
            let is_probably_lost = beams_lead && (has_few_moves || beams.positions > HARD);
            let solution = with_bit_instructions(
                #[inline(always)]
                || beams.widen(budget),
            )?;
            let at_pace = |pace| steps + pace * (budget.progress.positions - before);
            steps = if is_probably_lost {
                at_pace(FAST_PACE).min(FAST_STEPS).max(at_pace(EVEN_PACE))
            } else {
                at_pace(PACE)
            };
            solution
        } else {
            let turn = FIRST_TURN.max(before / 2);
            // These positions are quick, so each earns only half a step.
            steps += turn / 2;
            with_bit_instructions(
                #[inline(always)]
                || depth_first.visit(turn, budget),
            )?
        };
        if solution != Solution::Unknown {
            return Ok(solution);
        }
        steps = steps.min(max_steps(budget));
        if let Some(reachable) = trie.as_mut().filter(|_| budget.progress.positions >= FIRST_TURN) {
            match reachable.solve(steps, budget) {
                Err(Stop::Spent) if steps == max_steps(budget) => trie = None,
                Err(Stop::Spent) => {}
                decided => return decided,
            }
        }
    }
}

//! Beam search: of the rows that are one pile shorter, keep only the most promising.

use std::collections::BinaryHeap;

use super::row::{Row, is_linked};
use super::score::Score;
use super::start::Start;
use crate::accordion::Move;
use crate::solution::{Budget, Solution, Stop};

/// A line that fails mostly goes wrong among its last piles, where a wider look is cheap.
const ENDGAME_PILES: usize = 20;
const ENDGAME_WIDTH: usize = 8;
/// Each round's beams are three times as wide as those before.
const MOST_ROUNDS: u32 = 12;
/// Scoring a row's moves takes as long as about this many lookups.
const WORK: usize = 16;

/// Wider and wider beams, which look for a win in which piles move whole.
pub struct Beams<'a, const UVA: bool> {
    start: &'a Start<'a>,
    /// How many widths have been tried.
    pub round: u32,
    /// How many positions they took.
    pub positions: u64,
    max_positions: u64,
    /// Whether no wider beam will be tried.
    pub is_over: bool,
}

impl<'a, const UVA: bool> Beams<'a, UVA> {
    pub fn new(start: &'a Start, max_positions: u64) -> Self {
        let is_over = !start.can_move_whole();
        Self { start, round: 0, positions: 0, max_positions, is_over }
    }

    /// Tries the next width, on the whole row and then on the end of its best line.
    #[inline(always)]
    pub fn widen(&mut self, budget: &mut Budget) -> Result<Solution<Move>, Stop> {
        let width = 3usize.pow(self.round);
        self.round += 1;
        self.is_over = self.round == MOST_ROUNDS;
        let start = Row::<UVA>::new(self.start);
        let mut moves = Vec::new();
        for (piles, width) in [(start.len, width), (ENDGAME_PILES, ENDGAME_WIDTH * width)] {
            let kept = start.len.saturating_sub(piles);
            let Some(opening) = moves.get(..kept) else { continue };
            let row = opening.iter().fold(start, |row, &chosen| row.after(chosen));
            let before = budget.progress.positions;
            let line = search(row, width, before + self.max_positions - self.positions, budget);
            self.positions += budget.progress.positions - before;
            if line == Err(Stop::Spent) {
                self.is_over = true;
                break;
            }
            moves.splice(kept.., line?);
            if moves.len() + 1 == start.len {
                return Ok(Solution::Won(self.start.card_by_card(&moves)));
            }
        }
        Ok(Solution::Unknown)
    }
}

/// A move from one of the rows in hand, as one number that orders the most promising last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step(u64);

impl Step {
    #[inline(always)]
    fn new(score: i16, fingerprint: u16, parent: usize, Move { from, to }: Move) -> Self {
        let merit = u64::from(score.cast_unsigned() ^ 0x8000) << 16 | u64::from(fingerprint);
        Self(merit << 32 | (parent << 8 | from << 2 | (from - to)) as u64)
    }

    /// Equal for steps that lead to equal rows.
    fn merit(self) -> u64 {
        self.0 >> 32
    }

    fn parent(self) -> usize {
        (self.0 as u32 >> 8) as usize
    }

    fn chosen(self) -> Move {
        let from = usize::from(self.0 as u8 >> 2);
        Move { from, to: from - (self.0 & 3) as usize }
    }
}

/// The moves to the best of the shortest rows that a beam of `width` rows reaches, with `width`
/// under 2^24.
#[inline(always)]
pub fn search<const UVA: bool>(
    start: Row<UVA>,
    width: usize,
    max_positions: u64,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stop> {
    // With room enough, a narrow beam spends no time on growing its lists.
    let room = width.min(ENDGAME_WIDTH);
    let (mut rows, mut next) = (Vec::with_capacity(room), Vec::with_capacity(room));
    let mut steps = Vec::with_capacity(room * start.len);
    rows.push(start);
    // The step that led to each row, and where the steps of each length begin.
    let (mut taken, mut layers) =
        (Vec::<Step>::with_capacity(room * start.len), Vec::with_capacity(start.len));
    loop {
        let positions = budget.progress.positions + rows.len() as u64;
        if positions > max_positions {
            return Err(Stop::Spent);
        }
        budget.progress.positions = positions;
        let score = Score::new(rows[0].len - 1);
        for (parent, row) in rows.iter().enumerate() {
            budget.work(WORK)?;
            for chosen in row.moves() {
                let child = row.after(chosen);
                steps.push(Step::new(score.of(&child), child.fingerprint(), parent, chosen));
            }
        }
        let layer = taken.len();
        let mut best = BinaryHeap::from(steps);
        while next.len() < width
            && let Some(step) = best.pop()
        {
            let child = rows[step.parent()].after(step.chosen());
            if !UVA && !is_linked(child.showing) {
                continue;
            }
            let kept = taken.iter().rev().zip(next.iter().rev());
            if kept.take_while(|(it, _)| it.merit() == step.merit()).all(|(_, it)| *it != child) {
                taken.push(step);
                next.push(child);
            }
        }
        if next.is_empty() {
            break;
        }
        layers.push(layer);
        steps = best.into_vec();
        steps.clear();
        rows.clear();
        std::mem::swap(&mut rows, &mut next);
    }

    let (mut moves, mut row) = (Vec::with_capacity(layers.len()), 0);
    for layer in layers.into_iter().rev() {
        moves.push(taken[layer + row].chosen());
        row = taken[layer + row].parent();
    }
    moves.reverse();
    Ok(moves)
}

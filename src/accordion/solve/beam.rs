//! Beam search: of the rows that are one pile shorter, keep only the most promising.

use std::collections::BinaryHeap;

use super::row::{Row, is_linked};
use super::score::Score;
use crate::accordion::Move;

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
/// under 2^24. `None` if the budget runs out.
#[inline(always)]
pub fn search<const UVA: bool>(
    start: Row<UVA>,
    width: usize,
    budget: &mut u64,
) -> Option<Vec<Move>> {
    let (mut rows, mut next, mut steps) = (vec![start], Vec::new(), Vec::new());
    // The step that led to each row, and where the steps of each length begin.
    let (mut taken, mut layers) = (Vec::<Step>::new(), Vec::new());
    loop {
        *budget = budget.checked_sub(rows.len() as u64)?;
        let score = Score::new(rows[0].len - 1);
        for (parent, row) in rows.iter().enumerate() {
            for chosen in row.moves() {
                let child = row.after(chosen);
                if UVA || is_linked(child.showing) {
                    steps.push(Step::new(score.of(&child), child.fingerprint(), parent, chosen));
                }
            }
        }
        if steps.is_empty() {
            break;
        }
        layers.push(taken.len());
        let mut best = BinaryHeap::from(steps);
        while next.len() < width
            && let Some(step) = best.pop()
        {
            let child = rows[step.parent()].after(step.chosen());
            let kept = taken.iter().rev().zip(next.iter().rev());
            if kept.take_while(|(it, _)| it.merit() == step.merit()).all(|(_, it)| *it != child) {
                taken.push(step);
                next.push(child);
            }
        }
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
    Some(moves)
}

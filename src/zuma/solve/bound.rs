//! How many shots a track needs at least.
//!
//! Whatever is shot, each of the track's beads leaves in some pop. The pops are groups of one
//! color that nest like brackets, and a group of `n` beads needs `3 - n` more from the hand:
//!
//! ```text
//! RR B Y B R      (RR (B (Y) B) R) needs 0 + 1 + 2 shots
//! ```
//!
//! The cheapest such grouping ignores *when* runs pop, and which colors the hand is short of. To
//! catch the second, we ask again and count only the shots of some colors. If every grouping needs
//! three beads that are red or blue, and the hand has two, the track cannot be cleared.

use std::collections::TryReserveError;

use super::position::{Colors, Hand, Position, only};
use crate::zuma::MIN_RUN;

/// The bound takes cubic time in the number of runs, so past this it says next to nothing.
const MOST_RUNS: usize = 255;
/// With up to this many colors in the hand, every set of them is tried.
const FEW_COLORS: usize = 5;
/// No number of shots is enough. Sums saturate here.
const NEVER: u16 = u16::MAX;
/// Costs are worked out this many at a time, which the compiler does with vector instructions.
const LANES: usize = 16;
type Costs = [u16; LANES];

#[derive(Clone, Copy)]
struct Run {
    letter: u8,
    len: usize,
    /// The index of the next run of this color, or one past all runs.
    next: usize,
}

/// The memory that finding a bound takes, kept from one track to the next.
#[derive(Default)]
pub struct Bound {
    runs: Vec<Run>,
    /// For each run `i` and for `j` from 0 on, the cost of clearing runs `i..j`, when 0, 1 or 2
    /// beads to their left join the group of run `i`.
    costs: Vec<Costs>,
    /// How many [`Costs`] have been worked out since this was last reset.
    pub work: usize,
}

impl Bound {
    /// `None` if the hand can never clear the track.
    pub fn shots(&mut self, position: &Position) -> Result<Option<usize>, TryReserveError> {
        self.runs.clear();
        self.runs.try_reserve(MOST_RUNS + 1)?;
        let runs = position.track.chunk_by(u8::eq).take(MOST_RUNS + 1);
        self.runs.extend(runs.map(|run| Run { letter: run[0], len: run.len(), next: 0 }));
        let count = self.runs.len();
        if count == 0 || count > MOST_RUNS {
            self.runs.clear();
            return Ok(Some(count.min(1)));
        }
        let mut nearest = [count; 26];
        for (index, run) in self.runs.iter_mut().enumerate().rev() {
            run.next = std::mem::replace(&mut nearest[usize::from(run.letter - b'A')], index);
        }
        self.costs.clear();
        self.costs.try_reserve((count + 1) * MIN_RUN * self.width())?;
        let cost = self.cheapest(&position.hand, Colors::MAX);
        Ok((cost < NEVER).then(|| usize::from(cost).max(1)))
    }

    /// Whether the hand has too few beads of some colors for the track that [`Self::shots`] last
    /// saw, and found to need `shots`.
    pub fn is_short_of_colors(&mut self, hand: &Hand, shots: usize) -> bool {
        let colors = hand.letters().count();
        let is_short = |choice: u32| {
            let chosen = hand.letters().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            let (set, beads) = chosen
                .fold((0, 0), |(set, beads), (_, it)| (set | only(it), beads + hand.count(it)));
            beads < shots && usize::from(self.cheapest(hand, set)) > beads
        };
        let all = (1 << colors) - 1;
        if colors <= FEW_COLORS {
            (1..all).any(is_short)
        } else {
            (0..colors).flat_map(|color| [1 << color, all ^ 1 << color]).any(is_short)
        }
    }

    /// How many [`Costs`] hold a cost for each `j`.
    fn width(&self) -> usize {
        (self.runs.len() + 1).div_ceil(LANES)
    }

    /// The fewest shots of the `counted` colors that any grouping needs.
    fn cheapest(&mut self, hand: &Hand, counted: Colors) -> u16 {
        let (count, width) = (self.runs.len(), self.width());
        if count == 0 {
            return 0;
        }
        self.costs.clear();
        self.costs.resize((count + 1) * MIN_RUN * width, [NEVER; LANES]);
        for (i, run) in self.runs.iter().enumerate().rev() {
            let (own, later) = self.costs[i * MIN_RUN * width..].split_at_mut(MIN_RUN * width);
            // Nothing to clear costs nothing, but has no run for beads to join.
            later.as_flattened_mut()[i + 1] = 0;
            let row =
                |m: usize, joining: usize| &later[((m - i - 1) * MIN_RUN + joining) * width..];
            let after = row(i + 1, 0);
            let price = u16::from(counted & only(run.letter) != 0);
            for joining in 0..MIN_RUN {
                let costs = &mut own[joining * width..][..width];
                let group = joining + run.len;
                // Either the group ends with this run,
                let lacking = MIN_RUN.saturating_sub(group);
                if lacking <= hand.count(run.letter) {
                    improve(costs, price * lacking as u16, after);
                }
                // or it goes on with a later run `m`, once all between them is cleared.
                let mut m = run.next;
                while m < count {
                    improve(costs, after.as_flattened()[m], row(m, group.min(MIN_RUN - 1)));
                    self.work += width;
                    m = self.runs[m].next;
                }
            }
        }
        self.work += self.costs.len();
        self.costs.as_flattened()[count]
    }
}

#[inline(always)]
fn improve(costs: &mut [Costs], first: u16, rest: &[Costs]) {
    for (costs, rest) in costs.iter_mut().zip(rest) {
        *costs = std::array::from_fn(|lane| first.saturating_add(rest[lane]).min(costs[lane]));
    }
}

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
use std::{array, iter, mem};

use super::position::{Colors, Hand, Position, only};
use crate::zuma::MIN_RUN;

/// The bound takes cubic time in the number of runs, so past this many it is just one shot.
const MOST_RUNS: usize = 255;
/// With up to this many colors in the hand, every set of them is tried.
const FEW_COLORS: usize = 5;
/// No number of shots is enough. Sums saturate here.
const NEVER: i16 = i16::MAX;
/// Costs are worked out this many at a time, which covers a usual puzzle's runs at once.
const LANES: usize = 24;
/// They are signed, because SSE2 has no unsigned minimum.
type Costs = [i16; LANES];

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
    /// The cost of clearing runs `i..j`, when 0, 1 or 2 beads to their left join the group of run
    /// `i`. For each `i` there are [`Self::width`] entries, which together cover every `j`.
    costs: Vec<[Costs; MIN_RUN]>,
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
            run.next = mem::replace(&mut nearest[usize::from(run.letter - b'A')], index);
        }
        let more = ((count + 1) * self.width()).saturating_sub(self.costs.len());
        self.costs.try_reserve(more)?;
        self.costs.extend(iter::repeat_n([[NEVER; LANES]; MIN_RUN], more));
        let cost = self.cheapest(&position.hand, Colors::MAX);
        Ok((cost < NEVER).then(|| (cost as usize).max(1)))
    }

    /// Whether the hand has too few beads of some colors for the track that [`Self::shots`] last
    /// saw, and found to need `shots`.
    pub fn is_short_of_colors(&mut self, hand: &Hand, shots: usize) -> bool {
        let colors = hand.letters().count();
        let is_short = |choice: u32| {
            let chosen = hand.letters().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            let (set, beads) = chosen
                .fold((0, 0), |(set, beads), (_, it)| (set | only(it), beads + hand.count(it)));
            beads < shots && self.cheapest(hand, set) as usize > beads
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
    fn cheapest(&mut self, hand: &Hand, counted: Colors) -> i16 {
        let (count, width) = (self.runs.len(), self.width());
        if count == 0 {
            return 0;
        }
        let never = [NEVER; LANES];
        let costs = &mut self.costs[..(count + 1) * width];
        costs[count * width..].fill([never; MIN_RUN]);
        for (i, run) in self.runs.iter().enumerate().rev() {
            let (own, later) = costs[i * width..].split_at_mut(width);
            // An empty range of runs costs nothing to clear. Beads cannot join it, so only the
            // entry for 0 joining beads is set.
            later[(i + 1) / LANES][0][(i + 1) % LANES] = 0;
            // The group may end with this run, if the hand has the beads that it lacks.
            let price = usize::from(counted & only(run.letter) != 0);
            let ending: [i16; MIN_RUN] = array::from_fn(|joining| {
                let lacking = MIN_RUN.saturating_sub(joining + run.len);
                if lacking <= hand.count(run.letter) { (price * lacking) as i16 } else { NEVER }
            });
            // A range `i..j` cannot end before it starts.
            own[..i / LANES].fill([never; MIN_RUN]);
            for part in i / LANES..width {
                // Or the group goes on with a later run `m` of its color, once all between them is
                // cleared. `alone` is the cost if no beads joined run `i`, which then brings only
                // its own to run `m`. `joined` is the cost if some did, so that it brings two.
                let (mut alone, mut joined, mut m) = (never, never, run.next);
                while m < count.min((part + 1) * LANES) {
                    let between = later[m / LANES][0][m % LANES];
                    let rest = &later[(m - i - 1) * width + part];
                    alone = cheaper(alone, between, rest[run.len.min(MIN_RUN - 1)]);
                    joined = cheaper(joined, between, rest[MIN_RUN - 1]);
                    m = self.runs[m].next;
                    self.work += 1;
                }
                let (going_on, after) = ([alone, joined, joined], later[part][0]);
                own[part] =
                    array::from_fn(|joining| cheaper(going_on[joining], ending[joining], after));
            }
        }
        self.work += costs.len();
        costs[count / LANES][0][count % LANES]
    }
}

/// In each lane, the lesser of `best` and `first + rest`.
#[inline(always)]
fn cheaper(best: Costs, first: i16, rest: Costs) -> Costs {
    array::from_fn(|lane| first.saturating_add(rest[lane]).min(best[lane]))
}

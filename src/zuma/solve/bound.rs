//! How many shots a track needs at least.
//!
//! Whatever is shot, each of the track's beads leaves in some pop. The pops are groups of one
//! color that nest like brackets, and a group of `n` beads needs `3 - n` more from the hand:
//!
//! ```text
//! RR B Y B R      (RR (B (Y) B) R) needs 0 + 1 + 2 shots
//! ```
//!
//! The cheapest such grouping ignores only *when* runs pop, so it is close to the truth.

use super::Hand;
use crate::zuma::chain::RUN;

/// The bound takes cubic time in the number of runs, so past this it says next to nothing.
const MOST_RUNS: usize = 255;
/// No number of shots is enough. Sums saturate here.
const NEVER: u16 = u16::MAX;

/// The memory that finding a bound takes, kept from one track to the next.
#[derive(Default)]
pub struct Bound {
    /// For each run `i` and for `j` from 0 on, the cost of clearing runs `i..j`, when 0, 1 or 2
    /// beads to their left join the group of run `i`.
    costs: Vec<u16>,
}

impl Bound {
    /// `None` if the hand can never clear the track.
    pub fn shots(&mut self, track: &[u8], hand: &Hand) -> Option<usize> {
        let runs: Vec<&[u8]> = track.chunk_by(u8::eq).take(MOST_RUNS + 1).collect();
        if runs.is_empty() || runs.len() > MOST_RUNS {
            return Some(runs.len().min(1));
        }
        // Whole vectors are faster than the exact width.
        let width = (runs.len() + 1).next_multiple_of(16);
        self.costs.clear();
        self.costs.resize((runs.len() + 1) * RUN * width, NEVER);
        for (i, run) in runs.iter().enumerate().rev() {
            let (own, later) = self.costs[i * RUN * width..].split_at_mut(RUN * width);
            // Nothing to clear costs nothing, but has no run for beads to join.
            later[i + 1] = 0;
            let row = |m: usize, joining: usize| &later[((m - i - 1) * RUN + joining) * width..];
            let after = row(i + 1, 0);
            for (joining, costs) in own.chunks_mut(width).enumerate() {
                let group = joining + run.len();
                let lacking = RUN.saturating_sub(group);
                if lacking <= hand.count(run[0]) {
                    improve(costs, lacking as u16, after);
                }
                for m in (i + 2..runs.len()).filter(|&m| runs[m][0] == run[0]) {
                    improve(costs, after[m], row(m, group.min(RUN - 1)));
                }
            }
        }
        let cost = self.costs[runs.len()];
        (cost < NEVER).then(|| usize::from(cost).max(1))
    }
}

fn improve(costs: &mut [u16], first: u16, rest: &[u16]) {
    for (cost, rest) in costs.iter_mut().zip(rest) {
        *cost = first.saturating_add(*rest).min(*cost);
    }
}

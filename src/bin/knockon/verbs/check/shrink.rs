//! Making a failing input small. The games propose inputs, and this keeps those that still fail.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::judge::{Judge, Trial, Verdict};
use super::problem::{Case, Problem};
use crate::shared::program::Limits;

const BUDGET: Duration = Duration::from_secs(20);

/// Unwinds a game's search when the budget is spent.
#[derive(Debug, thiserror::Error)]
#[error("out of time")]
struct OutOfTime;

pub struct Shrinker<'a, 'b, P: Problem> {
    judge: &'a mut Judge<'b, P>,
    limits: Limits,
    deadline: Instant,
    first: &'a Trial<P::Input>,
    smallest: Option<Trial<P::Input>>,
    /// Hashes of the inputs that did not fail.
    in_vain: HashSet<u64>,
}

/// The smallest input that can be found with the same verdict.
pub fn shrink<P: Problem>(
    judge: &mut Judge<P>,
    case: &Case<P::Input>,
    seed: u64,
    first: Trial<P::Input>,
) -> Result<Trial<P::Input>> {
    let (problem, mut limits) = (judge.problem, judge.impatient(&first));
    if first.verdict == Verdict::MemoryLimit {
        // An input that only just fails might pass when the user tries it.
        limits.memory += limits.memory / 8;
    }
    let (deadline, in_vain) = (Instant::now() + BUDGET, HashSet::new());
    let mut shrinker = Shrinker { judge, limits, deadline, first: &first, smallest: None, in_vain };
    shrinker.announce();
    let search = shrinker.scale_down(case, seed).and_then(|()| problem.shrink(&mut shrinker));
    search.or_else(|error| error.downcast().map(|OutOfTime| ()))?;

    let Some(mut smallest) = shrinker.smallest else { return Ok(first) };
    if first.verdict == Verdict::TimeLimit {
        // So far it has only outlasted our patience.
        smallest = judge.trial(smallest.input, judge.limits)?;
    }
    Ok(if smallest.verdict == first.verdict { smallest } else { first })
}

impl<P: Problem> Shrinker<'_, '_, P> {
    pub fn smallest(&self) -> &P::Input {
        &self.smallest.as_ref().unwrap_or(self.first).input
    }

    /// Whether the input fails as the first did. If so, it is the smallest from now on.
    pub fn offer(&mut self, input: Option<P::Input>) -> Result<bool> {
        let Some(input) = input else { return Ok(false) };
        let Some(trial) = self.failure(input, self.limits)? else { return Ok(false) };
        self.smallest = Some(trial);
        self.announce();
        Ok(true)
    }

    /// Whether the input fails as the first did. It may be larger, and is given time for that.
    pub fn fails(&mut self, input: P::Input) -> Result<bool> {
        let hangs = self.first.verdict == Verdict::TimeLimit;
        let time = if hangs { self.limits.time } else { self.judge.limits.time };
        Ok(self.failure(input, Limits { time, ..self.limits })?.is_some())
    }

    /// Building the case smaller keeps its shape, which cutting pieces out may not.
    fn scale_down(&mut self, case: &Case<P::Input>, seed: u64) -> Result<()> {
        for size in case.smaller_sizes() {
            if self.offer(Some(case.resized(seed, size)))? {
                break;
            }
        }
        Ok(())
    }

    fn failure(&mut self, input: P::Input, limits: Limits) -> Result<Option<Trial<P::Input>>> {
        ensure!(Instant::now() < self.deadline, OutOfTime);
        let hash = self.in_vain.hasher().hash_one(P::text(&input));
        if !self.in_vain.contains(&hash) {
            let trial = self.judge.trial(input, limits)?;
            if trial.verdict == self.first.verdict {
                return Ok(Some(trial));
            }
            self.in_vain.insert(hash);
        }
        Ok(None)
    }

    fn announce(&self) {
        let (verdict, size) = (self.first.verdict.code(), P::summary(self.smallest()));
        self.judge.announce(format!("found {verdict}; shrinking it: {size}"));
    }
}

/// Tries to remove pieces from a list of `len` items: all of it, then halves, and so on down to
/// single items. Of each size it tries both ends and at most `spread` places between. So a spread
/// of 0 is a binary search from each end.
pub fn remove_pieces(
    mut len: usize,
    spread: usize,
    mut remove: impl FnMut(Range<usize>) -> Result<bool>,
) -> Result<()> {
    let mut size = len;
    // A few crumbs from the middle of a long list are not worth a run each.
    while size > 0 && (spread == 0 || size >= len / 128) {
        let stride = size.max(len.div_ceil(spread + 1));
        // From the back, so that a removal moves nothing that is still to try.
        let mut start = len.saturating_sub(size);
        while start < len {
            let piece = start..len.min(start + size);
            if remove(piece.clone())? {
                len -= piece.len();
            }
            if start == 0 {
                break;
            }
            start = start.saturating_sub(stride);
        }
        size = if size == 1 { 0 } else { size.div_ceil(2) };
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left of 0 to 999 if these must stay, and how many tries that took.
    fn left(needed: &[usize], spread: usize) -> (Vec<usize>, usize) {
        let (mut items, mut tries): (Vec<usize>, _) = ((0..1000).collect(), 0);
        let remove = |piece: Range<usize>| {
            tries += 1;
            let is_idle = !items[piece.clone()].iter().any(|item| needed.contains(item));
            Ok(is_idle && items.drain(piece).count() > 0)
        };
        remove_pieces(1000, spread, remove).unwrap();
        (items, tries)
    }

    #[test]
    fn only_what_is_needed_stays() {
        assert_eq!(left(&[3, 500, 998], 16).0, [3, 500, 998]);
    }

    #[test]
    fn no_spread_trims_the_ends_in_few_tries() {
        let (items, tries) = left(&[301, 640], 0);
        assert_eq!(items, Vec::from_iter(301..=640));
        assert!(tries <= 22, "{tries}");
    }
}

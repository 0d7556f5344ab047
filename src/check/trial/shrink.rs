//! Making a failing input small. The games propose inputs, and this keeps those that still fail.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::io;
use std::ops::Range;
use std::time::Duration;

use super::tester::{FLOOD, QUICK_BYTES, Tester, Trial};
use crate::check::finding::{Difference, Verdict};
use crate::check::games::problem::{Problem, Recipe};
use crate::check::program::Limits;
use crate::message;

/// No run is started after this long.
const BUDGET: Duration = Duration::from_secs(10);

/// No piece is tried that is smaller than a list's length over this, except at its ends.
const FINEST_SHARE: usize = 128;

/// Why a game's search for smaller inputs ends early.
#[derive(Debug)]
pub enum Stop {
    BudgetSpent,
    Failed(io::Error),
}

pub struct Shrinker<'a, 'b, E: Problem> {
    tester: &'a mut Tester<'b, E>,
    limits: Limits,
    deadline: Duration,
    smallest: Trial<E::Input>,
    /// Hashes of the inputs that did not fail.
    in_vain: HashSet<u64>,
}

/// The smallest input with the same verdict that can be found: by building the case smaller, and
/// then by the game's `search`. For a hang, the result has only outlasted a shorter time limit.
pub fn shrink<E: Problem>(
    tester: &mut Tester<E>,
    (case, seed): (&Recipe<E::Input>, u64),
    first: Trial<E::Input>,
    search: impl FnOnce(&E, &mut Shrinker<E>) -> Result<(), Stop>,
) -> io::Result<Trial<E::Input>> {
    let (problem, mut limits) = (tester.problem, tester.impatient(&first));
    if first.verdict == Verdict::MemoryLimit {
        // An input that only just fails might pass when the user tries it.
        limits.memory += limits.memory / 8;
    }
    let budget = match first.verdict {
        Verdict::TimeLimit if E::text(&first.input).len() <= QUICK_BYTES => tester.limits.time / 2,
        Verdict::TimeLimit => tester.limits.time,
        _ => BUDGET,
    };
    let deadline = tester.program.elapsed() + budget;
    let mut shrinker =
        Shrinker { tester, limits, deadline, smallest: first.clone(), in_vain: HashSet::new() };
    shrinker.announce();
    match shrinker.scale_down(case, seed).and_then(|()| search(problem, &mut shrinker)) {
        Ok(()) | Err(Stop::BudgetSpent) => {}
        Err(Stop::Failed(error)) => return Err(error),
    }
    let smallest = shrinker.smallest;
    if first.verdict != Verdict::OutputLimit {
        return Ok(smallest);
    }
    // Its runs were given up on early, so what is left is run to the full limit.
    let again = tester.trial(smallest.input, tester.limits)?;
    Ok(if again.verdict == first.verdict { again } else { first })
}

impl<E: Problem> Shrinker<'_, '_, E> {
    pub fn smallest(&self) -> &E::Input {
        &self.smallest.input
    }

    /// The first wrong line for the smallest input.
    pub fn difference(&self) -> Option<&Difference> {
        self.smallest.difference()
    }

    /// Whether the input fails as the first did. If so, it is the smallest from now on.
    pub fn offer(&mut self, input: Option<E::Input>) -> Result<bool, Stop> {
        let Some(input) = input else { return Ok(false) };
        let Some(trial) = self.failure(input, self.limits)? else { return Ok(false) };
        self.smallest = trial;
        self.tighten();
        self.announce();
        Ok(true)
    }

    /// The trial of an input, if it fails as the first did. It may be larger, and is given time
    /// for that.
    pub fn failing(&mut self, input: E::Input) -> Result<Option<Trial<E::Input>>, Stop> {
        let time = if self.is_hang() { self.limits.time } else { self.tester.limits.time };
        self.failure(input, Limits { time, ..self.limits })
    }

    /// Building the case smaller keeps its shape, which cutting pieces out may not.
    fn scale_down(&mut self, case: &Recipe<E::Input>, seed: u64) -> Result<(), Stop> {
        for size in case.smaller_sizes() {
            if self.offer(Some(case.resized(seed, size)))? {
                break;
            }
        }
        Ok(())
    }

    fn failure(
        &mut self,
        input: E::Input,
        mut limits: Limits,
    ) -> Result<Option<Trial<E::Input>>, Stop> {
        if self.tester.program.elapsed() >= self.deadline {
            return Err(Stop::BudgetSpent);
        }
        let text = E::text(&input);
        if self.smallest.verdict == Verdict::OutputLimit && text.len() <= QUICK_BYTES {
            limits.output = limits.output.min(FLOOD);
        }
        let hash = self.in_vain.hasher().hash_one(text);
        if !self.in_vain.contains(&hash) {
            let trial = self.tester.trial(input, limits).map_err(Stop::Failed)?;
            if trial.verdict == self.smallest.verdict {
                return Ok(Some(trial));
            }
            self.in_vain.insert(hash);
            self.tighten();
        }
        Ok(None)
    }

    /// Whether each input that fails costs a wait.
    pub fn is_hang(&self) -> bool {
        self.smallest.verdict == Verdict::TimeLimit
    }

    /// A smaller input, or a first run that ends, shows that a hang can be given up on sooner.
    fn tighten(&mut self) {
        if self.is_hang() {
            self.limits.time = self.limits.time.min(self.tester.impatient(&self.smallest).time);
        }
    }

    fn announce(&mut self) {
        self.tester.show(&self.smallest);
        self.tester.announce(message!("doing.shrinking"));
    }
}

/// Tries to remove pieces from a list of `len` items: all of it, then halves, and so on down to
/// single items. Of each size it tries both ends and at most `spread` places between. So a spread
/// of 0 is a binary search from each end.
pub fn remove_pieces(
    mut len: usize,
    spread: usize,
    mut remove: impl FnMut(Range<usize>) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let mut size = len;
    // Tiny pieces from the middle of a long list are not worth a run each.
    while size > 0 && (spread == 0 || size >= len / FINEST_SHARE) {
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

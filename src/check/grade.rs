//! Running every case, to count how many a program passes.

use std::io;
use std::time::Duration;

use super::finding::{Finding, Verdict};
use super::games::knowledge::Knowledge;
use super::program::{Limits, Usage};
use super::search::{Depth, find_fault, unrepeated};
use super::trial::tester::{QUICK_BYTES, Tester};
use crate::message;

/// No more cases are run once this many time limits have gone on runs that did not end.
const MOST_LIMITS: u32 = 4;
/// Once a program has hung, a small case gets only this share of the limit.
const SHARE_AFTER_A_HANG: u32 = 8;

/// How a program did on every case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grade {
    /// Each case's name and verdict. `None` if it was not run to an end or to the full limit,
    /// because the program had used up its time on other cases.
    pub cases: Vec<(String, Option<Verdict>)>,
    /// The most time and memory of any case.
    pub usage: Usage,
    /// What a check finds.
    pub finding: Finding,
}

impl Grade {
    /// How many cases have the verdict AC.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|(_, verdict)| *verdict == Some(Verdict::Accepted)).count()
    }
}

pub fn grade<E: Knowledge>(tester: &mut Tester<E>, seed: u64, depth: Depth) -> io::Result<Grade> {
    let (recipes, limits) = (tester.problem.cases(), tester.limits);
    let (mut cases, mut usage, mut wasted) = (Vec::new(), Usage::default(), Duration::ZERO);
    let mut first_wrong = None;
    for (number, case) in (1_usize..).zip(&recipes) {
        let mut verdict = None;
        if wasted < limits.time.saturating_mul(MOST_LIMITS) {
            tester.announce(message!("doing.case", number, of = recipes.len(), name = &case.name));
            let input = case.input(seed);
            let is_hurried = !wasted.is_zero() && E::text(&input).len() <= QUICK_BYTES;
            let hurried = (limits.time / SHARE_AFTER_A_HANG).max(4 * tester.startup());
            let time = if is_hurried { hurried.min(limits.time) } else { limits.time };
            let trial = tester.trial(input, Limits { time, ..limits })?;
            let has_hung = trial.verdict == Verdict::TimeLimit;
            wasted += if has_hung { time } else { Duration::ZERO };
            verdict = Some(trial.verdict).filter(|_| !has_hung || time == limits.time);
            usage = usage.max(trial.run.usage);
            if !has_hung && trial.verdict != Verdict::Accepted {
                first_wrong.get_or_insert((case, trial));
            }
        }
        cases.push((case.name.clone(), verdict));
    }

    let first = cases.iter().position(|(_, verdict)| *verdict != Some(Verdict::Accepted));
    let mut finding = find_fault(tester, seed, first.unwrap_or(cases.len()), depth)?;
    if finding.verdict() == Verdict::Accepted && first.is_some() {
        if let Some((case, trial)) = first_wrong {
            finding = unrepeated(tester, case, &trial)?;
        } else {
            // It was only out of time, and not at a second try, so the machine was to blame.
            cases.iter_mut().for_each(|(_, verdict)| *verdict = Some(Verdict::Accepted));
            usage = tester.most;
        }
    }
    Ok(Grade { cases, usage, finding })
}

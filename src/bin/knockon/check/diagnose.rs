//! Naming the mistake. A wrong name is worse than none, so each must predict further runs.

use std::mem::discriminant;
use std::time::Duration;

use anyhow::Result;

use super::compare::{has_extra_text, same_ink};
use super::judge::{Judge, Trial, Verdict};
use super::problem::{Case, Experiment, Mistake, Problem};
use super::process::{End, Limits};

/// The most faults in one theory. More could be made to fit anything.
const MOST_FAULTS: usize = 3;
/// A fault in the rules shrinks to fewer bytes than this, and the faulty rules are slow.
const LARGEST_MODELLED: usize = 1000;

const NO_OUTPUT: Mistake = Mistake {
    name: "no-output",
    advice: "Your program prints nothing, on any input tried. It must read standard input and \
             write to standard output: remove any `freopen`, and flush what you buffer.",
};

/// The mistakes that explain a failure, if any are known.
pub fn mistakes<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Trial<P::Input>,
) -> Result<Vec<Mistake>> {
    if failure.verdict == Verdict::Presentation {
        return Ok(Vec::new());
    }
    judge.announce(format!("found {}; looking for its cause", failure.verdict.code()));
    if prints_nothing(judge, failure)? {
        return Ok(vec![NO_OUTPUT]);
    }
    if P::text(&failure.input).len() <= LARGEST_MODELLED
        && let Some(mistakes) = by_theory(judge, failure)?
    {
        return Ok(mistakes);
    }
    for experiment in judge.problem.experiments(failure) {
        if let Some(mistake) = by_experiment(judge, experiment)? {
            return Ok(vec![mistake]);
        }
    }
    Ok(Vec::new())
}

/// Whether a run that was out of time was slow and not stuck. The case is grown by degrees, with
/// time to spare, until a right answer comes well after the limit. That becomes the failure.
pub fn is_too_slow<P: Problem>(
    judge: &mut Judge<P>,
    case: &Case<P::Input>,
    seed: u64,
    failure: &mut Trial<P::Input>,
) -> Result<bool> {
    if failure.verdict != Verdict::TimeLimit || case.size == 1 {
        return Ok(false);
    }
    let (limit, mut last) = (judge.limits.time, Duration::ZERO);
    for size in case.smaller_sizes().chain([case.size]) {
        judge.announce(format!("found TLE; timing it at size {size}"));
        // Quadratic time doubles from one size to the next, and more as it outgrows the cache.
        let time = (6 * last).clamp(limit, 4 * limit);
        let mut trial = judge.trial(case.resized(seed, size), Limits { time, ..judge.limits })?;
        if !trial.verdict.is_right() {
            return Ok(false);
        }
        last = trial.run.usage.time;
        if last > limit + limit / 4 {
            (trial.verdict, trial.run.end) = (Verdict::TimeLimit, End::OutOfTime);
            *failure = trial;
            break;
        }
    }
    Ok(last > limit / 2)
}

fn prints_nothing<P: Problem>(judge: &mut Judge<P>, failure: &Trial<P::Input>) -> Result<bool> {
    let is_silent = |trial: &Trial<P::Input>| {
        trial.verdict == Verdict::WrongAnswer && trial.run.output.trim_ascii().is_empty()
    };
    if !is_silent(failure) {
        return Ok(false);
    }
    for input in judge.problem.probes().into_iter().take(8) {
        if !is_silent(&judge.trial(input, judge.limits)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn by_experiment<P: Problem>(
    judge: &mut Judge<P>,
    Experiment { mistake, fails, passes }: Experiment<P::Input>,
) -> Result<Option<Mistake>> {
    for (inputs, is_right) in [(fails, false), (passes, true)] {
        for input in inputs {
            if judge.trial(input, judge.limits)?.verdict.is_right() != is_right {
                return Ok(None);
            }
        }
    }
    Ok(Some(mistake))
}

/// Takes the simplest theory that fits the failure and every probe.
fn by_theory<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Trial<P::Input>,
) -> Result<Option<Vec<Mistake>>> {
    let (problem, limits) = (judge.problem, judge.impatient(failure));
    let mut theories = Theory::all(problem);
    theories.retain(|theory| theory.fits(failure));
    let mut probes = Vec::new();
    for input in problem.probes() {
        if theories.is_empty() {
            return Ok(None);
        }
        if P::text(&input) != P::text(&failure.input) {
            let probe = judge.fair_trial(input, limits)?;
            theories.retain(|theory| theory.fits(&probe));
            probes.push(probe);
        }
    }
    Ok(theories.iter().find(|it| it.is_borne_out(&probes)).map(|it| it.mistakes(failure)))
}

/// A guess at all that is wrong with a program.
struct Theory<'a, P: Problem> {
    problem: &'a P,
    faults: Vec<(P::Fault, Mistake)>,
    has_extra_text: bool,
}

impl<'a, P: Problem> Theory<'a, P> {
    /// Simplest first.
    fn all(problem: &'a P) -> Vec<Self> {
        let mut sets: Vec<Vec<(P::Fault, Mistake)>> = vec![Vec::new()];
        for new in problem.faults() {
            let larger = (sets.iter())
                .filter(|set| set.len() < MOST_FAULTS)
                .filter(|set| set.iter().all(|old| discriminant(&old.0) != discriminant(&new.0)))
                .map(|set| [set, &[new][..]].concat());
            sets.extend(larger.collect::<Vec<_>>());
        }
        sets.sort_by_key(Vec::len);
        let theory = |has_extra_text| move |faults| Self { problem, faults, has_extra_text };
        let plain = sets.clone().into_iter().map(theory(false));
        plain.chain(sets.into_iter().map(theory(true))).collect()
    }

    fn without(&self, index: usize) -> Self {
        let mut faults = self.faults.clone();
        faults.remove(index);
        Self { faults, ..*self }
    }

    fn predict(&self, input: &P::Input) -> Option<String> {
        let faults: Vec<P::Fault> = self.faults.iter().map(|&(fault, _)| fault).collect();
        self.problem.predict(input, &faults)
    }

    fn fits(&self, trial: &Trial<P::Input>) -> bool {
        let agrees = if self.has_extra_text { has_extra_text } else { same_ink };
        self.predict(&trial.input).is_none_or(|predicted| {
            matches!(trial.run.end, End::Exited(status) if status.success())
                && agrees(predicted.as_bytes(), &trial.run.output)
        })
    }

    /// Whether each fault is needed to explain two probes, and most of those where it could show.
    fn is_borne_out(&self, probes: &[Trial<P::Input>]) -> bool {
        (0..self.faults.len()).map(|index| self.without(index)).all(|rest| {
            let could =
                probes.iter().filter(|it| self.predict(&it.input) != rest.predict(&it.input));
            let did = probes.iter().filter(|probe| !rest.fits(probe)).count();
            did >= 2 && 2 * did >= could.count()
        })
    }

    fn mistakes(&self, failure: &Trial<P::Input>) -> Vec<Mistake> {
        let mut order = Vec::from_iter(0..self.faults.len());
        order.sort_by_key(|&index| self.without(index).fits(failure));
        let faults = order.into_iter().map(|index| self.faults[index].1);
        self.has_extra_text.then_some(P::EXTRA_TEXT).into_iter().chain(faults).collect()
    }
}

//! Naming the mistake. A wrong name is worse than none, so each must predict further runs.

use std::mem::discriminant;
use std::time::Duration;

use anyhow::Result;

use super::compare::{has_extra_text, same_ink};
use super::judge::{Judge, Trial, Verdict};
use super::problem::{Case, Experiment, Mistake, Problem, Suspects};
use crate::shared::program::{End, Limits};

/// The most faults in one theory. More could be made to fit anything.
const MOST_FAULTS: usize = 3;
/// A fault in the rules shrinks to fewer bytes than this, and the faulty rules are slow.
const LARGEST_MODELLED: usize = 1000;

const NO_OUTPUT: Mistake = Mistake {
    name: "no-output",
    advice: "Your program prints nothing, on any input tried. It must read standard input and \
             write to standard output: remove any `freopen`, and flush what you buffer.",
};

pub struct Diagnosis<Input> {
    /// The one that explains the failure comes first.
    pub mistakes: Vec<Mistake>,
    /// A trial that shows that mistake, if the failure does not.
    pub example: Option<Trial<Input>>,
}

impl<Input> Diagnosis<Input> {
    pub fn of(mistakes: impl IntoIterator<Item = Mistake>) -> Self {
        Self { mistakes: Vec::from_iter(mistakes), example: None }
    }
}

pub fn diagnose<P: Problem>(
    judge: &mut Judge<P>,
    failure: &Trial<P::Input>,
) -> Result<Diagnosis<P::Input>> {
    if failure.verdict == Verdict::Presentation {
        return Ok(Diagnosis::of([]));
    }
    judge.announce(format!("found {}; looking for its cause", failure.verdict.code()));
    if prints_nothing(judge, failure)? {
        return Ok(Diagnosis::of([NO_OUTPUT]));
    }
    if P::text(&failure.input).len() <= LARGEST_MODELLED
        && let Some(diagnosis) = by_theory(judge, failure)?
    {
        return Ok(diagnosis);
    }
    for experiment in judge.problem.experiments(failure) {
        if let Some(mistake) = by_experiment(judge, experiment)? {
            return Ok(Diagnosis::of([mistake]));
        }
    }
    Ok(Diagnosis::of([]))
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
) -> Result<Option<Diagnosis<P::Input>>> {
    let (problem, limits) = (judge.problem, judge.impatient(failure));
    let Suspects { faults, more_probes } = P::suspects(judge, failure)?;
    let mut theories = Theory::all(problem, &faults);
    theories.retain(|theory| theory.fits(failure));
    let mut probes = Vec::new();
    for input in more_probes.into_iter().chain(problem.probes()) {
        if theories.is_empty() {
            return Ok(None);
        }
        if P::text(&input) != P::text(&failure.input) {
            let probe = judge.fair_trial(input, limits)?;
            theories.retain(|theory| theory.fits(&probe));
            probes.push(probe);
        }
    }
    let theory = theories.iter().find(|it| it.is_borne_out(&probes));
    Ok(theory.map(|it| it.diagnosis(failure, probes)))
}

/// A guess at all that is wrong with a program.
struct Theory<'a, P: Problem> {
    problem: &'a P,
    faults: Vec<&'a (P::Fault, Mistake)>,
    has_extra_text: bool,
}

impl<'a, P: Problem> Theory<'a, P> {
    /// Simplest first.
    fn all(problem: &'a P, faults: &'a [(P::Fault, Mistake)]) -> Vec<Self> {
        let mut sets: Vec<Vec<&(P::Fault, Mistake)>> = vec![Vec::new()];
        for new in faults {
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
        let faults: Vec<P::Fault> = self.faults.iter().map(|(fault, _)| fault.clone()).collect();
        self.problem.predict(input, &faults)
    }

    fn fits(&self, trial: &Trial<P::Input>) -> bool {
        self.predict(&trial.input).is_none_or(|predicted| {
            let (predicted, output) = (predicted.as_bytes(), &trial.run.output);
            matches!(trial.run.end, End::Exited(status) if status.success())
                && (same_ink(predicted, output)
                    || self.has_extra_text && has_extra_text(predicted, output))
        })
    }

    /// Any output at all holds an empty answer, so that is no evidence.
    fn sees_extra_text(&self, trial: &Trial<P::Input>) -> bool {
        self.predict(&trial.input).is_some_and(|predicted| {
            !predicted.trim().is_empty() && has_extra_text(predicted.as_bytes(), &trial.run.output)
        })
    }

    /// Whether each part is needed to explain two probes, and a fault most of those where it could
    /// show.
    fn is_borne_out(&self, probes: &[Trial<P::Input>]) -> bool {
        let is_needed = |rest: Self| {
            let could =
                probes.iter().filter(|it| self.predict(&it.input) != rest.predict(&it.input));
            let did = probes.iter().filter(|probe| !rest.fits(probe)).count();
            did >= 2 && 2 * did >= could.count()
        };
        // With a fault that leaves lines out, any wrong line would pass for occasional extra text.
        let least = if self.faults.is_empty() { 2 } else { probes.len() / 2 };
        (!self.has_extra_text
            || probes.iter().filter(|it| self.sees_extra_text(it)).count() >= least)
            && (0..self.faults.len()).map(|index| self.without(index)).all(is_needed)
    }

    fn diagnosis(
        &self,
        failure: &Trial<P::Input>,
        probes: Vec<Trial<P::Input>>,
    ) -> Diagnosis<P::Input> {
        let mut order = Vec::from_iter(0..self.faults.len());
        order.sort_by_key(|&index| self.without(index).fits(failure));
        let mut mistakes = Vec::from_iter(order.iter().map(|&index| self.faults[index].1));
        let plain = Self { faults: self.faults.clone(), has_extra_text: false, ..*self };
        if !plain.fits(failure) {
            mistakes.insert(0, P::EXTRA_TEXT);
            return Diagnosis::of(mistakes);
        }
        mistakes.extend(self.has_extra_text.then_some(P::EXTRA_TEXT));
        let example = order.first().and_then(|&index| self.example(index, failure, probes));
        Diagnosis { mistakes, example }
    }

    /// A probe on which a fault gives a telling line, if the failure has none. Shrinking keeps only
    /// the verdict, which may come from a crash long after the fault.
    fn example(
        &self,
        index: usize,
        failure: &Trial<P::Input>,
        probes: Vec<Trial<P::Input>>,
    ) -> Option<Trial<P::Input>> {
        let ((fault, _), rest) = (self.faults[index], self.without(index));
        let tells = |it: &Trial<_>| it.difference().is_some() && P::is_telling(&it.input, fault);
        if tells(failure) {
            return None;
        }
        probes
            .into_iter()
            .find(|it| tells(it) && self.predict(&it.input).is_some() && !rest.fits(it))
    }
}

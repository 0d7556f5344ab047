//! Naming a mistake in the play. A wrong name is worse than none, so each must predict more runs.

use std::io;

use super::guess::{Guess, Observation};
use crate::check::finding::Mistake;
use crate::check::games::knowledge::{Experiment, Knowledge, Suspects};
use crate::check::trial::tester::{QUICK_BYTES, Tester, Trial};

/// A fault in the rules shrinks to fewer bytes than this, and the faulty rules are slow to play.
const LARGEST_MODELLED: usize = 1000;

pub struct Naming<Input> {
    /// The one that explains the failure comes first.
    pub mistakes: Vec<Mistake>,
    /// Whether they predict the very output of the failure, so that no more leads are needed.
    pub is_exact: bool,
    /// A trial that shows the first mistake, if the failure does not.
    pub example: Option<Trial<Input>>,
}

impl<Input> Naming<Input> {
    pub fn of(mistakes: impl IntoIterator<Item = Mistake>) -> Self {
        Self { mistakes: Vec::from_iter(mistakes), is_exact: false, example: None }
    }
}

pub fn name_mistakes<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Naming<E::Input>> {
    if E::text(&failure.input).len() <= LARGEST_MODELLED
        && let Some(naming) = by_theory(tester, failure)?
    {
        return Ok(naming);
    }
    for experiment in tester.problem.experiments(failure) {
        if let Some(mistake) = by_experiment(tester, experiment, failure)? {
            return Ok(Naming::of([mistake]));
        }
    }
    Ok(Naming::of(E::misreading(tester, failure)?))
}

fn by_experiment<E: Knowledge>(
    tester: &mut Tester<E>,
    Experiment { mistake, fails, passes }: Experiment<E::Input>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Mistake>> {
    for (inputs, is_right) in [(fails, false), (passes, true)] {
        for input in inputs {
            let is_small = E::text(&input).len() <= QUICK_BYTES;
            let trial = if is_small {
                tester.probe(input, failure)
            } else {
                tester.trial(input, tester.limits)
            };
            if trial?.verdict.is_right() != is_right {
                return Ok(None);
            }
        }
    }
    Ok(Some(mistake))
}

/// Takes the simplest guess that fits the failure and every probe.
fn by_theory<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Naming<E::Input>>> {
    let problem = tester.problem;
    let Suspects { faults, more_probes } = E::suspects(tester, failure)?;
    let mut guesses = Guess::all(problem, &faults);
    guesses.retain(|guess| guess.fits(observed(failure)));
    let mut probes = Vec::new();
    for input in more_probes.into_iter().chain(problem.probes()) {
        if guesses.is_empty() {
            return Ok(None);
        }
        if E::text(&input) != E::text(&failure.input) {
            let probe = tester.probe(input, failure)?;
            guesses.retain(|guess| guess.fits(observed(&probe)));
            probes.push(probe);
        }
    }
    let observations = Vec::from_iter(probes.iter().map(observed));
    let Some(guess) = guesses.iter().find(|it| it.is_borne_out(&observations)) else {
        return Ok(None);
    };
    let example = example(guess, failure, probes);
    let is_exact = guess.predict(&example.as_ref().unwrap_or(failure).input).is_some();
    Ok(Some(Naming { mistakes: guess.mistakes(observed(failure)), is_exact, example }))
}

/// A probe on which the main fault gives a telling line, if the failure has none. Shrinking keeps
/// only the verdict, which may come from a crash long after the fault.
fn example<E: Knowledge>(
    guess: &Guess<E>,
    failure: &Trial<E::Input>,
    probes: Vec<Trial<E::Input>>,
) -> Option<Trial<E::Input>> {
    let index = *guess.order(observed(failure)).first()?;
    let ((fault, _), rest) = (guess.faults[index], guess.without(index));
    let tells = |it: &Trial<_>| it.difference().is_some() && E::is_telling(&it.input, fault);
    let shows = |it: &Trial<_>| guess.predict(&it.input).is_some() && !rest.fits(observed(it));
    probes.into_iter().find(|probe| tells(probe) && shows(probe)).filter(|_| !tells(failure))
}

fn observed<Input>(trial: &Trial<Input>) -> Observation<'_, Input> {
    (&trial.input, trial.finished_output())
}

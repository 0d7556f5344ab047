//! Naming a mistake in the play. A wrong name is worse than none, so each must predict more runs.

use std::io;
use std::iter::repeat_with;

use super::guess::{Guess, Observation};
use crate::check::finding::Mistake;
use crate::check::games::knowledge::{Experiment, Knowledge, Suspects};
use crate::check::trial::tester::{BATCH, QUICK_BYTES, Tester, Trial};
use crate::random::Random;

/// A fault in the rules shrinks to fewer bytes than this, and the faulty rules are slow to play.
const LARGEST_MODELLED: usize = 1000;
/// A guess that fits the probes is tested on fresh inputs: this many on which it says that the
/// program goes wrong, and this many controls on which it says that the program is right.
const FRESH: [usize; 2] = [10, 6];
/// How many inputs are made to choose those from.
const TO_PICK_FROM: usize = 200;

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
        && let Some(naming) = by_guess(tester, failure)?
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
        tester.prepare(&inputs, tester.hurried())?;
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

/// Takes the simplest guess that fits the failure and every probe, and then holds on fresh inputs.
fn by_guess<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Naming<E::Input>>> {
    let problem = tester.problem;
    let Suspects { faults, more_probes } = E::suspects(tester, failure)?;
    let mut guesses = Guess::all(problem, &faults);
    guesses.retain(|guess| guess.fits(observed(failure)));
    let mut inputs = [more_probes, problem.probes()].concat();
    inputs.retain(|input| E::text(input) != E::text(&failure.input));
    let mut probes = Vec::new();
    for batch in inputs.chunks(BATCH) {
        if guesses.is_empty() {
            return Ok(None);
        }
        for probe in tester.probe_all(batch, failure)? {
            guesses.retain(|guess| guess.fits(observed(&probe)));
            probes.push(probe);
        }
    }
    let on_probes = Vec::from_iter(probes.iter().map(observed));
    let Some(first) = guesses.iter().position(|it| it.is_borne_out(&on_probes)) else {
        return Ok(None);
    };

    let fresh = tester.probe_all(&fresh_inputs(problem, &guesses[first]), failure)?;
    let on_all = Vec::from_iter(probes.iter().chain(&fresh).map(observed));
    let fits_all = |guess: &&Guess<E>| fresh.iter().all(|it| guess.fits(observed(it)));
    let whole = guesses[first..].iter().filter(fits_all).find(|it| it.is_borne_out(&on_all));
    // A failure that the guess does not predict may be another fault's. But then nothing may speak
    // against the guess, or that other fault might be behind all that we saw.
    let Some(guess) = whole.or(Some(&guesses[first]).filter(|it| it.always_shows(&on_all))) else {
        return Ok(None);
    };
    let example = example(guess, failure, probes);
    let shown = example.as_ref().unwrap_or(failure);
    let is_exact = whole.is_some() && guess.predict(&shown.input).is_some();
    Ok(Some(Naming { mistakes: guess.mistakes(observed(failure)), is_exact, example }))
}

fn fresh_inputs<E: Knowledge>(problem: &E, guess: &Guess<E>) -> Vec<E::Input> {
    let (random, mut room) = (&mut Random::new(0, 6), FRESH);
    let mut inputs = Vec::new();
    for input in repeat_with(|| problem.small_input(random)).take(TO_PICK_FROM) {
        let is_control = guess.predict(&input) == problem.predict(&input, &[]);
        if let left @ 1.. = &mut room[usize::from(is_control)] {
            *left -= 1;
            inputs.push(input);
        } else if room == [0, 0] {
            break;
        }
    }
    inputs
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

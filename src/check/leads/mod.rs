//! What is said of a failure, and the evidence for each statement.
//!
//! A student believes a report. So [`gather`] makes each statement only with its evidence:
//!
//! | Statement | Evidence |
//! |---|---|
//! | It never reads its input | It read nothing, and did just the same, on four inputs |
//! | Its runs differ | Repeats of the failing input. If one was right, no more is said of its play |
//! | It has this mistake in the rules | A model predicts its output on the probes, and then on fresh inputs |
//! | It goes wrong at this edge | It fails three in four of the inputs that touch the edge, and no control |
//! | It has this fault of size | It fails fresh inputs that have the trigger, and passes controls that lack it |
//! | It has a second fault | Its answers can be read through its format, and one is wrong all the same |
//! | This line prints that text | It is the only line that quotes the text, and it prints |
//! | It failed when … | The condition was still the best after fresh inputs. The sentence gives the counts |
//! | It gets this input right | It did so three times, or once if the input is large |
//! | Its piles had these sizes | It printed them, the same each time, after unlike fillings |
//! | It does not end | It ends on other small inputs, and nothing else is known to be wrong |
//! | It crashes or overruns here | The checked build, or the language's own traceback, says so |
//!
//! `tests/mutants` holds these statements to programs whose truth is known.

pub(super) mod condition;
pub(super) mod guess;
pub(super) mod habits;
mod naming;
pub(super) mod source;
mod trigger;

use std::io;

use self::habits::{Habit, Runs};
use self::naming::{Naming, name_mistakes};
use super::finding::{Fault, Verdict};
use super::games::knowledge::Knowledge;
use super::program::End;
use super::search::Depth;
use super::trial::tester::{QUICK_BYTES, Tester, Trial};
use crate::message;

/// What one trial shows by itself.
pub fn seen_in<Input>(trial: &Trial<Input>) -> Fault {
    let note = match trial.verdict {
        Verdict::Presentation => Some(message!("note.presentation")),
        Verdict::RuntimeError if trial.has_answered() => Some(message!("note.after-answer")),
        _ => None,
    };
    let (difference, notes) = (trial.difference().cloned(), Vec::from_iter(note));
    Fault { difference, notes, ..Fault::default() }
}

impl Fault {
    /// With these mistakes after its own, and the line of one of them unless it has a line.
    pub(super) fn with(mut self, habits: impl IntoIterator<Item = Habit>) -> Self {
        for Habit { mistake, location } in habits {
            self.mistakes.push(mistake);
            self.location = self.location.or(location);
        }
        self
    }
}

/// All that can be said of a fault in a program's play. A clearer trial may take `trial`'s place.
pub fn gather<E: Knowledge>(
    tester: &mut Tester<E>,
    trial: &mut Trial<E::Input>,
    depth: Depth,
) -> io::Result<Fault> {
    tester.announce(message!("doing.cause"));
    let runs = habits::of_chance(tester, trial)?;
    let (mut named, mut is_exact) = (Vec::new(), false);
    if runs == Runs::SometimesRight {
        // Whatever else we saw may have been chance.
    } else if let Some(habit) = habits::of_output(tester, trial)? {
        named.push(habit);
    } else {
        let Naming { mistakes, is_exact: predicts, example } = name_mistakes(tester, trial)?;
        named.extend(mistakes.into_iter().map(Habit::from));
        is_exact = predicts;
        if let Some(example) = example {
            *trial = example;
        }
    }

    let mut fault = Fault { is_about_play: true, ..seen_in(trial) };
    // Runs that differ may come of the mistake that is named, so they are not called another.
    match runs {
        Runs::Alike => {}
        _ if named.is_empty() => named.push(habits::BY_CHANCE.into()),
        _ => fault.notes.push(habits::BY_CHANCE.advice),
    }
    if depth == Depth::Leads {
        if !is_exact {
            tester.program.expect_locate();
        }
        if runs != Runs::SometimesRight {
            tester.announce(message!("doing.trigger"));
            let found = trigger::find(tester, trial, is_exact, !named.is_empty())?;
            (fault.trigger, fault.passes) = (found.sentence, found.passes.as_ref().map(E::text));
        }
        fault.is_format_aside = tester.untidy > 0;
        // One such output may be a wrong one that happens to have the right letters.
        fault.notes.extend((tester.untidy >= 3).then(|| message!("note.also-untidy")));
        if runs == Runs::Alike {
            fault.departure = E::departure(tester, trial)?;
            add_lost_line(tester, trial, &mut fault)?;
        }
        if !is_exact {
            let (problem, wrong) = (tester.problem, fault.difference.as_ref());
            let oddity = |it| problem.oddity(it).or_else(|| problem.likeness(&trial.input, it));
            fault.notes.extend(wrong.and_then(oddity));
            locate(tester, trial, &mut fault)?;
        }
    }
    // After a missing `return` or the like, the compiler may make a loop that the source lacks.
    let has_warnings = !tester.program.warnings().is_empty();
    if named.is_empty() && !has_warnings {
        named.extend(habits::of_endless_output::<E>(trial).map(Habit::from));
    }
    if is_hang::<E>(trial)
        && !tester.startup().is_zero()
        && !has_warnings
        && fault.location.is_none()
    {
        fault.notes.insert(0, message!("note.endless-loop"));
    }
    Ok(fault.with(named))
}

/// Asks the program for the line at which it crashes, overruns or is stuck.
pub fn locate<E: Knowledge>(
    tester: &mut Tester<E>,
    trial: &Trial<E::Input>,
    fault: &mut Fault,
) -> io::Result<()> {
    tester.announce(message!("doing.location"));
    let limits = if is_hang::<E>(trial) { tester.impatient(trial) } else { tester.limits };
    fault.location = tester.program.locate(E::text(&trial.input).as_bytes(), limits)?;
    Ok(())
}

fn is_hang<E: Knowledge>(trial: &Trial<E::Input>) -> bool {
    trial.verdict == Verdict::TimeLimit && E::text(&trial.input).len() <= QUICK_BYTES
}

/// A crash loses the output that was still in a buffer. If a line of that was wrong, the program
/// prints it when the input ends sooner.
fn add_lost_line<E: Knowledge>(
    tester: &mut Tester<E>,
    trial: &Trial<E::Input>,
    fault: &mut Fault,
) -> io::Result<()> {
    if trial.run.end == End::Finished || fault.difference.is_some() || !E::is_small(&trial.input) {
        return Ok(());
    }
    let shorter = tester.probe_all(&tester.problem.beginnings(&trial.input), trial)?;
    if let Some(wrong) = shorter.iter().find(|it| it.verdict == Verdict::WrongAnswer)
        && habits::of_chance(tester, wrong)? == Runs::Alike
    {
        fault.difference =
            wrong.difference().filter(|it| it.got.is_some() && it.expected.is_some()).cloned();
        let note = message!("note.lost-line");
        fault.notes.extend(fault.difference.is_some().then_some(note));
    }
    Ok(())
}

//! A check from start to end: find a failure, make it small, and gather the leads.

use std::io;

use super::finding::{Failure, Fault, Finding, Mistake, Pass, Verdict};
use super::games::knowledge::Knowledge;
use super::games::problem::Recipe;
use super::leads::habits::{self, Habit};
use super::leads::naming::{Naming, name_mistakes};
use super::leads::{source, trigger};
use super::program::{End, Limits, Location, Usage};
use super::trial::output::beginning_of;
use super::trial::shrink::shrink;
use super::trial::tester::{MIB, QUICK_BYTES, Tester, Trial};
use super::trial::timing::{self, CLOSE, Timeout, seconds};
use crate::{Message, message};

/// How much to find out about a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// A small input, and the mistake's name if it has one.
    Mistake,
    /// Also where and when the program goes wrong. That takes a second or two more.
    Leads,
}

/// A case that fails.
struct Found<'a, Input> {
    case: &'a Recipe<Input>,
    trial: Trial<Input>,
    is_shrunk: bool,
    /// The mistake of a program that is right but slow.
    slowness: Option<Mistake>,
    /// What was measured of its time.
    notes: Vec<Message>,
}

/// Checks a program. It is already known to pass the cases before the one at `first`.
pub fn find_fault<E: Knowledge>(
    tester: &mut Tester<E>,
    cases: &[Recipe<E::Input>],
    seed: u64,
    first: usize,
    depth: Depth,
) -> io::Result<Finding> {
    let Some(mut found) = find(tester, cases, first, seed)? else {
        let mut pass = pass(cases.len(), tester.most, tester.limits);
        if depth == Depth::Leads {
            (pass.location, pass.warnings) = (hidden_overrun(tester)?, tester.program.warnings());
        }
        return Ok(Finding::Passed(pass));
    };
    if depth == Depth::Leads && found.slowness.is_none() {
        tester.program.expect_locate();
    }
    // A prompt makes every case fail, and would hide any other fault. So look again without it.
    let format = habits::of_format(tester, &found.trial)?;
    if !format.is_empty() {
        tester.set_format_aside(true);
        match find(tester, cases, first, seed)?.filter(|it| !it.trial.verdict.is_right()) {
            Some(other) => found = other,
            None => tester.set_format_aside(false),
        }
    }
    if !found.is_shrunk {
        found.trial = shrink(tester, (found.case, seed), found.trial, E::shrink)?;
    }
    Ok(Finding::Failed(Box::new(explain(tester, found, format, depth)?)))
}

/// The finding for a case that failed once, and passed when it was run again.
pub fn unrepeated<E: Knowledge>(
    tester: &mut Tester<E>,
    case: &Recipe<E::Input>,
    trial: &Trial<E::Input>,
) -> io::Result<Finding> {
    let fault = Fault { mistakes: vec![habits::BY_CHANCE], ..fault_in(trial) };
    let case = Some(case.name.clone());
    Ok(Finding::Failed(Box::new(Failure { case, fault, ..describe(tester, trial) })))
}

/// A program that passes here may still fail at the judge, if it only gets away with an overrun.
fn hidden_overrun<E: Knowledge>(tester: &mut Tester<E>) -> io::Result<Option<Location>> {
    tester.announce(message!("doing.overruns"));
    for input in tester.problem.inputs_to_try() {
        if let Some(location) = tester.program.locate(E::text(&input).as_bytes(), tester.limits)? {
            return Ok(Some(location));
        }
    }
    Ok(None)
}

/// The first case that fails. White space counts only if nothing worse turns up.
fn find<'a, E: Knowledge>(
    tester: &mut Tester<E>,
    cases: &'a [Recipe<E::Input>],
    first: usize,
    seed: u64,
) -> io::Result<Option<Found<'a, E::Input>>> {
    let mut untidy = None;
    for (number, case) in (1_usize..).zip(cases).skip(first) {
        tester.announce(message!("doing.case", number, of = cases.len(), name = &case.name));
        let trial = tester.trial(case.input(seed), tester.limits)?;
        let (trial, slowness, notes) = match trial.verdict {
            Verdict::TimeLimit => match timing::look_into(tester, case, seed, trial)? {
                Timeout::Slow { trial, mistake, notes } => (trial, Some(mistake), notes),
                Timeout::Stuck(trial, note) => (trial, None, Vec::from_iter(note)),
                Timeout::Fluke(trial) => (trial, None, Vec::new()),
            },
            _ => (trial, None, Vec::new()),
        };
        let verdict = trial.verdict;
        let found =
            Found { case, trial, is_shrunk: verdict == Verdict::TimeLimit, slowness, notes };
        match verdict {
            Verdict::Accepted => {}
            Verdict::Presentation => untidy = untidy.or(Some(found)),
            _ => return Ok(Some(found)),
        }
    }
    Ok(untidy)
}

fn explain<E: Knowledge>(
    tester: &mut Tester<E>,
    Found { case, mut trial, slowness, notes, .. }: Found<E::Input>,
    mut habits: Vec<Habit>,
    depth: Depth,
) -> io::Result<Failure> {
    tester.announce(message!("doing.cause", verdict = trial.verdict.code()));
    let mut case = Some(case.name.clone());
    let in_answers =
        Vec::from_iter(habits.iter().filter(|it| it.words.is_empty()).map(|it| it.mistake.clone()));
    let is_about_format =
        trial.verdict == Verdict::Presentation || !habits.is_empty() && !tester.is_format_aside();
    let format = if tester.is_format_aside() { std::mem::take(&mut habits) } else { Vec::new() };
    let (mut is_about_play, mut is_exact) = (false, false);
    if let Some(mistake) = slowness {
        habits.push(mistake.into());
    } else if is_about_format {
        // There is nothing more to find out.
    } else if let Some(habit) = habits::of_input(tester, &trial)? {
        habits.push(habit);
    } else if let Some(habit) = habits::of_output(tester, &trial)? {
        is_about_play = true;
        habits.push(habit);
    } else {
        is_about_play = true;
        let Naming { mistakes, is_exact: predicts, example } = name_mistakes(tester, &trial)?;
        habits.extend(mistakes.into_iter().map(Habit::from));
        is_exact = predicts;
        if let Some(example) = example {
            (trial, case) = (example, None);
        }
        if !is_exact {
            habits.extend(habits::of_chance(tester, &trial)?.map(Habit::from));
        }
    }

    let mut failure = Failure { case, ..describe(tester, &trial) };
    let mut fault = Fault { is_about_play, ..fault_in(&trial) };
    fault.notes.extend(notes);
    if is_about_play && depth == Depth::Leads {
        add_leads(tester, &trial, is_exact, &mut fault)?;
        failure.warnings = if is_exact { Vec::new() } else { tester.program.warnings() };
    }
    let named = |fault: Fault, habits: Vec<Habit>| {
        let location = fault.location.or_else(|| habits.iter().find_map(|it| locate(tester, it)));
        let mut mistakes = Vec::from_iter(habits.into_iter().map(|habit| habit.mistake));
        // A mistake of format that only other inputs show does not explain this one, so it goes last.
        let shown = habits::in_answers(tester.problem, &failure.output.text);
        mistakes.sort_by_key(|it| in_answers.contains(it) && !shown.contains(it));
        Fault { location, mistakes, ..fault }
    };
    failure.fault = named(fault, habits);
    if tester.is_format_aside() {
        let printed = tester.compare_strictly(&trial)?;
        let strict = Trial { printed, verdict: failure.verdict, ..trial };
        let first = Fault { difference: strict.difference().cloned(), ..Fault::default() };
        failure.fault.notes.push(message!("note.second-fault"));
        failure.second_fault = Some(std::mem::replace(&mut failure.fault, named(first, format)));
    }
    Ok(failure)
}

fn add_leads<E: Knowledge>(
    tester: &mut Tester<E>,
    trial: &Trial<E::Input>,
    is_exact: bool,
    fault: &mut Fault,
) -> io::Result<()> {
    tester.announce(message!("doing.trigger"));
    let found = trigger::find(tester, trial)?;
    (fault.trigger, fault.passes) = (found.sentence, found.passes.as_ref().map(E::text));
    fault.departure = E::departure(tester, trial)?;
    if let Some(departure) = fault.departure.as_mut().filter(|_| is_exact) {
        // It is only a guess, and the named mistake is not.
        departure.as_if = None;
    }
    if !is_exact {
        tester.announce(message!("doing.location"));
        let input = E::text(&trial.input);
        let is_hang = trial.verdict == Verdict::TimeLimit && input.len() <= QUICK_BYTES;
        fault.notes.extend(is_hang.then(|| message!("note.endless-loop")));
        let limits = if is_hang { tester.impatient(trial) } else { tester.limits };
        fault.location = tester.program.locate(input.as_bytes(), limits)?;
        fault.notes.extend(trial.difference().and_then(|it| tester.problem.oddity(it)));
    }
    Ok(())
}

/// The line of the source that holds a habit's words.
fn locate<E: Knowledge>(tester: &Tester<E>, habit: &Habit) -> Option<Location> {
    let what = match habit.mistake.name {
        "extra-text" | "press-enter" => message!("where.prints"),
        _ => message!("where.opens-a-file"),
    };
    habit.words.chunks(1).find_map(|word| source::locate(tester.program, word, what.clone()))
}

/// What a judge would show of a trial, with no leads yet.
fn describe<E: Knowledge>(tester: &Tester<E>, trial: &Trial<E::Input>) -> Failure {
    let input = (E::text(&trial.input), E::size(&trial.input));
    let texts = [trial.printed.text.clone(), beginning_of(tester.problem.answer(&trial.input))];
    let failure = Failure::new(trial.verdict, headline(trial, tester.limits), input, texts);
    Failure { run: Some(trial.run.clone()), ..failure }
}

/// What one trial shows of its fault.
fn fault_in<Input>(trial: &Trial<Input>) -> Fault {
    let note = match trial.verdict {
        Verdict::Presentation => Some(message!("note.presentation")),
        Verdict::RuntimeError if has_answered(trial) => Some(message!("note.after-answer")),
        _ => None,
    };
    let (difference, notes) = (trial.difference().cloned(), Vec::from_iter(note));
    Fault { difference, notes, ..Fault::default() }
}

fn headline<Input>(trial: &Trial<Input>, limits: Limits) -> Message {
    match &trial.run.end {
        End::OutOfTime => message!("verdict.time", limit = limits.time.as_secs_f64().to_string()),
        End::OutOfMemory => message!("verdict.memory", limit = memory(limits.memory)),
        End::OutOfOutput => message!("verdict.output"),
        End::Failed { status, .. } => {
            let status = status.replacen(':', "", 1);
            message!(
                if has_answered(trial) {
                    "verdict.runtime-after-answer"
                } else {
                    "verdict.runtime"
                },
                status
            )
        }
        End::Finished if trial.verdict == Verdict::Presentation => message!("verdict.presentation"),
        End::Finished => message!("verdict.wrong"),
    }
}

fn has_answered<Input>(trial: &Trial<Input>) -> bool {
    trial.printed.verdict.is_right() && !trial.printed.compared.trim().is_empty()
}

fn pass(cases: usize, most: Usage, limits: Limits) -> Pass {
    let time = seconds(most.time.as_secs_f64());
    let headline = match most.memory {
        0 => message!("verdict.passed", cases, time = &time),
        bytes => {
            message!("verdict.passed-in-memory", cases, time = &time, memory = bytes.div_ceil(MIB))
        }
    };
    let limit = limits.time.as_secs_f64().to_string();
    let is_close = most.time.mul_f64(CLOSE) > limits.time;
    let notes = Vec::from_iter(is_close.then(|| message!("note.close-to-limit", time, limit)));
    Pass { usage: Some(most), notes, ..Pass::new(headline) }
}

/// A limit in the unit that it was given in.
fn memory(bytes: u64) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{} KiB", bytes >> 10)
    }
}

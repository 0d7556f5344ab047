//! A check from start to end: find a failure, make it small, and gather the leads.

use std::io;

use super::finding::{Failure, Fault, Finding, Pass, Verdict};
use super::games::knowledge::Knowledge;
use super::games::problem::Recipe;
use super::leads::habits::{self, Format, Habit};
use super::leads::{self, seen_in};
use super::program::{End, Limits, Location};
use super::trial::output::beginning_of;
use super::trial::shrink::shrink;
use super::trial::tester::{BATCH, MIB, Tester, Trial};
use super::trial::timing::{self, CLOSE, Timeout, seconds};
use crate::{Message, message};

/// A case that comes in sizes, and is larger than this, is not run ahead of its turn.
const LARGEST_RUN_AHEAD: usize = 30;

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
    /// All there is to say, if the program is right but slow.
    slowness: Option<Fault>,
    /// What was measured of a program that is stuck.
    note: Option<Message>,
}

/// Checks a program. It is already known to pass the cases before the one at `first`.
pub fn find_fault<E: Knowledge>(
    tester: &mut Tester<E>,
    cases: &[Recipe<E::Input>],
    seed: u64,
    first: usize,
    depth: Depth,
) -> io::Result<Finding> {
    let Some(found) = find(tester, cases, first, seed)? else {
        return pass(tester, cases.len(), depth).map(Finding::Passed);
    };
    tester.show(&found.trial);
    tester.announce(message!("doing.cause"));
    let mut failure = match habits::of_input(tester, &found.trial)? {
        Some(habit) => unread(tester, found, habit, depth)?,
        None => {
            let format = habits::of_format(tester, &found.trial)?;
            match behind_format(tester, &format, cases, first, seed)? {
                Some(second) => with_second_fault(tester, second, format, seed, depth)?,
                None => with_one_fault(tester, found, format, seed, depth)?,
            }
        }
    };
    if depth == Depth::Leads {
        failure.warnings = tester.program.warnings();
        failure.remarks = tester.program.remarks(false)?;
    }
    Ok(Finding::Failed(Box::new(failure)))
}

/// The finding for a case that failed once, and passed when it was run again.
pub fn unrepeated<E: Knowledge>(
    tester: &mut Tester<E>,
    case: &Recipe<E::Input>,
    trial: &Trial<E::Input>,
) -> io::Result<Finding> {
    let fault = seen_in(trial).with([habits::BY_CHANCE.into()]);
    Ok(Finding::Failed(Box::new(describe(tester, trial, Some(case), fault))))
}

/// The first case that fails. White space counts only if nothing worse turns up.
fn find<'a, E: Knowledge>(
    tester: &mut Tester<E>,
    cases: &'a [Recipe<E::Input>],
    first: usize,
    seed: u64,
) -> io::Result<Option<Found<'a, E::Input>>> {
    let mut untidy = None;
    for (index, case) in cases.iter().enumerate().skip(first) {
        let (number, of) = (index + 1, cases.len());
        tester.announce(message!("doing.case", number, of, name = &case.name));
        // The first case runs alone, and shows how long the program takes to start.
        if (index - first) % BATCH == 1 {
            let next = cases[index..].iter().take(BATCH).filter(|it| it.size <= LARGEST_RUN_AHEAD);
            tester.prepare(&Vec::from_iter(next.map(|it| it.input(seed))), tester.hurried())?;
        }
        let near_before = tester.near_limit.take();
        let trial = timing::judged(tester, case.input(seed))?;
        let (trial, slowness, note) = match trial.verdict {
            Verdict::TimeLimit => match timing::look_into(tester, case, seed, trial)? {
                Timeout::Slow { trial, mistake, notes } => {
                    let mistakes = Vec::from_iter(mistake);
                    let fault = Fault { mistakes, notes, ..seen_in(&trial) };
                    (trial, Some(fault), None)
                }
                Timeout::Stuck(trial, note) => (trial, None, note),
                Timeout::Fluke(trial) => (trial, None, None),
            },
            _ => (trial, None, None),
        };
        tester.near_limit = tester.near_limit.take().or(near_before);
        tester.show_nothing();
        let found = Found { case, trial, slowness, note };
        match found.trial.verdict {
            Verdict::Accepted => {}
            Verdict::Presentation => untidy = untidy.or(Some(found)),
            _ => return Ok(Some(found)),
        }
    }
    Ok(untidy)
}

/// A prompt makes every case fail, and would hide any other fault. So this looks again with the
/// format set aside, and leaves it aside if that finds one.
fn behind_format<'a, E: Knowledge>(
    tester: &mut Tester<E>,
    format: &Format,
    cases: &'a [Recipe<E::Input>],
    first: usize,
    seed: u64,
) -> io::Result<Option<Found<'a, E::Input>>> {
    if !format.is_isolated {
        return Ok(None);
    }
    tester.set_format_aside(true);
    let found = find(tester, cases, first, seed)?.filter(|Found { trial, .. }| {
        // A line too many may be one more piece of extra text, which happens to look like an answer.
        let lines = trial.finished_output().map_or(0, |it| it.lines().count());
        !trial.verdict.is_right() && lines <= tester.problem.answer(&trial.input).count()
    });
    if found.is_none() {
        tester.set_format_aside(false);
    }
    Ok(found)
}

/// The failure of a program that never reads its input. No input has anything to do with it.
fn unread<E: Knowledge>(
    tester: &mut Tester<E>,
    Found { case, trial, .. }: Found<E::Input>,
    habit: Habit,
    depth: Depth,
) -> io::Result<Failure> {
    let mut fault = seen_in(&trial);
    if depth == Depth::Leads && habit.location.is_none() && trial.run.end != End::Finished {
        leads::locate(tester, &trial, &mut fault)?;
    }
    Ok(describe(tester, &trial, Some(case), fault.with([habit])))
}

fn with_one_fault<E: Knowledge>(
    tester: &mut Tester<E>,
    found: Found<E::Input>,
    format: Format,
    seed: u64,
    depth: Depth,
) -> io::Result<Failure> {
    let (case, verdict) = (found.case, found.trial.verdict);
    let is_about_format = verdict == Verdict::Presentation
        || verdict == Verdict::WrongAnswer && !format.habits.is_empty();
    let (trial, case, fault) = if is_about_format {
        let trial = shrink(tester, (case, seed), found.trial.clone(), E::shrink)?;
        // A smaller input may be wrong in some other way, and show none of what we say.
        let is_same = verdict == Verdict::Presentation || shows_format(tester, &trial)?;
        let trial = if is_same { trial } else { found.trial };
        let fault = seen_in(&trial);
        (trial, Some(case), fault)
    } else {
        explain(tester, found, seed, depth)?
    };
    Ok(describe(tester, &trial, case, fault.with(format.habits)))
}

/// `found` is what still fails with the format set aside.
fn with_second_fault<E: Knowledge>(
    tester: &mut Tester<E>,
    found: Found<E::Input>,
    format: Format,
    seed: u64,
    depth: Depth,
) -> io::Result<Failure> {
    let (tidied, case, mut second) = explain(tester, found, seed, depth)?;
    second.is_format_aside = true;
    if !shows_format(tester, &tidied)? {
        // Only other inputs show the format's mistakes, so they come last.
        return Ok(describe(tester, &tidied, case, second.with(format.habits)));
    }
    let trial = tester.rejudged(&tidied, false)?;
    let first = Fault { difference: trial.difference().cloned(), ..Fault::default() };
    second.notes.push(message!("note.second-fault"));
    let failure = describe(tester, &trial, case, first.with(format.habits));
    Ok(Failure { second_fault: Some(second), ..failure })
}

/// Whether putting the format right would change a trial's output.
fn shows_format<E: Knowledge>(tester: &Tester<E>, trial: &Trial<E::Input>) -> io::Result<bool> {
    let tidied = tester.rejudged(trial, true)?.printed.compared;
    Ok(tidied.split_whitespace().ne(trial.printed.text.text.split_whitespace()))
}

/// The trial to show, the case that it was shrunk from, and the leads.
type Explained<'a, Input> = (Trial<Input>, Option<&'a Recipe<Input>>, Fault);

fn explain<'a, E: Knowledge>(
    tester: &mut Tester<E>,
    Found { case, mut trial, slowness, note }: Found<'a, E::Input>,
    seed: u64,
    depth: Depth,
) -> io::Result<Explained<'a, E::Input>> {
    if let Some(fault) = slowness {
        return Ok((trial, Some(case), fault));
    } else if depth == Depth::Leads && trial.run.end != End::Finished {
        tester.program.expect_locate();
    }
    // An input that is out of time was shrunk when that was looked into.
    if trial.verdict != Verdict::TimeLimit {
        trial = shrink(tester, (case, seed), trial, E::shrink)?;
    }
    tester.show(&trial);
    let shrunk = E::text(&trial.input);
    let mut fault = leads::gather(tester, &mut trial, depth)?;
    fault.notes.extend(note);
    let case = Some(case).filter(|_| E::text(&trial.input) == shrunk);
    Ok((trial, case, fault))
}

fn describe<E: Knowledge>(
    tester: &Tester<E>,
    trial: &Trial<E::Input>,
    case: Option<&Recipe<E::Input>>,
    fault: Fault,
) -> Failure {
    let input = (E::text(&trial.input), E::size(&trial.input));
    let texts = [trial.printed.text.clone(), beginning_of(tester.problem.answer(&trial.input))];
    let failure = Failure::new(trial.verdict, headline(trial, tester.limits), input, texts);
    Failure { case: case.map(|it| it.name.clone()), run: Some(trial.run.clone()), fault, ..failure }
}

fn headline<Input>(trial: &Trial<Input>, limits: Limits) -> Message {
    match &trial.run.end {
        End::OutOfTime => message!("verdict.time", limit = limits.time.as_secs_f64().to_string()),
        End::OutOfMemory => message!("verdict.memory", limit = memory(limits.memory)),
        End::OutOfOutput => message!("verdict.output"),
        End::Failed { status, .. } if trial.has_answered() => {
            message!("verdict.runtime-after-answer", status = status.replacen(':', "", 1))
        }
        End::Failed { status, .. } => {
            message!("verdict.runtime", status = status.replacen(':', "", 1))
        }
        End::Finished if trial.verdict == Verdict::Presentation => message!("verdict.presentation"),
        End::Finished => message!("verdict.wrong"),
    }
}

fn pass<E: Knowledge>(tester: &mut Tester<E>, cases: usize, depth: Depth) -> io::Result<Pass> {
    let (most, limit) = (tester.most, tester.limits.time);
    let time = seconds(most.time.as_secs_f64());
    let headline = match most.memory.div_ceil(MIB) {
        0 => message!("verdict.passed", cases, time = &time),
        memory => message!("verdict.passed-in-memory", cases, time = &time, memory),
    };
    let close = (most.time.mul_f64(CLOSE) > limit)
        .then(|| message!("note.close-to-limit", time, limit = limit.as_secs_f64().to_string()));
    let notes = Vec::from_iter(tester.near_limit.take().into_iter().chain(close));
    let mut pass = Pass { usage: Some(most), notes, ..Pass::new(headline) };
    if depth == Depth::Leads {
        (pass.location, pass.warnings) = (hidden_overrun(tester)?, tester.program.warnings());
        pass.remarks = tester.program.remarks(true)?;
    }
    Ok(pass)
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

/// A limit in the unit that it was given in.
fn memory(bytes: u64) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{} KiB", bytes >> 10)
    }
}

//! The verdict on an output that has been read, and the notes on how it was read.

use super::Compared;
use super::answers::Answers;
use super::by_hand::ByHand;
use super::console::{Ending, Line, Run};
use super::explain::Evidence;
use super::reading::End;
use crate::check::finding::{Failure, Finding, Pass, Verdict};
use crate::check::trial::output::beginning_of;
use crate::parse::shortened;
use crate::{Message, message};

/// `text` is the input in the judge's format.
pub fn judge<E: ByHand>(evidence: &Evidence<E>, text: String, run: &Run, end: End) -> Compared {
    let Evidence { answers: Answers { problem, input, due, .. }, ref exact, .. } = *evidence;
    let printed = match exact.verdict {
        Verdict::Presentation if end == End::Empty => Verdict::Accepted,
        verdict => verdict,
    };
    let again = second_run(evidence, run).filter(|_| !printed.is_right());
    let (verdict, headline) = match (run.ending.and_then(crash), printed, again) {
        (Some(how), Verdict::Accepted, _) if !exact.text.text.is_empty() => {
            (Verdict::RuntimeError, message!("compare.crash-after-answer", how))
        }
        (Some(how), ..) => (Verdict::RuntimeError, message!("compare.crash", how)),
        _ if matches!(end, End::LeftAt(_)) && printed.is_right() => {
            (Verdict::OutputLimit, message!("verdict.output"))
        }
        (_, Verdict::Accepted, _) if due == 0 => (printed, message!("compare.rightly-empty")),
        (_, Verdict::Accepted, _) => (printed, message!("compare.same", n = due)),
        (_, Verdict::Presentation, _) => (printed, message!("verdict.presentation")),
        (.., Some(line)) => (printed, message!("compare.starts-again", line)),
        _ => (printed, message!("verdict.wrong")),
    };
    let mut notes = notes(evidence, printed, run, end);
    if verdict == Verdict::Accepted {
        let finding = Finding::Passed(Pass { notes, ..Pass::new(headline) });
        return Compared { finding, wrong_move: None };
    }

    let texts = [exact.text.clone(), beginning_of(problem.answer(input))];
    let mut failure = Failure::new(verdict, headline, (text, E::size(input)), texts);
    let mut rules = Vec::new();
    match printed {
        Verdict::Accepted => {}
        Verdict::Presentation => failure.fault.difference = exact.first_inexact.clone(),
        _ if again.is_some() => {
            failure.fault.difference = exact.first_wrong.clone();
            notes.insert(0, message!("compare.keep-one-run"));
        }
        _ => rules = evidence.explain(&mut failure),
    }
    if run.is_console && failure.mistakes().any(|it| it.name == "extra-text") {
        notes.push(message!("compare.standard-error"));
    }
    failure.fault.notes.extend(notes);
    let wrong = failure.deepest().difference.as_ref().filter(|_| !rules.is_empty());
    let wrong_move = wrong.and_then(|it| E::wrong_move(input, it.answer_line, &rules));
    Compared { finding: Finding::Failed(Box::new(failure)), wrong_move }
}

/// `printed` is the verdict on the lines alone.
fn notes<E: ByHand>(evidence: &Evidence<E>, printed: Verdict, run: &Run, end: End) -> Vec<Message> {
    let Answers { problem, due, count, .. } = evidence.answers;
    let mut notes = Vec::new();
    notes.extend(run.ending.and_then(meaning));
    match (end, printed) {
        (End::LeftAt(line), _) => notes.push(message!("compare.left-at", line)),
        (End::Untidy, Verdict::Accepted) if problem.is_strict() && due > 0 => {
            notes.push(message!("compare.last-end"))
        }
        (_, Verdict::Presentation) if run.is_console && !run.lacks_last_end => {
            notes.push(message!("compare.copied-spaces"))
        }
        (_, Verdict::WrongAnswer) if count < due => {
            let key = if run.ending.is_some() { "compare.cut-short" } else { "compare.too-few" };
            notes.push(message!(key, count, n = due));
        }
        _ => {}
    }
    notes.extend((run.typed > 0).then(|| message!("compare.typed", n = run.typed)));
    notes
}

/// How the program crashed, if it did.
fn crash(ending: Ending) -> Option<Message> {
    match ending {
        Ending::Crash(Line { number, text }) => {
            Some(message!("compare.crash-line", line = number, text = shortened(text.trim())))
        }
        Ending::Status(status) => {
            Some(message!("compare.crash-status", status = status.to_string()))
        }
        Ending::Stopped => None,
    }
}

/// What an ending means, if that is known. An IDE may show a Windows status with a sign or without.
fn meaning(ending: Ending) -> Option<Message> {
    Some(match ending {
        Ending::Stopped => message!("compare.stopped"),
        Ending::Crash(_) => return None,
        Ending::Status(status) => match status as u32 {
            0xC000_0005 | 139 => message!("exit.bad-access"),
            0xC000_00FD => message!("exit.stack-overflow"),
            0xC000_0094 | 136 => message!("exit.division"),
            0xC000_0374 => message!("exit.damaged-heap"),
            134 => message!("exit.abort"),
            _ => return None,
        },
    })
}

/// The line at which the answers start again, if there are just twice as many as are due.
fn second_run<E: ByHand>(evidence: &Evidence<E>, run: &Run) -> Option<usize> {
    let Answers { problem, input, due, .. } = evidence.answers;
    let lines = Vec::from_iter(run.lines.iter().filter(|it| !it.text.trim().is_empty()));
    let right = String::from_utf8(problem.answer(input).next()?).ok()?;
    let starts = [lines.first()?.text.trim(), right.trim()].into_iter().filter(|it| !it.is_empty());
    let starts_again = |line: &&&Line| starts.clone().any(|it| line.text.trim_end().ends_with(it));
    // Text that is pasted after a last line with no line end joins that line.
    let again = match (2 * due).checked_sub(lines.len())? {
        0 => lines.get(due),
        1 if due > 2 => lines.get(due - 1),
        _ => None,
    };
    again.filter(starts_again).filter(|_| evidence.answers.count > due).map(|it| it.number)
}

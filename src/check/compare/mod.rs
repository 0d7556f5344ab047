//! What can be told from one output that was made elsewhere.
//!
//! `console` finds the program's own lines, `answers` matches them with decks or shots, and
//! `explain` gives the leads that they bear out.

mod answers;
pub(super) mod by_hand;
mod console;
mod explain;
mod marks;
#[cfg(feature = "serde")]
mod view;

use std::io::{self, BufRead, BufReader, Read};

use self::answers::{Answers, Slots};
use self::by_hand::{ByHand, WrongMove};
use self::console::{Ending, Line, Run};
use self::explain::Evidence;
use super::finding::{Failure, Finding, Pass, Verdict};
use super::trial::output::{Comparer, beginning_of};
use crate::parse::shortened;
use crate::text::{self, Decoded};
use crate::{Message, message};

/// An output of more bytes or lines than this is a file, and no copy of a window. It is streamed.
const WINDOW_BYTES: usize = 8 << 20;
const WINDOW_LINES: usize = 200_000;
/// A stream is left after this many lines or bytes in a row that cannot change the verdict.
const IDLE_LINES: usize = 100_000;
const IDLE_BYTES: usize = 8 << 20;

/// Why an output got no verdict, or no replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompareError {
    /// The input is not valid, or the output could not be read.
    #[error(transparent)]
    Input(#[from] text::Error),
    /// The input is too large, or lacks the deck that was asked for.
    #[error("{0}")]
    Unfit(Message),
    /// The output holds two runs, or a line that may be the console's and not the program's.
    #[error("{0}")]
    Unclear(Message),
}

impl From<io::Error> for CompareError {
    fn from(error: io::Error) -> Self {
        Self::Input(error.into())
    }
}

/// How an output came to us.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// It may have been copied, which changes the line ends after the last answer.
    Saved,
    /// The same, but the user wants those line ends to count.
    SavedExactly,
    /// Straight from the program, so that every byte is its own.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only the viewer needs it"))]
    Run,
}

pub struct Compared {
    pub finding: Finding,
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only the viewer shows it"))]
    pub wrong_move: Option<WrongMove>,
}

/// `watch` sees each of the program's lines, and the length of its label if it is an answer.
pub fn compare<E: ByHand>(
    problem: &E,
    input: &E::Input,
    (output, source): (impl Read, Source),
    watch: &mut dyn FnMut(&str, Option<usize>),
) -> Result<Compared, CompareError> {
    if E::count(input) > E::LARGEST {
        return Err(CompareError::Unfit(message!("compare.too-large", most = E::LARGEST)));
    }
    let (text, answers) = (E::text(input), Answers::new(problem, input));
    let (mut output, mut start) = (Decoded::new(output), Vec::new());
    output.by_ref().take(WINDOW_BYTES as u64).read_to_end(&mut start)?;
    let is_whole = start.len() < WINDOW_BYTES
        && start.iter().filter(|&&it| it == b'\n').count() < WINDOW_LINES;
    let window = String::from_utf8_lossy(if is_whole { &start } else { &[] });
    let run = match source {
        Source::Run => Run::plain(&window),
        _ => Run::find(problem, (&text, answers.due), &window).map_err(CompareError::Unclear)?,
    };

    let mut reading = Reading {
        exact: Comparer::new(problem.answer(input), problem.is_strict(), None),
        tidied: Comparer::new(problem.answer(input), false, None),
        slots: if is_whole {
            Slots::fitting(problem, &run.lines, answers.due)
        } else {
            Slots::Answers
        },
        answers,
        watch,
    };
    let mut end = End { ending: run.ending, ..End::default() };
    if is_whole {
        let is_exact = source != Source::Saved && !run.is_console;
        let blanks = run.lines.iter().rev().take_while(|it| it.text.trim().is_empty()).count();
        // Blank lines at the end come from copying or from a crash, unless answers are due there.
        let due = if run.ending.is_some() { 0 } else { reading.answers.due };
        let needed = (run.lines.len() - blanks).max(due.min(run.lines.len()));
        let lines = if is_exact { &run.lines } else { &run.lines[..needed] };
        let is_unended = !run.is_console && !window.ends_with('\n');
        let lacks_end = run.lacks_last_end || is_exact && is_unended;
        for (left, &line) in (0..lines.len()).rev().zip(lines) {
            reading.take(line, left > 0 || !lacks_end);
        }
        end.is_forgiven = !is_exact && !run.is_console && (is_unended || needed < run.lines.len());
        end.is_blank_forgiven = !is_exact && lines.is_empty();
    } else {
        let stream = BufReader::new(start.as_slice().chain(output));
        end.left_at = reading.stream(stream, text.len() + IDLE_BYTES, source)?;
    }
    Ok(reading.finish(text, &run, end))
}

/// An output on its way past the answer.
struct Reading<'a, E: ByHand, A: Iterator<Item = Vec<u8>>> {
    exact: Comparer<'a, A>,
    tidied: Comparer<'a, A>,
    slots: Slots,
    answers: Answers<'a, E>,
    watch: &'a mut dyn FnMut(&str, Option<usize>),
}

/// How an output ended.
#[derive(Default)]
struct End<'a> {
    ending: Option<Ending<'a>>,
    /// The line at which a stream was left.
    left_at: Option<usize>,
    /// Whether its last line ends were not the judge's, and were let pass.
    is_forgiven: bool,
    /// Whether it is empty, which passes for one blank line.
    is_blank_forgiven: bool,
}

impl<E: ByHand, A: Iterator<Item = Vec<u8>> + Clone> Reading<'_, E, A> {
    /// Returns whether a right or nearly right output could go on in this way.
    fn take(&mut self, Line { number, text }: Line, has_end: bool) -> bool {
        self.exact.take_line(number, [text, if has_end { "\n" } else { "" }].concat().as_bytes());
        let slot = self.slots.read(self.answers.problem, text);
        (self.watch)(text, slot.as_ref().map(|it| it.label.len()));
        let is_useful = !self.exact.is_wrong() || slot.is_some() && !self.tidied.is_wrong();
        if let Some(slot) = slot {
            self.tidied.take_line(number, [&slot.answer, "\n"].concat().as_bytes());
            self.answers.take(slot);
        }
        is_useful && !text.trim().is_empty()
    }

    /// Takes lines until they end, or returns the number of the last if they seem not to.
    fn stream(
        &mut self,
        mut output: impl BufRead,
        longest: usize,
        source: Source,
    ) -> io::Result<Option<usize>> {
        let (mut bytes, mut idle_lines, mut idle_bytes) = (Vec::new(), 0, 0);
        for number in 1.. {
            bytes.clear();
            if output.by_ref().take(longest as u64).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let line = String::from_utf8_lossy(&bytes);
            let has_end = line.ends_with('\n') || source == Source::Saved;
            (idle_lines, idle_bytes) =
                match self.take(Line { number, text: marks::body(&line) }, has_end) {
                    true => (0, 0),
                    false => (idle_lines + 1, idle_bytes + bytes.len()),
                };
            if idle_lines > IDLE_LINES || idle_bytes > IDLE_BYTES {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    fn finish(self, text: String, run: &Run, end: End) -> Compared {
        let is_cut_short = end.ending.is_some();
        let evidence = Evidence {
            answers: self.answers,
            exact: self.exact.finish(),
            tidied: self.tidied.finish(),
            is_cut_short,
        };
        let Evidence { answers: Answers { problem, input, due, count, .. }, ref exact, .. } =
            evidence;
        let printed = match exact.verdict {
            Verdict::Presentation if end.is_blank_forgiven => Verdict::Accepted,
            verdict => verdict,
        };
        let second_run = second_run(&evidence, run);
        let (verdict, headline) = match (end.ending.and_then(crash), printed) {
            (Some(how), Verdict::Accepted) => {
                (Verdict::RuntimeError, message!("compare.crash-after-answer", how))
            }
            (Some(how), _) => (Verdict::RuntimeError, message!("compare.crash", how)),
            _ if end.left_at.is_some() && printed.is_right() => {
                (Verdict::OutputLimit, message!("verdict.output"))
            }
            (_, Verdict::Accepted) if due == 0 => (printed, message!("compare.rightly-empty")),
            (_, Verdict::Accepted) => (printed, message!("compare.same", n = due)),
            (_, Verdict::Presentation) => (printed, message!("verdict.presentation")),
            _ => (
                printed,
                second_run.map_or(message!("verdict.wrong"), |line| {
                    message!("compare.starts-again", line)
                }),
            ),
        };

        let mut notes = Vec::from_iter(end.left_at.map(|line| message!("compare.left-at", line)));
        if matches!(end.ending, Some(Ending::Stopped)) {
            notes.push(message!("compare.stopped"));
        }
        if count < due && !printed.is_right() && end.left_at.is_none() {
            let key = if is_cut_short { "compare.cut-short" } else { "compare.too-few" };
            notes.push(message!(key, count, n = due));
        }
        notes.extend((run.typed > 0).then(|| message!("compare.typed", n = run.typed)));
        if verdict == Verdict::Accepted {
            notes.extend(
                (end.is_forgiven && problem.is_strict() && due > 0)
                    .then(|| message!("compare.last-end")),
            );
            return Compared {
                finding: Finding::Passed(Pass { notes, ..Pass::new(headline) }),
                wrong_move: None,
            };
        }

        let texts = [exact.text.clone(), beginning_of(problem.answer(input))];
        let mut failure = Failure::new(verdict, headline, (text, E::size(input)), texts);
        let mut rules = Vec::new();
        match printed {
            Verdict::Accepted => {}
            Verdict::Presentation => failure.fault.difference = exact.first_inexact.clone(),
            _ if second_run.is_some() => {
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

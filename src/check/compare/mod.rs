//! What can be told from one output that was made elsewhere.
//!
//! The program cannot be run again, but one output holds many small experiments. Each Accordion
//! line is one deck. Each Zuma line is one shot at the track that the program itself printed last,
//! so a line can be right even after an earlier one was wrong.

mod console;
#[cfg(feature = "serde")]
pub(super) mod view;

use std::io::{self, Read, Write};

use self::console::ConsoleOutput;
use super::finding::{Failure, Fault, Finding, Mistake, Pass, Verdict};
use super::games::knowledge::Knowledge;
use super::leads::condition::{self, Sample};
use super::leads::guess::{Guess, Observation};
use super::leads::habits;
use super::trial::output::{Comparer, Printed, Tidy, beginning_of, same_but_for_space};
use crate::message;

/// The most bytes of experiments that are kept: of the right ones, and of the wrong ones.
const KEPT: usize = 200 << 10;
/// What each of them is taken to cost besides its text, which bounds their number.
const OVERHEAD: usize = 100;
/// The faulty rules are too slow to play on a whole input of more bytes than this.
const LARGEST_MODELLED: usize = 20 << 10;
/// Faulty rules that predict the one line of a game of this many steps do not do so by luck.
const LONG_GAME: usize = 16;
/// A fault that predicts no exact output is named only if this many lines are right.
const LEAST_RIGHT: usize = 4;

/// One line of an output, as the answer to an input of its own.
struct AnsweredLine<Input> {
    input: Input,
    output: String,
    is_right: bool,
    /// Whether every line before it was kept too, so that counting such lines is fair.
    is_counted: bool,
}

/// With `wants_lines`, it also gives the program's line for each line of the answer, in order.
pub fn compare<E: Knowledge>(
    problem: &E,
    input: &E::Input,
    output: impl Read,
    wants_lines: bool,
) -> io::Result<(Finding, Vec<String>)> {
    let text = E::text(input);
    let mut saved = ConsoleOutput::new(output, &text)?;
    let due = problem.answer(input).count();
    let tidy: Tidy = &|line| problem.read_line(line).answer;
    let mut comparers = [None, Some(tidy)]
        .map(|tidy| Comparer::new(problem.answer(input), problem.is_strict(), tidy));
    let mut readings = [true, false].map(|is_literal| AnsweredLines {
        problem,
        input,
        is_literal,
        kept: Vec::new(),
        bytes: [0; 2],
        count: 0,
        last: None,
        lines: wants_lines.then(Vec::new),
    });
    // Blank lines at the end come from copying, so they are held back until more follows.
    let (mut seen, mut blanks, mut starts_with_text) = (0, 0, false);
    while let Some(line) = saved.next_line()? {
        if line.trim().is_empty() && seen >= due {
            blanks += 1;
            continue;
        }
        for comparer in &mut comparers {
            writeln!(comparer, "{}{line}", "\n".repeat(blanks))?;
        }
        starts_with_text |= seen == 0 && problem.read_line(&line).answer.is_none();
        (seen, blanks) = (seen + 1, 0);
        readings.iter_mut().filter(|it| it.count < due).for_each(|it| it.take(&line));
    }
    // With no line to spare, one that holds no answer is a garbled answer, and not a prompt.
    let [literal, lenient] = readings;
    let mut lines = if seen == due || seen < due && !starts_with_text { literal } else { lenient };
    let aligned = lines.lines.take().unwrap_or_default();
    let [strict, tidied] = comparers.map(Comparer::finish);

    let crash = saved.status.filter(|&status| status != 0);
    let mut notes = Vec::from_iter(
        crash.map(|status| message!("note.ide-status", status = status.to_string())),
    );
    notes.extend((saved.skipped > 0).then(|| message!("note.console", n = saved.skipped)));
    let is_blank_answer = due == 1 && strict.verdict.is_right() && strict.text.text.is_empty();
    if strict.verdict == Verdict::Accepted || is_blank_answer {
        let headline = message!("verdict.same", n = due);
        return Ok((Finding::Passed(Pass { notes, ..Pass::new(headline) }), aligned));
    }
    let is_untidy = strict.verdict == Verdict::Presentation;
    let headline = message!(if is_untidy { "verdict.presentation" } else { "verdict.wrong" });
    let texts = [strict.text.clone(), beginning_of(problem.answer(input))];
    let mut failure = Failure::new(strict.verdict, headline, (text.clone(), E::size(input)), texts);
    if is_untidy {
        notes.push(message!("note.presentation"));
        failure.fault.difference = strict.first_inexact;
    } else {
        explain(&mut failure, &lines, &strict, &tidied);
        if failure.deepest().difference.as_ref().is_some_and(|it| it.got.is_none()) {
            notes.push(message!("note.output-ends", got = lines.count, due));
        }
    }
    failure.fault.notes.extend(notes);
    Ok((Finding::Failed(Box::new(failure)), aligned))
}

fn explain<E: Knowledge>(
    failure: &mut Failure,
    lines: &AnsweredLines<E>,
    strict: &Printed,
    tidied: &Printed,
) {
    let (problem, output) = (lines.problem, &strict.text.text);
    failure.fault.difference = strict.first_wrong.clone();
    failure.fault.mistakes = habits::in_answers(problem, output);
    // Text is a prompt, and not a wrong answer, if it is made of words or a line is right without it.
    let line_of = |printed: &Printed| printed.first_wrong.as_ref().map(|it| it.line);
    if let Some(extra) = habits::extra_text(problem, output).first()
        && (line_of(tidied) != line_of(strict) || habits::is_prose(extra))
        && tidied.first_wrong.as_ref().is_none_or(|it| it.got.is_some())
        && lines.kept.iter().all(|it| it.output.trim() != *extra)
    {
        failure.fault.mistakes.insert(0, habits::printing(extra));
    }
    if !failure.fault.mistakes.is_empty() {
        if tidied.verdict.is_right() {
            return;
        }
        let (difference, notes) = (tidied.first_wrong.clone(), vec![message!("note.second-fault")]);
        failure.second_fault = Some(Fault { difference, notes, ..Fault::default() });
    }
    let (fault, compared) = match &mut failure.second_fault {
        Some(second) => (second, tidied),
        None => (&mut failure.fault, strict),
    };
    fault.is_about_play = true;
    fault
        .mistakes
        .extend(by_whole_output(lines, compared).or_else(|| lines.mistakes()).unwrap_or_default());
    fault.notes.extend(compared.first_wrong.as_ref().and_then(|it| problem.oddity(it)));

    let sample =
        |it: &AnsweredLine<_>| Sample { steps: problem.facts(&it.input), has_failed: !it.is_right };
    let samples = Vec::from_iter(lines.kept.iter().filter(|it| it.is_counted).map(sample));
    let first = samples.iter().find(|it| it.has_failed);
    let sentence = first.and_then(|first| condition::sentence(&first.steps, &samples));
    fault.trigger =
        sentence.map(|sentence| message!("trigger.from-lines", n = samples.len(), sentence));
}

/// The one mistake that predicts a whole output, where its lines cannot be taken one by one: there
/// is only one, or there are too few or too many.
fn by_whole_output<E: Knowledge>(
    lines: &AnsweredLines<E>,
    printed: &Printed,
) -> Option<Vec<Mistake>> {
    let (problem, output) = (lines.problem, &printed.compared);
    let (due, got) = (problem.answer(lines.input).count(), output.lines().count());
    if E::text(lines.input).len() > LARGEST_MODELLED {
        return None;
    }
    let is_long_game =
        due == 1 && lines.kept.is_empty() && problem.facts(lines.input).len() >= LONG_GAME;
    if !(due.abs_diff(got) > 1 || got == due + 1 && due > 2 || is_long_game) {
        return None;
    }
    let mut fitting = problem.faults().into_iter().filter(|(fault, _)| {
        let predicted = problem.predict(lines.input, std::slice::from_ref(fault));
        predicted.is_some_and(|predicted| same_but_for_space(predicted, output))
    });
    let (_, mistake) = fitting.next()?;
    fitting.all(|(_, other)| other.name == mistake.name).then(|| vec![mistake])
}

/// The experiments of an output, gathered a line at a time.
struct AnsweredLines<'a, E: Knowledge> {
    problem: &'a E,
    input: &'a E::Input,
    /// Whether every line stands for an answer. Otherwise a line with none in it is passed over.
    is_literal: bool,
    /// The lines that stand for answers, if they are wanted.
    lines: Option<Vec<String>>,
    kept: Vec<AnsweredLine<E::Input>>,
    /// The size of the wrong ones, and of the right ones.
    bytes: [usize; 2],
    /// How many lines of the answer the output has come to.
    count: usize,
    last: Option<String>,
}

impl<E: Knowledge> AnsweredLines<'_, E> {
    fn take(&mut self, line: &str) {
        let input = self.problem.input_of_line(self.input, self.count, self.last.as_deref());
        let right = input.as_ref().and_then(|input| self.problem.answer(input).next());
        let is_empty_track = right.as_ref().is_some_and(|it| matches!(it.trim_ascii(), b"" | b"-"));
        // Programs have many ways to show an empty track, a blank line among them.
        let mark = (is_empty_track || self.is_literal).then(|| line.to_owned());
        let Some(output) = self.problem.read_line(line).answer.or(mark) else { return };
        self.lines.iter_mut().for_each(|lines| lines.push(line.into()));
        if let (Some(input), Some(right)) = (input, right) {
            let is_right = same_but_for_space(&right, &output);
            let is_counted = self.bytes.iter().all(|&bytes| bytes < KEPT);
            let bytes = &mut self.bytes[usize::from(is_right)];
            if *bytes < KEPT {
                *bytes += E::text(&input).len() + OVERHEAD;
                self.kept.push(AnsweredLine {
                    input,
                    output: output.clone(),
                    is_right,
                    is_counted,
                });
            }
        }
        (self.count, self.last) = (self.count + 1, Some(output));
    }

    /// Those of the simplest guess that all the experiments bear out.
    fn mistakes(&self) -> Option<Vec<Mistake>> {
        let (right, wrong): (Vec<_>, Vec<_>) = self.kept.iter().partition(|it| it.is_right);
        // The wrong ones come first, since they rule out most guesses.
        let observations: Vec<Observation<E::Input>> =
            wrong.iter().chain(&right).map(|it| (&it.input, Some(it.output.as_str()))).collect();
        let faults = self.problem.faults();
        let guess = Guess::all(self.problem, &faults).into_iter().find(|guess| {
            wrong.len() > 1
                && observations.iter().all(|&it| guess.fits(it))
                && guess.is_borne_out(&observations)
                && right.iter().all(|it| guess.predict(&it.input).is_some())
                && (right.len() >= LEAST_RIGHT
                    || wrong.iter().all(|it| guess.predict(&it.input).is_some()))
        })?;
        Some(guess.mistakes(observations[0]))
    }
}

//! Mistakes that have nothing to do with either game: how a program reads, prints and ends.

use std::io;

use super::source;
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Knowledge;
use crate::check::games::problem::Problem;
use crate::check::program::End;
use crate::check::trial::tester::{QUICK_BYTES, Tester, Trial};
use crate::message;

/// Text counts as the program's own, and not as a stray piece of memory, if this many inputs show it.
const LEAST_SIGHTINGS: usize = 3;
const LEAST_LETTERS: usize = 3;
/// How often an input is run again, to see whether the output changes.
const REPEATS: usize = 3;
/// The most characters that are quoted of a program's text.
const QUOTED: usize = 40;

/// Words of a prompt that waits for a key, in English and Chinese.
const PAUSES: [&str; 6] = ["press ", "hit enter", "任意键", "回车", "按 enter", "按enter"];
/// The ways in which the five languages open a file, or put one in place of standard input.
const OPENS_A_FILE: [&str; 9] = [
    "freopen",
    "fopen",
    "fstream",
    "open(\"",
    "open('",
    "FileReader",
    "FileInputStream",
    "new File",
    "File::",
];

pub const BY_CHANCE: Mistake = Mistake::new("different-each-run", "advice.different-each-run");

/// A mistake, and words to look for in the source to find its line.
pub struct Habit {
    pub mistake: Mistake,
    pub words: Vec<String>,
}

impl From<Mistake> for Habit {
    fn from(mistake: Mistake) -> Self {
        Self { mistake, words: Vec::new() }
    }
}

/// What is wrong with the way that an output's answers are written, each mistake once.
pub fn in_answers(problem: &impl Problem, output: &str) -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for mistake in output.lines().flat_map(|line| problem.read_line(line).mistakes) {
        if mistakes.iter().all(|it| it.name != mistake.name) {
            mistakes.push(mistake);
        }
    }
    mistakes
}

/// The pieces of an output that are no part of any answer.
pub fn extra_text<'a>(problem: &impl Problem, output: &'a str) -> Vec<&'a str> {
    let extras = output.lines().map(|line| problem.read_line(line).extra.trim());
    extras.filter(|extra| !extra.is_empty()).collect()
}

/// The advice for a program that prints this besides its answers.
pub fn printing(extra: &str) -> Mistake {
    let mut text: String = extra.chars().take(QUOTED).collect();
    text.extend((text.len() < extra.len()).then_some('…'));
    if PAUSES.iter().any(|pause| extra.to_lowercase().contains(pause)) {
        Mistake { name: "press-enter", advice: message!("advice.press-enter", text) }
    } else {
        Mistake { name: "extra-text", advice: message!("advice.extra-text", text) }
    }
}

/// The mistakes of format that a failure and some plain inputs show: prompts, a wrong colon and the like.
pub fn of_format<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Vec<Habit>> {
    let (problem, output) = (tester.problem, &failure.printed.text.text);
    let (extras, mut others) = (extra_text(problem, output), Vec::new());
    if !extras.is_empty() || failure.run.end == End::Finished {
        for input in problem.plain_inputs() {
            others.push(tester.probe(input, failure)?.printed.text.text);
        }
    }
    let mistakes = in_answers(problem, &format!("{output}\n{}", others.join("\n")));
    let mut habits = Vec::from_iter(mistakes.into_iter().map(Habit::from));
    let others = Vec::from_iter(others.iter().map(|other| extra_text(problem, other).join("\n")));
    let source = tester.program.source();
    let is_own = |word: &&str| {
        others.iter().filter(|other| other.contains(word)).count() >= LEAST_SIGHTINGS
            && source.is_none_or(|source| source.contains(word))
    };
    if let Some((extra, word)) = extras.iter().find_map(|it| Some((it, words(it).find(is_own)?))) {
        let words = vec![extra.to_string(), word.into()];
        habits.insert(0, Habit { mistake: printing(extra), words });
    }
    Ok(habits)
}

/// Whether a text has a word in it that is no track, and is too long to be a stray piece of memory.
pub fn is_prose(text: &str) -> bool {
    let is_lettering = |c: &char| c.is_alphabetic() && !c.is_ascii_uppercase();
    words(text).any(|word| word.chars().filter(is_lettering).count() >= LEAST_LETTERS)
}

/// The pieces of a text that would stay the same from one input to the next.
fn words(text: &str) -> impl Iterator<Item = &str> {
    // Visual C++ fills unset memory with 0xCC or 0xCD, which GBK shows as 烫 and 屯.
    let is_noise = |c: char| c.is_control() || "\u{FFFD}烫屯".contains(c);
    let pieces = text.split(|c: char| c.is_whitespace() || c.is_ascii_digit());
    pieces.filter(move |piece| piece.chars().count() > 1 && !piece.contains(is_noise))
}

/// The mistake of a program that never reads standard input, as when it opens a file in its place.
pub fn of_input<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Habit>> {
    if failure.run.has_read {
        return Ok(None);
    }
    // It may have read in a way that leaves no trace, or have failed before it came to reading.
    // So it must also do the same on other inputs, or have a line that opens a file.
    let has_ended = matches!(failure.run.end, End::Finished | End::OutOfOutput);
    let has_file = opens_a_file(tester);
    for input in tester.problem.plain_inputs().into_iter().take(2) {
        let other = tester.probe(input, failure)?;
        let is_same = has_ended && other.printed.compared == failure.printed.compared;
        if other.verdict.is_right() || !(is_same || has_file) {
            return Ok(None);
        }
    }
    Ok(Some(about_a_file(Mistake::new("input-not-read", "advice.input-not-read"))))
}

/// The mistake of a program that prints nothing, or for ever, or waits when it has printed all.
pub fn of_output<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Habit>> {
    Ok(if failure.verdict == Verdict::OutputLimit && E::text(&failure.input).len() <= QUICK_BYTES {
        let has_answered = failure.difference().is_some_and(|it| it.expected.is_none());
        let advice = if has_answered {
            "advice.endless-output-after-answer"
        } else {
            "advice.endless-output"
        };
        Some(Mistake::new("endless-output", advice).into())
    } else if reads_past_the_end(tester, failure)? {
        Some(Mistake::new("reads-past-end", "advice.reads-past-end").into())
    } else if !prints_nothing(tester, failure)? {
        None
    } else if opens_a_file(tester) {
        Some(about_a_file(Mistake::new("no-output", "advice.no-output-but-a-file")))
    } else {
        Some(
            E::misreading(tester, failure)?
                .unwrap_or(Mistake::new("no-output", "advice.no-output"))
                .into(),
        )
    })
}

fn opens_a_file<E: Problem>(tester: &Tester<E>) -> bool {
    source::holds(tester.program, &OPENS_A_FILE)
}

fn about_a_file(mistake: Mistake) -> Habit {
    Habit { mistake, words: OPENS_A_FILE.map(String::from).into() }
}

/// Whether it prints the right answer and then fails, but not if blank lines follow the input.
fn reads_past_the_end<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<bool> {
    if failure.run.end == End::Finished || !failure.printed.verdict.is_right() {
        return Ok(false);
    }
    for input in tester.problem.plain_inputs().into_iter().take(2) {
        let (text, limits) = (E::text(&input) + "\n\n\n", tester.impatient(failure));
        if tester.probe(input.clone(), failure)?.verdict.is_right()
            || !tester.trial_typed_as(input, &text, limits)?.verdict.is_right()
        {
            return Ok(false);
        }
    }
    Ok(true)
}

fn prints_nothing<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<bool> {
    let is_silent = |trial: &Trial<E::Input>| {
        trial.verdict == Verdict::WrongAnswer && trial.printed.compared.trim().is_empty()
    };
    if !is_silent(failure) {
        return Ok(false);
    }
    for input in tester.problem.plain_inputs() {
        if !is_silent(&tester.probe(input, failure)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The mistake of a program that prints something else when it is run again.
pub fn of_chance<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Mistake>> {
    // Where a run is stopped at a limit, what it has printed by then is a matter of timing.
    let ended =
        |trial: &Trial<E::Input>| matches!(trial.run.end, End::Finished | End::Failed { .. });
    for _ in 0..if ended(failure) { REPEATS } else { 0 } {
        let (text, limits) = (E::text(&failure.input), tester.limits);
        let again = tester.trial_typed_as(failure.input.clone(), &text, limits)?;
        if ended(&again) && again.finished_output() != failure.finished_output() {
            return Ok(Some(BY_CHANCE));
        }
    }
    Ok(None)
}

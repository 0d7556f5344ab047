//! Mistakes that have nothing to do with either game: how a program reads, prints and ends.

use std::io;

use super::source;
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Knowledge;
use crate::check::games::problem::Problem;
use crate::check::program::{End, Location};
use crate::check::trial::tester::{QUICK_BYTES, Tester, Trial};
use crate::message;

/// Text counts as the program's own, and not as a stray piece of memory, if this many inputs show it.
const LEAST_SIGHTINGS: usize = 3;
const LEAST_LETTERS: usize = 3;
/// How often an input is run again, to see whether the output changes.
const REPEATS: usize = 4;
/// A crash by chance is common, and has no output to give it away.
const REPEATS_OF_A_CRASH: usize = 10;
/// The most characters that are quoted of a program's text.
const QUOTED: usize = 40;

/// Words of a prompt that waits for a key, in English and Chinese.
const PAUSES: [&str; 6] = ["press ", "hit enter", "任意键", "回车", "按 enter", "按enter"];

pub const BY_CHANCE: Mistake = Mistake::new("different-each-run", "advice.different-each-run");

/// A mistake, and the line of the source that makes it, if that is sure.
pub struct Habit {
    pub mistake: Mistake,
    pub location: Option<Location>,
}

impl From<Mistake> for Habit {
    fn from(mistake: Mistake) -> Self {
        Self { mistake, location: None }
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
    let text = quoted(extra);
    if PAUSES.iter().any(|pause| extra.to_lowercase().contains(pause)) {
        Mistake { name: "press-enter", advice: message!("advice.press-enter", text) }
    } else {
        Mistake { name: "extra-text", advice: message!("advice.extra-text", text) }
    }
}

/// What is wrong with the way that a program writes its answers.
#[derive(Default)]
pub struct Format {
    pub habits: Vec<Habit>,
    /// Whether some wrong output was right but for these. That shows that we can read its answers.
    pub is_isolated: bool,
}

/// The mistakes of format that a failure and some plain inputs show: prompts, a wrong colon and the like.
pub fn of_format<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Format> {
    let (problem, output) = (tester.problem, &failure.printed.text.text);
    let extras = extra_text(problem, output);
    if extras.is_empty() && failure.run.end != End::Finished {
        return Ok(Format::default());
    }
    let others = tester.probe_all(&problem.plain_inputs(), failure)?;
    let outputs = || others.iter().map(|it| &it.printed.text.text[..]);
    let all = Vec::from_iter([&output[..]].into_iter().chain(outputs())).join("\n");
    let mut habits = Vec::from_iter(
        in_answers(problem, &all).into_iter().map(|it| with_example(problem, it, &all).into()),
    );

    let other_extras = Vec::from_iter(outputs().map(|it| extra_text(problem, it).join("\n")));
    let source = tester.program.source();
    // A word of the answer is an answer gone wrong, such as `0 piles remaining:` with no sizes.
    let answer =
        String::from_utf8_lossy(&problem.answer(&failure.input).next().unwrap_or_default())
            .replace("pile ", "piles ");
    let is_own = |word: &&str| {
        !answer.contains(word)
            && other_extras.iter().filter(|other| other.contains(word)).count() >= LEAST_SIGHTINGS
            && source.map_or_else(|| is_lettering(word), |source| source.contains(word))
    };
    if let Some((extra, word)) = extras.iter().find_map(|it| Some((it, words(it).find(is_own)?))) {
        let location = source::printing(tester.program, &[extra, word]);
        habits.insert(0, Habit { mistake: printing(extra), location });
    }
    let mut is_isolated = false;
    for trial in others.iter().chain([failure]).filter(|it| !it.verdict.is_right()) {
        is_isolated |= !habits.is_empty() && tester.rejudged(trial, true)?.verdict.is_right();
    }
    Ok(Format { habits, is_isolated })
}

/// Wrong words may be in only one kind of line, which the report need not show. So this quotes one.
fn with_example(problem: &impl Problem, mistake: Mistake, output: &str) -> Mistake {
    let shows = |line: &&str| problem.read_line(line).mistakes.contains(&mistake);
    let example = output.lines().filter(shows).min_by_key(|line| line.len());
    match example.filter(|_| mistake.name == "wording") {
        Some(line) => {
            let right = quoted(&problem.read_line(line).answer.unwrap_or_default());
            Mistake {
                advice: message!("advice.other-words", line = quoted(line), right),
                ..mistake
            }
        }
        None => mistake,
    }
}

fn quoted(text: &str) -> String {
    text.char_indices().nth(QUOTED).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// Whether a word is more than beads and signs, which a wrong track may be too.
fn is_lettering(word: &str) -> bool {
    word.contains(|c: char| c.is_alphabetic() && !c.is_ascii_uppercase())
}

/// Whether a text has a word in it that is no track, and is too long to be a stray piece of memory.
pub fn is_prose(text: &str) -> bool {
    let is_letter = |c: &char| c.is_alphabetic() && !c.is_ascii_uppercase();
    words(text).any(|word| word.chars().filter(is_letter).count() >= LEAST_LETTERS)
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
    // It may have read in a way that leaves no trace. So it must also do the same on other inputs.
    let mut others = tester.probe_all(&tester.problem.plain_inputs()[..2], failure)?;
    // Nor does a read leave a trace if it fails at the first character, so we offer it a number too.
    let numbered = format!("1 {}", E::text(&others[0].input));
    others.push(tester.trial_typed_as(
        others[0].input.clone(),
        &numbered,
        tester.impatient(failure),
    )?);
    let is_same = |other: &Trial<E::Input>| {
        let is_stopped = !matches!(failure.run.end, End::Finished | End::Failed { .. });
        !other.run.has_read
            && !other.verdict.is_right()
            && other.run.end == failure.run.end
            && (is_stopped || other.printed.compared == failure.printed.compared)
    };
    let location = source::opening_a_file(tester.program);
    let advice = match (&location, &failure.run.end) {
        (Some(_), _) => "advice.input-not-read-but-a-file",
        (None, End::Finished) => "advice.input-not-read",
        (None, _) => "advice.fails-before-reading",
    };
    let mistake = Mistake::new("input-not-read", advice);
    Ok(others.iter().all(is_same).then_some(Habit { mistake, location }))
}

/// The mistake of a program that prints nothing, or fails when it has printed all.
pub fn of_output<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Option<Habit>> {
    Ok(if reads_past_the_end(tester, failure)? {
        Some(Mistake::new("reads-past-end", "advice.reads-past-end").into())
    } else if !prints_nothing(tester, failure)? {
        None
    } else if let location @ Some(_) = source::opening_a_file(tester.program) {
        Some(Habit { mistake: Mistake::new("no-output", "advice.no-output-but-a-file"), location })
    } else {
        let silence = Mistake::new("no-output", "advice.no-output");
        Some(E::misreading(tester, failure)?.unwrap_or(silence).into())
    })
}

/// The mistake of a program that prints for ever on a small input.
pub fn of_endless_output<E: Problem>(failure: &Trial<E::Input>) -> Option<Mistake> {
    let has_answered = failure.difference().is_some_and(|it| it.expected.is_none());
    let advice =
        if has_answered { "advice.endless-output-after-answer" } else { "advice.endless-output" };
    let is_small = E::text(&failure.input).len() <= QUICK_BYTES;
    (failure.verdict == Verdict::OutputLimit && is_small)
        .then(|| Mistake::new("endless-output", advice))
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
    if failure.verdict != Verdict::WrongAnswer || !failure.printed.compared.trim().is_empty() {
        return Ok(false);
    }
    // It may print only for an empty track, say, so the inputs must be of every kind.
    let problem = tester.problem;
    for inputs in [problem.plain_inputs(), problem.inputs_to_try(), problem.probes()] {
        if tester.has_printed {
            break;
        }
        tester.probe_all(&inputs, failure)?;
    }
    Ok(!tester.has_printed)
}

/// How alike a program's runs of one input are.
#[derive(Clone, Copy, PartialEq)]
pub enum Runs {
    Alike,
    /// It always fails, but not always in the same way.
    FailDifferently,
    SometimesRight,
}

/// Runs a failure's input again, several times.
pub fn of_chance<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Runs> {
    let times = match failure.run.end {
        End::Failed { .. } if E::text(&failure.input).len() <= QUICK_BYTES => REPEATS_OF_A_CRASH,
        End::Finished | End::Failed { .. } => REPEATS,
        // Where a run is stopped at a limit, what it has printed by then is a matter of timing.
        _ => return Ok(Runs::Alike),
    };
    let mut again = tester.repeat(failure, times)?;
    again.retain(|it| matches!(it.run.end, End::Finished | End::Failed { .. }));
    Ok(if again.iter().any(|it| it.verdict.is_right()) {
        Runs::SometimesRight
    } else if again.iter().any(|it| it.finished_output() != failure.finished_output()) {
        Runs::FailDifferently
    } else {
        Runs::Alike
    })
}

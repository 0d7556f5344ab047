//! Holds each sentence of a report to what its mutant does on inputs that the check never saw.
//!
//! A sentence that has no test here counts as false, so none can be added without one.

mod accordion;
mod zuma;

use std::cell::OnceCell;

use knockon::check::{End, Failure, Finding, Task, Verdict};
use knockon::{Language, Message};

use super::run::{Process, task};

/// How many unseen inputs of one kind a sentence is tried on.
const TRIED: usize = 24;

/// The sentences that only describe the wrong line, which is checked itself.
const OF_THE_LINE: [&str; 10] = [
    "like.",
    "note.presentation",
    "compare.not-a-bead",
    "compare.not-beads",
    "compare.track-length",
    "compare.pile-count",
    "compare.empty-pile",
    "compare.card-count",
    "compare.no-sizes",
    "compare.no-words",
];

pub struct Witness<'a> {
    process: &'a Process<'a>,
    task: Task,
    failure: &'a Failure,
}

/// An input that no check runs, with the keys of the facts of each of its steps.
struct Unseen {
    input: String,
    steps: Vec<Vec<&'static str>>,
}

impl Unseen {
    fn has(&self, facts: &[&str]) -> bool {
        self.steps.iter().any(|step| facts.iter().all(|fact| step.contains(fact)))
    }
}

/// Each statement of a report, by its key, and whether it is true.
pub fn statements(process: &Process, failure: &Failure) -> Vec<(&'static str, String, bool)> {
    let witness = Witness { process, task: task(process.mutant), failure };
    let is_steady = failure.mistakes().all(|it| it.name != "different-each-run");
    let mut all =
        vec![("verdict", failure.headline.to_string(), !is_steady || witness.fails_again())];
    for fault in failure.faults() {
        let advice = fault.mistakes.iter().map(|it| &it.advice);
        for sentence in advice.chain(&fault.notes).chain(&fault.trigger) {
            let (key, text) = (key_of(sentence), sentence.to_string());
            all.push((key, text.clone(), witness.bears_out(key, &text).unwrap_or(false)));
        }
        all.extend(fault.passes.iter().map(|it| ("passes", it.clone(), witness.is_right(it))));
        all.extend(
            fault
                .departure
                .iter()
                .map(|it| ("departure", format!("{it:?}"), accordion::departs(&witness, it))),
        );
    }
    all
}

fn key_of(message: &Message) -> &'static str {
    let debug = format!("{message:?}");
    let key = debug.split('"').nth(1).unwrap();
    Language::default().messages().find(|it| it.0 == key).unwrap().0
}

impl Witness<'_> {
    /// `None` if there is no test for the sentence.
    fn bears_out(&self, key: &str, text: &str) -> Option<bool> {
        let input = &self.failure.input;
        let again = || self.process.watch(input, false);
        let unseen =
            || self.unseen().iter().take(TRIED).map(|it| self.process.watch(&it.input, false));
        Some(match key {
            _ if OF_THE_LINE.iter().any(|it| key.starts_with(it)) => true,
            "trigger.exactly" | "trigger.always" => self.goes_wrong_when(&facts_in(text)),
            "trigger.only" | "trigger.mostly" => self.is_likelier_when(&facts_in(text)),
            "trigger.every" | "trigger.nearly-every" => self.failure_rate(|_| true) >= 2.0 / 3.0,
            "trigger.scattered" => true,
            "trigger.large-game" | "trigger.many-decks" => self.failure_rate(|_| true) <= 0.1,
            // One edit is one fault.
            "note.second-fault" => false,
            "note.after-answer" => self.is_answer(input, &again().output),
            "note.also-untidy" => self.unseen().iter().take(10 * TRIED).any(|it| {
                let output = self.process.watch(&it.input, false).output;
                self.task
                    .compare(&it.input, &output[..])
                    .is_ok_and(|it| it.verdict() == Verdict::Presentation)
            }),
            "note.endless-loop" => self.process.is_endless(input),
            "note.lost-line" => {
                zuma::has_wrong_track(self) || self.task.game() != knockon::Game::Zuma
            }
            "advice.different-each-run" => {
                let outcome = || Some(again()).map(|it| (it.run.end, it.output));
                let first = outcome();
                (0..500).any(|_| outcome() != first)
            }
            "advice.no-output" => unseen().all(|it| it.output.trim_ascii().is_empty()),
            "advice.input-not-read" => unseen().all(|it| !it.run.has_read),
            "advice.fails-before-reading" => {
                unseen().all(|it| !it.run.has_read && it.run.end != End::Finished)
            }
            "advice.endless-output" => self.failure.verdict == Verdict::OutputLimit,
            "advice.endless-output-after-answer" => {
                let lines = again().output.split_inclusive(|&it| it == b'\n').count();
                lines > 1000 && again().output.starts_with(self.failure.answer.text.as_bytes())
            }
            _ if matches!(self.task, Task::Accordion(_)) => accordion::bears_out(self, key)?,
            _ => zuma::bears_out(self, key)?,
        })
    }

    /// A program that overruns may fail in another way each time, so any failure will do.
    fn fails_again(&self) -> bool {
        (0..3).any(|_| !self.is_right(&self.failure.input))
            || self.failure.verdict == Verdict::Presentation
    }

    fn is_right(&self, input: &str) -> bool {
        let ran = self.process.watch(input, false);
        // The only format that one edit spoils is the word for one pile.
        let mut output = String::from_utf8_lossy(&ran.output).into_owned();
        if self.failure.deepest().is_format_aside && input != self.failure.input {
            output = output.replace("1 piles remaining: 52", "1 pile remaining: 52");
        }
        ran.run.end == End::Finished && self.is_answer(input, output.as_bytes())
    }

    fn is_answer(&self, input: &str, output: &[u8]) -> bool {
        let is_right =
            |it: Finding| matches!(it.verdict(), Verdict::Accepted | Verdict::Presentation);
        self.task.compare(input, output).is_ok_and(is_right)
    }

    /// Two in three such inputs fail, and they are likelier to than others.
    fn goes_wrong_when(&self, facts: &[&str]) -> bool {
        let rate = self.failure_rate(|it| it.has(facts));
        rate.is_nan() || rate >= 2.0 / 3.0 && self.is_likelier_when(facts)
    }

    fn is_likelier_when(&self, facts: &[&str]) -> bool {
        let [with, without] = [true, false].map(|has| self.failure_rate(|it| it.has(facts) == has));
        without == 0.0 || with.partial_cmp(&without).is_none_or(|it| it.is_gt())
    }

    /// Not a number, if no unseen input is of that kind.
    fn failure_rate(&self, is_wanted: impl Fn(&Unseen) -> bool) -> f64 {
        let inputs = Vec::from_iter(self.unseen().iter().filter(|it| is_wanted(it)).take(TRIED));
        inputs.iter().filter(|it| !self.is_right(&it.input)).count() as f64 / inputs.len() as f64
    }

    fn unseen(&self) -> &'static [Unseen] {
        thread_local!(static UNSEEN: [OnceCell<&'static [Unseen]>; 2] = Default::default());
        let is_zuma = matches!(self.task, Task::Zuma(..));
        let make = || {
            let inputs = if is_zuma { zuma::unseen() } else { accordion::unseen(self.task) };
            let described = |input: String| Unseen { steps: self.task.facts(&input), input };
            &*Vec::from_iter(inputs.into_iter().map(described)).leak()
        };
        UNSEEN.with(|both| *both[usize::from(is_zuma)].get_or_init(make))
    }
}

/// The keys of the facts that follow "when" in a sentence.
fn facts_in(text: &str) -> Vec<&'static str> {
    let (_, rest) = text.split_once(" when ").unwrap();
    let key = |words| Language::default().messages().find(|it| it.1 == words).unwrap().0;
    rest.split(['.', ':']).next().unwrap().split(", and ").map(key).collect()
}

//! One run of the program, and its verdict.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use super::output::{Comparer, Printed, Tidy};
use crate::Message;
use crate::check::finding::{Difference, Verdict};
use crate::check::games::problem::Problem;
use crate::check::program::{End, Limits, Program, Run, Usage};

pub const MIB: u64 = 1 << 20;
/// Any program that ends on an input of at most this many bytes does so at once.
pub const QUICK_BYTES: usize = 400;
/// A run is given up on after this many times what is usual, plus [`SLACK`].
const PATIENCE: u32 = 4;
const SLACK: Duration = Duration::from_millis(50);
/// The bytes of prompts that each line of input may bring, once prompts are known of.
const PROMPT: u64 = 200;

/// An input, and what the program made of it.
#[derive(Clone)]
pub struct Trial<Input> {
    pub input: Input,
    pub run: Run,
    pub printed: Printed,
    pub verdict: Verdict,
}

impl<Input> Trial<Input> {
    /// The line to show.
    pub fn difference(&self) -> Option<&Difference> {
        let wrong = self.printed.first_wrong.as_ref();
        match self.verdict {
            Verdict::Presentation => self.printed.first_inexact.as_ref(),
            Verdict::WrongAnswer | Verdict::OutputLimit => wrong,
            // A program that was cut short may have held output back, so only whole lines count.
            _ => wrong.filter(|it| it.got.as_ref().is_some_and(|got| got.ends_with('\n'))),
        }
    }

    /// What it printed, unless it was cut short.
    pub fn finished_output(&self) -> Option<&str> {
        (self.run.end == End::Finished).then_some(&self.printed.compared)
    }
}

/// Runs a program, and remembers what it needs to of the runs so far.
pub struct Tester<'a, E: Problem> {
    pub problem: &'a E,
    pub program: &'a mut dyn Program,
    /// The user's.
    pub limits: Limits,
    /// The most time and memory of any right run.
    pub most: Usage,
    /// The shortest and the longest time that the program took to end on a small input.
    small_times: Option<[Duration; 2]>,
    /// The small inputs run so far, by their text, and whether each was answered rightly.
    pub small_runs: BTreeMap<String, (E::Input, bool)>,
    is_format_aside: bool,
}

impl<'a, E: Problem> Tester<'a, E> {
    pub fn new(problem: &'a E, program: &'a mut dyn Program, limits: Limits) -> Self {
        let (most, small_runs) = (Usage::default(), BTreeMap::new());
        Self {
            problem,
            program,
            limits,
            most,
            small_times: None,
            small_runs,
            is_format_aside: false,
        }
    }

    pub fn announce(&mut self, doing: Message) {
        self.program.announce(&doing);
    }

    /// Whether runs are judged by their answers alone, with prompts and the like left out.
    pub fn is_format_aside(&self) -> bool {
        self.is_format_aside
    }

    pub fn set_format_aside(&mut self, is_aside: bool) {
        self.is_format_aside = is_aside;
        self.small_runs.clear();
    }

    pub fn trial(&mut self, input: E::Input, limits: Limits) -> io::Result<Trial<E::Input>> {
        let text = E::text(&input);
        let trial = self.trial_typed_as(input, &text, limits)?;
        if trial.verdict.is_right() {
            self.most = self.most.max(trial.run.usage);
        }
        if text.len() <= QUICK_BYTES {
            if trial.run.end == End::Finished {
                let time = trial.run.usage.time;
                let [shortest, longest] = self.small_times.unwrap_or([time; 2]);
                self.small_times = Some([shortest.min(time), longest.max(time)]);
            }
            // A run that was given up on early may only have been slow to start.
            if trial.verdict != Verdict::TimeLimit || limits.time >= self.limits.time {
                self.small_runs.insert(text, (trial.input.clone(), trial.verdict.is_right()));
            }
        }
        Ok(trial)
    }

    /// Gives the program `text`, which need not be legal, and expects the answer to `input`.
    pub fn trial_typed_as(
        &mut self,
        input: E::Input,
        text: &str,
        limits: Limits,
    ) -> io::Result<Trial<E::Input>> {
        let problem = self.problem;
        let answer = problem.answer(&input);
        let length: u64 = answer.clone().map(|line| line.len() as u64).sum();
        let prompts = if self.is_format_aside { PROMPT * text.lines().count() as u64 } else { 0 };
        // Room for a space after every character, and for some other text.
        let output = limits.output.min(2 * length + prompts + MIB);

        let tidy: Tidy = &|line| problem.read_line(line).answer;
        let mut comparer =
            Comparer::new(answer, problem.is_strict(), self.is_format_aside.then_some(tidy));
        let run = self.program.run(text.as_bytes(), Limits { output, ..limits }, &mut comparer)?;
        let printed = comparer.finish();
        let verdict = match run.end {
            End::Finished => printed.verdict,
            End::Failed { .. } => Verdict::RuntimeError,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::OutOfOutput => Verdict::OutputLimit,
        };
        Ok(Trial { input, run, printed, verdict })
    }

    /// How a trial's output compares with the answer, format and all.
    pub fn compare_strictly(&self, trial: &Trial<E::Input>) -> io::Result<Printed> {
        let mut comparer =
            Comparer::new(self.problem.answer(&trial.input), self.problem.is_strict(), None);
        comparer.write_all(trial.printed.text.text.as_bytes())?;
        Ok(Printed { text: trial.printed.text.clone(), ..comparer.finish() })
    }

    /// A run of an input that is no larger than a failure's. It is given up on early if it hangs.
    /// Unless hangs are what is being looked into, it then gets a second, longer chance.
    pub fn probe(
        &mut self,
        input: E::Input,
        failure: &Trial<E::Input>,
    ) -> io::Result<Trial<E::Input>> {
        let limits = self.impatient(failure);
        let mut trial = self.trial(input, limits)?;
        if trial.verdict == Verdict::TimeLimit && failure.verdict != Verdict::TimeLimit {
            let time = self.limits.time.min(PATIENCE * limits.time);
            trial = self.trial(trial.input, Limits { time, ..limits })?;
        }
        if trial.verdict == Verdict::TimeLimit {
            self.small_runs.insert(E::text(&trial.input), (trial.input.clone(), false));
        }
        Ok(trial)
    }

    /// Limits for inputs no larger than a failure's, which give up early on a run that hangs.
    pub fn impatient(&self, failure: &Trial<E::Input>) -> Limits {
        let is_small = E::text(&failure.input).len() <= QUICK_BYTES;
        let ended = (failure.verdict != Verdict::TimeLimit).then_some(failure.run.usage.time);
        let small = self.small_times.map(|[_, longest]| longest);
        let others = if is_small { small } else { small.max(Some(self.most.time)) };
        // If it has never ended, it may only be slow to start.
        let time =
            ended.max(others).map_or(self.limits.time / PATIENCE, |it| PATIENCE * it + SLACK);
        Limits { time: time.min(self.limits.time), ..self.limits }
    }

    /// About how long the program takes to do nothing.
    pub fn startup(&self) -> Duration {
        self.small_times.map_or(Duration::ZERO, |[shortest, _]| shortest)
    }
}

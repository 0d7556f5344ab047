//! One run of the program, and its verdict.

use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};

use super::compare;
use super::problem::Problem;
use crate::shared::program::{End, Limits, MIB, Program, Run, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Presentation,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// As judges abbreviate it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Presentation => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        }
    }

    /// Whether the answer is right, white space aside.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Accepted | Self::Presentation)
    }

    fn of(run: &Run, answer: &[u8]) -> Self {
        match run.end {
            End::OutOfTime => Self::TimeLimit,
            End::OutOfMemory => Self::MemoryLimit,
            End::Flooded => Self::OutputLimit,
            End::Exited(status) if !status.success() => Self::RuntimeError,
            End::Exited(_) if compare::same_lines(answer, &run.output) => Self::Accepted,
            End::Exited(_) if compare::same_ink(answer, &run.output) => Self::Presentation,
            End::Exited(_) => Self::WrongAnswer,
        }
    }
}

pub struct Trial<Input> {
    pub input: Input,
    pub answer: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<Input> Trial<Input> {
    /// The line to show.
    pub fn difference(&self) -> Option<compare::Difference<'_>> {
        let first = |same| compare::first_difference(&self.answer, &self.run.output, same);
        match self.verdict {
            Verdict::Presentation => first(compare::same_line),
            Verdict::WrongAnswer | Verdict::OutputLimit => first(compare::same_ink),
            // A program that was cut short may have held output back, so only whole lines count.
            _ => first(compare::same_ink).filter(|it| it.got.ends_with(b"\n")),
        }
    }

    /// The number of that line, or the largest number if there is none.
    pub fn line(&self) -> usize {
        self.difference().map_or(usize::MAX, |it| it.line)
    }
}

/// The runs that gave the right answer.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub runs: usize,
    pub most: Usage,
}

pub struct Judge<'a, P> {
    pub problem: &'a P,
    /// The user's.
    pub limits: Limits,
    pub tally: Tally,
    program: Program<'a>,
    progress: ProgressBar,
}

impl<'a, P: Problem> Judge<'a, P> {
    pub fn new(problem: &'a P, program: Program<'a>, limits: Limits) -> Self {
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        Self { problem, limits, tally: Tally::default(), program, progress }
    }

    /// Says what is going on, if standard error is a terminal.
    pub fn announce(&self, message: String) {
        self.progress.set_message(message);
    }

    pub fn trial(&mut self, input: P::Input, limits: Limits) -> Result<Trial<P::Input>> {
        let answer = self.problem.answer(&input);
        // Room for a space after every character, and for prompts.
        let most_output = 2 * answer.len() as u64 + MIB;
        let run = self.program.run(P::text(&input).as_bytes(), limits, most_output)?;
        let verdict = Verdict::of(&run, &answer);
        if verdict.is_right() {
            let (Tally { runs, most }, Usage { time, memory }) = (&mut self.tally, run.usage);
            *runs += 1;
            *most = Usage { time: most.time.max(time), memory: most.memory.max(memory) };
        }
        Ok(Trial { input, answer, run, verdict })
    }

    /// A run that is out of time gets a second chance: a cold start is not the program's fault.
    pub fn fair_trial(&mut self, input: P::Input, limits: Limits) -> Result<Trial<P::Input>> {
        let trial = self.trial(input, limits)?;
        if trial.verdict == Verdict::TimeLimit {
            self.trial(trial.input, limits)
        } else {
            Ok(trial)
        }
    }

    /// Limits for inputs no larger than a failure's, which give up early on a run that hangs.
    pub fn impatient(&self, failure: &Trial<P::Input>) -> Limits {
        let mut usual = self.tally.most.time;
        if failure.verdict != Verdict::TimeLimit {
            usual = usual.max(failure.run.usage.time);
        }
        Limits { time: self.limits.time.min(4 * usual + Duration::from_millis(200)), ..self.limits }
    }
}

//! One run of the program, and its verdict.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use super::memory::Memory;
use super::output::{Comparer, Printed, Tidy};
use crate::check::finding::{Difference, Verdict};
use crate::check::games::problem::Problem;
use crate::check::program::{End, Limits, Program, Run, Usage};
use crate::{Message, message};

pub const MIB: u64 = 1 << 20;
/// Any program that ends on an input of at most this many bytes does so at once.
pub const QUICK_BYTES: usize = 400;
/// How many small inputs are run side by side.
pub const BATCH: usize = 8;
/// A run is given up on after this many times what is usual, plus [`SLACK`].
const PATIENCE: u32 = 4;
const SLACK: Duration = Duration::from_millis(50);
/// This many bytes are far more than the answer to any small input.
pub const FLOOD: u64 = 32 << 10;
/// The bytes of prompts that each line of input may bring, once prompts are known of.
const PROMPT: u64 = 200;
/// How much of a failing input is shown to someone who waits: lines, and characters of each.
const GLIMPSE: [usize; 2] = [5, 77];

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

    /// Whether it printed the whole right answer, however it then ended.
    pub fn has_answered(&self) -> bool {
        self.printed.verdict.is_right() && !self.printed.compared.trim().is_empty()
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
    /// The times of all trials added up. Unlike the clock, this is the same on any number of cores.
    pub spent: Duration,
    /// The times of the last case that was run several times, since it was near the limit.
    pub near_limit: Option<Message>,
    /// Whether any trial has printed anything.
    pub has_printed: bool,
    /// How many trials were right but for their white space.
    pub untidy: usize,
    /// The small inputs tried so far, by their text, and whether each was answered rightly.
    pub small_runs: BTreeMap<String, (E::Input, bool)>,
    /// The shortest and the longest time that the program took to end on a small input.
    small_times: Option<[Duration; 2]>,
    /// How many probes were given more time, and still did not end.
    hangs: usize,
    memory: Memory,
    /// The verdict and the failing input so far, to show with each announcement.
    found: Option<Message>,
    is_format_aside: bool,
}

impl<'a, E: Problem> Tester<'a, E> {
    pub fn new(problem: &'a E, program: &'a mut dyn Program, limits: Limits) -> Self {
        Self {
            problem,
            program,
            limits,
            most: Usage::default(),
            spent: Duration::ZERO,
            near_limit: None,
            has_printed: false,
            untidy: 0,
            small_runs: BTreeMap::new(),
            small_times: None,
            hangs: 0,
            memory: Memory::default(),
            found: None,
            is_format_aside: false,
        }
    }

    /// Tells someone who waits what is going on, and what has been found so far.
    pub fn announce(&mut self, doing: Message) {
        self.program.announce(&match self.found.clone() {
            Some(found) => message!("doing.after-found", found, doing),
            None => doing,
        });
    }

    /// From now on, each announcement shows this failure.
    pub fn show(&mut self, failure: &Trial<E::Input>) {
        let (text, [most_lines, width]) = (E::text(&failure.input), GLIMPSE);
        let mut input = String::new();
        for (index, line) in text.lines().enumerate().take(most_lines + 1) {
            let kept = if index < most_lines { line.len().min(width) } else { 0 };
            input.extend(["\n  ", &line[..kept], if kept < line.len() { "…" } else { "" }]);
        }
        let (verdict, size) = (failure.verdict.code(), E::size(&failure.input));
        self.found = Some(message!("doing.found", verdict, size, input = input + "\n"));
    }

    /// From now on, announcements show no failure.
    pub fn show_nothing(&mut self) {
        self.found = None;
    }

    /// Says whether runs are judged by their answers alone, with prompts and the like left out.
    pub fn set_format_aside(&mut self, is_aside: bool) {
        self.is_format_aside = is_aside;
        self.small_runs.clear();
    }

    pub fn trial(&mut self, input: E::Input, limits: Limits) -> io::Result<Trial<E::Input>> {
        let text = E::text(&input);
        let trial = self.trial_typed_as(input, &text, limits)?;
        self.untidy += usize::from(trial.verdict == Verdict::Presentation);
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

    /// A trial that runs the program even if this input was run before.
    pub fn retrial(&mut self, input: E::Input, limits: Limits) -> io::Result<Trial<E::Input>> {
        self.memory.forget(&E::text(&input));
        self.trial(input, limits)
    }

    /// Gives the program `text`, which need not be legal, and expects the answer to `input`.
    pub fn trial_typed_as(
        &mut self,
        input: E::Input,
        text: &str,
        limits: Limits,
    ) -> io::Result<Trial<E::Input>> {
        let (problem, limits) = (self.problem, self.with_room(&input, text, limits));
        let tidy: Tidy = &|line| problem.read_line(line).answer;
        let tidy = self.is_format_aside.then_some(tidy);
        let mut comparer = Comparer::new(problem.answer(&input), problem.is_strict(), tidy);
        let run = if text.len() <= QUICK_BYTES {
            let (run, output) = self.memory.run(self.program, text, limits)?;
            comparer.write_all(output)?;
            run
        } else {
            self.program.run(text.as_bytes(), limits, &mut comparer)?
        };
        self.spent += run.usage.time;
        let printed = comparer.finish();
        self.has_printed |= !printed.text.text.is_empty();
        Ok(Trial { input, verdict: verdict(&run, &printed), run, printed })
    }

    /// Runs the small ones of these inputs side by side, so that their trials cost nothing more.
    pub fn prepare(&mut self, inputs: &[E::Input], limits: Limits) -> io::Result<()> {
        let texts = inputs.iter().map(E::text).filter(|text| text.len() <= QUICK_BYTES);
        self.memory.learn(self.program, texts.collect(), with_room_for_small(limits))
    }

    /// How each of some more runs of a failure's input ends, and what it prints.
    pub fn repeat(
        &mut self,
        failure: &Trial<E::Input>,
        times: usize,
    ) -> io::Result<Vec<Trial<E::Input>>> {
        let text = E::text(&failure.input);
        if text.len() > QUICK_BYTES {
            return (0..times).map(|_| self.trial(failure.input.clone(), self.limits)).collect();
        }
        let limits = with_room_for_small(self.patient(failure));
        let runs = self.program.run_all(&vec![text.as_bytes(); times], limits)?;
        let judged = |(run, output): (Run, Vec<u8>)| {
            let printed = self.compare(&failure.input, &output, self.is_format_aside)?;
            Ok(Trial {
                input: failure.input.clone(),
                verdict: verdict(&run, &printed),
                run,
                printed,
            })
        };
        runs.into_iter().map(judged).collect()
    }

    /// A trial judged anew, with or without its format, by as much of its output as was kept.
    pub fn rejudged(
        &self,
        trial: &Trial<E::Input>,
        is_format_aside: bool,
    ) -> io::Result<Trial<E::Input>> {
        let text = trial.printed.text.clone();
        let printed = self.compare(&trial.input, text.text.as_bytes(), is_format_aside)?;
        let (verdict, printed) = (verdict(&trial.run, &printed), Printed { text, ..printed });
        Ok(Trial { printed, verdict, ..trial.clone() })
    }

    fn compare(&self, input: &E::Input, output: &[u8], is_tidied: bool) -> io::Result<Printed> {
        let problem = self.problem;
        let tidy: Tidy = &|line| problem.read_line(line).answer;
        let mut comparer =
            Comparer::new(problem.answer(input), problem.is_strict(), is_tidied.then_some(tidy));
        comparer.write_all(output)?;
        Ok(comparer.finish())
    }

    /// Limits with room for a space after every character of the answer, and for some other text.
    fn with_room(&self, input: &E::Input, text: &str, limits: Limits) -> Limits {
        if text.len() <= QUICK_BYTES {
            return with_room_for_small(limits);
        }
        let length: u64 = self.problem.answer(input).map(|line| line.len() as u64).sum();
        let prompts = if self.is_format_aside { PROMPT * text.lines().count() as u64 } else { 0 };
        Limits { output: limits.output.min(2 * length + prompts + MIB), ..limits }
    }

    /// A run of an input that is no larger than a failure's. It is given up on early if it hangs.
    pub fn probe(
        &mut self,
        input: E::Input,
        failure: &Trial<E::Input>,
    ) -> io::Result<Trial<E::Input>> {
        let trial = self.trial(input, self.patient(failure))?;
        if trial.verdict == Verdict::TimeLimit {
            self.hangs += 1;
            self.small_runs.insert(E::text(&trial.input), (trial.input.clone(), false));
        }
        Ok(trial)
    }

    /// Several probes, side by side.
    pub fn probe_all(
        &mut self,
        inputs: &[E::Input],
        failure: &Trial<E::Input>,
    ) -> io::Result<Vec<Trial<E::Input>>> {
        self.prepare(inputs, self.patient(failure))?;
        inputs.iter().map(|input| self.probe(input.clone(), failure)).collect()
    }

    /// Limits for probes. Until the program is known to hang, that is rare, and so it can be given
    /// more time.
    fn patient(&self, failure: &Trial<E::Input>) -> Limits {
        let limits = self.impatient(failure);
        let times =
            if failure.verdict == Verdict::TimeLimit || self.hangs >= 2 { 1 } else { PATIENCE };
        // An endless output takes a second to reach the real limit, and a probe need not wait.
        let is_flood = failure.verdict == Verdict::OutputLimit;
        let is_small = E::text(&failure.input).len() <= QUICK_BYTES;
        let output = if is_flood && is_small { limits.output.min(FLOOD) } else { limits.output };
        Limits { time: self.limits.time.min(times * limits.time), output, ..limits }
    }

    /// Limits for inputs no larger than a failure's, which give up early on a run that hangs.
    pub fn impatient(&self, failure: &Trial<E::Input>) -> Limits {
        let is_small = E::text(&failure.input).len() <= QUICK_BYTES;
        let ended = (failure.verdict != Verdict::TimeLimit).then_some(failure.run.usage.time);
        let small = self.small_times.map(|[_, longest]| longest);
        let others = if is_small { small } else { small.max(Some(self.most.time)) };
        self.beyond(ended.max(others))
    }

    /// Limits for a small case that is run ahead of its turn.
    pub fn hurried(&self) -> Limits {
        self.beyond(self.small_times.map(|[_, longest]| longest))
    }

    fn beyond(&self, usual: Option<Duration>) -> Limits {
        // If it has never ended, it may only be slow to start.
        let time = usual.map_or(self.limits.time / PATIENCE, |it| PATIENCE * it + SLACK);
        Limits { time: time.min(self.limits.time), ..self.limits }
    }

    /// About how long the program takes to do nothing.
    pub fn startup(&self) -> Duration {
        self.small_times.map_or(Duration::ZERO, |[shortest, _]| shortest)
    }
}

/// Limits with room for many times the answer to any small input.
fn with_room_for_small(limits: Limits) -> Limits {
    Limits { output: limits.output.min(MIB + MIB / 16), ..limits }
}

fn verdict(run: &Run, printed: &Printed) -> Verdict {
    match run.end {
        End::Finished => printed.verdict,
        End::Failed { .. } => Verdict::RuntimeError,
        End::OutOfTime => Verdict::TimeLimit,
        End::OutOfMemory => Verdict::MemoryLimit,
        End::OutOfOutput => Verdict::OutputLimit,
    }
}

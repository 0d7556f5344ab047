//! A [`Program`] that starts a process for each run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use knockon::check::{CompileError, End, Limits, Location, Program, Run, Task};
use knockon::{Message, message};

use super::build::{self, Build, Setting, Unusable};
use super::built::Built;
use super::code::Code;
use super::confine::Confinement;
use super::given::Given;
use super::probes::Question;
use super::run::{Launcher, Streams};
use crate::terminal::{Progress, messages};

/// On a larger input than this, in bytes, a checked build may still be reading when it is sampled.
const LARGEST_SAMPLED: usize = 1 << 16;
/// A program that floods its output or its memory is sampled this soon, before it reaches a limit.
const EARLY: Duration = Duration::from_millis(50);

pub struct Runner {
    subject: Subject,
    /// How the program last ended on each input that it did not finish, by the input's hash.
    unfinished: HashMap<u64, End>,
    /// Whether a case has failed. A program that passes may fail a read and mean to.
    has_failed: bool,
    /// What is said of a leak, of a refusal by confinement, and of a read that failed before a crash.
    leak: Option<Message>,
    refusal: Option<Message>,
    failed_read: Option<Message>,
    start: Instant,
}

enum Subject {
    Given(Box<Given>),
    Built(Box<Built>),
}

impl Runner {
    /// A command, which runs as it is in the current folder.
    pub fn command(words: &[OsString], task: Task) -> Result<Self> {
        Ok(Self::new(Subject::Given(Box::new(Given::new(words, task)?))))
    }

    /// Builds the user's own source file.
    pub fn from_source(path: &Path, setting: Setting) -> Result<Result<Self, CompileError>> {
        let code = build::read(path, &messages::name(path), false)?;
        let mut warnings = if cfg!(windows) { code.windows_only() } else { Vec::new() };
        let built = match Self::from_code(code.clone(), setting.clone(), Progress::new()) {
            Err(error)
                if error.is::<Unusable>() && setting.confinement == Confinement::Preferred =>
            {
                warnings.push(message!("confine.given-up"));
                let setting = Setting { confinement: Confinement::Off, ..setting };
                Self::from_code(code, setting, Progress::new())?
            }
            built => built?,
        };
        if let Ok(runner) = &built {
            warnings.iter().for_each(|warning| runner.launcher().progress().warn(warning));
        }
        Ok(built)
    }

    /// Builds code that has been read. An outer error is a fault of the machine, and no verdict.
    pub fn from_code(
        code: Code,
        setting: Setting,
        progress: Progress,
    ) -> Result<Result<Self, CompileError>> {
        let (as_cpp, is_silent) = (code.as_cpp(), matches!(progress, Progress::Silent));
        let mut built = Built::new(code, &setting, progress)?;
        if let (Err(_), Some(code)) = (&built, as_cpp) {
            let progress = if is_silent { Progress::Silent } else { Progress::new() };
            built = Built::new(code, &setting, progress)?;
        }
        Ok(built.map(|built| Self::new(Subject::Built(Box::new(built)))))
    }

    fn new(subject: Subject) -> Self {
        let (unfinished, start) = (HashMap::new(), Instant::now());
        Self {
            subject,
            unfinished,
            has_failed: false,
            leak: None,
            refusal: None,
            failed_read: None,
            start,
        }
    }

    /// Its build, unless it was given as a command.
    pub fn build(&self) -> Option<&Build> {
        match &self.subject {
            Subject::Given(_) => None,
            Subject::Built(built) => Some(&built.build),
        }
    }

    /// Clears the spinner, so that a report can be printed.
    pub fn hide_progress(&mut self) {
        *self.launcher().progress() = Progress::Silent;
    }

    fn launcher(&self) -> &Launcher {
        match &self.subject {
            Subject::Given(given) => &given.launcher,
            Subject::Built(built) => &built.build.launcher,
        }
    }

    fn code(&self) -> Option<&Code> {
        match &self.subject {
            Subject::Given(given) => given.script.as_ref(),
            Subject::Built(built) => Some(&built.build.code),
        }
    }

    fn execute(&self, input: &[u8], limits: Limits) -> io::Result<(Run, Streams)> {
        match &self.subject {
            Subject::Given(given) => given.run(input, limits),
            Subject::Built(built) => built.run(input, limits),
        }
    }

    fn remember(&mut self, input: &[u8], run: &Run) {
        if run.end != End::Finished {
            self.unfinished.insert(self.unfinished.hasher().hash_one(input), run.end.clone());
        } else if !self.unfinished.is_empty() {
            self.unfinished.remove(&self.unfinished.hasher().hash_one(input));
        }
        if self.refusal.is_none() && self.launcher().confinement.is_ours() {
            self.refusal = super::code::refusal_in(&run.errors);
        }
    }
}

impl Program for Runner {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        let (run, streams) = self.execute(input, limits)?;
        streams.copy_output(limits.output, output)?;
        self.remember(input, &run);
        Ok(run)
    }

    fn run_all(&mut self, inputs: &[&[u8]], limits: Limits) -> io::Result<Vec<(Run, Vec<u8>)>> {
        let runs = self.launcher().side_by_side(inputs, |input| {
            let ((run, streams), mut output) = (self.execute(input, limits)?, Vec::new());
            streams.copy_output(limits.output, &mut output)?;
            Ok((run, output))
        })?;
        inputs.iter().zip(&runs).for_each(|(input, (run, _))| self.remember(input, run));
        Ok(runs)
    }

    fn time_without_errors(
        &mut self,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Option<Duration>> {
        match &self.subject {
            Subject::Given(_) => Ok(None),
            Subject::Built(built) => built.time_without_errors(input, limits),
        }
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn locate(&mut self, input: &[u8], limits: Limits) -> io::Result<Option<Location>> {
        let end = self.unfinished.get(&self.unfinished.hasher().hash_one(input));
        let has_crashed = matches!(end, Some(End::Failed { .. }));
        let sample_after = match end {
            _ if input.len() > LARGEST_SAMPLED => None,
            Some(End::OutOfTime) => Some(limits.time.min(Duration::from_secs(1))),
            Some(End::OutOfMemory | End::OutOfOutput) => Some(EARLY),
            _ => None,
        };
        let question = Question { input, limits, has_crashed, sample_after };
        match &mut self.subject {
            Subject::Given(given) if has_crashed => {
                Ok(given.locate(&question.ask(&given.launcher, None, &given.words)?))
            }
            Subject::Given(_) => Ok(None),
            Subject::Built(built) => {
                let report = question.report(&built.build, &mut built.checked)?;
                let Build { code, launcher, .. } = &built.build;
                self.leak = self.leak.take().or_else(|| code.leak(&report));
                if launcher.confinement.is_ours() {
                    self.refusal = code.refusal(&report).or(self.refusal.take());
                }
                let read = code.failed_read(&report).filter(|_| self.has_failed);
                let Some(location) = code.locate(&report, end.is_some()) else { return Ok(read) };
                let place = read.map(|read| format!("{}:{}", read.file, read.line));
                self.failed_read = place.map(|place| message!("remark.failed-read", place));
                Ok(Some(location))
            }
        }
    }

    fn expect_locate(&mut self) {
        self.has_failed = true;
        if let Subject::Built(built) = &mut self.subject {
            built.look_ahead();
        }
    }

    fn warnings(&self) -> Vec<Location> {
        self.build().map(|build| build.warnings.clone()).unwrap_or_default()
    }

    fn remarks(&mut self, has_passed: bool) -> io::Result<Vec<Message>> {
        match &self.subject {
            Subject::Built(built) if has_passed => {
                Ok([built.build.remarks(built.judge)?, Vec::from_iter(self.leak.clone())].concat())
            }
            _ => Ok(self
                .refusal
                .iter()
                .chain(&self.failed_read)
                .filter(|_| !has_passed)
                .cloned()
                .collect()),
        }
    }

    fn source(&self) -> Option<&str> {
        Some(&self.code()?.main().text)
    }

    fn file(&self) -> Option<&str> {
        Some(&self.code()?.main().name)
    }

    fn announce(&mut self, doing: &Message) {
        self.launcher().progress().announce(doing);
    }
}

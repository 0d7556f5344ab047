//! A [`Program`] that starts a process for each run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::judge::code::{Code, Kind};
use anyhow::Result;
use knockon::Message;
use knockon::check::{CompileError, End, Limits, Location, Program, Run};

use super::build::{self, Build};
use super::given::{self, Given, JAVA_OPTIONS};
use super::launcher::{Launcher, Words};
use super::probes::{self, Checked, Question};
use super::process::{self, Streams};
use super::shell;
use crate::terminal::Progress;
use crate::terminal::messages;

/// On a larger input than this, in bytes, a checked build may still be reading when it is sampled.
const LARGEST_SAMPLED: usize = 1 << 16;
/// A program that floods its output or its memory is sampled this soon, before it reaches a limit.
const EARLY: Duration = Duration::from_millis(50);

pub struct Runner {
    subject: Subject,
    launcher: Launcher,
    /// How the program last ended on each input that it did not finish, by the input's hash.
    unfinished: HashMap<u64, End>,
    start: Instant,
}

enum Subject {
    Given(Given),
    Built(Box<Build>, Checked),
}

impl Runner {
    /// A command, which runs in the current folder.
    pub fn command(words: &[OsString]) -> Result<Self> {
        let subject = Subject::Given(Given::new(words)?);
        Ok(Self::new(subject, Launcher::new(None, Vec::new(), Progress::new())))
    }

    /// Builds a source file for a memory limit in bytes. It runs in a temporary folder.
    pub fn from_source(path: &Path, memory: u64) -> Result<Result<Self, CompileError>> {
        let code = build::read(path, &messages::name(path), false)?;
        let advice = if cfg!(windows) { code.windows_only() } else { Vec::new() };
        let built = Self::from_code(code, memory, Vec::new(), Progress::new())?;
        if let Ok(runner) = &built {
            advice.iter().for_each(|advice| runner.launcher.progress.warn(advice));
        }
        Ok(built)
    }

    /// Builds code that has been read. The words of `wrap` go before every command.
    pub fn from_code(
        code: Code,
        memory: u64,
        wrap: Words,
        progress: Progress,
    ) -> Result<Result<Self, CompileError>> {
        let folder = tempfile::tempdir().map_err(|error| process::no_temporary_file(&error))?;
        let mut launcher = Launcher::new(Some(folder), wrap, progress);
        let build = Build::new(&mut launcher, code, memory)?;
        Ok(build.map(|build| Self::new(Subject::Built(Box::new(build), Checked::new()), launcher)))
    }

    fn new(subject: Subject, launcher: Launcher) -> Self {
        Self { subject, launcher, unfinished: HashMap::new(), start: Instant::now() }
    }

    /// Shell lines that build the program, if it needs that, and run it on a saved input.
    pub fn commands_to_run(&self, input: &Path) -> Vec<String> {
        match &self.subject {
            Subject::Given(given) => vec![shell::redirect(&shell::join(&given.words), input)],
            Subject::Built(build, _) => build.commands(input),
        }
    }

    /// Shell lines that would find the line of a crash. There are none if we can do as well.
    pub fn commands_to_locate(&self, input: &Path) -> Vec<String> {
        match &self.subject {
            Subject::Given(given) => given.commands_to_locate(input),
            Subject::Built(build, checked) => match build.code.kind() {
                Kind::C | Kind::Cpp if checked.has_no_sanitizer() => {
                    given::debugging_commands(Path::new(&build.code.main().name), input)
                }
                _ => Vec::new(),
            },
        }
    }

    /// Clears the spinner, so that a report can be printed.
    pub fn hide_progress(&mut self) {
        self.launcher.progress = Progress::Silent;
    }

    fn code(&self) -> Option<&Code> {
        match &self.subject {
            Subject::Given(given) => given.script.as_ref(),
            Subject::Built(build, _) => Some(&build.code),
        }
    }

    fn execute(&mut self, input: &[u8], limits: Limits) -> io::Result<(Run, Streams)> {
        let (launcher, streams) = (&mut self.launcher, Streams::new(input)?);
        let process = match &self.subject {
            Subject::Given(given) => {
                let mut command = launcher.command(&given.words);
                command.envs(given.java_options(limits.memory).map(|it| (JAVA_OPTIONS, it)));
                let process = launcher.start(command, streams, limits, limits.memory);
                process.map_err(|error| given.cannot_start(&error))?
            }
            Subject::Built(build, _) => {
                launcher.start(launcher.command(&build.command), streams, limits, limits.memory)?
            }
        };
        let (mut run, streams) = launcher.finish(process)?;
        // Java says that it has picked our options up.
        let lines = run.errors.lines().filter(|line| !line.contains(JAVA_OPTIONS));
        run.errors = Vec::from_iter(lines).join("\n");

        let has_failed = matches!(run.end, End::Failed { .. });
        match &self.subject {
            Subject::Given(given) if has_failed => {
                given.missing_script(&run.errors).map_or(Ok(()), Err)?
            }
            Subject::Given(_) => {}
            Subject::Built(build, _) => {
                // We cap Java's heap at the memory limit.
                if has_failed && run.errors.contains("java.lang.OutOfMemoryError") {
                    run.end = End::OutOfMemory;
                }
                let folder = launcher.folder().join("");
                run.errors =
                    build.code.with_real_name(&run.errors.replace(&*folder.to_string_lossy(), ""));
            }
        }
        Ok((run, streams))
    }
}

impl Program for Runner {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        let (run, streams) = self.execute(input, limits)?;
        streams.copy_output(limits.output, output)?;
        if run.end != End::Finished {
            self.unfinished.insert(self.unfinished.hasher().hash_one(input), run.end.clone());
        } else if !self.unfinished.is_empty() {
            self.unfinished.remove(&self.unfinished.hasher().hash_one(input));
        }
        Ok(run)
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
        let question = Question { input, limits, sample_after };
        match &mut self.subject {
            Subject::Given(given) if has_crashed => {
                Ok(given.locate(&question.ask(&mut self.launcher, &given.words)?))
            }
            Subject::Built(build, checked)
                if probes::can_tell(build.code.kind(), &question, has_crashed) =>
            {
                let report = checked.report(&mut self.launcher, build, &question)?;
                Ok(build.code.locate(&report, end.is_some()))
            }
            _ => Ok(None),
        }
    }

    fn expect_locate(&mut self) {
        if let Subject::Built(build, checked) = &mut self.subject {
            // If this fails, `locate` tries again and says why.
            let _ = checked.prepare(&mut self.launcher, build);
        }
    }

    fn warnings(&self) -> Vec<Location> {
        match &self.subject {
            Subject::Given(_) => Vec::new(),
            Subject::Built(build, _) => build.warnings.clone(),
        }
    }

    fn source(&self) -> Option<&str> {
        Some(&self.code()?.main().text)
    }

    fn file(&self) -> Option<&str> {
        Some(&self.code()?.main().name)
    }

    fn announce(&mut self, doing: &Message) {
        self.launcher.progress.announce(doing);
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Subject::Built(_, checked) = &mut self.subject {
            checked.cancel(&mut self.launcher);
        }
    }
}

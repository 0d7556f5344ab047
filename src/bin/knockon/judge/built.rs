//! A program that we build from its source, and run as a judge would.

use std::io;
use std::time::Duration;

use anyhow::Result;
use knockon::check::judges::OnlineJudge;
use knockon::check::{CompileError, End, Limits, Run};

use super::build::{Build, Setting, java};
use super::code::{Code, Kind, regex};
use super::probes::{self, Checked};
use super::run::{Folder, Job, Streams, Words};
use crate::terminal::Progress;
use crate::terminal::language::tr;

pub struct Built {
    /// This is dropped first, which stops its compiler.
    pub checked: Checked,
    pub build: Build,
    pub judge: &'static OnlineJudge,
}

impl Built {
    pub fn new(
        code: Code,
        setting: &Setting,
        progress: Progress,
    ) -> Result<Result<Self, CompileError>> {
        let (build, judge) =
            (Build::begin(code, setting, progress)?, OnlineJudge::of(setting.task));
        let mut built = Self { checked: Checked::new(), build, judge };
        // Nearly every report needs the checked build, and it is the slower one. Only Linux tells us
        // how long a timed run waited for a processor, so elsewhere it starts once a case has failed.
        if cfg!(target_os = "linux") {
            built.look_ahead();
        }
        let usual = built.build.dialect.clone();
        let result = built.build.finish()?;
        if built.build.dialect != usual {
            built.checked = Checked::new();
        }
        Ok(result.map(|()| built))
    }

    /// Starts the checked build, if there is a processor to spare.
    pub fn look_ahead(&mut self) {
        if self.build.launcher.lanes > 1 {
            // If this fails, it is tried again when it is needed, and that says why.
            let _ = self.checked.start(&self.build);
        }
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<(Run, Streams)> {
        let command = match self.build.code.kind() {
            Kind::Java => &java::command_for(&self.build, input.len()),
            _ => &self.build.command,
        };
        self.run_in(&self.build.folder.copy()?, command, input, limits)
    }

    pub fn time_without_errors(
        &self,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<Option<Duration>> {
        let Some((folder, words)) = probes::muted(&self.build)? else { return Ok(None) };
        let (run, _) = self.run_in(&folder, &words, input, limits)?;
        Ok((run.end == End::Finished).then_some(run.usage.time))
    }

    fn run_in(
        &self,
        folder: &Folder,
        words: &Words,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Run, Streams)> {
        let Build { code, launcher, .. } = &self.build;
        let job = Job::program(words, input, limits);
        let limits = with_runtime(limits, code.kind(), self.judge);
        let cannot_start = |why: &str| {
            io::Error::other(tr!("program.cannot-start", name = &code.main().name, why))
        };
        let ran = launcher.run(Job { folder: Some(folder), limits, ..job });
        // An error of the system does not say what it is about.
        let (mut run, streams) = ran.map_err(|error| match error.raw_os_error() {
            Some(_) => cannot_start(&error.to_string()),
            None => error,
        })?;
        if matches!(run.end, End::Failed { .. }) {
            let runtime =
                regex!("error while loading shared libraries|during initialization of VM");
            if !run.has_read && runtime.is_match(&run.errors) {
                return Err(cannot_start(run.errors.trim()));
            }
            // We cap Java's heap at the memory limit.
            if code.kind() == Kind::Java && run.errors.contains("java.lang.OutOfMemoryError") {
                run.end = End::OutOfMemory;
            }
        }
        let errors = run.errors.replace(&*folder.path().join("").to_string_lossy(), "");
        run.errors = code.with_real_name(errors.trim_end());
        Ok((run, streams))
    }
}

/// The limits, with the memory that a judge adds for the runtime of a language.
pub fn with_runtime(limits: Limits, kind: Kind, judge: &OnlineJudge) -> Limits {
    let runtime = match kind {
        Kind::Java => judge.java_memory,
        Kind::Python => judge.python_memory,
        Kind::C | Kind::Cpp | Kind::Rust => 0,
    };
    Limits { memory: limits.memory + runtime, ..limits }
}

//! A [`Program`] that starts a process for each run.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use knockon::Message;
use knockon::check::{CompileError, Limits, Program, Run};

use super::process::{Process, Streams};
use super::progress::Progress;
use super::shell;
use super::system::Keeper;
use crate::shared::interrupt;

pub struct Runner {
    words: Vec<OsString>,
    keeper: Keeper,
    progress: Progress,
    start: Instant,
}

impl Runner {
    pub fn command(words: &[OsString]) -> Result<Self> {
        ensure!(!words.is_empty(), "no program was given");
        interrupt::take_over();
        let (keeper, progress) = (Keeper::new(None), Progress::new());
        Ok(Self { words: words.to_vec(), keeper, progress, start: Instant::now() })
    }

    pub fn from_source(_path: &Path) -> Result<Result<Self, CompileError>> {
        bail!("give the program after `--`")
    }

    pub fn commands_to_run(&self, input: &Path) -> Vec<String> {
        vec![shell::redirect(&shell::join(&self.words), input)]
    }

    pub fn commands_to_locate(&self, _input: &Path) -> Vec<String> {
        Vec::new()
    }

    pub fn hide_progress(&mut self) {
        self.progress = Progress::Silent;
    }
}

impl Program for Runner {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let process = Process::start(&mut self.keeper, command, Streams::new(input)?, limits)?;
        let (run, streams) = process.finish(&mut self.keeper, || self.progress.tick())?;
        streams.copy_output(limits.output, output)?;
        Ok(run)
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn announce(&mut self, doing: &Message) {
        self.progress.announce(doing);
    }
}

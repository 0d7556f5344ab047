//! The setting in which every command of one check is started: compilers and the program alike.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use knockon::check::{End, Limits, Run};
use tempfile::TempDir;

use super::MIB;
use super::process::{Process, Streams};
use super::system::Keeper;
use crate::system::interrupt;
use crate::terminal::Progress;

/// What a compiler may use.
const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2048 * MIB, output: 16 * MIB };
/// The most of a compiler's words that are read, in bytes.
const WORDS_KEPT: u64 = MIB / 4;

/// A program and its arguments.
pub type Words = Vec<OsString>;

pub struct Launcher {
    /// Variables that are added to the environment.
    pub variables: Vec<(&'static str, OsString)>,
    pub progress: Progress,
    /// Words that go before every command.
    wrap: Words,
    /// Where commands run, if not in the current folder.
    folder: Option<TempDir>,
    keeper: Keeper,
}

/// How a compiler ended, and all that it printed.
pub struct Said {
    pub end: End,
    pub words: String,
}

impl Launcher {
    /// This takes over Ctrl-C, which cannot reach a program's own process group.
    pub fn new(folder: Option<TempDir>, wrap: Words, progress: Progress) -> Self {
        interrupt::take_over();
        let keeper = Keeper::new(folder.as_ref().map(TempDir::path));
        Self { variables: Vec::new(), progress, wrap, folder, keeper }
    }

    pub fn folder(&self) -> &Path {
        self.folder.as_ref().map_or(Path::new("."), TempDir::path)
    }

    pub fn is_wrapped(&self) -> bool {
        !self.wrap.is_empty()
    }

    pub fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let mut words = self.wrap.iter().map(AsRef::as_ref).chain(words.iter().map(AsRef::as_ref));
        let program = Path::new(words.next().unwrap_or_default());
        // Windows would look for `./program` in our own folder.
        let mut command = match (&self.folder, program.strip_prefix(".")) {
            (Some(folder), Ok(name)) => Command::new(folder.path().join(name)),
            _ => Command::new(program),
        };
        command.args(words).envs(self.variables.iter().map(|(name, value)| (name, value)));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Starts a command whose stack may grow to `stack` bytes.
    pub fn start(
        &mut self,
        command: Command,
        streams: Streams,
        limits: Limits,
        stack: u64,
    ) -> io::Result<Process> {
        Process::start(&mut self.keeper, command, streams, limits, stack)
    }

    pub fn finish(&mut self, process: Process) -> io::Result<(Run, Streams)> {
        process.finish(&mut self.keeper, || self.progress.tick())
    }

    pub fn cancel(&mut self, process: Process) {
        process.cancel(&mut self.keeper);
    }

    pub fn start_tool(&mut self, words: &[impl AsRef<OsStr>]) -> io::Result<Process> {
        self.start(self.command(words), Streams::new(b"")?, TOOL_LIMITS, 0)
    }

    pub fn finish_tool(&mut self, process: Process) -> io::Result<Said> {
        let (Run { end, .. }, streams) = self.finish(process)?;
        let mut words = streams.errors(0, WORDS_KEPT)?;
        streams.copy_output(WORDS_KEPT, &mut words)?;
        Ok(Said { end, words: String::from_utf8_lossy(&words).into_owned() })
    }

    /// Runs a compiler or some such tool to its end.
    pub fn tool(&mut self, words: &[impl AsRef<OsStr>]) -> io::Result<Said> {
        let process = self.start_tool(words)?;
        self.finish_tool(process)
    }
}

/// The words of `start`, and then more.
pub fn with(start: &[OsString], more: impl IntoIterator<Item: Into<OsString>>) -> Words {
    start.iter().cloned().chain(more.into_iter().map(Into::into)).collect()
}

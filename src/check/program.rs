//! The one way in which a check reaches the program under test.

use std::io::{self, Write};
use std::time::Duration;

use crate::Message;

/// A program that can be checked. The command's starts a process, and a test's calls a function.
pub trait Program {
    /// Runs it on `input`, stops it at any of the limits, and copies what it printed to `output`.
    ///
    /// # Errors
    ///
    /// It could not be run at all, or the user asked to stop. Either ends the check.
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run>;

    /// Runs it on each of some small inputs, perhaps side by side, so their times mean little.
    /// Gives each run with what it printed, in the order of the inputs.
    ///
    /// # Errors
    ///
    /// As for [`Self::run`].
    fn run_all(&mut self, inputs: &[&[u8]], limits: Limits) -> io::Result<Vec<(Run, Vec<u8>)>> {
        let run = |input: &&[u8]| {
            let mut output = Vec::new();
            Ok((self.run(input, limits, &mut output)?, output))
        };
        inputs.iter().map(run).collect()
    }

    /// How long it takes to finish this input when all that it prints on standard error is skipped.
    /// `None` if it still does not finish, or if that cannot be tried.
    ///
    /// # Errors
    ///
    /// As for [`Self::run`].
    fn time_without_errors(
        &mut self,
        _input: &[u8],
        _limits: Limits,
    ) -> io::Result<Option<Duration>> {
        Ok(None)
    }

    /// The time since any fixed moment. A check has no other clock.
    fn elapsed(&self) -> Duration;

    /// The line of its source at which it crashes, reads or writes out of bounds, or is stuck on
    /// this input, if there is one and it can be found. This never changes a verdict.
    ///
    /// # Errors
    ///
    /// As for [`Self::run`].
    fn locate(&mut self, _input: &[u8], _limits: Limits) -> io::Result<Option<Location>> {
        Ok(None)
    }

    /// Hears that [`Self::locate`] may soon be called, and so can start a slow build early.
    fn expect_locate(&mut self) {}

    /// The compiler's warnings that nearly always mean a fault, such as a `long` read with `%d`.
    fn warnings(&self) -> Vec<Location> {
        Vec::new()
    }

    /// What is worth knowing and changes no verdict, such as a leak that [`Self::locate`] saw. A
    /// program that `has_passed` is also told what its judge would refuse to build.
    ///
    /// # Errors
    ///
    /// As for [`Self::run`].
    fn remarks(&mut self, _has_passed: bool) -> io::Result<Vec<Message>> {
        Ok(Vec::new())
    }

    /// The name of its source file, as the user gave it.
    fn file(&self) -> Option<&str> {
        None
    }

    /// Its source code, if that is known.
    fn source(&self) -> Option<&str> {
        None
    }

    /// Hears what the check is doing, to show it to someone who waits.
    fn announce(&mut self, _doing: &Message) {}
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// By the clock, less any time spent waiting for a free processor.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes. A check lowers this to suit each input's answer.
    pub output: u64,
}

/// What one run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Counted as [`Limits::time`] is.
    pub time: Duration,
    /// The peak in bytes, or 0 if it is not known.
    pub memory: u64,
}

impl Usage {
    /// The time to the millisecond, as JSON and CSV give it.
    pub fn seconds(self) -> f64 {
        self.time.as_millis() as f64 / 1000.0
    }

    /// The peak in bytes, if it is known.
    pub fn known_memory(self) -> Option<u64> {
        (self.memory > 0).then_some(self.memory)
    }

    /// The longer time and the larger memory of the two.
    pub(super) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The program exited with status 0.
    Finished,
    /// It crashed, or exited with another status.
    Failed {
        /// As the system puts it: `exit status: 3`, or `signal: 11 (SIGSEGV)`.
        status: String,
        /// What that means in plain words, such as "It divided by zero.".
        meaning: Option<Message>,
    },
    /// It was stopped at the time limit.
    OutOfTime,
    /// It went over the memory limit.
    OutOfMemory,
    /// It went over the output limit.
    OutOfOutput,
}

impl End {
    /// What a crash or an exit status means, if that is known.
    pub fn meaning(&self) -> Option<&Message> {
        if let Self::Failed { meaning, .. } = self { meaning.as_ref() } else { None }
    }
}

/// One run of a program, apart from its output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Its time and memory.
    pub usage: Usage,
    /// The last 4 KiB of its standard error.
    pub errors: String,
    /// How many bytes it wrote on standard error in all.
    pub error_bytes: u64,
    /// Whether it took any of its input from standard input. True if that is not known.
    pub has_read: bool,
}

impl Run {
    /// A run with nothing on standard error, which is taken to have read its input.
    pub fn new(end: End, usage: Usage) -> Self {
        Self { end, usage, errors: String::new(), error_bytes: 0, has_read: true }
    }
}

/// A line of the user's own source, and what goes wrong there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, as the user named it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
    /// A sentence in plain words, such as "It writes past the end of the array `line`."
    pub what: Message,
    /// The user's own lines whose calls led here, innermost first.
    pub callers: Vec<Caller>,
    /// The variables that this line names, each with its value as text.
    pub values: Vec<(String, String)>,
}

impl Location {
    /// A line whose callers and values are not known.
    pub fn new(file: &str, line: usize, code: &str, what: Message) -> Self {
        let (file, code) = (file.into(), code.into());
        Self { file, line, code, what, callers: Vec::new(), values: Vec::new() }
    }
}

/// A line of the user's own source that made a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// The file, as the user named it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
}

/// Why a source file could not be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// What the compiler printed.
    pub words: String,
    /// The first error, if it is in the user's own source.
    pub location: Option<Location>,
    /// What to do about it, if it is a well-known one such as `scanf_s`.
    pub advice: Vec<Message>,
}

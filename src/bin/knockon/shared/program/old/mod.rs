//! Running a program once, within limits, and leaving nothing of it behind.
//!
//! Its three streams are temporary files, as at a judge. Unlike pipes they never block, so neither
//! a program that does not read nor a child that keeps them open can hold us up.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod family;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};

use self::family::Family;
use crate::shared::{interrupt, report};

pub const MIB: u64 = 1 << 20;

/// How often memory is measured. A runaway gains some tens of MiB in this time.
const SAMPLE_PERIOD: Duration = Duration::from_millis(10);
/// The end of standard error that is kept, in bytes.
const ERRORS_KEPT: u64 = 4096;
/// Judges ignore standard error, so it counts as a flood only when it threatens the disk.
const ERRORS_ALLOWED: u64 = 512 * MIB;
const JAVA_OPTIONS: &str = "JAVA_TOOL_OPTIONS";

/// The user asked us to stop, and the program has been ended.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// By the clock, less any time spent waiting for a free processor.
    pub time: Duration,
    /// The peak, in bytes. It is 0 if unknown.
    pub memory: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub usage: Usage,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: String,
}

pub struct Program<'a> {
    path: &'a Path,
    args: &'a [OsString],
    family: Family,
}

impl<'a> Program<'a> {
    /// Call this only once: it takes over Ctrl-C, which cannot reach the program's own group.
    pub fn new(command: &'a [OsString]) -> Result<Self> {
        let (path, args) = command.split_first().context("no program was given")?;
        interrupt::take_over();
        forbid_core_dumps();
        Ok(Self { path: Path::new(path), args, family: Family::adopt() })
    }

    /// Runs it on an input, allowing it `most_output` bytes.
    pub fn run(&self, input: &[u8], limits: Limits, most_output: u64) -> Result<Run> {
        let streams = Streams::new(input).with_context(|| {
            format!("cannot write a temporary file in {}", report::name(&env::temp_dir()))
        })?;
        let mut running = self.start(&streams, limits)?;
        let (end, usage) = running.watch(limits, || streams.is_flooded(most_output))?;
        drop(running);

        let output = read(&streams.output, 0, most_output)?;
        let start = streams.errors.metadata()?.len().saturating_sub(ERRORS_KEPT);
        let errors = read(&streams.errors, start, ERRORS_KEPT)?;
        let errors = String::from_utf8_lossy(&errors);
        let errors: Vec<_> = errors.lines().filter(|line| !line.contains(JAVA_OPTIONS)).collect();
        Ok(Run { end, usage, output, errors: errors.join("\n") })
    }

    fn start(&self, streams: &Streams, limits: Limits) -> Result<Running<'_>> {
        let mut command = Command::new(self.path);
        command.args(self.args).stdin(streams.input.try_clone()?);
        command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?);
        if env::var_os(JAVA_OPTIONS).is_none() {
            // Left alone, Java lets garbage pile up in proportion to the machine's memory.
            command.env(JAVA_OPTIONS, format!("-Xmn{}m", (limits.memory / MIB / 8).clamp(2, 32)));
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let inherited = family::inherited_memory();
        let child = command.spawn().map_err(|error| self.cannot_start(&error))?;
        Ok(Running { child, family: &self.family, inherited, has_exited: false })
    }

    fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let name = report::name(self.path);
        let hint = match self.path.extension().and_then(|it| it.to_str()) {
            _ if name.contains(' ') && !self.path.exists() => {
                "; if that is a program and its arguments, remove the quotes".into()
            }
            Some("c" | "cc" | "cpp" | "java" | "rs") => "; compile it first".into(),
            Some("py") => format!("; try `-- python3 {name}`"),
            _ if self.path.is_file() && self.path.parent() == Some(Path::new("")) => {
                format!("; try `-- ./{name}`")
            }
            _ => String::new(),
        };
        anyhow!("cannot start {name}: {error}{hint}")
    }
}

struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    fn new(text: &[u8]) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        input.write_all(text)?;
        input.rewind()?;
        Ok(Self { input, output: tempfile::tempfile()?, errors: tempfile::tempfile()? })
    }

    fn is_flooded(&self, most_output: u64) -> io::Result<bool> {
        Ok(self.output.metadata()?.len() > most_output
            || self.errors.metadata()?.len() > ERRORS_ALLOWED)
    }
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A program that has started. Dropping it ends it, with all that it has started in turn.
struct Running<'a> {
    child: Box<dyn ChildWrapper>,
    family: &'a Family,
    /// A peak up to this may be ours and not the program's.
    inherited: u64,
    has_exited: bool,
}

impl Running<'_> {
    fn watch(
        &mut self,
        limits: Limits,
        is_flooded: impl Fn() -> io::Result<bool>,
    ) -> Result<(End, Usage)> {
        let start = Instant::now();
        let (mut usage, mut queued) = (Usage::default(), Duration::ZERO);
        let mut next_sample = SAMPLE_PERIOD;
        loop {
            ensure!(!interrupt::is_requested(), Interrupted);
            let (exit, elapsed) = (try_wait(self.child.as_mut())?, start.elapsed());
            if let Some((_, peak)) = exit {
                self.has_exited = true;
                usage.memory = usage.memory.max(if peak > self.inherited { peak } else { 0 });
            } else if elapsed >= next_sample {
                let (memory, waited) = self.family.sample();
                usage.memory = usage.memory.max(memory);
                // Capped, or a program could stop the clock by crowding itself out.
                queued = queued.max(waited).min(4 * limits.time);
                next_sample = start.elapsed() + SAMPLE_PERIOD;
            }
            usage.time = elapsed.saturating_sub(queued);

            if usage.memory > limits.memory {
                return Ok((End::OutOfMemory, usage));
            } else if is_flooded()? {
                return Ok((End::Flooded, usage));
            } else if usage.time > limits.time {
                return Ok((End::OutOfTime, usage));
            } else if let Some((status, _)) = exit {
                return Ok((End::Exited(status), usage));
            }
            // Shrinking makes thousands of runs of a millisecond each.
            thread::sleep((elapsed / 8).clamp(SAMPLE_PERIOD / 100, SAMPLE_PERIOD / 4));
        }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        // These fail if nothing is left to end.
        if self.child.start_kill().is_ok() && !self.has_exited {
            let _ = self.child.wait();
        }
        self.family.end();
    }
}

/// The program's status and its peak memory, if it has exited.
#[cfg(unix)]
fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, u64)>> {
    Ok(wait4::try_wait4_pid(child.id())?.map(|exit| (exit.status, exit.rusage.maxrss)))
}

/// The program's status, if it has exited. Its peak memory is unknown.
#[cfg(not(unix))]
fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, u64)>> {
    Ok(child.try_wait()?.map(|status| (status, 0)))
}

/// Shrinking a crash repeats it hundreds of times. Programs inherit this limit.
fn forbid_core_dumps() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }
}

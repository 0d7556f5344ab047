//! Running a command once, within limits, and leaving nothing of it behind.
//!
//! Its three streams are temporary files, as at a judge. Unlike pipes they never block, so neither
//! a program that does not read nor a child that keeps them open can hold us up.

use std::env;
use std::fs::{File, FileTimes};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, UNIX_EPOCH};

use knockon::check::{End, Limits, Run, Usage};

use super::system::{Group, Keeper, Sample};
use super::{MIB, exit};
use crate::system::interrupt;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// How often memory is measured. A runaway gains some tens of MiB in this time.
const SAMPLE_PERIOD: Duration = Duration::from_millis(10);
/// The end of standard error that a [`Run`] keeps, in bytes.
const ERRORS_KEPT: u64 = 4096;
/// Judges ignore standard error, so it counts as a flood only when it threatens the disk.
const ERRORS_ALLOWED: u64 = 512 * MIB;
/// About what the least C++ program holds, in bytes.
const LIBRARIES: u64 = 5 * MIB;
/// The usual size of a stack, which no program gets less than.
const LEAST_STACK: u64 = 8 * MIB;
/// Waiting for a processor is forgiven up to this many time limits. With no bound, a program could
/// stop the clock by crowding itself out.
const WAITS_FORGIVEN: u32 = 8;

/// A program's standard input, output and error.
pub struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    pub fn new(text: &[u8]) -> io::Result<Self> {
        let create = || {
            let mut input = tempfile::tempfile()?;
            input.write_all(text)?;
            input.rewind()?;
            let _ = input.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
            Ok(Self { input, output: tempfile::tempfile()?, errors: tempfile::tempfile()? })
        };
        create().map_err(|error| no_temporary_file(&error))
    }

    /// Copies up to `most` bytes of the output, a piece at a time.
    pub fn copy_output(&self, most: u64, to: &mut dyn Write) -> io::Result<()> {
        (&self.output).rewind()?;
        let piece = self.output.metadata()?.len().clamp(1, 1 << 16) as usize;
        io::copy(&mut BufReader::with_capacity(piece, (&self.output).take(most)), to).map(drop)
    }

    /// The first and the last `most` bytes of standard error, or all of it if they would overlap.
    pub fn errors_at_both_ends(&self, most: u64) -> io::Result<Vec<u8>> {
        let end = self.errors.metadata()?.len().saturating_sub(most).max(most);
        Ok([self.errors(0, most)?, self.errors(end, most)?].concat())
    }

    /// The last `most` bytes of standard error.
    fn last_errors(&self, most: u64) -> io::Result<Vec<u8>> {
        self.errors(self.errors.metadata()?.len().saturating_sub(most), most)
    }

    /// Up to `most` bytes of standard error, from `start`.
    pub fn errors(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.errors).seek(SeekFrom::Start(start))?;
        (&self.errors).take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A program shares our position in its input. One that maps it, or opens `/dev/stdin` afresh,
    /// shows only in the time of the last access.
    fn has_been_read(&self) -> io::Result<bool> {
        let file = self.input.metadata()?;
        let is_touched = file.accessed().is_ok_and(|time| time != UNIX_EPOCH);
        Ok((&self.input).stream_position()? > 0 || file.len() == 0 || cfg!(unix) && is_touched)
    }

    fn is_flooded(&self, most_output: u64) -> io::Result<bool> {
        Ok(self.output.metadata()?.len() > most_output
            || self.errors.metadata()?.len() > ERRORS_ALLOWED)
    }
}

pub fn no_temporary_file(error: &io::Error) -> io::Error {
    let folder = messages::name(&env::temp_dir());
    io::Error::other(tr!("program.no-temporary-file", folder, error = messages::reason(error)))
}

/// A command that has started. It must be given to [`Self::finish`] or [`Self::cancel`].
pub struct Process {
    group: Group,
    streams: Streams,
    limits: Limits,
}

impl Process {
    pub fn start(
        keeper: &mut Keeper,
        mut command: Command,
        streams: Streams,
        limits: Limits,
        stack: u64,
    ) -> io::Result<Self> {
        command.stdin(streams.input.try_clone()?);
        command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?);
        let group = keeper.start(&mut command, stack.max(LEAST_STACK))?;
        Ok(Self { group, streams, limits })
    }

    /// Waits until it exits or reaches a limit. `tick` is called every few milliseconds.
    pub fn finish(mut self, keeper: &mut Keeper, tick: impl FnMut()) -> io::Result<(Run, Streams)> {
        let watched = self.watch(keeper, tick);
        keeper.end(self.group);
        let ((end, usage), streams) = (watched?, self.streams);
        let has_read = streams.has_been_read()?;
        let errors = String::from_utf8_lossy(&streams.last_errors(ERRORS_KEPT)?).into_owned();
        let mut run = Run::new(end, usage);
        (run.errors, run.has_read) = (errors, has_read);
        Ok((run, streams))
    }

    pub fn cancel(self, keeper: &mut Keeper) {
        keeper.end(self.group);
    }

    fn watch(&mut self, keeper: &mut Keeper, mut tick: impl FnMut()) -> io::Result<(End, Usage)> {
        let (mut usage, mut sample) = (Usage::default(), Sample::default());
        let (start, mut next_sample) = (Instant::now(), SAMPLE_PERIOD);
        loop {
            if interrupt::is_requested() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            // Most runs take a millisecond, so the first pauses are short.
            let patience = (start.elapsed() / 8).clamp(SAMPLE_PERIOD / 50, SAMPLE_PERIOD / 2);
            let (exit, elapsed) = (self.group.wait(patience)?, start.elapsed());
            if exit.is_none() && elapsed >= next_sample {
                sample = keeper.sample(&self.group);
                next_sample = start.elapsed() + SAMPLE_PERIOD;
                tick();
            }
            usage.memory = usage.memory.max(sample.memory).max(exit.map_or(0, |(_, peak)| peak));
            // Threads may wait side by side, so the sum of their waits can forgive too much.
            let forgiven = sample.waited.min(WAITS_FORGIVEN * self.limits.time);
            usage.time = elapsed.saturating_sub(forgiven).max(sample.work);
            if let Some(end) = self.end(usage, exit.map(|(status, _)| status))? {
                return Ok((end, usage));
            }
        }
    }

    /// How the run has ended, or `None` if it may go on.
    fn end(&self, usage: Usage, status: Option<ExitStatus>) -> io::Result<Option<End>> {
        let Limits { time, memory, output } = self.limits;
        let end = match status {
            _ if self.streams.is_flooded(output)? => Some(End::OutOfOutput),
            _ if usage.time > time => Some(End::OutOfTime),
            status => status.map(exit::end),
        };
        // Endless recursion fills the stack, which takes it a little over the memory limit. This
        // margin lets it crash, which says more than running out of memory does.
        let may_go_over = end.is_none() || status.is_some_and(exit::is_bad_access);
        let allowed = memory + if may_go_over { memory / 16 + LIBRARIES } else { 0 };
        Ok(if usage.memory > allowed { Some(End::OutOfMemory) } else { end })
    }
}

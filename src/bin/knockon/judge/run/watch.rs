//! Watching a command until it exits or reaches a limit.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use knockon::check::{End, Limits, Usage};
use knockon::{Message, message};

use super::folder::size;
use super::system::{Group, Sample};
use super::{Job, Launcher, Streams, exit};
use crate::judge::MIB;
use crate::judge::confine::Role;
use crate::system::interrupt;

/// How often memory, disk and processes are measured. A runaway gains some tens of MiB in this time.
const SAMPLE_PERIOD: Duration = Duration::from_millis(10);
/// Compilers and debuggers have room to spare, and measuring them as often would slow them.
const TOOL_SAMPLE_PERIOD: Duration = Duration::from_millis(50);
/// Judges ignore standard error, so it counts as a flood only when it threatens the machine.
pub const ERRORS_ALLOWED: u64 = 512 * MIB;
/// The bytes that a confined program may add to its folder, and that a compiler may.
const FILES_ALLOWED: u64 = 32 * MIB;
const BUILD_ALLOWED: u64 = 1024 * MIB;
/// The processes and threads that a confined program may have at once. Java starts about twenty.
const TASKS_ALLOWED: u64 = 256;
/// About what the least C++ program holds, in bytes.
const LIBRARIES: u64 = 5 * MIB;
/// Waiting for a processor is forgiven up to this many time limits. With no bound, a program could
/// stop the clock by crowding itself out.
const WAITS_FORGIVEN: u32 = 8;

pub struct Watch<'a> {
    pub launcher: &'a Launcher,
    pub job: &'a Job<'a>,
    pub streams: &'a Streams,
    /// The size of its folder before it started.
    pub files: u64,
}

impl Watch<'_> {
    pub fn until_end(&self, group: &mut Group) -> io::Result<(End, Usage)> {
        let (mut usage, mut sample) = (Usage::default(), Sample::default());
        let period =
            if self.job.role == Role::Program { SAMPLE_PERIOD } else { TOOL_SAMPLE_PERIOD };
        let (start, mut next_sample) = (Instant::now(), period);
        loop {
            if interrupt::is_requested() || self.job.cancel.is_some_and(|it| it.load(Relaxed)) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            // Most runs take a millisecond, so the first pauses are short.
            let patience = (start.elapsed() / 8).clamp(SAMPLE_PERIOD / 50, period / 2);
            let (exit, elapsed) = (group.wait(patience)?, start.elapsed());
            let is_due = exit.is_none() && elapsed >= next_sample;
            if is_due {
                sample = self.launcher.keeper().sample(group);
                next_sample = start.elapsed() + period;
                self.launcher.progress().tick();
            }
            usage.memory = usage.memory.max(sample.memory).max(exit.map_or(0, |(_, peak)| peak));
            // Threads may wait side by side, so the sum of their waits can forgive too much.
            let forgiven = sample.waited.min(WAITS_FORGIVEN * self.job.limits.time);
            usage.time = elapsed.saturating_sub(forgiven).max(sample.work);
            if (is_due || exit.is_some())
                && let Some(excess) = self.excess(sample)
            {
                return Ok((exit::stopped(excess), usage));
            }
            if let Some(end) = self.end(usage, exit.map(|(status, _)| status))? {
                return Ok((end, usage));
            }
        }
    }

    /// What a confined command has taken too much of, beside time and memory.
    fn excess(&self, sample: Sample) -> Option<Message> {
        let folder = self.job.folder.filter(|_| self.launcher.confinement.is_ours())?;
        let is_compiler = self.job.role == Role::Compiler;
        let allowed = if is_compiler { BUILD_ALLOWED } else { FILES_ALLOWED };
        if sample.tasks > TASKS_ALLOWED && !is_compiler {
            return Some(message!("exit.too-many-tasks", most = TASKS_ALLOWED));
        }
        (size(&folder.files()) > self.files + allowed)
            .then(|| message!("exit.too-many-files", most = allowed / MIB))
    }

    /// How the run has ended, or `None` if it may go on.
    fn end(&self, usage: Usage, status: Option<ExitStatus>) -> io::Result<Option<End>> {
        let Limits { time, memory, output } = self.job.limits;
        let [printed, errors] = self.streams.sizes()?;
        let end = match status {
            _ if printed > output || errors > ERRORS_ALLOWED => Some(End::OutOfOutput),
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

//! Starting a [`worker`](super::worker), and waiting for its outcome.

use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};

use super::worker::{Job, Outcome};
use crate::system::interrupt;
use crate::terminal::language::tr;

const PAUSE: Duration = Duration::from_millis(20);
/// A worker bounds its own time. In case it cannot, it is ended after this long, and a few time
/// limits for each case.
const SPARE_TIME: Duration = Duration::from_secs(1800);
const LIMITS_PER_CASE: u32 = 8;
/// How long a worker may take to stop after Ctrl-C.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// Starts knockon with our own arguments and `--worker`. `tick` is called while it works.
pub fn run(job: &Job, time_limit: Duration, tick: impl Fn()) -> Result<Outcome> {
    let mut words = Vec::from_iter(env::args_os().skip(1));
    let verb = words.iter().position(|word| word == "grade");
    words.insert(verb.map_or(0, |verb| verb + 1), "--worker".into());
    let (mut output, line) = (tempfile::tempfile()?, serde_json::to_string(job)? + "\n");
    let mut command = Command::new(env::current_exe()?);
    let mut child =
        command.args(words).stdin(Stdio::piped()).stdout(output.try_clone()?).spawn()?;
    // If it has already ended, its status says more than this error would.
    let _ = child.stdin.as_mut().map(|input| input.write_all(line.as_bytes()));

    // Counted down in pauses, so that the time for which a laptop sleeps does not count.
    let mut time_left = SPARE_TIME + time_limit * LIMITS_PER_CASE * job.mark.cases as u32;
    let status = loop {
        thread::sleep(PAUSE);
        tick();
        if let Some(status) = child.try_wait()? {
            break status;
        } else if interrupt::is_requested() && child.stdin.take().is_some() {
            time_left = TIME_TO_STOP;
        } else if time_left.is_zero() {
            child.kill()?;
        }
        time_left = time_left.saturating_sub(PAUSE);
    };
    let mut json = Vec::new();
    output.rewind()?;
    output.read_to_end(&mut json)?;
    let outcome = serde_json::from_slice(&json).ok();
    outcome.with_context(|| tr!("grade.cut-short", status = status.to_string()))
}

//! Running a mutant as a process, on a clock that counts its steps.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{iter, thread};

use knockon::accordion::Judge;
use knockon::check::{End, Limits, Program, Run, Strictness, Task, Usage};
use knockon::zuma::Version;
use rustix::process::Signal;

use super::edits::{Mutant, all_in_one};

/// What a run takes on that clock: to start, and for each step.
const START: Duration = Duration::from_millis(1);
const STEP: Duration = Duration::from_nanos(200);
/// A mutant is in the trial if it fails a case of at most this many bytes.
const LARGEST_CASE: usize = 2000;

pub fn task(mutant: &Mutant) -> Task {
    if mutant.file.starts_with("zuma") {
        Task::Zuma(Version::EveryShot, Strictness::Lenient)
    } else {
        Task::Accordion(Judge::Uva)
    }
}

/// Builds all the mutants of one program into one executable.
pub fn build(mutants: &[Mutant], folder: &Path) -> PathBuf {
    let source = folder.join(mutants[0].file);
    let (executable, is_c) = (source.with_extension(""), mutants[0].file.ends_with(".c"));
    fs::write(&source, all_in_one(mutants)).unwrap();
    let mut compiler = Command::new(if is_c { "cc" } else { "c++" });
    assert!(compiler.arg("-w").arg(source).arg("-o").arg(&executable).status().unwrap().success());
    executable
}

/// Does `work` on each item, on every core, and keeps their order.
pub fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let lane = || {
        let indices = iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for index in indices.take_while(|&it| it < items.len()) {
            let result = work(&items[index]);
            results.lock().unwrap().insert(index, result);
            if (index + 1) % 100 == 0 {
                eprintln!("{} of {} mutants tried", index + 1, items.len());
            }
        }
    };
    let cores = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(lane)));
    results.into_inner().unwrap().into_values().collect()
}

pub struct Process<'a> {
    pub mutant: &'a Mutant,
    executable: &'a Path,
    elapsed: Duration,
    pub runs: usize,
}

/// All that a run did.
pub struct Ran {
    pub run: Run,
    pub output: Vec<u8>,
    /// Its standard error, which has its real state if that was asked for.
    pub shown: String,
}

impl<'a> Process<'a> {
    pub fn new(mutant: &'a Mutant, executable: &'a Path) -> Self {
        Self { mutant, executable, elapsed: Duration::ZERO, runs: 0 }
    }

    /// Whether it fails one of the small cases.
    pub fn is_faulty(&self) -> bool {
        let cases = task(self.mutant).cases(1);
        cases.take_while(|case| case.input.len() <= LARGEST_CASE).any(|case| {
            let (ran, mut answer) = (self.watch(&case.input, false), Vec::new());
            case.write_answer(&mut answer).unwrap();
            ran.run.end != End::Finished || ran.output.trim_ascii_end() != answer.trim_ascii_end()
        })
    }

    /// A run on a small input, which may also show its real state.
    pub fn watch(&self, input: &str, shows: bool) -> Ran {
        let limits = Limits { time: STEP * 500_000, memory: 0, output: 1 << 20 };
        self.start(input.as_bytes(), limits, shows).unwrap()
    }

    /// Whether it goes on for a thousand times as long as a small input needs.
    pub fn is_endless(&self, input: &str) -> bool {
        let limits = Limits { time: STEP * 20_000_000, memory: 0, output: 1 << 20 };
        self.start(input.as_bytes(), limits, false).unwrap().run.end != End::Finished
    }

    fn start(&self, input: &[u8], limits: Limits, shows: bool) -> io::Result<Ran> {
        let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile().unwrap());
        stdin.write_all(input)?;
        stdin.rewind()?;
        let steps = limits.time.saturating_sub(START).as_nanos() / STEP.as_nanos();
        let status = Command::new(self.executable)
            .env_clear()
            .env("MUTANT", self.mutant.number.to_string())
            .env("STEPS", steps.to_string())
            .env("BYTES", limits.output.min(1 << 28).to_string())
            .envs(shows.then_some(("SHOWS", "")))
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .status()?;
        let end = match status.signal().and_then(Signal::from_named_raw) {
            Some(Signal::ALARM | Signal::XCPU | Signal::KILL) => End::OutOfTime,
            Some(Signal::XFSZ) => End::OutOfOutput,
            _ if status.success() => End::Finished,
            _ => End::Failed { status: status.to_string(), meaning: None },
        };
        let (output, shown) = (contents(stdout)?, contents(stderr)?);
        let shown = String::from_utf8_lossy(&shown).into_owned();
        let steps = shown.rsplit_once("steps ").and_then(|(_, steps)| steps.trim().parse().ok());
        let time =
            if end == End::OutOfTime { limits.time } else { START + STEP * steps.unwrap_or(0) };
        let mut run = Run::new(end, Usage { time, memory: 0 });
        run.has_read = stdin.stream_position()? > 0;
        Ok(Ran { run, output, shown })
    }
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes).map(|_| bytes)
}

impl Program for Process<'_> {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        let ran = self.start(input, limits, false)?;
        (self.elapsed, self.runs) = (self.elapsed + ran.run.usage.time, self.runs + 1);
        output.write_all(&ran.output).map(|()| ran.run)
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

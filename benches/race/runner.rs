//! Building, running and timing a program.
//!
//! A child's peak memory starts at its parent's, so nothing here holds a whole input or output.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("race-{name}"))
}

/// A file of what `knockon` prints with these arguments.
pub fn generated(args: &str) -> Result<PathBuf> {
    let path = scratch(&args.replace(' ', ""));
    let status = Runner::knockon("", args).command().stdout(File::create(&path)?).status()?;
    ensure!(status.success(), "`knockon {args}` failed");
    Ok(path)
}

#[derive(Clone)]
pub struct Runner {
    pub name: String,
    line: Vec<OsString>,
    simd: &'static str,
}

pub struct Ran {
    pub time: Duration,
    /// Peak resident memory, in MiB.
    pub memory: f64,
    pub bytes: usize,
    pub status: Option<i32>,
}

impl Runner {
    pub fn new(name: &str, program: impl AsRef<OsStr>, args: &str) -> Self {
        let args = args.split_whitespace().map(OsString::from);
        let line = [program.as_ref().into()].into_iter().chain(args).collect();
        Self { name: name.into(), line, simd: "" }
    }

    pub fn knockon(name: &str, args: &str) -> Self {
        Self::new(name, env!("CARGO_BIN_EXE_knockon"), args)
    }

    /// Builds one of `benches/baselines`.
    pub fn baseline(name: &str) -> Result<Self> {
        let (source, program) = (format!("benches/baselines/{name}.cpp"), scratch(name));
        let built = Command::new("g++").args(["-O2", &source, "-o"]).arg(&program).status();
        ensure!(built.context("cannot run g++")?.success(), "cannot build {source}");
        Ok(Self::new("baseline", program, ""))
    }

    pub fn capped(self, simd: &'static str) -> Self {
        Self { simd, ..self }
    }

    /// The same run of another knockon, if this is a run of ours.
    pub fn twin(&self, release: &Path) -> Option<Self> {
        let mut twin = self.clone();
        twin.line[0] = release.into();
        (self.line[0] == env!("CARGO_BIN_EXE_knockon")).then_some(twin)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.line[0]);
        command.args(&self.line[1..]).env("KNOCKON_SIMD", self.simd);
        command
    }

    /// Runs it from a file into a pipe, and gives `seen` the output.
    pub fn run(&self, input: &Path, mut seen: impl FnMut(&[u8])) -> Result<Ran> {
        let (mut command, mut buffer, mut bytes) = (self.command(), vec![0; 256 << 10], 0);
        command.stdin(File::open(input)?).stdout(Stdio::piped());
        let start = Instant::now();
        let mut child = command.spawn().with_context(|| format!("cannot start {}", self.name))?;
        let mut out = child.stdout.take().context("no pipe")?;
        while let count @ 1.. = out.read(&mut buffer)? {
            seen(&buffer[..count]);
            bytes += count;
        }
        let end = child.wait4()?;
        let (time, memory) = (start.elapsed(), end.rusage.maxrss as f64 / f64::from(1 << 20));
        Ok(Ran { time, memory, bytes, status: end.status.code() })
    }

    pub fn digest(&self, input: &Path) -> Result<(Option<i32>, u64)> {
        let mut hasher = DefaultHasher::new();
        let ran = self.run(input, |bytes| hasher.write(bytes))?;
        Ok((ran.status, hasher.finish()))
    }
}

/// Runs the programs in turn, so that a noisy moment hits them alike. Returns each one's median.
pub fn medians(entries: &[(&Runner, &Path)], runs: usize) -> Result<Vec<Ran>> {
    let mut all: Vec<Vec<Ran>> = entries.iter().map(|_| Vec::new()).collect();
    for _ in 0..runs {
        for (own, (runner, input)) in all.iter_mut().zip(entries) {
            own.push(runner.run(input, |_| ())?);
        }
    }
    all.iter_mut().for_each(|own| own.sort_by_key(|ran| ran.time));
    Ok(all.into_iter().map(|mut own| own.swap_remove(runs / 2)).collect())
}

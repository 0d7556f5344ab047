//! Running a program once more, in a way that shows where it goes wrong.
//!
//! C and C++ are built again with checks. Beside this file is a probe for each language, which
//! prints the calls under way. [`crate::judge::code`] reads what they print.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use crate::judge::code::Kind;
use knockon::check::{End, Limits};
use knockon::message;

use super::MIB;
use super::build::{Build, native_command};
use super::launcher::{Launcher, Words, with};
use super::process::{Process, Streams};

/// This many bytes at each end of standard error are searched for a report.
const REPORT_KEPT: u64 = MIB / 2;
/// A checked build is slower and larger than the real one, so it gets this much more.
const MORE_TIME: Duration = Duration::from_secs(3);
const MORE_MEMORY: u64 = 512 * MIB;

/// The ways to build C and C++ with checks, best first. MinGW has no sanitizer library, but from
/// GCC 5 on it can make a bad index crash. Any compiler can at least show the line of a crash.
const CHECKS: [&[&str]; 3] = [
    &[
        "-fsanitize=address,bounds,integer-divide-by-zero,return",
        "-fno-sanitize-recover=all",
        "-DKNOCKON_SANITIZED",
    ],
    &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"],
    &[],
];
/// These make the C++ library check indices and iterators.
const LIBRARY_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];

/// The checked build of a C or C++ program, which is made only when it is needed.
pub struct Checked {
    /// An index into [`CHECKS`]. It moves on when one does not work here.
    way: usize,
    building: Option<Process>,
    is_built: bool,
}

/// One run to look into.
pub struct Question<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// When to start taking samples, if the program is known not to finish.
    pub sample_after: Option<Duration>,
}

/// Whether another run could show anything. Only C and C++ can overrun an array without crashing.
pub fn can_tell(kind: Kind, question: &Question, has_crashed: bool) -> bool {
    match kind {
        Kind::C | Kind::Cpp => true,
        Kind::Python | Kind::Java => has_crashed || question.sample_after.is_some(),
        Kind::Rust => has_crashed,
    }
}

impl Checked {
    pub fn new() -> Self {
        Self { way: usize::from(cfg!(windows)), building: None, is_built: false }
    }

    pub fn has_no_sanitizer(&self) -> bool {
        self.way > 0
    }

    /// Starts the build in the background, unless that has been done.
    pub fn prepare(&mut self, launcher: &mut Launcher, build: &Build) -> io::Result<()> {
        let is_needed = matches!(build.code.kind(), Kind::C | Kind::Cpp) && !self.is_built;
        if let Some(checks) = CHECKS.get(self.way).filter(|_| is_needed && self.building.is_none())
        {
            let probe =
                if build.code.kind() == Kind::C { "knockon-probe.c" } else { "knockon-probe.cpp" };
            fs::write(launcher.folder().join(probe), include_str!("probe.c"))?;
            // `addr2line` needs the program to be at the address where it was linked.
            let fixed = (self.way > 0 && cfg!(target_os = "linux")).then_some("-no-pie");
            let flags =
                [&["-O0", "-g1", "-w", probe], *checks, &LIBRARY_CHECKS, fixed.as_slice()].concat();
            let words = native_command(build, &[], &flags, "checked").map_err(io::Error::other)?;
            self.building = Some(launcher.start_tool(&words)?);
        }
        Ok(())
    }

    pub fn cancel(&mut self, launcher: &mut Launcher) {
        if let Some(process) = self.building.take() {
            launcher.cancel(process);
        }
    }

    /// What the program prints on standard error when it is run with a probe.
    pub fn report(
        &mut self,
        launcher: &mut Launcher,
        build: &Build,
        question: &Question,
    ) -> io::Result<String> {
        let (program, start) = build.command.split_last().expect("a command has words");
        let words = match build.code.kind() {
            Kind::C | Kind::Cpp => return self.native_report(launcher, build, question),
            Kind::Python if question.sample_after.is_some() => {
                with(start, ["-c".as_ref(), include_str!("probe.py").as_ref(), program.as_os_str()])
            }
            Kind::Java if question.sample_after.is_some() => {
                if !self.is_built {
                    fs::write(
                        launcher.folder().join("KnockonProbe.java"),
                        include_str!("KnockonProbe.java"),
                    )?;
                    self.is_built = launcher.tool(&with(&build.tool, ["KnockonProbe.java"]))?.end
                        == End::Finished;
                }
                with(start, ["KnockonProbe".as_ref(), program.as_os_str()])
            }
            _ => build.command.clone(),
        };
        question.ask(launcher, &words)
    }

    fn native_report(
        &mut self,
        launcher: &mut Launcher,
        build: &Build,
        question: &Question,
    ) -> io::Result<String> {
        let program = format!("./checked{EXE_SUFFIX}");
        while self.way < CHECKS.len() {
            self.prepare(launcher, build)?;
            if let Some(process) = self.building.take() {
                launcher
                    .progress
                    .announce(&message!("build.checked", file = &build.code.main().name));
                self.is_built = launcher.finish_tool(process)?.end == End::Finished;
            }
            if self.is_built {
                let report = question.ask(launcher, &vec![(&program).into()])?;
                // A sanitizer cannot start under a cap on memory, nor on some kernels.
                if report.contains("knockon: started") {
                    return look_up_addresses(launcher, build, &program, &report);
                }
            }
            (self.way, self.is_built) = (self.way + 1, false);
        }
        Ok(String::new())
    }
}

impl Question<'_> {
    /// What a command prints on standard error, with room to spare on every limit.
    pub fn ask(&self, launcher: &mut Launcher, words: &Words) -> io::Result<String> {
        let Limits { time, memory, output } = self.limits;
        let limits = Limits {
            time: time + MORE_TIME,
            memory: 2 * memory + MORE_MEMORY,
            output: output.max(256 * MIB),
        };
        let mut command = launcher.command(words);
        let milliseconds = self.sample_after.map_or(0, |after| after.as_millis());
        command.env("KNOCKON_SAMPLE_AFTER", milliseconds.to_string());
        command.env("UBSAN_OPTIONS", "print_stacktrace=1:color=never").env_remove("ASAN_OPTIONS");
        let process = launcher.start(command, Streams::new(self.input)?, limits, memory)?;
        let (_, streams) = launcher.finish(process)?;
        let report = streams.errors_at_both_ends(REPORT_KEPT)?;
        Ok(String::from_utf8_lossy(&report).into_owned())
    }
}

/// Puts a file and a line in place of each bare address, using the `addr2line` that GCC comes with.
fn look_up_addresses(
    launcher: &mut Launcher,
    build: &Build,
    program: &str,
    report: &str,
) -> io::Result<String> {
    let mut addresses = Vec::from_iter(report.lines().filter_map(|line| line.strip_prefix("#0x")));
    addresses.sort_unstable();
    addresses.dedup();
    if addresses.is_empty() {
        return Ok(report.into());
    }
    let beside = Path::new(&build.tool[0]).with_file_name(format!("addr2line{EXE_SUFFIX}"));
    let tool = if beside.is_file() { beside.into() } else { "addr2line".into() };
    let section: &[_] = if cfg!(windows) { &["-j", ".text"] } else { &[] };
    let places =
        match launcher.tool(&with(&[tool], [&["-e", program], section, &addresses].concat())) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(report.into()),
            said => said?.words,
        };
    // Any warnings come first.
    let places = Vec::from_iter(places.lines());
    let places = &places[places.len().saturating_sub(addresses.len())..];
    let place = |line: &str| places.get(addresses.binary_search(&line.strip_prefix("#0x")?).ok()?);
    Ok(report
        .lines()
        .map(|line| place(line).map_or(format!("{line}\n"), |it| format!("# {it}\n")))
        .collect())
}

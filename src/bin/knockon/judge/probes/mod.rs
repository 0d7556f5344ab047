//! Running a program once more, in a way that shows where it goes wrong.
//!
//! C and C++ are built again with checks. Beside this file is a probe for each language, which
//! prints the calls under way. [`crate::judge::code`] reads what they print.

mod checked;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::time::Duration;

use knockon::check::{End, Limits};

pub use self::checked::Checked;
use super::MIB;
use super::build::{Build, native};
use super::code::Kind;
use super::confine::Role;
use super::run::{Folder, Job, Launcher, Words, with};

/// This many bytes at each end of standard error are searched for a report.
const REPORT_KEPT: u64 = MIB / 2;
/// A checked build is slower and larger than the real one, so it gets this much more.
const MORE_TIME: Duration = Duration::from_secs(3);
const MORE_MEMORY: u64 = 512 * MIB;

/// One run to look into.
pub struct Question<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// Whether the ordinary build crashes on this input.
    pub has_crashed: bool,
    /// When to start taking samples, if the program is known not to finish.
    pub sample_after: Option<Duration>,
}

impl Question<'_> {
    /// What the program prints on standard error when it is run with a probe. Nothing, if another
    /// run could show nothing: only C and C++ can overrun an array without crashing.
    pub fn report(&self, build: &Build, checked: &mut Checked) -> io::Result<String> {
        let (program, start) = build.command.split_last().expect("a command has words");
        let (folder, is_stuck) = (build.folder.copy()?, self.sample_after.is_some());
        let words = match build.code.kind() {
            Kind::C | Kind::Cpp => return checked.report(build, self),
            Kind::Python if is_stuck => {
                with(start, ["-c".as_ref(), include_str!("probe.py").as_ref(), program.as_os_str()])
            }
            Kind::Java if is_stuck => {
                folder.write("KnockonProbe.java", include_str!("KnockonProbe.java"))?;
                build.compile(&folder, &with(&build.tool, ["KnockonProbe.java"]))?;
                with(start, ["KnockonProbe".as_ref(), program.as_os_str()])
            }
            _ if self.has_crashed => build.command.clone(),
            _ => return Ok(String::new()),
        };
        self.ask(&build.launcher, Some(&folder), &words)
    }

    /// What a command prints on standard error, with room to spare on every limit.
    pub fn ask(
        &self,
        launcher: &Launcher,
        folder: Option<&Folder>,
        words: &[OsString],
    ) -> io::Result<String> {
        let Limits { time, memory, output } = self.limits;
        let limits = Limits {
            time: time + MORE_TIME,
            memory: 2 * memory + MORE_MEMORY,
            output: output.clamp(256 * MIB, 512 * MIB),
        };
        let milliseconds = self.sample_after.map_or(0, |after| after.as_millis()).to_string();
        let variables = &[
            ("KNOCKON_SAMPLE_AFTER", &*milliseconds),
            ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
            ("ASAN_OPTIONS", ""),
        ];
        let copy = folder.map(Folder::copy).transpose()?;
        let (folder, role) = (copy.as_ref(), Role::Probe);
        let job = Job {
            folder,
            role,
            variables,
            stack: memory,
            ..Job::program(words, self.input, limits)
        };
        let report = launcher.run(job)?.1.errors_at_both_ends(REPORT_KEPT)?;
        Ok(String::from_utf8_lossy(&report).into_owned())
    }
}

/// The program with its standard error turned off, so that printing there takes next to no time.
pub fn muted(build: &Build) -> io::Result<Option<(Folder, Words)>> {
    let folder = build.sources()?;
    let unit = match build.code.kind() {
        Kind::C => "knockon-mute.c",
        Kind::Cpp => "knockon-mute.cpp",
        Kind::Python => {
            let start = &build.command[..build.command.len() - 1];
            let words = with(start, ["-c", include_str!("mute.py"), &build.code.main().alias]);
            return Ok(Some((folder, words)));
        }
        Kind::Java | Kind::Rust => return Ok(None),
    };
    folder.write(unit, include_str!("mute.c"))?;
    let words = native::command(build, &build.dialect, &[], &[unit], "muted")?;
    let is_built = build.compile(&folder, &words)?.end == End::Finished;
    Ok(is_built.then(|| (folder, vec![format!("./muted{EXE_SUFFIX}").into()])))
}

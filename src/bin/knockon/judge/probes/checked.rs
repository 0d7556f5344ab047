//! The checked build of a C or C++ program. It is made on a thread of its own, beside the tests.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::{io, panic};

use knockon::check::End;
use knockon::message;

use super::Question;
use crate::judge::build::{Build, native};
use crate::judge::code::Kind;
use crate::judge::run::{Folder, Job, with};

/// The ways to build with checks, best first. MinGW has no sanitizer library, but from GCC 5 on it
/// can make a bad index crash. Any compiler can at least show the line of a crash.
const WAYS: [&[&str]; 3] = [
    &[
        "-fsanitize=address,bounds,integer-divide-by-zero,return",
        "-fno-sanitize-recover=all",
        "-DKNOCKON_SANITIZED",
    ],
    &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"],
    &[],
];
/// Every way has these. The last two make the C++ library check indices and iterators.
const FLAGS: [&str; 5] = [
    "-O0",
    "-g1",
    "-w",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

pub struct Checked {
    /// An index into [`WAYS`]. It moves on when one does not work here.
    way: usize,
    /// Gives the folder, if the build succeeds.
    building: Option<JoinHandle<io::Result<Option<Folder>>>>,
    built: Option<Folder>,
    cancel: Arc<AtomicBool>,
}

impl Checked {
    pub fn new() -> Self {
        let way = usize::from(cfg!(windows));
        Self { way, building: None, built: None, cancel: Arc::default() }
    }

    /// Starts the build, unless that has been done.
    pub fn start(&mut self, build: &Build) -> io::Result<()> {
        let is_needed = build.is_native() && self.building.is_none() && self.built.is_none();
        let Some(checks) = WAYS.get(self.way).filter(|_| is_needed) else { return Ok(()) };
        let mut flags = [&FLAGS, *checks].concat();
        if self.way > 0 && cfg!(target_os = "linux") {
            // `addr2line` needs the program to be at the address where it was linked.
            flags.push("-no-pie");
        }
        let (folder, is_c) = (build.sources()?, build.code.kind() == Kind::C);
        let probe = if is_c { "knockon-probe.c" } else { "knockon-probe.cpp" };
        folder.write(probe, concat!(include_str!("probe.c"), include_str!("library.c")))?;
        flags.push(probe);
        let words = native::command(build, &build.dialect, &[], &flags, "checked")?;
        let words = with(&words, cfg!(target_os = "linux").then_some("-ldl"));
        let (launcher, cancel) = (Arc::clone(&build.launcher), Arc::clone(&self.cancel));
        self.building = Some(thread::Builder::new().spawn(move || {
            let job = Job { cancel: Some(&cancel), ..Job::compiler(&words, &folder) };
            Ok((launcher.compile(job)?.end == End::Finished).then_some(folder))
        })?);
        Ok(())
    }

    /// What the checked build prints on standard error.
    pub fn report(&mut self, build: &Build, question: &Question) -> io::Result<String> {
        let program = format!("./checked{EXE_SUFFIX}");
        while self.way < WAYS.len() {
            self.start(build)?;
            if let Some(thread) = self.building.take() {
                let doing = message!("build.checked", file = &build.code.main().name);
                build.launcher.progress().announce(&doing);
                self.built = thread.join().unwrap_or_else(|it| panic::resume_unwind(it))?;
            }
            if let Some(folder) = &self.built {
                let report = question.ask(&build.launcher, Some(folder), &[(&program).into()])?;
                // A sanitizer cannot start under a cap on memory, nor on some kernels.
                if report.contains("knockon: started") {
                    return look_up_addresses(build, folder, &program, &report);
                }
            }
            (self.way, self.built) = (self.way + 1, None);
        }
        Ok(String::new())
    }
}

impl Drop for Checked {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
        let _ = self.building.take().map(JoinHandle::join);
    }
}

/// Puts a file and a line in place of each bare address, using the `addr2line` that GCC comes with.
fn look_up_addresses(
    build: &Build,
    folder: &Folder,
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
    let words = with(&[tool], [&["-e", program], section, &addresses].concat());
    let places = match build.compile(folder, &words) {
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

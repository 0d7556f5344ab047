//! Checking a program in a folder of its own, as its author would.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, answer, finish, knockon};

/// For the tests that are not about time, so that no load on the machine can change a verdict.
pub const PATIENT: &str = "--time-limit 50";

/// `tests/programs/student.rs`, compiled.
pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (scratch, name) = (TempDir::new_in(folder).unwrap(), format!("student{EXE_SUFFIX}"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-O", "tests/programs/student.rs", "--out-dir"]);
    assert!(rustc.arg(scratch.path()).status().unwrap().success());
    // Another run of these tests may be using the last one, so it must not be seen half written.
    fs::rename(scratch.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name)
});

/// The command line of the student's program, given its kind and its faults.
pub fn student(args: &str) -> Vec<OsString> {
    [STUDENT.as_os_str().into()].into_iter().chain(args.split(' ').map(Into::into)).collect()
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap()
    }

    pub fn check(&self, args: &str, program: &[OsString]) -> Ran {
        let mut command = knockon(args);
        // A backtrace makes each of a program's panics slow and large.
        command.env_remove("RUST_BACKTRACE").current_dir(self.path());
        finish(command.arg("--").args(program))
    }

    /// The finding for a problem, such as `zuma --final`. Any input in it must be legal, and saved.
    #[track_caller]
    pub fn finding(&self, problem: &str, flags: &str, program: &[OsString]) -> Value {
        let ran = self.check(&format!("{} --json {flags}", verb(problem, "check")), program);
        assert_eq!(ran.out.lines().count(), 1, "{program:?}: {}", ran.err);
        let finding: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(ran.status, i32::from(finding["verdict"] != "AC"));
        if let Some(input) = finding["input"].as_str() {
            answer(&verb(problem, "validate"), input);
            assert!(self.read(finding["file"].as_str().unwrap()) == input);
        }
        finding
    }
}

/// Puts a verb between a problem's game and its flag.
pub fn verb(problem: &str, verb: &str) -> String {
    let (game, flag) = problem.split_once(' ').unwrap_or((problem, ""));
    format!("{game} {verb} {flag}")
}

/// Asserts a finding's verdict and the name of its mistake, as in `WA plural`, or `WA` for none.
#[track_caller]
pub fn assert_is(finding: &Value, expected: &str) {
    let words = ["verdict", "mistake"].map(|field| finding[field].as_str().unwrap_or_default());
    assert_eq!(words.join(" ").trim_end(), expected, "{:.600}", finding.to_string());
}

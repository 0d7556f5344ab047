use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;

/// The command with these arguments, split at spaces.
pub fn knockon(args: &str) -> Command {
    let mut command = cargo_bin_cmd!("knockon");
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env("KNOCKON_LANG", "en");
    command
}

/// What a run printed, and its exit status.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().expect("no signal ends it"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(knockon(args).write_stdin(input.as_ref()))
}

/// The output of a run that must succeed without a warning.
#[track_caller]
pub fn answer(args: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(args, input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "knockon {args}");
    ran.out
}

/// Asserts that a run fails with status 2 and says each of these things.
#[track_caller]
pub fn refused(args: &str, input: impl AsRef<[u8]>, says: &[&str]) -> Ran {
    let ran = run(args, input);
    assert_eq!(ran.status, 2, "knockon {args}: {ran:?}");
    for words in says {
        assert!(ran.err.contains(words), "expected {words:?} in:\n{}", ran.err);
    }
    ran
}

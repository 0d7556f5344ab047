//! Building a source file, and finding the line of it that goes wrong.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;

use crate::student::{Folder, PATIENT, assert_is};
use crate::support::{Ran, finish, knockon};

pub const ACCORDION: &str = include_str!("../programs/sources/accordion.rs");
const CPP: &str = include_str!("../programs/sources/faults.cpp");
const PYTHON: &str = include_str!("../programs/sources/faults.py");
const JAVA: &str = include_str!("../programs/sources/faults.java");

/// Saves a file in a new folder, and checks it there.
fn check(mut command: Command, file: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    fs::write(folder.path().join(file), text).unwrap();
    finish(command.arg(file).current_dir(folder.path()))
}

fn patiently(game: &str) -> Command {
    knockon(&format!("{game} check --json {PATIENT}"))
}

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))
}

/// Asserts that a fault is found on the line that has its name, and how it is put.
#[track_caller]
fn locates(command: Command, (file, text): (&str, &str), fault: &str, what: &str) {
    let finding = json(&check(command, file, text.replace("FAULT", fault)));
    let line = text.lines().position(|line| line.contains(&format!("\"{fault}\""))).unwrap() + 1;
    let place = &finding["location"];
    assert_eq!((&place["file"], &place["line"]), (&file.into(), &line.into()), "{finding}");
    assert!(place["what"].as_str().unwrap().contains(what), "{place}");
}

/// For a program that never ends, whatever the limit.
fn impatiently() -> Command {
    knockon("zuma check --json --time-limit 0.3")
}

#[test]
fn a_right_source_passes_in_utf_16_and_under_any_name() {
    let text = format!("\u{feff}// 手风琴\r\n{ACCORDION}");
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_is(&json(&check(patiently("accordion"), "作业 1.rs", bytes)), "AC");
}

#[test]
fn a_compile_error_is_a_verdict_with_its_line() {
    let ran = check(patiently("zuma"), "a.rs", "fn main() {\n    absent();\n}");
    let finding = json(&ran);
    assert_is(&finding, "CE");
    assert_eq!((ran.status, &finding["location"]["line"]), (1, &2.into()));
    assert!(finding["stderr"].as_str().unwrap().contains("--> a.rs:2"), "{finding}");
}

#[test]
fn a_panic_is_located() {
    let text = ACCORDION.replace("piles[from].pop();", "piles[from + 52].pop(); // \"index\"");
    locates(patiently("accordion"), ("a.rs", &text), "index", "out of range");
}

#[test]
fn what_cannot_be_built_here_has_no_verdict() {
    for (file, words) in
        [("a.cpp", "cannot find absent-compiler"), ("a.txt", "cannot tell the language")]
    {
        let mut command = patiently("zuma");
        command.env("CXX", "absent-compiler");
        let ran = check(command, file, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_sanitizer_says_what_goes_wrong() {
    for (fault, what) in [
        ("buffer", "writes past the end of `line`"),
        ("index", "index 5, which is past the end of `counts`"),
        ("vector", "index 3, which is past the end of `beads`"),
        ("freed", "freed, at a.cpp:39"),
        ("null", "null pointer"),
        ("division", "divides by zero"),
        ("empty", "is empty"),
        ("end", "`end()`"),
        ("thrown", "out of range"),
        ("assert", "`assert` fails"),
    ] {
        locates(patiently("zuma"), ("a.cpp", CPP), fault, what);
    }
    let mut command = patiently("zuma");
    command.args(["--memory-limit", "16"]);
    locates(command, ("a.cpp", CPP), "recursion", "inside itself");
    locates(impatiently(), ("a.cpp", CPP), "loop", "inside this loop");
    locates(patiently("zuma"), ("a.cpp", CPP), "unread", "reads a number here");
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_crash_in_a_helper_has_its_callers() {
    let in_c = "int at(int *p) { return *p; }\nint f(int *p) { return at(p) + 1; }\n\
                int main() { return f((int *)(long)getchar()); }";
    for (file, text) in
        [("a.c", in_c), ("a.py", "at = lambda p: p[0]\nf = lambda p: at(p)\nf(len(input()))")]
    {
        let place = &json(&check(patiently("zuma"), file, text))["location"];
        let callers = place["callers"].as_array().unwrap().iter().map(|it| &it["line"]);
        assert!(place["line"] == 1 && callers.eq([2, 3].iter()), "{place}");
    }
}

/// A sanitizer cannot start under a cap on memory.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn with_no_sanitizer_a_crash_is_still_located() {
    for (fault, what) in
        [("index", "outside `counts`"), ("null", "null pointer"), ("empty", "is empty")]
    {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -d 1000000; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_knockon")]);
        shell.args(patiently("zuma").get_args()).args(["--lang", "en"]);
        locates(shell, ("a.cpp", CPP), fault, what);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_is_built_as_at_a_judge_with_the_users_flags() {
    let text =
        b"// \xd7\xe6\xc2\xea\nint main() { return ONLINE_JUDGE + _OJ_ + __OPTIMIZE__ + MINE; }";
    for (file, variable) in [("a.c", "CFLAGS"), ("a.cc", "CXXFLAGS")] {
        let mut command = patiently("zuma");
        command.env(variable, "-Wall '-DMINE=1 + 3'");
        let finding = json(&check(command, file, text));
        assert!(finding["status"].as_str().unwrap().ends_with(": 7"), "{finding}");
    }
    for file in ["a.c", "a.cpp"] {
        let ran = check(knockon("zuma check"), file, "int main() { int n; scanf_s(\"%d\", &n); }");
        assert!(ran.out.starts_with("CE") && ran.out.contains("Visual Studio"), "{}", ran.out);
    }
}

#[test]
#[ignore = "needs python3"]
fn python_is_located() {
    let given = || knockon(&format!("zuma check --json {PATIENT} -- python3"));
    for command in [patiently("zuma"), given()] {
        locates(command, ("a.py", PYTHON), "index", "IndexError");
    }
    locates(patiently("zuma"), ("a.py", PYTHON), "recursion", "never ends");
    locates(impatiently(), ("a.py", PYTHON), "loop", "inside this loop");
    let finding = json(&check(patiently("zuma"), "a.py", "\nprint 'a'"));
    assert_eq!((&finding["verdict"], &finding["location"]["line"]), (&"CE".into(), &2.into()));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_located_whatever_its_class_is_called() {
    locates(patiently("zuma"), ("a.java", JAVA), "index", "IndexOutOfBoundsException");
    locates(impatiently(), ("a.java", JAVA), "loop", "inside this loop");
}

//! Programs that a judge would take are built, and those that it would refuse are told so.

use std::fs;

use serde_json::Value;

use crate::student::{Folder, PATIENT};
use crate::support::{finish, knockon};

const RIGHT: &str = include_str!("../programs/sources/accordion.c");
const PYTHON: &str = include_str!("../programs/accordion.py");

/// The verdict on a program. One small case is enough to show that it was built.
#[track_caller]
pub fn verdict(flags: &str, variables: &[(&str, &str)], file: &str, text: &str) -> Option<String> {
    let folder = Folder::new();
    fs::create_dir(folder.path().join("cases")).unwrap();
    fs::copy("tests/cases/accordion/valid.in", folder.path().join("cases/one.in")).unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let mut grade =
        knockon(&format!("accordion grade {file} --tests cases --json {PATIENT} {flags}"));
    let ran = finish(grade.envs(variables.iter().copied()).current_dir(folder.path()));
    let mark: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    mark["verdict"].as_str().map(Into::into)
}

/// The remarks on a program that must pass.
#[track_caller]
fn remarks(flags: &str, file: &str, text: &str) -> String {
    let folder = Folder::new();
    fs::write(folder.path().join(file), text).unwrap();
    let mut check = knockon(&format!("accordion check {file} --json {PATIENT} {flags}"));
    let ran = finish(check.current_dir(folder.path()));
    assert_eq!(ran.status, 0, "{ran:?}");
    let finding: Value = serde_json::from_str(&ran.out).unwrap();
    let remarks = finding["remarks"].as_array().unwrap().iter().filter_map(Value::as_str);
    Vec::from_iter(remarks).join(" ")
}

#[test]
#[ignore = "needs g++"]
fn what_a_judge_takes_is_built() {
    for (file, start) in [
        ("a.cpp", "#include <cstdio>\nvoid line(char *text) { gets(text); }"),
        ("a.cpp", "#include <array>\nusing namespace std;\nint size;\nint get() { return size; }"),
        ("a.c", "twice(n) { return 2 * n; }"),
        ("A.C", "#include <cstdio>"),
        ("A.C", "int *class = (void *)0;"),
    ] {
        let verdict = verdict("", &[], file, &format!("{start}\n{RIGHT}"));
        assert_eq!(verdict.as_deref(), Some("AC"), "{start}");
    }
}

#[test]
#[ignore = "needs clang"]
fn clang_takes_register_and_a_header_that_only_gcc_has() {
    let text = format!(
        "#include <bits/stdc++.h>\nint f() {{ register int n = 1; return std::max(n, 2); }}\n{RIGHT}"
    );
    let verdict = verdict("", &[("CXX", "clang++ -stdlib=libc++")], "a.cpp", &text);
    assert_eq!(verdict.as_deref(), Some("AC"));
}

#[test]
#[ignore = "needs g++ and python3"]
fn what_a_judge_refuses_is_a_remark() {
    let (comment, newer) = (format!("// mine\n{RIGHT}"), format!("auto n = 1;\n{RIGHT}"));
    for (flags, file, text, parts) in [
        ("", "a.c", &comment, ["ANSI C, which does not take a.c:1", "Submit it as C++98."]),
        ("", "a.cpp", &newer, ["C++98, which does not take a.cpp:1", "Submit it as C++11."]),
        ("", "a.py", &format!("f''\n{PYTHON}"), ["Python 3.5", "a.py:1"]),
    ] {
        let remarks = remarks(flags, file, text);
        assert!(parts.iter().all(|part| remarks.contains(part)), "{remarks}");
    }
    let at_poj = remarks("--judge poj", "a.cpp", &newer.replace("count == 1", "0"));
    assert!(at_poj.starts_with("POJ has C++98") && !at_poj.contains("Submit"), "{at_poj}");
}

#[test]
#[ignore = "needs gcc"]
fn a_leak_is_a_remark() {
    let leaks = RIGHT.replace("char *card = top(at);", "char *card = strdup(top(at));");
    let line = leaks.lines().position(|line| line.contains("strdup")).unwrap() + 2;
    let remarks = remarks("", "a.c", &format!("char *strdup(const char *);\n{leaks}"));
    assert_eq!(
        remarks.contains(&format!("a.c:{line} is never freed")),
        cfg!(target_os = "linux"),
        "{remarks}"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_room_at_poj_and_may_import_what_java_8_had() {
    let text = include_str!("../programs/sources/Accordion.java");
    let remarks = remarks("--judge poj", "a.java", text);
    assert!(remarks.contains("POJ starts the class `Main`"), "{remarks}");
}

#[test]
#[ignore = "needs g++"]
fn a_compile_error_has_its_cause() {
    let numbered =
        String::from_iter((1..).zip(RIGHT.lines()).map(|(n, line)| format!("{n} {line}\n")));
    for (text, cause) in [
        (numbered.as_str(), "line numbers"),
        ("#include <cstdio>\nint main() { puts(“a”); }", "curly quote `“`"),
        ("#include \"list.h\"", "Write `List.h` in place of `list.h`"),
        ("#include <IOStream>", "Write `iostream`"),
        ("#include \"../list.h\"", "outside the program's folder"),
    ] {
        let folder = Folder::new();
        fs::write(folder.path().join("List.h"), "").unwrap();
        fs::write(folder.path().join("a.cpp"), text).unwrap();
        let report = finish(knockon("accordion check a.cpp").current_dir(folder.path())).out;
        let words = Vec::from_iter(report.split_whitespace()).join(" ");
        assert!(words.starts_with("CE") && words.contains(cause), "{report}");
    }
}

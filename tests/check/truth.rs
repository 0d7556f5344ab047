//! Faults that look like others. Nothing may be said of them that is not so.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::student::{Folder, PATIENT, assert_is};
use crate::support::{finish, knockon};

fn program(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file)
}

/// Builds a program as `a.out`. A check of that is far quicker than one from source.
fn built(file: &str, flags: &[&str]) -> Folder {
    let folder = Folder::new();
    let mut compiler = Command::new(if file.ends_with(".c") { "cc" } else { "c++" });
    compiler.args(["-w", "-o", "a.out"]).args(flags).arg(program(file)).current_dir(folder.path());
    assert!(compiler.status().unwrap().success());
    folder
}

fn finding(game: &str, folder: &Folder) -> Value {
    folder.finding(game, PATIENT, &["./a.out".into()])
}

fn report(game: &str, folder: &Folder) -> String {
    folder.check(&format!("{game} check {PATIENT}"), &["./a.out".into()]).out
}

fn from_source(args: &str, file: &str) -> String {
    finish(knockon(args).arg(program(file)).current_dir(Folder::new().path())).out
}

fn names(finding: &Value) -> Vec<&str> {
    finding["mistakes"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_sizes_in_a_report_are_those_that_the_program_had() {
    let folder = built("trials/stale_mark.cpp", &["-DSHOW"]);
    let (finding, report) = (finding("accordion", &folder), report("accordion", &folder));
    assert!(finding["trigger"].is_string() && !report.contains("wrong move"), "{report}");
    // A departure is left out where it is not sure.
    if let Some(dealt) = finding["departs_at"].as_u64() {
        let input = std::fs::File::open(folder.path().join("failure.in")).unwrap();
        let shown = Command::new(folder.path().join("a.out")).stdin(input).output().unwrap().stderr;
        let real =
            String::from_utf8(shown).unwrap().lines().nth(dealt as usize - 1).unwrap().to_owned();
        let said = report.lines().find_map(|line| line.trim().strip_prefix("its sizes")).unwrap();
        assert!(real.ends_with(said.trim_start_matches([' ', '…'])), "{real}\n{report}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn nothing_is_said_of_the_piles_of_a_program_that_crashes_by_chance() {
    let finding = finding("accordion", &built("trials/flaky_crash.cpp", &[]));
    assert!(finding["verdict"] == "RE" && finding["departs_at"].is_null(), "{finding}");
    assert!(names(&finding).iter().all(|&name| name == "different-each-run"), "{finding}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn right_sizes_in_other_words_are_a_matter_of_words() {
    let folder = built("trials/other_words.cpp", &[]);
    assert_eq!(names(&finding("accordion", &folder)), ["extra-text", "wording"]);
    assert!(!report("accordion", &folder).contains("second fault"));
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_wrong_count_is_no_wrong_plural() {
    let report = report("accordion", &built("trials/count_zero.cpp", &[]));
    assert!(!report.contains("mistake") && !report.contains("second fault"), "{report}");
    assert!(report.contains("gives 0 as the number of piles"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_line_that_opens_a_file_is_not_said_to_print() {
    let report = from_source(&format!("accordion check {PATIENT}"), "trials/Caught.java");
    assert!(report.contains("line 6") && report.contains("This line opens a file."), "{report}");
    assert!(
        report.contains("never reads standard input") && !report.contains("prints it"),
        "{report}"
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_crash_in_a_helper_gives_its_caller() {
    let report = from_source(&format!("accordion check {PATIENT}"), "trials/helper_crash.cpp");
    assert!(report.contains("    5 | ") && report.contains("   22 | "), "{report}");
    assert!(report.replace("\n  ", " ").contains("when at most two piles are left"), "{report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn time_on_standard_error_is_named() {
    let report = from_source("accordion check --time-limit 0.5", "trials/stderr_slow.cpp");
    assert!(report.contains("standard error") && !report.contains("each deck takes"), "{report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_missing_return_is_no_endless_loop() {
    let report = from_source("zuma check", "trials/falls_off.cpp");
    assert!(
        report.contains("without returning")
            && !report.contains("loop")
            && !report.contains("stuck"),
        "{report}"
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn an_edge_that_the_program_handles_is_not_blamed() {
    for file in ["lists/free_list.c", "lists/stale_link.cpp"] {
        let finding = finding("zuma", &built(file, &[]));
        assert!(!names(&finding).contains(&"shot-at-empty-track"), "{finding}");
        assert!(finding["trigger"].is_string(), "{finding}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_misread_index_is_no_small_buffer() {
    assert_is(&finding("zuma", &built("trials/two_digits.c", &[])), "WA large-index");
}

/// The finding for one of the mutants' right programs, with an edit.
fn edited(game: &str, file: &str, [old, new]: [&str; 2], flags: &str) -> Value {
    let (folder, path) = (Folder::new(), program("../mutants/programs").join(file));
    let source = std::fs::read_to_string(path).unwrap();
    assert!(source.contains(old));
    std::fs::write(folder.path().join(file), source.replace(old, new)).unwrap();
    let mut compiler = Command::new("c++");
    compiler.args(["-w", "-O2", "-fpermissive", file]).current_dir(folder.path());
    assert!(compiler.status().unwrap().success());
    folder.finding(game, flags, &["./a.out".into()])
}

#[test]
#[ignore = "needs g++"]
fn a_letter_is_no_sentinel() {
    let edit = ["head->next = tail;", "head->next = tail; head->bead = 'Z';"];
    let finding = edited("zuma", "zuma_list.cpp", edit, PATIENT);
    assert!(
        finding["verdict"] != "AC" && finding["input"].as_str().unwrap().len() < 20,
        "{finding}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_deck_that_hangs_is_shrunk() {
    let edit = ["if (size[from] > 0) return;", "for (volatile int i = 0;; i = 0) {}"];
    let finding = edited("accordion", "accordion_array.c", edit, "--time-limit 1");
    let input = finding["input"].as_str().unwrap();
    let ran = finish(knockon("accordion run").write_stdin(input));
    assert!(finding["verdict"] == "TLE" && ran.out.starts_with("51 piles"), "{finding}");
}

#[test]
#[ignore = "needs gcc"]
fn a_short_line_buffer_is_named_though_a_second_fault_spoils_every_move() {
    let report = from_source(&format!("accordion check {PATIENT}"), "trials/short_line.c");
    assert!(report.contains("reads too little at a time"), "{report}");
}

//! What the user is shown, and what is saved.

use std::fs;

use serde_json::{Value, json};

use crate::student::{Folder, PATIENT, student};
use crate::support::{finish, knockon};

fn report(game: &str, args: &str) -> String {
    let ran = Folder::new().check(&format!("{game} check {PATIENT}"), &student(args));
    assert_eq!(ran.status, 1, "{}", ran.err);
    ran.out
}

#[test]
fn the_manual_shows_a_real_report() {
    let report = report("zuma", "zuma pops=1");
    let (explanation, commands) = report.split_once("\nThe input is saved").unwrap();
    assert!(include_str!("../../README.md").replace('\r', "").contains(explanation), "{report}");
    let view = "knockon zuma view failure.in --against failure.out";
    assert!(commands.trim_end().ends_with(view), "{commands}");
}

#[test]
fn white_space_is_made_visible() {
    let report = report("accordion", "accordion trailing-space");
    assert!(report.contains("·1·1¶\n") && report.contains("·1·1·¶\n"), "{report}");
}

#[test]
fn a_wrong_line_before_a_crash_is_shown() {
    let report = report("zuma", "zuma pair");
    assert!(report.starts_with("RE") && report.contains("standard error"), "{report}");
    assert!(report.contains("  expected  AA\n  got       -\n"), "{report}");
}

#[test]
fn the_deck_to_view_is_the_one_that_failed() {
    let report = report("accordion", "accordion state");
    assert!(report.contains("Line 2 of the output"), "{report}");
    assert!(
        report.ends_with("knockon accordion view --deck 2 failure.in --against failure.out\n"),
        "{report}"
    );
}

#[test]
fn json_holds_the_failing_case() {
    let finding = Folder::new().finding("zuma", PATIENT, &student("zuma no-dash"));
    let expected = json!({
        "case": "17-pop-of-whole-track", "input": "AA\n1\n1 A\n", "file": "failure.in",
        "line": 1, "expected": "-\n", "got": "\n", "stderr": "",
        "output": "\n", "location": null, "passes": "AAB\n1\n1 A\n", "departs_at": null,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&finding[field], value, "{field}");
    }
}

#[test]
fn only_a_named_file_is_written_over() {
    let (folder, program) = (Folder::new(), student("zuma no-dash"));
    fs::write(folder.path().join("failure.in"), "mine").unwrap();
    assert_eq!(folder.finding("zuma", PATIENT, &program)["file"], "failure-2.in");
    assert_eq!(folder.read("failure.in"), "mine");
    fs::write(folder.path().join("saved.in"), "AB\n0\n").unwrap();
    let flags = format!("{PATIENT} --save saved.in");
    assert_eq!(folder.finding("zuma", &flags, &program)["file"], "saved.in");
}

#[test]
fn a_failed_save_keeps_the_report() {
    let args = format!("zuma check {PATIENT} --save absent/failure.in");
    let ran = Folder::new().check(&args, &student("zuma no-dash"));
    assert_eq!(ran.status, 2);
    assert!(ran.out.starts_with("WA") && ran.err.contains("cannot save"), "{ran:?}");
}

#[test]
fn a_pass_saves_nothing() {
    let folder = Folder::new();
    let ran = folder.check(&format!("accordion check {PATIENT}"), &student("accordion"));
    assert!(ran.out.starts_with("AC: passed all 16 cases"), "{ran:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn nothing_but_an_input_is_saved_over() {
    let folder = Folder::new();
    fs::write(folder.path().join("mine"), "mine").unwrap();
    for (save, program) in
        [("mine", vec!["./mine".into()]), ("./mine", student("zuma")), ("-", student("unruly"))]
    {
        let ran = folder.check(&format!("zuma check --save {save}"), &program);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("--save"), "{ran:?}");
    }
    assert_eq!(folder.read("mine"), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_move_at_the_far_end_of_a_row_is_in_sight() {
    let report = report("accordion", "accordion last-card");
    let (explanation, _) = report.split_once("The input is saved").unwrap();
    let expected = report.lines().find(|line| line.starts_with("  expected")).unwrap();
    assert!(expected.contains("51 piles") && expected.contains(" 2"), "{report}");
    assert!(explanation.lines().all(|line| line.chars().count() <= 80), "{report}");
    assert!(explanation.contains(":2]") && explanation.contains("change places"), "{report}");
}

#[test]
fn a_space_among_beads_is_made_visible() {
    let report = report("zuma", "zuma reads-space");
    assert!(report.contains("  got       ·A¶\n"), "{report}");
    assert!(report.contains("which is not a bead"), "{report}");
}

#[test]
fn a_report_in_chinese_lines_up() {
    let ran =
        Folder::new().check(&format!("zuma check --lang zh {PATIENT}"), &student("zuma pops=1"));
    assert!(
        ran.out.starts_with("WA: 答案错误") && ran.out.contains("凡是发生连消的"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("  正确输出  -\n  你的输出  AAA\n"), "{}", ran.out);
}

#[test]
fn what_a_check_saves_can_be_compared_and_viewed() {
    let folder = Folder::new();
    fs::write(folder.path().join("failure.out"), "mine").unwrap();
    folder.check(&format!("zuma check {PATIENT}"), &student("zuma pops=1"));
    assert_eq!([folder.read("failure.out"), folder.read("failure-2.out")], ["mine", "AAA\n"]);

    let run = |args| finish(knockon(args).current_dir(folder.path()));
    let compared = run("zuma compare --json failure.in failure-2.out");
    let finding: Value = serde_json::from_str(&compared.out).unwrap();
    assert_eq!(
        (compared.status, &finding["line"], &finding["got"]),
        (1, &json!(1), &json!("AAA\n"))
    );
    assert!(
        run("zuma view failure.in --against failure-2.out -o -").out.contains(r#""text":"AAA""#)
    );

    let right =
        finish(knockon("zuma compare failure.in -").current_dir(folder.path()).write_stdin("-"));
    assert_eq!((right.status, right.out.as_str()), (0, "AC: the line is right\n"));
    assert!(run("zuma compare failure-2.out failure.in").err.contains("swapped"));
    let absent = run("zuma compare failure.in absent");
    assert!(absent.status == 2 && absent.err.contains("cannot read absent"), "{absent:?}");
}

/// The last case's answer is 150 MB.
#[test]
#[cfg(target_os = "linux")]
fn no_answer_is_held_whole() {
    let script = format!("ulimit -d 131072; $0 zuma check {PATIENT} --memory-limit 32 -- \"$@\"");
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_knockon")]).args(student("zuma crlf"));
    assert_eq!(finish(&mut shell).status, 0);
}

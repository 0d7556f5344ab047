//! Grading a class.

mod exports;
mod marks;
mod scores;
#[cfg(target_os = "linux")]
mod unruly;

use std::fs;
use std::io::{Cursor, Write};

use assert_cmd::Command;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::student::{Folder, PATIENT};
use crate::support::{Ran, finish, knockon};

const RIGHT: &str = include_str!("../../../benches/baselines/accordion.cpp");

/// It does not compile, and rustc is quick to say so.
const BROKEN: &str = "fn";

fn put(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// A folder with `class/` in it, which holds these files.
fn class(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    files.iter().for_each(|(name, text)| put(&folder, &format!("class/{name}"), text));
    folder
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Flags that grade on a few decks only, which is quicker.
fn few_decks(folder: &Folder) -> &'static str {
    put(folder, "few/decks.in", include_str!("../../../examples/decks.txt"));
    "--tests few"
}

fn command(folder: &Folder, args: &str) -> Command {
    let mut command = knockon(&format!("accordion grade {PATIENT} {args}"));
    command.current_dir(folder.path());
    command
}

#[track_caller]
fn grade(folder: &Folder, args: &str) -> Ran {
    let ran = finish(&mut command(folder, args));
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran
}

#[track_caller]
fn refuses(folder: &Folder, args: &str, words: &str) {
    let ran = finish(&mut command(folder, args));
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{args}: {ran:?}");
}

/// Some fields of each row of `--json`, with spaces between them.
fn rows(ran: &Ran, fields: &str) -> Vec<String> {
    let row = |line| {
        let mark: Value = serde_json::from_str(line).unwrap();
        Vec::from_iter(fields.split(' ').map(|it| mark[it].to_string())).join(" ").replace('"', "")
    };
    ran.out.lines().map(row).collect()
}

#[test]
#[ignore = "needs g++"]
fn the_guide_goes_from_a_zip_and_a_roster_to_marks_and_feedback() {
    let guide = include_str!("../../../docs/grade.md");
    let block = |kind: &str| {
        guide.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let prompt = RIGHT.replace("int main() {", r#"int main() { puts("Enter the cards:");"#);
    let suit_only = RIGHT.replace("!(differ & 0xff) | ", "");
    let folder = Folder::new();
    put(&folder, "roster.csv", block("csv"));
    let export = zip(&[
        ("homework/2023001.zip", &zip(&[("cards/main.cpp", RIGHT.as_bytes())])),
        ("homework/2023002_cards.txt", prompt.as_bytes()),
        ("homework/Chen 2023003/cards.cpp", suit_only.as_bytes()),
    ]);
    put(&folder, "homework.zip", export);

    let args = block("sh").trim().strip_prefix("knockon ").unwrap();
    let ran = finish(knockon(&format!("{args} {PATIENT}")).current_dir(folder.path()));
    assert_eq!(ran.status, 0, "{}", ran.err);
    // The seed is a fresh one, so the third score is not always the same.
    let starts = |text: &str, count| {
        Vec::from_iter(
            text.lines()
                .take(count)
                .map(|it| Vec::from_iter(it.split_whitespace().take(5)).join(" ")),
        )
    };
    assert_eq!(starts(&ran.out, 3), starts(block("text"), 3), "{}", ran.out);
    let advice = block("text").lines().nth(3).unwrap().split("  ").last().unwrap();
    assert!(ran.out.contains(&format!("\n  1  {advice}\n")), "{}", ran.out);

    let marks = folder.read("marks.csv");
    let marks = Vec::from_iter(marks.lines().map(|row| Vec::from_iter(row.split(','))));
    assert_eq!(marks[0][7..].join(","), "id,score,rules,edges,size,format,seed,note,graded_with");
    assert_eq!(marks[1][7..13].join(","), "2023001,100,50,20,20,10");
    assert_eq!(marks[2][7..13].join(","), "2023002,90,50,20,20,0");
    assert!((0.0..50.0).contains(&marks[3][8].parse::<f64>().unwrap()), "{:?}", marks[3]);
    assert_eq!(marks[4][..9].join(","), "Dana,,,16,,,,2023004,");

    let report = folder.read("feedback/2023002 Bo/report.txt");
    assert!(report.contains("90 of 100") && report.contains("logic is right"), "{report}");
    let report = folder.read("feedback/2023003 Chen/report.txt");
    assert!(
        report.contains("WA   09-random-10") && !report.contains(&marks[1][13][1..]),
        "{report}"
    );
    assert!(folder.read("feedback/2023003 Chen/replay.html").contains("Chen"));
}

#[test]
fn what_cannot_work_is_refused_at_once() {
    let folder = class(&[("a.rs", BROKEN)]);
    put(&folder, "roster.xlsx", zip(&[("sheet.xml", b"")]));
    put(&folder, "damaged.zip", "PK");
    for (args, words) in [
        ("class --csv class/marks.csv", "never written to"),
        ("class --reports out/../class/new", "never written to"),
        ("class --csv absent/marks.csv", "cannot write"),
        ("class --wrap absent-sandbox", "cannot find"),
        ("class --roster roster.xlsx", "save it as CSV"),
        ("class --weights rule=50", "rules=50,edges=20"),
        ("class --tests class", "NAME.in"),
        ("damaged.zip", "damaged"),
        ("roster.xlsx", "not a folder, a .zip or a source file"),
    ] {
        refuses(&folder, args, words);
    }
}

#[cfg(unix)]
#[test]
fn a_wrap_that_fails_is_not_taken_for_a_missing_compiler() {
    let ran = finish(&mut command(&class(&[("a.cpp", "")]), "class --wrap false"));
    assert!(ran.status == 2 && ran.err.contains("under `--wrap`"), "{}", ran.err);
}

#[test]
fn a_students_files_change_together_or_not_at_all() {
    let folder = class(&[("a.rs", "fn main() { println!(\"7\") }")]);
    put(&folder, "out/a.rs/failure.in", "earlier");
    put(&folder, "out/a.rs/comments.txt", "mine");
    fs::create_dir(folder.path().join("out/a.rs/report.txt")).unwrap();
    let ran = finish(&mut command(&folder, "class --reports out --json"));
    assert_eq!(
        (ran.status, rows(&ran, "verdict score")),
        (2, vec!["WA 0.0".into()]),
        "{}",
        ran.err
    );
    assert_eq!(folder.read("out/a.rs/failure.in"), "earlier");
    assert_eq!(fs::read_dir(folder.path().join("out/a.rs")).unwrap().count(), 3);

    fs::remove_dir(folder.path().join("out/a.rs/report.txt")).unwrap();
    put(&folder, "class/a.rs", BROKEN);
    grade(&folder, "class --reports out");
    assert!(folder.read("out/a.rs/report.txt").contains("CE"));
    assert!(!folder.path().join("out/a.rs/failure.in").exists());
    assert_eq!(folder.read("out/a.rs/comments.txt"), "mine");
}

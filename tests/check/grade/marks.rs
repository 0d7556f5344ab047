//! The marks file, from one run to the next.

use super::*;
use crate::sources::ACCORDION;

fn lines(folder: &Folder) -> Vec<String> {
    folder.read("marks.csv").lines().map(Into::into).collect()
}

#[test]
fn a_late_submission_changes_only_its_own_row_on_the_same_terms() {
    let folder = class(&[("2023001.rs", ACCORDION), ("2023002.rs", BROKEN)]);
    put(&folder, "roster.csv", "id,name\n2023001,Al\n2023002,Bo\n2023003,TRUE\n");
    let first =
        grade(&folder, "class --roster roster.csv --csv marks.csv --weights format=110 --json");
    assert_eq!(
        rows(&first, "score rules format"),
        ["100.0 25.0 55.0", "0.0 0.0 0.0", "null null null"]
    );

    // The teacher adds a column and a row, and gives Bo some points by hand.
    let mut edited = Vec::from_iter(lines(&folder).iter().map(|line| format!("{line},oral")));
    edited[2] = edited[2].replace("2023002,0,", "2023002,35,");
    edited.push(format!("mean{}=AVERAGE(I2:I4){}", ",".repeat(8), ",".repeat(8)));
    put(&folder, "marks.csv", edited.join("\r\n"));
    put(&folder, "late/2023003.rs", ACCORDION.replace("\"pile\"", "\"piles\""));
    let late = grade(&folder, "late/2023003.rs --csv marks.csv --json");
    assert_eq!(rows(&late, "seed")[..], rows(&first, "seed")[..1]);
    assert_eq!(rows(&late, "name mistake rules"), ["TRUE plural 25.0"]);
    let mut now = lines(&folder);
    assert!(now[3].starts_with("'TRUE,WA,") && now[3].ends_with(",oral"), "{now:?}");
    now[3].clone_from(&edited[3]);
    assert_eq!(now, edited);

    let again = grade(&folder, "class/2023002.rs --csv marks.csv");
    assert!(
        again.err.contains("kept the score 35") && lines(&folder)[2] == edited[2],
        "{}",
        again.err
    );
    refuses(&folder, "class/2023002.rs --csv marks.csv --seed 5", "other cases");
    refuses(&folder, "class/2023002.rs --csv marks.csv --weights size=0", "format=55");
    let other_game = finish(knockon("zuma grade class --csv marks.csv").current_dir(folder.path()));
    assert!(other_game.status == 2 && other_game.err.contains("other cases"), "{other_game:?}");
}

#[test]
fn a_rerun_keeps_a_typed_note_and_a_trace_of_a_higher_score_but_not_other_cases() {
    let folder = class(&[("a.rs", ACCORDION), ("b.rs", BROKEN), ("c.doc", "")]);
    let args = |path: &str| format!("{path} --csv marks.csv --tests few");
    few_decks(&folder);
    grade(&folder, &args("class"));
    let typed = folder.read("marks.csv").replace("[knockon", "was ill [knockon");
    put(&folder, "marks.csv", typed);
    put(&folder, "class/a.rs", BROKEN);
    let said = grade(&folder, &args("class")).err;
    assert!(
        said.contains("rules=50,edges=20") && said.contains("a.rs: the score was 100"),
        "{said}"
    );
    let now = lines(&folder);
    assert!(now[1].starts_with("a.rs,CE") && now[1].contains("the score was 100"), "{now:?}");
    assert!(now[3].contains("was ill") && now[3].matches("knockon").count() == 1, "{now:?}");

    put(&folder, "few/decks.in", "#\n");
    refuses(&folder, &args("class/b.rs"), "other cases");
}

#[test]
fn a_late_submission_is_not_graded_without_the_flags_that_the_class_had() {
    let folder = class(&[("a.rs", BROKEN), ("b.rs", BROKEN)]);
    let run = |args: &str| {
        finish(knockon(&format!("zuma grade --csv marks.csv {args}")).current_dir(folder.path()))
    };
    let flags = || {
        Vec::from_iter(lines(&folder).iter().map(|it| it.rsplit(',').next().unwrap().to_owned()))
    };
    run("class");
    assert_eq!(flags(), ["note", "", ""]);
    run("class --strict --time-limit 0.5");
    let before = lines(&folder);
    for forgetful in ["class/b.rs", "class/b.rs --strict", "class/b.rs --time-limit 0.5"] {
        let ran = run(forgetful);
        assert!(ran.status == 2 && ran.err.contains("with --strict --time-limit 0.5;"), "{ran:?}");
    }
    assert_eq!(lines(&folder), before);

    run("class/b.rs --strict --time-limit 5");
    assert_eq!(flags(), ["graded_with", "'--strict --time-limit 0.5", "'--strict --time-limit 5"]);
    run("class");
    assert_eq!(flags(), ["graded_with", "", ""]);
}

#[test]
fn each_class_gets_a_seed_of_its_own() {
    let folder = class(&[("a.rs", BROKEN)]);
    let [one, other] = [(); 2].map(|()| grade(&folder, "class --json"));
    assert_ne!(rows(&one, "seed"), rows(&other, "seed"));
    assert!(one.err.contains(&format!("seed {}", rows(&one, "seed")[0])), "{}", one.err);
}

#[test]
fn the_first_releases_marks_open_and_a_missing_compiler_takes_none_away() {
    let old = include_str!("../../release/marks.csv");
    let folder = class(&[("alice.cpp", ""), ("007/main.rs", BROKEN), ("new.cpp", "")]);
    put(&folder, "marks.csv", old);
    let ran = finish(command(&folder, "class --csv marks.csv").env("CXX", "absent-compiler"));
    assert!(ran.status == 2 && ran.err.contains("cannot find absent-compiler"), "{}", ran.err);
    let now = lines(&folder);
    assert_eq!(now.len(), 5);
    assert!(old.lines().zip(&now).all(|(old, now)| now.starts_with(&format!("{old},"))), "{now:?}");
    assert!(now[4].starts_with("new.cpp,,,16,,,,,,,,,,,"), "{now:?}");
}

#[test]
fn a_sheet_that_excel_saved_again_is_still_ours() {
    let folder = class(&[("张三.rs", BROKEN)]);
    let saved = b"name;verdict;passed;cases;mistake;seconds;memory;note\r\n\xd5\xc5\xc8\xfd.rs;WA;1;16;;0,5;7;\xba\xc3\r\n";
    put(&folder, "marks.csv", saved);
    grade(&folder, "class --csv marks.csv --seed 3");
    assert!(lines(&folder)[0].contains(";memory;note (yours);id;"));
    assert_eq!(lines(&folder)[1..], ["张三.rs;CE;0;16;;;;好;;0;0;0;0;0;3;;'--time-limit 50"]);
}

#[test]
fn a_file_that_is_not_ours_is_left_alone() {
    let folder = class(&[("a.rs", BROKEN)]);
    put(&folder, "marks.csv", "name,week 1\nAl,90\n");
    refuses(&folder, "class --csv marks.csv", "not a marks file");
    assert_eq!(folder.read("marks.csv"), "name,week 1\nAl,90\n");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_finished_rows_and_the_earlier_ones() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let sleeper = "fn main() { std::thread::sleep(std::time::Duration::from_secs(60)) }";
    let folder = class(&[("a.rs", BROKEN), ("b.rs", sleeper), ("c.rs", BROKEN)]);
    put(&folder, "marks.csv", include_str!("../../release/marks.csv"));
    // Tests that run in the background would hand down an ignored Ctrl-C.
    let mut env = std::process::Command::new("env");
    env.args(["--default-signal", env!("CARGO_BIN_EXE_knockon")])
        .args(command(&folder, "class --json --jobs 1 --csv marks.csv").get_args())
        .current_dir(folder.path());
    let mut child = env.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap() == "[1/3] CE a.rs"));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_eq!(str::from_utf8(&ended.stdout).unwrap().lines().count(), 1);
    let now = lines(&folder);
    assert!(now.len() == 5 && now[4].starts_with("a.rs,CE,"), "{now:?}");
}

//! Grading a folder of submissions.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;

use crate::sources::ACCORDION;
use crate::student::{Folder, PATIENT};
use crate::support::{finish, knockon};

/// A folder with `class/` in it, which holds these files.
fn class(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn grade(folder: &Folder, flags: &str) -> Command {
    let mut command = knockon(&format!("accordion grade class {PATIENT} {flags}"));
    command.current_dir(folder.path());
    command
}

/// Each submission's name and verdict, from `--json`.
fn verdicts(json: &str) -> Vec<String> {
    let marks = json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    marks.map(|it| format!("{} {}", it["name"], it["verdict"]).replace('"', "")).collect()
}

#[test]
fn a_class_gets_a_table_a_spreadsheet_and_reports() {
    let plural = ACCORDION.replace("\"pile\"", "\"piles\"");
    let folder = class(&[
        ("张三.rs", ACCORDION),
        ("li si/src/main.rs", &format!("mod notes;\n{plural}")),
        ("li si/src/notes.rs", ""),
        ("li si/__MACOSX/main.rs", ACCORDION),
        ("=1+1.rs", "fn main() {"),
        ("two/a.rs", ACCORDION),
        ("two/b.rs", ACCORDION),
        ("wang.zip", ""),
    ]);
    let ran = finish(&mut grade(&folder, "--csv marks.csv --reports out"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    for part in [
        "\n张三.rs  AC   ",
        "\nli si    WA   ",
        "2 programs",
        "wang.zip  an archive",
        "mistakes\n  1  plural  Your program uses the wrong word for this number of piles.\n",
    ] {
        assert!(ran.out.contains(part), "{part} in {}", ran.out);
    }

    let csv = folder.read("marks.csv");
    let rows =
        Vec::from_iter(csv.split_terminator("\r\n").map(|row| Vec::from_iter(row.split(','))));
    assert_eq!(rows[0].join(","), "\u{feff}name,verdict,passed,cases,mistake,seconds,memory");
    assert_eq!(rows[1][..3], ["'=1+1.rs", "CE", "0"]);
    assert_eq!([rows[2][0], rows[2][4]], ["li si", "plural"]);
    assert!(![rows[2][3], "0"].contains(&rows[2][2]), "{csv}");
    assert_eq!(rows[3][..3], ["张三.rs", "AC", rows[3][3]]);

    assert!(folder.read("out/li si/report.txt").contains("failure.in"));
    assert!(folder.read("out/li si/failure.in").ends_with("#\n"));
    assert!(folder.read("out/li si/replay.html").contains("li si"));
    assert!(folder.read("out/=1+1.rs/report.txt").contains("CE"));
    assert_eq!(fs::read_dir(folder.path().join("class")).unwrap().count(), 5);
}

#[test]
fn what_cannot_work_is_refused_at_once() {
    let folder = class(&[("a.rs", "")]);
    for (flags, words) in [
        ("--csv class/marks.csv", "never written to"),
        ("--reports out/../class/new", "never written to"),
        ("--csv absent/marks.csv", "cannot write"),
        ("--wrap absent-sandbox", "cannot find"),
    ] {
        let ran = finish(&mut grade(&folder, flags));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn a_wrap_that_fails_is_not_taken_for_a_missing_compiler() {
    let ran = finish(&mut grade(&class(&[("a.cpp", "")]), "--wrap false"));
    assert!(ran.status == 2 && ran.err.contains("under `--wrap`"), "{}", ran.err);
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let folder = class(&[("a.cpp", "")]);
    let ran = finish(grade(&folder, "--json").env("CXX", "absent-compiler"));
    assert_eq!((ran.status, verdicts(&ran.out)), (2, vec!["a.cpp null".into()]));
    assert!(ran.err.contains("cannot find absent-compiler"), "{}", ran.err);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn a_submission_that_ends_its_own_check_harms_no_other() {
        let killer = r#"extern "C" { fn getppid() -> i32; fn kill(pid: i32, signal: i32); }
                        fn main() { unsafe { kill(getppid(), 9) } }"#;
        let folder = class(&[("a.rs", ACCORDION), ("b.rs", killer)]);
        let ran = finish(&mut grade(&folder, "--json --jobs 2"));
        assert_eq!((ran.status, verdicts(&ran.out).join(", ")), (0, "a.rs AC, b.rs RE".into()));
    }

    #[test]
    fn ctrl_c_keeps_the_finished_rows() {
        let sleeper = "fn main() { std::thread::sleep(std::time::Duration::from_secs(60)) }";
        let folder = class(&[("a.rs", "fn"), ("b.rs", sleeper), ("c.rs", "fn")]);
        // Tests that run in the background would hand down an ignored Ctrl-C.
        let mut command = std::process::Command::new("env");
        command
            .args(["--default-signal", env!("CARGO_BIN_EXE_knockon")])
            .args(grade(&folder, "--json --jobs 1 --csv marks.csv").get_args())
            .current_dir(folder.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(progress.any(|line| line.unwrap() == "[1/3] CE a.rs"));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert_eq!(verdicts(str::from_utf8(&ended.stdout).unwrap()), ["a.rs CE"]);
        assert_eq!(folder.read("marks.csv").lines().count(), 2);
    }

    /// One submission passes only if it cannot see the class, nor reach a port that this test opens.
    #[test]
    #[ignore = "needs bubblewrap and g++"]
    fn the_manuals_sandbox_hides_the_network_and_the_other_submissions() {
        let manual = include_str!("../../docs/grade.md");
        let recipe = manual.split("--wrap '").nth(1).unwrap().split('\'').next().unwrap();
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let right = fs::read_to_string("benches/baselines/accordion.cpp").unwrap();
        let folder = class(&[("right.cpp", &right)]);
        let other = folder.path().join("class/right.cpp").display().to_string();
        let port = listener.local_addr().unwrap().port();
        for (name, first) in [
            ("copies.cpp", format!("#if __has_include(\"{other}\")\n#error seen\n#endif")),
            (
                "reads.cpp",
                format!(
                    "#include <unistd.h>\nint seen = access(\"{other}\", F_OK) ? 0 : (_exit(1), 0);"
                ),
            ),
            (
                "calls.cpp",
                format!(
                    "#include <arpa/inet.h>\n#include <unistd.h>\n\
                     sockaddr_in test_port = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};\n\
                     int heard = connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&test_port, 16) ? 0 : (_exit(1), 0);"
                ),
            ),
        ] {
            fs::write(folder.path().join("class").join(name), format!("{first}\n{right}")).unwrap();
        }
        let open = finish(&mut grade(&folder, "--json"));
        assert_eq!(
            verdicts(&open.out),
            ["calls.cpp RE", "copies.cpp CE", "reads.cpp RE", "right.cpp AC"]
        );
        let wrapped = finish(grade(&folder, "--json --wrap").arg(recipe));
        assert_eq!(
            verdicts(&wrapped.out),
            ["calls.cpp AC", "copies.cpp AC", "reads.cpp AC", "right.cpp AC"],
            "{}",
            wrapped.err
        );
    }
}

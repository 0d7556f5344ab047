//! Confinement, tried only on files, listeners and processes that these tests make.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::net::UdpSocket;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::{self, Stdio};

use assert_cmd::Command;
use serde_json::Value;

use crate::dialects::verdict;
use crate::student::{Folder, PATIENT};
use crate::support::{Ran, finish, knockon};

const RIGHT: &str = include_str!("../programs/sources/accordion.c");
const HARM: &str = include_str!("../programs/sources/harm.c");
const NOBODY: u32 = 65534;

/// Saves a source file in `folder`, and checks it there.
fn check(folder: &Folder, flags: &str, file: &str, text: &str) -> Ran {
    fs::write(folder.path().join(file), text).unwrap();
    let mut command = knockon(&format!("accordion check {file} {PATIENT} {flags}"));
    finish(command.current_dir(folder.path()))
}

/// The right program, which first runs these statements.
fn first(statements: &str) -> String {
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>";
    format!(
        "{headers}\n__attribute__((constructor)) static void first(void) {{ {statements} }}\n{RIGHT}"
    )
}

/// A shell that runs `before`, and then knockon.
fn after(before: &str, folder: &Folder, args: &str) -> process::Command {
    let mut shell = process::Command::new("sh");
    shell.args(["-c", &format!("{before}; exec \"$KNOCKON\" --lang en {args} {PATIENT}")]);
    shell.env("KNOCKON", env!("CARGO_BIN_EXE_knockon")).current_dir(folder.path());
    shell
}

/// Shell words after which Landlock seems to be of this version.
fn on_old_kernel(version: u32) -> String {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/sources/old_kernel.c");
    format!("gcc -shared -fPIC -DABI={version} '{source}' -o old.so; export LD_PRELOAD=$PWD/old.so")
}

/// The harms that `harm.c` can do.
fn harms(before: &str, flags: &str, user: Option<u32>) -> String {
    let (work, victim) = (Folder::new(), Folder::new());
    let listener = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _log = UnixDatagram::bind(victim.path().join("log")).unwrap();
    let [kept, emptied] = ["kept", "emptied"].map(|name| victim.path().join(name));
    let mut sleeper = process::Command::new("cat");
    for file in [&kept, &emptied] {
        fs::write(file, "marks").unwrap();
    }
    let mut shell = after(
        &format!("exec 7>left-open; {before}"),
        &work,
        &format!("accordion check a.c --json {flags}"),
    );
    if let Some(user) = user {
        // That user owns all that is tried, and may not be able to reach our build.
        let copy = work.path().join("knockon");
        let mut cp = process::Command::new("cp");
        assert!(cp.arg(env!("CARGO_BIN_EXE_knockon")).arg(&copy).status().unwrap().success());
        for path in [work.path(), victim.path(), &kept, &emptied, &victim.path().join("log")] {
            std::os::unix::fs::chown(path, Some(user), None).unwrap();
        }
        shell.env("KNOCKON", copy).uid(user);
        sleeper.uid(user);
    }
    let mut sleeper = sleeper.stdin(Stdio::piped()).spawn().unwrap();
    let (port, id) = (listener.local_addr().unwrap().port(), sleeper.id());
    let folder = victim.path().display();
    let text =
        format!("#define FOLDER \"{folder}\"\n#define PORT {port}\n#define SLEEPER {id}\n{HARM}");
    fs::write(work.path().join("a.c"), text).unwrap();
    let ran = finish(Command::from_std(shell).env("SECRET", "1"));
    sleeper.wait().unwrap();

    let finding: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(
        (&finding["status"], ran.err.contains("warning")),
        (&"signal: 6 (SIGABRT)".into(), false)
    );
    assert_eq!(victim.read("emptied") == "marks", flags.is_empty());
    finding["stderr"].as_str().unwrap().trim().into()
}

#[test]
#[ignore = "needs gcc"]
fn a_program_can_use_its_own_folder_and_harm_nothing() {
    assert_eq!(harms(":", "", None), "own-file");
    if rustix::process::geteuid().is_root() {
        assert_eq!(harms(":", "", Some(NOBODY)), "own-file");
    }
    assert_eq!(harms(&on_old_kernel(1), "", None), "own-file");
}

#[test]
#[ignore = "needs gcc"]
fn unconfined_it_can_do_all_that_it_tries() {
    let all = "own-file read list append create truncate truncate-on-open link remove chmod utime \
               inherited-file environment network local-socket signal signal-by-file new-group";
    let done = harms(":", "--unconfined", None);
    assert!(done.starts_with(all), "{done}");
}

#[test]
#[ignore = "needs gcc"]
fn with_no_landlock_grade_refuses_and_check_goes_on() {
    let folder = Folder::new();
    fs::write(folder.path().join("a.c"), "int main(void) { return 0; }").unwrap();
    let run = |args| finish(&mut Command::from_std(after(&on_old_kernel(0), &folder, args)));
    let refused = run("accordion grade a.c");
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    for word in ["Landlock", "--wrap", "--unconfined", "WSL"] {
        assert!(refused.err.contains(word), "{}", refused.err);
    }
    let checked = run("accordion check a.c");
    assert!(
        checked.out.starts_with("WA") && checked.err.contains("all your rights"),
        "{checked:?}"
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_build_reads_nothing_outside_the_submission() {
    let (folder, other) = (Folder::new(), Folder::new());
    let theirs = other.path().join("main.c");
    fs::write(&theirs, RIGHT).unwrap();
    symlink(&theirs, folder.path().join("x.h")).unwrap();
    for (header, advice) in [(theirs.to_str().unwrap(), "is outside"), ("x.h", "a link")] {
        let ran = check(&folder, "", "a.c", &format!("#include \"{header}\"\n"));
        let words = Vec::from_iter(ran.out.split_whitespace()).join(" ");
        assert!(words.starts_with("CE") && words.contains(advice), "{}", ran.out);
    }
}

#[test]
#[ignore = "needs gcc"]
fn processes_and_disk_are_bounded() {
    let forks = "for (int n = 0; n < 300; n++) if (!fork()) { sleep(20); _exit(0); } sleep(20);";
    let writes = "for (char name[] = \"a\"; *name < 'e'; ++*name) ftruncate(fileno(fopen(name, \"w\")), 10 << 20);";
    for (statements, words) in [(forks, "more than 256 processes"), (writes, "more than 32 MiB")] {
        let ran = check(&Folder::new(), "", "a.c", &first(statements));
        assert!(ran.out.starts_with("RE") && ran.out.contains(words), "{ran:?}");
    }
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_refusal_is_named() {
    let (folder, other) = (Folder::new(), Folder::new());
    let path = other.path().join("in.txt");
    fs::write(&path, "#\n").unwrap();
    let in_c = first(&format!("getchar(); fgetc(fopen({path:?}, \"r\"));"));
    for (file, text, words) in [
        ("a.c", in_c, "At a.c:4 it is refused"),
        ("a.py", format!("open({path:?})"), "PermissionError"),
    ] {
        let finding: Value =
            serde_json::from_str(&check(&folder, "--json", file, &text).out).unwrap();
        let remark = finding["remarks"][0].as_str().unwrap_or_default();
        assert!(remark.contains(words) && remark.contains("in.txt"), "{finding}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_program_may_reopen_its_streams_and_delete_itself() {
    let statements = r#"freopen("/dev/stdin", "r", stdin); freopen("/dev/stdout", "w", stdout);
        remove("program"); remove("submission.c");"#;
    for flags in ["", "--unconfined"] {
        assert_eq!(verdict(flags, &[], "a.c", &first(statements)).as_deref(), Some("AC"));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_limit_on_files_is_no_verdict() {
    let folder = Folder::new();
    fs::copy("benches/baselines/zuma_every_shot.cpp", folder.path().join("a.cpp")).unwrap();
    // The first stops the compiler, and the second cuts an answer short.
    for blocks in [4, 8000] {
        let shell = after(&format!("ulimit -f {blocks}"), &folder, "zuma check a.cpp");
        let ran = finish(&mut Command::from_std(shell));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains("`ulimit -f`"),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_toolchain_may_be_anywhere_and_a_broken_one_is_no_verdict() {
    let home = Folder::new();
    for part in ["bin", "include", "private"] {
        fs::create_dir(home.path().join(part)).unwrap();
        fs::write(home.path().join(part).join("its.h"), "").unwrap();
    }
    for (part, expected) in [("include", Some("AC")), ("private", None)] {
        let (compiler, header) = (home.path().join("bin/cc"), home.path().join(part).join("its.h"));
        fs::write(&compiler, format!("#!/bin/sh\nexec gcc -include {header:?} \"$@\"\n")).unwrap();
        fs::set_permissions(&compiler, Permissions::from_mode(0o755)).unwrap();
        let variables = [("CC", compiler.to_str().unwrap())];
        assert_eq!(verdict("", &variables, "a.c", RIGHT).as_deref(), expected);
    }
}

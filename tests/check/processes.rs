//! Programs that crash, hang, flood or leave children, and those that cannot start.

use crate::student::{Folder, PATIENT, assert_is, student};

/// The verdict on the unruly program with these faults.
fn verdict(flags: &str, faults: &str) -> String {
    let ran =
        Folder::new().check(&format!("zuma check {flags}"), &student(&format!("unruly {faults}")));
    ran.out.split(':').next().unwrap().into()
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    let ran = Folder::new().check(&format!("zuma check {PATIENT}"), &student("unruly"));
    assert!(ran.out.contains("never reads standard input"), "{}", ran.out);
}

#[test]
fn a_hang_and_a_flood_are_ended() {
    assert_eq!(verdict("--time-limit 0.05", "hangs"), "TLE");
    assert_eq!(verdict(PATIENT, "floods"), "OLE");
}

#[test]
fn a_runtime_error_gives_its_status() {
    let finding = Folder::new().finding("zuma", PATIENT, &student("unruly status=3"));
    assert_is(&finding, "RE input-not-read");
    assert!(finding["status"].as_str().unwrap().ends_with(": 3"), "{finding}");
}

#[test]
#[cfg(unix)]
fn a_crash_gives_its_signal_and_its_last_words() {
    let ran = Folder::new().check(&format!("zuma check {PATIENT}"), &student("unruly aborts"));
    assert!(ran.out.starts_with("RE: runtime error: signal 6 (SIGABRT)"), "{}", ran.out);
    assert!(ran.out.contains("  chatter\n  last words\n"), "{}", ran.out);
    assert!(ran.out.lines().count() < 60, "{}", ran.out);
}

#[test]
fn a_program_that_cannot_start_has_no_verdict() {
    for (program, hint) in [
        ("./absent", ""),
        ("zuma.cpp", "`knockon zuma check zuma.cpp`"),
        ("python3 zuma.py", "remove the quotes"),
    ] {
        let ran = Folder::new().check("zuma check --json", &[program.into()]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("cannot start") && ran.err.contains(hint), "{}", ran.err);
    }
}

#[test]
fn a_command_with_nothing_to_check_has_no_verdict() {
    for (command, words) in [
        ("python3 absent.py", "no file absent.py"),
        ("g++ a.cpp", "`knockon accordion check a.cpp`"),
    ] {
        let ran =
            Folder::new().check("zuma check", &Vec::from_iter(command.split(' ').map(Into::into)));
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn a_second_program_is_said_to_be_only_an_argument() {
    let program = &student("")[0];
    let ran =
        Folder::new().check(&format!("zuma check {PATIENT}"), &[program.clone(), program.clone()]);
    assert!(ran.err.contains("as its argument"), "{ran:?}");
}

/// Elsewhere, children are neither measured nor followed out of their group.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::process::Command;
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Every unruly process holds a lock on this file.
    fn is_any_alive(folder: &Folder) -> bool {
        File::open(folder.path().join("alive")).is_ok_and(|file| file.try_lock().is_err())
    }

    #[test]
    fn memory_is_measured_in_children_too() {
        let flags = format!("{PATIENT} --memory-limit 8");
        assert_eq!(verdict(&flags, "holds=16"), "MLE");
        assert_eq!(verdict(&flags, "child=16 hangs"), "MLE");
    }

    #[test]
    fn the_stack_may_use_the_memory_limit() {
        let finding = Folder::new().finding("zuma", PATIENT, &student("unruly stack=9 status=3"));
        assert_eq!(finding["status"], "exit status: 3");
    }

    #[test]
    fn no_child_is_left() {
        for args in ["unruly child=0 status=1", "unruly child=0 escapes status=1"] {
            let folder = Folder::new();
            assert_is(&folder.finding("zuma", PATIENT, &student(args)), "RE input-not-read");
            assert!(!is_any_alive(&folder), "{args}");
        }
    }

    #[test]
    fn ending_the_check_ends_the_program_and_its_children() {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
            let folder = Folder::new();
            // Tests that run in the background would hand down an ignored Ctrl-C.
            let mut command = Command::new("env");
            command.args(["--default-signal", env!("CARGO_BIN_EXE_knockon")]);
            command.args(["zuma", "check"]).args(PATIENT.split(' ')).current_dir(folder.path());
            // Once knockon is killed, only the program's group can be found.
            let escapes = if signal == Signal::KILL { "" } else { " escapes" };
            command.arg("--").args(student(&format!("unruly child=0 hangs{escapes}")));
            let mut check = command.spawn().unwrap();
            while !is_any_alive(&folder) {
                assert_eq!(check.try_wait().unwrap(), None);
                thread::sleep(Duration::from_millis(10));
            }
            kill_process(Pid::from_child(&check), signal).unwrap();
            let status = check.wait().unwrap();
            if signal == Signal::KILL {
                // This waits for every holder of the lock to end. One that is left says so.
                File::open(folder.path().join("alive")).unwrap().lock().unwrap();
                assert!(!folder.path().join("left").exists());
                continue;
            }
            assert_eq!(status.code(), Some(130));
            assert!(!is_any_alive(&folder));
        }
    }
}

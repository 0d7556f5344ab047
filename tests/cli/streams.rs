//! Input that is still arriving, output that cannot leave, and a user at a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

#[cfg(target_os = "linux")]
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
#[cfg(target_os = "linux")]
use serde_json::Value;

#[cfg(target_os = "linux")]
use crate::support::answer;

fn piped(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knockon"));
    command
        .args(args.split(' '))
        .env("KNOCKON_LANG", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// A run whose input stays open. If it holds an answer back, the test never ends.
struct Talk {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Talk {
    fn new(args: &str) -> Self {
        let mut child = piped(args).spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn say(&mut self, text: &str) -> String {
        self.child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        line
    }

    /// Says the last words, closes the input, and returns the exit status.
    fn end(mut self, text: &str) -> i32 {
        self.child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        self.child.wait().unwrap().code().unwrap()
    }
}

#[test]
fn each_shot_is_answered_as_it_comes() {
    let mut talk = Talk::new("zuma run");
    assert_eq!(talk.say("AB\n2\n0 A\n1"), "AAB\n");
    assert_eq!(talk.say(" A\r"), "B\n");
    assert_eq!(talk.end("\n"), 0);

    let mut talk = Talk::new("zuma run --live");
    assert_eq!(talk.say("AA\n0 A\n"), "-\n");
    assert_eq!(talk.say("0 B\n"), "B\n");
    assert!(talk.child.wait().unwrap().success());
}

#[test]
fn each_event_of_a_trace_is_answered_as_it_comes() {
    let mut talk = Talk::new("zuma run --live");
    let start = r#"{"event":"start","format":1,"game":"zuma","track":"AA"}"#;
    assert_eq!(
        talk.say(&format!(r#"{start} {{"event":"shot","step":1,"at":0,"color":"A"}}"#)),
        "-\n"
    );
    assert_eq!(talk.say(r#"{"event":"shot","step":2,"at":0,"color":"B"} {"event":"shot","#), "B\n");
    assert_eq!(talk.say(r#""step":3,"at":0,"color":"C"}"#), "CB\n");
    assert_eq!(talk.end("\n"), 0);

    let mut talk = Talk::new("accordion trace --live");
    let start = r#"{"event":"start","format":1,"game":"accordion","rules":"uva","deck":1,"cards":["AS"],"table":[]}"#;
    assert_eq!(talk.say(start), "deck 1, uva rules\n");
    assert!(talk.say(r#"{"event":"deal","step":1,"card":"AS"}"#).contains("deal AS"));
    assert_eq!(talk.end("\n"), 0);
}

#[test]
fn each_deck_is_answered_as_it_comes() {
    for (verb, first, second) in [
        ("run", "1 pile remaining: 2\n", "2 piles remaining: 1 1\n"),
        ("solve --json", "won", "lost"),
    ] {
        let mut talk = Talk::new(&format!("accordion {verb} --cards 2 --threads 2"));
        assert!(talk.say("AS 2S\nAS").contains(first));
        assert!(talk.say(" 2H\n").contains(second));
        assert_eq!(talk.end("#"), i32::from(verb != "run"));
    }
}

#[test]
fn data_past_the_end_is_an_error_however_late_it_comes() {
    for (args, data, answer, late) in [
        ("accordion run --cards 2", "AS 2S\n#\n", "1 pile", "QD AD\n#\n"),
        ("accordion solve --position", "AS | 2S\n#\n", "won", "QD | AD\n"),
        ("zuma run", "AB\n1\n0 C\n", "CAB", "0 D\n"),
        ("zuma run --final", "AB\n1\n0 C\n", "CAB", "0 D\n"),
        ("zuma trace", "AB\n0\n", "start", "0 D\n"),
    ] {
        let mut talk = Talk::new(args);
        assert!(talk.say(data).contains(answer), "{args}");
        assert_eq!(talk.end(late), 2, "{args}");
    }
}

/// Runs the command at a terminal that stays open, and types this.
fn typed(args: &str, keys: &str) -> Output {
    let mut keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    grantpt(&keyboard).and(unlockpt(&keyboard)).unwrap();
    let terminal = File::open(ptsname(&keyboard, []).unwrap().to_str().unwrap()).unwrap();
    let child = piped(args).stdin(terminal).spawn().unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_terminal_is_not_waited_for_after_the_data() {
    for (args, keys) in [
        ("accordion run --cards 2", "AS 2S\n#\n"),
        ("accordion solve --position", "AS | 2S\n#\n"),
        ("zuma trace", "AB\n1\n0 C\n"),
    ] {
        assert!(typed(args, keys).status.success(), "{args}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for args in ["accordion gen --decks 1000000000000", "zuma gen --shots 1000000000"] {
        let mut child = piped(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [
        "accordion run examples/decks.txt",
        "accordion trace examples/decks.txt",
        "accordion solve examples/decks.txt",
        "accordion odds --deals 1",
        "accordion gen",
        "zuma run examples/zuma.txt",
        "zuma run --final examples/zuma.txt",
        "zuma trace examples/zuma.txt",
        "zuma solve AA A",
        "zuma gen",
        "completions zsh",
    ] {
        let output = piped(args).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(said.contains("cannot write to standard output"), "{args}: {said}");
    }
}

#[test]
fn at_a_terminal_a_typo_is_asked_again() {
    let output = typed("zuma run", "A1\nAAB\n1,000\n2\n9 A\n0 A\n0\n0 C\n");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"B\nCB\n"[..]));
    let said = String::from_utf8(output.stderr).unwrap();
    for question in ["track (", "number of shots: ", "shot 1 of 2 (0 to 3", "shot 2 of 2 (0 to 1"] {
        assert_eq!(said.matches(question).count(), 2, "{question} in {said}");
    }
}

/// Whether a signal is in one of a process's sets: `SigCgt` for caught, `SigIgn` for ignored.
#[cfg(target_os = "linux")]
fn has_signal(child: &Child, set: &str, signal: Signal) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let bits = status.lines().find_map(|line| line.strip_prefix(set)?.strip_prefix(":\t")).unwrap();
    u64::from_str_radix(bits, 16).unwrap() >> (signal.as_raw() - 1) & 1 == 1
}

#[cfg(target_os = "linux")]
fn wait_until_it_listens(child: &Child) {
    while !has_signal(child, "SigCgt", Signal::XFSZ) {
        std::thread::yield_now();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_ignored_signal_stays_ignored() {
    let script = "trap '' HUP INT; exec $0 accordion odds --deals 1000000000000 --threads 1";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_knockon")]);
    let child = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until_it_listens(&child);
    let ignored = [Signal::HUP, Signal::INT].map(|signal| has_signal(&child, "SigIgn", signal));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!((ignored, child.wait_with_output().unwrap().status.code()), ([true; 2], Some(130)));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_being_written_goes_with_the_process() {
    let folder = tempfile::tempdir().unwrap();
    let names = || {
        let entries = std::fs::read_dir(&folder).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
    };
    let is_writing = || names().iter().any(|name| name.starts_with(".knockon-"));
    let mut child = piped("zuma suite .").current_dir(&folder).spawn().unwrap();
    while !is_writing() {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it was seen to write");
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(!is_writing(), "{:?}", names());
}

#[test]
#[cfg(target_os = "linux")]
fn an_interruption_leaves_a_tally_that_a_later_run_continues() {
    let child = piped("accordion odds --json --deals 1000000000000 --threads 2").spawn().unwrap();
    wait_until_it_listens(&child);
    // A test that runs in the background has SIGINT ignored, and passes that on.
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));

    let done = serde_json::from_slice::<Value>(&output.stdout).unwrap()["deals"].as_u64().unwrap();
    let first = format!("--first {}", done + 1);
    assert!(String::from_utf8(output.stderr).unwrap().contains(&first));
    let rest = answer(&format!("accordion odds --json {first} --deals 10"), "");
    assert_eq!(
        answer("accordion odds --json --merge -", [output.stdout, rest.into()].concat()),
        answer(&format!("accordion odds --json --deals {}", done + 10), "")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_that_outgrows_the_memory_is_an_error() {
    let script = "ulimit -v 65536; $0 accordion gen --first 14 --cards 22 | $0 accordion solve --cards 22 --threads 1";
    let output =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_knockon")]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("lower --max-positions"));
}

//! Copies of whole console windows.

use knockon::accordion::Deck;
use knockon::check::{CompareError, Finding, Task};

use super::GAME;
use crate::fake::{ACCORDION, FINAL, Fake, STRICT, ZUMA, failure, summary};

const RIGHT: &str = "CABBAA\nC\nDC\n";

/// Each window of `windows.txt` with its name, around one run.
fn windows(input: &str, output: &str, crashes: bool) -> Vec<(&'static str, String)> {
    let text = include_str!("windows.txt").replace("\r\n", "\n").leak();
    let mut windows = Vec::<(_, String)>::new();
    for part in text.split("\n@@@ ").skip(1) {
        let (name, lines) = part.split_once('\n').unwrap();
        if !matches!(name, "crash" | "end") {
            windows.push((name, lines.replace("{input}", input).replace("{output}", output)));
        } else if (name == "crash") == crashes {
            let (_, window) = windows.last_mut().unwrap();
            *window = window.replace("{ended}", &format!("{}\n", lines.trim_end()));
        }
    }
    windows.into_iter().map(|(name, window)| (name, window.replace("{ended}", ""))).collect()
}

fn compared(task: Task, input: &str, window: &str) -> Finding {
    task.compare(input, window.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{window}"))
}

fn refusal(window: &str) -> String {
    match ZUMA.compare(GAME, window.as_bytes()) {
        Err(CompareError::Unclear(why)) => why.to_string(),
        other => panic!("{window}\n{other:?}"),
    }
}

#[test]
fn every_window_gives_the_verdict_of_the_program_in_it() {
    let deck = |number| format!("{}\n", Deck::seeded(1, number, Deck::FULL));
    let decks = deck(1) + &deck(2) + "#\n";
    for (task, program, input) in [
        (ZUMA, "zuma", GAME),
        (STRICT, "zuma", GAME),
        (FINAL, "zuma final", GAME),
        (ACCORDION, "accordion", &decks),
    ] {
        let right = String::from_utf8(Fake::new(program).output(input)).unwrap();
        let wrong = format!("{}{}\n", right.trim_end(), if task == ACCORDION { " 1" } else { "Z" });
        for (output, expected) in [(&right, "AC"), (&wrong, "WA")] {
            for (name, window) in windows(input, output, false) {
                let found = compared(task, input, &window.replace('\n', "\r\n"));
                assert_eq!(summary(&found), expected, "{name}");
                if let Finding::Failed(failure) = found {
                    let wrong = failure.fault.difference.unwrap();
                    let line = window.lines().nth(wrong.line - 1);
                    assert_eq!(line, wrong.got.as_deref().map(str::trim_end), "{name}");
                }
            }
        }
        for kept in [0, right.lines().count() / 2, usize::MAX] {
            let output = String::from_iter(right.split_inclusive('\n').take(kept));
            for (name, window) in windows(input, &output, true) {
                let found = compared(task, input, &window);
                assert_eq!(summary(&found), "RE", "{name}");
                let failure = failure(found, "RE");
                assert_eq!(failure.output.text.trim_end(), output.trim_end(), "{name}");
                assert!(failure.second_fault.is_none() && failure.fault.trigger.is_none());
                assert_eq!(failure.fault.difference.and_then(|it| it.got), None, "{name}");
            }
        }
    }
}

#[test]
fn typing_is_told_from_printing() {
    for (window, expected) in [
        ("ABBAA\n3\n0 C\nCABBAA\n3 B\nC\n0 D\nDC\n", "AC"),
        // Pasted with no last line end.
        ("ABBAA\n3\n0 C\n3 B\n0 DCABBAA\nC\n\nDC\n", "AC"),
        ("Track: ABBAA\nShots: 3\n0 C\nCABBAA\n3 B\nC\n0 D\nDC\n", "WA extra-text"),
        ("$ ./a.out\nABBAA\n3\n0 C\n3 B\n0 D\nTrack: Shots: CABBAA\nC\nDC\n$ ", "WA extra-text"),
        ("$ ./a.out < in.txt\nABBAA\nCABBAA\nC\nDC\n$ ", "WA first-track-printed"),
        ("$ ./a.out\nABBAA\n3\n0 C\nCABBAA\n3 B\nSegmentation fault\n$ ", "RE"),
        ("$ ./a.out < in.txt\nCABBAA\ncorrupted size vs. prev_size\nAborted\n$ ", "RE"),
        ("Microsoft Windows\n\nC:\\>a\nABBAA\n3\n0 C\n\nC:\\>", "WA"),
        ("Track/beads:\nABBAA\n3\n0 C\nCABBAA\n3 B\nC\n0 D\nDC\n", "WA extra-text"),
        ("$ time ./a.out < in.txt\nCABBAA\nC\nDC\n\nreal\t0m0.002s\nsys\t0m0.001s\n$ ", "AC"),
        ("CABBAA\nC\nDC\n\n==========\n==12==ERROR: LeakSanitizer: detected memory leaks\n", "RE"),
        ("$ ./a.out\nABBAA\nSegmentation fault\n$ ", "RE"),
        ("$ ./a.out < in.txt > out.txt\n$ cat out.txt\nCABBAA\nC\nDC\n$ ", "AC"),
        ("C:\\>a\nABBAA\n3\n0 C\nCABBAA\n3 B\n\nC:\\>", "WA"),
        ("$ ./a.out < in.txt\nCABBAA\nC\nDC\nsh: 1: pause: not found\n$ ", "AC"),
        (
            "C:\\>a.exe < in.txt\nCABBAA\nC\nDC\nPress any key to continue . . .\n\nC:\\>",
            "WA press-enter",
        ),
    ] {
        let found = compared(ZUMA, GAME, window);
        assert_eq!(summary(&found), expected, "{window}");
        assert!(!matches!(found, Finding::Failed(it) if it.second_fault.is_some()), "{window}");
    }
}

#[test]
fn a_prompt_on_the_last_line_shows_that_it_had_no_end() {
    for window in [
        "ann@pc:~$ ./a.out < in.txt\nCABBAA\nC\nDCann@pc:~$ ",
        "CABBAA\nC\nDCann@pc:~$ ",
        "$ ./a.out < in.txt\nCABBAA\nC\nDC$ ",
        "ann@mac ~ % ./a.out < in.txt\nCABBAA\nC\nDC%      \nann@mac ~ % ",
    ] {
        assert_eq!(summary(&compared(ZUMA, GAME, window)), "AC", "{window}");
        assert_eq!(summary(&compared(STRICT, GAME, window)), "PE", "{window}");
    }
}

#[test]
fn a_windows_status_is_explained_with_or_without_its_sign() {
    for status in ["3221225477", "-1073741819"] {
        let failure =
            failure(compared(ZUMA, GAME, &format!("\nProcess returned {status}\n")), "RE");
        assert!(failure.fault.notes[0].to_string().contains("memory that is not its own"));
    }
}

#[test]
fn ctrl_c_is_no_crash() {
    for words in [
        "^C",
        "^CTraceback (most recent call last):\nKeyboardInterrupt",
        "\nProcess finished with exit code 130",
    ] {
        let failure = failure(compared(ZUMA, GAME, &format!("CABBAA\n{words}\n")), "WA");
        assert!(failure.fault.notes[0].to_string().contains("Ctrl-C"), "{words}");
    }
}

#[test]
fn two_runs_are_called_that() {
    for (name, window) in windows(GAME, RIGHT, false) {
        assert!(refusal(&format!("{window}\n{window}")).contains("two runs"), "{name}");
    }
    assert!(refusal(&format!("{GAME}{RIGHT}").repeat(2)).contains("from line 1 and from line 9"));
    for (joined, line) in
        [("CABBAA\nCAAA\nDCAAA\nCABBAA\nC\nDC", 4), ("CABBAA\nC\nDCCABBAA\nC\nDC", 3)]
    {
        let failure = failure(compared(ZUMA, GAME, joined), "WA");
        assert!(failure.headline.to_string().ends_with(&format!("start again at line {line}")));
    }
}

#[test]
fn a_line_that_may_be_the_consoles_gets_no_verdict() {
    for (window, words) in [
        (format!("~/work :: run\n{GAME}{RIGHT}"), "whether line 1, `~/work :: run`"),
        (format!("{RIGHT}~/work »"), "whether line 4"),
        (format!("{GAME}{RIGHT}Press any key to continue . . ."), "whether line 9"),
        ("$ ./a.out\nbash: ./a.out: No such file or directory\n$ ".into(), "whether line 2"),
        ("KLM\n1\n0 C\nCKLM\n".into(), "line 3, `0 C`, looks like typed input"),
        ("3 B\nC\n0 D\nDC\n".into(), "line 1, `3 B`, looks like typed input"),
        ("$ ./a.out < in.txt > out.txt\n$ ".into(), "sends the output to a file"),
        ("$ g++ main.cpp\n$ ".into(), "no run of the program"),
    ] {
        let refusal = refusal(&window);
        assert!(refusal.contains(words), "{refusal}");
    }
}

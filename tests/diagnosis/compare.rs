//! What is told from one output that was made elsewhere.

use knockon::check::{Finding, Task};

use crate::fake::{ACCORDION, FINAL, Fake, STRICT, ZUMA, failure, summary};

const GAME: &str = "ABBAA\n3\n0 C\n3 B\n0 D\n";

/// Tries the inputs on offer in turn, until one settles it. Returns the last failure's summary.
fn by_hand(task: Task, program: &str) -> String {
    let mut found = "AC".to_owned();
    for input in task.inputs_to_try() {
        let finding = task.compare(&input, &Fake::new(program).output(&input)[..]).unwrap();
        if finding.mistake().is_some() {
            return summary(&finding);
        } else if matches!(finding, Finding::Failed(_)) {
            found = summary(&finding);
        }
    }
    found
}

#[test]
fn the_inputs_to_try_settle_the_usual_mistakes() {
    for (task, program, expected) in [
        (ZUMA, "zuma", "AC"),
        (ZUMA, "zuma pops=1", "WA no-chains"),
        (ZUMA, "zuma pops=2", "WA short-chains"),
        (ZUMA, "zuma three", "WA exactly-three"),
        (ZUMA, "zuma pair", "WA pair-pops"),
        (ZUMA, "zuma greedy", "WA pop-takes-neighbour"),
        (ZUMA, "zuma no-dash", "WA no-dash"),
        (ZUMA, "zuma final", "WA other-version"),
        (ZUMA, "zuma prompts pops=1", "WA extra-text no-chains"),
        (ZUMA, "zuma skips-empty-line", "WA"),
        (FINAL, "zuma final", "AC"),
        (FINAL, "zuma final three", "WA exactly-three"),
        (FINAL, "zuma", "WA other-version"),
        (ACCORDION, "accordion", "AC"),
        (ACCORDION, "accordion whole-pile", "WA whole-pile"),
        (ACCORDION, "accordion one-first 1-piles", "WA plural one-before-three"),
        (ACCORDION, "accordion answers=1", "WA first-deck-only"),
        (ACCORDION, "accordion prompts", "WA extra-text"),
        (ACCORDION, "accordion last-card", "WA"),
    ] {
        assert_eq!(by_hand(task, program), expected, "{program}");
    }
}

#[test]
fn one_wrong_line_names_no_mistake() {
    let failure = failure(ZUMA.compare(GAME, &b"CABBAA\nCAAA\nDCAAA\n"[..]).unwrap(), "WA");
    let wrong = failure.fault.difference.unwrap();
    assert_eq!(
        (wrong.line, wrong.expected.unwrap(), wrong.got.unwrap()),
        (2, "C\n".into(), "CAAA\n".into())
    );
}

#[test]
fn a_garbled_track_is_not_taken_for_a_prompt() {
    for garbled in ["c", "C 1", "C<b>", "\u{1}"] {
        let output = format!("CABBAA\n{garbled}\nDC\n");
        let failure = failure(ZUMA.compare(GAME, output.as_bytes()).unwrap(), "WA");
        assert_eq!(failure.deepest().difference.clone().unwrap().got, Some(format!("{garbled}\n")));
    }
}

#[test]
fn a_prompt_is_named_even_on_a_line_that_is_wrong_without_it() {
    let failure = failure(
        ZUMA.compare("ABBAA\n1\n2 B\n", "请输入：AAA\n".as_bytes()).unwrap(),
        "WA extra-text",
    );
    assert_eq!(failure.deepest().difference.clone().unwrap().got.as_deref(), Some("AAA\n"));
}

#[test]
fn an_output_is_read_as_people_save_it() {
    let utf_16 =
        Vec::from_iter("\u{FEFF}CABBAA\r\nC\r\nDC\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for output in [
        &utf_16[..],
        b"\xEF\xBB\xBFCABBAA\nC\nDC",
        b"CABBAA\nC\nDC\n\n\n",
        b"ABBAA\n3\n0 C\nCABBAA\n3 B\nC\n0 D\nDC\n",
        b"CABBAA\nC\nDC\n\n--------------------------------\nProcess exited after 1 seconds\n\xC7\xEB",
        b"CABBAA\nC\nDC\n\nProcess returned 0 (0x0)\nPress any key to continue.\n",
    ] {
        assert_eq!(summary(&ZUMA.compare(GAME, output).unwrap()), "AC", "{}", output.escape_ascii());
    }
    for (output, expected) in [
        ("CABBAA \nC\nDC\n", "AC"),
        (" CABBAA\nC\nDC\n", "PE"),
        ("ABBAA\nCABBAA\nC\nDC\n", "WA first-track-printed"),
        ("CABBAA\nC\nDC\n-----------------------------------\ndone\n", "WA extra-text"),
        ("", "WA"),
    ] {
        assert_eq!(summary(&ZUMA.compare(GAME, output.as_bytes()).unwrap()), expected);
    }
    assert_eq!(summary(&STRICT.compare(GAME, &b"CABBAA \nC\nDC\n"[..]).unwrap()), "PE");
    assert_eq!(summary(&FINAL.compare("AA\n1\n0 A\n", &b""[..]).unwrap()), "AC");
}

#[test]
fn a_crash_that_the_ide_reports_is_pointed_out() {
    for (words, status) in [
        ("-----\nProcess exited after 1.2 seconds with return value 3221225477", "3221225477"),
        ("Process returned -1073741819 (0xC0000005)   execution time : 1.2 s", "-1073741819"),
        ("Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)", "139"),
        ("C:\\code\\a1.exe (process 7) exited with code 3.", "3"),
        ("C:\\a1.exe (进程 7)已退出，代码为 3。", "3"),
        ("Process finished with exit code 0", "0"),
    ] {
        let compared = |lines| ZUMA.compare(GAME, format!("{lines}\n{words}\n").as_bytes());
        let Finding::Passed(whole) = compared("CABBAA\nC\nDC\n").unwrap() else {
            panic!("{words}")
        };
        let cut = failure(compared("CABBAA\n").unwrap(), "WA");
        assert_eq!(cut.fault.difference.unwrap().got, None, "the blank line is the IDE's");
        for notes in [whole.notes, cut.fault.notes] {
            let is_told =
                notes.iter().any(|it| it.to_string().contains(&format!("status {status},")));
            assert_eq!(is_told, status != "0", "{words}");
        }
    }
}

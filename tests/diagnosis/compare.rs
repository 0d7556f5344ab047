//! What is told from one output that was made elsewhere.

mod console;

use std::io::{self, Read};

use knockon::check::{CompareError, Finding, Task};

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
        (ZUMA, "zuma skips-empty-line", "WA empty-first-line"),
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
        ("cabbaa\nC\ndc\n", "WA"),
        ("", "WA"),
    ] {
        assert_eq!(summary(&ZUMA.compare(GAME, output.as_bytes()).unwrap()), expected);
    }
    assert_eq!(summary(&STRICT.compare(GAME, &b"CABBAA \nC\nDC\n"[..]).unwrap()), "PE");
    assert_eq!(summary(&FINAL.compare("AA\n1\n0 A\n", &b""[..]).unwrap()), "AC");
}

#[test]
fn the_last_line_end_counts_only_when_that_is_asked_for() {
    for (output, strictly) in
        [("CABBAA\nC\nDC", "PE"), ("CABBAA\nC\nDC\n\n", "PE"), ("CABBAA\nC\nDC\n", "AC")]
    {
        assert_eq!(summary(&ZUMA.compare(GAME, output.as_bytes()).unwrap()), "AC");
        assert_eq!(summary(&STRICT.compare(GAME, output.as_bytes()).unwrap()), strictly);
    }
    let input = &ACCORDION.inputs_to_try()[0];
    let output = Fake::new("accordion").output(input);
    let Finding::Passed(pass) = ACCORDION.compare(input, output.trim_ascii_end()).unwrap() else {
        panic!()
    };
    assert!(pass.notes[0].to_string().contains("the judge wants one"));
}

#[test]
fn a_second_fault_needs_to_know_which_line_answers_which_shot() {
    for (output, second) in [
        ("in: CABBAA\nCABBAA\nin: CABBBAA\nC\nin: DC\nDC\n", None),
        ("in: CABBAA\nout: CABBAA\nin: CABBBAA\nout: C\nin: DC\nout: DC\n", None),
        ("Track: C->A->B->B->A->A\nTrack: C\nTrack: D->C\n", None),
        ("in: CABBAA\nCABBAA\nin: CABBBAA\nCAAA\nin: DCAAA\nDCAAA\n", Some(4)),
    ] {
        let failure = failure(ZUMA.compare(GAME, output.as_bytes()).unwrap(), "WA extra-text");
        assert_eq!(failure.second_fault.map(|it| it.difference.unwrap().line), second, "{output}");
    }
}

#[test]
fn wrong_lines_that_stand_together_name_no_slip() {
    // It reads two digits of an index. The only shots with three are also the two at the back.
    let input = &ZUMA.inputs_to_try()[0];
    let misread = input.replace("\n111 ", "\n11 ").replace("\n107 ", "\n10 ");
    assert_ne!(&misread, input);
    failure(ZUMA.compare(input, &Fake::new("zuma").output(&misread)[..]).unwrap(), "WA");
}

/// Gives the same bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        out.fill_with(|| self.0.next().unwrap());
        Ok(out.len())
    }
}

#[test]
fn an_endless_output_gets_a_verdict() {
    for (start, repeated, verdict) in
        [("", "AB\n", "WA"), ("", "A", "WA"), ("CABBAA\nC\nDC\n", "\n", "OLE")]
    {
        let output = start.as_bytes().chain(Endless(repeated.bytes().cycle()));
        let failure = failure(ZUMA.compare(GAME, output).unwrap(), verdict);
        assert!(failure.fault.notes.iter().any(|it| it.to_string().contains("goes on")));
    }
}

#[test]
fn an_answer_is_made_only_as_far_as_the_output_goes() {
    // All of this one would be 60 GB.
    let input = format!("{}\n200000\n{}", "AB".repeat(100_000), "0 C\n0 D\n".repeat(100_000));
    let failure = failure(ZUMA.compare(&input, &b"Track?\nC\n"[..]).unwrap(), "WA extra-text");
    assert_eq!(failure.fault.difference.unwrap().line, 1);
}

#[test]
fn too_large_an_input_is_refused() {
    let input = format!("{}C\n0\n", "AB".repeat(ZUMA.most_compared() / 2));
    assert!(matches!(ZUMA.compare(input, io::empty()), Err(CompareError::Unfit(_))));
}

#[cfg(feature = "serde")]
#[test]
fn a_named_mistake_in_accordion_opens_at_its_wrong_move() {
    let deck = |number| format!("{}\n", knockon::accordion::Deck::seeded(2, number, 52));
    let input = String::from_iter((1..=4).map(deck)) + "#\n";
    // The first deck starts 4D KD 8D AS 7H 6D 5S AH 6S. Step 9 moves 6D three places, onto 8D.
    for (program, step, what, cards) in [
        ("accordion far=2", 9, "misses-move", ["6D", "8D"]),
        ("accordion one-first", 15, "moves-instead", ["6S", "5S"]),
    ] {
        let view = ACCORDION.view_against(&input, &Fake::new(program).output(&input), None);
        let departure = &serde_json::to_value(view.unwrap()).unwrap()["against"]["departure"];
        let what = format!("viewer.against.{what}");
        assert_eq!(*departure, serde_json::json!({ "step": step, "what": what, "cards": cards }));
    }
}

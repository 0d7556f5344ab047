//! Samples as they come out of source files, web pages, terminals and Chinese Windows.

use knockon::text::{Error, Problem, Problem::*};
use knockon::zuma::Record;
use knockon::{Language, accordion};

use crate::reading::{Place, decks_every_way, shots_every_way};

/// The last track and the warnings of a record that must be read.
#[track_caller]
fn last_track(input: impl AsRef<[u8]>) -> (String, Vec<Place>) {
    let mut reading = shots_every_way(input.as_ref(), false, &[2, 7]);
    assert_eq!(reading.fault, None, "{}", input.as_ref().escape_ascii());
    (reading.data.pop().unwrap(), reading.warnings)
}

/// The decks of three cards, of an input that must be read with no warning but of titles.
#[track_caller]
fn decks(input: impl AsRef<[u8]>) -> Vec<String> {
    let reading = decks_every_way(input.as_ref(), 3, &[2, 7]);
    assert_eq!(reading.fault, None, "{}", input.as_ref().escape_ascii());
    assert!(reading.warnings.iter().all(|it| it.0 == Title), "{reading:?}");
    reading.data
}

/// Some lines as each kind of comment, quotation and code block holds them.
fn wrapped(lines: &[&str]) -> Vec<String> {
    let each = |margin: &str| String::from_iter(lines.iter().map(|it| format!("{margin}{it}\n")));
    let margins = ["* ", "// ", "//", "/// ", "//! ", "> ", ">", "> > ", "-- ", "% ", "\t * "];
    let mut inputs = Vec::from(margins.map(each));
    inputs.extend([
        format!("Sample Input:\n{}", each("> ")),
        format!("// Input\n{}", each("// ")),
        format!("/*\n{}*/\n", each("")),
        format!("/**\n * Sample:\n{} */\n", each(" * ")),
        format!("/*\n{}*/", each(" * ").trim_end()),
        format!("```text\n{}```\n", each("")),
        format!("```c\r\n{}```", each("")),
        format!("> ```\n{}> ```\n", each("> ")),
        format!("<pre>\n{}</pre>\n", each("").trim_end()),
        format!("$ cat in.txt\n{}", each("")),
        format!("me@lab:~$ cat sample\n{}", each("")),
        format!("C:\\OJ>TYPE 1.IN\n{}", each("")),
        format!("SAMPLE INPUT\n{}", each("")),
    ]);
    inputs
}

#[test]
fn a_record_is_read_out_of_any_comment() {
    let others = ["/* ACCBA\n1\n1 B */", "/* ACCBA\n * 1\n * 1 B\n */", "# ACCBA\n# 1\n# 1 B\n"];
    let one_line = "// ACCBA 1 1 B\n".into();
    for input in
        wrapped(&["ACCBA", "1", "1 B"]).into_iter().chain(others.map(From::from)).chain([one_line])
    {
        let (track, warnings) = last_track(&input);
        assert_eq!(track, "ABCCBA", "{input}");
        assert!(warnings.iter().all(|it| it.0 == Title), "{input}");
    }
    // `Input` above a blank line could be the track.
    for input in wrapped(&["", "1", "0 A"]).iter().filter(|it| !it.starts_with("// Input")) {
        assert_eq!(last_track(input).0, "A", "{input}");
    }
    let long = "AB".repeat(50_000);
    assert_eq!(last_track(format!("> {long}\n> 1\n> 0 C\n")).0, format!("C{long}"));
    assert_eq!(shots_every_way(b"// AB\n// 0 C\n\n", true, &[3]).data, ["AB", "0 C 3", "CAB"]);
}

#[test]
fn decks_are_read_out_of_any_comment() {
    let lines = ["AS 2S", "3S", "", "4S 5S 6S", "#"];
    for input in
        [wrapped(&lines), wrapped(&lines[..4]), vec!["/* AS 2S 3S\n4S 5S 6S # */".into()]].concat()
    {
        assert_eq!(decks(&input), ["AS 2S 3S", "4S 5S 6S"], "{input}");
    }
}

#[test]
fn data_that_was_commented_out_is_never_played_for_the_rest() {
    assert_eq!(
        last_track("// ACCBA\n// 1\n// 1 B\nAB\n1\n0 C\n"),
        ("CAB".into(), vec![(Title, 1, 1)])
    );
    let many_lines = format!("// AB\n// 12\n{}AB\n1\n0 C\n", "// 0 A\n".repeat(12));
    for input in [&many_lines, "// AB\n1\n0 C\n", "// AB\n// 2\n// 0 C\n0 D\n", "/*\n1\n0 A\n*/"] {
        let reading = shots_every_way(input.as_bytes(), false, &[3]);
        assert!(reading.fault.is_some() && reading.data.is_empty(), "{input}");
    }
    for input in ["// AS 2S 3S\n4S 5S 6S\n", "/* AS 2S 3S */\n4S 5S 6S\n", "> AS 2S\n// 3S\n"] {
        let reading = decks_every_way(input.as_bytes(), 3, &[3]);
        assert_eq!((reading.data.len(), reading.fault), (0, Some((Unexpected, 1, 1))), "{input}");
    }
    let fault = |input: &str| decks_every_way(input.as_bytes(), 3, &[100]).fault;
    assert_eq!(fault("/*\nAS 2S 3S\n*/\n4S 5S 6S\n"), Some((Unexpected, 3, 1)));
    let far_below = "> AS 2S 3S\n".repeat(4000) + "4S 5S 6S\n";
    assert_eq!(fault(&far_below), Some((Ambiguous, 4001, 1)));
}

#[test]
fn a_track_that_may_be_a_title_is_warned_of() {
    for (input, track) in [
        ("INPUT\n\n1\n1 A\n", "IANPUT"),
        ("input\n1\n0 A\n", "AINPUT"),
        ("SampleInput\n0\n", "SAMPLEINPUT"),
        ("TEST 1 0 A", "ATEST"),
    ] {
        assert_eq!(last_track(input), (track.into(), vec![(Ambiguous, 1, 1)]), "{input}");
    }
}

#[test]
fn a_word_that_could_be_a_title_above_an_empty_track_is_refused() {
    for (input, live) in [
        ("TEST\n\n1\n0 A\n", false),
        ("README\r\n\r\n1\r\n\r\n0 A\r\n", false),
        ("readme\n\n\n0\n", false),
        ("README\n\n0 A\n", true),
    ] {
        assert_eq!(
            shots_every_way(input.as_bytes(), live, &[3]).fault,
            Some((Ambiguous, 1, 1)),
            "{input}"
        );
    }
    // A shot at 1 would miss an empty track.
    assert_eq!(last_track("ACCBA\n\n1\n\n1 B\n"), ("ABCCBA".into(), vec![]));
    assert_eq!(shots_every_way(b"AB\n\n1 C\n", true, &[3]).warnings, []);
}

#[test]
fn a_heading_above_a_track_is_a_title() {
    for heading in ["Input", "INPUT", "input", "Sample", "Example\n\nInput\n", "SAMPLE INPUT 1"] {
        let input = format!("{heading}\nACCBA\n1\n1 B\n");
        assert_eq!(last_track(input), ("ABCCBA".into(), vec![(Title, 1, 1)]), "{heading}");
    }
}

#[test]
fn titles_that_leave_the_track_empty_say_so() {
    let reader = knockon::zuma::Reader::new(&b"ACCBA is the first track\n\n1\n0 A\n"[..]).unwrap();
    let [warning] = reader.warnings().first() else { panic!() };
    assert_eq!(
        warning.message.to_string(),
        "skipped 1 line above the data, which leaves the track empty"
    );
}

#[test]
fn cards_need_no_blanks() {
    for input in [
        "ACAS 8D",
        "ACAS8D",
        "acas8d\n#",
        "A♣A♠8♦",
        "♣\u{FE0F}A♠\u{FE0F}A♦\u{FE0F}8",
        "A\u{200B}C\u{200B}AS 8\u{AD}D",
        "AC AS 8D#",
        "AC AS 8D #\nthe end",
        "[AC, AS, 8D]",
    ] {
        assert_eq!(decks(input), ["AC AS 8D"], "{input}");
    }
    assert_eq!(decks("acts\n1C10SH10"), ["AC TS TH"]);

    let deck = accordion::Deck::new(&accordion::Card::ALL).unwrap().to_string();
    let dense = deck.replace([' ', '\n'], "").replace('T', "10").replace('H', "♥");
    assert_eq!(decks_every_way(dense.as_bytes(), 52, &[9]).data, [deck.as_str()]);
    assert_eq!(dense.parse::<accordion::Deck>().unwrap().to_string(), deck);

    for (input, place) in [
        ("ACAS 8D9D", (OverLimit { limit: 3 }, 1, 8)),
        ("AC AS#", (Incomplete { found: 2, expected: 3 }, 1, 6)),
        ("AC AS 8D # first\n2C 2S 2D\n", (OverLimit { limit: 3 }, 1, 10)),
        ("ACAS8D9D2H3HXH", (Ambiguous, 1, 1)),
        ("AC 2C\n3C4C5C6C7X", (Unexpected, 2, 9)),
    ] {
        assert_eq!(decks_every_way(input.as_bytes(), 3, &[2]).fault, Some(place), "{input}");
    }
    assert_eq!(decks_every_way(b"# AC AS 8D\n", 3, &[2]).fault, Some((Unread, 1, 3)));
}

#[test]
fn solvitaire_may_number_its_court_cards() {
    assert_eq!(decks("{\"accordion\":[\"11C\",\"12d\",\"13S\"]}"), ["JC QD KS"]);
    assert_eq!(decks("[\"11C\",\"12d\",\"13S\"]"), ["JC QD KS"]);
    // Elsewhere `12D` is as likely a slip for `2D`.
    assert_eq!(decks_every_way(b"AC 12D 3S", 3, &[2]).fault, Some((Unexpected, 1, 4)));
}

#[test]
fn invisible_marks_do_not_break_a_track() {
    for input in ["AC\u{200B}CBA\n1\n1 B", "\u{2060}ACC\u{AD}\u{200D}BA\u{200B}1\u{200B}1\u{200B}B"]
    {
        assert_eq!(last_track(input), ("ABCCBA".into(), vec![]), "{input}");
    }
    let fault = shots_every_way("A\u{200B}B?\n0\n".as_bytes(), false, &[2]).fault;
    assert_eq!(fault, Some((Unexpected, 1, 4)));
}

#[test]
fn gbk_and_gb18030_are_read() {
    for input in [
        &b"AB\n1\n0\xA3\xACC\n"[..],
        b"AB\r\n1\r\n0\xA1\xA1C",
        b"\xA3\xC1\xA3\xC2\n\xA3\xB1\n\xA3\xB0 \xA3\xC3\n",
        b"\x84\x31\x95\x33AB\n1\n0 C\n",
    ] {
        assert_eq!(last_track(input), ("CAB".into(), vec![]));
    }
    assert_eq!(
        last_track(b"\xD1\xF9\xC0\xFD\xA3\xBA\n\n1\n0 A\n"),
        ("A".into(), vec![(Title, 1, 1)])
    );
    assert_eq!(decks(b"\xD1\xF9\xC0\xFD\nAS\xA3\xAC2S\xA1\xA23\xA3\xD3\n\xA3\xA3"), ["AS 2S 3S"]);
}

#[test]
fn markup_is_refused_where_it_first_shows() {
    let refusal = |error: Error| -> (Problem, u64, String) {
        let Error::Input(error) = error else { panic!() };
        (error.problem, error.line, error.help.unwrap().to_string())
    };
    let many_lines = "AB<br>\n".repeat(12);
    for (input, problem, line, advice) in [
        ("ACCBA<br>\n1<br>\n1 B<br>\n", Empty, 1, "HTML"),
        ("Sample:\nACCBA<br/>\n1<br/>\n", Empty, 2, "HTML"),
        (&many_lines, OverLimit { limit: 10 }, 1, "HTML"),
        ("ACCBA\n1<br>\n", Unexpected, 2, "HTML"),
        ("ACCBA\\n1\\n1 B\\n", Empty, 1, r"a typed `\n`"),
        ("{\\rtf1\\ansi\nACCBA\\par\n1\\par\n}", Empty, 1, "RTF"),
        ("\nDear reader,\nhello there\n", Empty, 2, "expected a track"),
    ] {
        let (found, at, help) = refusal(input.parse::<Record>().unwrap_err());
        assert!(
            (found, at) == (problem, line) && help.contains(advice),
            "{input}: {found:?} {at} {help}"
        );
    }
    for (input, advice) in [
        ("AS 2S 3S<br>\n", "HTML"),
        ("AS 2S 3S <br>\n", "HTML"),
        ("AS&nbsp;2S&nbsp;3S\n", "HTML"),
        ("AS 2S 3S\\n#", r"a typed `\n`"),
        ("{\\rtf1\\ansi\nAS 2S 3S\\par\n}", "RTF"),
        ("Dear reader,\nhello there\n", "expected a deck"),
    ] {
        let first = accordion::Reader::new(input.as_bytes()).cards(3).next().unwrap();
        let (_, line, help) = refusal(first.unwrap_err());
        assert!(line == 1 && help.contains(advice), "{input}: {help}");
    }
}

#[test]
fn an_error_is_had_in_any_language() {
    let Err(Error::Input(error)) = "AB\n1\n9 C\n".parse::<Record>() else { panic!() };
    let chinese = error.sentence().text(Language::from_tag("zh").unwrap());
    let sentence = "第 3 行第 1 列：插入位置超出了轨道：轨道上只有 2 颗珠子（这里只能是 0 到 2）";
    assert_eq!(chinese, sentence);
}

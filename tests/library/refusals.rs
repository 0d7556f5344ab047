//! What the readers refuse or warn of, and where they say it is.

use std::io::{self, Read};

use knockon::text::{Error, Problem::*};
use knockon::{accordion, zuma};

use crate::reading::{Place, decks, decks_every_way, rows_every_way, shots, shots_every_way};

#[test]
fn errors_in_decks() {
    for (input, fault) in [
        ("", (Empty, 1, 1)),
        ("AS 2S 3X\n", (Unexpected, 1, 7)),
        ("AS 2S 3S\r\nAS\r\n2S\r\n#", (Incomplete { found: 2, expected: 3 }, 3, 3)),
        ("AS 2S 3S\nAS 2S 3S 4S\n", (OverLimit { limit: 3 }, 2, 10)),
        ("AS | 2S 3S\n", (Ambiguous, 1, 9)),
        ("A♠ 2♠ ?\n", (Unexpected, 1, 7)),
        ("AS 2S 3S\n\0\0", (NotText, 2, 1)),
        (r#"{"accordion":["AS","2S"]}"#, (Incomplete { found: 2, expected: 3 }, 1, 24)),
        (r#"{"accordion":[["AS","2S"],["3S"]]}"#, (Unexpected, 1, 22)),
        ("{tableau:[]}", (Unexpected, 1, 2)),
    ] {
        assert_eq!(decks_every_way(input.as_bytes(), 3, &[2]).fault, Some(fault), "{input:?}");
    }
}

#[test]
fn errors_in_records() {
    for (input, fault) in [
        ("", (Empty, 1, 1)),
        ("AB1A\n0\n", (Unexpected, 1, 3)),
        ("Week\nABBA\n0\n", (Ambiguous, 1, 1)),
        ("AB\n-1\n", (Unexpected, 2, 1)),
        ("AB\n1000000001\n", (OverLimit { limit: 1_000_000_000 }, 2, 1)),
        ("AB\n1000000000\n0 A", (Incomplete { found: 1, expected: 1_000_000_000 }, 3, 4)),
        ("AB\n1\n18446744073709551616 A\n", (OutOfRange { max: 2 }, 3, 1)),
        ("AB\n2\n0 C\r\n0 AB\n", (Unexpected, 4, 3)),
    ] {
        assert_eq!(shots_every_way(input.as_bytes(), false, &[2]).fault, Some(fault), "{input:?}");
    }
}

#[test]
fn lists_are_read() {
    let input = r#"{"accordion":["3H","10S"]}
        { "accordion": [ ["10S"], [ "3H" ] ] }
        ['AS', '2S']"#;
    assert_eq!(decks_every_way(input.as_bytes(), 2, &[7]).data, ["3H TS", "TS 3H", "AS 2S"]);
}

#[test]
fn endless_input_is_refused() {
    let endless = |start: &'static str, byte| start.as_bytes().chain(io::repeat(byte));
    for (start, byte) in [("", b'x'), ("", 0), ("", b'7'), ("AS ", b'A'), ("", 0xFF)] {
        assert!(decks(endless(start, byte), 52).fault.is_some(), "{start} {byte}");
    }
    for (start, byte) in
        [("", b'?'), ("", 0), ("AB\n", b'7'), ("AB\n1\n", b'0'), ("AB\n1\n0 ", b'A')]
    {
        assert!(shots(endless(start, byte), false).fault.is_some(), "{start} {byte}");
    }
}

#[test]
fn warnings_past_the_first_few_are_counted() {
    let input = "AS AS\n".repeat(100);
    let mut reader = accordion::Reader::new(input.as_bytes()).cards(2);
    assert_eq!(reader.by_ref().flatten().count(), 100);
    assert_eq!((reader.warnings().first().len(), reader.warnings().omitted()), (5, 95));
}

#[test]
fn a_long_line_is_cut_around_the_error() {
    let input = format!("{0}\u{1B}{0}\n0\n", "AB".repeat(5000));
    let Err(Error::Input(fault)) = zuma::Record::read(input.as_bytes()) else { panic!() };
    assert_eq!((fault.line, fault.column), (1, 10_001));
    assert_eq!(fault.excerpt.before, format!("…{}", "AB".repeat(20)));
    assert_eq!(fault.excerpt.marked, r"\u{1b}");
    assert_eq!(fault.excerpt.after, format!("{}…", "AB".repeat(20)));
}

fn departure(result: Result<(), Error>) -> Option<(u64, u64)> {
    let Error::Input(fault) = result.err()? else { panic!() };
    Some((fault.line, fault.column))
}

#[test]
fn validate_names_the_first_departure() {
    for (input, place) in [
        ("AS 2S\n#\n", None),
        ("AS 2S\n#", Some((2, 2))),
        ("AS  2S\n#\n", Some((1, 4))),
        ("AS 2S \n#\n", Some((1, 6))),
        ("AS 2S\r\n#\n", Some((1, 6))),
        ("AS AS\n#\n", Some((1, 4))),
        ("as 2S\n#\n", Some((1, 1))),
        ("AS 2S\n#\n\n", Some((3, 1))),
    ] {
        assert_eq!(departure(accordion::validate(input.as_bytes(), 2)), place, "{input:?}");
    }
    for (input, place) in [
        ("\n0\n", None),
        ("ABC\n1\n3 A\n", None),
        ("ABCD\n0\n", Some((1, 4))),
        ("AB\n4\n", Some((2, 1))),
        ("\u{FEFF}AB\n0\n", Some((1, 1))),
        ("AB\n01\n0 A\n", Some((2, 1))),
        ("AB\n1\n+0 A\n", Some((3, 1))),
        ("AB\n1\n3 A\n", Some((3, 1))),
        ("AB\n1\n0 A\n0 A\n", Some((4, 1))),
    ] {
        assert_eq!(departure(zuma::validate(input.as_bytes(), 3)), place, "{input:?}");
    }
}

#[test]
fn slips_are_played_with_a_warning() {
    let warned: [(_, Place); 2] =
        [("AAAB\n0\n", (Repeated, 1, 3)), ("A\n0\nSample Output\nA\n", (Unread, 3, 1))];
    for (input, warning) in warned {
        let reading = shots_every_way(input.as_bytes(), false, &[2]);
        assert_eq!((reading.warnings, reading.fault), (vec![warning], None), "{input:?}");
    }
}

#[test]
fn a_line_that_could_be_cards_is_never_a_title() {
    let read = |line: &str| decks_every_way(format!("{line}\nAS 2S 3S\n").as_bytes(), 3, &[5]);
    for line in [
        "7C-4S-3S",
        "7C&nbsp;4S&nbsp;3S",
        "QDADKX",
        "Q♦A♦8♥?",
        "Q D A D 8 H",
        "XC",
        "黑A 红2",
        "Queen of Diamonds, Ace of Diamonds",
    ] {
        assert_eq!(read(line).fault.map(|it| it.1), Some(1), "{line}");
    }
    let columns: String = (1..=52).map(|number| format!("Column{number},")).collect();
    for line in [
        "UVa",
        "例1",
        "第 1 组 数据",
        "PA1",
        "Set",
        "Deck 1:",
        "[Sample]",
        "2",
        "1,2,3,14",
        "-----",
        &columns,
    ] {
        let reading = read(line);
        assert_eq!((reading.warnings, reading.data.len()), (vec![(Title, 1, 1)], 1), "{line}");
    }
}

#[test]
fn data_past_the_end_is_refused_after_the_data_before_it() {
    let notes = "# note\n".repeat(25);
    for (input, read, line) in [
        ("# my decks\nQD\nAS\n".into(), 0, 2),
        (format!("{notes}QD AS\n"), 0, 26),
        ("QD AS\n#\n\nthe next file\n{\"accordion\":[\"2S\",\"3S\"]}".into(), 1, 5),
    ] {
        let reading = decks_every_way(input.as_bytes(), 2, &[3]);
        assert_eq!((reading.data.len(), reading.fault), (read, Some((Unread, line, 1))), "{input}");
    }
    assert_eq!(rows_every_way(b"QD | AS\n#\n2S | 3S", &[3]).fault, Some((Unread, 3, 1)));
    for (more, line) in [("0 D\n", 4), ("\nand then\n0 D", 6), ("AB\n0\n", 5)] {
        let reading = shots_every_way(format!("AB\n1\n0 C\n{more}").as_bytes(), false, &[3]);
        assert_eq!((&*reading.data[2], reading.fault), ("CAB", Some((Unread, line, 1))), "{more}");
    }
}

#[test]
fn endless_text_past_the_end_is_refused() {
    let lines = "the end\n".repeat(1001);
    assert!(decks(format!("#\n{lines}").as_bytes(), 52).fault.is_some());
    assert!(decks(b"#\n".chain(io::repeat(b'x')), 52).fault.is_some());
    assert!(shots(b"AB\n0\n".chain(io::repeat(b'x')), false).fault.is_some());
}

#[test]
fn a_line_that_could_be_the_track_is_never_a_title() {
    let read = |text: String| shots_every_way(text.as_bytes(), false, &[3]);
    for line in ["[A, C, C]", "**ACCBA**", "<pre>ACCBA", "АВСА", "🔴🔵🔵", "\u{FFFD}\u{FFFD}"]
    {
        assert_eq!(read(format!("{line}\n\n1\n0 A\n")).fault.map(|it| it.1), Some(1), "{line}");
    }
    for line in ["Sample input", "INPUT:", "# TEST", "样例输入", "Пример", "2024-05-01", "case 1:"]
    {
        for track in ["", "AB"] {
            let reading = read(format!("{line}\n{track}\n1\n0 A\n"));
            assert_eq!(reading.warnings, [(Title, 1, 1)], "{line}");
            assert_eq!(reading.data[0], track);
        }
    }
    assert_eq!(read("Input\n0\n".into()).warnings, [(Ambiguous, 1, 1)]);
    assert_eq!(read("accba 2 1 b 2 c".into()).data.last().unwrap(), "ABBA");
}

//! Rows in play.

use knockon::accordion::{Card, Rules};
use knockon::text::Problem::*;

use crate::reading::rows_every_way;

#[test]
fn rows_are_read_in_any_form() {
    let utf_16 = "\u{FEFF}QD AD|TH\r\nAS".encode_utf16().flat_map(u16::to_le_bytes);
    for input in [
        "QD AD | TH\nAS\n".as_bytes(),
        b"qd,1d|10h\r\n\r\nas #",
        "My rows:\nQ♦A♦｜10♥\n♠A\n#\n".as_bytes(),
        "QD AD丨TH\nAS".as_bytes(),
        b"| QD AD | TH |\n| AS |\n",
        b"// QD AD | TH\n// AS\n",
        b"```\nQD AD | TH\nAS\n```\n",
        b"QD AD\xA3\xFCTH\nAS\n",
        &Vec::from_iter(utf_16),
    ] {
        let reading = rows_every_way(input, &[3]);
        assert_eq!(reading.data, ["[[QD, AD], [TH]]", "[[AS]]"], "{}", input.escape_ascii());
        assert!(reading.fault.is_none() && reading.warnings.iter().all(|it| it.0 == Title));
    }
}

#[test]
fn a_row_plays_by_the_rules_given() {
    for (rules, tops) in [(Rules::Uva, "2D 5S"), (Rules::Classic, "2D")] {
        let mut table =
            knockon::accordion::Rows::new(&b"QD | 5S 2D"[..], rules).next().unwrap().unwrap();
        table.advance();
        assert_eq!(table.to_string(), tops);
    }
}

#[test]
fn errors_in_rows() {
    let all = Card::ALL.map(|card| card.to_string()).join("|");
    assert_eq!(rows_every_way(all.as_bytes(), &[7]).fault, None);
    for (input, place) in [
        ("", (Empty, 1, 1)),
        ("AS | | 2S", (Unexpected, 1, 6)),
        ("AS||2S", (Unexpected, 1, 4)),
        ("| AS | 2S", (Unexpected, 1, 1)),
        ("AS | 2S |\n3S", (Unexpected, 1, 9)),
        ("AS\n|\n", (Unexpected, 2, 1)),
        ("AS | 2X", (Unexpected, 1, 6)),
        ("AS 2S | 3S AS", (Repeated, 1, 12)),
        (&format!("{all}|AS"), (OverLimit { limit: 52 }, 1, 157)),
    ] {
        assert_eq!(rows_every_way(input.as_bytes(), &[3]).fault, Some(place), "{input}");
    }
}

#[test]
fn cards_with_no_bar_have_two_readings() {
    assert_eq!(rows_every_way(b"AS 2S\n", &[3]).fault, Some((Ambiguous, 1, 1)));
    assert_eq!(rows_every_way(b"| AS 2S |\n", &[3]).data, ["[[AS, 2S]]"]);
}

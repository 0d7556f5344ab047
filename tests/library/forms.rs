//! Any mixture of the forms that people save reads as the clean file does.

mod pasted;
mod rows;

use knockon::text::Problem;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::reading::{self, Reading};
use crate::{games, seeded};

const GAPS: [&str; 11] =
    [" ", "  ", "\t", ",", ", ", ";", "\",\"", "\u{A0}", "\u{3000}", "，", " \u{200B}"];
const LINE_ENDS: [&str; 7] = ["\n", "\r\n", "\r", " \n", ",,\r\n", "\u{2028}", "\n\n"];
const TITLES: [&str; 4] = ["", "Sample Input:\n", "Test data for week 3:\r\n测试数据：\n", ""];

/// Writes text, making each choice of form by the next of some numbers.
struct Typist {
    choices: std::iter::Cycle<std::vec::IntoIter<usize>>,
    text: String,
}

impl Typist {
    /// Some keep to the judge's form nearly always, so that the quick way has its share.
    fn any() -> impl Strategy<Value = Vec<usize>> {
        let choice = |plain| prop_oneof![plain => Just(0), 1 => 0..2520usize];
        prop_oneof![vec(choice(1), 1..60), vec(choice(200), 400)]
    }

    fn new(choices: Vec<usize>) -> Self {
        let mut typist = Self { choices: choices.into_iter().cycle(), text: String::new() };
        typist.write_one(&TITLES);
        typist
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.choices.next().unwrap() % options.len()]
    }

    fn write_one(&mut self, options: &[&str]) {
        let text = self.pick(options);
        self.text += text;
    }

    fn word(&mut self, word: &str) {
        let widen = |c| match c {
            '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
            _ => c,
        };
        self.write_one(&[word, &word.to_lowercase(), &word.chars().map(widen).collect::<String>()]);
    }

    fn card(&mut self, card: &str) {
        let (rank, suit) = card.split_at(1);
        let rank = self.pick(&[rank, &rank.replace('T', "10").replace('A', "1")]).to_owned();
        let symbol = ["♣", "♦\u{FE0F}", "♡", "♠"]["CDHS".find(suit).unwrap()];
        let suit = self.pick(&[suit, symbol]);
        self.word(&format!("{rank}{suit}"));
    }

    fn save(mut self) -> Vec<u8> {
        if self.pick(&[false, true]) {
            self.text.truncate(self.text.trim_end().len());
        }
        self.write_one(&["", "", "\u{1A}"]);
        let marked = format!("\u{FEFF}{}", self.text);
        match self.pick(&[0, 1, 2, 3, 4]) {
            0 => self.text.into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            // A title in GBK.
            _ => [b"\xD1\xF9\xC0\xFD:\n", self.text.as_bytes()].concat(),
        }
    }
}

fn assert_same(typed: &Reading, clean: &Reading) {
    assert_eq!((&typed.data, typed.fault), (&clean.data, None));
    assert!(
        typed.warnings.iter().all(|it| matches!(it.0, Problem::Title | Problem::Ambiguous)),
        "{:?}",
        typed.warnings
    );
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1..5usize, 1..400usize], 1..5)
}

/// A file with a few bytes replaced, added or taken away.
fn damaged(file: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let bytes = prop_oneof![
        vec(any::<u8>(), 0..3),
        "[ \r\n#019ACHh{,*/>|\u{200B}-]{0,2}".prop_map(Vec::from)
    ];
    let edits = vec((any::<prop::sample::Index>(), 0..3usize, bytes), 0..4);
    (file, edits).prop_map(|(file, edits)| {
        let mut file = file.into_bytes();
        for (at, length, bytes) in edits {
            let at = at.index(file.len() + 1);
            file.splice(at..file.len().min(at + length), bytes);
        }
        file
    })
}

fn judges_file(decks: &[knockon::accordion::Deck]) -> String {
    decks.iter().map(|deck| format!("{deck}\n")).chain(["#\n".into()]).collect()
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn decks_in_any_form(decks in vec(games::deck(52), 1..5), choices in Typist::any(), sizes in sizes()) {
        let mut typist = Typist::new(choices);
        for deck in &decks {
            let width = typist.pick(&[26, 52, 13, 7, 1]);
            for line in deck.cards().chunks(width) {
                // Bars between only some cards would make a row of piles.
                let gaps = typist.pick(&[&GAPS[..], &GAPS, &[" | ", "|"]]);
                typist.write_one(&["", "\t", "  "]);
                for (i, card) in line.iter().enumerate() {
                    typist.write_one(if i == 0 { &[""] } else { gaps });
                    typist.card(&card.to_string());
                }
                typist.write_one(&LINE_ENDS);
            }
        }
        typist.write_one(&["#\n", "＃\n", "", " # the end\n"]);
        let clean = reading::decks(judges_file(&decks).as_bytes(), 52);
        prop_assert_eq!(clean.data.len(), decks.len());
        assert_same(&reading::decks_every_way(&typist.save(), 52, &sizes), &clean);
    }

    #[test]
    fn records_in_any_form(record in games::record(20, 30), choices in Typist::any(), sizes in sizes()) {
        let mut typist = Typist::new(choices);
        typist.write_one(&["", "\n", "  "]);
        match record.track.to_string().as_str() {
            "" => typist.write_one(&["", "-"]),
            letters => typist.word(letters),
        }
        // A blank line here could be an empty track, below a title.
        typist.write_one(&LINE_ENDS[..6]);
        typist.word(&record.shots.len().to_string());
        typist.write_one(&LINE_ENDS);
        for shot in &record.shots {
            typist.word(&shot.at.to_string());
            typist.write_one(&[&GAPS[..], &["", "\n"]].concat());
            typist.word(&shot.bead.to_string());
            typist.write_one(&[&LINE_ENDS[..], &GAPS].concat());
        }
        let clean = reading::shots(record.to_string().as_bytes(), false);
        prop_assert_eq!(clean.data.len(), record.shots.len() + 2);
        assert_same(&reading::shots_every_way(&typist.save(), false, &sizes), &clean);
    }

    #[test]
    fn damaged_decks_read_alike_every_way(
        file in damaged(vec(games::deck(52), 0..5).prop_map(|decks| judges_file(&decks))),
        sizes in sizes(),
    ) {
        reading::decks_every_way(&file, 52, &sizes);
        reading::rows_every_way(&file, &sizes);
    }

    #[test]
    fn damaged_records_read_alike_every_way(
        file in damaged(games::record(20, 30).prop_map(|record| record.to_string())),
        live: bool,
        sizes in sizes(),
    ) {
        reading::shots_every_way(&file, live, &sizes);
    }

    #[test]
    fn noise_is_refused(noise in vec(any::<u8>(), 200..600), sizes in sizes()) {
        let decks = reading::decks_every_way(&noise, 52, &sizes);
        prop_assert!(decks.data.is_empty() && (decks.fault.is_some() || noise[0] == b'#'));
        prop_assert!(reading::shots_every_way(&noise, false, &sizes).fault.is_some());
    }
}

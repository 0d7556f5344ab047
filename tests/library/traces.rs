//! Games that are stored as traces or through serde, and loaded again.

use std::fmt::Debug;

use knockon::accordion::{self, Deck, Judge, Outcome, Rules, Table};
use knockon::trace::{self, Trace, Writer};
use knockon::zuma;
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{games, seeded};

const ZUMA: &str = r#"{"event":"start","format":1,"game":"zuma","track":"ABBAA"}
{"event":"shot","step":1,"at":2,"color":"B"}
{"event":"pop","step":1,"at":1,"count":3,"color":"B"}
{"event":"pop","step":1,"at":0,"count":3,"color":"A"}
{"event":"shot","step":2,"at":0,"color":"C"}
{"event":"end","track":"C"}
"#;
const ACCORDION: &str = r#"{"event":"start","format":1,"game":"accordion","rules":"uva","deck":1,"cards":["QD","AD"],"table":[["QD"]]}
{"event":"deal","step":2,"card":"AD"}
{"event":"move","step":3,"card":"AD","from":1,"to":0}
{"event":"end","piles":[2]}
"#;

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded::cases(50))]

    #[test]
    fn a_game_by_hand_loads_as_it_was(mut replay in games::by_hand(), from in 1..60_usize) {
        prop_assert_eq!(&reloaded(&replay), &replay);
        let mut json = Vec::new();
        Writer::new(&mut json).accordion(1, &replay, from..).unwrap();
        let start = replay.seek(from - 1).clone();
        let later = accordion::Replay::with_events(start, &Vec::from_iter(replay.events().skip(replay.step())));
        prop_assert_eq!(trace::read(json).unwrap(), [Trace::Accordion(later.unwrap())]);
    }

    #[test]
    fn a_record_loads_as_it_was(record in games::record(40, 60), step in 0..60_usize) {
        let mut json = Vec::new();
        Writer::new(&mut json).zuma(&record).unwrap();
        prop_assert_eq!(trace::read(json).unwrap(), [Trace::Zuma(record.clone())]);

        let mut replay = zuma::Replay::try_from(record).unwrap();
        replay.seek(step);
        let loaded = reloaded(&replay);
        prop_assert_eq!((loaded.record(), loaded.track()), (replay.record(), replay.track()));
    }
}

#[test]
fn a_trace_opens_however_it_was_saved() {
    let plain = trace::read(ZUMA).unwrap();
    let utf_16 = format!("\u{FEFF}{}\r\n", ZUMA.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(trace::read(utf_16).unwrap(), plain);
    assert_eq!(trace::read(ZUMA.replace('}', r#","later":[1]}"#)).unwrap(), plain);
}

#[test]
fn a_damaged_trace_is_refused_at_its_line() {
    let without = |line: usize| {
        let kept = (1..).zip(ZUMA.split_inclusive('\n')).filter(|it| it.0 != line);
        String::from_iter(kept.map(|it| it.1))
    };
    for (json, line, says) in [
        ("ABBAA\n".into(), 1, "not an event"),
        (ZUMA.replace(r#"1,"game":"zuma""#, r#"2,"game":"go""#), 1, "format 2"),
        (ZUMA.replace(r#""format":1"#, r#""format":2"#), 1, "format 2"),
        (ZUMA[..70].into(), 2, "cut off"),
        (without(1), 1, "must begin with"),
        (without(6), 5, "without an `end`"),
        (without(6) + ZUMA, 6, "without an `end`"),
        (without(4), 4, r#"would be {"event":"pop","step":1,"at":0"#),
        (without(5), 5, r#"would be {"event":"end","track":""}"#),
        (without(2), 2, "cannot happen"),
        (ZUMA.replace(r#""step":2"#, r#""step":3"#), 5, "step 3 cannot follow step 1"),
        (ZUMA.replace(r#""at":2"#, r#""at":9"#), 2, "misses the track"),
        (ACCORDION.replace(r#"[["QD"]]"#, r#"[["AD"]]"#), 1, "first cards"),
        (ACCORDION.replace("uva", r"\u001b[2J"), 1, r"\u{1b}[2J"),
        (ACCORDION.replace(r#"2,"card":"AD""#, r#"2,"card":"KD""#), 2, "KD is not where"),
        (ACCORDION.replace(r#"3,"card":"AD""#, r#"3,"card":"KD""#), 3, r#""card":"AD""#),
        (ACCORDION.replace(r#""from":1"#, r#""from":3"#), 3, "no pile 3"),
        (ACCORDION.replace("[2]", "[1,1]"), 4, r#""piles":[2]"#),
    ] {
        let error = trace::read(&json).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(says), "{error}\n{json}");
    }
}

/// Users store these too.
#[test]
fn serde_writes_plain_json() {
    fn pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &Value) {
        assert_eq!(&serde_json::to_value(value).unwrap(), json);
        assert_eq!(&T::deserialize(json).unwrap(), value);
    }
    let mut replay = accordion::Replay::forced("QD AD 8H".parse().unwrap(), Rules::Classic);
    let table = replay.seek(3).clone();
    pinned(&table, &json!({ "rules": "classic", "piles": [["QD", "AD"]], "undealt": ["8H"] }));
    pinned(&(table.outcome(), Judge::Poj, knockon::Game::Zuma), &json!([[2], "poj", "zuma"]));
    let step = json!({
        "event": "move", "card": "AD", "onto": "QD", "from": 1, "to": 0,
        "pile": 0, "cards": 1, "shared": "suit", "uncovered": null, "closes_gap": true,
    });
    pinned(&replay.steps()[2], &step);

    let mut record: zuma::Record = "AA\n1\n0 A\n".parse().unwrap();
    pinned(&record, &json!({ "track": "AA", "shots": [{ "at": 0, "bead": "A" }] }));
    let chain = serde_json::to_value(record.track.shoot(record.shots[0]).unwrap()).unwrap();
    assert_eq!(chain["pops"], json!([{ "at": 0, "count": 3, "bead": "A", "left": 0, "right": 2 }]));
}

#[test]
fn serde_loads_no_illegal_value() {
    fn refused<T: DeserializeOwned + Debug>(json: &Value, says: &str) {
        let error = T::deserialize(json).unwrap_err().to_string();
        assert!(error.contains(says), "{json}: {error}");
    }
    refused::<Deck>(&json!([]), "1 to 52");
    refused::<Deck>(&json!(vec!["AS"; 53]), "1 to 52");
    refused::<Outcome>(&json!([52, 1]), "at most 52");
    refused::<Outcome>(&json!([0]), "no empty pile");
    refused::<Table>(&json!({ "rules": "uva", "piles": [[]], "undealt": ["AS"] }), "no empty pile");
    let start = json!({ "rules": "uva", "piles": [], "undealt": ["AS"] });
    let events = json!([{ "event": "deal", "card": "2S" }]);
    refused::<accordion::Replay>(&json!({ "start": start, "events": events, "step": 0 }), "2S");
    refused::<accordion::Replay>(&json!({ "start": start, "events": [], "step": 1 }), "past");
    let record = json!({ "track": "", "shots": [{ "at": 1, "bead": "A" }] });
    refused::<zuma::Replay>(&json!({ "record": record, "step": 0 }), "misses");
}

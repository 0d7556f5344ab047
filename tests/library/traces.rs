//! Games that are stored as traces or through serde, and loaded again.

use std::fmt::Debug;
use std::io::{self, Read};

use knockon::accordion::{self, Deck, Judge, Outcome, Rules, Table};
use knockon::text::Error;
use knockon::trace::{self, Trace, Writer};
use knockon::{Time, zuma};
use proptest::collection::vec;
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::reading::{decks_every_way, shots_every_way, split};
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
const SAVED: &str = r#"{"format":1,"game":"zuma","record":{"track":"ABBAA","shots":
[{"at":0,"bead":"C","time":10},  {"at":3,"bead":"B","time":20.5}]},
"step":2}"#;

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap()
}

/// The line and the words of the error that some JSON gets from its game's reader, however it arrives.
fn refusal(json: &str) -> (u64, u64, String) {
    let is_zuma = json.contains("track") || json.contains("color");
    let error = match is_zuma {
        true => zuma::Replay::read(json.as_bytes()).unwrap_err(),
        false => std::iter::from_fn({
            let mut reader = accordion::Reader::new(json.as_bytes());
            move || reader.next_game().transpose()
        })
        .find_map(Result::err)
        .unwrap(),
    };
    let Error::Input(error) = error else { panic!("{error}") };
    if is_zuma {
        let place = shots_every_way(json.as_bytes(), false, &[7, 30]).fault;
        assert_eq!(place, Some((error.problem, error.line, error.column)));
    }
    (error.line, error.column, error.message.to_string())
}

/// Times for some steps: whole, with a fraction, or none.
fn times() -> impl Strategy<Value = Vec<Option<Time>>> {
    let millis = prop_oneof![(0..2_000_000_000_000_u64).prop_map(|it| it as f64), 0.0..1e7];
    vec(prop::option::of(millis.prop_map(|it| Time::from_millis(it).unwrap())), 80)
}

fn meta() -> Value {
    json!({ "player": "李 \"}\\\n</script>", "event": "shot", "record": [0.1, null, { "format": 9 }] })
}

proptest! {
    #![proptest_config(seeded::cases(50))]

    #[test]
    fn accordion_loads_as_it_was(mut game in games::by_hand(), times in times(), step in 0..60_usize) {
        game.meta = meta();
        for (step, time) in (1..=game.steps().len()).zip(times) {
            game.seek(step);
            game.stamp(time);
        }
        let open = |json: &[u8]| accordion::Reader::new(split(json, &[50])).next_game().unwrap().unwrap();
        let trace_from = |first: usize| {
            let mut json = Vec::new();
            Writer::new(&mut json).accordion(1, &game, first..).unwrap();
            json
        };
        prop_assert_eq!(&open(&trace_from(1)), &game);

        let later = open(&trace_from(step + 1));
        prop_assert_eq!(later.start(), game.seek(step));
        prop_assert_eq!(later.steps(), &game.steps()[game.step()..]);
        prop_assert_eq!(later.time(1), game.time(step + 1));
        prop_assert_eq!(&reloaded(&game), &game);
        prop_assert_eq!(&open(&serde_json::to_vec_pretty(&game).unwrap()), &game);
    }

    #[test]
    fn zuma_loads_as_it_was(record in games::record(40, 80), times in times(), step in 0..60_usize) {
        let mut game = zuma::Replay::new(record.track.clone());
        game.meta = meta();
        for (shot, time) in record.shots.into_iter().zip(times) {
            game.shoot(shot).unwrap();
            game.stamp(time);
        }
        let open = |json: &[u8]| zuma::Replay::read(split(json, &[50])).unwrap();
        let mut trace = Vec::new();
        Writer::new(&mut trace).zuma(&game).unwrap();
        prop_assert_eq!(&open(&trace), &game);

        game.seek(step);
        prop_assert_eq!(&reloaded(&game), &game);
        prop_assert_eq!(&open(&serde_json::to_vec_pretty(&game).unwrap()), &game);
        game.seek(0);
        prop_assert_eq!(trace::read(trace).unwrap(), [Trace::Zuma(game)]);
    }

    #[test]
    fn damaged_json_reads_alike_every_way(at: prop::sample::Index, text in "[{}\\[\\]\",:0-9é\\\\\n]{0,2}") {
        for json in [ZUMA, ACCORDION, SAVED] {
            let (mut json, at) = (json.to_owned(), at.index(json.len()));
            json.replace_range(at..=at, &text);
            shots_every_way(json.as_bytes(), false, &[7]);
            decks_every_way(json.as_bytes(), 2, &[7]);
        }
    }
}

#[test]
fn a_step_that_replaces_an_undone_one_does_not_get_its_time() {
    let mut game = zuma::Replay::read(SAVED.as_bytes()).unwrap();
    game.undo();
    assert_eq!(game.time(2), Time::from_millis(20.5));
    game.shoot("0 D".parse().unwrap()).unwrap();
    assert_eq!([game.time(1), game.time(2)], [Time::from_millis(10.0), None]);
}

#[test]
fn json_opens_however_it_was_saved() {
    for json in [ZUMA, SAVED] {
        let plain = zuma::Replay::read(json.as_bytes()).unwrap();
        let windows = format!("\u{FEFF}{}\r\n", json.replace('\n', "\r\n"));
        for other in [
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("My game:\n```json\n{json}\n```\n").into_bytes(),
            json.replace(',', ",\n  ").into_bytes(),
        ] {
            assert_eq!(zuma::Replay::read(&other[..]).unwrap(), plain);
        }
    }
}

#[test]
fn a_damaged_trace_is_refused_at_its_line() {
    let without = |line: usize| {
        let kept = (1..).zip(ZUMA.split_inclusive('\n')).filter(|it| it.0 != line);
        String::from_iter(kept.map(|it| it.1))
    };
    for (json, line, says) in [
        (ZUMA.replace(r#"1,"game":"zuma""#, r#"2,"game":"go""#), 1, "later release"),
        (ZUMA.replace(r#""format":1"#, r#""new":0,"format":2"#), 1, "later release"),
        (format!("[\n{ZUMA}]"), 1, "unexpected `[`"),
        (format!("[{}]", ACCORDION.trim().replace('\n', ",")), 1, "unexpected `[{"),
        (ZUMA[..70].into(), 2, "cut off"),
        (without(1), 1, "must begin with"),
        (without(6), 5, "without an `end`"),
        (without(6) + ZUMA, 6, "without an `end`"),
        (ZUMA.repeat(2), 7, "one game"),
        (without(4), 4, r#"would be {"event":"pop","step":1,"at":0"#),
        (without(5), 5, r#"would be {"event":"end","track":""}"#),
        (without(2), 2, "cannot happen"),
        (ZUMA.replace(r#""step":2"#, r#""step":3"#), 5, "step 3 cannot follow step 1"),
        (ZUMA.replace(r#""at":2"#, r#""at":9"#), 2, "misses the track"),
        (ZUMA.replace(r#""at":2,"#, ""), 2, "no `at`"),
        (ZUMA.replace(r#""at":2"#, r#""at":2,"tiem":5"#), 2, "unknown field `tiem`"),
        (ZUMA.replace(r#""at":2"#, r#""at":2,"time":-5"#), 2, "milliseconds"),
        (ZUMA.replace(r#""at":2"#, r#""at":2,"from":5"#), 2, "would be"),
        (ACCORDION.replace(r#"[["QD"]]"#, r#"[["AD"]]"#), 1, "first cards"),
        (ACCORDION.replace("uva", r"\u001b[2J"), 1, r"\u{1b}[2J"),
        (ACCORDION.replace(r#"2,"card":"AD""#, r#"2,"card":"KD""#), 2, "KD is not where"),
        (ACCORDION.replace(r#"3,"card":"AD""#, r#"3,"card":"KD""#), 3, r#""card":"AD""#),
        (ACCORDION.replace(r#""from":1"#, r#""from":3"#), 3, "no pile 3"),
        (ACCORDION.replace("[2]", "[1,1]"), 4, r#""piles":[2]"#),
        (format!("{ACCORDION}QD AD\n"), 5, "unexpected `QD AD`"),
        (r#"{"tableau":[]}"#.into(), 1, "neither a trace nor a saved game"),
    ] {
        let (found, _, message) = refusal(&json);
        assert!(found == line && message.contains(says), "{found}: {message}\n{json}");
    }
}

#[test]
fn a_damaged_saved_game_is_refused_where_it_goes_wrong() {
    for (from, to, place, says) in [
        (r#""at":3"#, r#""at":9"#, (2, 34), "step 2 cannot be played: a shot at 9 misses"),
        (r#""step":2"#, r#""step":2,"hand":["C"]"#, (2, 34), "the hand has no B"),
        (r#""step":2"#, r#""step":3"#, (1, 1), "past the last step"),
        (r#""step":2"#, r#""step":2,"player":1"#, (3, 17), "unknown field `player`"),
        (r#""time":10"#, r#""when":10"#, (2, 26), "unknown field `when`"),
        (r#""format":1"#, r#""format":2"#, (1, 1), "later release"),
        (r#""zuma""#, r#""accordion""#, (1, 1), "input for accordion"),
        (r#""step":2}"#, r#""step":2"#, (3, 8), "cut off"),
    ] {
        let (line, column, message) = refusal(&SAVED.replace(from, to));
        assert!(
            (line, column) == place && message.contains(says),
            "{to}: {line}:{column}: {message}"
        );
    }
}

#[test]
fn endless_json_is_refused() {
    let error = zuma::Replay::read(br#"{"track":""#.chain(io::repeat(b'A'))).unwrap_err();
    assert!(error.to_string().contains("larger than 128 MiB"), "{error}");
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

    pinned(&zuma::Replay::read(SAVED.as_bytes()).unwrap(), &serde_json::from_str(SAVED).unwrap());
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

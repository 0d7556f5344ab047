//! The study of an Accordion recording, on a fake program that writes its own.

use knockon::accordion::{Judge, Reader, Rules, Table};
use knockon::check::Task;
use knockon::check::inside::{Inside, Source};
use serde_json::{Value, json};

const TASK: Task = Task::Accordion(Judge::Uva);
/// The third card moves onto the second, and then onto the first.
const DECK: &str = "\
2S 3H 3S 6C 7S 8D KH 4D JH 7D QH 9S 2H 9D 4C QS 8H KS 9C JS 5C TS AC TH JC 4S
AD 5S 8C 6S QC 6H QD 5H KD AH TC 7H JD 9H AS KC 6D 2C 5D 8S 3D 7C 2D 4H TD 3C
#
";

/// The recording of a program that keeps a chain of piles, and ends after so many deals and moves.
fn record(input: &str, steps: usize) -> String {
    let deck = Reader::new(input.as_bytes()).next().unwrap().unwrap();
    let (mut table, mut recording) = (Table::new(deck, Rules::Uva), String::new());
    for _ in 0..steps {
        table.advance();
        let count = table.piles().count();
        let to = |pile| if pile < count { json!({ "to": 100 + pile }) } else { Value::Null };
        let mut objects = json!({
            "0": { "type": "", "fields": [["head", to(0)]] },
            "1": { "type": "main", "fields": [] },
        });
        for (pile, cards) in table.piles().enumerate() {
            let fields = json!([["cards", { "to": 200 + pile }], ["next", to(pile + 1)]]);
            let items = Vec::from_iter(cards.iter().map(ToString::to_string));
            objects[(100 + pile).to_string()] = json!({ "type": "Pile", "fields": fields });
            objects[(200 + pile).to_string()] =
                json!({ "type": "list", "length": items.len(), "items": items });
        }
        let pause = json!({ "calls": [[1, 0, 1]] });
        recording += &format!("{}\n{pause}\n", json!({ "calls": [[1, 0, 2]], "objects": objects }));
    }
    recording + r#"{"end":"exit"}"#
}

/// The run on [`DECK`] ends after its first move.
fn study(forge: impl Fn(String) -> String) -> Inside {
    let inputs = Inside::inputs(TASK, DECK).unwrap();
    let recordings = [record(inputs[0], 4), record(inputs[1], 20)].map(forge);
    let source = Source { name: "a.py".into(), text: "step(head)\nhead.next.cards\n".into() };
    Inside::new(TASK, DECK, None, vec![source], &recordings).unwrap()
}

#[test]
fn a_move_that_is_never_made_is_named() {
    let inside = study(|it| it);
    assert_eq!((inside.holder.as_deref(), inside.changes.len()), (Some("head"), 1));
    let said = inside.wrong().unwrap().what.to_string();
    let start = "Its piles stay at `2S | 3H 3S`, where the rules next move 3S onto 2S.";
    assert!(said.starts_with(start), "{said}");
}

#[test]
fn a_forged_recording_of_piles_causes_no_panic() {
    for (from, into) in [
        (r#"{"to":101}"#, r#"{"to":100}"#),
        (r#"{"to":102}"#, r#"{"own":1}"#),
        (r#"{"to":200}"#, r#"{"to":201}"#),
        (r#"{"to":201}"#, "-9223372036854775808"),
        (r#""length":2"#, r#""length":18446744073709551615"#),
        (r#""3S""#, r#""é中""#),
        (r#""calls":[[1,0,1]]"#, r#""calls":[[77,5,0]],"printed":"中 piles remaining: 9\n""#),
        ("exit", "crash"),
    ] {
        assert!(record(DECK, 4).contains(from), "{from}");
        assert!(study(|it| it.replace(from, into)).film()["steps"].is_array());
    }
}

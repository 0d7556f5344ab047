use knockon::accordion::{Move, Reader, Replay, Rules};
use serde_json::Value;

use crate::support::{answer, finish, knockon, refused, run};

#[test]
fn wins_are_legal_and_the_same_on_every_machine() {
    let input = answer("accordion gen --decks 200", "");
    for rules in [Rules::Uva, Rules::Classic] {
        let args = format!("accordion solve --json --rules {rules} --threads");
        let lines = answer(&format!("{args} 1"), &input);
        let mut other = knockon(&format!("{args} 4"));
        assert!(finish(other.env("KNOCKON_SIMD", "portable").write_stdin(&*input)).out == lines);

        assert_eq!(lines.lines().count(), 200);
        for (line, deck) in lines.lines().zip(Reader::new(input.as_bytes())) {
            let moves = serde_json::from_str::<Value>(line).unwrap()["moves"].take();
            let moves: Vec<[usize; 2]> = serde_json::from_value(moves).unwrap();
            let moves: Vec<_> = moves.into_iter().map(|[from, to]| Move { from, to }).collect();
            assert!(Replay::with_moves(deck.unwrap(), rules, &moves).unwrap().seek(9999).is_won());
        }
    }
}

#[test]
fn the_status_is_that_of_the_worst_deck() {
    let ran = run("accordion solve --json --cards 2", "AS 2H\nQD AD\n");
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.out,
        r#"{"deck":1,"result":"lost","moves":[]}
{"deck":2,"result":"won","moves":[[1,0]]}
"#
    );
    let ran = run("accordion solve --cards 3 --max-positions 1", "AS 2H 3D\nAS 2S 3S\n");
    assert_eq!((ran.status, &*ran.out), (3, "deck 1: lost\ndeck 2: unknown after 1 position\n"));
}

#[test]
fn a_card_twice_is_refused_after_the_decks_before_it() {
    let ran = refused("accordion solve --cards 2", "QD AD\nAS AS\n", &["<stdin>:2:4", "twice"]);
    assert_eq!(ran.out, "deck 1: won in 1 move\n   1  AD onto QD, 1 left\n");
}

#[test]
fn zumas_answer_is_a_record_that_clears_the_track() {
    let record = answer("zuma solve RRYGGYYRRYYGGYRR ggbbb", "");
    assert_eq!(record.lines().nth(1), Some("5"));
    assert_eq!(answer("zuma run --final", &record), "\n");
    assert_eq!(answer("zuma solve - -", ""), "\n0\n");
    let json = answer("zuma solve --json AA A", "");
    assert_eq!(json, "{\"result\":\"won\",\"track\":\"AA\",\"shots\":[[0,\"A\"]]}\n");
}

#[test]
fn zuma_says_when_it_has_no_answer() {
    for (args, status, says) in [
        ("RRGGBBYYWWRRGGBB RGBYW", 1, "cannot be cleared"),
        ("AABB AB --max-positions 1", 3, "undecided after 1 position"),
        ("AABB A2", 2, "<HAND>:1:2"),
    ] {
        let ran = run(&format!("zuma solve {args}"), "");
        assert!(ran.status == status && ran.out.is_empty() && ran.err.contains(says), "{ran:?}");
    }
}

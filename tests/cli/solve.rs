use knockon::accordion::{Move, Reader, Rules, Table};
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
            let mut table = Table::new(deck.unwrap(), rules);
            while table.deal().is_some() {}
            for [from, to] in moves {
                table.play(Move { from, to }).unwrap();
            }
            assert!(table.is_won());
        }
    }
}

#[test]
fn the_status_is_that_of_the_worst_deck() {
    let ran = run("accordion solve --json --cards 2", "AS 2H\nQD AD\n");
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.out,
        r#"{"deck":1,"rules":"uva","result":"lost","moves":[],"fewest_piles":2,"positions":1,"never_move":["2H"],"groups":[["AS"],["2H"]]}
{"deck":2,"rules":"uva","result":"won","moves":[[1,0]]}
"#
    );
    let ran = run("accordion solve --cards 3 --max-positions 1", "AS 2H 3D\nAS 2S 3S\n");
    let lost = "deck 1, uva rules: lost\n  No card can move, so 3 piles remain.\n";
    assert_eq!(
        (ran.status, ran.out),
        (3, format!("{lost}deck 2, uva rules: unknown after 1 position\n"))
    );
}

#[test]
fn a_card_twice_is_refused_after_the_decks_before_it() {
    let ran = refused("accordion solve --cards 2", "QD AD\nAS AS\n", &["<stdin>:2:4", "twice"]);
    assert_eq!(ran.out, "deck 1, uva rules: won in 1 move\n   1  AD onto QD, 1 left\n");
}

/// The top cards alone can be won, but under UVa's rules 9C is left behind.
const ROW: &str = "5H | 9C 5D\n";

#[test]
fn a_position_counts_its_covered_cards() {
    let won = answer("accordion solve --position --rules classic", ROW);
    assert_eq!(won, "row 1, classic rules: won in 1 move\n   1  5D onto 5H, 1 left\n");
    let lost = run("accordion solve --position", ROW);
    assert_eq!(lost.status, 1);
    assert_eq!(
        lost.out,
        "row 1, uva rules: lost
  At best 2 piles remain: none of the 2 positions that can be reached has fewer.
  9C can never move.
"
    );
    let chinese = run("accordion solve --position --lang zh", ROW).out;
    assert!(
        chinese.starts_with("第 1 个局面，uva 规则：无解\n") && chinese.contains("9C"),
        "{chinese}"
    );
}

#[test]
fn trace_shows_a_position_or_says_why_it_is_lost() {
    let won = answer("accordion trace --solve --position --rules classic", ROW);
    assert!(won.contains("5D onto 5H") && won.contains("1 pile remaining: 3"), "{won}");
    let lost = run("accordion trace --solve --position", ROW);
    assert!(lost.status == 1 && lost.err.contains("9C can never move"), "{lost:?}");
    refused("accordion trace --position", ROW, &["--solve"]);
}

#[test]
fn a_row_is_not_mistaken_for_a_deck() {
    let deck = answer("accordion gen --seed 1", "");
    refused("accordion solve --position", deck, &["leave out `--position`"]);
    let ran = refused("accordion solve --position", "5H 9C 2D", &["one pile, or a pile each"]);
    assert_eq!(ran.out, "");
    refused("accordion solve --cards 3", ROW, &["a deck, or a row of piles", "--position"]);
    for (rows, language) in [(ROW.into(), "en"), (ROW.repeat(20), "zh")] {
        let ran = refused(&format!("accordion solve --lang {language}"), rows, &["--position"]);
        assert!(!ran.err.contains("--cards"), "{ran:?}");
    }
    let ran = run("accordion trace --solve --position", ROW);
    assert!(ran.out.starts_with("row 1, ") && !ran.err.contains("dealt"), "{ran:?}");
}

#[test]
fn a_deal_of_pysol_is_played_by_its_rules() {
    let deck = answer("accordion gen --pysol 617", "");
    for verb in ["solve --json", "trace --json", "trace --solve --json", "view -o -"] {
        for (given, rules) in [("", "classic"), ("--rules uva", "uva")] {
            let expected = answer(&format!("accordion {verb} --rules {rules}"), &deck);
            assert!(answer(&format!("accordion {verb} --pysol 617 {given}"), "") == expected);
        }
    }
    assert!(
        answer("accordion solve --pysol 617", "")
            .starts_with("PySolFC deal 617, classic rules: won")
    );
    refused("accordion solve --pysol 1 examples/decks.txt", "", &["cannot be used with"]);
}

#[test]
fn a_deal_of_solvitaire_is_played_by_its_rules() {
    let (plain, deal) =
        ("KH KC JD JC 2C\n", "{\"accordion\":[\"KH\",\"KC\",\"JD\",\"JC\",\"2C\"]}\n");
    let (uva, classic) = ("2 piles remaining: 4 1\n", "1 pile remaining: 5\n");
    let mixed = [plain, deal, deal, plain, plain, deal].concat();
    assert_eq!(
        answer("accordion run --cards 5", &mixed),
        [uva, classic, classic, uva, uva, classic].concat()
    );
    assert_eq!(answer("accordion run --cards 5 --rules uva", mixed), uva.repeat(6));
    for verb in ["solve", "trace"] {
        assert!(
            answer(&format!("accordion {verb} --cards 5"), deal).starts_with("deck 1, classic")
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn zuma_ends_cleanly_when_memory_runs_out() {
    // Each level of this search lists over two million shots.
    let alphabet = String::from_iter('A'..='Z');
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", r#"ulimit -d 20000; exec "$@""#, "sh", env!("CARGO_BIN_EXE_knockon")]);
    capped.args(["--lang", "en", "zuma", "solve", &alphabet.repeat(4000), &alphabet]);
    let ran = capped.output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.code() == Some(2) && said.contains("not enough memory"), "{said}");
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

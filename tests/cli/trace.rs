//! Users store JSON traces, so fields may be added to these but never changed.

use unicode_width::UnicodeWidthStr;

use crate::support::{answer, finish, knockon, refused, run};

#[test]
fn zuma_events() {
    assert_eq!(
        answer("zuma trace --json", "ABBAA\n1\n2 B\n"),
        r#"{"event":"start","format":1,"game":"zuma","track":"ABBAA"}
{"event":"shot","step":1,"at":2,"color":"B"}
{"event":"pop","step":1,"at":1,"count":3,"color":"B"}
{"event":"pop","step":1,"at":0,"count":3,"color":"A"}
{"event":"end","track":""}
"#
    );
}

#[test]
fn accordion_events() {
    assert_eq!(
        answer("accordion trace --json --cards 2", "QD AD\n"),
        r#"{"event":"start","format":1,"game":"accordion","rules":"uva","deck":1,"cards":["QD","AD"],"table":[]}
{"event":"deal","step":1,"card":"QD"}
{"event":"deal","step":2,"card":"AD"}
{"event":"move","step":3,"card":"AD","from":1,"to":0}
{"event":"end","piles":[2]}
"#
    );
}

#[test]
fn from_and_to_choose_steps() {
    assert_eq!(
        answer("zuma trace --json --from 2 --to 2", "A\n3\n0 B\n0 C\n0 D\n"),
        r#"{"event":"start","format":1,"game":"zuma","track":"BA"}
{"event":"shot","step":2,"at":0,"color":"C"}
{"event":"end","track":"CBA"}
"#
    );
    let trace =
        answer("accordion trace --json --cards 3 --deck 2 --from 4", "AS 2S 3S\nQD AD 8H\n");
    assert!(
        trace.contains(r#""deck":2,"cards":["QD","AD","8H"],"table":[["QD","AD"]]}"#),
        "{trace}"
    );
    assert_eq!(trace.lines().count(), 3);
    refused("zuma trace --from 3 --to 2", "", &["--from 3 is after --to 2"]);
    refused("accordion trace --cards 1 --deck 3", "AS\n2S\n", &["no deck 3", "2 decks"]);
}

#[test]
fn a_long_track_shows_only_the_neighbourhood() {
    let trace = answer("zuma trace", answer("zuma gen --beads 5000 --shots 200 --colors 2", ""));
    assert!(trace.contains("chain 2") && trace.lines().all(|line| line.chars().count() <= 100));
}

#[test]
fn color_only_adds_escapes() {
    for args in ["zuma trace examples/zuma.txt", "accordion trace examples/decks.txt"] {
        let colored = finish(knockon(args).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1")).out;
        assert!(colored.contains('\u{1B}'));
        assert_eq!(anstream::adapter::strip_str(&colored).to_string(), answer(args, ""));
    }
}

#[test]
fn a_solved_game_deals_every_card_then_moves() {
    let deck = answer("accordion gen", "");
    let trace = answer("accordion trace --json --solve", &deck);
    let lines: Vec<_> = trace.lines().collect();
    assert!(lines[1..=52].iter().all(|line| line.contains(r#""deal""#)));
    assert_eq!(lines.last(), Some(&r#"{"event":"end","piles":[52]}"#));
    assert!(answer("accordion view --solve -o -", &deck).contains("1 pile remaining: 52"));

    for verb in ["trace", "view -o -"] {
        let lost = run(&format!("accordion {verb} --solve --cards 2"), "AS 2H\n");
        assert!(lost.status == 1 && lost.err.contains("deck 1 is lost"), "{lost:?}");
        assert_eq!(run(&format!("accordion {verb} --solve --max-positions 5"), &deck).status, 3);
        refused(&format!("accordion {verb} --solve --cards 2"), "AS AS\n", &["twice"]);
    }
}

#[test]
fn columns_line_up_in_chinese() {
    for (args, column) in
        [("zuma trace examples/zuma.txt", 38), ("accordion trace examples/decks.txt", 49)]
    {
        let trace = answer(&format!("{args} --lang zh"), "");
        assert_eq!(trace.lines().count(), answer(args, "").lines().count());
        for line in trace.lines().filter(|line| line.starts_with(' ')) {
            let (words, _position) = line.rsplit_once("  ").unwrap();
            assert!(!words.is_ascii() && words.width() + 2 == column, "{line}");
        }
    }
}

#[test]
fn poj_says_piles_wherever_the_judges_line_is_written() {
    for verb in ["run", "trace", "view -o -"] {
        let out = answer(&format!("accordion {verb} --cards 2 --judge poj"), "QD AD\n");
        assert!(out.contains("1 piles remaining: 2"), "{verb}");
    }
}

#[test]
fn chinese_numbers_say_what_they_count() {
    let chain = answer("zuma trace --lang zh", "AABBA\n1\n2 B\n");
    assert!(chain.contains("第 2 次消除 3 颗 A，位置 0"), "{chain}");
    let moved = answer("accordion trace --cards 2 --lang zh", "AS 2S\n");
    assert!(moved.contains("2S 从 1 号堆移到 0 号堆，与 AS 同花色"), "{moved}");
}

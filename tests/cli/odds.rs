use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, answer, finish, knockon};

/// Short decks and a small budget, so that some are won, some lost and some unknown.
const BEST: &str = "--play best --rules classic --cards 12 --max-positions 60";

fn tally(flags: &str) -> String {
    answer(&format!("accordion odds --json {flags}"), "")
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// Merges files with these contents, named `0.json` and so on.
fn merge(files: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut command = knockon("accordion odds --json --merge");
    for (index, text) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.json")), text).unwrap();
        command.arg(format!("{index}.json"));
    }
    finish(command.current_dir(&folder))
}

#[test]
fn forced_play_counts_what_run_prints() {
    let decks = answer("accordion gen --seed 5 --first 7 --decks 20000", "");
    let mut piles = vec![0; 52];
    for line in answer("accordion run", decks).lines() {
        piles[line.split(' ').next().unwrap().parse::<usize>().unwrap() - 1] += 1;
    }
    let tally = parsed(&tally("--seed 5 --first 7 --deals 20000"));
    assert_eq!((&tally["wins"], &tally["piles"]), (&json!(piles[0]), &json!(piles)));
}

#[test]
fn best_play_counts_what_solve_prints() {
    let decks = answer("accordion gen --cards 12 --decks 100", "");
    let solve = format!("accordion solve --json {}", BEST.replace("--play best", ""));
    let solved = finish(knockon(&solve).write_stdin(decks)).out;
    let numbers = |result: &str| -> Vec<Value> {
        let lines = solved.lines().map(parsed).filter(|line| line["result"] == result);
        lines.map(|mut line| line["deck"].take()).collect()
    };
    let tally = parsed(&tally(&format!("{BEST} --deals 100")));
    assert_eq!(tally["wins"], numbers("won").len());
    assert_eq!(tally["lost_deals"], json!(numbers("lost")));
    assert_eq!(tally["unknown_deals"], json!(numbers("unknown")));
    assert!(["won", "lost", "unknown"].iter().all(|result| !numbers(result).is_empty()));
}

#[test]
fn a_merge_is_exactly_the_single_run() {
    for flags in ["", BEST] {
        let [a, b, c] = [(1, 50), (51, 700), (751, 250)]
            .map(|(first, deals)| tally(&format!("{flags} --first {first} --deals {deals}")));
        let whole = tally(&format!("{flags} --deals 1000 --threads 1"));
        assert_eq!(merge(&[&c, &a, &b]).out, whole);
        assert_eq!(merge(&[&format!("\u{FEFF}{b}{a}"), &c]).out, whole);

        let gapped = merge(&[&a, &c]);
        assert!(gapped.status == 0 && gapped.err.contains("deals 51 to 750"), "{gapped:?}");
        assert_eq!(merge(&[&gapped.out, &b]).out, whole);
    }
}

#[test]
fn a_merge_refuses_bad_files_by_name() {
    let (first, next) = (tally("--deals 100"), tally("--first 101 --deals 100"));
    for (second, says) in [
        (tally("--first 100 --deals 5"), "0.json and 1.json overlap"),
        (first.clone(), "both have deals 1 to 100"),
        (tally("--seed 2 --deals 100"), "it has seed 2, but 0.json has seed 1"),
        (tally("--rules classic --first 101 --deals 5"), "rules"),
        (tally("--play best --first 101 --deals 5"), "play"),
        (next[..next.len() - 2].into(), "cut off"),
        (String::new(), "empty"),
        ("won 3 of 100".into(), "it is not a tally"),
        (next.replace(r#""format":1"#, r#""format":2"#), "format 2"),
        (next.replace(r#""deals":100"#, r#""deals":101"#), "do not add up"),
        (next.replace("[[101,200]]", "[[0,99]]"), "do not add up"),
    ] {
        let ran = merge(&[&first, &second]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{says}");
        assert!(ran.err.contains("1.json") && ran.err.contains(says), "{says}: {}", ran.err);
    }
}

/// Users store tallies, so this must open in every release.
#[test]
fn a_tally_of_format_1_opens() {
    let stored = r#"{"format":1,"deals":10,"wins":7,"unknown":1,"seed":3,"rules":"classic","cards":20,"play":"best","max_positions":900,"ranges":[[11,20]],"piles":[],"unknown_deals":[12],"lost_deals":[13,20]}"#;
    assert_eq!(
        answer("accordion odds --merge -", stored),
        "deals 11 to 20 of seed 3: 20 cards, classic rules, best play\n\
         won 7 of 10: 70.0% (95% Wilson interval 39.7% to 94.3%)\n\
         lost 2: deals 13 20\n\
         unknown 1: deal 12\n"
    );
}

#[test]
fn a_summary_lines_up_in_chinese() {
    assert_eq!(
        answer("accordion odds --lang zh --cards 2 --deals 100", ""),
        "种子 1 的第 1 至 100 局：2 张牌，uva 规则，按题目的固定走法
100 局中胜 26 局：26.0%（95% Wilson 置信区间为 18.4% 至 35.4%）

牌堆数  局数
     1    26   26.00%  ##############
     2    74   74.00%  ########################################
"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_file_that_is_no_tally_is_refused_in_little_memory() {
    for (start, item) in [("[", "{},"), (r#"{"rows":["#, r#"{"a":1},"#), (r#"{"piles":["#, "0,")] {
        let json = format!("{start}{}0]}}", item.repeat((8 << 20) / item.len()));
        let mut shell = assert_cmd::Command::new("sh");
        let script = "ulimit -d 32768; exec $0 accordion odds --lang en --merge -";
        let ran =
            finish(shell.args(["-c", script, env!("CARGO_BIN_EXE_knockon")]).write_stdin(json));
        assert!(ran.status == 2 && ran.err.contains("it is not a tally"), "{start}: {ran:?}");
    }
}

//! The rows of `tests/cases/cases.tsv`: files as people save them, and what each must give.

use std::fs;

use crate::support::{finish, knockon, refused, run};

#[test]
fn every_row_holds() {
    let table = fs::read_to_string("tests/cases/cases.tsv").unwrap();
    for row in table.lines().skip(1) {
        let [game, name, command, stderr, line, _note] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("six columns: {row}");
        };
        let path = format!("tests/cases/{game}/{name}");
        let ran = finish(&mut knockon(&format!("{game} {command} {path}.in")));
        assert_eq!(ran.out, fs::read_to_string(format!("{path}.out")).unwrap(), "{path}");
        assert_eq!(ran.status, if stderr == "error" { 2 } else { 0 }, "{path}: {}", ran.err);
        if stderr == "quiet" {
            assert_eq!(ran.err, "", "{path}");
        } else {
            assert!(ran.err.starts_with(stderr), "{path}: {}", ran.err);
            assert!(ran.err.contains(&format!("{path}.in:{line}")), "{path}: {}", ran.err);
        }
    }
}

#[test]
fn errors_give_the_facts_that_the_rows_ask_for() {
    let says = |game: &str, name: &str, words: &[&str]| {
        refused(&format!("{game} run tests/cases/{game}/{name}.in"), "", words);
    };
    says("accordion", "short-last-deck", &["51 of 52 cards", "began on line"]);
    says("zuma", "fewer-shots-than-count", &["5 of 6 shots"]);
    says("zuma", "position-past-end", &["0 to 7 is allowed here"]);
}

#[test]
fn chinese_errors_have_their_carets_under_wide_characters() {
    let ran = run("--lang zh zuma run", "样例：\nＡＢ\n２\n１，Ｂ　９，Ｃ\n");
    let expected = "\
警告: 跳过了数据上方的 1 行
 --> <stdin>:1:1
  |
1 | 样例：
  | ^^^^^^ 当作标题
错误: 插入位置超出了轨道：轨道上只有 3 颗珠子
 --> <stdin>:4:5
  |
4 | １，Ｂ　９，Ｃ
  |         ^^ 这里只能是 0 到 3
";
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("ABB\n", expected));
    refused("--lang zh accordion run", "QD AD 8H\n", &["提示: ", "`--cards 3`"]);
}

#[test]
fn live_is_doubted_only_for_a_number_alone_on_its_line() {
    for (input, is_doubted) in [
        ("AB\n1\n0 A\n", true),
        ("AB\n7\n0 A\n", true),
        ("AB\n7 A\n", false),
        ("AB\n0 ?\n", false),
        ("AB\n?\n", false),
        ("AB\n0 C\n1\n0 A\n", false),
    ] {
        let ran = refused("zuma run --live", input, &[]);
        assert_eq!(ran.err.contains("--live"), is_doubted, "{}", ran.err);
    }
}

#[test]
fn stray_text_is_named_for_what_it_is() {
    refused("accordion run --cards 2", "AS\n2S café\n", &["unexpected `café`"]);
    refused("accordion run --cards 2", "AS\n2S 3S\n", &["one too many?"]);
    refused("accordion run --cards 2", "\u{1B}[31mAS 2S\n", &["color code"]);
}

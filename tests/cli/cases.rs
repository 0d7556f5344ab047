//! The rows of `tests/cases/cases.tsv`: files as people save them, and what each must give.

use std::fs;

use crate::support::{finish, knockon, refused};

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

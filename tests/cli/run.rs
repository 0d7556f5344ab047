//! The tuned paths, beside the plain rules.

use std::fmt::Write;
use std::fs::{self, File};
use std::process::Command;

use knockon::accordion::{self, Rules, Table};
use knockon::zuma::Record;

use crate::support::{answer, finish, knockon, refused};

/// More than two jobs of the threads, and no whole number of them.
const MANY: usize = 40_003;

#[test]
fn every_kernel_and_thread_count_plays_by_the_rules() {
    let input = answer(&format!("accordion gen --decks {MANY}"), "");
    for rules in [Rules::Uva, Rules::Classic] {
        let mut plain = String::new();
        for deck in accordion::Reader::new(input.as_bytes()) {
            writeln!(plain, "{}", Table::new(deck.unwrap(), rules).play_out()).unwrap();
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &input).unwrap();
        for (simd, threads) in [("avx512", 1), ("avx512", 5), ("avx2", 2), ("portable", 3)] {
            let mut command =
                knockon(&format!("accordion run --rules {rules} --threads {threads}"));
            let ran = finish(command.arg(file.path()).env("KNOCKON_SIMD", simd));
            assert!(ran.status == 0 && ran.out == plain, "{rules}, {simd}, {threads} threads");
        }
    }
}

#[test]
fn the_answers_before_a_fault_are_printed_and_none_after() {
    let decks = answer(&format!("accordion gen --decks {MANY}"), "").replace("#\n", "");
    let before = answer("accordion run", &decks);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{decks}AS XX\n{decks}")).unwrap();
    for threads in [1, 4] {
        let ran = finish(knockon(&format!("accordion run --threads {threads}")).arg(file.path()));
        assert!(ran.status == 2 && ran.out == before, "{threads} threads");
        assert!(ran.err.contains(&format!(":{}:4", 2 * MANY + 1)), "{}", ran.err);
    }
}

/// A long track is printed as pieces, and a short one whole. These games go from one to the other.
#[test]
fn long_tracks_are_printed_as_they_stand() {
    let random = ["--beads 5900 --colors 26", "--beads 9000 --colors 2"]
        .map(|flags| (flags, answer(&format!("zuma gen --shots 700 {flags}"), "")));
    let nest = format!("{}CC{}", "AB".repeat(2000), "BBAA".repeat(2000));
    let ends = "XY".repeat(3000);
    let chain = format!("{ends}{nest}{ends}\n5\n0 D\n10001 C\n12001 Y\n12001 Y\n0 E\n");
    let (shrink, grow) = ("0 A\n0 B\n".repeat(300), "0 C\n0 D\n".repeat(650));
    let swing = format!("{}\n1900\n{shrink}{grow}", "AABB".repeat(1540));
    let made = [("a chain over several pieces", chain), ("long, short, and long again", swing)];
    for (flags, input) in random.into_iter().chain(made) {
        let Record { mut track, shots } = Record::read(input.as_bytes()).unwrap();
        let mut plain = String::new();
        for shot in shots {
            track.shoot(shot).unwrap();
            writeln!(plain, "{track}{}", if track.is_empty() { "-" } else { "" }).unwrap();
        }
        assert!(answer("zuma run", &input) == plain, "into a pipe: {flags}");
        assert_eq!(answer("zuma run --final", &input), format!("{track}\n"));

        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["in", "out"].map(|name| folder.path().join(name));
        fs::write(&from, input).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_knockon"));
        command.args(["zuma", "run"]).arg(from).stdout(File::create(&to).unwrap());
        assert!(command.status().unwrap().success());
        assert!(fs::read_to_string(to).unwrap() == plain, "into a file: {flags}");
    }
}

#[test]
fn the_other_games_file_is_recognised_by_every_verb() {
    for (game, other) in [("accordion", "zuma"), ("zuma", "accordion")] {
        let input = answer(&format!("{other} gen"), "");
        for verb in ["run", "validate", "trace", "view -o -"] {
            refused(&format!("{game} {verb}"), &input, &[&format!("input for {other}")]);
        }
    }
}

#[test]
fn an_unreadable_file_is_named() {
    refused("accordion run no-such-file", "", &["cannot read no-such-file"]);
    refused("zuma run tests", "", &["cannot read tests"]);
}

#[test]
fn a_wrong_instruction_set_is_refused() {
    let ran = finish(knockon("accordion gen").env("KNOCKON_SIMD", "mmx"));
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("avx512, avx2 or portable"), "{}", ran.err);
}

#[test]
fn completions_know_the_verbs() {
    assert!(answer("completions bash", "").contains("--max-positions"));
}

#[test]
fn errors_suggest_the_flag_that_would_help() {
    refused("accordion run", "QD AD 8H\n", &["--cards 3"]);
    refused("zuma run", "AB\n0 A\n", &["`--live`"]);
    refused("zuma run --live", "AB\n1\n0 A\n", &["leave out `--live`"]);
    refused("zuma run", "TEST 1\nABBA\n0\n", &["a title above it must end with a colon"]);
}

#[test]
fn each_verbs_help_starts_as_the_list_of_verbs_has_it() {
    for game in ["accordion", "zuma"] {
        let list = answer(&format!("{game} -h"), "");
        let verbs = list.lines().filter_map(|line| line.strip_prefix("  ")?.split_once("  "));
        let verbs: Vec<_> = verbs.take_while(|&(verb, _)| verb != "help").collect();
        assert!(verbs.len() >= 8);
        for (verb, about) in verbs {
            let help = answer(&format!("{game} {verb} -h"), "");
            assert_eq!(help.lines().next(), Some(about.trim()));
        }
    }
}

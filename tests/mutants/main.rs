//! The trial by mutants: each sentence of a report is held to what the faulty program really does.
//! This is a sample. `cargo bench --bench mutants` tries them all.
#![cfg(all(target_os = "linux", feature = "cli"))]

mod edits;
mod inside;
mod run;
mod trial;
mod truth;

/// One mutant in this many is tried.
const STEP: usize = 41;

#[track_caller]
fn assert_all_true(game: &str) {
    let tally = trial::run(game, STEP);
    assert!(tally.reports >= 10 && tally.false_sentences.is_empty(), "{tally}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn nothing_false_is_said_of_zuma_mutants() {
    assert_all_true("zuma");
}

#[test]
#[ignore = "needs gcc and g++"]
fn nothing_false_is_said_of_accordion_mutants() {
    assert_all_true("accordion");
}

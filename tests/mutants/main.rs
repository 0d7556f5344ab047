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

#[track_caller]
fn assert_inside_is_named(game: &str, step: usize) {
    let tally = inside::run(game, step);
    assert!(tally.reports >= 4 && tally.false_sentences.is_empty(), "{tally}");
    assert!(10 * tally.named >= 8 * tally.reports, "{tally}");
}

#[test]
#[ignore = "needs gdb"]
fn a_recording_names_what_goes_wrong_in_a_zuma_list() {
    assert_inside_is_named("zuma", 41);
}

#[test]
#[ignore = "needs gdb"]
fn a_recording_names_what_goes_wrong_in_an_accordion_list() {
    assert_inside_is_named("accordion", 53);
}

//! Each known mistake is caught, shrunk and named, and no other is named.

use crate::student::{Folder, PATIENT, assert_is, finds, student};
use crate::support::answer;

const HASTY: &str = "--time-limit 0.4";

fn decks(input: &str) -> usize {
    input.lines().count() / 2
}

fn moves(input: &str) -> usize {
    answer("accordion trace --json", input).matches(r#""event":"move""#).count()
}

/// Beads and shots together.
fn size(input: &str) -> usize {
    input.bytes().filter(u8::is_ascii_uppercase).count()
}

#[test]
fn right_accordion_passes() {
    finds("accordion", PATIENT, "accordion", "AC");
}

/// The answer to the last case is 150 MB, so this limit also shows that none of ours is counted.
#[test]
fn right_zuma_passes_with_windows_line_ends_and_little_memory() {
    finds("zuma", &format!("{PATIENT} --memory-limit 32"), "zuma crlf", "AC");
}

#[test]
fn right_final_zuma_passes() {
    finds("zuma --final", PATIENT, "blocks", "AC");
}

#[test]
fn accordion_rules_shrink_to_one_deck_with_few_moves() {
    for (fault, expected, most_moves) in [
        ("1-piles", "WA plural", 51),
        ("whole-pile", "WA whole-pile", 3),
        ("one-first", "WA one-before-three", 1),
        ("rightmost", "WA rightmost-first", 3),
        ("dealt-only", "WA dealt-card-only", 2),
        ("resume", "WA resumes-at-wrong-pile", 2),
        ("uncovered", "WA uncovered-card", 3),
        ("left-edge", "WA left-edge", 1),
        ("wraps", "WA left-edge", 0),
        ("suit-only", "WA suit-only", 1),
        ("rank-only", "WA rank-only", 1),
        ("never=1", "WA one-distance", 1),
        ("never=3", "WA one-distance", 1),
        ("trailing-space", "PE", 0),
    ] {
        let input = finds("accordion", PATIENT, &format!("accordion {fault}"), expected);
        assert_eq!(decks(&input), 1, "{fault}");
        assert!(moves(&input) <= most_moves, "{fault}: {} moves", moves(&input));
    }
}

#[test]
fn faults_between_decks_keep_the_decks_that_they_need() {
    for (fault, expected, count) in [
        ("state", "WA state-kept", 2),
        ("answers=1", "WA first-deck-only", 2),
        ("last-deck", "WA last-deck-only", 2),
        ("answers=2", "WA first-decks-only", 3),
        ("decks=2", "RE", 3),
        ("answers=10", "WA many-decks", 11),
        ("decks=100", "RE many-decks", 101),
    ] {
        let input = finds("accordion", PATIENT, &format!("accordion {fault}"), expected);
        assert_eq!(decks(&input), count, "{fault}");
        assert!(count < 4 || moves(&input) == 0, "{fault}");
    }
}

#[test]
fn zuma_rules_shrink_to_under_30_bytes() {
    for (problem, faults, expected) in [
        ("zuma", "skips-empty-line", "RE empty-first-line"),
        ("zuma", "no-dash", "WA no-dash"),
        ("zuma", "keeps-line-end", "WA kept-line-end"),
        ("zuma", "long-dash", "WA other-mark"),
        ("zuma", "word", "WA other-mark"),
        ("zuma", "debug", "WA extra-text"),
        ("zuma", "wraps", "WA wraps-at-left-end"),
        ("zuma", "pops=1", "WA no-chains"),
        ("zuma", "pops=2", "WA short-chains"),
        ("zuma", "three", "WA exactly-three"),
        ("zuma", "pair", "RE pair-pops"),
        ("zuma", "left-end", "WA pop-at-left-end"),
        ("zuma", "right-end", "RE pop-at-right-end"),
        ("zuma", "never-first", "WA shot-at-front"),
        ("zuma", "unbounded", "RE scan-past-right-end"),
        ("zuma", "prompts", "WA extra-text"),
        ("zuma --final", "final pops=1", "WA no-chains"),
        ("zuma --final", "final three", "WA exactly-three"),
        ("zuma --final", "final word", "WA other-mark"),
    ] {
        let input = finds(problem, PATIENT, &format!("zuma {faults}"), expected);
        assert!(input.len() < 30, "{faults}: {input}");
    }
}

#[test]
fn a_hang_shrinks_like_any_other_fault() {
    let input = finds("zuma", HASTY, "zuma hangs-when-empty", "TLE pop-of-whole-track");
    assert!(input.len() < 30, "{input}");
}

#[test]
fn a_buffer_too_small_for_the_track_shrinks_to_its_size() {
    let input = finds("zuma", PATIENT, "zuma track=1500", "RE small-buffer");
    assert!((1501..1600).contains(&size(&input)), "{}", size(&input));
}

#[test]
fn a_buffer_too_small_for_the_output_is_named() {
    finds("zuma", PATIENT, "zuma output=100000", "WA small-buffer");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_grows_with_the_output_is_named() {
    let flags = format!("{PATIENT} --memory-limit 6");
    finds("zuma", &flags, "zuma keeps-output", "MLE keeps-output");
}

#[test]
fn faults_of_blocks_are_found_at_any_block_size() {
    for block in [40, 3000] {
        for (fault, expected) in [
            ("no-split", "RE shots-in-one-place"),
            ("span=2", "WA long-chain"),
            ("left=0", "WA pop-at-block-edge"),
            ("left=1", "WA match-across-gap"),
            ("right=1", "WA match-across-gap"),
        ] {
            let args = format!("blocks size={block} {fault}");
            let input = finds("zuma --final", PATIENT, &args, expected);
            assert!(size(&input) < 8 * block, "{args}: {}", size(&input));
        }
    }
}

#[test]
fn slow_accordion_is_named() {
    finds("accordion", HASTY, "accordion slow=5", "TLE too-slow");
}

#[test]
fn slow_zuma_is_named() {
    finds("zuma", HASTY, "zuma slow", "TLE too-slow");
}

#[test]
fn quadratic_time_is_named() {
    finds("zuma --final", HASTY, "zuma final", "TLE too-slow");
}

#[test]
fn a_stuck_program_is_not_called_slow() {
    finds("accordion", HASTY, "accordion slow=5 hangs-at=14", "TLE");
}

#[test]
fn an_unknown_mistake_is_not_named() {
    finds("accordion", PATIENT, "accordion last-card", "WA");
    finds("accordion", PATIENT, "accordion last-card 1-piles", "WA");
}

#[test]
fn a_high_limit_on_chains_is_not_blamed_on_blocks() {
    finds("zuma", PATIENT, "zuma pops=10", "WA short-chains");
}

#[test]
fn every_mistake_is_named_and_no_other() {
    for (problem, faults, expected) in [
        ("zuma", "pops=1 no-dash", &["no-dash", "no-chains"][..]),
        ("zuma", "final", &["other-version", "no-dash"]),
        ("zuma", "final dash", &["other-version"]),
        ("zuma", "prompts no-dash", &["extra-text", "no-dash"]),
        ("zuma --final", "crlf", &["other-version", "dash"]),
        ("zuma --final", "no-dash", &["other-version"]),
    ] {
        let finding = Folder::new().finding(problem, PATIENT, &student(&format!("zuma {faults}")));
        let names = finding["mistakes"].as_array().unwrap().iter().map(|it| &it["name"]);
        assert_eq!(Vec::from_iter(names), expected, "{problem}: {faults}");
    }
}

#[test]
fn the_input_shows_the_mistake_that_is_named() {
    for (problem, args, expected) in [
        ("zuma --final", "zuma", "WA other-version"),
        ("zuma", "zuma pair buffers", "WA pair-pops"),
        ("accordion", "accordion last-deck", "WA last-deck-only"),
    ] {
        let finding = Folder::new().finding(problem, PATIENT, &student(args));
        assert_is(&finding, expected);
        assert!(finding["got"].is_string(), "{finding}");
    }
}

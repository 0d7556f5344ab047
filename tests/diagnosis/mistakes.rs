//! Each known mistake is caught, shrunk and named, and no other is named.

use knockon::accordion::{Event, Judge, Reader, Replay, Rules};
use knockon::check::{Limits, Program, Task};

use crate::fake::{ACCORDION, FINAL, Fake, ZUMA, failure, finds, summary};

fn decks(input: &str) -> usize {
    input.lines().count() / 2
}

fn moves(input: &str) -> usize {
    let replays =
        Reader::new(input.as_bytes()).map(|deck| Replay::forced(deck.unwrap(), Rules::Uva));
    replays.map(|it| it.events().filter(|it| matches!(it, Event::Move { .. })).count()).sum()
}

/// Beads and shots together.
fn size(input: &str) -> usize {
    input.bytes().filter(u8::is_ascii_uppercase).count()
}

#[test]
fn right_programs_pass() {
    for (task, program) in
        [(ACCORDION, "accordion"), (ZUMA, "zuma crlf"), (FINAL, "blocks size=12000")]
    {
        assert_eq!(summary(&Fake::new(program).check(task)), "AC");
    }
}

#[test]
fn poj_wants_the_plural_always() {
    let poj = Task::Accordion(Judge::Poj);
    assert_eq!(summary(&Fake::new("accordion 1-piles").check(poj)), "AC");
    assert!(
        finds(poj, "accordion", "WA plural").fault.mistakes[0]
            .advice
            .to_string()
            .contains("POJ wants")
    );
    assert!(
        finds(ACCORDION, "accordion 1-piles", "WA plural").fault.mistakes[0]
            .advice
            .to_string()
            .contains("--judge poj")
    );
}

#[test]
fn accordion_rules_shrink_to_one_deck_with_few_moves() {
    let mut wrong = Vec::new();
    for (fault, expected, most_moves) in [
        ("1-piles", "WA plural", 51),
        ("whole-pile", "WA whole-pile", 3),
        ("one-first", "WA one-before-three", 1),
        ("rightmost", "WA rightmost-first", 4),
        ("dealt-only", "WA dealt-card-only", 2),
        ("resume", "WA resumes-at-wrong-pile", 2),
        ("uncovered", "WA uncovered-card", 3),
        ("left-edge", "WA left-edge", 1),
        ("wraps", "WA left-edge", 0),
        ("suit-only", "WA suit-only", 1),
        ("rank-only", "WA rank-only", 1),
        ("far=2", "WA wrong-distance", 0),
        ("far=4", "WA wrong-distance", 0),
        ("never=1", "WA one-distance", 1),
        ("never=3", "WA one-distance", 1),
        ("bottom", "WA bottom-card", 2),
        ("lands-next-door", "WA moves-to-wrong-pile", 1),
        ("near-only", "WA closed-gap", 5),
        ("trailing-space", "PE", 0),
    ] {
        let finding = Fake::new(&format!("accordion {fault}")).check(ACCORDION);
        let said = summary(&finding);
        let input = failure(finding, &said).input;
        let is_small = decks(&input) == 1 && moves(&input) <= most_moves;
        wrong.extend((said != expected || !is_small).then(|| (fault, said, moves(&input))));
    }
    assert_eq!(wrong, []);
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
        let input = finds(ACCORDION, &format!("accordion {fault}"), expected).input;
        assert_eq!(decks(&input), count, "{fault}");
        assert!(count < 4 || moves(&input) == 0, "{fault}");
    }
}

#[test]
fn zuma_rules_shrink_to_under_30_bytes() {
    let mut wrong = Vec::new();
    for (task, faults, expected) in [
        (ZUMA, "skips-empty-line", "RE empty-first-line"),
        (ZUMA, "no-dash", "WA no-dash"),
        (ZUMA, "keeps-line-end", "WA kept-line-end"),
        (ZUMA, "long-dash", "WA other-mark"),
        (ZUMA, "word", "WA other-mark"),
        (ZUMA, "debug", "WA extra-text"),
        (ZUMA, "wraps", "WA wraps-at-left-end"),
        (ZUMA, "wraps runs-off", "RE wraps-at-left-end"),
        (ZUMA, "pops=1", "WA no-chains"),
        (ZUMA, "pops=2", "WA short-chains"),
        (ZUMA, "three", "WA exactly-three"),
        (ZUMA, "pair", "RE pair-pops"),
        (ZUMA, "left-end", "WA pop-at-left-end"),
        (ZUMA, "right-end", "RE pop-at-right-end"),
        (ZUMA, "never-first", "WA shot-at-front"),
        (ZUMA, "unbounded", "RE"),
        (ZUMA, "greedy", "RE pop-takes-neighbour"),
        (ZUMA, "wipes", "WA pop-at-right-end"),
        (ZUMA, "spoils-length", "WA"),
        (ZUMA, "freed", "RE"),
        (ZUMA, "never-last", "WA shot-at-back"),
        (ZUMA, "prints-first", "WA first-track-printed"),
        (ZUMA, "prompts", "WA extra-text"),
        (FINAL, "final pops=1", "WA no-chains"),
        (FINAL, "final three", "WA exactly-three"),
        (FINAL, "final word", "WA other-mark"),
    ] {
        let finding = Fake::new(&format!("zuma {faults}")).check(task);
        let said = summary(&finding);
        let input = failure(finding, &said).input;
        wrong.extend((said != expected || input.len() >= 30).then_some((faults, said, input)));
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_hang_is_shrunk_and_explained_within_four_time_limits() {
    for (program, expected) in
        [("zuma hangs-when-empty", "TLE pop-of-whole-track"), ("zuma hangs", "TLE")]
    {
        let mut fake = Fake::new(program);
        let hang = failure(fake.check(ZUMA), expected);
        assert!(hang.input.len() < 30, "{}", hang.input);
        assert!(hang.fault.notes[0].to_string().contains("stuck here"));
        assert!(fake.elapsed() < 4 * ZUMA.limits().time, "{program}: {:?}", fake.elapsed());
    }
}

#[test]
fn a_buffer_too_small_for_the_track_shrinks_to_its_size() {
    let input = finds(ZUMA, "zuma track=1500", "RE small-buffer").input;
    assert!((1501..1600).contains(&size(&input)), "{}", size(&input));
}

#[test]
fn a_buffer_too_small_for_the_output_is_named() {
    finds(ZUMA, "zuma output=100000", "WA small-buffer");
}

#[test]
fn memory_that_grows_with_the_output_is_named() {
    let limits = Limits { memory: 6 << 20, ..ZUMA.limits() };
    failure(
        ZUMA.check(&mut Fake::new("zuma keeps-output"), limits, 1).unwrap(),
        "MLE keeps-output",
    );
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
            let input = finds(FINAL, &args, expected).input;
            assert!(size(&input) < 8 * block, "{args}: {}", size(&input));
        }
    }
}

#[test]
fn a_slow_program_is_told_how_its_time_grows_within_three_time_limits() {
    for (task, program, growth, advice) in [
        (ACCORDION, "accordion slow=5", "2.0", "each deck takes too long"),
        (ZUMA, "zuma slow", "2.0", "a fixed but long time on each shot"),
        (FINAL, "zuma final quadratic", "4.0", "the square of the size"),
    ] {
        let mut fake = Fake::new(program);
        let limits = task.limits();
        let slow = failure(task.check(&mut fake, limits, 1).unwrap(), "TLE too-slow");
        assert!(
            slow.fault.notes[0].to_string().contains(&format!("took {growth} times")),
            "{}",
            slow.fault.notes[0]
        );
        assert!(slow.fault.mistakes[0].advice.to_string().contains(advice), "{program}");
        assert!(
            fake.elapsed() - fake.until_first_timeout < 3 * limits.time,
            "{program}: {:?}",
            fake.elapsed()
        );
    }
}

#[test]
fn the_failing_run_counts_towards_the_growth() {
    // Both double their time on the smaller games, and then take far longer.
    for (program, said) in
        [("zuma cliff=800", "faster than its output"), ("zuma cliff=1300", "not show for certain")]
    {
        let advice = finds(ZUMA, program, "TLE too-slow").fault.mistakes[0].advice.to_string();
        assert!(advice.contains(said), "{program}: {advice}");
    }
}

#[test]
fn a_stuck_program_is_not_called_slow() {
    finds(ACCORDION, "accordion slow=5 hangs-at=14", "TLE");
    let mut slow_to_start = Fake::new("accordion hangs-at=60");
    slow_to_start.startup *= 100;
    failure(slow_to_start.check(ACCORDION), "TLE");
}

#[test]
fn an_unknown_mistake_is_not_named() {
    finds(ACCORDION, "accordion last-card", "WA");
    finds(ACCORDION, "accordion last-card 1-piles", "WA");
}

#[test]
fn habits_of_reading_and_printing_are_named() {
    for (task, program, expected) in [
        (ACCORDION, "accordion wide-colon", "WA full-width-colon"),
        (ACCORDION, "accordion list", "WA list-brackets"),
        (ACCORDION, "accordion fgets-78", "WA line-buffer"),
        (ZUMA, "zuma reads-a-file", "WA input-not-read"),
        (ZUMA, "zuma pause", "WA press-enter"),
        (ZUMA, "zuma reads-more", "RE reads-past-end"),
        (ZUMA, "zuma prints-for-ever", "OLE endless-output"),
        (ZUMA, "zuma output=0", "WA no-output"),
    ] {
        finds(task, program, expected);
    }
}

#[test]
fn a_high_limit_on_chains_is_not_blamed_on_blocks() {
    finds(ZUMA, "zuma pops=10", "WA short-chains");
}

#[test]
fn every_mistake_is_named_and_no_other() {
    for (task, program, expected) in [
        (ZUMA, "zuma pops=1 no-dash", "WA no-dash no-chains"),
        (ZUMA, "zuma final", "WA other-version no-dash"),
        (ZUMA, "zuma final dash", "WA other-version"),
        (ZUMA, "zuma prompts no-dash", "WA extra-text no-dash"),
        (ZUMA, "zuma prompts track=100", "RE extra-text small-buffer"),
        (ZUMA, "zuma prompts track=0", "RE extra-text"),
        (ACCORDION, "accordion prompts list whole-pile", "WA extra-text list-brackets whole-pile"),
        (ACCORDION, "accordion one-first 1-piles", "WA one-before-three plural"),
        (FINAL, "zuma crlf", "WA other-version dash"),
        (FINAL, "zuma no-dash", "WA other-version"),
    ] {
        finds(task, program, expected);
    }
}

#[test]
fn the_input_shows_the_mistake_that_is_named() {
    for (task, program, expected) in [
        (FINAL, "zuma", "WA other-version dash"),
        (ZUMA, "zuma pair buffers", "WA pair-pops"),
        (ACCORDION, "accordion last-deck", "WA last-deck-only"),
    ] {
        assert!(
            finds(task, program, expected).fault.difference.unwrap().got.is_some(),
            "{program}"
        );
    }
}

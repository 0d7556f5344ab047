//! The evidence that needs no catalogue, and the count of cases passed.

use std::collections::HashSet;
use std::time::Duration;

use knockon::check::{Depth, Finding, Limits, Program, Verdict};

use crate::fake::{ACCORDION, Fake, ZUMA, failure, finds, summary};
use crate::programs::accordion::play;

#[test]
fn the_trigger_is_the_condition_and_a_nearly_equal_input_passes() {
    for (task, program, expected, when) in [
        (ZUMA, "zuma shy", "WA", "when the shot lands just left of a pair of its color: all"),
        (ZUMA, "zuma pops=1", "WA no-chains", "when one pop sets off another: all"),
        (ZUMA, "zuma left-end", "WA pop-at-left-end", "when a pop takes the first bead"),
        (ZUMA, "zuma track=100", "RE small-buffer", "up to 101 beads,"),
        (
            ACCORDION,
            "accordion last-card",
            "WA",
            "when a card moves after the last card is dealt: all",
        ),
        (ACCORDION, "accordion one-first", "WA one-before-three", "could move both one and three"),
        (ACCORDION, "accordion state", "WA state-kept", "when the input has a second deck: all"),
    ] {
        let failure = finds(task, program, expected);
        let trigger = failure.fault.trigger.unwrap().to_string();
        assert!(trigger.contains(when), "{program}: {trigger}");
        let passes = failure.fault.passes.unwrap();
        let output = Fake::new(program).output(&passes);
        assert_eq!(summary(&task.compare(&passes, &output[..]).unwrap()), "AC", "{program}");
    }
}

#[test]
fn every_input_is_an_answer_too() {
    let failure = finds(ACCORDION, "accordion decks=0", "RE");
    assert!(failure.fault.trigger.unwrap().to_string().contains("on every one of"));
    assert_eq!((failure.fault.passes, failure.fault.departure), (None, None));
}

#[test]
fn the_departure_is_at_the_wrong_move_and_not_at_a_right_one() {
    let failure = finds(ACCORDION, "accordion bottom", "WA bottom-card");
    let departure = failure.fault.departure.unwrap();
    let card = failure.input.split_whitespace().nth(departure.dealt - 1).unwrap();
    assert!(departure.row.ends_with(card), "{departure:?}");
    assert_ne!(departure.its_sizes, departure.right_sizes);
    assert!(departure.why_no_move.unwrap().to_string().contains(&format!("{card} stays")));
}

/// `check` sees only how games end. Here the program's own table, card by card, is the witness.
#[test]
fn a_departure_is_the_first_card_with_wrong_piles_and_gives_their_sizes() {
    let faults = "bottom resume near-only whole-pile one-first rightmost dealt-only uncovered \
                  left-edge suit-only never=3 lands-next-door ten-is-jack last-card far=2 far=4";
    let mut left_out = Vec::new();
    for fault in faults.split(' ') {
        let mut fake = Fake::new(&format!("accordion {fault}"));
        let Finding::Failed(failure) = fake.check(ACCORDION) else { panic!("{fault} passed") };
        let Some(departure) = failure.fault.departure else {
            left_out.push(fault);
            continue;
        };
        let deck = Vec::from_iter(failure.input.split_whitespace().map(str::as_bytes));
        let sizes = |fake: &Fake, dealt| {
            let piles = play(&deck[..dealt], &fake.faults);
            Vec::from_iter(piles.iter().map(|pile| pile.len().to_string())).join(" ")
        };
        let right = Fake::new("accordion");
        let first = (1..=52).find(|&dealt| sizes(&fake, dealt) != sizes(&right, dealt));
        assert_eq!(Some(departure.dealt), first, "{fault}");
        let (shown, real) = (&departure.its_sizes, sizes(&fake, departure.dealt));
        assert!(real.ends_with(shown.trim_start_matches('…')), "{fault}: {shown}, not {real}");
    }
    // One goes wrong where no filling is left, and the others move the cards that fill a deck.
    assert_eq!(left_out, ["ten-is-jack", "last-card", "far=2", "far=4"]);
}

#[test]
fn failing_on_every_shot_is_not_put_down_to_some_shots() {
    let trigger = finds(ZUMA, "zuma any-shot", "RE").fault.trigger.unwrap();
    assert!(trigger.to_string().contains("when there is a shot: all"), "{trigger}");
}

#[test]
fn no_rough_condition_stands_beside_a_mistake_that_explains_all() {
    let trigger = finds(ACCORDION, "accordion far=2", "WA wrong-distance").fault.trigger;
    let sentence = trigger.map(|it| it.to_string());
    assert!(sentence.as_ref().is_none_or(|it| it.contains("and none of")), "{sentence:?}");
}

#[test]
fn a_prompt_is_decoded_and_its_line_is_found() {
    let mut fake = Fake::new("accordion prompts");
    fake.source = Some("int main() {\n  // 请输入\n  printf(\"请输入：\");\n}");
    let failure = failure(fake.check(ACCORDION), "WA extra-text");
    assert!(failure.output.text.starts_with("请输入："));
    assert_eq!(failure.fault.location.unwrap().line, 3);
}

#[test]
fn a_file_is_blamed_only_if_the_source_opens_one() {
    for (source, is_blamed) in
        [("freopen(\"out\", \"w\", stdout);", true), ("#ifdef LOCAL\nfreopen();\n#endif", false)]
    {
        let mut fake = Fake::new("zuma output=0");
        fake.source = Some(source);
        let failure = failure(fake.check(ZUMA), "WA no-output");
        assert_eq!(failure.fault.mistakes[0].advice.to_string().contains("freopen"), is_blamed);
        assert_eq!(failure.fault.location.is_some(), is_blamed);
    }
}

#[test]
fn a_time_near_the_limit_is_the_middle_one_of_three() {
    // The longest case takes a second, and the machine is slow for one run or for two.
    for (slow_runs, expected) in [(1, "AC"), (2, "TLE too-slow")] {
        let mut fake = Fake::new("accordion slow=1");
        fake.hiccups = slow_runs;
        let limits = Limits { time: Duration::from_millis(1100), ..ACCORDION.limits() };
        let finding = ACCORDION.check(&mut fake, limits, 1).unwrap();
        assert_eq!(summary(&finding), expected);
        let notes = match finding {
            Finding::Passed(pass) => pass.notes,
            finding => failure(finding, expected).fault.notes,
        };
        assert!(notes.iter().any(|it| it.to_string().contains("run three times")), "{notes:?}");
    }
}

#[test]
fn a_time_close_to_the_limit_is_pointed_out() {
    let limits = Limits { time: Duration::from_millis(1400), ..ACCORDION.limits() };
    let finding = ACCORDION.check(&mut Fake::new("accordion slow=1"), limits, 1).unwrap();
    let Finding::Passed(pass) = finding else { panic!("{finding:?}") };
    assert!(pass.notes[0].to_string().contains("close to the limit"));
}

#[test]
fn no_small_input_is_run_twice_but_the_two_that_are_shown() {
    let mut fake = Fake::new("zuma shy");
    let failure = failure(fake.check(ZUMA), "WA");
    let shown = [&failure.input, failure.fault.passes.as_ref().unwrap()].map(String::as_bytes);
    assert!(shown.iter().all(|it| fake.inputs.iter().filter(|input| input == it).count() >= 3));
    fake.inputs.retain(|input| !shown.contains(&&input[..]));
    let different = HashSet::<_>::from_iter(&fake.inputs).len();
    assert!(
        different == fake.inputs.len() && different < 130,
        "{different} of {}",
        fake.inputs.len()
    );
}

#[test]
fn a_wrong_line_that_a_crash_lost_is_found() {
    let fault = finds(ZUMA, "zuma spoils-length trips buffers", "RE").fault;
    assert!(fault.difference.is_some() && fault.notes[0].to_string().contains("was lost"));
}

#[test]
fn a_grade_counts_every_case_but_bounds_the_time() {
    let grade = |fake: &mut Fake| {
        ACCORDION.grade(fake, ACCORDION.limits(), 1, &[], Depth::Mistake).unwrap()
    };
    assert_eq!(grade(&mut Fake::new("accordion")).passed(), 16);
    let some = grade(&mut Fake::new("accordion decks=100"));
    assert_eq!((some.passed(), summary(&some.finding)), (12, "RE many-decks".into()));

    let mut stuck = Fake::new("accordion hangs-at=0");
    let none = grade(&mut stuck);
    assert_eq!(
        (none.passed(), none.cases[0].verdict, none.cases.iter().any(|it| it.verdict.is_none())),
        (0, Some(Verdict::TimeLimit), true)
    );
    assert!(stuck.elapsed() < 16 * ACCORDION.limits().time, "{:?}", stuck.elapsed());
}

#[test]
fn a_wrong_answer_counts_even_if_it_does_not_come_again() {
    let mut flaky = Fake::new("accordion whole-pile");
    flaky.mended_after = 1;
    let grade = ACCORDION.grade(&mut flaky, ACCORDION.limits(), 1, &[], Depth::Mistake).unwrap();
    assert_eq!((grade.passed(), summary(&grade.finding)), (15, "WA different-each-run".into()));
}

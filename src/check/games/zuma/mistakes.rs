//! The mistakes that Zuma programs are known to make in small games, and what to tell their authors.

use super::games::written;
use super::model::{Empty, Fault, Pair, Side, Three};
use crate::check::finding::Mistake;
use crate::zuma::Record;

const NO_DASH: Mistake = Mistake::new("no-dash", "advice.no-dash");
pub const KEPT_LINE_END: Mistake = Mistake::new("kept-line-end", "advice.kept-line-end");
pub const NOT_DASH: Mistake = Mistake::new("other-mark", "advice.not-dash");
pub const NOT_BLANK: Mistake = Mistake::new("other-mark", "advice.not-blank");
const DASH: Mistake = Mistake::new("dash", "advice.dash");
const ONLY_LAST: Mistake = Mistake::new("other-version", "advice.only-last");
const EVERY_SHOT: Mistake = Mistake::new("other-version", "advice.every-shot");
const NO_CHAINS: Mistake = Mistake::new("no-chains", "advice.no-chains");
pub const SHORT_CHAINS: Mistake = Mistake::new("short-chains", "advice.short-chains");
const THREE: Mistake = Mistake::new("exactly-three", "advice.three");
const PAIR: Mistake = Mistake::new("pair-pops", "advice.pair");
const EMPTY_FIRST_LINE: Mistake = Mistake::new("empty-first-line", "advice.empty-first-line");
const SHOT_AT_EMPTY_TRACK: Mistake =
    Mistake::new("shot-at-empty-track", "advice.shot-at-empty-track");
const SHOT_AT_FRONT: Mistake = Mistake::new("shot-at-front", "advice.shot-at-front");
const SHOT_AT_BACK: Mistake = Mistake::new("shot-at-back", "advice.shot-at-back");
const POP_OF_ALL: Mistake = Mistake::new("pop-of-whole-track", "advice.pop-of-all");
const WRAPS: Mistake = Mistake::new("wraps-at-left-end", "advice.wraps");
const POP_AT_FRONT: Mistake = Mistake::new("pop-at-left-end", "advice.pop-at-front");
const POP_AT_BACK: Mistake = Mistake::new("pop-at-right-end", "advice.pop-at-back");
const SCAN_AT_FRONT: Mistake = Mistake::new("scan-past-left-end", "advice.scan-at-front");
const SCAN_AT_BACK: Mistake = Mistake::new("scan-past-right-end", "advice.scan-at-back");
const TAKES_LEFT: Mistake = Mistake::new("pop-takes-neighbour", "advice.pop-takes-left");
const TAKES_RIGHT: Mistake = Mistake::new("pop-takes-neighbour", "advice.pop-takes-right");
const WIPES: Mistake = Mistake::new("pop-at-right-end", "advice.wipes-at-back");
const BEFORE_LAST: Mistake = Mistake::new("shot-at-back", "advice.lands-before-last");
const AFTER_FIRST: Mistake = Mistake::new("shot-at-front", "advice.lands-after-first");
const FIRST_TRACK: Mistake = Mistake::new("first-track-printed", "advice.first-track");
const TRACK_WITHOUT_SHOTS: Mistake =
    Mistake::new("first-track-printed", "advice.track-without-shots");

pub fn faults(is_final: bool) -> Vec<(Fault, Mistake)> {
    let mut faults = vec![
        if is_final {
            (Fault::Mark("-".into()), DASH)
        } else {
            (Fault::Mark(String::new()), NO_DASH)
        },
        (Fault::OtherVersion, if is_final { EVERY_SHOT } else { ONLY_LAST }),
        (Fault::Pops(1), NO_CHAINS),
        (Fault::Pops(2), SHORT_CHAINS),
        (Fault::Pops(3), SHORT_CHAINS),
        (Fault::Three(Three::LosesThree), THREE),
        (Fault::Three(Three::Stays), THREE),
        (Fault::Pair(Pair::Shot), PAIR),
        (Fault::Pair(Pair::Joined), PAIR),
        (Fault::Pair(Pair::Made), PAIR),
        (Fault::Pair(Pair::BeforeGap), PAIR),
        (Fault::Pair(Pair::AfterGap), PAIR),
        (Fault::Pair(Pair::Anywhere), PAIR),
        (Fault::TakesNeighbour(Side::Left), TAKES_LEFT),
        (Fault::TakesNeighbour(Side::Right), TAKES_RIGHT),
        (Fault::WipesAtBack, WIPES),
        (Fault::LandsBeforeLast, BEFORE_LAST),
        (Fault::LandsAfterFirst, AFTER_FIRST),
        (Fault::PrintsFirstTrack { is_always: true }, FIRST_TRACK),
        (Fault::PrintsFirstTrack { is_always: false }, TRACK_WITHOUT_SHOTS),
        // Slips fit any output, so they come last, and the narrower before the wider.
        (Fault::EmptyFirstLine, EMPTY_FIRST_LINE),
        (Fault::ShotAtEmptyTrack, SHOT_AT_EMPTY_TRACK),
        (Fault::PopOfAll, POP_OF_ALL),
        (Fault::Wraps { is_bounded: true }, WRAPS),
        (Fault::Wraps { is_bounded: false }, WRAPS),
        (Fault::PopAtFront(Empty::Spared), POP_AT_FRONT),
        (Fault::PopAtFront(Empty::Slips), POP_AT_FRONT),
        (Fault::PopAtBack(Empty::Spared), POP_AT_BACK),
        (Fault::PopAtBack(Empty::Slips), POP_AT_BACK),
        (Fault::ShotAtFront(Empty::Spared), SHOT_AT_FRONT),
        (Fault::ShotAtFront(Empty::Slips), SHOT_AT_FRONT),
        (Fault::ShotAtBack(Empty::Spared), SHOT_AT_BACK),
        (Fault::ShotAtBack(Empty::Slips), SHOT_AT_BACK),
        (Fault::ScanAtFront, SCAN_AT_FRONT),
        (Fault::ScanAtBack, SCAN_AT_BACK),
    ];
    // In the large version, it is right to print the track when there are no shots.
    faults.retain(|(_, mistake)| !is_final || *mistake != TRACK_WITHOUT_SHOTS);
    faults
}

/// Nearly all end at their first pop, since programs with the same mistake part ways after it.
pub fn probes() -> Vec<Record> {
    let games: [&[&str]; _] = [
        // No pop.
        &["KLMN 2P", "KLMN 1L", "KLMN 3M", "KLLM 2P", "KLM 1P 3Q", "KLMN 3P 1Q 2R"],
        // One pop, clear of the ends.
        &["JKLLMN 2L", "JKLLMN 3L", "JKLLMN 4L", "JKKLLMN 4L", "JKLLMMN 3L"],
        &["JKLLKM 2L", "IJKLLKMN 5L", "HIJKLLKMN 4L"],
        // Chains, clear of the ends.
        &["JKKLLKM 3L", "JKLLKKM 4L", "IJKKLLKMN 5L", "JKKLLKKM 4L", "IJKKLLKKMN 6L"],
        &["IJKKLLKJJM 5L", "IJJKLLKKJM 4L", "HIJJKLLKKJIIM 6L", "GHHIJKKLLKJJIIHM 8L"],
        &["GIIJKKLLKJJIM 7L", "IJJKKLLKJJM 6L"],
        // At the front.
        &["KLM 0P", "KLMN 0Q", "KLM 0K", "KKLM 0K", "KKLM 1K", "KKLMN 2K", "KKLLKMN 3L"],
        // At the back.
        &["KLM 3P", "KLMN 4Q", "KLM 3M", "KLMM 4M", "KLMM 3M", "JKLMM 3M", "IJKLLKK 4L"],
        &["KL 2M", "LMN 3P"],
        // Next to an end.
        &["KLM 1K", "LMN 1L", "KLM 2M", "KLMN 3N"],
        // Both ends have the color of the run.
        &["KKLK 1K", "LLMNL 1L", "MMKMM 2M", "NNKLN 2N", "K 1K", "L 1L"],
        // The track is empty, at the end or on the way or at the start.
        &["KK 1K", "LL 2L", "MM 0M", "KLLKK 2L", "KK 1K 0L", "LL 1L 0M 0N", "MM 1M 0K 1L"],
        &[" 0K", " 0L 1M", " 0M 0N 1P"],
        // No shots.
        &["KLM", "LN"],
    ];
    games.concat().into_iter().map(written).collect()
}

#[cfg(test)]
mod tests {
    use crate::zuma::validate;

    use super::super::model::answer;
    use super::*;

    #[test]
    fn probes_are_legal_and_show_every_fault_twice() {
        let probes = probes();
        for probe in &probes {
            assert!(validate(probe.to_string().as_bytes(), 20).is_ok(), "{probe}");
        }
        for is_final in [false, true] {
            for (fault, _) in faults(is_final) {
                let fault = [fault];
                let shows =
                    |it: &&Record| answer(it, is_final, &fault) != answer(it, is_final, &[]);
                assert!(probes.iter().filter(shows).count() >= 2, "{fault:?}");
            }
        }
    }
}

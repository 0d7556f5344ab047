//! The mistakes that Zuma programs are known to make in small games, and what to tell their authors.

use knockon::zuma::Record;

use super::games::written;
use super::model::{Empty, Fault, Pair, Three};
use crate::verbs::check::problem::Mistake;

pub const EXTRA_TEXT: Mistake = Mistake {
    name: "extra-text",
    advice: "Your program prints more than the answer. The judge reads all of standard output, so \
             remove prompts, labels and debugging text.",
};
pub const TOO_SLOW: Mistake = Mistake {
    name: "too-slow",
    advice: "Your program is right on smaller games, but too slow. The output can reach 150 MB: \
             print each track in one call, not bead by bead, and look for pops only at the shot.",
};
pub const QUADRATIC: Mistake = Mistake {
    name: "too-slow",
    advice: "Your program is right on smaller games, but too slow. No shot may move or visit most \
             of the track: keep the beads in a tree, or in blocks of a few thousand that split \
             as they fill.",
};
const NO_DASH: Mistake = Mistake {
    name: "no-dash",
    advice: "Your program prints nothing for an empty track. Print a line with `-`. If it means \
             to, its track may never be empty: `fgets` and `readline` keep the line end, which \
             must not count as a bead.",
};
pub const KEPT_LINE_END: Mistake = Mistake {
    name: "kept-line-end",
    advice: "Your program prints an empty line after each track, and never `-`: the signs of a \
             line end that is kept as a bead. `fgets` and `readline` leave it on the first line, \
             so strip it.",
};
pub const NOT_DASH: Mistake = Mistake {
    name: "other-mark",
    advice: "Your program prints a mark of its own for an empty track. Print just `-`, the plain \
             hyphen.",
};
pub const NOT_BLANK: Mistake = Mistake {
    name: "other-mark",
    advice: "Your program prints a mark for an empty track. This version wants an empty line.",
};
const DASH: Mistake = Mistake {
    name: "dash",
    advice: "Your program prints `-` for an empty track. This version wants an empty line.",
};
const ONLY_LAST: Mistake = Mistake {
    name: "other-version",
    advice: "Your program prints only the last track. Print the track after each shot, or check \
             with `--final` if you are solving the large version.",
};
const EVERY_SHOT: Mistake = Mistake {
    name: "other-version",
    advice: "Your program prints the track after each shot. Print only the last, or check without \
             `--final` if you are solving the small version.",
};
const NO_CHAINS: Mistake = Mistake {
    name: "no-chains",
    advice: "Your program stops after one pop. When the gap closes and joins a run of three or \
             more, that pops too: repeat until nothing does.",
};
pub const SHORT_CHAINS: Mistake = Mistake {
    name: "short-chains",
    advice: "Your program follows a chain only so far. A chain can be of any length: check the \
             gap in a loop, until nothing pops.",
};
const THREE: Mistake = Mistake {
    name: "exactly-three",
    advice: "Your program pops exactly three beads. A run can be longer: find both its ends, and \
             pop all of it.",
};
const PAIR: Mistake = Mistake {
    name: "pair-pops",
    advice: "Your program pops a run of two. A run pops only with three or more beads, whether a \
             shot or a closing gap makes it.",
};
const EMPTY_FIRST_LINE: Mistake = Mistake {
    name: "empty-first-line",
    advice: "Your program goes wrong when the first line is empty. If it reads the track with \
             `scanf(\"%s\")`, `cin >>` or the like, that skips the line and takes the count for \
             the track: read a whole line, with `fgets`, `getline` or `readLine`.",
};
const SHOT_AT_EMPTY_TRACK: Mistake = Mistake {
    name: "shot-at-empty-track",
    advice: "Your program goes wrong when a shot lands on an empty track. The game goes on after \
             the track empties, and that shot has no neighbour.",
};
const SHOT_AT_FRONT: Mistake = Mistake {
    name: "shot-at-front",
    advice: "Your program goes wrong when a shot lands at index 0, where no bead is before it.",
};
const SHOT_AT_BACK: Mistake = Mistake {
    name: "shot-at-back",
    advice: "Your program goes wrong when a shot lands after the last bead. An index may equal \
             the track's length.",
};
const POP_OF_ALL: Mistake = Mistake {
    name: "pop-of-whole-track",
    advice: "Your program goes wrong when a pop empties the track. Check that it then reads no \
             bead, and what it prints.",
};
const WRAPS: Mistake = Mistake {
    name: "wraps-at-left-end",
    advice: "Your program goes wrong when a run reaches the first bead and the last bead has the \
             same color. In Python, index -1 is the last bead: stop the scan at index 0.",
};
const POP_AT_FRONT: Mistake = Mistake {
    name: "pop-at-left-end",
    advice: "Your program goes wrong when a pop takes the first bead. The scan to the left must \
             include index 0 and stop there, and then no bead is before the gap.",
};
const POP_AT_BACK: Mistake = Mistake {
    name: "pop-at-right-end",
    advice: "Your program goes wrong when a pop takes the last bead. The scan to the right must \
             include that bead and stop there, and then no bead is after the gap.",
};
const SCAN_AT_FRONT: Mistake = Mistake {
    name: "scan-past-left-end",
    advice: "Your program goes wrong when a run reaches the first bead, even one too short to \
             pop. Stop the scan to the left at index 0.",
};
const SCAN_AT_BACK: Mistake = Mistake {
    name: "scan-past-right-end",
    advice: "Your program goes wrong when a run reaches the last bead, even one too short to \
             pop. Check the index against the track's length before you read a bead.",
};

pub fn faults(is_final: bool) -> Vec<(Fault, Mistake)> {
    vec![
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
        // Slips fit any output, so they come last, and the narrower before the wider.
        (Fault::EmptyFirstLine, EMPTY_FIRST_LINE),
        (Fault::ShotAtEmptyTrack, SHOT_AT_EMPTY_TRACK),
        (Fault::PopOfAll, POP_OF_ALL),
        (Fault::Wraps, WRAPS),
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
    ]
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
    ];
    games.concat().into_iter().map(written).collect()
}

#[cfg(test)]
mod tests {
    use knockon::zuma::validate;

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

//! The inputs that a Zuma program must get right.

use super::Zuma;
use super::games::{
    self, AfterChain, anywhere, at_random, chain, eroded, growing, play, popping, written,
};
use crate::check::games::problem::{Problem, Recipe};
use crate::check::grade::{Graded, Group};
use crate::random::Random;
use crate::zuma::{Record, Shot, Version};

/// The rules come before the empty first line: a program that fails both is then told one thing
/// at a time.
const EDGES: [(&str, &str); 24] = [
    ("sample", "DABBCA 2C 4B 5A 3C"),
    ("pair-stays", "ABC 1B"),
    ("shot-left-of-pair", "ABBC 1B"),
    ("shot-inside-pair", "ABBC 2B"),
    ("shot-right-of-pair", "ABBC 3B"),
    ("joined-pair-stays", "CABBAD 3B"),
    ("chain-of-two", "CAABBAD 4B"),
    ("chain-of-three", "DCABBAACCE 4B"),
    ("chain-of-six", "GFFEDDCABBAACCDEEFH 9B"),
    ("chain-pops-four", "CAABBAAD 4B"),
    ("shot-splits-pair", "CAAD 2B 2B 2B 1A"),
    ("shots-at-both-ends", "AB 0C 3D"),
    ("pop-at-left-end", "AABC 0A"),
    ("pop-at-right-end", "CBAA 4A"),
    ("chain-to-left-end", "ABBAAC 2B"),
    ("chain-to-right-end", "CAABBA 4B"),
    ("pop-of-whole-track", "AA 1A"),
    ("chain-of-whole-track", "ABBAA 2B"),
    ("shots-after-emptying", "AA 0A 0B 1B 0B 0C"),
    ("last-letters", "YZZYX 1Z 0Y"),
    ("no-shots", "AB"),
    ("empty-first-line", " 0A 1B"),
    ("empty-first-line-then-pop", " 0A 0A 2A"),
    ("empty-first-line-no-shots", ""),
];

type Build = fn(&mut Random, usize) -> Record;

/// Games with little output for their size.
const CHAINS: [(&str, Build); 4] = [
    ("long-chain", |random, size| chain(random, size, [size / 7, size / 5], AfterChain::Misses)),
    ("long-chain-to-left-end", |random, size| chain(random, size, [0, size / 5], AfterChain::Hits)),
    ("long-chain-to-right-end", |random, size| {
        chain(random, size, [size / 5, 0], AfterChain::Hits)
    }),
    ("long-chain-of-whole-track", |random, size| chain(random, size, [0, 0], AfterChain::Misses)),
];

/// Games for programs that keep the beads in blocks.
const BLOCKS: [(&str, Build); 12] = [
    ("random", |random, size| at_random(random, size, size, 4)),
    ("many-pops", |random, size| popping(random, size, size / 2)),
    ("shots-at-front", |random, size| growing(random, size, size, |_, _| 0)),
    ("shots-at-back", |random, size| growing(random, size, size, |_, len| len)),
    ("shots-in-one-place", |random, size| growing(random, size, size, |_, _| size / 3)),
    ("pops-across-gap", |random, size| chain(random, size, [size / 5, size / 7], AfterChain::Hits)),
    ("many-chains", games::many_chains),
    ("chain-built-by-shots", games::built_chain),
    ("eaten-from-middle", |random, size| eroded(random, size, size / 2)),
    ("eaten-from-front", |random, size| eroded(random, size, 0)),
    ("eaten-from-back", |random, size| eroded(random, size, size)),
    ("crowded-then-eaten", games::crowded_then_eroded),
];

pub fn all(version: Version) -> Vec<Recipe<Record>> {
    let (limit, is_final) = (version.limit(), version == Version::Final);
    let mut cases = Vec::from(EDGES.map(|(name, game)| Recipe::fixed(name, |_| written(game))));
    let mut add = |name, size, build: Build| cases.push(Recipe::sized(name, size, build));
    for size in [8, 30, 200] {
        add("two-colors", size, |random, size| at_random(random, size, size, 2));
        add("three-colors", size, |random, size| at_random(random, size, size, 3));
        add("pops-on-short-track", size, |random, size| popping(random, size.min(6), size));
    }
    // A fault shows in the first size that is a few times its block's, which keeps shrinking quick.
    let sizes: &[usize] = if is_final { &[1000, 20_000, limit] } else { &[1000] };
    for &size in sizes {
        CHAINS.iter().chain(&BLOCKS).for_each(|&(name, build)| add(name, size, build));
    }
    if !is_final {
        CHAINS.iter().for_each(|&(name, build)| add(name, limit, build));
        add("longest-first-track", limit, |random, size| {
            growing(random, size, size / 50, anywhere)
        });
        add("most-shots", limit, |random, size| popping(random, size.min(100), size));
    }
    add("longest-track", limit, |random, size| growing(random, size, size, anywhere));
    // A case's number picks its random stream. So a new one goes last, and changes no other.
    add("grown-from-empty", 1000, |random, size| growing(random, 0, size, anywhere));
    cases.push(Recipe::fixed("every-letter-at-both-ends", |_| pairs_at_both_ends()));
    cases
}

/// A program that marks the ends of its list with a letter counts that mark as a third bead.
fn pairs_at_both_ends() -> Record {
    let pairs =
        (4..).step_by(4).zip('A'..='Z').map(|(len, c)| format!(" 0{c} 0{c} {len}{c} {len}{c}"));
    written(&format!("BC{}", String::from_iter(pairs)))
}

impl Graded for Zuma {
    /// An edge case has an empty track, a pop that reaches an end, or no shot between two beads.
    fn group(&self, record: &Record) -> Group {
        // The cases that are built to a tenth of the limit may fall a few beads short of it.
        if record.track.len() + record.shots.len() > self.version.limit() / 12 {
            return Group::Size;
        }
        let mut track = record.track.clone();
        let (mut has_reached_end, mut has_shot_inside) = (track.is_empty(), false);
        for &shot in &record.shots {
            has_shot_inside |= (1..track.len()).contains(&shot.at);
            let gap = play(&mut track, shot).pops().last().map(|pop| pop.at);
            has_reached_end |= gap.is_some_and(|at| at == 0 || at == track.len());
        }
        if has_reached_end || !has_shot_inside { Group::Edges } else { Group::Rules }
    }

    /// Its colors change places, so `ABBC` may become `CAAB`.
    fn disguise(&self, record: Record, random: &mut Random) -> Record {
        let text = record.to_string();
        let old = Vec::from_iter(('A'..='Z').filter(|&color| text.contains(color)));
        let mut new = old.clone();
        (1..new.len()).rev().for_each(|last| new.swap(last, random.below(last)));
        let recolor = |c| old.binary_search(&c).map_or(c, |index| new[index]);
        let text: String = text.chars().map(recolor).collect();
        self.parse(text.as_bytes()).expect("a game is as legal in other colors")
    }
}

/// Small games that are to be laid side by side. The first two and the last two reach an end.
const SIDE_BY_SIDE: [&str; 19] = [
    "AA 0A",
    "BCCBB 2C",
    "DE 1F",
    "DE 1D",
    "DEEF 1E",
    "DEEF 2E",
    "DEEF 3E",
    "DEFFEG 2F",
    "DEFFEG 4F",
    "DEEFFG 3F",
    "DEEFFEG 3F",
    "DEFFEEG 4F",
    "DEEFFEEG 4F",
    "DEEFFEEG 3F",
    "DGEEFFEGGH 5F",
    "DGGEFFEEGH 4F",
    "DHHGEEFFEGGHJ 7F",
    "KKLLK 3L",
    "MM 2M",
];

/// Games for one run by hand. In the first, every shot has a stretch of the track to itself, and
/// they go from right to left. So a wrong shot does not spoil the ones after it.
pub fn to_try() -> Vec<Record> {
    let (mut letters, mut shots) = (String::new(), Vec::new());
    for Record { track, shots: own } in SIDE_BY_SIDE.map(written) {
        shots.extend(own.iter().map(|&shot| Shot { at: letters.len() + shot.at, ..shot }));
        letters += &track.to_string();
    }
    // The two at the front go from left to right, so that each takes the first bead.
    shots[1].at -= 2;
    shots[2..].reverse();
    shots.rotate_left(2);
    vec![
        Record { shots, ..written(&letters) },
        written("AB 0C 3D 0E 5F 0E 7F 0E 5F 0C 0C 3D 3D 2B 2B 1A 0A 0G 1G 1G 0H 0J 0J 3H 2H 1J"),
        written(" 0A 1B 1B 0A 3B 0A 0C"),
        written("AB"),
        popping(&mut Random::new(0, 0), 60, 60),
    ]
}

#[cfg(test)]
mod tests {
    use crate::zuma::validate;

    use super::*;

    #[test]
    fn the_games_to_try_are_legal() {
        for record in to_try() {
            assert!(validate(record.to_string().as_bytes(), 200).is_ok(), "{record}");
        }
    }

    #[test]
    fn a_case_is_legal_at_every_size_that_it_may_be_scaled_to() {
        for case in all(Version::EveryShot).iter().filter(|case| (2..=1000).contains(&case.size)) {
            for size in (1..70).chain(case.smaller_sizes()) {
                let text = case.resized(size as u64, size).to_string();
                assert!(validate(text.as_bytes(), size.max(3)).is_ok(), "{}:\n{text}", case.name);
            }
        }
    }
}

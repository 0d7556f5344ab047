//! The mistakes that show only in large games.
//!
//! What such a program prints depends on sizes that we cannot know. So each mistake is tested for
//! with fresh games that have its trigger and nothing else, and with controls that lack only that.

use knockon::zuma::Record;

use super::games::{Sequel, anywhere, chain, growing, popping};
use super::{Zuma, play};
use crate::verbs::check::judge::{Trial, Verdict};
use crate::verbs::check::problem::{Experiment, Mistake};
use knockon::random::Random;

/// With fewer beads or shots than this, size is not what matters.
const LARGE: usize = 16;

const SMALL_BUFFER: Mistake = Mistake {
    name: "small-buffer",
    advice: "Your program goes wrong once a game is large, even if nothing pops. Look for a \
             buffer that is too small: there can be 10,000 beads and 10,000 shots, so the track \
             can grow to 20,000 beads, and the whole output to 150 MB.",
};
const SMALL_FINAL_BUFFER: Mistake = Mistake {
    name: "small-buffer",
    advice: "Your program goes wrong once the track is long, even if nothing pops. Look for a \
             buffer that is too small: the first line can have 500,000 beads, and the track can \
             grow to 1,000,000.",
};
const KEEPS_OUTPUT: Mistake = Mistake {
    name: "keeps-output",
    advice: "Your program's memory grows with its output, which can reach 150 MB. Print each \
             track as you go, and keep no copy of it.",
};
const CROWDED: Mistake = Mistake {
    name: "shots-in-one-place",
    advice: "Your program goes wrong when many shots land in one place, but not when they are \
             spread out. If it keeps beads in blocks, check what it does when one fills up.",
};
const BLOCK_EDGE: Mistake = Mistake {
    name: "pop-at-block-edge",
    advice: "Your program gets small pops right on a short track, but not everywhere on a long \
             one. If it keeps beads in blocks, check a run that lies across the edge between two.",
};
const LONG_CHAIN: Mistake = Mistake {
    name: "long-chain",
    advice: "Your program goes wrong when one chain pops a long stretch. Follow it in a loop with \
             no limit, and not by recursion. If the beads are kept in blocks, a chain must carry \
             on through any number of them, those that it empties too.",
};
const ACROSS_GAP: Mistake = Mistake {
    name: "match-across-gap",
    advice: "Your program goes wrong when beads match across a long stretch that has popped. If \
             it keeps beads in blocks, skip or remove every empty one, in both directions.",
};

pub fn all(zuma: Zuma, failure: &Trial<Record>) -> Vec<Experiment<Record>> {
    let (record, limit, random) = (&failure.input, zuma.limit(), &mut Random::new(0, 0));
    let (beads, shots) = (record.track.len(), record.shots.len());
    let (mut track, mut longest) = (record.track.clone(), beads);
    let (mut popped, mut popped_at_once) = (0, 0);
    for &shot in &record.shots {
        let count: usize = play(&mut track, shot).pops().map(|pop| pop.count).sum();
        (popped, popped_at_once) = (popped + count, popped_at_once.max(count));
        longest = longest.max(track.len());
    }

    let mut all = Vec::new();
    let mut add = |mistake, fails, passes| all.push(Experiment { mistake, fails, passes });
    if longest.max(shots) < LARGE {
        return all;
    }
    if failure.verdict == Verdict::MemoryLimit {
        if !zuma.is_final {
            let passes = vec![growing(random, limit, 10, anywhere), popping(random, 10, limit)];
            add(KEEPS_OUTPUT, vec![growing(random, limit, limit, anywhere)], passes);
        }
        return all;
    }

    if failure.verdict != Verdict::TimeLimit {
        // As long a track, and in the small version as much output, in this many eighths.
        let mut scaled = |eighths: usize| {
            let beads = (longest * eighths / 8).min(limit);
            let least = if zuma.is_final { 0 } else { shots * eighths / 8 };
            growing(random, beads, (longest * eighths / 8 - beads).max(least).min(limit), anywhere)
        };
        let mistake = if zuma.is_final { SMALL_FINAL_BUFFER } else { SMALL_BUFFER };
        add(mistake, vec![scaled(9), scaled(11)], vec![scaled(2)]);
    }
    if shots >= LARGE {
        let (beads, shots) = ((256 * shots).min(limit), (4 * shots).min(limit));
        let mut crowded = |at| growing(random, beads, shots, |_, _| at);
        let fails = vec![crowded(beads / 3), crowded(beads / 2)];
        add(CROWDED, fails, vec![growing(random, beads, shots, anywhere)]);
    }
    if (1..LARGE).contains(&popped_at_once) {
        let size = (64 * longest).min(limit);
        let fails = vec![popping(random, size, size / 2), popping(random, size, size / 3)];
        let short = (0..8).map(|_| popping(random, longest / 4, longest / 4));
        let passes = short.chain([growing(&mut Random::new(0, 1), size, size / 2, anywhere)]);
        add(BLOCK_EDGE, fails, passes.collect());
    }
    if popped >= LARGE {
        let sizes = [8, 11, 13].map(|times| (times * longest).max(1000).min(limit - times));
        let mut chains = |sequel| sizes.map(|it| chain(random, it, [it / 7, it / 5], sequel));
        let (alone, crossed) = (chains(Sequel::Misses), chains(Sequel::Hits));
        let unfired = alone.iter().map(|it| Record { shots: it.shots[1..].to_vec(), ..it.clone() });
        if popped_at_once >= LARGE {
            add(LONG_CHAIN, alone.to_vec(), unfired.collect());
        }
        add(ACROSS_GAP, crossed.into(), alone.into());
    }
    all
}

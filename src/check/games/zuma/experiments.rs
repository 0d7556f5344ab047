//! The mistakes that have no one output, such as a full buffer.
//!
//! What such a program prints depends on things that we cannot know. So each mistake is tested for
//! with fresh games that have its trigger and nothing else, and with controls that lack only that.

use super::games::{AfterChain, Extremes, anywhere, chain, extremes, growing, popping};
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Experiment;
use crate::check::trial::tester::Trial;
use crate::random::Random;
use crate::zuma::{Record, Version};

/// With fewer beads or shots than this, size is not what matters.
const LARGE: usize = 16;

const SMALL_BUFFER: Mistake = Mistake::new("small-buffer", "advice.small-buffer");
const SMALL_FINAL_BUFFER: Mistake = Mistake::new("small-buffer", "advice.small-final-buffer");
const LARGE_INDEX: Mistake = Mistake::new("large-index", "advice.large-index");
const KEEPS_OUTPUT: Mistake = Mistake::new("keeps-output", "advice.keeps-output");
const CROWDED: Mistake = Mistake::new("shots-in-one-place", "advice.crowded");
const BLOCK_EDGE: Mistake = Mistake::new("pop-at-block-edge", "advice.block-edge");
const LONG_CHAIN: Mistake = Mistake::new("long-chain", "advice.long-chain");
const ACROSS_GAP: Mistake = Mistake::new("match-across-gap", "advice.across-gap");

pub fn all(version: Version, failure: &Trial<Record>) -> Vec<Experiment<Record>> {
    let (record, limit, random) = (&failure.input, version.limit(), &mut Random::new(0, 0));
    let (shots, is_final) = (record.shots.len(), version == Version::Final);
    let Extremes { longest, popped, popped_at_once } = extremes(record);

    let mut all = Vec::new();
    let mut add = |mistake, fails, passes| all.push(Experiment { mistake, fails, passes });
    if longest.max(shots) < LARGE {
        return all;
    }
    if failure.verdict == Verdict::MemoryLimit {
        if !is_final {
            let passes = vec![growing(random, limit, 10, anywhere), popping(random, 10, limit)];
            add(KEEPS_OUTPUT, vec![growing(random, limit, limit, anywhere)], passes);
        }
        return all;
    }

    if failure.verdict != Verdict::TimeLimit {
        // As long a track, and in the small version as much output, in this many eighths.
        let mut scaled = |eighths: usize, place: fn(&mut Random, usize) -> usize| {
            let beads = (longest * eighths / 8).min(limit);
            let least = if is_final { 0 } else { shots * eighths / 8 };
            growing(random, beads, (longest * eighths / 8 - beads).max(least).min(limit), place)
        };
        let mistake = if is_final { SMALL_FINAL_BUFFER } else { SMALL_BUFFER };
        // A full buffer does not care where the shots land.
        let near_front = |random: &mut Random, len: usize| random.below(len.min(9) + 1);
        let fails = vec![scaled(9, anywhere), scaled(11, anywhere), scaled(11, near_front)];
        add(mistake, fails, vec![scaled(2, anywhere)]);

        let beads = (2 * longest).min(limit);
        let mut few_shots =
            |place: fn(&mut Random, usize) -> usize| growing(random, beads, 8, place);
        let near_back = |random: &mut Random, len: usize| len - 1 - random.below(len / 4);
        let fails = vec![few_shots(near_back), few_shots(near_back)];
        add(LARGE_INDEX, fails, vec![few_shots(near_front), few_shots(near_front)]);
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
        let mut chains = |after| sizes.map(|it| chain(random, it, [it / 7, it / 5], after));
        let (alone, crossed) = (chains(AfterChain::Misses), chains(AfterChain::Hits));
        let unfired = alone.iter().map(|it| Record { shots: it.shots[1..].to_vec(), ..it.clone() });
        if popped_at_once >= LARGE {
            add(LONG_CHAIN, alone.to_vec(), unfired.collect());
        }
        add(ACROSS_GAP, crossed.into(), alone.into());
    }
    all
}

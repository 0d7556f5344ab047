//! The inputs that a Zuma program must get right.

use knockon::zuma::Record;

use super::Zuma;
use super::games::{self, Sequel, anywhere, at_random, chain, eroded, growing, popping, written};
use crate::verbs::check::problem::Case;
use knockon::random::Random;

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
    ("long-chain", |random, size| chain(random, size, [size / 7, size / 5], Sequel::Misses)),
    ("long-chain-to-left-end", |random, size| chain(random, size, [0, size / 5], Sequel::Hits)),
    ("long-chain-to-right-end", |random, size| chain(random, size, [size / 5, 0], Sequel::Hits)),
    ("long-chain-of-whole-track", |random, size| chain(random, size, [0, 0], Sequel::Misses)),
];

/// Games for programs that keep the beads in blocks.
const BLOCKS: [(&str, Build); 12] = [
    ("random", |random, size| at_random(random, size, size, 4)),
    ("many-pops", |random, size| popping(random, size, size / 2)),
    ("shots-at-front", |random, size| growing(random, size, size, |_, _| 0)),
    ("shots-at-back", |random, size| growing(random, size, size, |_, len| len)),
    ("shots-in-one-place", |random, size| growing(random, size, size, |_, _| size / 3)),
    ("pops-across-gap", |random, size| chain(random, size, [size / 5, size / 7], Sequel::Hits)),
    ("many-chains", games::many_chains),
    ("chain-built-by-shots", games::built_chain),
    ("eaten-from-middle", |random, size| eroded(random, size, size / 2)),
    ("eaten-from-front", |random, size| eroded(random, size, 0)),
    ("eaten-from-back", |random, size| eroded(random, size, size)),
    ("crowded-then-eaten", games::crowded_then_eroded),
];

pub fn all(zuma: Zuma) -> Vec<Case<Record>> {
    let limit = zuma.limit();
    let mut cases = Vec::from(EDGES.map(|(name, game)| Case::fixed(name, |_| written(game))));
    let mut add = |name, size, build: Build| cases.push(Case::sized(name, size, build));
    for size in [8, 30, 200] {
        add("two-colors", size, |random, size| at_random(random, size, size, 2));
        add("three-colors", size, |random, size| at_random(random, size, size, 3));
        add("pops-on-short-track", size, |random, size| popping(random, size.min(6), size));
    }
    // A fault shows in the first size that is a few times its block's, which keeps shrinking quick.
    let sizes: &[usize] = if zuma.is_final { &[1000, 20_000, limit] } else { &[1000] };
    for &size in sizes {
        CHAINS.iter().chain(&BLOCKS).for_each(|&(name, build)| add(name, size, build));
    }
    if !zuma.is_final {
        CHAINS.iter().for_each(|&(name, build)| add(name, limit, build));
        add("longest-first-track", limit, |random, size| {
            growing(random, size, size / 50, anywhere)
        });
        add("most-shots", limit, |random, size| popping(random, size.min(100), size));
    }
    add("longest-track", limit, |random, size| growing(random, size, size, anywhere));
    cases
}

#[cfg(test)]
mod tests {
    use knockon::zuma::validate;

    use super::*;

    #[test]
    fn a_case_is_legal_at_every_size_that_it_may_be_scaled_to() {
        for case in
            all(Zuma { is_final: false }).iter().filter(|case| (2..=1000).contains(&case.size))
        {
            for size in (1..70).chain(case.smaller_sizes()) {
                let text = case.resized(size as u64, size).to_string();
                assert!(validate(text.as_bytes(), size.max(3)).is_ok(), "{}:\n{text}", case.name);
            }
        }
    }
}

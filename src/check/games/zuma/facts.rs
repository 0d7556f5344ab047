//! What happens at each shot of a right game, in the words that a trigger is made of.

use std::cmp::Ordering;

use super::games::play;
use crate::check::games::knowledge::{Facts, holding};
use crate::zuma::{Bead, Chain, Record, Shot};

/// The facts of the game as a whole, and then those of each shot. The plainest come first.
pub fn of(record: &Record) -> Vec<Facts> {
    let mut steps = vec![holding([
        ("fact.has-shots", !record.shots.is_empty()),
        ("fact.no-shots", record.shots.is_empty()),
        ("fact.ten-shots", record.shots.len() >= 10),
        ("fact.empty-first-line", record.track.is_empty()),
    ])];
    let (mut track, mut earlier) = (record.track.clone(), Facts::new());
    for (index, &shot) in record.shots.iter().enumerate() {
        let before = Vec::from_iter(track.iter());
        let chain = play(&mut track, shot);
        let mut facts = of_pops(&chain, before.len(), &Vec::from_iter(track.iter()));
        facts.extend(of_landing(shot, &before));
        let way = index.checked_sub(1).map(|last| shot.at.cmp(&record.shots[last].at));
        let did = |fact| earlier.contains(&fact);
        facts.extend(holding([
            ("fact.later-shot", index > 0),
            ("fact.after-pop", did("fact.pops")),
            ("fact.after-chain", did("fact.chain")),
            ("fact.after-pop-of-first", did("fact.pop-takes-first")),
            ("fact.after-pop-of-last", did("fact.pop-takes-last")),
            ("fact.after-shot-at-front", did("fact.shot-at-front")),
            ("fact.after-shot-at-back", did("fact.shot-at-back")),
            ("fact.left-of-last-shot", way == Some(Ordering::Less)),
            ("fact.right-of-last-shot", way == Some(Ordering::Greater)),
            ("fact.last-shot", index + 1 == record.shots.len()),
        ]));
        earlier.extend(&facts);
        steps.push(facts);
    }
    steps
}

/// `len` is the track's length before the shot, and `after` is what the chain leaves.
fn of_pops(chain: &Chain, len: usize, after: &[Bead]) -> Facts {
    let pops = Vec::from_iter(chain.pops());
    let Some(last) = pops.last() else { return vec!["fact.no-pop"] };
    let gap = last.at;
    // How many beads of a later pop were on each side of the gap that joined them.
    let sides = || {
        pops.array_windows()
            .map(|[first, next]| (first.at - next.at, next.count - (first.at - next.at)))
    };
    let is_pair_at = |at: Option<usize>| {
        at.and_then(|at| after.get(at..at + 2)).is_some_and(|it| it[0] == it[1])
    };
    let first_pop = &pops[0];
    holding([
        ("fact.pops", true),
        ("fact.chain", pops.len() >= 2),
        ("fact.long-chain", pops.len() >= 3),
        ("fact.pop-of-four", pops.iter().any(|pop| pop.count >= 4)),
        ("fact.pop-empties", after.is_empty()),
        ("fact.pop-takes-first", gap == 0),
        ("fact.pop-takes-last", gap == after.len()),
        ("fact.beads-left-of-pop", first_pop.at > 0),
        ("fact.beads-right-of-pop", first_pop.at + first_pop.count <= len),
        ("fact.beads-remain", !after.is_empty()),
        ("fact.gap-joins-pair", is_pair_at(gap.checked_sub(1))),
        ("fact.pair-left-of-gap", is_pair_at(gap.checked_sub(2))),
        ("fact.pair-right-of-gap", is_pair_at(Some(gap))),
        ("fact.link-has-one-left", sides().any(|(left, _)| left == 1)),
        ("fact.link-has-one-right", sides().any(|(_, right)| right == 1)),
        ("fact.link-has-two-left", sides().any(|(left, _)| left == 2)),
        ("fact.link-has-two-right", sides().any(|(_, right)| right == 2)),
        ("fact.one-bead-left-of-gap", gap == 1),
        ("fact.one-bead-right-of-gap", gap + 1 == after.len()),
        ("fact.no-chain", pops.len() == 1),
    ])
}

fn of_landing(Shot { at, bead }: Shot, track: &[Bead]) -> Facts {
    let left = track[..at].iter().rev().take_while(|&&it| it == bead).count();
    let right = track[at..].iter().take_while(|&&it| it == bead).count();
    holding([
        ("fact.shot-at-empty", track.is_empty()),
        ("fact.shot-at-front", at == 0),
        ("fact.shot-at-back", at == track.len()),
        ("fact.shot-inside", at > 0 && at < track.len()),
        ("fact.front-half", 2 * at < track.len()),
        ("fact.back-half", 2 * at > track.len()),
        ("fact.track-has-beads", !track.is_empty()),
        ("fact.makes-pair", left + right == 1),
        ("fact.shot-left-of-pair", (left, right) == (0, 2)),
        ("fact.shot-inside-pair", (left, right) == (1, 1)),
        ("fact.shot-right-of-pair", (left, right) == (2, 0)),
        ("fact.run-reaches-first", left == at),
        ("fact.run-reaches-last", at + right == track.len()),
        ("fact.ends-alike", track.len() > 1 && track.first() == track.last()),
        ("fact.two-digits", at >= 10),
        ("fact.three-digits", at >= 100),
        ("fact.ten-beads", track.len() >= 10),
        ("fact.hundred-beads", track.len() >= 100),
        ("fact.letter-z", bead.letter() == 'Z'),
    ])
}

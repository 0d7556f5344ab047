//! Random legal games.

use knockon::accordion::{Card, Deck, Replay, Rules};
use knockon::zuma::{Bead, Record, Shot, Track};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

pub fn deck(cards: usize) -> impl Strategy<Value = Deck> {
    subsequence(&Card::ALL[..], cards).prop_shuffle().prop_map(|cards| Deck::new(&cards).unwrap())
}

/// A game of deals and moves in any order, by either rules, standing at its last step.
pub fn by_hand() -> impl Strategy<Value = Replay> {
    let rules = prop_oneof![Just(Rules::Uva), Just(Rules::Classic)];
    (deck(30), rules, vec(any::<Index>(), 0..80)).prop_map(|(deck, rules, choices)| {
        let mut replay = Replay::new(deck, rules);
        for choice in choices {
            let moves = Vec::from_iter(replay.table().moves());
            match moves.get(choice.index(moves.len() + 1)) {
                Some(&chosen) => _ = replay.play(chosen).unwrap(),
                None => _ = replay.deal(),
            }
        }
        replay
    })
}

/// A record of few colors, whose first track has no run of three.
pub fn record(beads: usize, shots: usize) -> impl Strategy<Value = Record> {
    let shots = vec((any::<Index>(), prop::char::range('A', 'C')), 0..shots);
    (vec(prop::char::range('A', 'C'), 0..beads), shots).prop_map(|(first, shots)| {
        let mut letters = String::new();
        for letter in first {
            if !letters.ends_with(&format!("{letter}{letter}")) {
                letters.push(letter);
            }
        }
        let mut track: Track = letters.parse().unwrap();
        let mut record = Record { track: track.clone(), shots: Vec::new() };
        for (at, letter) in shots {
            let shot = Shot { at: at.index(track.len() + 1), bead: Bead::new(letter).unwrap() };
            record.shots.push(track.shoot(shot).unwrap().shot());
        }
        record
    })
}

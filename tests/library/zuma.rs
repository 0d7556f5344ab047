//! The track and the replay, mirrored on a plain string.

use std::collections::HashSet;

use knockon::zuma::{Bead, IllegalShot, Record, Replay, SeededGame, Shot, Track};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{games, seeded};

/// Plays a shot on a string, and returns each pop's index and length.
fn shoot(track: &mut String, Shot { mut at, bead }: Shot) -> Vec<(usize, usize)> {
    track.insert(at, bead.letter());
    let mut pops = Vec::new();
    loop {
        let color = char::from(track.as_bytes()[at]);
        let start = track[..at].trim_end_matches(color).len();
        let end = track.len() - track[at..].trim_start_matches(color).len();
        if end - start < 3 {
            return pops;
        }
        pops.push((start, end - start));
        track.replace_range(start..end, "");
        at = start;
        if at == 0 || track.get(at - 1..at) != track.get(at..=at) {
            return pops;
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(100))]

    #[test]
    fn a_track_mirrors_a_string(
        // Runs of three too, which stay until something adds to them.
        mut plain in "[AB]{0,12}|[ABC]{0,600}",
        shots in vec((any::<Index>(), prop::char::range('A', 'C')), 0..200),
    ) {
        let mut track: Track = plain.parse().unwrap();
        for (at, letter) in shots {
            let shot = Shot { at: at.index(plain.len() + 1), bead: Bead::new(letter).unwrap() };
            let (preview, chain) = (track.preview(shot).unwrap(), track.shoot(shot).unwrap());
            prop_assert_eq!(&preview, &chain);
            let landed = format!("{}{letter}{}", &plain[..shot.at], &plain[shot.at..]);
            prop_assert!(chain.beads().map(Bead::letter).eq(landed[chain.range()].chars()));
            let left: usize = chain.pops().map(|pop| pop.left).sum();
            let right: usize = chain.pops().map(|pop| pop.right).sum();
            prop_assert!(chain.is_empty() || chain.range() == (shot.at - left..shot.at + 1 + right));
            let pops: Vec<_> = chain.pops().map(|pop| (pop.at, pop.count)).collect();
            prop_assert_eq!(pops, shoot(&mut plain, shot));
            prop_assert_eq!((track.len(), &track.to_string()), (plain.len(), &plain));
            prop_assert_eq!(track.get(shot.at).map(Bead::letter), plain.chars().nth(shot.at));
        }
        prop_assert!(track.iter().map(Bead::letter).eq(plain.chars()));
        let made = Track::from_beads(track.iter()).unwrap();
        prop_assert!(HashSet::from([track]).contains(&made));
    }

    #[test]
    fn an_undo_gives_back_the_chain(record in games::record(50, 100)) {
        let mut replay = Replay::new(record.track.clone());
        let chains = Vec::from_iter(record.shots.iter().map(|&shot| replay.shoot(shot).unwrap()));
        prop_assert!(std::iter::from_fn(|| replay.undo()).eq(chains.into_iter().rev()));
        prop_assert_eq!((replay.track(), replay.record()), (&record.track, &record));
    }

    #[test]
    fn a_seek_gives_the_track_of_that_step(
        record in games::record(300, 400),
        steps in vec(0..420usize, 20),
    ) {
        let mut tracks = vec![record.track.to_string()];
        for &shot in &record.shots {
            let last = tracks[tracks.len() - 1].clone();
            shoot(tracks.push_mut(last), shot);
        }
        let saved = Record::read(record.to_string().as_bytes()).unwrap();
        let mut replay = Replay::try_from(saved).unwrap();
        for step in steps {
            let reached = step.min(record.shots.len());
            prop_assert_eq!(&replay.seek(step).to_string(), &tracks[reached]);
            prop_assert_eq!(replay.step(), reached);
        }
        prop_assert_eq!(replay.record(), &record);
    }

    #[test]
    fn a_shot_after_a_seek_drops_the_later_ones(record in games::record(50, 300), step: Index) {
        let mut replay = Replay::try_from(record.clone()).unwrap();
        let step = step.index(record.shots.len() + 1);
        let expected = format!("Z{}", replay.seek(step));
        replay.shoot("0 Z".parse().unwrap()).unwrap();
        replay.seek(0);
        prop_assert_eq!(replay.seek(usize::MAX).to_string(), expected);
        prop_assert_eq!(replay.record().shots.len(), step + 1);
    }
}

#[test]
fn an_illegal_shot_changes_nothing() {
    let mut replay = Replay::new("AA".parse().unwrap());
    let refusal = replay.shoot("3 A".parse().unwrap());
    assert_eq!(refusal, Err(IllegalShot::OutOfRange { at: 3, len: 2 }));
    assert_eq!(replay.track().preview("3 A".parse().unwrap()), refusal);
    assert_eq!(replay.record().to_string(), "AA\n0\n");
    assert_eq!(replay.track().to_string(), "AA");
}

#[test]
fn one_chain_can_clear_a_long_track() {
    let mut track: Track =
        format!("{}CC{}", "AB".repeat(100_000), "BBAA".repeat(100_000)).parse().unwrap();
    let chain = track.shoot("200000 C".parse().unwrap()).unwrap();
    assert_eq!((chain.pops().count(), track.len()), (200_001, 0));
}

#[test]
fn a_seeded_game_that_cannot_exist_is_refused() {
    for (beads, colors) in [(0, 0), (5, 27), (3, 1), (Track::MAX_LEN + 1, 4)] {
        assert!(SeededGame::new(1, beads, colors).is_none(), "{beads} of {colors} colors");
    }
    assert_eq!(SeededGame::new(1, 2, 1).unwrap().track().to_string(), "AA");
}

use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::{Bead, Budget, Shot, Solution, Track, solve_track};

fn beads(letters: &str) -> Vec<Bead> {
    letters.chars().filter_map(Bead::new).collect()
}

/// The length of the solver's answer, which must clear the track with beads of the hand.
fn fewest(track: &str, hand: &str, budget: u64) -> Option<usize> {
    let (mut track, mut hand): (Track, _) = (track.parse().unwrap(), beads(hand));
    let shots = match solve_track(&track, &hand, Budget::new(budget)).unwrap() {
        Solution::Won(shots) => shots,
        Solution::Lost => return None,
        Solution::Unknown => panic!("out of positions"),
    };
    for &shot in &shots {
        hand.remove(hand.iter().position(|&bead| bead == shot.bead).unwrap());
        track.shoot(shot).unwrap();
    }
    assert!(track.is_empty());
    Some(shots.len())
}

/// Tries every bead in every place, a shot at a time.
fn unpruned(track: &str, hand: &str) -> Option<usize> {
    let mut layer = HashSet::from([(track.to_owned(), beads(hand))]);
    for shots in 0..=hand.len() {
        if layer.iter().any(|(track, _)| track.is_empty()) {
            return Some(shots);
        }
        for (letters, hand) in std::mem::take(&mut layer) {
            let start: Track = letters.parse().unwrap();
            for (at, index) in
                (0..=start.len()).flat_map(|at| (0..hand.len()).map(move |i| (at, i)))
            {
                let (mut track, mut hand) = (start.clone(), hand.clone());
                track.shoot(Shot { at, bead: hand.remove(index) }).unwrap();
                layer.insert((track.to_string(), hand));
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn the_count_is_that_of_an_unpruned_search(
        track in "(AA|BB|CC|AA|BB|A|B){0,6}",
        hand in "[AABBCD]{0,4}",
    ) {
        prop_assert_eq!(fewest(&track, &hand, u64::MAX), unpruned(&track, &hand));
    }
}

#[test]
fn shots_that_look_useless_are_tried() {
    assert_eq!(fewest("RRWWRRBBRR", "WB", 1_000), Some(2));
    assert_eq!(fewest("RRYGGYYRRYYGGYRR", "GGBBB", 100_000), Some(5));
}

#[test]
fn the_bound_alone_can_prove_a_loss() {
    assert_eq!(fewest("RRGGBBYYWWRRGGBB", "RGBYW", 0), None);
}

#[test]
fn a_hand_that_is_short_of_one_color_is_seen_at_once() {
    // With one A in hand the two As must join, so the two Bs cannot, and need two beads each.
    assert_eq!(fewest("ABAB", "ABBBCCC", 0), None);
    assert_eq!(fewest("ABAB", "ABBBBCC", 10_000), Some(5));
}

#[test]
fn a_watcher_sees_progress_and_can_cancel() {
    let mut seen = Vec::new();
    let budget = Budget::new(u64::MAX).watch(|progress| {
        seen.push(progress);
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let solution =
        solve_track(&"BBDDBADAABCBDDBABBAD".parse().unwrap(), &beads("AAABBBCCDD"), budget);
    assert_eq!((solution, seen.len()), (Ok(Solution::Unknown), 3));
    assert!(seen[0].min_shots > 0 && seen[0].positions < seen[2].positions, "{seen:?}");
}

/// The bound works on a few dozen runs at a time, and these tracks need one to three such parts.
#[test]
fn the_bound_is_right_for_many_runs() {
    for pairs in 1..=15 {
        let track = format!("{}C{}", "AABB".repeat(pairs), "BBAA".repeat(pairs));
        assert_eq!(fewest(&track, "CC", 1000), Some(2), "{track}");
        // With no positions to spend, only the bound can tell that the last bead never pops.
        assert_eq!(fewest(&format!("{track}D"), "CCD", 0), None, "{track}D");
    }
}

#[test]
fn a_track_too_long_for_the_bound_is_still_solved() {
    let half = "ABC".repeat(100);
    let mirror: String = half.chars().rev().flat_map(|letter| [letter; 2]).collect();
    assert_eq!(fewest(&format!("{half}DD{mirror}"), "DA", 10_000), Some(1));
    assert_eq!(fewest(&format!("{half}DD{half}"), "D", 10_000), None);
}

#[test]
fn the_budget_ends_the_search() {
    let solution = solve_track(&"AABB".parse().unwrap(), &beads("AB"), Budget::new(1));
    assert_eq!(solution, Ok(Solution::Unknown));
}

//! Fewer shots, fewer beads, and the first letters.

use std::ops::Range;

use super::games::{legal_track, play, within_range};
use crate::check::games::problem::Problem;
use crate::check::trial::shrink::{Shrinker, Stop, remove_pieces};
use crate::zuma::{Bead, Pop, Record, Shot};

pub fn shrink(
    shrinker: &mut Shrinker<impl Problem<Input = Record>>,
    limit: usize,
) -> Result<(), Stop> {
    let size = |record: &Record| record.track.len() + record.shots.len();
    for spread in [0, 12] {
        loop {
            let before = size(shrinker.smallest());
            remove_pieces(shrinker.smallest().shots.len(), spread, |shots| {
                Ok(shrinker.offer(without_shots(shrinker.smallest(), shots.clone()))?
                    || shots.start == 0
                        && shrinker.offer(starting_at(shrinker.smallest(), shots.end, limit))?)
            })?;
            remove_pieces(first_chain(shrinker.smallest()).len(), spread, |links| {
                shrinker.offer(without_links(shrinker.smallest(), links))
            })?;
            remove_pieces(shrinker.smallest().track.len(), spread, |beads| {
                shrinker.offer(without_beads(shrinker.smallest(), beads))
            })?;
            // A game that has to be large is no clearer for losing a few more beads.
            if before - size(shrinker.smallest()) <= before / 32 {
                break;
            }
        }
    }
    shrinker.offer(recolored(shrinker.smallest())).map(drop)
}

fn without_shots(record: &Record, shots: Range<usize>) -> Option<Record> {
    let kept = [&record.shots[..shots.start], &record.shots[shots.end..]].concat();
    Some(within_range(record.track.clone(), kept))
}

/// The rest of the game, from the track that its first shots leave.
fn starting_at(record: &Record, step: usize, limit: usize) -> Option<Record> {
    let (played, rest) = record.shots.split_at(step);
    let mut track = record.track.clone();
    for &shot in played {
        play(&mut track, shot);
    }
    (1..=limit).contains(&track.len()).then(|| Record { track, shots: rest.to_vec() })
}

/// The game without a stretch of the first track and the shots that land inside it. The other
/// shots keep their neighbours.
fn without_beads(record: &Record, beads: Range<usize>) -> Option<Record> {
    let Range { mut start, mut end } = beads;
    let first = legal_track(record.track.range(..start).chain(record.track.range(end..)))?;
    let (mut track, mut shots) = (record.track.clone(), Vec::new());
    for &shot in &record.shots {
        if shot.at <= start {
            shots.push(shot);
            (start, end) = (start + 1, end + 1);
        } else if shot.at < end {
            end += 1;
        } else {
            shots.push(Shot { at: shot.at - (end - start), ..shot });
        }
        for pop in play(&mut track, shot).pops() {
            [start, end] = [start, end].map(|it| it - it.saturating_sub(pop.at).min(pop.count));
        }
    }
    Some(within_range(first, shots))
}

/// The stretch of the first track that has gone after each pop of the first shot.
fn first_chain(record: &Record) -> Vec<Range<usize>> {
    let Some(&shot) = record.shots.first() else { return Vec::new() };
    let mut gone = 0;
    let stretch = |pop: Pop| {
        gone += pop.count;
        // One of them is the shot.
        pop.at..pop.at + gone - 1
    };
    play(&mut record.track.clone(), shot).pops().map(stretch).collect()
}

/// The game without some later pops of its first chain. Each has beads on both sides of the shot,
/// so cutting out one stretch would break the chain.
fn without_links(record: &Record, links: Range<usize>) -> Option<Record> {
    let chain = first_chain(record);
    let inner = chain.get(links.start.max(1) - 1)?;
    // The pops that come to meet must differ in color, so a few more may have to stay.
    chain.get(links.start.max(1)..links.end)?.iter().rev().take(4).find_map(|outer| {
        let kept = [0..outer.start, inner.clone(), outer.end..record.track.len()];
        let track = legal_track(kept.into_iter().flat_map(|beads| record.track.range(beads)))?;
        let mut shots = record.shots.clone();
        shots[0].at -= inner.start - outer.start;
        Some(within_range(track, shots))
    })
}

/// The same game with its colors named `A`, `B` and so on as they appear.
fn recolored(record: &Record) -> Option<Record> {
    let mut seen = Vec::new();
    let mut rename = |bead: Bead| {
        let index = seen.iter().position(|&it| it == bead).unwrap_or_else(|| {
            seen.push(bead);
            seen.len() - 1
        });
        Bead::new(char::from(b'A' + index as u8)).unwrap_or(bead)
    };
    let letters: String = record.track.iter().map(|bead| rename(bead).letter()).collect();
    let shots = record.shots.iter().map(|&shot| Shot { bead: rename(shot.bead), ..shot }).collect();
    Some(Record { track: letters.parse().ok()?, shots }).filter(|renamed| renamed != record)
}

#[cfg(test)]
mod tests {
    use super::super::games::written;
    use super::*;

    #[test]
    fn shots_keep_their_neighbours_when_beads_go() {
        let game = written("AABCDEE 0A 1X 5E");
        assert_eq!(without_beads(&game, 2..4), Some(written("AADEE 0A 2E")));
    }

    #[test]
    fn a_chain_loses_links_from_both_sides() {
        let game = written("XDCBBAABCCDDY 6A 1Z");
        assert_eq!(without_links(&game, 1..3), Some(written("XDAADDY 3A 1Z")));
    }

    #[test]
    fn a_first_track_never_gains_a_run_or_becomes_empty() {
        assert_eq!(without_beads(&written("AABA 0C"), 2..3), None);
        assert_eq!(without_beads(&written("AB 0C"), 0..2), None);
        assert_eq!(starting_at(&written("AA 0A 0B"), 1, 10), None);
    }
}

//! Small games to experiment with: at random, and close to a given one.

use super::games::{self, AfterChain, bead, legal_track, within_range};
use crate::random::Random;
use crate::zuma::{Bead, Record, Shot};

/// The most beads and shots that a [`small_game`] has between them.
pub const LARGEST: usize = 20;

/// A game of a few beads and shots, in which pops, chains and the ends of the track are common.
pub fn small_game(random: &mut Random) -> Record {
    let mut upto = |most: usize| random.below(most + 1);
    let (kind, beads, shots, margins) =
        (upto(11), upto(7), 1 + upto(1) * upto(2), [upto(2), upto(2)]);
    let mut game = match kind {
        0..4 => games::popping(random, 1 + beads, shots),
        4..7 => games::chain(random, 9 + beads, margins, AfterChain::Hits),
        7 => games::popping(random, beads / 3, 2 * shots),
        8 => games::at_random(random, 2 * beads, shots, 26),
        9 => games::at_random(random, beads, shots - 1, 3),
        10 => games::at_random(random, 1 + beads, 9 + shots, 26),
        _ => games::popping(random, 1 + beads, 9 + shots),
    };
    game.shots.truncate(if (4..7).contains(&kind) { shots } else { usize::MAX });
    game
}

/// Games that differ by one bead, or in their last shot. Those that play most alike come first.
pub fn neighbours(record: &Record, limit: usize) -> Vec<Record> {
    let (beads, shots) = (Vec::from_iter(record.track.iter()), &record.shots);
    let is_used = |it: &Bead| beads.contains(it) || shots.iter().any(|shot| shot.bead == *it);
    let other = ('A'..='Z').map(bead).find(|it| !is_used(it)).unwrap_or(bead('X'));
    let game = |beads: &[&[Bead]], shots: Vec<Shot>| {
        let track = legal_track(beads.concat().into_iter()).filter(|it| it.len() <= limit)?;
        Some(within_range(track, shots))
    };
    let moved = |by| {
        Vec::from_iter(shots.iter().map(|&it| Shot { at: it.at.saturating_add_signed(by), ..it }))
    };

    let mut games = Vec::new();
    if let Some((&last, earlier)) = shots.split_last() {
        let with_last = |shot: Option<Shot>| {
            Some(within_range(record.track.clone(), earlier.iter().copied().chain(shot).collect()))
        };
        games.extend((!earlier.is_empty()).then(|| with_last(None)));
        games.push(game(&[&beads, &[other]], moved(0)));
        games.push(game(&[&[other], &beads], moved(1)));
        games.push(game(&[&beads[..beads.len().saturating_sub(1)]], moved(0)));
        games.push(game(&[beads.get(1..).unwrap_or_default()], moved(-1)));
        games.extend(
            [1, -1]
                .map(|by| with_last(Some(Shot { at: last.at.saturating_add_signed(by), ..last }))),
        );
        for index in 0..beads.len().min(12) {
            games.push(game(&[&beads[..index], &[other], &beads[index + 1..]], moved(0)));
        }
        games.push(with_last(Some(Shot { bead: other, ..last })));
    } else {
        games.push(Some(Record { shots: vec![Shot { at: 0, bead: other }], ..record.clone() }));
        games.push(game(&[&beads, &[other]], Vec::new()));
        games.push(game(&[&beads[..beads.len().saturating_sub(1)]], Vec::new()));
    }
    let mut games = Vec::from_iter(games.into_iter().flatten().filter(|game| game != record));
    let popped = games::extremes(record).popped;
    games.sort_by_cached_key(|game| games::extremes(game).popped.abs_diff(popped));
    games
}

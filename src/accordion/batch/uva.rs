//! UVa rules, with one deck in each *bit* of a vector.
//!
//! Keep a game as its cards in table order, piles bottom to top, and flag each top card. A move
//! then only carries one card leftward, and an emptied pile needs no work at all:
//!
//! ```text
//! 5H* 2C 9C* 2D* KH*      KH moves three places, onto 5H
//! 5H  KH* 2C 9C* 2D*
//! ```
//!
//! A group of games is turned into [`planes`], and each round [`sweeps`] over their places. A round
//! costs the same whether a game moves in it or not, and more for each place that it covers. A game
//! whose move lies further right just waits. So we keep the rounds short and the games busy:
//!
//! - Early moves are all near the left end, so a group's first rounds cover only a few places.
//! - The first pile soon holds most of the cards, and those under its top never show again. With
//!   them dropped, nine moves in ten lie in the first half of the places, so most rounds stop early.
//! - Games take 93 moves on average but some take twice that. So a group is broken up when three in
//!   eight of its games are over, and the others wait until there are enough of them for a new group.

use fearless_simd::Simd;

use super::planes::{self, Game, Place};
use super::sweeps::{self, Marks};
use crate::accordion::{Deck, Outcome};

// These were tuned on shuffled decks. Outcomes never depend on them.
/// A new group's rounds cover this many places at first, and three more every five rounds.
const FIRST_PLACES: usize = 10;
/// The most places that each round covers. The rounds go through this list again and again.
const PLACES: [usize; 4] = [Deck::FULL, 25, 30, 37];
/// Once in this many rounds, each game drops [`DROPPED`] buried cards if it has so many.
const DROP_EVERY: usize = 6;
const DROPPED: usize = 3;

#[inline(always)]
pub fn play<S: Simd>(simd: S, decks: &[Deck], longest: usize, outcomes: &mut [Outcome]) {
    let lanes = planes::lanes::<S>();
    let mut places = planes::blank(simd);
    let mut fresh = decks.iter().enumerate();
    // The games that are begun and not over, and the index and size of the deck of each. The last
    // ones are the group.
    let (mut games, mut origins) = (Vec::<Game>::new(), Vec::<(usize, usize)>::new());
    while fresh.len() > 0 || !games.is_empty() {
        let (mut first, mut at_first) = (games.len().saturating_sub(lanes), longest);
        if games.len() < lanes && fresh.len() > 0 {
            (first, at_first) = (games.len(), FIRST_PLACES);
            for (index, deck) in fresh.by_ref().take(lanes) {
                games.push_mut(Game::EMPTY).lay_out(simd, deck);
                origins.push((index, deck.cards().len()));
            }
        }
        planes::load(simd, &games[first..], &mut places, longest);
        let moved = play_group(simd, &mut places[..longest], at_first, games.len() - first);
        planes::unload(simd, &mut places, longest, &mut games[first..]);

        // Every game's outcome is written, to spare a branch. A later one replaces it if need be.
        let mut kept = first;
        for at in first..games.len() {
            let (index, cards) = origins[at];
            outcomes[index] = games[at].outcome(simd, cards);
            (games[kept], origins[kept]) = (games[at], origins[at]);
            kept += usize::from(planes::has_lane::<S>(moved, at - first));
        }
        games.truncate(kept);
        origins.truncate(kept);
    }
}

/// Plays a group of `count` games until enough are over, covering `at_first` places at first. Returns
/// the games that may not be over.
#[inline(always)]
fn play_group<S: Simd>(simd: S, places: &mut [Place<S>], at_first: usize, count: usize) -> S::u8s {
    let (mut marks, mut round) = (Marks::new(simd), 0);
    loop {
        round += 1;
        let len = places.len().min(PLACES[round % PLACES.len()]).min(at_first + 3 * round / 5);
        let moved = sweeps::round(simd, &mut places[..len], &mut marks);
        if len == places.len() && 8 * planes::count_lanes::<S>(moved) < 5 * count {
            return moved;
        }
        if round % DROP_EVERY == 0 {
            sweeps::drop_buried(simd, places, DROPPED);
        }
    }
}

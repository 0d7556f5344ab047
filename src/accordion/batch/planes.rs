//! Turning games into planes and back.
//!
//! A game is a byte for each place: a card, and a flag if it is a top card. A *plane* is a vector
//! that holds one of those bits, of one place, for a whole group of games. So a 256-bit vector has
//! 256 *lanes* of one bit, and one `xor` compares a bit of two cards in 256 games.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u8x64};

use crate::accordion::{Deck, Outcome};

/// The plane that flags a top card. Planes 0 to 3 are the rank, and 4 and 5 the suit.
pub const TOP: usize = 7;
/// Bytes are turned in squares of this many games by this many places.
const SQUARE: usize = 16;
/// The places of a full deck, rounded up to whole squares.
const PLACES: usize = Deck::FULL.next_multiple_of(SQUARE);

/// The eight planes of one place.
pub type Place<S> = [<S as Simd>::u8s; 8];

/// The cards in table order, piles bottom to top, and then zeros.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Game([u8; PLACES]);

impl Game {
    pub const EMPTY: Self = Self([0; PLACES]);

    /// Makes each card of the deck a pile.
    #[inline(always)]
    pub fn lay_out<S: Simd>(&mut self, simd: S, deck: &Deck) {
        // Two vectors cover a full deck, with some cards in both.
        self.lay_out_from::<S, 0>(simd, deck);
        self.lay_out_from::<S, { Deck::FULL - 32 }>(simd, deck);
        if deck.cards().len() < Deck::FULL {
            self.0[deck.cards().len()..].fill(0);
        }
    }

    #[inline(always)]
    fn lay_out_from<S: Simd, const FIRST: usize>(&mut self, simd: S, deck: &Deck) {
        let cards = u8x32::from_fn(simd, |i| deck.cards[FIRST + i].0);
        (cards | 1 << TOP).store_slice(&mut self.0[FIRST..][..32]);
    }

    /// The piles of a game that began with this many cards.
    #[inline(always)]
    pub fn outcome<S: Simd>(&self, simd: S, cards: usize) -> Outcome {
        let tops = u8x64::from_slice(simd, &self.0).simd_ge(1 << TOP).to_bitmask();
        // The last card is a top card, which tells how many were dropped from the left.
        Outcome { tops: tops << tops.leading_zeros() >> (u64::BITS as usize - cards) }
    }
}

/// How many games a group holds.
pub const fn lanes<S: Simd>() -> usize {
    8 * S::u8s::LEN
}

/// Whether a plane has the bit of the group's game number `lane`.
#[inline(always)]
pub fn has_lane<S: Simd>(plane: S::u8s, lane: usize) -> bool {
    plane[lane % S::u8s::LEN] >> (lane / S::u8s::LEN) & 1 == 1
}

#[inline(always)]
pub fn count_lanes<S: Simd>(plane: S::u8s) -> usize {
    let words = plane.as_slice().as_chunks().0.iter();
    words.map(|&word| u64::from_le_bytes(word).count_ones() as usize).sum()
}

#[inline(always)]
pub fn blank<S: Simd>(simd: S) -> Vec<Place<S>> {
    vec![[S::u8s::splat(simd, 0); 8]; PLACES]
}

/// Makes planes of the first `longest` places of a group of games.
#[inline(always)]
pub fn load<S: Simd>(simd: S, games: &[Game], places: &mut [Place<S>], longest: usize) {
    for lane in (0..lanes::<S>()).step_by(SQUARE) {
        let (vector, byte) = (lane / S::u8s::LEN, lane % S::u8s::LEN);
        for (part, places) in places.as_chunks_mut::<SQUARE>().0.iter_mut().enumerate() {
            let game = |i: usize| games.get(lane + i).unwrap_or(&Game::EMPTY);
            let square =
                array::from_fn(|i| u8x16::from_slice(simd, &game(i).0[SQUARE * part..][..SQUARE]));
            for (place, bytes) in places.iter_mut().zip(transpose_bytes(square)) {
                bytes.store_slice(&mut place[vector].as_mut_slice()[byte..][..SQUARE]);
            }
        }
    }
    for place in &mut places[..longest] {
        transpose_bits::<S>(place);
    }
}

/// The reverse of [`load`].
#[inline(always)]
pub fn unload<S: Simd>(simd: S, places: &mut [Place<S>], longest: usize, games: &mut [Game]) {
    for place in &mut places[..longest] {
        transpose_bits::<S>(place);
    }
    for (lane, games) in (0..).step_by(SQUARE).zip(games.chunks_mut(SQUARE)) {
        let (vector, byte) = (lane / S::u8s::LEN, lane % S::u8s::LEN);
        for (part, places) in places.as_chunks::<SQUARE>().0.iter().enumerate() {
            let square = array::from_fn(|i| {
                u8x16::from_slice(simd, &places[i][vector].as_slice()[byte..][..SQUARE])
            });
            for (game, bytes) in games.iter_mut().zip(transpose_bytes(square)) {
                bytes.store_slice(&mut game.0[SQUARE * part..][..SQUARE]);
            }
        }
    }
}

/// Exchanges byte `i` of vector `j` with byte `j` of vector `i`.
///
/// Write a byte's position as four bits for its vector and four for its index. Interleaving the
/// two halves of the square rotates those eight bits by one, so four times exchanges the fours.
#[inline(always)]
fn transpose_bytes<S: Simd>(square: [u8x16<S>; SQUARE]) -> [u8x16<S>; SQUARE] {
    interleave(interleave(interleave(interleave(square))))
}

#[inline(always)]
fn interleave<S: Simd>(square: [u8x16<S>; SQUARE]) -> [u8x16<S>; SQUARE] {
    let mut mixed = square;
    for i in 0..SQUARE / 2 {
        mixed[2 * i] = square[i].zip_low(square[i + SQUARE / 2]);
        mixed[2 * i + 1] = square[i].zip_high(square[i + SQUARE / 2]);
    }
    mixed
}

/// In every byte, exchanges bit `i` of vector `j` with bit `j` of vector `i`.
#[inline(always)]
fn transpose_bits<S: Simd>(place: &mut Place<S>) {
    exchange::<S, 4>(place, 0x0F0F);
    exchange::<S, 2>(place, 0x3333);
    exchange::<S, 1>(place, 0x5555);
}

/// Exchanges the bits under `mask` in each vector with the others in the vector `DISTANCE` before.
#[inline(always)]
fn exchange<S: Simd, const DISTANCE: usize>(place: &mut Place<S>, mask: u16) {
    for pair in 0..4 {
        let i = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        let (low, high): (S::u16s, S::u16s) = (place[i].bitcast(), place[i + DISTANCE].bitcast());
        let swap = (low >> DISTANCE as u32 ^ high) & mask;
        place[i] = (low ^ swap << DISTANCE as u32).bitcast();
        place[i + DISTANCE] = (high ^ swap).bitcast();
    }
}

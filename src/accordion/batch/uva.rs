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
//! A place in that order is seven bits, and each is held in a vector of its own, a *plane*. One
//! sweep to the right carries the last three top cards and marks each deck's leftmost move. One
//! sweep to the left swaps the marked card along until it has passed enough tops. Both are only
//! and, or and xor.
//!
//! Games take 93 moves on average but some take twice that, so lanes do not wait for each other:
//! every few rounds the planes turn back into bytes, and finished games give way to new ones.

use fearless_simd::{Bytes, Simd, SimdBase};

use crate::accordion::{Deck, Outcome};
use crate::simd::choose;

/// Rounds between refills. A finished lane idles for half as many, and a refill costs about two.
const ROUNDS: usize = 20;
/// The planes of a card: four for the rank, then two for the suit.
const CARD: usize = 6;
/// The plane that flags a top card.
const TOP: usize = 6;

/// One place in every deck. As planes, vector `i` holds bit `i` of each deck's byte. As bytes,
/// lane `(i, j)` has byte `j` of vector `i`. [`transpose`] turns either into the other.
type Place<S> = [<S as Simd>::u8s; 8];

#[inline(always)]
pub fn play<S: Simd>(simd: S, decks: &[Deck], longest: usize, outcomes: &mut [Outcome]) {
    let zero = S::u8s::splat(simd, 0);
    let mut places = vec![[zero; 8]; longest];
    let mut waiting = decks.iter().enumerate();
    // Which deck each lane plays, and the lanes that are free.
    let mut playing = vec![0; 8 * S::u8s::LEN];
    let mut free: Vec<usize> = (0..playing.len()).collect();
    let mut busy = zero;
    let mut left = decks.len();
    while left > 0 {
        for (lane, (index, deck)) in free.drain(..).zip(&mut waiting) {
            let (vector, byte) = (lane % 8, lane / 8 % S::u8s::LEN);
            let (dealt, beyond) = places.split_at_mut(deck.cards().len());
            for (place, card) in dealt.iter_mut().zip(deck.cards()) {
                place[vector][byte] = card.0 | 1 << TOP;
            }
            for place in beyond {
                place[vector][byte] = 0;
            }
            playing[lane] = index;
            busy[byte] |= 1 << vector;
        }

        for place in &mut places {
            transpose::<S>(place);
        }
        let mut moved = zero;
        let mut movers = [zero; Deck::FULL];
        for _ in 0..ROUNDS {
            let far;
            (moved, far) = find_moves(simd, &places, &mut movers);
            make_moves(simd, &mut places, &movers, far);
        }

        let tops = tops(simd, &places);
        for (word, bytes) in (busy & !moved).as_slice().as_chunks().0.iter().enumerate() {
            let mut finished = u64::from_le_bytes(*bytes);
            while finished != 0 {
                let lane = 64 * word + finished.trailing_zeros() as usize;
                let bytes = tops.each_ref().map(|eight| eight[lane % 8][lane / 8 % S::u8s::LEN]);
                outcomes[playing[lane]].tops = u64::from_le_bytes(bytes);
                free.push(lane);
                finished &= finished - 1;
            }
        }
        left -= free.len();
        busy &= moved;
        for place in &mut places {
            transpose::<S>(place);
        }
    }
}

/// Marks the card that moves in each deck. Returns the decks that have a move, and those of them
/// whose card goes three places.
#[inline(always)]
fn find_moves<S: Simd>(simd: S, places: &[Place<S>], movers: &mut [S::u8s]) -> (S::u8s, S::u8s) {
    let zero = S::u8s::splat(simd, 0);
    // The top cards one, two and three piles to the left, and whether there are such piles.
    let mut left = [[zero; 3]; CARD];
    let mut exists = [zero; 3];
    let (mut found, mut far) = (zero, zero);
    for (place, mover) in places.iter().zip(movers) {
        let top = place[TOP];
        // For one and for three piles to the left: whether rank and whether suit differ.
        let mut differ = [[zero; 2]; 2];
        for (bit, [one, two, three]) in left.iter_mut().enumerate() {
            differ[0][bit / 4] |= place[bit] ^ *one;
            differ[1][bit / 4] |= place[bit] ^ *three;
            *three = choose(simd, top, *two, *three);
            *two = choose(simd, top, *one, *two);
            *one = choose(simd, top, place[bit], *one);
        }
        let matches_one = exists[0] & !(differ[0][0] & differ[0][1]);
        let matches_three = exists[2] & !(differ[1][0] & differ[1][1]);
        *mover = (matches_one | matches_three) & top & !found;
        found |= *mover;
        far |= *mover & matches_three;
        exists = [exists[0] | top, exists[1] | exists[0] & top, exists[2] | exists[1] & top];
    }
    (found, far)
}

/// Swaps each marked card leftward until the place before it is the top of its target.
#[inline(always)]
fn make_moves<S: Simd>(simd: S, places: &mut [Place<S>], movers: &[S::u8s], far: S::u8s) {
    let Some(&(mut held)) = places.last() else { return };
    // Whether a card is on its way, and whether it has at least one or two tops still to pass.
    let (mut moving, mut passes_one, mut passes_two) = (S::u8s::splat(simd, 0), far, far);
    let movers = &movers[..places.len()];
    for right in (1..places.len()).rev() {
        let next = places[right - 1];
        let carried = moving | movers[right];
        let at_top = carried & next[TOP];
        let lands = at_top & !passes_one;
        passes_one = passes_one & !at_top | passes_two;
        passes_two &= !at_top;
        moving = carried ^ lands;
        for bit in 0..CARD {
            places[right][bit] = choose(simd, moving, next[bit], held[bit]);
            held[bit] = choose(simd, moving, held[bit], next[bit]);
        }
        // Flags shift with their cards, but the place that the mover left always holds a top.
        places[right][TOP] = held[TOP] & !carried | at_top | movers[right];
        held[TOP] = next[TOP] ^ lands;
    }
    places[0] = held;
}

/// Each lane's top flags as bytes, eight places to a byte.
#[inline(always)]
fn tops<S: Simd>(simd: S, places: &[Place<S>]) -> [Place<S>; 8] {
    let mut tops = [[S::u8s::splat(simd, 0); 8]; 8];
    for (eight, places) in tops.iter_mut().zip(places.chunks(8)) {
        for (flags, place) in eight.iter_mut().zip(places) {
            *flags = place[TOP];
        }
        transpose::<S>(eight);
    }
    tops
}

/// In every byte, exchanges bit `i` of vector `j` with bit `j` of vector `i`.
#[inline(always)]
fn transpose<S: Simd>(place: &mut Place<S>) {
    exchange::<S, 4>(place, 0x0F0F);
    exchange::<S, 2>(place, 0x3333);
    exchange::<S, 1>(place, 0x5555);
}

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

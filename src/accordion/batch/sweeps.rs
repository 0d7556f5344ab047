//! One round under UVa's rules: every game of a group makes its leftmost move.
//!
//! Going right, we carry the last three top cards and mark the first card that matches. Going left,
//! we swap the marked card along until it has passed enough tops. It is all and, or and xor.
//!
//! Three cards of six planes do not fit in the 16 registers that most processors have, and a loop
//! that keeps some in memory is slower. So the way right is three sweeps that each fit.

use fearless_simd::{Simd, SimdBase};

use super::planes::{Place, TOP};
use crate::accordion::Deck;
use crate::simd::{choose, chooses_at_once};

/// The planes of a card: four for the rank, then two for the suit.
const CARD: usize = 6;

/// What one sweep notes at each place for the next.
pub struct Marks<S: Simd> {
    /// Whether the card differs from the top card one pile to the left, and from that three piles.
    differs: [[S::u8s; 2]; Deck::FULL],
    /// Whether the card is the one that moves.
    moves: [S::u8s; Deck::FULL],
}

impl<S: Simd> Marks<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u8s::splat(simd, 0);
        Self { differs: [[zero; 2]; Deck::FULL], moves: [zero; Deck::FULL] }
    }
}

/// Makes a move in each game that has one among these places, and returns those games.
#[inline(always)]
pub fn round<S: Simd>(simd: S, places: &mut [Place<S>], marks: &mut Marks<S>) -> S::u8s {
    compare(simd, places, marks);
    let (moved, far) = find_moves(simd, places, marks);
    make_moves(simd, places, &marks.moves, far);
    moved
}

/// One plane of the last three top cards.
///
/// Without [`chooses_at_once`], `two` and `three` hold only how those cards differ from `one`. That
/// takes few enough registers for a sweep to keep three planes in them.
#[derive(Clone, Copy)]
struct Tops<S: Simd> {
    one: S::u8s,
    two: S::u8s,
    three: S::u8s,
}

impl<S: Simd> Tops<S> {
    /// Passes a place's plane. If the place has a top card, returns whether that differs from the
    /// top cards one and three piles to its left.
    #[inline(always)]
    fn pass(&mut self, simd: S, place: &Place<S>, plane: usize) -> [S::u8s; 2] {
        let (Self { one, two, three }, bit, top) = (*self, place[plane], place[TOP]);
        if chooses_at_once(simd) {
            self.one = choose(simd, top, bit, one);
            self.two = choose(simd, top, one, two);
            self.three = choose(simd, top, two, three);
            return [bit ^ one, bit ^ three];
        }
        let from_one = bit ^ one;
        let from_two = (from_one ^ two) & top;
        self.one ^= from_one & top;
        self.two ^= from_two;
        self.three = three & !top ^ from_two;
        [from_one, from_one ^ three]
    }
}

/// Marks the top cards that share neither rank nor suit with those to their left.
#[inline(always)]
fn compare<S: Simd>(simd: S, places: &[Place<S>], marks: &mut Marks<S>) {
    let zero = S::u8s::splat(simd, 0);
    let blank = Tops::<S> { one: zero, two: zero, three: zero };
    let mut tops = [blank; CARD];
    for (place, differs) in places.iter().zip(&mut marks.differs) {
        let rank_0 = tops[0].pass(simd, place, 0);
        let rank_1 = tops[1].pass(simd, place, 1);
        let rank_2 = tops[2].pass(simd, place, 2);
        for i in 0..2 {
            differs[i] = rank_0[i] | rank_1[i] | rank_2[i];
        }
    }
    for (place, differs) in places.iter().zip(&mut marks.differs) {
        let rank_3 = tops[3].pass(simd, place, 3);
        let suit_0 = tops[4].pass(simd, place, 4);
        let suit_1 = tops[5].pass(simd, place, 5);
        for i in 0..2 {
            differs[i] = (differs[i] | rank_3[i]) & (suit_0[i] | suit_1[i]);
        }
    }
}

/// Marks the card that moves in each game. Returns the games that have a move, and those of them
/// whose card goes three places.
#[inline(always)]
fn find_moves<S: Simd>(simd: S, places: &[Place<S>], marks: &mut Marks<S>) -> (S::u8s, S::u8s) {
    let zero = S::u8s::splat(simd, 0);
    // Whether there are at least one, two and three piles to the left.
    let mut exists = [zero; 3];
    let (mut found, mut far) = (zero, zero);
    for ((place, differs), moves) in places.iter().zip(&marks.differs).zip(&mut marks.moves) {
        let top = place[TOP];
        let (matches_one, matches_three) = (exists[0] & !differs[0], exists[2] & !differs[1]);
        *moves = (matches_one | matches_three) & top & !found;
        found |= *moves;
        far |= *moves & matches_three;
        exists = [exists[0] | top, exists[1] | exists[0] & top, exists[2] | exists[1] & top];
    }
    (found, far)
}

/// Swaps each game's moving card leftward, until the place before it is the top of its target.
#[inline(always)]
fn make_moves<S: Simd>(simd: S, places: &mut [Place<S>], movers: &[S::u8s], far: S::u8s) {
    let Some(&(mut held)) = places.last() else { return };
    // Whether a card is on its way, and whether it has at least one or two tops still to pass.
    let (mut moving, mut passes_one, mut passes_two) = (S::u8s::splat(simd, 0), far, far);
    let movers = &movers[..places.len()];
    for right in (1..places.len()).rev() {
        let (next, mover) = (places[right - 1][TOP], movers[right]);
        let carried = moving | mover;
        let at_top = carried & next;
        // Flags shift with their cards, but the place that the mover left always holds a top.
        places[right][TOP] = held[TOP] & !carried | at_top | mover;
        let lands = at_top & !passes_one;
        held[TOP] = next ^ lands;
        passes_one = passes_one & !at_top | passes_two;
        passes_two &= !at_top;
        moving = carried ^ lands;
        for plane in 0..CARD {
            let next = places[right - 1][plane];
            places[right][plane] = choose(simd, moving, next, held[plane]);
            held[plane] = choose(simd, moving, held[plane], next);
        }
    }
    places[0][..CARD].copy_from_slice(&held[..CARD]);
    places[0][TOP] = held[TOP];
}

/// Drops the first `count` cards of each game in which they are all covered.
#[inline(always)]
pub fn drop_buried<S: Simd>(simd: S, places: &mut [Place<S>], count: usize) {
    let Some(first) = places.get(..count) else { return };
    let mut stays = S::u8s::splat(simd, 0);
    for place in first {
        stays |= place[TOP];
    }
    for at in 0..places.len() - count {
        for plane in [0, 1, 2, 3, 4, 5, TOP] {
            places[at][plane] = choose(simd, stays, places[at][plane], places[at + count][plane]);
        }
    }
    for place in places.iter_mut().rev().take(count) {
        place[TOP] &= stays;
    }
}

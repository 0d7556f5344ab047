//! A position of the game in which piles move whole.
//!
//! Under classic rules they always do. Under UVa's only the top card moves, but each card of a pile
//! matches the one below it, so the rest can follow one by one, and the pile arrives reversed.
//! Either way, only the cards at a pile's ends matter, and every step takes one pile away.
//!
//! A row of cards is six *planes*, one for each bit of a card. So a shift and an xor compare every
//! card with its neighbour at once:
//!
//! ```text
//!               5H 9H 2C 2D
//! suit, bit 0    0  0  0  1
//! suit, bit 1    1  1  0  0
//! same as left      ✓  ·  ·
//! ```

use super::start::{ACES, CLUBS, Start};
use crate::accordion::Move;

/// The ranks of each suit in a set of cards.
#[inline(always)]
pub fn suits(set: u64) -> [u64; 4] {
    [set & CLUBS, set >> 16 & CLUBS, set >> 32 & CLUBS, set >> 48 & CLUBS]
}

/// Whether matches lead from any card of a set to any other. If not, they never make one pile.
///
/// Cards of one suit all match, so only the suits matter. Two suits are *linked* if the set has a
/// rank in both: in `2C 2D 5D 9H`, the twos link clubs to diamonds, and nothing links hearts.
#[inline(always)]
pub fn is_linked(set: u64) -> bool {
    let [c, d, h, s] = suits(set);
    let link = |one: u64, other: u64| u32::from(one & other != 0);
    let links = link(c, d) + link(c, h) + link(c, s) + link(d, h) + link(d, s) + link(h, s);
    let suits = link(c, c) + link(d, d) + link(h, h) + link(s, s);
    // Joining two suits takes one link, three take two, and four take three. But three links may
    // also be a triangle, such as clubs, diamonds and hearts, which leaves the fourth suit alone.
    let alone =
        4 - link(c, d | h | s) - link(d, c | h | s) - link(h, c | d | s) - link(s, c | d | h);
    (links + 1 >= suits) & ((suits < 4) | (alone == 0))
}

/// A plane with the lowest bit of `bit` in one place.
#[inline(always)]
fn with(plane: u64, place: usize, bit: u64) -> u64 {
    plane & !(1 << place) | (bit & 1) << place
}

/// A plane with one place gone, and the gap closed.
#[inline(always)]
pub fn without(plane: u64, place: usize) -> u64 {
    let before = (1 << place) - 1;
    plane & before | plane >> 1 & !before
}

/// A plane with a gap opened at one place.
#[inline(always)]
pub fn widened(plane: u64, place: usize) -> u64 {
    let before = (1 << place) - 1;
    plane & before | (plane & !before) << 1
}

/// Bit `i` of plane `k` is bit `k` of card `i`: four bits of rank, then two of suit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards(pub [u64; 6]);

/// The places where two rows of cards agree.
#[derive(Clone, Copy)]
pub struct Same {
    pub rank: u64,
    pub suit: u64,
}

impl Same {
    #[inline(always)]
    pub fn either(self) -> u64 {
        self.rank | self.suit
    }
}

impl Cards {
    #[inline(always)]
    pub fn get(&self, place: usize) -> u8 {
        (0..6).fold(0, |code, k| code | (self.0[k] >> place & 1) << k) as u8
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, code: u8) {
        for (k, plane) in self.0.iter_mut().enumerate() {
            *plane = with(*plane, place, u64::from(code) >> k);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, place: usize, code: u8) {
        for plane in &mut self.0 {
            *plane = widened(*plane, place);
        }
        self.set(place, code);
    }

    #[inline(always)]
    pub fn remove(&mut self, place: usize) {
        for plane in &mut self.0 {
            *plane = without(*plane, place);
        }
    }

    /// The places that hold this card's rank, with some past the end of the row.
    #[inline(always)]
    fn of_rank(&self, code: u8) -> u64 {
        (0..4).fold(!0, |same, k| same & (self.0[k] ^ u64::from(code >> k & 1).wrapping_sub(1)))
    }
}

/// The piles on the table. `UVA` says whether a pile turns over as it moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Row<const UVA: bool> {
    pub tops: Cards,
    /// The bottom card of each pile. Under classic rules these never show, and are left blank.
    pub bottoms: Cards,
    /// The set of the top cards.
    pub showing: u64,
    /// The places of cards whose rank has never been covered. Players try to keep the four cards of
    /// one rank uncovered, because at the end they match each other whatever the suits.
    pub intact: u64,
    pub len: usize,
}

impl<const UVA: bool> Row<UVA> {
    pub fn new(start: &Start) -> Self {
        let (mut tops, mut bottoms) = (Cards::default(), Cards::default());
        let (mut showing, mut intact) = (0, 0);
        for (place, pile) in start.piles.iter().enumerate() {
            let top = pile[pile.len() - 1];
            tops.set(place, top.0);
            if UVA {
                bottoms.set(place, pile[0].0);
            }
            showing |= top.bit();
            intact |= u64::from(start.covered & ACES << top.rank() as u8 == 0) << place;
        }
        Self { tops, bottoms, showing, intact, len: start.piles.len() }
    }

    /// Compares each of `cards` with the top card `distance` places to its left.
    #[inline(always)]
    pub fn compare(&self, cards: &Cards, distance: usize) -> Same {
        let differs = |k: usize| cards.0[k] ^ self.tops.0[k] << distance;
        let places = ((1 << self.len) - 1) & !0 << distance;
        Same {
            rank: places & !(differs(0) | differs(1) | differs(2) | differs(3)),
            suit: places & !(differs(4) | differs(5)),
        }
    }

    #[inline(always)]
    pub fn moves(&self) -> Moves {
        let [near, far] = [self.compare(&self.tops, 1), self.compare(&self.tops, 3)];
        Moves(u128::from(near.either()) | u128::from(far.either()) << 64)
    }

    /// The row after a whole pile has moved.
    #[inline(always)]
    pub fn after(mut self, Move { from, to }: Move) -> Self {
        let (mover, covered) = (self.tops.get(from), self.tops.get(to));
        let shown = if UVA { self.bottoms.get(from) } else { mover };
        self.showing = self.showing & !(1 << mover | 1 << covered) | 1 << shown;
        let intact = self.intact & !self.tops.of_rank(covered);
        self.intact = without(with(intact, to, intact >> from), from);
        self.tops.set(to, shown);
        self.tops.remove(from);
        if UVA {
            self.bottoms.remove(from);
        }
        self.len -= 1;
        self
    }

    /// Equal rows have equal fingerprints, and others rarely do.
    #[inline(always)]
    pub fn fingerprint(&self) -> u16 {
        let mixed = self.tops.0[0] + 3 * self.tops.0[1] + 9 * self.tops.0[4] + 27 * self.tops.0[5];
        (mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as u16
    }
}

/// The piles that can move one place, and 64 bits up those that can move three.
pub struct Moves(u128);

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(Move { from: bit % 64, to: bit % 64 - (1 + bit / 64 * 2) })
    }
}

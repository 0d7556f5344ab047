//! A position under UVa's rules, where a pile can be taken apart.

use super::depth_first::{Key, Position};
use super::row::{Cards, Moves, Row, is_linked, widened, without};
use super::start::Start;
use crate::accordion::Move;

#[derive(Clone, Copy)]
pub struct Piles {
    /// The top cards alone.
    row: Row<false>,
    /// The covered cards, in table order and each pile from the bottom. Those of the first pile
    /// never show again. They are left out, so that positions which differ only there are equal.
    covered: Cards,
    /// The shape of the table: for each pile a 0 for each of those cards, then a 1. From the lowest
    /// bit, `5H | 2C 9C | KD` is 1, 0, 1, 1.
    shape: u64,
    /// The set of the cards that can still show.
    live: u64,
}

impl Piles {
    pub fn new(start: &Start) -> Self {
        let (mut covered, mut shape, mut count) = (Cards::default(), 0, 0);
        for (index, pile) in start.piles.iter().enumerate() {
            for card in &pile[..pile.len() - 1] {
                covered.set(count, card.0);
                count += 1;
            }
            shape |= 1 << (count + index);
        }
        Self { row: Row::new(start), covered, shape, live: start.set() }
    }

    /// Where a pile's top card is in the shape.
    #[inline(always)]
    fn place(&self, pile: usize) -> usize {
        (0..pile).fold(self.shape, |tops, _| tops & (tops - 1)).trailing_zeros() as usize
    }
}

impl Position for Piles {
    fn is_won(&self) -> bool {
        self.row.len == 1
    }

    #[inline(always)]
    fn moves(&self) -> Moves {
        self.row.moves()
    }

    #[inline(always)]
    fn play(&self, Move { from, to }: Move) -> Option<Self> {
        let (source, target) = (self.place(from), self.place(to));
        let (mover, onto) = (self.row.tops.get(from), self.row.tops.get(to));
        let mut next = *self;
        next.row.tops.set(to, mover);
        if self.shape >> (source - 1) & 1 == 0 {
            let below = source - from - 1;
            next.row.tops.set(from, self.covered.get(below));
            next.covered.remove(below);
            next.shape = without(self.shape, source - 1);
        } else {
            next.row.tops.remove(from);
            next.row.len -= 1;
            next.shape = without(self.shape, source);
        }
        if to == 0 {
            next.live ^= 1 << onto;
            return is_linked(next.live).then_some(next);
        }
        next.covered.insert(target - to, onto);
        next.shape = widened(next.shape, target);
        Some(next)
    }

    /// Six planes of at most 52 cards, with the shape in the bits that they leave.
    #[inline(always)]
    fn key(&self) -> Key {
        let (tops, covered) = (self.row.tops.0, self.covered.0);
        let plane = |k: usize| tops[k] | covered[k] << self.row.len | self.shape >> (9 * k) << 55;
        (plane(0), plane(1), plane(2), plane(3), plane(4), plane(5))
    }
}

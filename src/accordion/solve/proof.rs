//! The exhaustive search: every legal move, depth first, and no position twice.

use std::hash::BuildHasher;
use std::iter;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::row::{code, is_linked};
use crate::Solution;
use crate::accordion::table::REACHES;
use crate::accordion::{Card, Deck, Move, Rules};

/// The cards that can still show, in table order and piles bottom to top, then [`NONE`].
///
/// A card covered under classic rules, or on the first pile, never shows again. Leaving it out
/// makes one position of many.
type Position = [u8; Deck::FULL];
/// Set in the byte of a card with another on top of it.
const COVERED: u8 = 0x40;
const NONE: u8 = 0xFF;

/// Visits at most `budget` positions. It holds about 60 bytes for each.
pub fn search(deck: &Deck, rules: Rules, budget: u64) -> Solution<Move> {
    let mut start = [NONE; Deck::FULL];
    start.iter_mut().zip(deck.cards()).for_each(|(byte, &card)| *byte = code(card));
    let live = deck.cards().iter().fold(0, |set, card| set | card.bit());
    let mut seen = Seen::default();
    let mut path = vec![Fork::new(start, live)];
    while let Some(fork) = path.last_mut() {
        if fork.piles == 1 {
            return Solution::Won(path.iter().filter_map(|fork| fork.taken).collect());
        } else if seen.positions.len() as u64 >= budget.min(u32::MAX.into()) {
            return Solution::Unknown;
        }
        let mut children = iter::from_fn(|| fork.next(rules));
        match children.find(|(position, _)| seen.insert(position)) {
            Some((position, live)) => path.push(Fork::new(position, live)),
            None => drop(path.pop()),
        }
    }
    Solution::Lost
}

/// A position on the way, and the moves from it that are still to try.
struct Fork {
    position: Position,
    /// The set of its cards.
    live: u64,
    /// Where each pile's top card is.
    tops: [u8; Deck::FULL],
    piles: usize,
    /// Bit `2 * from + i` is a move of `REACHES[i]` places.
    untried: u128,
    taken: Option<Move>,
}

impl Fork {
    fn new(position: Position, live: u64) -> Self {
        let (mut tops, mut piles, mut untried) = ([0; Deck::FULL], 0, 0);
        for (place, &byte) in position[..live.count_ones() as usize].iter().enumerate() {
            tops[piles] = place as u8;
            piles += usize::from(byte < COVERED);
        }
        let top = |pile: usize| position[usize::from(tops[pile])];
        for (i, reach) in REACHES.into_iter().enumerate() {
            for from in reach..piles {
                let differ = top(from) ^ top(from - reach);
                let matches = (differ & Card::RANK_BITS == 0) | (differ & Card::SUIT_BITS == 0);
                untried |= u128::from(matches) << (2 * from + i);
            }
        }
        Self { position, live, tops, piles, untried, taken: None }
    }

    /// Takes the next move that leaves the cards linked. Returns its position and set of cards.
    fn next(&mut self, rules: Rules) -> Option<(Position, u64)> {
        loop {
            let bit = self.untried.checked_ilog2()? as usize;
            self.untried ^= 1 << bit;
            let (from, to) = (bit / 2, bit / 2 - REACHES[bit % 2]);
            self.taken = Some(Move { from, to });

            let [source, target] = [from, to].map(|pile| usize::from(self.tops[pile]));
            let mut next = self.position;
            let (mover, covered) = (next[source], next[target]);
            // This is the card below the mover, or else a top card already.
            next[source - 1] &= !COVERED;
            if rules == Rules::Uva && to > 0 {
                next.copy_within(target + 1..source, target + 2);
                (next[target], next[target + 1]) = (covered | COVERED, mover);
                return Some((next, self.live));
            }
            let live = self.live ^ 1 << covered;
            if is_linked(live) {
                next.copy_within(source + 1.., source);
                (next[target], next[Deck::FULL - 1]) = (mover, NONE);
                return Some((next, live));
            }
        }
    }
}

/// A set of positions. They are outside the table, which doubles and is never full.
#[derive(Default)]
struct Seen {
    positions: Vec<Position>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Seen {
    /// Returns whether the position is new.
    fn insert(&mut self, position: &Position) -> bool {
        let Self { positions, table, hasher } = self;
        if table.len() == table.capacity() {
            // The table would read the positions in its own order, and miss the cache on each.
            *table = HashTable::with_capacity(2 * table.len().max(64));
            positions.reserve_exact(table.capacity() - positions.len());
            for (index, position) in (0..).zip(&*positions) {
                table.insert_unique(hasher.hash_one(position), index, |_| unreachable!());
            }
        }
        let is_it = |&index: &u32| positions[index as usize] == *position;
        let hash = |&index: &u32| hasher.hash_one(positions[index as usize]);
        let Entry::Vacant(slot) = table.entry(hasher.hash_one(position), is_it, hash) else {
            return false;
        };
        slot.insert(positions.len() as u32);
        positions.push(*position);
        true
    }
}

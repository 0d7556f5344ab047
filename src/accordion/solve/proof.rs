//! The exhaustive search: every legal move, depth first, and no position twice.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::row::{Moves, Row, is_linked};
use crate::Solution;
use crate::accordion::Move;

/// Equal for two positions only if the same moves are legal from then on. A tuple is hashed
/// and compared faster than an array.
pub type Key = (u64, u64, u64, u64, u64, u64);

pub trait Position: Sized {
    fn is_won(&self) -> bool;
    fn moves(&self) -> Moves;
    /// `None` if the move leaves cards that no matches link.
    fn play(&self, chosen: Move) -> Option<Self>;
    fn key(&self) -> Key;
}

impl Position for Row<false> {
    fn is_won(&self) -> bool {
        self.len == 1
    }

    #[inline(always)]
    fn moves(&self) -> Moves {
        self.moves()
    }

    #[inline(always)]
    fn play(&self, chosen: Move) -> Option<Self> {
        let row = self.after(chosen);
        is_linked(row.showing).then_some(row)
    }

    #[inline(always)]
    fn key(&self) -> Key {
        let mut planes = self.tops.0;
        planes[0] |= 1 << self.len;
        planes.into()
    }
}

/// Visits at most `budget` positions.
#[inline(always)]
pub fn search(start: impl Position, budget: u64) -> Solution<Move> {
    if start.is_won() {
        return Solution::Won(Vec::new());
    }
    let mut seen = Seen::default();
    let (mut path, mut moves) = (vec![(start.moves(), start)], Vec::new());
    while let Some((untried, position)) = path.last_mut() {
        let Some(chosen) = untried.next() else {
            path.pop();
            moves.pop();
            continue;
        };
        let Some(next) = position.play(chosen) else { continue };
        if !seen.insert(next.key()) {
            continue;
        }
        moves.push(chosen);
        if seen.keys.len() as u64 > budget.min(i32::MAX as u64) {
            return Solution::Unknown;
        } else if next.is_won() {
            return Solution::Won(moves);
        }
        path.push((next.moves(), next));
    }
    Solution::Lost
}

/// A set of keys. They are kept outside the table, whose empty slots then cost little.
#[derive(Default)]
struct Seen {
    keys: Vec<Key>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Seen {
    /// Returns whether the key is new.
    #[inline(always)]
    fn insert(&mut self, key: Key) -> bool {
        if self.table.len() == self.table.capacity() {
            self.grow();
        }
        let Self { keys, table, hasher } = self;
        let is_it = |&index: &u32| keys[index as usize] == key;
        let rehash = |&index: &u32| hasher.hash_one(keys[index as usize]);
        let Entry::Vacant(slot) = table.entry(hasher.hash_one(key), is_it, rehash) else {
            return false;
        };
        slot.insert(keys.len() as u32);
        keys.push(key);
        true
    }

    /// Left to itself, the table would read the keys in its own order and miss the cache on each.
    #[cold]
    fn grow(&mut self) {
        let Self { keys, table, hasher } = self;
        *table = HashTable::with_capacity(2 * keys.len().max(1024));
        keys.reserve_exact(table.capacity() - keys.len());
        for (index, key) in (0..).zip(&*keys) {
            table.insert_unique(hasher.hash_one(key), index, |&it| {
                hasher.hash_one(keys[it as usize])
            });
        }
    }
}

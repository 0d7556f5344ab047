//! The exhaustive search: every legal move, depth first, and no position twice.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::row::{Moves, Row, is_linked};
use crate::accordion::Move;
use crate::solution::{Budget, Solution, Stop};

/// A new position is found after about this many lookups.
const WORK: usize = 4;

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

/// A search that can pause.
pub struct DepthFirst<P> {
    seen: Seen,
    /// The positions from the start to the one in hand, each with its moves still to try.
    path: Vec<(Moves, P)>,
    /// The moves between them.
    moves: Vec<Move>,
    max_positions: u64,
}

impl<P: Position> DepthFirst<P> {
    pub fn new(start: P, max_positions: u64) -> Self {
        let (seen, path) = (Seen::default(), vec![(start.moves(), start)]);
        // `Seen` numbers its keys with 32 bits.
        Self { seen, path, moves: Vec::new(), max_positions: max_positions.min(i32::MAX as u64) }
    }

    /// Goes on for `turn` new positions, and pauses as unknown if they decide nothing.
    #[inline(always)]
    pub fn visit(&mut self, turn: u64, budget: &mut Budget) -> Result<Solution<Move>, Stop> {
        let Self { seen, path, moves, max_positions } = self;
        let pause = budget.progress.positions + turn;
        while let Some((untried, position)) = path.last_mut() {
            if position.is_won() {
                return Ok(Solution::Won(moves.clone()));
            }
            let Some(chosen) = untried.next() else {
                path.pop();
                moves.pop();
                continue;
            };
            let Some(next) = position.play(chosen) else { continue };
            if !seen.insert(next.key())? {
                continue;
            } else if seen.keys.len() as u64 > *max_positions {
                return Err(Stop::Spent);
            }
            moves.push(chosen);
            path.push((next.moves(), next));
            budget.progress.positions += 1;
            budget.work(WORK)?;
            if budget.progress.positions == pause {
                return Ok(Solution::Unknown);
            }
        }
        Ok(Solution::Lost)
    }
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
    fn insert(&mut self, key: Key) -> Result<bool, Stop> {
        if self.table.len() == self.table.capacity() {
            self.grow()?;
        }
        let Self { keys, table, hasher } = self;
        let is_it = |&index: &u32| keys[index as usize] == key;
        let rehash = |&index: &u32| hasher.hash_one(keys[index as usize]);
        let Entry::Vacant(slot) = table.entry(hasher.hash_one(key), is_it, rehash) else {
            return Ok(false);
        };
        slot.insert(keys.len() as u32);
        keys.push(key);
        Ok(true)
    }

    /// Left to itself, the table would read the keys in its own order and miss the cache on each.
    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        let Self { keys, table, hasher } = self;
        let hash = |&index: &u32| hasher.hash_one(keys[index as usize]);
        *table = HashTable::new();
        table.try_reserve(2 * keys.len().max(1024), hash)?;
        for index in 0..keys.len() as u32 {
            table.insert_unique(hash(&index), index, hash);
        }
        Ok(keys.try_reserve_exact(table.capacity() - keys.len())?)
    }
}

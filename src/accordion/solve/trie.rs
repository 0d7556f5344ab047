//! Sets of rows, stored so that millions of similar rows take little room.
//!
//! A set maps each first pile to the set of all that can follow it, and equal sets are stored once.
//! If two stretches of a row can each be played in two ways, the four rows share their parts:
//!
//! ```text
//!   ┌ 5H ─ 9H ┐      ┌ 2C ─ 2D ┐
//! ──┤         ├─ KS ─┤         ├─ end
//!   └─── 9H ──┘      └─── 2D ──┘
//! ```
//!
//! With ten such stretches there are 1,024 rows, but only ten times the parts of one stretch.

use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::solution::Stop;

/// A pile, as a number. Its low bits are its top card.
pub type Pile = u32;
pub const CARD_BITS: u32 = 6;
/// Stands where the next pile would, when a row ends.
pub const END: Pile = Pile::MAX;

pub fn top(pile: Pile) -> u32 {
    pile % (1 << CARD_BITS)
}

/// A set of rows in a [`Trie`]. Two sets hold the same rows only if they are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rows(u32);

impl Rows {
    pub const NONE: Self = Self(0);
    /// The set whose only row has no piles.
    pub const EMPTY_ROW: Self = Self(1);
}

/// The rows that are `first`, and then any row of `rest`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Branch {
    pub first: Pile,
    pub rest: Rows,
}

pub struct Trie {
    /// The branches of every set, each set's in order of their first piles.
    branches: Vec<Branch>,
    /// Where each set's branches start, and then where the last one's end.
    starts: Vec<u32>,
    /// For each set, the cards that any of its rows shows on its first, second and third pile.
    shown: Vec<[u64; 3]>,
    /// Every set, found by its branches.
    sets: HashTable<Rows>,
    hasher: DefaultHashBuilder,
    unions: HashMap<(Rows, Rows), Rows>,
    /// The branches of the sets that are being built, innermost last.
    pending: Vec<Branch>,
    /// The work done so far: about one step for each branch that was looked at.
    pub steps: u64,
}

impl Trie {
    pub fn new() -> Self {
        Self {
            branches: vec![Branch { first: END, rest: Rows::NONE }],
            starts: vec![0, 0, 1],
            shown: vec![[0; 3]; 2],
            sets: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            unions: HashMap::new(),
            pending: Vec::new(),
            steps: 0,
        }
    }

    /// The indices of a set's branches. They stay valid while the trie grows.
    pub fn indices(&self, rows: Rows) -> Range<usize> {
        span(&self.starts, rows)
    }

    pub fn branch(&self, index: usize) -> Branch {
        self.branches[index]
    }

    pub fn branches(&self, rows: Rows) -> &[Branch] {
        &self.branches[self.indices(rows)]
    }

    /// The set of the cards that any of these rows shows on a pile, from pile 0 to pile 2.
    pub fn shown(&self, rows: Rows, pile: usize) -> u64 {
        self.shown[rows.0 as usize][pile]
    }

    /// What can follow `piles`, in the rows that begin with them.
    pub fn after(&self, rows: Rows, piles: &[Pile]) -> Rows {
        let next = |rows, &pile| Some(self.branches(rows).iter().find(|it| it.first == pile)?.rest);
        piles.iter().try_fold(rows, next).unwrap_or(Rows::NONE)
    }

    pub fn contains(&self, rows: Rows, row: &[Pile]) -> bool {
        self.branches(self.after(rows, row)).last().is_some_and(|it| it.first == END)
    }

    /// The set that has these branches, which must be in order of their first piles.
    pub fn set_of(&mut self, branches: &[Branch]) -> Result<Rows, Stop> {
        self.pending.extend(branches);
        self.finish(self.pending.len() - branches.len())
    }

    /// Adds a branch's rows to a list of branches that is in order. Returns whether any were new.
    pub fn add(&mut self, branches: &mut Vec<Branch>, new: Branch) -> Result<bool, Stop> {
        match branches.binary_search_by_key(&new.first, |it| it.first) {
            Ok(index) => {
                let old = branches[index].rest;
                branches[index].rest = self.union(old, new.rest)?;
                Ok(branches[index].rest != old)
            }
            Err(index) => {
                branches.insert(index, new);
                Ok(true)
            }
        }
    }

    pub fn union(&mut self, one: Rows, other: Rows) -> Result<Rows, Stop> {
        let key @ (older, newer) = (one.min(other), one.max(other));
        if older == newer || older == Rows::NONE {
            return Ok(newer);
        } else if let Some(&known) = self.unions.get(&key) {
            return Ok(known);
        }
        let (mut left, mut right, start) =
            (self.indices(one), self.indices(other), self.pending.len());
        while !left.is_empty() && !right.is_empty() {
            let (a, b) = (self.branch(left.start), self.branch(right.start));
            let merged = match a.first.cmp(&b.first) {
                Ordering::Less => a,
                Ordering::Greater => b,
                Ordering::Equal => Branch { first: a.first, rest: self.union(a.rest, b.rest)? },
            };
            left.start += usize::from(a.first == merged.first);
            right.start += usize::from(b.first == merged.first);
            self.pending.push(merged);
        }
        self.pending.extend(&self.branches[if left.is_empty() { right } else { left }]);
        let rows = self.finish(start)?;
        self.unions.try_reserve(1)?;
        self.unions.insert(key, rows);
        Ok(rows)
    }

    /// Makes a set of the pending branches from `start` on, or finds the set that has them.
    fn finish(&mut self, start: usize) -> Result<Rows, Stop> {
        let Self { branches, starts, shown, sets, hasher, pending, steps, .. } = self;
        let new = &pending[start..];
        *steps += new.len() as u64;
        let hash = hasher.hash_one(new);
        let rows = match sets.find(hash, |&rows| branches[span(starts, rows)] == *new) {
            Some(&known) => known,
            None => {
                let rows = Rows(starts.len() as u32 - 1);
                branches.try_reserve(new.len())?;
                branches.extend(new);
                starts.try_reserve(1)?;
                starts.push(branches.len().try_into().map_err(|_| Stop::OutOfMemory)?);
                let cards = new.iter().fold([0; 3], |[first, second, third], branch| {
                    let rest = shown[branch.rest.0 as usize];
                    [first | 1 << top(branch.first), second | rest[0], third | rest[1]]
                });
                shown.try_reserve(1)?;
                shown.push(cards);
                let rehash = |&rows: &Rows| hasher.hash_one(&branches[span(starts, rows)]);
                sets.try_reserve(1, rehash)?;
                sets.insert_unique(hash, rows, rehash);
                rows
            }
        };
        pending.truncate(start);
        Ok(rows)
    }

    /// How many rows a set holds, which stops at `u64::MAX`, and the fewest piles in any of them.
    pub fn measure(&self, rows: Rows) -> Result<(u64, usize), Stop> {
        // A set is always newer than those that it leads to.
        let mut measures = Vec::<(u64, usize)>::new();
        measures.try_reserve_exact(rows.0 as usize + 1)?;
        for set in (0..=rows.0).map(Rows) {
            let parts = self.branches(set).iter().map(|branch| {
                let (count, piles) = measures[branch.rest.0 as usize];
                if branch.first == END { (1, 0) } else { (count, piles + 1) }
            });
            let whole = parts.reduce(|a, b| (a.0.saturating_add(b.0), a.1.min(b.1)));
            measures.push(whole.unwrap_or_default());
        }
        Ok(measures[rows.0 as usize])
    }
}

fn span(starts: &[u32], Rows(set): Rows) -> Range<usize> {
    starts[set as usize] as usize..starts[set as usize + 1] as usize
}

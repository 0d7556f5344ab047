//! A sequence of bytes with fast edits anywhere: a counted B-tree. It knows nothing of the game.
//!
//! Leaves hold the bytes. A node holds running totals of the bytes under its children, so the
//! child with a given index is found by one vector comparison, and an edit is one vector addition
//! a level:
//!
//! ```text
//!          [ 3 | 7 | 9 ]         index 5 is past one total, so it is in
//!         /      |      \        the second child, at 5 - 3
//!      ABB     CADD      EA
//! ```
//!
//! Nothing here recurses.

mod balance;
mod node;
#[cfg(test)]
mod tests;

use std::hint::black_box;
use std::iter;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use self::node::{Arena, BYTES, Leaf, Node, SLOTS};

/// A leaf splits when it reaches `LEAF` bytes, and a node at `FAN` children. Tests shrink both.
#[derive(Clone)]
pub struct Tree<const LEAF: usize = BYTES, const FAN: usize = SLOTS> {
    pub level: Level,
    leaves: Arena<Leaf>,
    nodes: Arena<Node>,
    root: u32,
    /// Levels of nodes, at least 1.
    height: usize,
}

/// A place between two bytes. Any edit outdates it.
#[derive(Clone, Copy)]
pub struct Gap {
    /// The bytes before it in the tree.
    index: usize,
    leaf: u32,
    /// The bytes before it in its leaf.
    offset: usize,
}

/// The slots that once led to an index, five bits a level. Checking one is quicker than a search.
#[derive(Clone, Copy)]
pub struct Guess(u64);

impl<const LEAF: usize, const FAN: usize> Tree<LEAF, FAN> {
    pub fn new(level: Level, bytes: &[u8]) -> Self {
        let mut tree =
            Self { level, leaves: Arena::new(), nodes: Arena::new(), root: 0, height: 0 };
        tree.reload(bytes);
        tree
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.nodes[self.root].size()
    }

    /// The gap with `index` bytes before it. Between two leaves, it is the end of the first.
    pub fn seek(&self, index: usize) -> Gap {
        dispatch!(self.level, simd => {
            let (mut id, mut offset) = (self.root, index);
            for _ in 0..self.height {
                let node = &self.nodes[id];
                (id, offset) = node.enter(node.search(simd, offset), offset);
            }
            Gap { index, leaf: id, offset }
        })
    }

    /// As [`Self::seek`], and adds `change` to the count of that leaf on the way.
    #[inline(always)]
    fn seek_to_edit<S: Simd>(
        &mut self,
        simd: S,
        index: usize,
        mut guess: Option<Guess>,
        change: i32,
    ) -> Gap {
        let (mut id, mut offset) = (self.root, index);
        let nodes = self.nodes.all_mut();
        for _ in 0..self.height {
            let node = &mut nodes[id as usize];
            let slot = match guess.map(|it| it.0 as usize % SLOTS) {
                Some(slot) if node.holds(slot, offset) => slot,
                _ => node.search(simd, offset),
            };
            guess = guess.map(|it| Guess(it.0 >> 5));
            let below = node.enter(slot, offset);
            node.grow(simd, offset, change);
            (id, offset) = below;
        }
        Gap { index, leaf: id, offset }
    }

    /// Brings the blocks on the way to some indices into the cache. An edit waits for each block in
    /// turn, but here the processor fetches a whole level's blocks at once. Returns the ways found.
    #[inline(always)]
    pub fn warm<const N: usize>(&self, simd: impl Simd, indices: [usize; N]) -> [Guess; N] {
        let mut ways = indices.map(|index| (self.root, index.min(self.len())));
        let mut guesses = [Guess(0); N];
        for level in 0..self.height {
            for ((id, offset), guess) in ways.iter_mut().zip(&mut guesses) {
                let node = &self.nodes[*id];
                let slot = node.search(simd, *offset);
                guess.0 |= (slot as u64).wrapping_shl(5 * level as u32);
                (*id, *offset) = node.enter(slot, *offset);
            }
        }
        black_box(ways.iter().fold(0, |sum, way| sum ^ self.leaves[way.0].touch()));
        guesses
    }

    /// The bytes after a gap, a leaf at a time.
    #[inline]
    pub fn after(&self, gap: Gap) -> impl Iterator<Item = &[u8]> {
        let first = &self.leaves[gap.leaf].bytes()[gap.offset..];
        let mut index = gap.index + first.len();
        iter::once(first).chain(iter::from_fn(move || {
            let leaf =
                (index < self.len()).then(|| self.leaves[self.seek(index + 1).leaf].bytes())?;
            index += leaf.len();
            Some(leaf)
        }))
    }

    /// The bytes before a gap, a leaf at a time, nearest leaf first.
    #[inline]
    pub fn before(&self, gap: Gap) -> impl Iterator<Item = &[u8]> {
        let first = &self.leaves[gap.leaf].bytes()[..gap.offset];
        let mut index = gap.index - gap.offset;
        iter::once(first).chain(iter::from_fn(move || {
            let leaf = (index > 0).then(|| self.leaves[self.seek(index).leaf].bytes())?;
            index -= leaf.len();
            Some(leaf)
        }))
    }

    /// Inserts a byte. Returns the gap before it, and its two neighbours on each side, with the
    /// byte itself standing in for any that are not in its leaf.
    #[inline(always)]
    pub fn insert(
        &mut self,
        simd: impl Simd,
        index: usize,
        guess: Option<Guess>,
        byte: u8,
    ) -> (Gap, [u8; 4]) {
        let mut gap = self.seek_to_edit(simd, index, guess, 1);
        let leaf = &mut self.leaves[gap.leaf];
        let (around, is_full) = (leaf.around(gap.offset, byte), leaf.bytes().len() + 1 == LEAF);
        leaf.insert(simd, gap.offset, byte);
        if is_full {
            self.balance(&self.path(index));
            gap = self.seek(index);
        }
        (gap, around)
    }

    /// Removes and returns a range of bytes. A gap in the leaf where it ends saves a search.
    pub fn remove(&mut self, near: Gap, guess: Option<Guess>, range: Range<usize>) -> Vec<u8> {
        let mut removed = Vec::with_capacity(range.len());
        let (leaf_start, leaf) = (near.index - near.offset, self.leaves[near.leaf].bytes());
        let mut hint = (range.end.checked_sub(leaf_start))
            .filter(|offset| (1..=leaf.len()).contains(offset))
            .map(|offset| Gap { index: range.end, leaf: near.leaf, offset });
        while removed.len() < range.len() {
            let end = hint.take().unwrap_or_else(|| self.seek(range.end - removed.len()));
            let part = end.offset.saturating_sub(range.len() - removed.len())..end.offset;
            let leaf = &mut self.leaves[end.leaf];
            removed.extend(leaf.bytes()[part.clone()].iter().rev());
            leaf.remove(part.clone());
            // No index leads to an emptied leaf, so the way there is found before it is counted.
            let path = (leaf.bytes().len() < balance::least(LEAF)).then(|| self.path(end.index));
            dispatch!(self.level, simd => self.seek_to_edit(simd, end.index, guess, -(part.len() as i32)));
            if let Some(path) = path {
                self.balance(&path);
            }
        }
        removed.reverse();
        removed
    }
}

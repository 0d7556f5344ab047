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
    level: Level,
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
    pub fn chunks(&self, gap: Gap) -> impl Iterator<Item = &[u8]> {
        let first = &self.leaves[gap.leaf].bytes()[gap.offset..];
        let mut index = gap.index + first.len();
        iter::once(first).chain(iter::from_fn(move || {
            let leaf = (index < self.len()).then(|| self.leaf_before(index + 1))?;
            index += leaf.len();
            Some(leaf)
        }))
    }

    /// The bytes after a gap. This is much quicker than flattening [`Self::chunks`].
    #[inline(always)]
    pub fn after(&self, gap: Gap) -> impl Iterator<Item = u8> {
        let (mut rest, mut index) = (&self.leaves[gap.leaf].bytes()[gap.offset..], gap.index);
        iter::from_fn(move || {
            if rest.is_empty() && index < self.len() {
                rest = self.leaf_before(index + 1);
            }
            rest.split_off_first().copied().inspect(|_| index += 1)
        })
    }

    /// The bytes before a gap, nearest first.
    #[inline(always)]
    pub fn before(&self, gap: Gap) -> impl Iterator<Item = u8> {
        let (mut rest, mut index) = (&self.leaves[gap.leaf].bytes()[..gap.offset], gap.index);
        iter::from_fn(move || {
            if rest.is_empty() && index > 0 {
                rest = self.leaf_before(index);
            }
            rest.split_off_last().copied().inspect(|_| index -= 1)
        })
    }

    /// The whole leaf that holds the byte just before an index.
    #[inline(never)]
    fn leaf_before(&self, index: usize) -> &[u8] {
        self.leaves[self.seek(index).leaf].bytes()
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

    /// A range of the tree as a range of the leaf of `near`, if all of it is there.
    #[inline(always)]
    fn offsets(&self, near: Gap, range: &Range<usize>) -> Option<Range<usize>> {
        let start = near.index - near.offset;
        let part = range.start.checked_sub(start)?..range.end - start;
        (part.end <= self.leaves[near.leaf].bytes().len()).then_some(part)
    }

    /// A copy of a range of bytes. It is quickest if they are all in the leaf of `near`.
    pub fn copy(&self, near: Gap, range: Range<usize>) -> Vec<u8> {
        if let Some(part) = self.offsets(near, &range) {
            return self.leaves[near.leaf].bytes()[part].to_vec();
        }
        let mut bytes = Vec::with_capacity(range.len());
        bytes.extend(self.after(self.seek(range.start)).take(range.len()));
        bytes
    }

    /// Removes a range of bytes, which is not empty. It is quickest if they are all in the leaf of
    /// `near`, and that leaf keeps enough to need no merge.
    #[inline(always)]
    pub fn remove(
        &mut self,
        simd: impl Simd,
        near: Gap,
        guess: Option<Guess>,
        range: Range<usize>,
    ) {
        let len = self.leaves[near.leaf].bytes().len();
        match self.offsets(near, &range) {
            Some(part) if len - part.len() >= balance::least(LEAF) || len == self.len() => {
                self.seek_to_edit(simd, range.end, guess, -(part.len() as i32));
                self.leaves[near.leaf].remove(part);
            }
            _ => self.remove_anywhere(range),
        }
    }

    /// Removes a range a leaf at a time, from its end.
    #[inline(never)]
    fn remove_anywhere(&mut self, mut range: Range<usize>) {
        while !range.is_empty() {
            let end = self.seek(range.end);
            let count = end.offset.min(range.len());
            let leaf = &mut self.leaves[end.leaf];
            leaf.remove(end.offset - count..end.offset);
            // No index leads to an emptied leaf, so the way there is found before it is counted.
            let path = (leaf.bytes().len() < balance::least(LEAF)).then(|| self.path(end.index));
            dispatch!(self.level, simd => self.seek_to_edit(simd, end.index, None, -(count as i32)));
            if let Some(path) = path {
                self.balance(&path);
            }
            range.end -= count;
        }
    }
}

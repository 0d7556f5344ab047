//! A sequence of bytes with fast edits anywhere: a counted B-tree. It knows nothing of the game.
//!
//! Leaves hold the bytes. A node holds the index at which each of its children starts, so a few
//! comparisons find the child with a given index, and an edit is one vector addition a level:
//!
//! ```text
//!          [ 0 | 3 | 7 ]         index 5 is past 3 and not past 7, so it
//!         /      |      \        is in the second child, at 5 - 3
//!      ABB     CADD      EA
//! ```
//!
//! Nothing here recurses.

mod balance;
mod node;
#[cfg(test)]
mod tests;

use std::hint::cold_path;
use std::iter;
use std::ops::Range;

use fearless_simd::{Level, Simd};

use self::node::{Arena, BYTES, CHILDREN, Leaf, Node, SLOTS};
use crate::simd::dispatch;

/// A leaf splits when it reaches `LEAF` bytes, and a node at `FAN` children. Tests shrink both.
#[derive(Clone)]
pub struct Tree<const LEAF: usize = BYTES, const FAN: usize = CHILDREN> {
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
    way: Way,
}

/// The slots that lead from the root to a leaf, five bits a level, with the root's lowest.
#[derive(Clone, Copy, Default)]
pub struct Way(u64);

impl Way {
    const BITS: usize = SLOTS.ilog2() as usize;

    /// Takes off the slot of the next level.
    #[inline(always)]
    fn next_slot(&mut self) -> usize {
        let slot = self.0 as usize % SLOTS;
        self.0 >>= Self::BITS;
        slot
    }
}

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
        dispatch!(self.level, simd => self.search(simd, index))
    }

    /// As [`Self::seek`], for a caller that has chosen its instructions.
    #[inline(always)]
    fn search(&self, simd: impl Simd, index: usize) -> Gap {
        let mut gap = Gap { index, leaf: self.root, offset: index, way: Way(0) };
        for level in 0..self.height {
            let node = &self.nodes[gap.leaf];
            let slot = node.search(simd, gap.offset);
            (gap.leaf, gap.offset) = (node.child(slot), gap.offset - node.start(slot));
            gap.way.0 |= (slot as u64) << (Way::BITS * level);
        }
        gap
    }

    /// Finds the ways to some indices, and brings their blocks into the cache. An edit waits for
    /// each block in turn, but here the processor fetches a whole level's blocks at once.
    #[inline(always)]
    pub fn scout<const N: usize>(&self, simd: impl Simd, indices: [usize; N]) -> [Way; N] {
        let (root, len) = (&self.nodes[self.root], self.len());
        let (mut ids, mut offsets, mut ways) = ([0; N], indices, [Way(0); N]);
        for i in 0..N {
            let index = indices[i].min(len);
            let slot = root.search(simd, index);
            (ids[i], offsets[i], ways[i].0) =
                (root.child(slot), index - root.start(slot), slot as u64);
        }
        for level in 1..self.height {
            for i in 0..N {
                let node = &self.nodes[ids[i]];
                let slot = node.search(simd, offsets[i]);
                (ids[i], offsets[i]) = (node.child(slot), offsets[i] - node.start(slot));
                ways[i].0 |= (slot as u64) << (Way::BITS * level);
            }
        }
        ids.iter().for_each(|&id| self.leaves[id].prefetch(simd));
        ways
    }

    /// Records in each node on a way that its leaf grew or shrank. Returns that leaf, and the index
    /// at which it starts. A way from before the last rebalancing may lead nowhere.
    #[inline(always)]
    fn grow(&mut self, simd: impl Simd, mut way: Way, by: i32) -> (u32, usize) {
        let (nodes, mut id, mut start) = (self.nodes.all_mut(), self.root, 0);
        for _ in 0..self.height {
            let Some(node) = nodes.get_mut(id as usize) else { break };
            let slot = way.next_slot();
            (id, start) = (node.child(slot), start + node.start(slot));
            node.grow(simd, slot, by);
        }
        (id, start)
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
    ///
    /// It is quickest if `way` leads to the right leaf, as one from a few edits ago mostly does.
    #[inline(always)]
    pub fn insert(&mut self, simd: impl Simd, index: usize, way: Way, byte: u8) -> (Gap, [u8; 4]) {
        let (leaf, start) = self.grow(simd, way, 1);
        let mut gap = Gap { index, leaf, offset: index.wrapping_sub(start), way };
        if self.leaves.get(leaf).is_none_or(|leaf| gap.offset > leaf.bytes().len()) {
            cold_path();
            self.grow(simd, way, -1);
            gap = self.search(simd, index);
            self.grow(simd, gap.way, 1);
        }
        let leaf = &mut self.leaves[gap.leaf];
        let (around, is_full) = (leaf.around(gap.offset, byte), leaf.bytes().len() + 1 == LEAF);
        leaf.insert(simd, gap.offset, byte);
        if is_full {
            self.balance(gap.way);
            gap = self.seek(gap.index);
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
    pub fn remove(&mut self, simd: impl Simd, near: Gap, range: Range<usize>) {
        let len = self.leaves[near.leaf].bytes().len();
        match self.offsets(near, &range) {
            Some(part) if len - part.len() >= balance::least(LEAF) || len == self.len() => {
                self.grow(simd, near.way, -(part.len() as i32));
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
            self.leaves[end.leaf].remove(end.offset - count..end.offset);
            dispatch!(self.level, simd => self.grow(simd, end.way, -(count as i32)));
            self.balance(end.way);
            range.end -= count;
        }
    }
}

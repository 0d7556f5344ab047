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

use std::iter;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use self::node::{Arena, BYTES, Leaf, Node, SLOTS};

/// More levels of nodes than a billion bytes can need.
const MAX_HEIGHT: usize = 10;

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

/// A place between two bytes, and the way down to it. Any edit outdates it.
#[derive(Clone, Copy)]
pub struct Gap {
    nodes: [u32; MAX_HEIGHT],
    slots: [u8; MAX_HEIGHT],
    leaf: u32,
    offset: usize,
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
        dispatch!(self.level, simd => self.descend(simd, index))
    }

    #[inline(always)]
    fn descend<S: Simd>(&self, simd: S, index: usize) -> Gap {
        let (mut nodes, mut slots) = ([0; MAX_HEIGHT], [0; MAX_HEIGHT]);
        let (mut id, mut offset) = (self.root, index);
        for depth in 0..self.height.min(MAX_HEIGHT) {
            let node = &self.nodes[id];
            let slot = node.search(simd, offset);
            (nodes[depth], slots[depth]) = (id, slot as u8);
            (id, offset) = (node.child(slot), offset - node.start(slot));
        }
        Gap { nodes, slots, leaf: id, offset }
    }

    /// The bytes after a gap, a leaf at a time.
    #[inline]
    pub fn after(&self, mut gap: Gap) -> impl Iterator<Item = &[u8]> {
        let first = &self.leaves[gap.leaf].bytes()[gap.offset..];
        iter::once(first).chain(iter::from_fn(move || self.neighbour(&mut gap, 1)))
    }

    /// The bytes before a gap, a leaf at a time, nearest leaf first.
    #[inline]
    pub fn before(&self, mut gap: Gap) -> impl Iterator<Item = &[u8]> {
        let first = &self.leaves[gap.leaf].bytes()[..gap.offset];
        iter::once(first).chain(iter::from_fn(move || self.neighbour(&mut gap, -1)))
    }

    /// Moves a gap's path to the next leaf in a direction, and returns that leaf's bytes.
    fn neighbour(&self, gap: &mut Gap, direction: i8) -> Option<&[u8]> {
        let beside = |depth: usize| gap.slots[depth].wrapping_add_signed(direction);
        let turn = (0..self.height)
            .rfind(|&depth| self.nodes[gap.nodes[depth]].has(beside(depth).into()))?;
        gap.slots[turn] = beside(turn);
        let mut id = self.nodes[gap.nodes[turn]].child(gap.slots[turn].into());
        for depth in turn + 1..self.height {
            let slot = if direction > 0 { 0 } else { self.nodes[id].len() - 1 };
            (gap.nodes[depth], gap.slots[depth]) = (id, slot as u8);
            id = self.nodes[id].child(slot);
        }
        Some(self.leaves[id].bytes())
    }

    /// Inserts a byte if its leaf has two bytes on each side of `index` and `accept` likes those.
    /// Otherwise returns the gap. This is [`Self::seek`] and [`Self::insert`] in one go.
    #[inline]
    pub fn insert_if(
        &mut self,
        index: usize,
        byte: u8,
        accept: impl FnOnce([u8; 4]) -> bool,
    ) -> Result<(), Gap> {
        dispatch!(self.level, simd => {
            let gap = self.descend(simd, index);
            let around = self.leaves[gap.leaf].bytes().get(gap.offset.wrapping_sub(2)..);
            match around.and_then(<[u8]>::first_chunk) {
                Some(&around) if accept(around) => {
                    self.insert_with(simd, &gap, byte);
                    Ok(())
                }
                _ => Err(gap),
            }
        })
    }

    pub fn insert(&mut self, gap: &Gap, byte: u8) {
        dispatch!(self.level, simd => self.insert_with(simd, gap, byte));
    }

    #[inline(always)]
    fn insert_with<S: Simd>(&mut self, simd: S, gap: &Gap, byte: u8) {
        let leaf = &mut self.leaves[gap.leaf];
        let is_full = leaf.bytes().len() + 1 == LEAF;
        leaf.insert(simd, gap.offset, byte);
        self.grow(simd, gap, 1);
        if is_full {
            self.balance(gap);
        }
    }

    /// Removes and returns a range of bytes. `gap` is at `index`, and saves a search if it is near.
    pub fn remove(&mut self, gap: &Gap, index: usize, range: Range<usize>) -> Vec<u8> {
        let leaf_start = index - gap.offset;
        let leaf = self.leaves[gap.leaf].bytes();
        if let Some(start) = range.start.checked_sub(leaf_start)
            && let Some(bytes) = leaf.get(start..start + range.len())
        {
            let removed = bytes.to_vec();
            self.remove_in_leaf(gap, start..start + range.len());
            return removed;
        }
        let mut removed = vec![0; range.len()];
        let mut left = range.len();
        while left > 0 {
            let gap = self.seek(range.start + left);
            let part = gap.offset.saturating_sub(left)..gap.offset;
            removed[left - part.len()..left]
                .copy_from_slice(&self.leaves[gap.leaf].bytes()[part.clone()]);
            left -= part.len();
            self.remove_in_leaf(&gap, part);
        }
        removed
    }

    fn remove_in_leaf(&mut self, gap: &Gap, range: Range<usize>) {
        let change = -(range.len() as i32);
        self.leaves[gap.leaf].remove(range);
        dispatch!(self.level, simd => self.grow(simd, gap, change));
        if self.leaves[gap.leaf].bytes().len() < balance::least(LEAF) {
            self.balance(gap);
        }
    }

    #[inline(always)]
    fn grow<S: Simd>(&mut self, simd: S, gap: &Gap, by: i32) {
        for (&id, &slot) in gap.nodes.iter().zip(&gap.slots).take(self.height) {
            self.nodes[id].grow(simd, slot.into(), by);
        }
    }
}

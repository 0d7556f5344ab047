//! The tree's two kinds of block, and the vector code that searches and edits them.

use std::array;
use std::hint::cold_path;
use std::ops::{Index, IndexMut, Range};

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u8x64};

/// The slots of a node. The last one never has a child, so it starts at the node's size.
pub const SLOTS: usize = 32;
/// The most children that a node has room for.
pub const CHILDREN: usize = SLOTS - 1;
/// The most bytes that a leaf has room for.
pub const BYTES: usize = 127;

/// A child and the number of bytes under it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: u32,
    pub size: usize,
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Node {
    /// For each slot, the bytes under all the children before it.
    starts: [i32; SLOTS],
    children: [u32; SLOTS],
}

impl Node {
    /// Stands for the child of a spare slot. No block has this number.
    const SPARE: u32 = u32::MAX;

    pub fn new(entries: &[Entry]) -> Self {
        let mut node = Self { starts: [0; SLOTS], children: [Self::SPARE; SLOTS] };
        let mut total = 0;
        for (slot, entry) in entries.iter().enumerate() {
            (node.starts[slot], node.children[slot]) = (total, entry.id);
            total += entry.size as i32;
        }
        node.starts[entries.len()..].fill(total);
        node
    }

    pub fn len(&self) -> usize {
        self.children.iter().filter(|&&id| id != Self::SPARE).count()
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.start(CHILDREN)
    }

    #[inline(always)]
    pub fn child(&self, slot: usize) -> u32 {
        self.children[slot % SLOTS]
    }

    #[inline(always)]
    pub fn start(&self, slot: usize) -> usize {
        self.starts[slot % SLOTS] as u32 as usize
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> {
        let size = |slot| self.start(slot + 1) - self.start(slot);
        (0..self.len()).map(move |slot| Entry { id: self.child(slot), size: size(slot) })
    }

    /// Records that the child in a slot kept its first `kept` bytes, and that `next` has the rest.
    pub fn split_child(&mut self, slot: usize, kept: usize, next: u32) {
        self.starts.copy_within(slot + 1..CHILDREN, slot + 2);
        self.children.copy_within(slot + 1..CHILDREN, slot + 2);
        (self.starts[slot + 1], self.children[slot + 1]) = (self.starts[slot] + kept as i32, next);
    }

    /// The last slot that starts before `index`, or else the first.
    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, index: usize) -> usize {
        // Three comparisons find the group of eight slots, and one of a vector finds the slot.
        let (groups, index) = (self.starts.as_chunks::<8>().0, index as u32);
        let group = groups[1..].iter().filter(|starts| (starts[0] as u32) < index).count();
        let before = i32x8::from_slice(simd, &groups[group]).simd_lt(index as i32).to_bitmask();
        8 * group + (before >> 1).count_ones() as usize
    }

    /// Records that the child in a slot grew or shrank, which moves the start of every later slot.
    #[inline(always)]
    pub fn grow<S: Simd>(&mut self, simd: S, slot: usize, by: i32) {
        /// Zeros and then ones. The right part of this has a 1 for each slot after `slot`.
        static STEP: [[i32; SLOTS]; 2] = [[0; SLOTS], [1; SLOTS]];
        let is_later = &STEP.as_flattened()[CHILDREN - slot % SLOTS..][..SLOTS];
        let width = S::i32s::LEN;
        for (starts, is_later) in
            self.starts.chunks_exact_mut(width).zip(is_later.chunks_exact(width))
        {
            let change = S::i32s::from_slice(simd, is_later) * by;
            (S::i32s::from_slice(simd, starts) + change).store_slice(starts);
        }
    }
}

/// Its length, then its bytes.
#[derive(Clone)]
#[repr(C, align(128))]
pub struct Leaf([u8; 1 + BYTES]);

impl Leaf {
    pub fn new(bytes: &[u8]) -> Self {
        let mut leaf = [0; 1 + BYTES];
        leaf[0] = bytes.len() as u8;
        leaf[1..=bytes.len()].copy_from_slice(bytes);
        Self(leaf)
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        &self.0[1..][..usize::from(self.0[0] & BYTES as u8)]
    }

    /// Asks for both of its cache lines.
    #[inline(always)]
    pub fn prefetch(&self, simd: impl Simd) {
        crate::simd::prefetch(simd, &self.0[0]);
        crate::simd::prefetch(simd, &self.0[BYTES]);
    }

    /// The two bytes on each side of an offset, with `missing` for any that are not in this leaf.
    #[inline(always)]
    pub fn around(&self, offset: usize, missing: u8) -> [u8; 4] {
        let bytes = self.bytes();
        if offset >= 2 && offset + 2 <= bytes.len() {
            return array::from_fn(|i| self.0[offset - 1 + i]);
        }
        cold_path();
        array::from_fn(|i| *bytes.get((offset + i).wrapping_sub(2)).unwrap_or(&missing))
    }

    /// Shifts by blending the whole leaf, since a copy of varying length would mispredict.
    #[inline(always)]
    pub fn insert<S: Simd>(&mut self, simd: S, offset: usize, byte: u8) {
        let (len, place) = (self.0[0], (offset + 1) % (1 + BYTES));
        let load = |at: usize| u8x64::from_slice(simd, &self.0[at..at + 64]);
        let halves = [(load(0), load(0).shift_elements_right::<1>(0)), (load(64), load(63))];
        for (half, (kept, shifted)) in halves.into_iter().enumerate() {
            let places = u8x64::from_fn(simd, |i| (64 * half + i) as u8).cast_signed();
            let blend = places.simd_gt(place as i8).select(shifted, kept);
            blend.store_slice(&mut self.0[64 * half..][..64]);
        }
        (self.0[0], self.0[place]) = (len + 1, byte);
    }

    #[inline(always)]
    pub fn remove(&mut self, range: Range<usize>) {
        let len = self.bytes().len();
        self.0[1..].copy_within(range.end..len, range.start);
        self.0[0] -= range.len() as u8;
    }
}

/// Blocks of one kind, named by number. Freed ones are used again.
#[derive(Clone)]
pub struct Arena<T> {
    blocks: Vec<T>,
    free: Vec<u32>,
}

impl<T> Arena<T> {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), free: Vec::new() }
    }

    pub fn add(&mut self, block: T) -> u32 {
        let Some(id) = self.free.pop() else {
            self.blocks.push(block);
            return self.blocks.len() as u32 - 1;
        };
        self[id] = block;
        id
    }

    /// Frees a block, which stays readable until the next [`Self::add`].
    pub fn take(&mut self, id: u32) -> &T {
        self.free.push(id);
        &self[id]
    }

    /// `None` for the child of a spare slot.
    #[inline(always)]
    pub fn get(&self, id: u32) -> Option<&T> {
        self.blocks.get(id as usize)
    }

    /// Every block, by its number. In a loop this saves looking up where they are.
    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [T] {
        &mut self.blocks
    }

    /// Frees every block, and makes room for `capacity`.
    pub fn reset(&mut self, capacity: usize) {
        self.blocks.clear();
        self.blocks.reserve(capacity);
        self.free.clear();
    }

    #[cfg(test)]
    pub fn in_use(&self) -> usize {
        self.blocks.len() - self.free.len()
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: u32) -> &T {
        &self.blocks[id as usize]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: u32) -> &mut T {
        &mut self.blocks[id as usize]
    }
}

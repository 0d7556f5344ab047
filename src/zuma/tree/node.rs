//! The tree's two kinds of block, and the vector code that searches and edits them.

use std::array;
use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut, Range};

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// The most children that a node has room for.
pub const SLOTS: usize = 32;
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
    /// The bytes under each child and those before it. Spare slots repeat the total.
    ends: [i32; SLOTS],
    children: [u32; SLOTS],
}

impl Node {
    const SPARE: u32 = u32::MAX;

    pub fn new(entries: &[Entry]) -> Self {
        let mut node = Self { ends: [0; SLOTS], children: [Self::SPARE; SLOTS] };
        let mut total = 0;
        for (slot, entry) in entries.iter().enumerate() {
            total += entry.size as i32;
            (node.ends[slot], node.children[slot]) = (total, entry.id);
        }
        node.ends[entries.len()..].fill(total);
        node
    }

    pub fn len(&self) -> usize {
        self.children.iter().filter(|&&id| id != Self::SPARE).count()
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.ends[SLOTS - 1] as usize
    }

    #[inline(always)]
    pub fn child(&self, slot: usize) -> u32 {
        self.children[slot % SLOTS]
    }

    #[inline(always)]
    pub fn has(&self, slot: usize) -> bool {
        self.children.get(slot).is_some_and(|&id| id != Self::SPARE)
    }

    /// The bytes under the children before a slot.
    #[inline(always)]
    fn start(&self, slot: usize) -> usize {
        select_unpredictable(slot == 0, 0, self.ends[slot.wrapping_sub(1) % SLOTS]) as usize
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let size = |slot| self.ends[slot] as usize - self.start(slot);
        (0..self.len()).map(move |slot| Entry { id: self.child(slot), size: size(slot) })
    }

    /// The child in a slot, and an index of this node as an index of that child.
    #[inline(always)]
    pub fn enter(&self, slot: usize, index: usize) -> (u32, usize) {
        (self.child(slot), index - self.start(slot))
    }

    /// Whether [`Self::search`] would give this slot.
    #[inline(always)]
    pub fn holds(&self, slot: usize, index: usize) -> bool {
        ((slot == 0) | (self.start(slot) < index)) & (index <= self.ends[slot % SLOTS] as usize)
    }

    /// The first slot whose child ends at or after `index`.
    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, index: usize) -> usize {
        // The last slot ends at the total, so it needs no comparison to be right.
        let mut reached = 1 << (SLOTS - 1);
        for (i, ends) in self.ends.chunks_exact(S::i32s::LEN).enumerate() {
            let mask = S::i32s::from_slice(simd, ends).simd_ge(index as i32);
            reached |= (mask.to_bitmask() as u32) << (i * S::i32s::LEN);
        }
        reached.trailing_zeros() as usize
    }

    /// Records that the child which [`Self::search`] finds for `index` grew or shrank.
    #[inline(always)]
    pub fn grow<S: Simd>(&mut self, simd: S, index: usize, by: i32) {
        for ends in self.ends.chunks_exact_mut(S::i32s::LEN) {
            let old = S::i32s::from_slice(simd, ends);
            old.simd_ge(index as i32).select(old + by, old).store_slice(ends);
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

    /// Reads from both of its cache lines.
    #[inline(always)]
    pub fn touch(&self) -> u8 {
        self.0[0] ^ self.0[BYTES]
    }

    /// The two bytes on each side of an offset, with `missing` for any that are not in this leaf.
    #[inline(always)]
    pub fn around(&self, offset: usize, missing: u8) -> [u8; 4] {
        let bytes = self.bytes();
        match bytes.get(offset.wrapping_sub(2)..).and_then(<[u8]>::first_chunk) {
            Some(&around) => around,
            None => {
                array::from_fn(|i| *bytes.get((offset + i).wrapping_sub(2)).unwrap_or(&missing))
            }
        }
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

//! A sequence of bytes with fast edits near the last one: a gap buffer. It knows nothing of the game.
//!
//! The bytes are in one array, with spare room at the place of the last edit. An edit there costs
//! almost nothing, and one elsewhere first moves the bytes between the two places:
//!
//! ```text
//! A B C _ _ _ D E     the gap is at index 3
//! A _ _ _ B C D E     moved to index 1
//! A X _ _ B C D E     X inserted there
//! ```

use std::ops::Range;

/// The room that an array starts with, and the least by which it grows.
const LEAST_ROOM: usize = 16;

#[derive(Clone)]
pub struct Gapped {
    bytes: Vec<u8>,
    gap: Range<usize>,
}

impl Gapped {
    /// The bytes of these chunks, which have `len` between them.
    pub fn new<'a>(len: usize, chunks: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut bytes = Vec::with_capacity(len + LEAST_ROOM);
        chunks.into_iter().for_each(|chunk| bytes.extend_from_slice(chunk));
        bytes.resize(len + LEAST_ROOM, 0);
        Self { bytes, gap: len..len + LEAST_ROOM }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.bytes.len() - (self.gap.end - self.gap.start)
    }

    /// The bytes before the gap, and those after it.
    #[inline(always)]
    pub fn halves(&self) -> [&[u8]; 2] {
        [&self.bytes[..self.gap.start], &self.bytes[self.gap.end..]]
    }

    /// The bytes in a range, as two pieces.
    pub fn pieces(&self, range: Range<usize>) -> [&[u8]; 2] {
        let [left, right] = self.halves();
        let [start, end] = [range.start, range.end];
        let split = left.len();
        [
            &left[start.min(split)..end.min(split)],
            &right[start.max(split) - split..end.max(split) - split],
        ]
    }

    /// Moves the gap, so that `index` bytes are before it. Returns how far it went.
    #[inline(always)]
    pub fn seek(&mut self, index: usize) -> usize {
        let Range { start, end } = self.gap;
        let (bytes, new_end) = (&mut self.bytes[..], end - start + index);
        // The commonest moves by far are none, and one back over the byte just inserted.
        if index + 1 == start {
            bytes[new_end] = bytes[index];
        } else if index < start {
            bytes.copy_within(index..start, new_end);
        } else if index > start {
            bytes.copy_within(end..new_end, start);
        }
        self.gap = index..new_end;
        start.abs_diff(index)
    }

    /// Inserts a byte just before the gap.
    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        if self.gap.is_empty() {
            self.grow();
        }
        self.bytes[self.gap.start] = byte;
        self.gap.start += 1;
    }

    /// Removes so many bytes from before the gap, and from after it.
    #[inline(always)]
    pub fn widen(&mut self, before: usize, after: usize) {
        self.gap = self.gap.start - before..self.gap.end + after;
    }

    #[cold]
    fn grow(&mut self) {
        let old = self.bytes.len();
        let room = LEAST_ROOM + old / 2;
        self.bytes.resize(old + room, 0);
        self.bytes.copy_within(self.gap.end..old, self.gap.end + room);
        self.gap.end += room;
    }
}

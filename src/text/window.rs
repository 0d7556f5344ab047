//! The buffer that the scanner reads from. It drops old bytes, so a file of any size fits.

use std::io::{self, Read};
use std::ops::Range;

use super::chars::fold;
use super::decode::Decoded;
use super::diagnostic::Excerpt;
use super::printable;

/// The buffer starts small, so that small inputs touch little memory, and doubles when a read
/// fills it.
const SIZES: Range<usize> = 4 << 10..256 << 10;
/// Bytes kept behind the reader, for excerpts and for looking ahead along a line.
const HISTORY: usize = 10 << 10;
/// Nothing is dropped until the reader is this far, so that it can start again.
pub(super) const KEPT_START: u64 = 64 << 10;
/// With less free space than this, the buffer counts as full.
const ROOM: usize = 512;
/// Characters shown on each side of the marked text.
const CONTEXT: usize = 40;

/// Offsets count decoded bytes from the start of the input.
pub(super) struct Window<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    filled: usize,
    /// The offset of `buffer[0]`.
    base: u64,
    pub ended: bool,
}

impl<R: Read> Window<R> {
    pub fn new(input: Decoded<R>) -> Self {
        Self { input, buffer: vec![0; SIZES.start], filled: 0, base: 0, ended: false }
    }

    /// The bytes that have arrived from `offset` on.
    #[inline]
    pub fn from(&self, offset: u64) -> &[u8] {
        &self.buffer[(offset - self.base) as usize..self.filled]
    }

    /// Reads once, keeping all from `offset` on. Returns false if there is no room.
    pub fn fill(&mut self, offset: u64) -> io::Result<bool> {
        if self.buffer.len() - self.filled < ROOM && self.buffer.len() < SIZES.end {
            self.buffer.resize(2 * self.buffer.len(), 0);
        }
        let stale = ((offset - self.base) as usize).saturating_sub(HISTORY);
        if stale > HISTORY && offset >= KEPT_START {
            self.buffer.copy_within(stale..self.filled, 0);
            self.filled -= stale;
            self.base += stale as u64;
        }
        if self.buffer.len() - self.filled < ROOM {
            return Ok(false);
        }
        match self.input.read_once(&mut self.buffer[self.filled..])? {
            Some(count) => self.filled += count,
            None => self.ended = true,
        }
        Ok(true)
    }

    /// Whether [`Self::fill`] can go on without touching the input.
    pub fn has_pending(&self) -> bool {
        self.input.has_ready()
    }

    pub fn excerpt(&self, marked: Range<u64>) -> Excerpt {
        let index = |offset: u64| (offset.saturating_sub(self.base) as usize).min(self.filled);
        excerpt(&self.buffer[..self.filled], index(marked.start)..index(marked.end))
    }
}

/// The marked bytes, and the text on both sides as far as `bytes` hold their line.
pub(super) fn excerpt(bytes: &[u8], marked: Range<usize>) -> Excerpt {
    let text = |range: Range<usize>| String::from_utf8_lossy(&bytes[range]);
    let (start, end) = (marked.start, marked.end);
    // Enough bytes for one character too many, which shows that the line was cut.
    let reach = 4 * (CONTEXT + 2);
    let before = text(start.saturating_sub(reach)..start);
    let after = text(end..bytes.len().min(end + reach));
    let marked = text(start..end);
    let ends_line = marked.chars().any(|c| fold(c) == '\n');
    let after = if ends_line { Vec::new() } else { near(after.chars()) };
    Excerpt {
        before: printable(&String::from_iter(near(before.chars().rev()).into_iter().rev())),
        marked: printable(&marked),
        after: printable(&String::from_iter(after)),
    }
}

/// Takes characters, going away from the marked text, up to the line's end or a cut with `…`.
fn near(outward: impl Iterator<Item = char>) -> Vec<char> {
    let line = outward.take_while(|&c| fold(c) != '\n').filter(|&c| c != '\u{FEFF}');
    let mut near: Vec<char> = line.take(CONTEXT + 1).collect();
    if let Some(extra) = near.get_mut(CONTEXT) {
        *extra = '…';
    }
    near
}

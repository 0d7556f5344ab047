//! Memory that is written once, so that a pipe can borrow it in place of a copy.
//!
//! Writing to a pipe is slow because the kernel allocates, clears and fills a page for every 4 KiB.
//! Linux's `vmsplice` only notes where the bytes are. The catch is that they must then never
//! change, since nothing tells when the last reader is done with them. So this memory only grows,
//! and goes back to the kernel rather than the allocator, which would use it again.

use std::io::{self, IoSlice, Write};
use std::ops::Range;

use memmap2::MmapMut;

use crate::terminal::output::Stdout;

/// A pipe takes bytes a page at a time.
pub const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

pub struct Pages {
    memory: MmapMut,
    len: usize,
}

impl Pages {
    /// At least this many pages.
    pub fn new(pages: usize) -> io::Result<Self> {
        let memory = MmapMut::map_anon((pages * PAGE).next_multiple_of(HUGE_PAGE))?;
        // One fault in place of 512 halves the time of a run. Neither hint has to be taken.
        for advice in [memmap2::Advice::HugePage, memmap2::Advice::PopulateWrite] {
            let _ = memory.advise(advice);
        }
        Ok(Self { memory, len: 0 })
    }

    /// The bytes of the pages that are still blank.
    pub fn room(&self) -> usize {
        self.memory.len() - self.len.next_multiple_of(PAGE)
    }

    /// Goes to the next blank page, and returns an empty piece there.
    pub fn turn(&mut self) -> Range<usize> {
        self.len = self.len.next_multiple_of(PAGE);
        self.len..self.len
    }

    /// Appends bytes, for which there must be room, and returns where they end.
    pub fn push(&mut self, bytes: &[u8]) -> usize {
        self.memory[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
        self.len
    }

    /// As [`Self::push`], for bytes that are here already.
    pub fn repeat(&mut self, piece: Range<usize>) -> usize {
        self.memory.copy_within(piece.clone(), self.len);
        self.len += piece.len();
        self.len
    }

    /// Writes these pieces, in order.
    pub fn write(&self, out: &mut Stdout, pieces: &[Range<usize>]) -> io::Result<()> {
        let written = &self.memory[..self.len];
        let mut slices: Vec<_> =
            pieces.iter().map(|it| IoSlice::new(&written[it.clone()])).collect();
        let mut rest = &mut slices[..];
        while !rest.is_empty() {
            // Whatever stops the loan, a plain write either works or gives the better error.
            match lend(out, rest).map_or_else(|| out.write_vectored(rest), Ok) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => IoSlice::advance_slices(&mut rest, count),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// Lends some of the bytes to a pipe, and returns how many.
#[expect(unsafe_code, reason = "there is no safe wrapper of vmsplice")]
fn lend(out: &Stdout, slices: &[IoSlice<'_>]) -> Option<usize> {
    use rustix::fs::{OFlags, fcntl_getfl};
    use rustix::pipe::{IoSliceRaw, SpliceFlags, vmsplice};
    let file = out.file();
    if !fcntl_getfl(file).ok()?.contains(OFlags::WRONLY) {
        return None;
    }
    // The kernel refuses more slices than this in one call.
    let slices: Vec<_> =
        slices.iter().take(1024).map(|slice| IoSliceRaw::from_slice(slice)).collect();
    // SAFETY: on a write-only file, vmsplice reads the slices and never writes to them.
    unsafe { vmsplice(file, &slices, SpliceFlags::empty()) }.ok()
}

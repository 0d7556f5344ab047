//! Memory that is written once, so that a pipe can borrow it in place of a copy.
//!
//! Writing to a pipe is slow because the kernel allocates, clears and fills a page for every 4 KiB.
//! Linux's `vmsplice` only notes where the bytes are. The catch is that they must then never
//! change, since nothing tells when the last reader is done with them. So this memory only grows,
//! and goes back to the kernel rather than the allocator, which would use it again.

use std::io::{self, IoSlice, Write};
use std::ops::Range;

use memmap2::MmapMut;

use crate::output::Stdout;

pub struct Pages {
    memory: MmapMut,
    len: usize,
}

impl Pages {
    pub fn new(capacity: usize) -> io::Result<Self> {
        Ok(Self { memory: MmapMut::map_anon(capacity)?, len: 0 })
    }

    pub fn room(&self) -> usize {
        self.memory.len() - self.len
    }

    /// Appends bytes, for which there must be room, and returns where they are.
    pub fn append<'a>(&mut self, chunks: impl IntoIterator<Item = &'a [u8]>) -> Range<usize> {
        let start = self.len;
        for chunk in chunks {
            self.memory[self.len..][..chunk.len()].copy_from_slice(chunk);
            self.len += chunk.len();
        }
        start..self.len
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

/// Lends some of the bytes if the output is a pipe, and returns how many.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "there is no safe wrapper of vmsplice")]
fn lend(out: &Stdout, slices: &[IoSlice<'_>]) -> Option<usize> {
    use rustix::fs::{OFlags, fcntl_getfl};
    use rustix::pipe::{IoSliceRaw, SpliceFlags, vmsplice};
    let file = out.file();
    if !fcntl_getfl(file).ok()?.contains(OFlags::WRONLY) {
        return None;
    }
    let slices: Vec<_> = slices.iter().map(|slice| IoSliceRaw::from_slice(slice)).collect();
    // SAFETY: on a write-only file, vmsplice reads the slices and never writes to them.
    unsafe { vmsplice(file, &slices, SpliceFlags::empty()) }.ok()
}

#[cfg(not(target_os = "linux"))]
fn lend(_: &Stdout, _: &[IoSlice<'_>]) -> Option<usize> {
    None
}

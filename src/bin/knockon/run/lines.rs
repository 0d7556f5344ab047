//! Printing the track after every shot, which is bound by how fast bytes can leave.
//!
//! A long line is nearly the same as the one before. So it is kept as pieces of an earlier copy,
//! and the output gets the pieces:
//!
//! ```text
//! memory   ABCADBCA⏎ D        a copy of the track, then the beads shot since
//! line     ABC D ADBCA⏎       after `3 D`: three pieces, and one new byte
//! ```
//!
//! Pieces have their own cost, so when they get short the track is copied afresh.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use knockon::zuma::{Chain, Shot, Track};

use super::pages::Pages;
use crate::output::Stdout;

/// A shorter track is cheaper to copy every time.
const LONG: usize = 4 << 10;
/// The mean length of a line's pieces at which the track is copied afresh.
const SHORT_PIECE: usize = 1 << 10;
/// The pieces to a write, and the most in a line.
const PIECES: usize = 128;
/// The room to copy into, beyond one line.
const ROOM: usize = 1 << 20;

pub struct Lines {
    out: BufWriter<Stdout>,
    /// Present while the track is long.
    pages: Option<Pages>,
    /// The last line. Empty if it is not in `pages`.
    line: Vec<Range<usize>>,
    /// The pieces still to write, which come after all that is in `out`.
    queued: Vec<Range<usize>>,
}

impl Lines {
    pub fn new(out: BufWriter<Stdout>) -> Self {
        Self { out, pages: None, line: Vec::new(), queued: Vec::new() }
    }

    /// Prints the track that a chain left. It must be told of every chain, in order.
    pub fn print(&mut self, chain: &Chain, track: &Track) -> io::Result<()> {
        if track.len() < LONG {
            self.write_queued()?;
            self.line.clear();
            return if track.is_empty() { self.out.write_all(b"-\n") } else { self.copy(track) };
        }
        let is_worn =
            self.line.is_empty() || self.line.len() > PIECES.min(track.len() / SHORT_PIECE);
        let needed = if is_worn { track.len() + 1 } else { 1 };
        match self.pages.as_mut().filter(|pages| pages.room() >= needed) {
            Some(pages) if is_worn => self.line = vec![pages.append(text(track))],
            Some(pages) => edit(&mut self.line, pages, chain),
            None => {
                self.write_queued()?;
                self.pages = None;
                let pages = self.pages.insert(Pages::new(track.len() + ROOM)?);
                self.line = vec![pages.append(text(track))];
            }
        }
        self.queued.extend_from_slice(&self.line);
        if self.queued.len() >= PIECES { self.write_queued() } else { Ok(()) }
    }

    /// Prints a track as its letters alone.
    pub fn copy(&mut self, track: &Track) -> io::Result<()> {
        text(track).try_for_each(|bytes| self.out.write_all(bytes))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write_queued()?;
        self.out.flush()
    }

    fn write_queued(&mut self) -> io::Result<()> {
        if let Some(pages) = self.pages.as_ref().filter(|_| !self.queued.is_empty()) {
            self.out.flush()?;
            pages.write(self.out.get_mut(), &self.queued)?;
            self.queued.clear();
        }
        Ok(())
    }
}

fn text(track: &Track) -> impl Iterator<Item = &[u8]> {
    track.chunks().chain([&b"\n"[..]])
}

fn edit(line: &mut Vec<Range<usize>>, pages: &mut Pages, chain: &Chain) {
    let Shot { at, bead } = chain.shot();
    let shot = cut(line, at);
    line.insert(shot, pages.append([&[bead.letter() as u8][..]]));
    let (start, count) = chain.pops().fold((at, 0), |(_, count), pop| (pop.at, count + pop.count));
    let popped = cut(line, start)..cut(line, start + count);
    line.drain(popped);
}

/// Makes a piece begin `offset` bytes into the line, and returns its index.
fn cut(line: &mut Vec<Range<usize>>, mut offset: usize) -> usize {
    let mut index = 0;
    while offset > 0 {
        let Range { start, end } = line[index];
        if start + offset < end {
            line.splice(index..=index, [start..start + offset, start + offset..end]);
        }
        offset -= line[index].len();
        index += 1;
    }
    index
}

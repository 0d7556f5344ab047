//! Printing the track after every shot, which is bound by how fast bytes can leave.
//!
//! A long line is nearly the same as the one before. So it is kept as pieces of about a page, the
//! output gets the pieces, and a shot makes only one of them anew:
//!
//! ```text
//! pages    ABCA   DBCA   BC⏎   DBDCA
//! before   ABCA   DBCA   BC⏎
//! `6 D`    ABCA          BC⏎   DBDCA      goes out as the first, the fourth and the third
//! ```

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use knockon::zuma::{Chain, Shot, Track};

use super::pages::{PAGE, Pages};
use crate::shared::output::Stdout;

/// A shorter track is cheaper to copy every time.
const LONG: usize = 4 << 10;
/// The length of a fresh piece, which leaves it room to grow within its page.
const PIECE: usize = PAGE - 128;
/// The pieces to a write.
const PIECES: usize = 64;
/// The fewest pages for shots. When they are used up, the track is copied afresh.
const SPARE: usize = 256;

pub struct Lines {
    out: BufWriter<Stdout>,
    /// Present once the track has been long.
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
        let pages = self.pages.as_mut().filter(|_| !self.line.is_empty());
        if !pages.is_some_and(|pages| edit(&mut self.line, pages, chain)) {
            self.renew(track)?;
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

    fn renew(&mut self, track: &Track) -> io::Result<()> {
        self.write_queued()?;
        let needed = track.len() / PIECE + 1;
        // A track that hovers around `LONG` comes here often, and fresh pages are dear.
        let kept = self.pages.take().filter(|pages| pages.room() >= needed * PAGE);
        let pages = self.pages.insert(kept.map_or_else(|| Pages::new(needed + SPARE), Ok)?);
        self.line.clear();
        for mut rest in text(track) {
            while !rest.is_empty() {
                if self.line.last().is_none_or(|piece| piece.len() == PIECE) {
                    self.line.push(pages.turn());
                }
                let last = self.line.len() - 1;
                let part;
                (part, rest) = rest.split_at(rest.len().min(PIECE - self.line[last].len()));
                self.line[last].end = pages.push(part);
            }
        }
        Ok(())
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

/// Replaces the pieces that a chain touched with one of what it left of them, if there is room.
fn edit(line: &mut Vec<Range<usize>>, pages: &mut Pages, chain: &Chain) -> bool {
    let Shot { at, bead } = chain.shot();
    let (start, count) = chain.pops().fold((at, 0), |(_, count), pop| (pop.at, count + pop.count));
    let [(first, before), (last, after)] =
        [start, start + count.saturating_sub(1)].map(|offset| find(line, offset));
    let (before, after) = (line[first].start..before, after..line[last].end);
    if before.len() + after.len() >= pages.room() {
        return false;
    }
    let mut piece = pages.turn();
    pages.repeat(before);
    if chain.is_empty() {
        pages.push(&[bead.letter() as u8]);
    }
    piece.end = pages.repeat(after);
    line.splice(first..=last, [piece]);
    true
}

/// The piece that holds a byte of the line, and where that byte is in the pages.
fn find(line: &[Range<usize>], mut offset: usize) -> (usize, usize) {
    let mut index = 0;
    while offset >= line[index].len() {
        offset -= line[index].len();
        index += 1;
    }
    (index, line[index].start + offset)
}

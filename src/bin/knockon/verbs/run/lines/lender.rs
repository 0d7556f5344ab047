//! Printing long lines into a pipe without copying them.
//!
//! A long line is nearly the same as the one before. So it is kept as pieces of about a page, the
//! pipe borrows the pieces, and a shot makes only one of them anew:
//!
//! ```text
//! pages    ABCA   DBCA   BC⏎   DBDCA
//! before   ABCA   DBCA   BC⏎
//! `6 D`    ABCA          BC⏎   DBDCA      goes out as the first, the fourth and the third
//! ```

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::os::unix::fs::FileTypeExt;

use knockon::zuma::{Chain, Track};

use super::pages::{PAGE, Pages};
use crate::terminal::output::Stdout;

/// Lending starts when the track grows to `LONG`, and stops when it falls below `SHORT`, where a
/// copy is cheaper. A change of method is slow, so a track must not be able to hover between them.
const LONG: usize = 6 << 10;
const SHORT: usize = 5 << 10;
/// The length of a fresh piece, which leaves it room to grow within its page.
const PIECE: usize = PAGE - 128;
/// The pieces to a write.
const PIECES: usize = 64;
/// The fewest pages for shots. When they are used up, the track is copied afresh.
const SPARE: usize = 256;

#[derive(Default)]
pub struct Lender {
    /// Present once the track has been long.
    pages: Option<Pages>,
    /// The pieces of the last line. Empty if it was not lent.
    line: Vec<Range<usize>>,
    /// The pieces still to write, which come after all that is in the output's buffer.
    queued: Vec<Range<usize>>,
}

impl Lender {
    /// `None` unless the output is a pipe, since nothing else can borrow.
    pub fn new(out: &Stdout) -> Option<Self> {
        out.file().metadata().ok()?.file_type().is_fifo().then(Self::default)
    }

    /// Prints the track that a chain left if it is long enough, and says whether it did.
    pub fn print(
        &mut self,
        out: &mut BufWriter<Stdout>,
        chain: &Chain,
        track: &Track,
    ) -> io::Result<bool> {
        if track.len() < if self.line.is_empty() { LONG } else { SHORT } {
            self.line.clear();
            return self.flush(out).map(|()| false);
        }
        let pages = self.pages.as_mut().filter(|_| !self.line.is_empty());
        if !pages.is_some_and(|pages| edit(&mut self.line, pages, chain)) {
            self.flush(out)?;
            self.renew(track)?;
        }
        self.queued.extend_from_slice(&self.line);
        if self.queued.len() >= PIECES {
            self.flush(out)?;
        }
        Ok(true)
    }

    /// Writes the queued pieces, if there are any.
    pub fn flush(&mut self, out: &mut BufWriter<Stdout>) -> io::Result<()> {
        if let Some(pages) = self.pages.as_ref().filter(|_| !self.queued.is_empty()) {
            out.flush()?;
            pages.write(out.get_mut(), &self.queued)?;
            self.queued.clear();
        }
        Ok(())
    }

    /// Copies the whole track into blank pages. No piece may be queued.
    fn renew(&mut self, track: &Track) -> io::Result<()> {
        let needed = track.len() / PIECE + 1;
        let kept = self.pages.take().filter(|pages| pages.room() >= needed * PAGE);
        let pages = self.pages.insert(kept.map_or_else(|| Pages::new(needed + SPARE), Ok)?);
        self.line.clear();
        for mut rest in track.chunks().chain([&b"\n"[..]]) {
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
}

/// Replaces the pieces that a chain touched with one of what it left of them, if there is room.
fn edit(line: &mut Vec<Range<usize>>, pages: &mut Pages, chain: &Chain) -> bool {
    let (start, count) = (chain.range().start, chain.range().len());
    let [(first, before), (last, after)] =
        [start, start + count.saturating_sub(1)].map(|offset| find(line, offset));
    let (before, after) = (line[first].start..before, after..line[last].end);
    if before.len() + after.len() >= pages.room() {
        return false;
    }
    let mut piece = pages.turn();
    pages.repeat(before);
    if chain.is_empty() {
        pages.push(&[chain.shot().bead.letter() as u8]);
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

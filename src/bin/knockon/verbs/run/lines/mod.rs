//! Printing the track after every shot, which is bound by how fast bytes can leave.
//!
//! The last line is kept and edited, since one long copy is quicker than gathering the track's
//! pieces again. On Linux, long lines go into a pipe with no copy at all: see `lender`.

#[cfg(target_os = "linux")]
mod lender;
#[cfg(target_os = "linux")]
mod pages;

use std::io::{self, BufWriter, Write};

use knockon::zuma::{Chain, Track, Version};

use crate::terminal::output::Stdout;

pub struct Lines {
    out: BufWriter<Stdout>,
    /// The last track's letters and a line end. Empty if that line was `-`, or was lent.
    line: Vec<u8>,
    #[cfg(target_os = "linux")]
    lender: Option<lender::Lender>,
}

impl Lines {
    pub fn new(out: BufWriter<Stdout>) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            lender: lender::Lender::new(out.get_ref()),
            line: Vec::new(),
            out,
        }
    }

    /// Prints the track that a chain left. It must be told of every chain, in order.
    pub fn print(&mut self, chain: &Chain, track: &Track) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(lender) = &mut self.lender
            && lender.print(&mut self.out, chain, track)?
        {
            self.line.clear();
            return Ok(());
        }
        if track.is_empty() {
            self.line.clear();
            return Version::EveryShot.write_line(track, &mut self.out);
        } else if self.line.is_empty() {
            self.line.reserve(track.len() + 1);
            Version::EveryShot.write_line(track, &mut self.line)?;
        } else if chain.is_empty() {
            self.line.insert(chain.shot().at, chain.shot().bead.letter() as u8);
        } else {
            // The shot itself was never in the line.
            self.line.drain(chain.range().start..chain.range().end - 1);
        }
        self.out.write_all(&self.line)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Some(lender) = &mut self.lender {
            lender.flush(&mut self.out)?;
        }
        self.out.flush()
    }
}

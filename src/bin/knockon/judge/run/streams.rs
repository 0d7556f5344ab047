//! A program's standard input, output and error.
//!
//! They are files, as at a judge. Unlike pipes they never block, so a program's time does not depend
//! on how fast we read, and one that does not read cannot hold us up. On Linux they are in memory,
//! so that a full disk cannot cut an answer short.

use std::fs::{File, FileTimes};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::UNIX_EPOCH;

use super::no_room;

pub struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    /// Gives `command` new streams, with `text` to read.
    pub(super) fn attach(command: &mut Command, text: &[u8]) -> io::Result<Self> {
        let mut input = nameless_file()?;
        input.write_all(text).and_then(|()| input.rewind()).map_err(no_room)?;
        let _ = input.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        let (output, errors) = (nameless_file()?, nameless_file()?);
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok(Self { input, output, errors })
    }

    /// The bytes of output, and of standard error.
    pub(super) fn sizes(&self) -> io::Result<[u64; 2]> {
        Ok([self.output.metadata()?.len(), self.errors.metadata()?.len()])
    }

    /// Copies up to `most` bytes of the output, a piece at a time.
    pub fn copy_output(&self, most: u64, to: &mut dyn Write) -> io::Result<()> {
        (&self.output).rewind()?;
        let piece = self.output.metadata()?.len().clamp(1, 1 << 16) as usize;
        io::copy(&mut BufReader::with_capacity(piece, (&self.output).take(most)), to).map(drop)
    }

    /// The first and the last `most` bytes of standard error, or all of it if they would overlap.
    pub fn errors_at_both_ends(&self, most: u64) -> io::Result<Vec<u8>> {
        let end = self.errors.metadata()?.len().saturating_sub(most).max(most);
        Ok([self.errors(0, most)?, self.errors(end, most)?].concat())
    }

    /// Up to `most` bytes of standard error, from `start`.
    pub(super) fn errors(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.errors).seek(SeekFrom::Start(start))?;
        (&self.errors).take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A program shares our position in its input. One that maps it, or opens `/dev/stdin` afresh,
    /// shows only in the time of the last access.
    pub(super) fn has_been_read(&self) -> io::Result<bool> {
        let file = self.input.metadata()?;
        let is_touched = file.accessed().is_ok_and(|time| time != UNIX_EPOCH);
        Ok((&self.input).stream_position()? > 0 || file.len() == 0 || cfg!(unix) && is_touched)
    }
}

fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("knockon", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    return tempfile::tempfile().map_err(no_room);
}

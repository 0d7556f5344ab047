//! Standard output, without the line buffering of [`io::stdout`].

use std::fs::File;
use std::io::{self, BufWriter, IoSlice, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use super::language::tr;
use super::messages;

/// Large enough to make system calls cheap, and small enough to stay in the cache.
const BUFFER: usize = 256 << 10;

/// Standard output. Its errors say which file they are about.
pub struct Stdout {
    file: File,
    /// A Windows console shows UTF-8 and colors only through [`anstream::stdout`].
    is_console: bool,
}

pub fn unbuffered() -> io::Result<Stdout> {
    let file = own(&io::stdout()).map_err(named)?;
    enlarge_pipe(&file);
    Ok(Stdout { is_console: cfg!(windows) && file.is_terminal(), file })
}

/// Remember to flush: an error while dropping is lost.
pub fn buffered() -> io::Result<BufWriter<Stdout>> {
    Ok(BufWriter::with_capacity(BUFFER, unbuffered()?))
}

/// Whether standard output is a terminal whose user wants color.
pub fn has_color() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Whether the error only says that the reader of our output has seen enough.
pub fn is_closed(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(target_os = "linux")]
impl Stdout {
    pub fn file(&self) -> &File {
        &self.file
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_console {
            return self.file.write(bytes).map_err(named);
        }
        let mut console = anstream::stdout();
        console.write_all(bytes).and_then(|()| console.flush()).map_err(named)?;
        Ok(bytes.len())
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        if self.is_console {
            return slices.iter().map(|slice| self.write(slice)).sum();
        }
        self.file.write_vectored(slices).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), tr!("io.no-stdout", reason = messages::reason(&error)))
}

/// A standard stream as a plain file.
#[cfg(unix)]
pub fn own(stream: &impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// A standard stream as a plain file.
#[cfg(windows)]
pub fn own(stream: &impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Lets the two ends of a pipe work side by side, instead of in turns of 64 KiB.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn enlarge_pipe(file: &File) {
    // This fails for all but a pipe, and past the user's quota. Neither matters.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

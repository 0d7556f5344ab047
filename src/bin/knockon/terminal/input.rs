//! What the user types.

use std::fs::File;
use std::io::{self, IsTerminal, Read};

/// Reads from a file, which may be standard input. A Windows console gives UTF-8 only through
/// [`io::stdin`]. All else is read directly, so that no buffer hides what has arrived.
pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    if cfg!(windows) && file.is_terminal() && io::stdin().is_terminal() {
        io::stdin().read(buffer)
    } else {
        file.read(buffer)
    }
}

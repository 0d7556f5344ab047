//! Systems on which terminals, pipes and files all take UTF-8.

use std::fs::File;
use std::io::{self, Read, Write};

/// Standard output.
pub type Writer = File;

/// Reads from a file, which may be standard input.
pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    file.read(buffer)
}

/// Prints to standard error, in color only if that is wanted there.
pub fn tell(text: &str) -> io::Result<()> {
    anstream::stderr().write_all(text.as_bytes())
}

/// Only Windows opens a window that closes as soon as the command ends.
pub fn greet_double_click() -> bool {
    false
}

//! Windows and the other systems, where we have no way to confine a program.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Role;
use crate::terminal::language::tr;

pub fn confined(_: &Path, _: &Path, _: Role, _: Vec<PathBuf>) -> io::Result<Command> {
    Err(io::Error::other(tr!("confine.unsupported")))
}

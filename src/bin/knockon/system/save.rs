//! Writing a file so that it ends up whole, or as it was.
//!
//! The bytes go to a temporary file beside the real one, which a rename then replaces in one step.
//! An error, a full disk or Ctrl-C leaves the old file, and no temporary one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::Handle;
use tempfile::{Builder, NamedTempFile, TempPath};

use super::interrupt;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// The most symbolic links to follow, as in Linux.
const MOST_LINKS: usize = 40;
const BUFFER: usize = 64 << 10;

/// Writes a file whole, or leaves it as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::create(path)?;
    draft.write_all(bytes)?;
    draft.finish()
}

/// Writes a new file in the system's temporary folder, for this user alone, and returns its path.
pub fn private(suffix: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut file, path) =
        temporary(|| Builder::new().prefix("knockon-").suffix(suffix).tempfile())?;
    file.write_all(bytes)?;
    interrupt::unfinished_files().retain(|it| *it != *path);
    Ok(path.keep()?)
}

/// A file that is being written. It is buffered, and its errors name the file.
///
/// Nothing changes under its name until [`Self::finish`]. To give it up, drop it.
pub struct Draft {
    path: PathBuf,
    out: BufWriter<File>,
    /// `None` for a device or a pipe, which has nothing to keep and is written directly.
    temporary: Option<TempPath>,
}

impl Draft {
    pub fn create(path: &Path) -> io::Result<Self> {
        let (file, temporary) = open(path).map_err(|error| named(path, &error))?;
        Ok(Self { path: path.to_owned(), out: BufWriter::with_capacity(BUFFER, file), temporary })
    }

    /// Gives the file its real name.
    pub fn finish(self) -> io::Result<()> {
        together(vec![self], &[])
    }
}

/// Finishes some drafts and removes some `stale` files, as one change. Nothing is touched until
/// every draft is safely on the disk, and from then on Ctrl-C has to wait.
pub fn together(drafts: Vec<Draft>, stale: &[PathBuf]) -> io::Result<()> {
    let mut written = Vec::new();
    for mut draft in drafts {
        draft.flush()?;
        if let Some(temporary) = draft.temporary {
            draft.out.get_ref().sync_all().map_err(|error| named(&draft.path, &error))?;
            written.push((temporary, draft.path));
        }
    }
    let mut unfinished = interrupt::unfinished_files();
    for path in stale.iter().filter(|path| path.is_file()) {
        fs::remove_file(path).map_err(|error| named(path, &error))?;
    }
    written.into_iter().try_for_each(|(temporary, path)| {
        unfinished.retain(|it| *it != *temporary);
        temporary.persist(follow_links(&path)).map_err(|failed| named(&path, &failed.error))
    })
}

impl Seek for Draft {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.out.seek(to).map_err(|error| named(&self.path, &error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| named(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| named(&self.path, &error))
    }
}

/// Whether this is a name for standard output. Replacing a file that the shell has opened for us
/// would undo a `>>`.
pub fn is_stdout(path: &Path) -> bool {
    path == "-" || path == "/dev/stdout" || is_same(path, Handle::stdout)
}

/// Fails if writing to `path` would destroy the input, which is `None` for standard input.
pub fn refuse_input(path: &Path, input: Option<&Path>) -> Result<()> {
    let is_input = match input {
        Some(input) => input.is_file() && is_same(path, || Handle::from_path(input)),
        None => is_same(path, Handle::stdin),
    };
    ensure!(!is_input, tr!("save.is-input", file = messages::name(path)));
    Ok(())
}

/// Only plain files are compared, since opening a named pipe would wait for its other end.
fn is_same(path: &Path, other: impl FnOnce() -> io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), other()), (Ok(a), Ok(b)) if a == b)
}

fn open(path: &Path) -> io::Result<(File, Option<TempPath>)> {
    // A rename would replace a read-only file too, so first ask for the right to write.
    let permissions = match File::options().write(true).open(path) {
        Ok(old) if old.metadata()?.is_file() => Some(old.metadata()?.permissions()),
        Ok(device) => return Ok((device, None)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let folder = target.parent().unwrap_or(&target);
    // Made as any new file is: the default for a temporary one is to be private.
    let (file, temporary) = temporary(|| {
        Builder::new().prefix(".knockon-").make_in(folder, |it| File::create_new(it))
    })?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some(temporary)))
}

/// Makes a file that is removed when its path is dropped, or when Ctrl-C ends the process.
fn temporary(make: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<(File, TempPath)> {
    let mut unfinished = interrupt::unfinished_files();
    let (file, path) = make()?.into_parts();
    unfinished.push(path.to_path_buf());
    Ok((file, path))
}

/// Where a path leads. Unlike [`fs::canonicalize`], it allows that nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn named(path: &Path, error: &io::Error) -> io::Error {
    let message = tr!("save.failed", file = messages::name(path), reason = messages::reason(error));
    // A closed pipe is forgiven only on standard output: here, it means that the file is not whole.
    let kind = if error.kind() == ErrorKind::BrokenPipe { ErrorKind::Other } else { error.kind() };
    io::Error::new(kind, message)
}

//! Writing a file so that it ends up whole, or as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::Handle;

/// The most symbolic links to follow, as in Linux.
const LINKS: usize = 40;

/// Whether this is a name for standard output. Replacing a file that the shell has opened for us
/// would undo a `>>`.
pub fn is_stdout(path: &Path) -> bool {
    let is_redirected = || Ok::<_, io::Error>(Handle::from_path(path)? == Handle::stdout()?);
    path == "-" || path == "/dev/stdout" || path.is_file() && is_redirected().unwrap_or(false)
}

/// Writes `page` to `path`, unless that is the input, which is `None` for standard input.
pub fn save(page: &str, path: &Path, input: Option<&Path>) -> Result<()> {
    // A rename would replace a read-only file too, so first ask for the right to write.
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(replace(page, path, None)?),
        old => old?,
    };
    let metadata = old.metadata()?;
    if !metadata.is_file() {
        // A device or a pipe has nothing to keep, and must stay what it is.
        return Ok(old.write_all(page.as_bytes())?);
    }
    ensure!(!is_input(old, input), "it is the input");
    Ok(replace(page, path, Some(metadata.permissions()))?)
}

fn is_input(file: File, input: Option<&Path>) -> bool {
    let input = match input {
        // Opening a named pipe again would wait for a writer.
        Some(path) if !path.is_file() => return false,
        Some(path) => Handle::from_path(path),
        None => Handle::stdin(),
    };
    matches!((Handle::from_file(file), input), (Ok(file), Ok(input)) if file == input)
}

fn replace(page: &str, path: &Path, permissions: Option<Permissions>) -> io::Result<()> {
    let path = follow_links(path);
    // Made as any new file is: the default for a temporary one is to be private.
    let mut new = tempfile::Builder::new()
        .prefix(".knockon-")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    let file = new.as_file_mut();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(page.as_bytes())?;
    file.sync_all()?;
    new.persist(path)?;
    Ok(())
}

/// Where a path leads. Unlike [`fs::canonicalize`], it allows that nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

//! Keeping the failing input, and the commands that use it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;

use crate::shared::report;

/// Refuses a name that the user cannot have meant, before any time is spent.
pub fn vet(named: &Path, command: &[OsString]) -> Result<()> {
    ensure!(named != "-", "--save needs a file's name, not `-`; `--json` prints the input");
    let folders = env::var_os("PATH").unwrap_or_default();
    let bare = command.first().map(Path::new).filter(|it| it.parent() == Some(Path::new("")));
    let installed = env::split_paths(&folders).filter_map(|folder| Some(folder.join(bare?)));
    // Comparing opens both, and opening a pipe would wait.
    let is_named = |path: PathBuf| {
        named.is_file() && path.is_file() && is_same_file(named, path).unwrap_or(false)
    };
    ensure!(
        !command.iter().map(PathBuf::from).chain(installed).any(is_named),
        "--save would write over {}, which is the program or one of its arguments",
        report::name(named)
    );
    Ok(())
}

/// Writes over a file only if the user named it.
pub fn save(named: Option<&Path>, text: &str) -> Result<PathBuf> {
    let (path, written) = match named {
        Some(path) => (path.to_owned(), fs::write(path, text)),
        None => save_as_new(text),
    };
    written.with_context(|| format!("cannot save the input as {}", report::name(&path)))?;
    Ok(path)
}

fn save_as_new(text: &str) -> (PathBuf, io::Result<()>) {
    let (mut path, mut number) = (PathBuf::from("failure.in"), 1_u64);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return (path, file.and_then(|mut file| file.write_all(text.as_bytes()))),
        }
        path = format!("failure-{number}.in").into();
    }
}

pub fn write_commands(
    out: &mut impl Write,
    command: &[OsString],
    view: &str,
    file: &Path,
) -> io::Result<()> {
    let command: Vec<String> = command.iter().map(|word| quote(word)).collect();
    // A name that starts with a dash would be taken for a flag.
    let folder = if file.to_string_lossy().starts_with('-') { "." } else { "" };
    let file = quote(Path::new(folder).join(file).as_os_str());
    writeln!(out, "\nSaved. To run your program on this input, and to watch the right steps:")?;
    writeln!(out, "  {} < {file}", command.join(" "))?;
    writeln!(out, "  knockon {view} {file}")
}

/// A word as the platform's shell would need it.
fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "+,-./:=@_".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

//! Finding the submissions in a folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use crate::judge::code::{Code, Kind};
use anyhow::{Context, Result};
use knockon::{Message, message};

use crate::judge::build;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// Folders that tools make, whose source files are not the student's.
const GENERATED: [&str; 6] =
    ["__MACOSX", "CMakeFiles", "node_modules", "site-packages", "target", "venv"];
/// Folders are searched this many levels deep.
const DEPTH: usize = 8;
/// This many of a folder's programs are named, if it has several.
const NAMED: usize = 4;

pub struct Submission {
    /// Of the file or folder.
    pub name: OsString,
    /// The file that has `main`.
    pub source: PathBuf,
}

pub struct Skipped {
    pub name: String,
    pub why: Message,
}

/// Everything in the folder is one or the other. Both are in order of name.
pub fn find(folder: &Path) -> Result<(Vec<Submission>, Vec<Skipped>)> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.file_name())).collect());
    let mut names: Vec<_> =
        entries.with_context(|| tr!("source.unreadable", file = messages::name(folder)))?;
    names.sort_by_cached_key(|name| readable(name));
    let (mut found, mut skipped) = (Vec::new(), Vec::new());
    for name in names {
        match source(&folder.join(&name)) {
            Ok(source) => found.push(Submission { name, source }),
            Err(why) => skipped.push(Skipped { name: readable(&name), why }),
        }
    }
    Ok((found, skipped))
}

/// A file's name as text. A zip that was made on Chinese Windows unpacks to names in GBK.
pub fn readable(name: &OsStr) -> String {
    name.to_str()
        .map_or_else(|| encoding_rs::GB18030.decode(name.as_encoded_bytes()).0.into(), Into::into)
}

fn source(path: &Path) -> Result<PathBuf, Message> {
    if is_generated(path) {
        return Err(message!("skipped.hidden"));
    } else if path.is_dir() {
        return program_in(path);
    } else if path.is_file() && is_source(path) {
        return Ok(path.into());
    }
    let is_archive = ["zip", "rar", "7z", "tar", "gz", "tgz"]
        .iter()
        .any(|it| path.extension() == Some(it.as_ref()));
    Err(if is_archive { message!("skipped.archive") } else { message!("skipped.not-source") })
}

/// The one source file that has a `main` and that no other file uses.
fn program_in(folder: &Path) -> Result<PathBuf, Message> {
    let mut sources = Vec::new();
    collect(folder, DEPTH, &mut sources);
    sources.sort();
    if sources.len() > 1 {
        let (mut programs, mut used) = (Vec::new(), Vec::new());
        for path in &sources {
            let Some(code) = read(path).ok().filter(Code::is_program) else { continue };
            // A file with a `main` of its own is still a program, unless it is a Python module.
            let modules = code.files()[1..].iter().filter(|_| code.kind() == Kind::Python);
            used.extend(modules.map(|file| path.with_file_name(&file.alias)));
            programs.push(path.clone());
        }
        programs.retain(|path| !used.contains(path));
        sources = programs;
    }
    match &sources[..] {
        [] => Err(message!("skipped.no-program")),
        [only] => Ok(only.clone()),
        several => {
            let names = several.iter().take(NAMED).map(|it| it.strip_prefix(folder).unwrap_or(it));
            let names =
                Vec::from_iter(names.map(|name| messages::name(readable(name.as_ref()).as_ref())));
            Err(message!("skipped.several", n = several.len(), names = names.join(", ")))
        }
    }
}

fn read(path: &Path) -> Result<Code> {
    build::read(path, &readable(path.file_name().unwrap_or_default()), false)
}

/// Links are not followed: one could lead to another student's work.
fn collect(folder: &Path, depth: usize, sources: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        match entry.file_type() {
            _ if is_generated(&path) => {}
            Ok(kind) if kind.is_dir() && depth > 1 => collect(&path, depth - 1, sources),
            Ok(kind) if kind.is_file() && is_source(&path) => sources.push(path),
            _ => {}
        }
    }
}

fn is_source(path: &Path) -> bool {
    Kind::of(&path.to_string_lossy()).is_some()
}

fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || GENERATED.contains(&&*name)
}

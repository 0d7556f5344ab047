//! Command lines, as this system's shells read them.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::terminal::messages;

/// The words of a line, or `None` if a quotation is left open.
pub fn split(line: &str) -> Option<Vec<OsString>> {
    // On Windows a backslash parts folders, and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    Some(shlex::split(&line)?.into_iter().map(Into::into).collect())
}

/// A word as this system's shells need it. It is safe to print: control characters are escaped.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let marks = if cfg!(windows) { r"+-./:_\" } else { "+,-./:=@_" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        word.into_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", messages::name(Path::new(&*word)))
    } else if word.contains(char::is_control) {
        format!("$'{}'", String::from_iter(word.chars().map(escape)))
    } else {
        shlex::try_quote(&word).unwrap_or_default().into_owned()
    }
}

/// A character as it is written between `$'` and `'`, which bash, zsh and ksh read.
fn escape(c: char) -> String {
    match c {
        '\\' | '\'' => format!("\\{c}"),
        _ if c.is_control() => c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect(),
        _ => c.into(),
    }
}

/// A file's name as an argument. One that starts with a dash would be taken for a flag.
pub fn quote_file(file: &Path) -> String {
    let folder = if file.to_string_lossy().starts_with('-') { "." } else { "" };
    quote(Path::new(folder).join(file))
}

pub fn join(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    Vec::from_iter(words.into_iter().map(quote)).join(" ")
}

//! Checking and starting Python.

use std::io;

use super::Build;
use crate::judge::run::{Said, with};

/// Python starts several times faster with `-S`, which skips looking for installed packages. So
/// that is used for any program that needs none.
pub fn build(build: &mut Build) -> io::Result<Said> {
    let said = check(build, 0)?;
    let quick = said.words.lines().all(|line| line != "site").then_some("-S");
    build.command = with(&with(&build.tool, quick), [&build.code.main().alias]);
    Ok(said)
}

/// Looks for syntax errors. A `release` other than 0 also refuses what is newer than that Python 3.
pub fn check(build: &Build, release: u32) -> io::Result<Said> {
    let words =
        with(&build.tool, ["-S", "-B", "-c", include_str!("syntax.py"), &release.to_string()]);
    build.compile(&build.folder, &with(&words, build.code.files().iter().map(|file| &file.alias)))
}

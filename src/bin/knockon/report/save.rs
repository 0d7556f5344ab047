//! Keeping a failing input, and what the program printed for it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use knockon::accordion::{self, Deck};
use knockon::check::Failure;
use knockon::zuma::{self, Version};

use crate::system::save;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// The files of a failure.
pub struct SavedFiles {
    pub input: PathBuf,
    /// What the program printed, if that was kept whole.
    pub output: Option<PathBuf>,
}

/// Refuses a name for `--save` that would lose something, before any time is spent. Only a file
/// that is empty, or holds an input as an earlier check saved it, may be written over.
pub fn vet(named: &Path) -> Result<()> {
    ensure!(named != "-", tr!("check.save-needs-name"));
    // A pipe or a device keeps nothing that could be lost.
    if !fs::metadata(named).is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(());
    }
    let name = messages::name(named);
    let open = || File::open(named).with_context(|| tr!("check.cannot-save", file = &name));
    let is_input = accordion::validate(open()?, Deck::FULL).is_ok()
        || zuma::validate(open()?, Version::Final.limit()).is_ok();
    ensure!(is_input, tr!("check.save-over-other", file = name));
    Ok(())
}

/// Writes over a file only if the user named it. The output goes beside the input, as `.out`.
pub fn save(failure: &Failure, named: Option<&Path>, with_output: bool) -> Result<SavedFiles> {
    let input = match named {
        Some(path) => save::write(path, failure.input.as_bytes()).map(|()| path.to_owned()),
        None => save_as_new(Path::new("failure"), "in", &failure.input),
    };
    let name = || messages::name(named.unwrap_or(Path::new("failure.in")));
    let input = input.with_context(|| tr!("check.cannot-save", file = name()))?;
    let is_of_use = with_output
        && input.is_file()
        && failure.output.is_whole
        && failure.fault.difference.is_some();
    // The report stands without it, so a failure here is not worth a word.
    let output =
        is_of_use.then(|| save_as_new(&input.with_extension(""), "out", &failure.output.text).ok());
    Ok(SavedFiles { input, output: output.flatten() })
}

/// Takes the first free name of `failure.in`, `failure-2.in` and so on.
fn save_as_new(stem: &Path, extension: &str, text: &str) -> io::Result<PathBuf> {
    let (mut suffix, mut number) = (String::new(), 1_u64);
    loop {
        let mut path = stem.as_os_str().to_owned();
        path.push(format!("{suffix}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            claimed => {
                drop(claimed?);
                let written = save::write(path.as_ref(), text.as_bytes());
                return written.inspect_err(|_| _ = fs::remove_file(&path)).and(Ok(path.into()));
            }
        }
        suffix = format!("-{number}");
    }
}

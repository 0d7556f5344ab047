//! Telling the user what a check has found: as a report, as JSON, and as saved files.

pub mod browser;
mod difference;
pub mod ending;
pub mod html;
pub mod inside;
mod json;
mod layout;
mod save;
mod text;

use std::io::Write;

use anyhow::Result;
use knockon::check::{Finding, Verdict};

pub use self::json::{json, json_with};
pub use self::save::{SavedFiles, save, vet};
pub use self::text::Report;
use crate::terminal::{Status, output};

/// Prints the words for a finding, and returns its exit status.
pub fn print(finding: &Finding, text: String) -> Result<Status> {
    match output::unbuffered()?.write_all(text.as_bytes()).map_err(Into::into) {
        // A reader that leaves early must not turn a failure into a pass.
        Err(error) if !output::is_closed(&error) => Err(error),
        _ if finding.verdict() == Verdict::Accepted => Ok(Status::Done),
        _ => Ok(Status::No),
    }
}

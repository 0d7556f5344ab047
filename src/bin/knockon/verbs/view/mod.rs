//! `view`: the replay as one web page, which holds the events that the library computed.

pub mod accordion;
mod browser;
mod html;
pub mod zuma;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use crate::shared::flags::FileArg;
use crate::shared::{Status, output, report, save};

#[derive(clap::Args)]
struct ViewArgs {
    #[command(flatten)]
    file: FileArg,
    /// Write the page to this file, or to standard output if `-`, instead of opening it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ViewArgs {
    fn name(&self) -> Option<String> {
        // Pages are shared, and the folders above a file are nobody else's business.
        self.file.path().and_then(Path::file_name).map(|name| report::name(name.as_ref()))
    }

    /// Makes the page of a game, and sends it where the user asked.
    fn publish(&self, game: impl Serialize) -> Result<Status> {
        let input = self.file.path();
        let page = html::page(&game)?;
        match self.output.as_deref() {
            None => browser::show(&page)?,
            Some(path) if save::is_stdout(path) => {
                output::unbuffered()?.write_all(page.as_bytes())?;
            }
            Some(path) => {
                save::refuse_input(path, input)?;
                save::write(path, page.as_bytes())?;
            }
        }
        Ok(Status::Done)
    }
}

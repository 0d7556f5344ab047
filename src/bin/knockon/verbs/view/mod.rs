//! `view`: the replay as one web page, which holds the events that the library computed.

pub mod accordion;
pub mod zuma;

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use knockon::check::Task;
use serde::Serialize;

use crate::flags::FileArg;
use crate::input::saved_output;
use crate::report::{browser, html};
use crate::system::save;
use crate::terminal::language::tr;
use crate::terminal::{Status, messages};

/// The longest output that `--against` puts in a page.
const MOST_MIB: u64 = 32;

#[derive(clap::Args)]
struct ViewArgs {
    #[command(flatten)]
    file: FileArg,
    /// Write the page to this file, or to standard output if `-`, instead of opening it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show this output of a program beside the right one
    #[arg(long, value_name = "OUTPUT")]
    against: Option<PathBuf>,
}

impl ViewArgs {
    fn name(&self) -> Option<String> {
        self.file.path().and_then(title)
    }

    /// Makes the page of the input with a program's output, and sends it where the user asked.
    fn publish_against(&self, task: Task, against: &Path, deck: Option<u64>) -> Result<Status> {
        let against_file = Some(against).filter(|&path| path != "-");
        ensure!(self.file.path().or(against_file).is_some(), tr!("compare.both-stdin"));
        if let Some(path) = &self.output {
            save::refuse_input(path, against_file)?;
        }
        let input = saved_output::read_input(task, self.file.path().unwrap_or("-".as_ref()))?;
        let mut printed = Vec::new();
        saved_output::read_output(against, |file| {
            Ok(file.take((MOST_MIB << 20) + 1).read_to_end(&mut printed)?)
        })?;
        ensure!(
            printed.len() as u64 <= MOST_MIB << 20,
            tr!("compare.too-long", file = messages::name(against), limit = MOST_MIB)
        );
        let view = task
            .view_against(&input, &printed, deck)
            .map_err(|error| saved_output::explain(against, error))?;
        self.publish(view.named(self.name(), against_file.and_then(title)))
    }

    /// Makes the page of a game, and sends it where the user asked.
    fn publish(&self, game: impl Serialize) -> Result<Status> {
        if let Some(path) = self.output.as_ref().filter(|it| !save::is_stdout(it)) {
            save::refuse_input(path, self.file.path())?;
        }
        browser::publish(&html::page(&game)?, self.output.as_deref())?;
        Ok(Status::Done)
    }
}

/// A file's own name. Pages are shared, and the folders above a file are nobody else's business.
fn title(path: &Path) -> Option<String> {
    path.file_name().map(|name| messages::name(name.as_ref()))
}

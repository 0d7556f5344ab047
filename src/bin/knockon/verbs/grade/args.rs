//! The flags of `grade`, which its workers are given too.

use std::path::PathBuf;

use crate::flags::between;
use crate::flags::task::TrialArgs;

#[derive(clap::Args)]
#[command(after_help = "Submissions run with all your rights: this is not a sandbox. See --wrap.")]
pub struct Args {
    /// A folder with a source file, or a folder, for each student
    #[arg(value_name = "DIR")]
    pub(super) folder: PathBuf,
    /// Also write the table here, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Print one JSON object for each submission, in place of the table
    #[arg(long)]
    pub(super) json: bool,
    /// Write each student's report, failing input and replay in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,
    /// The most submissions to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(1, 1024))]
    pub(super) jobs: Option<usize>,
    /// Put this command, such as a sandbox, in front of every build and run
    #[arg(long, value_name = "COMMAND")]
    pub(super) wrap: Option<String>,
    #[command(flatten)]
    pub(super) trial: TrialArgs,
    /// Be the worker for this source file.
    #[arg(long, hide = true)]
    pub(super) worker: Option<PathBuf>,
}

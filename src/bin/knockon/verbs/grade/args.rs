//! The flags of `grade`, which its workers are given too.

use std::path::PathBuf;

use super::score::Weights;
use crate::flags::between;
use crate::flags::task::LimitArgs;
use crate::judge::ConfineArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The submissions: a folder, a .zip or one source file
    pub(super) path: PathBuf,
    /// A CSV of student numbers and names. Each student gets a row
    #[arg(long, value_name = "FILE")]
    pub(super) roster: Option<PathBuf>,
    /// Write the marks here, for a spreadsheet, or update those that are there
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Print one JSON object for each student, in place of the table
    #[arg(long)]
    pub(super) json: bool,
    /// Write each student's report, failing input and replay in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,
    /// Grade on these cases: what `suite` wrote, or your own NAME.in files
    #[arg(long, value_name = "DIR", conflicts_with = "seed")]
    pub(super) tests: Option<PathBuf>,
    /// Each group's share of the score [default: rules=50,edges=20,size=20,format=10]
    #[arg(long, value_name = "LIST")]
    pub(super) weights: Option<Weights>,
    /// Picks the random cases [default: the seed in the --csv file, or else a fresh one]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// The most submissions to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(1, 1024))]
    pub(super) jobs: Option<usize>,
    #[command(flatten)]
    pub(super) confine: ConfineArgs,
    #[command(flatten)]
    pub(super) limits: LimitArgs,
    /// Be a worker: grade the one submission that comes on standard input.
    #[arg(long, hide = true)]
    pub(super) worker: bool,
}

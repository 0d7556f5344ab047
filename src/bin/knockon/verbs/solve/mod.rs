//! `solve`: a win, or a proof that there is none.

pub mod accordion;
pub mod zuma;

use knockon::Solution;

use crate::shared::Status;

#[derive(clap::Args)]
pub struct BudgetArg {
    /// Give up on a game after this many positions
    #[arg(long, value_name = "N", default_value_t = 25_000_000)]
    pub max_positions: u64,
}

/// The result's name in JSON, and the exit status that it leads to.
pub fn result<S>(solution: &Solution<S>) -> (&'static str, Status) {
    match solution {
        Solution::Won(_) => ("won", Status::Done),
        Solution::Lost => ("lost", Status::No),
        Solution::Unknown => ("unknown", Status::Undecided),
    }
}

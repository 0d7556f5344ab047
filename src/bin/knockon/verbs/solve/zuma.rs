//! The fewest shots that clear a track, as a record.

use std::io::Write;

use anyhow::{Result, anyhow};
use knockon::zuma::{Bead, Reader, Record, Track, solve_track};
use knockon::{Solution, message};
use serde_json::json;

use crate::input::shown::{BudgetArg, status};
use crate::terminal::language::tr;
use crate::terminal::{Status, messages, output, watch};

#[derive(clap::Args)]
pub struct Args {
    /// The beads on the track, such as WWRRBBWW; `-` for none
    track: String,
    /// The beads to shoot, in any order, such as WRBRW; `-` for none
    hand: String,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let track = beads("<TRACK>", &args.track)?;
    let hand: Vec<Bead> = beads("<HAND>", &args.hand)?.iter().collect();
    for warning in Reader::live(format!("{track}\n").as_bytes())?.warnings().first() {
        messages::warning("<TRACK>", warning);
    }
    let max_positions = args.budget.max_positions;
    let solution =
        solve_track(&track, &hand, watch::budget(max_positions, &message!("solve.track")))
            .map_err(|error| anyhow!(tr!("solve.use-fewer-positions", error = error.message())))?;
    let (name, status) = (solution.name(), status(&solution));
    let mut out = output::buffered()?;
    match solution {
        _ if args.json => {
            let shots = if let Solution::Won(shots) = &solution { &shots[..] } else { &[] };
            let shots: Vec<_> = shots.iter().map(|shot| (shot.at, shot.bead.letter())).collect();
            writeln!(out, r#"{{"result":"{name}","track":"{track}","shots":{}}}"#, json!(shots))?;
        }
        Solution::Won(shots) => write!(out, "{}", Record { track, shots })?,
        Solution::Lost => messages::say(tr!("solve.cannot-clear")),
        Solution::Unknown => messages::say(tr!("solve.undecided", n = max_positions)),
    }
    out.flush()?;
    Ok(status)
}

fn beads(name: &str, letters: &str) -> Result<Track> {
    letters.parse().map_err(|error| messages::bad_input(name, error))
}

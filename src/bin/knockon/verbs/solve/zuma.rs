//! The fewest shots that clear a track, as a record.

use std::io::Write;

use anyhow::Result;
use knockon::Solution;
use knockon::text::Error;
use knockon::zuma::{Bead, Reader, Record, Track, solve};
use serde_json::json;

use crate::shared::report::{self, plural};
use crate::shared::shown::{BudgetArg, status};
use crate::shared::{Status, output};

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
        report::warning("<TRACK>", warning);
    }
    let solution = solve(&track, &hand, args.budget.max_positions);
    let (name, status) = (solution.name(), status(&solution));
    let mut out = output::buffered()?;
    match solution {
        _ if args.json => {
            let shots = if let Solution::Won(shots) = &solution { &shots[..] } else { &[] };
            let shots: Vec<_> = shots.iter().map(|shot| (shot.at, shot.bead.letter())).collect();
            writeln!(out, r#"{{"result":"{name}","track":"{track}","shots":{}}}"#, json!(shots))?;
        }
        Solution::Won(shots) => write!(out, "{}", Record { track, shots })?,
        Solution::Lost => report::say("this track cannot be cleared with this hand"),
        Solution::Unknown => report::say(format!(
            "undecided after {}; --max-positions allows more",
            plural(args.budget.max_positions, "position")
        )),
    }
    out.flush()?;
    Ok(status)
}

fn beads(name: &str, letters: &str) -> Result<Track> {
    letters.parse().map_err(|error| match error {
        Error::Input(fault) => report::Fault { file: name.into(), fault }.into(),
        other => other.into(),
    })
}

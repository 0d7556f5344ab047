//! `odds`: how often the deals of a seed are won.

mod merge;

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use knockon::odds::{Play, Settings, Tally};

use crate::flags::{DealsArgs, DecksArgs, ordinal};
use crate::input::shown::{BudgetArg, solve_error};
use crate::system::{interrupt, pipeline};
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, messages, output};

/// How many jobs a thread may get ahead of one with a hard deal.
const LEAD: usize = 4096;
/// How often to look for Ctrl-C while no job ends.
const POLL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    /// How many deals to play [default: 1000000, or 10000 with `--play best`]
    #[arg(long, value_name = "N", value_parser = ordinal)]
    deals: Option<u64>,
    #[command(flatten)]
    start: DealsArgs,
    /// How the moves are chosen
    #[arg(long, value_enum, default_value = "forced")]
    play: PlayArg,
    #[command(flatten)]
    budget: BudgetArg,
    /// Print the tally as a line of JSON, which `--merge` reads
    #[arg(long)]
    json: bool,
    /// Play nothing, and add up the tallies in these files
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["deals", "first", "seed", "play", "max_positions", "rules", "cards"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    decks: DecksArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PlayArg {
    /// As the judge plays: the leftmost card that can move
    Forced,
    /// With all cards face up, as `solve` plays
    Best,
}

pub fn run(args: &Args) -> Result<Status> {
    let (tally, status) = if args.merge.is_empty() {
        count(args)?
    } else {
        (merge::files(&args.merge)?, Status::Done)
    };
    let text = match args.json {
        true => serde_json::to_string(&tally)? + "\n",
        false => tally.summary(language::current()),
    };
    output::unbuffered()?.write_all(text.as_bytes())?;
    Ok(status)
}

/// Tallies the deals in order, until the last, a failure or Ctrl-C.
fn count(args: &Args) -> Result<(Tally, Status)> {
    let max_positions = args.budget.max_positions;
    // A job is a few milliseconds of work.
    let (play, usual_count, job_size) = match args.play {
        PlayArg::Forced => (Play::Forced, 1_000_000, 16_384),
        PlayArg::Best => (Play::Best { max_positions }, 10_000, 32),
    };
    let (rules, cards) = (args.decks.rules.rules.unwrap_or_default(), args.decks.cards.cards);
    let settings = Settings { seed: args.start.seed.seed, rules, cards, play };
    let (count, threads) = (args.deals.unwrap_or(usual_count), args.decks.threads.count());
    let jobs = pipeline::split(args.start.numbers(count)?, job_size);

    // The work is on other threads, so that Ctrl-C need not wait for a hard deal.
    interrupt::take_over();
    let (sender, parts) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let work = |numbers| Tally::play(settings, numbers);
        pipeline::ordered(threads, LEAD, jobs, work, |part| Ok(sender.send(part)?))
    })?;

    let (mut tally, progress) = (Tally::new(settings), progress(count)?);
    let mut status = Status::Interrupted;
    while tally.deals() < count && !interrupt::is_requested() {
        match parts.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) => {}
            part => match part?.map_err(solve_error) {
                Ok(part) => tally.add(&part)?,
                Err(error) if tally.deals() == 0 => return Err(error),
                Err(error) => {
                    progress.suspend(|| messages::failure(&error));
                    status = Status::Failed;
                    break;
                }
            },
        }
        progress.set_position(tally.deals());
    }
    drop(progress);
    if tally.deals() == count {
        return Ok((tally, Status::Done));
    }
    let (first, left) = (args.start.first + tally.deals(), count - tally.deals());
    messages::say(tr!("odds.stopped", first, left));
    Ok((tally, status))
}

fn progress(deals: u64) -> Result<ProgressBar> {
    let bar = ProgressBar::new(deals).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        let words = tr!("odds.progress", done = "{human_pos}", all = "{human_len}", time = "{eta}");
        bar.set_style(ProgressStyle::with_template(&format!("{{bar:30}} {words}"))?);
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    Ok(bar)
}

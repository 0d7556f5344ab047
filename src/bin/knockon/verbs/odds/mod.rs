//! `odds`: how often the deals of a seed are won.

mod merge;
mod summary;
mod tally;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use knockon::Solution;
use knockon::accordion::{Rules, play_all};

use self::tally::{Play, Settings, Tally};
use crate::shared::flags::{DecksArgs, SeedArg, ordinal};
use crate::shared::{Status, interrupt, output, pipeline, report};
use crate::verbs::generate::accordion::{deals, ranges};
use crate::verbs::run::accordion::BATCH;
use crate::verbs::solve::BudgetArg;
use crate::verbs::solve::accordion::checked;
use knockon::random;

/// How many jobs a thread may get ahead of one with a hard deal.
const LEAD: usize = 4096;

#[derive(clap::Args)]
pub struct Args {
    /// How many deals to play [default: 1000000, or 10000 with `--play best`]
    #[arg(long, value_name = "N", value_parser = ordinal)]
    deals: Option<u64>,
    /// Start at this deal of the seed
    #[arg(long, value_name = "I", default_value_t = 1, value_parser = ordinal)]
    first: u64,
    #[command(flatten)]
    seed: SeedArg,
    /// How the moves are chosen
    #[arg(long, value_enum, default_value = "forced")]
    play: Play,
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

pub fn run(args: &Args) -> Result<Status> {
    let (tally, status) = if args.merge.is_empty() {
        count(args)?
    } else {
        (merge::files(&args.merge)?, Status::Done)
    };
    let mut out = output::buffered()?;
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&tally)?)?;
    } else {
        summary::write(&mut out, &tally)?;
    }
    out.flush()?;
    Ok(status)
}

enum News {
    /// The tally of the next deals in order.
    Counted(Tally),
    Ended(Result<()>),
}

/// Tallies the deals in order, until the last, a failure or Ctrl-C.
fn count(args: &Args) -> Result<(Tally, Status)> {
    let (rules, threads) = (args.decks.rules.rules, args.decks.threads.count());
    let (usual, batch) = if args.play == Play::Best { (10_000, 32) } else { (1_000_000, BATCH) };
    let count = args.deals.unwrap_or(usual);
    let jobs = ranges(deals(args.first, count)?, batch);
    let settings = Settings {
        seed: args.seed.seed,
        rules: rules.to_string(),
        cards: args.decks.cards.cards,
        play: args.play,
        max_positions: (args.play == Play::Best).then_some(args.budget.max_positions),
    };
    let mut tally = Tally::new(settings.clone());

    // The work is on other threads, so that Ctrl-C need not wait for a hard deal.
    let (sender, news) = mpsc::channel();
    interrupt::take_over();
    thread::Builder::new().spawn(move || {
        let work = |numbers| play(&settings, rules, numbers);
        let emit = |part: Result<Tally>| Ok(sender.send(News::Counted(part?))?);
        drop(sender.send(News::Ended(pipeline::ordered(threads, LEAD, jobs, work, emit))));
    })?;

    let progress = progress(count)?;
    let failure = loop {
        match news.recv_timeout(Duration::from_millis(50)) {
            Ok(News::Counted(part)) => tally.add(part),
            Ok(News::Ended(Ok(()))) => return Ok((tally, Status::Done)),
            Ok(News::Ended(Err(error))) if tally.deals == 0 => return Err(error),
            Ok(News::Ended(Err(error))) => break Some(error),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(error) => return Err(error.into()),
        }
        if interrupt::is_requested() && tally.deals < count {
            break None;
        }
        progress.set_position(tally.deals);
    };
    drop(progress);
    failure.iter().for_each(report::failure);
    let (first, left) = (args.first + tally.deals, count - tally.deals);
    report::say(format!(
        "stopped early; the same command with `--first {first} --deals {left}` plays the rest"
    ));
    Ok((tally, if failure.is_some() { Status::Failed } else { Status::Interrupted }))
}

fn progress(deals: u64) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} deals, {eta} left")?;
    let bar = ProgressBar::new(deals).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    Ok(bar)
}

fn play(settings: &Settings, rules: Rules, numbers: RangeInclusive<u64>) -> Result<Tally> {
    let mut tally = Tally::of(settings.clone(), &numbers);
    let deal = |number| random::deal(settings.seed, number, settings.cards);
    if let Some(max_positions) = settings.max_positions {
        for number in numbers {
            match checked(deal(number), rules, max_positions)? {
                Solution::Won(_) => tally.wins += 1,
                Solution::Lost => tally.lost_deals.push(number),
                Solution::Unknown => tally.unknown_deals.push(number),
            }
        }
        tally.unknown = tally.unknown_deals.len() as u64;
    } else {
        for outcome in play_all(&numbers.map(deal).collect::<Vec<_>>(), rules) {
            tally.piles[outcome.piles().len() - 1] += 1;
        }
        tally.wins = tally.piles[0];
    }
    Ok(tally)
}

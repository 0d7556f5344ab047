//! Shuffled decks.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use knockon::accordion::Deck;

use crate::shared::flags::{CardsArg, SeedArg, ThreadsArg, ordinal};
use crate::shared::{Status, output, pipeline};
use knockon::accordion::PysolDeal;
use knockon::random;

/// Decks to a job, and so to a write.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// How many decks to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    decks: u64,
    /// Start at this deal of the seed
    #[arg(long, value_name = "I", default_value_t = 1, value_parser = ordinal)]
    first: u64,
    /// Start at this deal of PySolFC's Accordion, and use no seed
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "first"])]
    pysol: Option<u128>,
    #[command(flatten)]
    cards: CardsArg,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let cards = args.cards.cards;
    let deal = |number: u64| match args.pysol {
        Some(first) => PysolDeal::from(first.wrapping_add(u128::from(number - 1))).deck(cards),
        None => random::deal(args.seed.seed, number, cards),
    };
    let write = |numbers: RangeInclusive<u64>| {
        let mut lines = Vec::with_capacity(3 * Deck::FULL * BATCH);
        numbers.for_each(|number| deal(number).write_lines(&mut lines));
        lines
    };
    let jobs = ranges(deals(args.first, args.decks)?, BATCH);
    let threads = if args.decks > BATCH as u64 { args.threads.count() } else { 1 };
    let mut out = output::unbuffered()?;
    pipeline::ordered(threads, 1, jobs, write, |lines| Ok(out.write_all(&lines)?))?;
    out.write_all(b"#\n")?;
    Ok(Status::Done)
}

/// The numbers of `count` deals from `first` on, which is at least 1.
pub fn deals(first: u64, count: u64) -> Result<RangeInclusive<u64>> {
    let last = (first - 1).checked_add(count);
    Ok(first..=last.with_context(|| format!("a seed's deals end at {}", u64::MAX))?)
}

/// Cuts a range into pieces of `size`.
pub fn ranges(
    whole: RangeInclusive<u64>,
    size: usize,
) -> impl Iterator<Item = RangeInclusive<u64>> {
    let last = *whole.end();
    whole.step_by(size).map(move |first| first..=last.min(first.saturating_add(size as u64 - 1)))
}

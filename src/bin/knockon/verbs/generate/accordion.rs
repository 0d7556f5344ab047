//! Shuffled decks.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;

use annotate_snippets::Level;
use anyhow::{Result, anyhow};
use knockon::accordion::{Deck, PysolDeal};

use crate::flags::{CardsArg, DealsArgs, ThreadsArg};
use crate::system::pipeline;
use crate::terminal::language::tr;
use crate::terminal::{Status, messages, output};

/// Decks to a job, and so to a write.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Args {
    /// How many decks to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    decks: u64,
    #[command(flatten)]
    deals: DealsArgs,
    /// Start at this deal of PySolFC's Accordion, such as 1 or ms100000, and use no seed
    #[arg(long, value_name = "N", conflicts_with_all = ["seed", "first"])]
    pysol: Option<PysolDeal>,
    #[command(flatten)]
    cards: CardsArg,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let cards = args.cards.cards;
    let deck = |number: u64| match args.pysol {
        Some(first) => first.checked_add(number - 1).map(|deal| deal.deck(cards)),
        None => Some(Deck::seeded(args.deals.seed.seed, number, cards)),
    };
    let numbers = args.deals.numbers(args.decks)?;
    if !numbers.is_empty() && deck(*numbers.end()).is_none() {
        return Err(anyhow!(tr!("gen.no-more-pysol", n = args.decks)));
    }
    if io::stderr().is_terminal() && args.pysol.is_some() {
        messages::plain(Level::NOTE, &tr!("solve.gen-pysol-plays-classic"));
    }
    let write = |numbers: RangeInclusive<u64>| {
        let mut lines = Vec::with_capacity(3 * Deck::FULL * BATCH);
        numbers.filter_map(deck).for_each(|deck| deck.write_lines(&mut lines));
        lines
    };
    let threads = if args.decks > BATCH as u64 { args.threads.count() } else { 1 };
    let (jobs, mut out) = (pipeline::split(numbers, BATCH), output::unbuffered()?);
    pipeline::ordered(threads, 1, jobs, write, |lines| Ok(out.write_all(&lines)?))?;
    out.write_all(b"#\n")?;
    Ok(Status::Done)
}

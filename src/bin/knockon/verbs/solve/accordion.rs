//! The winning moves of each deck.

use std::io::Write;

use anyhow::Result;
use knockon::accordion::{Deck, Event, Rules, Table, solve_table};
use knockon::{Budget, Game, Solution};
use serde::Serialize;

use crate::shared::decks::Decks;
use crate::shared::flags::{DecksArgs, FileArg};
use crate::shared::report::plural;
use crate::shared::shown::{BudgetArg, solve_error, status};
use crate::shared::source::Source;
use crate::shared::{Status, output, pipeline};

/// How many decks a thread may get ahead of a hard one.
const LEAD: usize = 2048;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    /// Print each deck's result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
    #[command(flatten)]
    decks: DecksArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = Source::open(&args.file, Game::Accordion)?;
    let mut decks = Decks::new(&source, args.decks.cards.cards).distinct(true);
    let (mut out, mut worst) = (output::unbuffered()?, Status::Done);
    let answer = |(number, deck)| -> Result<_> {
        let solution = checked(deck, args.decks.rules.rules, args.budget.max_positions)?;
        let mut text = Vec::new();
        if args.json {
            write_json(&mut text, number, &solution)?;
        } else {
            write_text(&mut text, number, &solution, args)?;
        }
        Ok((text, status(&solution)))
    };
    let jobs = (1..).zip(decks.batches(1).flatten());
    pipeline::ordered(args.decks.threads.count(), LEAD, jobs, answer, |answer| {
        let (text, status) = answer?;
        worst = worst.max(status);
        Ok(out.write_all(&text)?)
    })?;
    decks.finish()?;
    Ok(worst)
}

pub fn checked(deck: Deck, rules: Rules, max_positions: u64) -> Result<Solution<Event>> {
    solve_table(&Table::new(deck, rules), Budget::new(max_positions)).map_err(solve_error)
}

pub fn moves(events: &[Event]) -> impl Iterator<Item = [usize; 2]> {
    events.iter().filter_map(|event| match *event {
        Event::Move { from, to, .. } => Some([from, to]),
        Event::Deal { .. } => None,
    })
}

fn write_json(out: &mut Vec<u8>, deck: u64, solution: &Solution<Event>) -> Result<()> {
    #[derive(Serialize)]
    struct Line {
        deck: u64,
        result: &'static str,
        moves: Vec<[usize; 2]>,
    }
    let moves = if let Solution::Won(events) = solution { moves(events).collect() } else { vec![] };
    serde_json::to_writer(&mut *out, &Line { deck, result: solution.name(), moves })?;
    Ok(writeln!(out)?)
}

/// A line a move. Cards that follow each other from one pile to another share a line.
fn write_text(out: &mut Vec<u8>, deck: u64, solution: &Solution<Event>, args: &Args) -> Result<()> {
    let events = match solution {
        Solution::Won(events) => {
            Vec::from_iter(events.iter().copied().filter(|it| matches!(it, Event::Move { .. })))
        }
        Solution::Lost => return Ok(writeln!(out, "deck {deck}: lost")?),
        Solution::Unknown => {
            let positions = plural(args.budget.max_positions, "position");
            return Ok(writeln!(out, "deck {deck}: unknown after {positions}")?);
        }
    };
    write!(out, "deck {deck}: won in {}", plural(events.len(), "move"))?;
    let (mut last, mut followers) = (None, 0);
    for (number, event) in (1..).zip(events) {
        let Event::Move { card, onto, from, to } = event else { continue };
        if last.replace((from, to)) == Some((from, to)) && args.decks.rules.rules == Rules::Uva {
            write!(out, "{} {card}", if followers == 0 { ", then" } else { "" })?;
            followers += 1;
        } else {
            write!(out, "\n{number:>4}  {card} onto {onto}, {} left", from - to)?;
            followers = 0;
        }
    }
    Ok(writeln!(out)?)
}

//! The winning moves of each deck.

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use knockon::accordion::{Deck, Event, Move, Rules, SolveError, Table, solve};
use knockon::{Game, Solution};
use serde::Serialize;

use super::{BudgetArg, result};
use crate::shared::decks::Decks;
use crate::shared::flags::{DecksArgs, FileArg};
use crate::shared::report::plural;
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
        Ok((text, result(&solution).1))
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

/// Solves a deck. A win comes as the events that the plain rules make of its moves.
pub fn checked(deck: Deck, rules: Rules, max_positions: u64) -> Result<Solution<Event>> {
    let solution = solve(deck, rules, max_positions).map_err(|error| match error {
        SolveError::OutOfMemory => anyhow!("{error}; lower --max-positions or --threads"),
        other => other.into(),
    });
    Ok(match solution? {
        Solution::Won(moves) => Solution::Won(
            replayed(deck, rules, &moves)
                .with_context(|| format!("a fault in knockon's solver, on this deck:\n{deck}\n"))?,
        ),
        Solution::Lost => Solution::Lost,
        Solution::Unknown => Solution::Unknown,
    })
}

fn replayed(deck: Deck, rules: Rules, moves: &[Move]) -> Result<Vec<Event>> {
    let mut table = Table::new(deck, rules);
    while table.deal().is_some() {}
    let events = moves.iter().map(|&chosen| table.play(chosen)).collect::<Result<_, _>>()?;
    ensure!(table.is_won(), "its moves do not win");
    Ok(events)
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
    serde_json::to_writer(&mut *out, &Line { deck, result: result(solution).0, moves })?;
    Ok(writeln!(out)?)
}

/// A line a move. Cards that follow each other from one pile to another share a line.
fn write_text(out: &mut Vec<u8>, deck: u64, solution: &Solution<Event>, args: &Args) -> Result<()> {
    let events = match solution {
        Solution::Won(events) => events,
        Solution::Lost => return Ok(writeln!(out, "deck {deck}: lost")?),
        Solution::Unknown => {
            let positions = plural(args.budget.max_positions, "position");
            return Ok(writeln!(out, "deck {deck}: unknown after {positions}")?);
        }
    };
    write!(out, "deck {deck}: won in {}", plural(events.len(), "move"))?;
    let (mut last, mut followers) = (None, 0);
    for (number, &event) in (1..).zip(events) {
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

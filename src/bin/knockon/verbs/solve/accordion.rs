//! The winning moves of each deck or row, or why there are none.

use std::fmt::Write as _;
use std::io::Write as _;
use std::sync::{LazyLock, OnceLock};

use anyhow::Result;
use knockon::accordion::{Card, Event, Loss, Rules};
use knockon::{Game, Message, Solution, message};
use serde::Serialize;

use crate::flags::{FileArg, ThreadsArg};
use crate::input::file::InputFile;
use crate::input::shown::{BudgetArg, status};
use crate::input::tables::{Entry, TablesArgs};
use crate::system::pipeline;
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, output, watch};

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
    tables: TablesArgs,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Accordion)?;
    let mut tables = args.tables.read(&source, true, false);
    let (mut out, mut worst) = (output::unbuffered()?, Status::Done);
    let answer = |(number, Entry { replay, .. })| -> Result<_> {
        let (table, rules) = (replay.table(), replay.table().rules());
        let name = match (args.tables.name(number), replay.step()) {
            (name, 0) => name,
            (name, step) => message!("step.at", name, step),
        };
        let name = message!("step.deck", name, rules = rules.to_string());
        let (solution, loss) = args.budget.solve(table, name.clone())?;
        let text = match &solution {
            _ if args.json => json(number, rules, &solution, loss)?,
            Solution::Won(events) if moves(events).is_empty() => {
                tr!("solve.one-pile", name)
            }
            Solution::Won(events) => win(name, &moves(events), rules),
            Solution::Lost => {
                let reasons = loss.iter().flat_map(Loss::reasons);
                let lines = reasons.map(|it| format!("\n  {}", it.text(language::current())));
                tr!("solve.lost", name) + &String::from_iter(lines)
            }
            Solution::Unknown => tr!("solve.unknown", name, n = args.budget.max_positions),
        };
        Ok((text + "\n", status(&solution)))
    };
    pipeline::ordered(args.threads.count(), LEAD, (1..).zip(&mut tables), answer, |answer| {
        let (text, status) = answer?;
        worst = worst.max(status);
        Ok(watch::print(|| out.write_all(text.as_bytes()))?)
    })?;
    tables.finish()?;
    Ok(worst)
}

/// A card, the card that it covers, and the two piles.
type Played = (Card, Card, [usize; 2]);

fn moves(events: &[Event]) -> Vec<Played> {
    let played = |event: &Event| match *event {
        Event::Move { card, onto, from, to } => Some((card, onto, [from, to])),
        Event::Deal { .. } => None,
    };
    events.iter().filter_map(played).collect()
}

fn json(deck: u64, rules: Rules, solution: &Solution<Event>, loss: Option<Loss>) -> Result<String> {
    #[derive(Serialize)]
    struct Line {
        deck: u64,
        rules: Rules,
        result: &'static str,
        moves: Vec<[usize; 2]>,
        #[serde(flatten)]
        loss: Option<Loss>,
    }
    let moves = if let Solution::Won(events) = solution { moves(events) } else { Vec::new() };
    let moves = moves.into_iter().map(|(.., piles)| piles).collect();
    Ok(serde_json::to_string(&Line { deck, rules, result: solution.name(), moves, loss })?)
}

/// A line a move. Cards that follow each other from one pile to another share a line.
fn win(name: Message, moves: &[Played], rules: Rules) -> String {
    /// The words before the cards that follow, and those after them.
    static THEN: LazyLock<String> = LazyLock::new(|| tr!("solve.then", cards = "\n"));
    let (before, after) = THEN.split_once('\n').unwrap_or_default();

    let (mut text, mut number) = (tr!("solve.won", name, n = moves.len()), 1);
    text.reserve(40 * moves.len());
    for line in moves.chunk_by(|a, b| rules == Rules::Uva && a.2 == b.2) {
        let _ = write!(text, "\n{number:>4}  ");
        text += worded(line[0]);
        for (index, (card, ..)) in line[1..].iter().enumerate() {
            text += if index == 0 { before } else { " " };
            text.extend([card.rank().letter(), card.suit().letter()]);
        }
        text += if line.len() > 1 { after } else { "" };
        number += line.len();
    }
    text
}

/// A move in words. Wording every move afresh would take as long as finding them.
fn worded((card, onto, [from, to]): Played) -> &'static str {
    static WORDED: [[[OnceLock<String>; 2]; 52]; 52] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    let index = |card: Card| 4 * card.rank() as usize + card.suit() as usize;
    WORDED[index(card)][index(onto)][usize::from(from - to > 1)].get_or_init(|| {
        tr!("solve.move", card = card.to_string(), onto = onto.to_string(), places = from - to)
    })
}

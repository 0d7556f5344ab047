//! Decks and their moves, as `page/accordion/replay.js` reads them.

use annotate_snippets::Level;
use anyhow::{Result, ensure};
use knockon::Game;
use knockon::accordion::{Deck, Event, Replay, Table};
use serde::Serialize;

use super::{ViewArgs, html};
use crate::shared::shown::{ShowArgs, Shown};
use crate::shared::source::Source;
use crate::shared::{Status, report};
use crate::verbs::trace::accordion::shared;

/// The most decks on a page.
const DECKS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    show: ShowArgs,
}

#[derive(Serialize)]
struct Games {
    rules: String,
    decks: Vec<Played>,
    /// Whether the file has decks that were left out.
    more: bool,
}

#[derive(Serialize)]
struct Played {
    number: u64,
    /// A line above the table, to say how the moves were chosen.
    note: String,
    /// Whether every step is forced play's. Only then may the page give that as a reason.
    forced: bool,
    cards: Vec<String>,
    /// A deal is `None`.
    steps: Vec<Option<Moved>>,
    /// The judge's answer.
    outcome: String,
    /// `lost` or `unknown`, if a win was wanted and the cards are only dealt.
    unsolved: Option<&'static str>,
}

/// From, to, how many cards went, and what the two top cards share.
type Moved = (usize, usize, usize, &'static str);

pub fn run(args: &Args) -> Result<Status> {
    let source = Source::open(&args.view.file, Game::Accordion)?;
    let mut decks = read(&source, args)?;
    let more = decks.len() > DECKS;
    if more {
        decks.truncate(DECKS);
        let note = format!("the page has the first {DECKS} decks; `--deck N` picks any other");
        report::plain(Level::NOTE, &note);
    }
    let mut games = Games { rules: args.show.rules.rules.to_string(), decks: Vec::new(), more };
    let mut worst = Status::Done;
    for (number, deck) in decks {
        let Shown { replay, note, unsolved, status } = args.show.show(number, deck)?;
        games.decks.push(Played { unsolved, ..Played::new(number, replay, note) });
        worst = worst.max(status);
    }
    args.view.publish(&html::ACCORDION, games).and(Ok(worst))
}

/// The decks asked for, with their numbers, and one too many if the file has it.
fn read(source: &Source, args: &Args) -> Result<Vec<(u64, Deck)>> {
    let mut decks = args.show.decks(source);
    if let Some(number) = args.show.deck {
        return Ok(vec![(number, decks.pick(number)?)]);
    }
    let first: Vec<_> = (1..).zip(decks.batches(1).flatten()).take(DECKS + 1).collect();
    decks.finish()?;
    ensure!(!first.is_empty(), "there is nothing to view: {} has no decks", source.name);
    Ok(first)
}

impl Played {
    fn new(number: u64, mut replay: Replay, note: &str) -> Self {
        let mut table = replay.seek(0).clone();
        let forced = replay.events().iter().all(|&event| table.advance() == Some(event));
        let cards = replay.table().undealt().iter().map(ToString::to_string).collect();
        let steps = (0..replay.events().len()).map(|step| moved(&mut replay, step)).collect();
        let outcome = replay.seek(usize::MAX).outcome().to_string();
        Self { number, note: note.to_owned(), forced, cards, steps, outcome, unsolved: None }
    }
}

/// The move that follows a step, unless a deal does.
fn moved(replay: &mut Replay, step: usize) -> Option<Moved> {
    let Event::Move { card, onto, from, to } = replay.events()[step] else { return None };
    let height = |table: &Table| table.piles().nth(to).map_or(0, <[_]>::len);
    let before = height(replay.seek(step));
    let count = height(replay.seek(step + 1)) - before;
    Some((from, to, count, shared(card, onto)))
}

#[cfg(test)]
mod tests {
    use knockon::accordion::{Move, Rules};

    use super::*;

    #[test]
    fn a_game_that_deals_first_is_not_called_forced() {
        let deck = || "2C 2H 5H".parse().unwrap();
        assert!(Played::new(1, Replay::forced(deck(), Rules::Classic), "").forced);

        let moves = [Move { from: 1, to: 0 }; 2];
        let played =
            Played::new(1, Replay::with_moves(deck(), Rules::Classic, &moves).unwrap(), "");
        assert!(!played.forced);
        assert_eq!(
            played.steps,
            [None, None, None, Some((1, 0, 1, "rank")), Some((1, 0, 1, "suit"))]
        );
        assert_eq!(played.outcome, "1 pile remaining: 3");
    }
}

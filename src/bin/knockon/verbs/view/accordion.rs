//! Decks and their moves, as `page/accordion/replay.js` reads them.

use annotate_snippets::Level;
use anyhow::{Result, ensure};
use knockon::Game;
use knockon::accordion::{Deck, Judge};
use knockon::trace::{AccordionView, Origin};

use super::ViewArgs;
use crate::shared::shown::{ShowArgs, Shown};
use crate::shared::source::Source;
use crate::shared::{Status, report};

/// The most decks on a page.
const DECKS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    show: ShowArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = Source::open(&args.view.file, Game::Accordion)?;
    let mut decks = read(&source, args)?;
    let more = decks.len() > DECKS;
    if more {
        decks.truncate(DECKS);
        let note = format!("the page has the first {DECKS} decks; `--deck N` picks any other");
        report::plain(Level::NOTE, &note);
    }
    let mut games = AccordionView::new(args.show.rules.rules, Judge::Uva);
    games.more = more;
    let mut worst = Status::Done;
    for (number, deck) in decks {
        let Shown { replay, note, unsolved, status } = args.show.show(number, deck)?;
        let origin = match unsolved {
            Some("lost") => Origin::Lost,
            Some(_) => Origin::Unknown,
            None if note.starts_with("Forced") => Origin::Forced,
            None => Origin::Won,
        };
        games.push(number, &replay, origin);
        worst = worst.max(status);
    }
    games.name = args.view.name();
    args.view.publish(games).and(Ok(worst))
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

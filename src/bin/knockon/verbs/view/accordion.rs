//! A page of decks and their moves.

use annotate_snippets::Level;
use anyhow::{Result, ensure};
use knockon::Game;
use knockon::accordion::Rules;
use knockon::check::Task;
use knockon::trace::AccordionView;

use super::ViewArgs;
use crate::flags::JudgeArg;
use crate::input::file::InputFile;
use crate::input::shown::{ShowArgs, Shown};
use crate::input::tables::Entry;
use crate::terminal::language::tr;
use crate::terminal::{Status, messages};

#[derive(clap::Args)]
#[command(mut_arg("against", |arg| arg.conflicts_with_all(["solve", "cards", "pysol", "live"])))]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    judge: JudgeArg,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(output) = &args.view.against {
        ensure!(args.show.tables.rules.rules != Some(Rules::Classic), tr!("view.against-classic"));
        return args.view.publish_against(
            Task::Accordion(args.judge.judge),
            output,
            args.show.deck,
        );
    }
    let source = InputFile::open(&args.view.file, Game::Accordion)?;
    let mut decks = read(&source, args)?;
    let more = decks.len() > AccordionView::MAX_DECKS;
    if more {
        decks.truncate(AccordionView::MAX_DECKS);
        messages::plain(Level::NOTE, &tr!("view.first-decks", n = AccordionView::MAX_DECKS));
    }
    let mut games = AccordionView::new(decks[0].1.replay.start().rules(), args.judge.judge);
    games.more = more;
    let mut worst = Status::Done;
    for (number, deck) in decks {
        let Shown { replay, origin, status } = args.show.show(number, deck)?;
        games.push(number, &replay, origin);
        worst = worst.max(status);
    }
    games.name = args.view.name();
    args.view.publish(games).and(Ok(worst))
}

/// The decks asked for, with their numbers, and one too many if the file has it.
fn read(source: &InputFile, args: &Args) -> Result<Vec<(u64, Entry)>> {
    let mut decks = args.show.read(source);
    if let Some(number) = args.show.deck {
        return Ok(vec![(number, decks.pick(number)?)]);
    }
    let first: Vec<_> = (1..).zip(&mut decks).take(AccordionView::MAX_DECKS + 1).collect();
    decks.finish()?;
    ensure!(!first.is_empty(), tr!("view.no-decks", file = &source.name));
    Ok(first)
}

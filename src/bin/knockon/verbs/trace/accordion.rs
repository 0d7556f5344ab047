//! Deals and moves.

use std::io::Write;

use anyhow::Result;
use knockon::Game;
use knockon::accordion::Table;
use knockon::trace::Writer;

use super::{TraceArgs, printer};
use crate::flags::{FileArg, JudgeArg};
use crate::input::file::InputFile;
use crate::input::shown::{ShowArgs, Shown};
use crate::terminal::language::tr;
use crate::terminal::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    judge: JudgeArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let [first, last] = <[u64; 2]>::from(args.trace.steps()?.into_inner())
        .map(|step| usize::try_from(step).unwrap_or(usize::MAX));
    let source = InputFile::open(&args.file, Game::Accordion)?;
    let mut decks = args.show.read(&source);
    let (mut out, printer) = (output::buffered()?, printer());
    let mut worst = Status::Done;
    let mut trace = |number: u64, deck: Table| -> Result<()> {
        let Shown { replay, status, .. } = args.show.show(number, deck)?;
        if args.trace.json {
            Writer::new(&mut out).accordion(number, &replay, first..=last)?;
        } else {
            let gap = if number == args.show.deck.unwrap_or(1) { "" } else { "\n" };
            let name = args.show.tables.name(number);
            writeln!(
                out,
                "{gap}{}",
                tr!("step.deck", name, rules = replay.start().rules().to_string())
            )?;
            write!(out, "{}", printer.accordion(&replay, first..=last, args.judge.judge))?;
        }
        worst = worst.max(status);
        Ok(out.flush()?)
    };
    if let Some(number) = args.show.deck {
        trace(number, decks.pick(number)?)?;
    } else {
        (1..).zip(&mut decks).try_for_each(|(number, deck)| trace(number, deck))?;
        decks.finish()?;
    }
    Ok(worst)
}

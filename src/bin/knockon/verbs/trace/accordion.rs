//! Deals and moves.

use std::io::Write;

use anyhow::Result;
use knockon::Game;
use knockon::accordion::{Reader, Replay};
use knockon::trace::Writer;

use super::{TraceArgs, printer};
use crate::flags::{FileArg, JudgeArg};
use crate::input::file::InputFile;
use crate::input::shown::{ShowArgs, Shown};
use crate::input::tables::{Entry, Tables};
use crate::terminal::language::tr;
use crate::terminal::{Status, output};

#[derive(clap::Args)]
#[command(mut_arg("live", |arg| arg.conflicts_with_all(["from", "to"])))]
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
    let mut decks = if args.show.live.live {
        let mut reader = args.show.tables.reader(&source, true);
        if reader.is_recorded().map_err(|error| source.explain(error))? {
            return follow(&source, reader, args);
        }
        Tables::of(&source, reader)
    } else {
        args.show.read(&source)
    };
    let (mut out, printer) = (output::buffered()?, printer());
    let mut worst = Status::Done;
    let mut trace = |number: u64, deck: Entry| -> Result<()> {
        let Shown { replay, status, .. } = args.show.show(number, deck)?;
        if args.trace.json {
            Writer::new(&mut out).accordion(number, &replay, first..=last)?;
        } else {
            writeln!(out, "{}", heading(number, &replay, args))?;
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

/// Prints each step of some recorded games as it arrives.
fn follow(source: &InputFile, mut reader: Reader<&InputFile>, args: &Args) -> Result<Status> {
    let (mut out, printer, json) = (output::buffered()?, printer(), args.trace.json);
    let explain = |error| source.explain(error);
    for number in 1.. {
        let Some(mut replay) = reader.start_game().map_err(explain)? else { break };
        match json {
            true => Writer::new(&mut out).accordion_start(number, &replay)?,
            false => write!(
                out,
                "{}\n{}",
                heading(number, &replay, args),
                printer.accordion_start(&replay)
            )?,
        }
        out.flush()?;
        while let Some(step) = reader.play(&mut replay).map_err(explain)? {
            match json {
                true => Writer::new(&mut out).accordion_step(&replay)?,
                false => write!(
                    out,
                    "{}",
                    printer.accordion_step(replay.step(), &step, replay.table(), ..)
                )?,
            }
            out.flush()?;
        }
        let piles = replay.seek(usize::MAX).outcome();
        match json {
            true => Writer::new(&mut out).accordion_end(&replay)?,
            false => writeln!(out, "{}", piles.line_for(args.judge.judge))?,
        }
        out.flush()?;
    }
    source.finish(reader.warnings(), None).map(|()| Status::Done)
}

/// A game's name and rules, below a blank line unless it is the first.
fn heading(number: u64, replay: &Replay, args: &Args) -> String {
    let gap = if number == args.show.deck.unwrap_or(1) { "" } else { "\n" };
    let (name, rules) = (args.show.tables.name(number), replay.start().rules().to_string());
    format!("{gap}{}", tr!("step.deck", name, rules))
}

//! Shots and pops.

use std::io::Write;

use anyhow::Result;
use knockon::Game;
use knockon::trace::Writer;

use super::{TraceArgs, printer};
use crate::flags::{FileArg, LiveArg};
use crate::input::file::InputFile;
use crate::input::shots::Shots;
use crate::terminal::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    live: LiveArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let (steps, json) = (args.trace.steps()?, args.trace.json);
    let source = InputFile::open(&args.file, Game::Zuma)?;
    let mut shots = Shots::new(&source, args.live.live)?;
    let (mut out, printer) = (output::buffered()?, printer());

    let skipped = (1..*steps.start()).map_while(|_| shots.play()).count() as u64;
    let reached_first = skipped + 1 == *steps.start();
    if !reached_first {
        shots.finish()?;
    }
    match json {
        true => Writer::new(&mut out).zuma_start(shots.track(), shots.meta())?,
        false => write!(out, "{}", printer.zuma_start(skipped, shots.track()))?,
    }
    if reached_first {
        for step in steps {
            let Some(chain) = shots.play_or_flush(|| out.flush())? else { break };
            match json {
                true => Writer::new(&mut out).zuma_step(step, &chain, shots.time())?,
                false => write!(out, "{}", printer.zuma_step(step, &chain, shots.track()))?,
            }
        }
        out.flush()?;
        shots.finish()?;
    }
    match json {
        true => Writer::new(&mut out).zuma_end(shots.track())?,
        false => write!(out, "{}", printer.zuma_end(shots.track()))?,
    }
    out.flush()?;
    Ok(Status::Done)
}

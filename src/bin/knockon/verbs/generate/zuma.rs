//! A random track and random shots.

use std::io::Write;

use anyhow::{Context, Result};
use knockon::zuma::{IllegalShot, SeededGame, Track};

use crate::flags::{SeedArg, between};
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// The beads on the first track
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = between(0, Track::MAX_LEN))]
    beads: usize,
    /// How many shots to make
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = between(0, 1_000_000_000))]
    shots: usize,
    /// How many colors to use, from A on
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = between(1, 26))]
    colors: usize,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut game = SeededGame::new(args.seed.seed, args.beads, args.colors)
        .with_context(|| tr!("gen.one-color", n = args.beads))?;
    let mut out = output::buffered()?;
    writeln!(out, "{}\n{}", game.track(), args.shots)?;
    for _ in 0..args.shots {
        let shot =
            game.next().with_context(|| IllegalShot::Full.message().text(language::current()))?;
        writeln!(out, "{shot}")?;
    }
    out.flush()?;
    Ok(Status::Done)
}

//! A random track and random shots.

use std::io::Write;

use anyhow::{Result, ensure};
use knockon::zuma::Track;
use knockon::zuma::seeded::{letters, shot};

use crate::shared::flags::{SeedArg, between};
use crate::shared::{Status, output};
use knockon::random::Random;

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
    ensure!(
        args.colors > 1 || args.beads < 3,
        "{} beads of one color are a run of three, which the first track may not have: \
         use more --colors, or at most 2 --beads",
        args.beads
    );
    let mut random = Random::new(args.seed.seed, 0);
    let letters = letters(&mut random, args.beads, args.colors);
    let mut out = output::buffered()?;
    writeln!(out, "{letters}\n{}", args.shots)?;
    let mut track: Track = letters.parse()?;
    drop(letters);
    for _ in 0..args.shots {
        let shot = shot(&mut random, track.len(), args.colors);
        track.shoot(shot)?;
        writeln!(out, "{shot}")?;
    }
    out.flush()?;
    Ok(Status::Done)
}

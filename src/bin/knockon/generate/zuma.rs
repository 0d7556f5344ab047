//! A random track and random shots.

use std::io::Write;

use anyhow::{Result, ensure};
use knockon::zuma::{Bead, Shot, Track};

use crate::args::{SeedArg, between};
use crate::random::Random;
use crate::{Status, output};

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

/// A track with no run of three. With one color, it must have fewer than three beads.
pub fn letters(random: &mut Random, beads: usize, colors: usize) -> String {
    let mut letters = String::with_capacity(beads);
    while letters.len() < beads {
        let letter = bead(random, colors).letter();
        if !letters.as_bytes().ends_with(&[letter as u8; 2]) {
            letters.push(letter);
        }
    }
    letters
}

/// Any shot at a track of `len` beads.
pub fn shot(random: &mut Random, len: usize, colors: usize) -> Shot {
    Shot { at: random.below(len + 1), bead: bead(random, colors) }
}

fn bead(random: &mut Random, colors: usize) -> Bead {
    Bead::new(char::from(b'A' + random.below(colors) as u8)).expect("there are at most 26 colors")
}

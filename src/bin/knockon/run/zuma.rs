//! The track after each shot, or after the last.

use std::io::{self, Write};

use anyhow::Result;
use knockon::Game;
use knockon::zuma::Track;

use super::prompt;
use crate::args::{FileArg, LiveArg};
use crate::shots::Shots;
use crate::source::Source;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    /// Print only the last track, as the large version of the problem asks
    #[arg(long = "final")]
    is_final: bool,
    #[command(flatten)]
    live: LiveArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = Source::open(&args.file, Game::Zuma)?;
    let mut out = output::buffered()?;
    if source.is_terminal() {
        let track = prompt::play(&source, args.live.live, |track| {
            if args.is_final { Ok(()) } else { write_step(&mut out, track).and(out.flush()) }
        })?;
        if args.is_final {
            write_track(&mut out, &track)?;
        }
    } else if args.is_final {
        let mut shots = Shots::new(&source, args.live.live)?;
        while shots.play().is_some() {}
        shots.finish()?;
        write_track(&mut out, shots.track())?;
    } else {
        let mut shots = Shots::new(&source, args.live.live)?;
        while shots.play_or_flush(&mut out)?.is_some() {
            write_step(&mut out, shots.track())?;
        }
        out.flush()?;
        shots.finish()?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn write_step(out: &mut impl Write, track: &Track) -> io::Result<()> {
    if track.is_empty() { out.write_all(b"-\n") } else { write_track(out, track) }
}

fn write_track(out: &mut impl Write, track: &Track) -> io::Result<()> {
    track.chunks().try_for_each(|letters| out.write_all(letters))?;
    out.write_all(b"\n")
}

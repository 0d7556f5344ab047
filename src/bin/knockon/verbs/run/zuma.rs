//! The track after each shot, or after the last.

use std::io::Write;

use anyhow::Result;
use knockon::Game;
use knockon::zuma::{Track, Version};

use super::lines::Lines;
use super::prompt;
use crate::flags::{FileArg, FinalArg, LiveArg};
use crate::input::file::InputFile;
use crate::input::shots::Shots;
use crate::terminal::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    version: FinalArg,
    #[command(flatten)]
    live: LiveArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Zuma)?;
    match args.version.version() {
        Version::EveryShot => every_shot(&source, args.live.live)?,
        Version::Final => last_track(&source, args.live.live)?,
    }
    Ok(Status::Done)
}

fn every_shot(source: &InputFile, live: bool) -> Result<()> {
    let mut lines = Lines::new(output::buffered()?);
    if source.is_terminal() {
        prompt::play(source, live, |chain, track| lines.print(chain, track).and(lines.flush()))?;
        return Ok(());
    }
    let mut shots = Shots::new(source, live)?;
    while let Some(chain) = shots.play_or_flush(|| lines.flush())? {
        lines.print(&chain, shots.track())?;
    }
    lines.flush()?;
    shots.finish()
}

fn last_track(source: &InputFile, live: bool) -> Result<()> {
    let mut out = output::buffered()?;
    let mut answer =
        |track: &Track| Version::Final.write_line(track, &mut out).and_then(|()| out.flush());
    if source.is_terminal() {
        return Ok(answer(&prompt::play(source, live, |_, _| Ok(()))?)?);
    }
    Shots::new(source, live)?.play_out(answer)
}

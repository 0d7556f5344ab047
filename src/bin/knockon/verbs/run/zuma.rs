//! The track after each shot, or after the last.

use anyhow::Result;
use knockon::Game;

use super::lines::Lines;
use super::prompt;
use crate::shared::flags::{FileArg, LiveArg};
use crate::shared::shots::Shots;
use crate::shared::source::Source;
use crate::shared::{Status, output};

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
    let mut lines = Lines::new(output::buffered()?);
    if source.is_terminal() {
        let track = prompt::play(&source, args.live.live, |chain, track| {
            if args.is_final { Ok(()) } else { lines.print(chain, track).and(lines.flush()) }
        })?;
        if args.is_final {
            lines.copy(&track)?;
        }
    } else if args.is_final {
        lines.copy(Shots::new(&source, args.live.live)?.play_out()?)?;
    } else {
        let mut shots = Shots::new(&source, args.live.live)?;
        while let Some(chain) = shots.play_or_flush(|| lines.flush())? {
            lines.print(&chain, shots.track())?;
        }
        lines.flush()?;
        shots.finish()?;
    }
    lines.flush()?;
    Ok(Status::Done)
}

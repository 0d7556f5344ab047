//! A page of shots and their pops.

use anyhow::{Result, ensure};
use knockon::Game;
use knockon::check::Task;
use knockon::trace::ZumaView;

use super::ViewArgs;
use crate::flags::task::StrictArg;
use crate::flags::{FinalArg, LiveArg};
use crate::input::file::InputFile;
use crate::input::shots::Shots;
use crate::terminal::Status;
use crate::terminal::language::tr;

#[derive(clap::Args)]
#[command(mut_arg("against", |arg| arg.conflicts_with("live")))]
#[command(mut_arg("is_final", |arg| arg.requires("against")))]
#[command(mut_arg("strict", |arg| arg.requires("against")))]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    live: LiveArg,
    #[command(flatten)]
    version: FinalArg,
    #[command(flatten)]
    strict: StrictArg,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(output) = &args.view.against {
        let task = Task::Zuma(args.version.version(), args.strict.strictness());
        return args.view.publish_against(task, output, None);
    }
    let source = InputFile::open(&args.view.file, Game::Zuma)?;
    let mut shots = Shots::new(&source, args.live.live)?;
    let (file, most) = (&source.name, ZumaView::MAX_SIZE);
    ensure!(shots.track().len() <= most, tr!("view.too-many-beads", file, most));
    let mut view = ZumaView::new(shots.track()).recorded(shots.meta().clone(), shots.saved_at());
    view.name = args.view.name();
    for step in 1.. {
        let Some(chain) = shots.play() else { break };
        ensure!(step <= most, tr!("view.too-many-shots", file, most));
        view.push_timed(&chain, shots.time());
    }
    shots.finish()?;
    args.view.publish(view)
}

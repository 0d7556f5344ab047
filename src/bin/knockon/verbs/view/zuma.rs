//! Shots and pops, as `page/zuma/replay.js` reads them.

use anyhow::{Result, ensure};
use knockon::Game;
use knockon::zuma::Chain;
use serde::Serialize;

use super::ViewArgs;
use crate::shared::Status;
use crate::shared::flags::LiveArg;
use crate::shared::shots::Shots;
use crate::shared::source::Source;

/// The most beads on the first track, and the most shots: twice the course's large version.
const LIMIT: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    live: LiveArg,
}

/// Events in columns, which take a fifth of the room that objects would.
#[derive(Default, Serialize)]
struct Played {
    game: &'static str,
    name: Option<String>,
    run: usize,
    track: String,
    shots: Columns,
    pops: Columns,
}

#[derive(Default, Serialize)]
struct Columns {
    at: Vec<usize>,
    color: String,
    /// A shot's pops, or a pop's beads.
    count: Vec<usize>,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = Source::open(&args.view.file, Game::Zuma)?;
    let mut shots = Shots::new(&source, args.live.live)?;
    let too_many = |what| {
        format!(
            "{} has more than {LIMIT} {what}, the most that a page holds: \
             use `knockon zuma trace` with --from and --to",
            source.name
        )
    };
    ensure!(shots.track().len() <= LIMIT, too_many("beads"));
    let mut played = Played { track: shots.track().to_string(), ..Played::default() };
    (played.game, played.run) = ("zuma", knockon::zuma::MIN_RUN);
    played.name = args.view.name();
    while let Some(chain) = shots.play() {
        ensure!(played.shots.at.len() < LIMIT, too_many("shots"));
        played.push(&chain);
    }
    shots.finish()?;
    args.view.publish(played)
}

impl Played {
    fn push(&mut self, chain: &Chain) {
        let shot = chain.shot();
        self.shots.push(shot.at, shot.bead.letter(), chain.pops().count());
        chain.pops().for_each(|pop| self.pops.push(pop.at, pop.bead.letter(), pop.count));
    }
}

impl Columns {
    fn push(&mut self, at: usize, color: char, count: usize) {
        self.at.push(at);
        self.color.push(color);
        self.count.push(count);
    }
}

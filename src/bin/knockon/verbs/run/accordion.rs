//! The piles left of each deck.

use std::io::Write;
use std::iter;

use anyhow::Result;
use knockon::accordion::{Deck, Rules, play_all};
use knockon::{Game, message};

use crate::flags::{DecksArgs, FileArg, JudgeArg, LiveArg};
use crate::input::decks::{self, Decks};
use crate::input::file::InputFile;
use crate::input::note_undone;
use crate::input::tables::{Entry, Tables};
use crate::system::pipeline;
use crate::terminal::{Status, output};

/// Decks to a job: many times the vector lanes, yet within a core's cache.
const BATCH: usize = 16_384;
/// One thread reads at a time, so more than this would only hold memory.
const MOST_THREADS: usize = 16;
/// Bytes enough for the longest answer. Memory that stays untouched costs nothing.
const LINE_ROOM: usize = 160;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    decks: DecksArgs,
    #[command(flatten)]
    judge: JudgeArg,
    #[command(flatten)]
    live: LiveArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Accordion)?;
    let reader = decks::reader(&source, args.decks.cards.cards, args.decks.rules.rules);
    let mut reader = reader.live(args.live.live);
    match reader.is_recorded().map_err(|error| source.explain(error))? {
        true => as_played(Tables::of(&source, reader), args)?,
        false => by_forced_play(Decks::of(&source, reader), args)?,
    }
    Ok(Status::Done)
}

/// The piles that each trace or saved game ends with.
fn as_played(mut games: Tables, args: &Args) -> Result<()> {
    let mut out = output::unbuffered()?;
    for (number, Entry { mut replay, .. }) in (1_u64..).zip(&mut games) {
        if replay.step() < replay.steps().len() {
            note_undone(message!("solve.deck", number), replay.step());
        }
        let line = replay.seek(usize::MAX).outcome().line_for(args.judge.judge) + "\n";
        out.write_all(line.as_bytes())?;
    }
    games.finish()
}

fn by_forced_play(mut decks: Decks, args: &Args) -> Result<()> {
    let mut out = output::unbuffered()?;
    let answer = |(decks, rules): (Vec<Deck>, Rules)| {
        let mut lines = Vec::with_capacity(LINE_ROOM * decks.len());
        for outcome in play_all(&decks, rules) {
            outcome.write_line_for(args.judge.judge, &mut lines);
        }
        lines
    };

    let mut batches = iter::from_fn(|| decks.batch(BATCH)).peekable();
    // Threads are not worth starting until decks come faster than one thread plays them.
    while let Some(few) = batches.next_if(|(decks, _)| decks.len() < BATCH) {
        out.write_all(&answer(few))?;
    }
    let threads =
        if batches.peek().is_some() { args.decks.threads.count().min(MOST_THREADS) } else { 1 };
    pipeline::ordered(threads, 1, batches, answer, |lines| Ok(out.write_all(&lines)?))?;
    decks.finish()
}

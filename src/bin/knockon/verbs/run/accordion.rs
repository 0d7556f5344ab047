//! The piles left of each deck.

use std::io::Write;
use std::iter;

use anyhow::Result;
use knockon::Game;
use knockon::accordion::{Deck, Rules, play_all};

use crate::flags::{DecksArgs, FileArg, JudgeArg};
use crate::input::decks::{self, Decks};
use crate::input::file::InputFile;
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
}

pub fn run(args: &Args) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Accordion)?;
    let mut decks =
        Decks::of(&source, decks::reader(&source, args.decks.cards.cards, args.decks.rules.rules));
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
    decks.finish()?;
    Ok(Status::Done)
}

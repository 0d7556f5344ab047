//! Reading an output that a program made elsewhere, and the input that it was given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use knockon::Game;
use knockon::accordion::Deck;
use knockon::check::Task;
use knockon::text::Error;
use knockon::zuma::Record;

use super::decks::Decks;
use super::file::InputFile;
use super::shots::Shots;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// The input in the judge's format. Its warnings are printed.
pub fn read_input(task: Task, path: &Path) -> Result<String> {
    let source = InputFile::open(&path.into(), task.game())?;
    if task.game() == Game::Accordion {
        let mut decks = Decks::new(&source, Deck::FULL);
        let lines: String = decks.batches(1).flatten().map(|deck| format!("{deck}\n")).collect();
        return decks.finish().and(Ok(lines + "#\n"));
    }
    let mut shots = Shots::new(&source, false)?;
    let track = shots.track().clone();
    let record =
        Record { track, shots: std::iter::from_fn(|| Some(shots.play()?.shot())).collect() };
    shots.finish().and(Ok(record.to_string()))
}

/// Opens an output, which is standard input for `-`, and names it in any error of `read`.
pub fn read_output<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>) -> Result<T, Error>,
) -> Result<T> {
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    let result = open().map_err(Error::from).and_then(read);
    result.with_context(|| tr!("source.unreadable", file = messages::name(path)))
}

/// The game whose input a plain file starts with, if any.
pub fn game_in(path: &Path) -> Option<Game> {
    /// Enough for the longest first track.
    const START: u64 = 1 << 20;
    let mut start = Vec::new();
    File::open(Some(path).filter(|it| it.is_file())?)
        .ok()?
        .take(START)
        .read_to_end(&mut start)
        .ok()?;
    Game::of_file(&start)
}

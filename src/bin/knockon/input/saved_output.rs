//! Reading an output that a program made elsewhere, and the input that it was given.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use knockon::Game;
use knockon::accordion::Deck;
use knockon::check::{CompareError, Task};
use knockon::zuma::Record;

use super::decks::Decks;
use super::file::InputFile;
use super::shots::Shots;
use crate::terminal::language::{self, tr};
use crate::terminal::messages;

/// The input in the judge's format. Its warnings are printed.
pub fn read_input(task: Task, path: &Path) -> Result<String> {
    let source = InputFile::open(&path.into(), task.game())?;
    let most = task.most_compared();
    let too_large = || tr!("compare.too-large", most);
    if task.game() == Game::Accordion {
        let mut decks = Decks::new(&source, Deck::FULL);
        let all = Vec::from_iter(decks.batches(1).flatten().take(most + 1));
        ensure!(all.len() <= most, too_large());
        decks.finish()?;
        return Ok(all.iter().map(|deck| format!("{deck}\n")).chain(["#\n".into()]).collect());
    }
    let mut reader = Shots::new(&source, false)?;
    ensure!(reader.track().len() <= most, too_large());
    let track = reader.track().clone();
    let shots = Vec::from_iter(iter::from_fn(|| Some(reader.play()?.shot())).take(most + 1));
    ensure!(shots.len() <= most, too_large());
    reader.finish().and(Ok(Record { track, shots }.to_string()))
}

/// Opens an output, which is standard input for `-`, and words any error of `read`.
pub fn read_output<T>(
    path: &Path,
    read: impl FnOnce(Box<dyn Read>) -> Result<T, CompareError>,
) -> Result<T> {
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    open().map_err(CompareError::from).and_then(read).map_err(|error| explain(path, error))
}

/// The error of comparing the output at `path`, in this run's language.
pub fn explain(path: &Path, error: CompareError) -> anyhow::Error {
    let file = if path == "-" { "<stdin>".into() } else { messages::name(path) };
    match error {
        CompareError::Input(error) => messages::bad_input(&file, error),
        CompareError::Unclear(why) => anyhow!(why.text(language::current())).context(file),
        CompareError::Unfit(why) => anyhow!(why.text(language::current())),
        other => other.into(),
    }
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

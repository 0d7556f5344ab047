//! Zuma at a terminal: ask for each line, and again after a typo.

use std::io::{self, BufRead, BufReader};

use anyhow::{Context, Result, anyhow};
use knockon::text::{Diagnostic, Error};
use knockon::zuma::{Chain, IllegalShot, Reader, Track};

use crate::input::file::InputFile;
use crate::terminal::language::{self, tr};
use crate::terminal::messages;

/// Plays the game that the user types, calls `answer` after each shot, and returns the last track.
pub fn play(
    source: &InputFile,
    live: bool,
    mut answer: impl FnMut(&Chain, &Track) -> io::Result<()>,
) -> Result<Track> {
    let mut lines = BufReader::new(source);
    let mut track = ask(&mut lines, &tr!("prompt.track"), |line| {
        let track: Track = line.parse().map_err(brief)?;
        source.warn(Reader::live(format!("{track}\n").as_bytes())?.warnings());
        Ok(track)
    })?
    .with_context(|| tr!("prompt.no-track"))?;

    let mut count = None;
    if !live {
        let typed = ask(&mut lines, &tr!("prompt.count"), |line| {
            let record = format!("-\n{line}");
            let count = Reader::new(record.as_bytes()).map_err(brief)?.declared();
            count
                .filter(|_| line.trim().chars().all(char::is_numeric))
                .with_context(|| tr!("prompt.only-digits"))
        })?;
        count = Some(typed.with_context(|| tr!("prompt.no-count"))?);
    }

    for number in 1..=count.unwrap_or(u64::MAX) {
        let max = track.len();
        let question = match count {
            Some(count) => tr!("prompt.shot-of", number, count, max),
            None => tr!("prompt.shot", number, max),
        };
        let shoot = |line: &str| {
            track.shoot(line.parse().map_err(brief)?).map_err(|refusal| match refusal {
                IllegalShot::OutOfRange { at, .. } => anyhow!(tr!("prompt.misses", at, max)),
                _ => anyhow!(tr!("track.too-long")),
            })
        };
        match (ask(&mut lines, &question, shoot)?, count) {
            (Some(chain), _) => answer(&chain, &track)?,
            (None, None) => break,
            (None, Some(count)) => {
                anyhow::bail!(tr!("shots.too-few", found = number - 1, n = count))
            }
        }
    }
    Ok(track)
}

/// Asks until `accept` takes the line. `None` if the user ends the input.
fn ask<T>(
    lines: &mut impl BufRead,
    question: &str,
    mut accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    loop {
        messages::ask(format!("{question} "));
        let mut line = Vec::new();
        if lines.read_until(b'\n', &mut line).with_context(|| tr!("prompt.unreadable"))? == 0 {
            messages::say("");
            return Ok(None);
        }
        match accept(&String::from_utf8_lossy(&line)) {
            Ok(value) => return Ok(Some(value)),
            Err(typo) => messages::failure(&typo),
        }
    }
}

/// An error without its place, since the line is right there on the screen.
fn brief(error: Error) -> anyhow::Error {
    let Error::Input(error) = error else { return error.into() };
    let Diagnostic { excerpt, message, label, .. } = *error;
    anyhow!(if excerpt.marked.is_empty() {
        label.text(language::current())
    } else {
        tr!("prompt.typo", message, label)
    })
}

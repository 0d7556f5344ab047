//! Zuma at a terminal: ask for each line, and again after a typo.

use std::io::{self, BufRead, BufReader, Write};

use anyhow::{Context, Result, anyhow};
use knockon::text::Error;
use knockon::zuma::{Chain, Reader, Track};

use crate::shared::report::{self, plural};
use crate::shared::source::Source;

/// Plays the game that the user types, calls `answer` after each shot, and returns the last track.
pub fn play(
    source: &Source,
    live: bool,
    mut answer: impl FnMut(&Chain, &Track) -> io::Result<()>,
) -> Result<Track> {
    let mut lines = BufReader::new(source);
    let mut track = ask(&mut lines, "track (letters, or nothing)", |line| {
        let track: Track = line.parse().map_err(brief)?;
        source.warn(Reader::live(format!("{track}\n").as_bytes())?.warnings());
        Ok(track)
    })?
    .context("the input ends before the track")?;

    let mut count = None;
    if !live {
        let typed = ask(&mut lines, "number of shots", |line| {
            let record = format!("-\n{line}");
            let count = Reader::new(record.as_bytes()).map_err(brief)?.declared();
            count
                .filter(|_| line.trim().chars().all(char::is_numeric))
                .context("expected only digits")
        })?;
        count = Some(typed.context("the input ends before the number of shots")?);
    }

    for number in 1..=count.unwrap_or(u64::MAX) {
        let of = count.map_or(String::new(), |count| format!(" of {count}"));
        let question = format!("shot {number}{of} (0 to {}, and a letter)", track.len());
        let shoot = |line: &str| Ok(track.shoot(line.parse().map_err(brief)?)?);
        match (ask(&mut lines, &question, shoot)?, count) {
            (Some(chain), _) => answer(&chain, &track)?,
            (None, None) => break,
            (None, Some(count)) => {
                anyhow::bail!("the input ends after {} of {}", number - 1, plural(count, "shot"))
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
        let _ = write!(io::stderr(), "{question}: ");
        let mut line = Vec::new();
        if lines.read_until(b'\n', &mut line).context("cannot read the terminal")? == 0 {
            report::say("");
            return Ok(None);
        }
        match accept(&String::from_utf8_lossy(&line)) {
            Ok(value) => return Ok(Some(value)),
            Err(typo) => report::failure(&typo),
        }
    }
}

/// A fault without its place, since the line is right there on the screen.
fn brief(error: Error) -> anyhow::Error {
    match error {
        Error::Input(fault) if fault.excerpt.marked.is_empty() => anyhow!(fault.label),
        Error::Input(fault) => anyhow!("{}: {}", fault.message, fault.label),
        other => other.into(),
    }
}

//! Adding up stored tallies.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Deserializer, Value};

use super::tally::{FORMAT, Settings, Tally};
use crate::shared::report;

/// Room for the tallies of many thousands of jobs in one file.
const MOST_BYTES: u64 = 32 << 20;

pub fn files(paths: &[PathBuf]) -> Result<Tally> {
    let mut parts = Vec::new();
    for path in paths {
        let name = if path == "-" { "<stdin>".into() } else { report::name(path) };
        let tallies = read(path).with_context(|| format!("cannot merge {name}"))?;
        parts.extend(tallies.into_iter().map(|tally| (name.clone(), tally)));
    }
    refuse_overlaps(&parts)?;

    let mut parts = parts.into_iter();
    let (first_name, mut sum) = parts.next().context("there is nothing to merge")?;
    for (name, part) in parts {
        if let Some((theirs, ours)) = difference(&part.settings, &sum.settings)? {
            bail!("cannot merge {name}: it has {theirs}, but {first_name} has {ours}");
        }
        sum.add(part);
    }
    if let [[_, before], [after, _], later @ ..] = &sum.ranges[..] {
        let mut gap = format!("no file has deals {} to {}", before + 1, after - 1);
        if !later.is_empty() {
            gap += &format!(", and {} after that", report::plural(later.len(), "more gap"));
        }
        report::plain(Level::WARNING, &gap);
    }
    Ok(sum)
}

/// The tallies in a file: at least one.
fn read(path: &Path) -> Result<Vec<Tally>> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is too large to be a tally");
    // A byte-order mark overrides UTF-8. PowerShell's `>` writes UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.trim().is_empty(), "it is empty; was its job cut off?");
    Deserializer::from_str(&text).into_iter().map(parse).collect()
}

fn parse(value: serde_json::Result<Value>) -> Result<Tally> {
    const FOREIGN: &str = "it is not what `odds --json` writes";
    let value = match value {
        Err(error) if error.is_eof() => bail!("it is cut off, at line {}", error.line()),
        value => value.context(FOREIGN)?,
    };
    if let Some(format) = value["format"].as_u64().filter(|&format| format != u64::from(FORMAT)) {
        bail!("it has format {format}, and this release reads format {FORMAT}");
    }
    let tally: Tally = serde_json::from_value(value).context(FOREIGN)?;
    ensure!(tally.is_sound(), "its figures do not add up");
    Ok(tally)
}

fn refuse_overlaps(parts: &[(String, Tally)]) -> Result<()> {
    let mut ranges: Vec<_> = (parts.iter())
        .filter(|(_, tally)| tally.settings == parts[0].1.settings)
        .flat_map(|(name, tally)| tally.ranges.iter().map(move |&range| (range, name)))
        .collect();
    ranges.sort();
    for [([_, end], one), ([first, last], other)] in ranges.array_windows() {
        ensure!(
            end < first,
            "{one} and {other} overlap: both have deals {first} to {}",
            end.min(last)
        );
    }
    Ok(())
}

/// A setting that differs, as each side has it.
fn difference(one: &Settings, other: &Settings) -> Result<Option<(String, String)>> {
    let (one, other) = (serde_json::to_value(one)?, serde_json::to_value(other)?);
    let keys = ["play", "seed", "rules", "cards", "max_positions"];
    let key = keys.into_iter().find(|key| one[key] != other[key]);
    Ok(key.map(|key| (format!("{key} {}", one[key]), format!("{key} {}", other[key]))))
}

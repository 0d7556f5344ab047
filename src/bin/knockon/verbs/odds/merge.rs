//! Adding up stored tallies.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use anyhow::{Context, Result, anyhow, ensure};
use knockon::odds::{Conflict, Tally};

use crate::terminal::language::{self, tr};
use crate::terminal::messages;

/// Room for the tallies of a hundred thousand jobs in one file.
const MOST_BYTES: u64 = 32 << 20;

/// Some deals and the file that has them, kept to name both files of an overlap.
type Origin<'a> = (RangeInclusive<u64>, &'a Path);

pub fn files(paths: &[PathBuf]) -> Result<Tally> {
    let mut sum = None;
    let mut origins = Vec::new();
    for path in paths {
        for part in read(path).with_context(|| tr!("merge.failed", file = name(path)))? {
            let sum = sum.get_or_insert_with(|| Tally::new(part.settings()));
            sum.add(&part).map_err(|it| anyhow!(explain(it, path, &origins, &paths[0])))?;
            origins.extend(part.ranges().map(|range| (range, path.as_path())));
        }
    }
    let sum = sum.expect("clap asks for a file, and a file has a tally");
    warn_of_gaps(&sum);
    Ok(sum)
}

/// Why the tally of a file does not fit those before it.
fn explain(conflict: Conflict, path: &Path, origins: &[Origin], first_path: &Path) -> String {
    let file = name(path);
    match conflict {
        Conflict::Setting { name: setting, ours, theirs } => {
            tr!("merge.other-setting", file, other = name(first_path), setting, ours, theirs)
        }
        Conflict::Overlap(both)
            if let Some((range, other)) = origins.iter().find(|it| it.0.contains(both.start())) =>
        {
            let (first, last) = (*both.start(), *both.end().min(range.end()));
            tr!("merge.overlap", file, other = name(other), first, last)
        }
        _ => conflict.message().text(language::current()),
    }
}

fn warn_of_gaps(sum: &Tally) {
    let mut ranges = sum.ranges();
    if let (Some(before), Some(after)) = (ranges.next(), ranges.next()) {
        let (first, last) = (before.end() + 1, after.start() - 1);
        let warning = match ranges.len() {
            0 => tr!("merge.gap", first, last),
            n => tr!("merge.gaps", first, last, n),
        };
        messages::plain(Level::WARNING, &warning);
    }
}

fn read(path: &Path) -> Result<Vec<Tally>> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, tr!("merge.too-large", mib = MOST_BYTES >> 20));
    Tally::read_all(bytes).map_err(|error| anyhow!(error.message().text(language::current())))
}

fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { messages::name(path) }
}

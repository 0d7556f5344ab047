//! Judging a run of Zuma that someone made by hand.

use super::Zuma;
use crate::check::compare::by_hand::ByHand;
use crate::check::finding::Mistake;
use crate::zuma::Record;

impl ByHand for Zuma {
    const LARGEST: usize = 1_000_000;

    fn count(record: &Record) -> usize {
        record.track.len().max(record.shots.len())
    }

    fn lines_due(&self, record: &Record) -> usize {
        if self.is_final() { 1 } else { record.shots.len() }
    }

    fn looks_typed(&self, line: &str) -> bool {
        line.trim().split_once(' ').is_some_and(|(at, bead)| {
            at.parse::<usize>().is_ok() && matches!(bead.as_bytes(), [b'A'..=b'Z'])
        })
    }

    /// `cin >> track` passes over an empty first line. It takes the count for the track, and the
    /// first shot's index for the count. On an empty track that index is 0, so no shot is played.
    fn misread(&self, record: &Record, output: &str) -> Option<Mistake> {
        let printed = if self.is_final() { record.shots.len().to_string() } else { String::new() };
        (record.track.is_empty() && !record.shots.is_empty() && output.trim() == printed)
            .then_some(Mistake::new("empty-first-line", "compare.skips-empty-line"))
    }
}

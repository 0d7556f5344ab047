//! The judge's exact format.

use std::io::Read;

use super::read::{errors, first_run};
use super::{Bead, Shot, Track};
use crate::message;
use crate::text::{Error, Exact};

/// Checks that a file is in the judge's exact format, with at most `limit` beads at the start and
/// as many shots. The judge allows 10,000, or 500,000 in the large version.
///
/// # Errors
///
/// The first place where the file differs from that format.
pub fn validate(input: impl Read, limit: usize) -> Result<(), Error> {
    let limit = limit.min(Track::MAX_LEN);
    let capital = |byte: u8| byte.is_ascii_uppercase().then_some(byte);
    let mut text = Exact::new(input);

    let mut letters = Vec::new();
    let mut start = text.scanner.here();
    while let Some(letter) = text.accept(capital)? {
        letters.push(letter);
        let span = text.scanner.since(start);
        if letters.len() > limit {
            return Err(errors::too_many_beads(&text.scanner, span, limit as u64).into());
        } else if first_run(&letters, letters.len() - 1).is_some() {
            return Err(errors::run_at_start(&text.scanner, span).into());
        }
        start = text.scanner.here();
    }
    text.line_feed(|| message!("expected.bead-or-line-feed"))?;
    let mut track = Track::from_letters(&letters);

    let (count, span) = text.number(|| message!("expected.count"))?;
    if count > limit as u64 {
        return Err(errors::too_many_shots(&text.scanner, span, limit as u64).into());
    }
    text.line_feed(|| message!("expected.line-feed"))?;

    for number in 1..=count {
        let (at, span) = text.number(|| message!("expected.shot-of", number, count))?;
        if at > track.len() as u64 {
            return Err(errors::misses(&text.scanner, span, track.len()).into());
        }
        text.space()?;
        let bead = Bead(text.expect(|| message!("expected.bead"), capital)?);
        track
            .shoot(Shot { at: at as usize, bead })
            .map_err(|_| errors::track_full(&text.scanner))?;
        text.line_feed(|| message!("expected.line-feed"))?;
    }
    text.end()
}

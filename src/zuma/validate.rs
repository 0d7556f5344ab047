//! The judge's exact format.

use std::io::Read;

use super::read::{errors, first_run, quick};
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
        pass_capitals(&mut text, &mut letters, limit);
        start = text.scanner.here();
    }
    text.line_feed(|| message!("expected.bead-or-line-feed"))?;
    let mut track = Track::from_letters(&letters);

    let (count, span) = text.number(|| message!("expected.count"))?;
    if count > limit as u64 {
        return Err(errors::too_many_shots(&text.scanner, span, limit as u64).into());
    }

    let mut number = 0;
    loop {
        number += quick::play_exact(&mut text.scanner, &mut track, count - number);
        text.line_feed(|| message!("expected.line-feed"))?;
        if number == count {
            return text.end();
        }
        number += 1;
        let (at, span) = text.number(|| message!("expected.shot-of", number, count))?;
        if at > track.len() as u64 {
            return Err(errors::misses(&text.scanner, span, track.len()).into());
        }
        text.space()?;
        let bead = Bead(text.expect(|| message!("expected.bead"), capital)?);
        track
            .shoot(Shot { at: at as usize, bead })
            .map_err(|_| errors::track_full(&text.scanner))?;
    }
}

/// Takes the capitals that have arrived all at once, but stops before any that is an error.
fn pass_capitals(text: &mut Exact<impl Read>, letters: &mut Vec<u8>, limit: usize) {
    let (start, bytes) = (letters.len(), text.scanner.buffered());
    letters.extend(bytes.iter().take(limit - start).take_while(|it| it.is_ascii_uppercase()));
    letters.truncate(first_run(letters, start).unwrap_or(letters.len()));
    text.scanner.pass(letters.len() - start, 0, letters.len() - start);
}

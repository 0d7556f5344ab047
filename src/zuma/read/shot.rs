//! The general way to read the count and the shots: word by word, able to explain any error.

use std::io::Read;

use super::errors;
use crate::message;
use crate::text::{Diagnostic, Hint, Problem, Result, Scanner, Word};
use crate::zuma::{Bead, Shot, Track};

pub const MOST_SHOTS: u64 = 1_000_000_000;

/// The number that a word starts with, and the rest of the word. Too great a number saturates.
fn number(word: &Word) -> Option<(u64, &str)> {
    let rest = word.text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &word.text[..word.text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}

pub fn bead(text: &str) -> Option<Bead> {
    Bead::new(text.parse().ok()?)
}

pub fn count(scanner: &mut Scanner<impl Read>) -> Result<u64> {
    let label = message!("expected.count");
    let Some(word) = scanner.word()? else {
        return Err(scanner.unexpected(scanner.here(), label).into());
    };
    let error = scanner.unexpected(word.span, label);
    let is_a_shot =
        |error: Diagnostic| error.help(message!("count.is-shot.help")).hint(Hint::NoCount);
    let error = match number(&word) {
        Some((count, "" | "…")) if count > MOST_SHOTS => {
            errors::too_many_shots(scanner, word.span, MOST_SHOTS)
        }
        Some((count, "")) => match scanner.skip_blanks()?.and_then(Bead::new) {
            Some(_) => is_a_shot(error),
            None => return Ok(count),
        },
        Some((_, rest)) if bead(rest).is_some() => is_a_shot(error),
        None if word.text.starts_with(|c| Bead::new(c).is_some()) => {
            error.help(message!("track.one-line.help"))
        }
        _ => error,
    };
    Err(error.into())
}

/// Reads a shot, at a track of `len` beads if that is known. `None` at the end of the input.
///
/// With `may_be_count`, the error for a number that is alone on its line hints at a count.
pub fn general(
    scanner: &mut Scanner<impl Read>,
    len: Option<usize>,
    may_be_count: bool,
) -> Result<Option<Shot>> {
    let Some(word) = scanner.word()? else { return Ok(None) };
    let Some((at, rest)) =
        number(&word).filter(|(_, rest)| rest.is_empty() || bead(rest).is_some())
    else {
        return Err(not_an_index(scanner, &word, len).into());
    };
    let miss = (at > len.unwrap_or(Track::MAX_LEN) as u64).then(|| match len {
        Some(len) => errors::misses(scanner, word.span, len),
        None => scanner.unexpected(word.span, message!("expected.possible-index")),
    });
    let is_like_count = may_be_count && rest.is_empty() && is_line_over(scanner)?;
    let hinted =
        |error: Diagnostic| Diagnostic { hint: is_like_count.then_some(Hint::HasCount), ..error };
    let at = at as usize;
    if let Some(error) = miss {
        return Err(hinted(error).into());
    } else if let Some(bead) = bead(rest) {
        return Ok(Some(Shot { at, bead }));
    }

    let line_end = scanner.here();
    let next = scanner.word()?;
    if let Some(bead) = next.as_ref().and_then(|word| bead(&word.text)) {
        return Ok(Some(Shot { at, bead }));
    }
    let label = message!("expected.bead");
    let error = match next.filter(|next| next.span.line() == word.span.line()) {
        Some(next) => scanner.unexpected(next.span, label),
        None => scanner.report(Problem::Unexpected, line_end, message!("shot.no-bead"), label),
    };
    Err(hinted(error.help(message!("shot.help"))).into())
}

fn is_line_over(scanner: &mut Scanner<impl Read>) -> Result<bool> {
    Ok(matches!(scanner.skip_blanks()?, None | Some('\n')))
}

fn not_an_index(scanner: &Scanner<impl Read>, word: &Word, len: Option<usize>) -> Diagnostic {
    let Some(max) = len else {
        return scanner
            .unexpected(word.span, message!("expected.index"))
            .help(message!("shot.help"));
    };
    let is_track = word.text.len() > 2 && word.text.chars().all(|c| Bead::new(c).is_some());
    let help = if is_track { message!("track.one-line.help") } else { message!("shot.help") };
    scanner.unexpected(word.span, message!("expected.index-up-to", max)).help(help)
}

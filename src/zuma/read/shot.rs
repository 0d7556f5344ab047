//! The general way to read the count and the shots: word by word, able to explain any fault.

use std::io::Read;

use super::faults;
use crate::text::{Result, Scanner, Token, Word};
use crate::zuma::{Bead, Shot, Track};

pub const MOST_SHOTS: u64 = 1_000_000_000;
const ONE_TRACK: &str = "the track is one word on one line; a title above it must end with a colon";

/// The number that a word starts with, and the rest of the word. Too great a number saturates.
fn number(word: &Word) -> Option<(u64, &str)> {
    let rest = word.text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &word.text[..word.text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}

fn bead(text: &str) -> Option<Bead> {
    Bead::new(text.parse().ok()?)
}

pub fn count(scanner: &mut Scanner<impl Read>) -> Result<u64> {
    const EXPECTED: &str = "the number of shots";
    const NO_COUNT: &str = "this looks like a shot; input without a count is read with `--live`";
    let Some(word) = scanner.word()? else {
        return Err(scanner.unexpected(scanner.here(), EXPECTED).into());
    };
    let fault = scanner.unexpected(word.span, EXPECTED);
    match number(&word) {
        Some((count, "" | "…")) if count > MOST_SHOTS => {
            Err(faults::too_many(scanner, word.span, MOST_SHOTS, "shots").into())
        }
        Some((count, "")) => match scanner.skip_blanks()?.and_then(Bead::new) {
            Some(_) => Err(fault.help(NO_COUNT).into()),
            None => Ok(count),
        },
        Some((_, rest)) if bead(rest).is_some() => Err(fault.help(NO_COUNT).into()),
        None if word.text.starts_with(|c| Bead::new(c).is_some()) => {
            Err(fault.help(ONE_TRACK).into())
        }
        _ => Err(fault.into()),
    }
}

/// Reads a shot, at a track of `len` beads if that is known. `None` at the end of the input.
pub fn general(scanner: &mut Scanner<impl Read>, len: Option<usize>) -> Result<Option<Shot>> {
    const HELP: &str = "a shot is an index and a letter, such as `0 A`";
    let Some(word) = scanner.word()? else { return Ok(None) };
    let Some((at, rest)) =
        number(&word).filter(|(_, rest)| rest.is_empty() || bead(rest).is_some())
    else {
        let range = len.map_or(String::new(), |len| format!(", from 0 to {len}"));
        let fault = scanner.unexpected(word.span, format!("a shot's index{range}"));
        let is_track = word.text.len() > 2 && word.text.chars().all(|c| Bead::new(c).is_some());
        return Err(fault.help(if is_track && len.is_some() { ONE_TRACK } else { HELP }).into());
    };
    let at = match len {
        Some(len) => faults::check_index(scanner, word.span, at, len)?,
        None if at <= Track::MAX_LEN as u64 => at as usize,
        None => return Err(scanner.unexpected(word.span, "an index that a track can have").into()),
    };
    if let Some(bead) = bead(rest) {
        return Ok(Some(Shot { at, bead }));
    }
    let line_end = scanner.here();
    let next = match scanner.token()? {
        Token::Word(word) => Some(word),
        Token::LineEnd | Token::End => scanner.word()?,
    };
    if let Some(bead) = next.as_ref().and_then(|word| bead(&word.text)) {
        return Ok(Some(Shot { at, bead }));
    }
    let on_this_line = next.filter(|next| next.span.line() == word.span.line());
    let mut fault = scanner
        .unexpected(on_this_line.as_ref().map_or(line_end, |it| it.span), "a bead from A to Z");
    if on_this_line.is_none() {
        fault.message = "this shot has no bead".into();
    }
    Err(fault.help(HELP).into())
}

//! Finding the first track among titles and blank lines, and reading it.
//!
//! The track may be an empty line, so a blank cannot just be skipped. What follows decides: the
//! track is the line of letters before the first number, or else the blank line there.

use std::io::Read;

use super::errors;
use crate::message;
use crate::text::{Draft, Problem, Result, Scanner, Span, Titles};
use crate::zuma::chain::RUN;
use crate::zuma::{Bead, Track};

/// What a line above the first number is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// `-`, or one word of letters, or letters one to a word.
    Track,
    /// The count or a shot.
    Number,
    /// Capitals that are not quite a track.
    Faulty,
    Title,
}

fn classify(line: &str) -> Line {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_letters = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_numeric = |word: &&str| {
        // A number, with at most a shot's bead after it.
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < word.len() && rest.chars().count() <= 1
    };
    let is_short = |word: &&str| is_numeric(word) || word.chars().count() == 1;
    let has = |test: fn(&u8) -> bool| line.as_bytes().iter().any(test);
    let in_capitals = has(u8::is_ascii_uppercase) && !has(u8::is_ascii_lowercase);
    let are_shots = |words: &[&str]| {
        words.iter().all(is_short) && words.iter().any(|word| word.ends_with(char::is_alphabetic))
    };
    match words[..] {
        ["-"] => Line::Track,
        [word] if is_letters(&word) => Line::Track,
        // The whole record may be on one line.
        [word, count, ref shots @ ..]
            if is_letters(&word) && is_numeric(&count) && (in_capitals || are_shots(shots)) =>
        {
            Line::Track
        }
        _ if words.iter().all(|word| word.len() == 1 && is_letters(word)) => Line::Track,
        [word, ..] if is_numeric(&word) && words.iter().all(is_short) => Line::Number,
        [word] if word.strip_prefix(['-', '+']).is_some_and(|rest| is_numeric(&rest)) => {
            Line::Number
        }
        _ if in_capitals && line.is_ascii() && !is_heading(line) => Line::Faulty,
        _ => Line::Title,
    }
}

/// Whether a line is marked as a heading or comment, as no mistyped track would be.
fn is_heading(line: &str) -> bool {
    line.trim_end().ends_with(':') || line.starts_with(['#', '/', '=', '*', '[', '<', '%'])
}

/// Reads up to the first number, and returns the track's letters.
pub fn header(scanner: &mut Scanner<impl Read>, live: bool) -> Result<Vec<u8>> {
    let mut titles = Titles::default();
    let mut after_blank = false;
    // What to say of the last title, if it turns out to stand where the track should.
    let mut last_title: Option<(Draft, bool)> = None;
    loop {
        let next = scanner.skip_blanks()?;
        if next == Some('\n') {
            scanner.bump();
            after_blank = true;
            continue;
        }
        let line = scanner.peek_line()?;
        let (text, span) = &line;
        match next.map(|_| classify(text)) {
            Some(Line::Track) => {
                titles.warn(scanner);
                return track_line(scanner, text, *span);
            }
            Some(Line::Faulty) => return Err(not_a_track(scanner, text, *span).into()),
            Some(Line::Title) => {
                let is_plain = !could_be_mistyped(text);
                last_title = Some((not_a_track(scanner, text, *span), is_plain));
                titles.skip(scanner, &line, message!("expected.track"))?;
                if scanner.peek()?.is_some() {
                    scanner.bump();
                }
                after_blank = false;
            }
            None if !(live && after_blank) => {
                return Err(scanner.empty(message!("expected.track")).into());
            }
            None | Some(Line::Number) => {
                return match last_title {
                    Some((fault, is_plain)) if !(is_plain && after_blank) => Err(fault.into()),
                    None if !after_blank => {
                        let help = message!("track.missing.help");
                        Err(scanner.unexpected(*span, message!("expected.track")).help(help).into())
                    }
                    _ => {
                        titles.warn(scanner);
                        Ok(Vec::new())
                    }
                };
            }
        }
    }
}

/// Whether a line could be a track with a slip in it, or in other dress: brackets, another
/// alphabet's capitals, pictures, or a legacy encoding.
fn could_be_mistyped(line: &str) -> bool {
    let line = line.trim_end();
    let count = |test: fn(&char) -> bool| line.chars().filter(test).count();
    let (upper, lower) = (count(|c| c.is_uppercase()), count(char::is_ascii_lowercase));
    let (letters, foreign) = (count(|c| c.is_alphabetic()), count(|c| !c.is_ascii()));
    let is_prose = upper > 0 && lower > upper && line.contains(' ');
    let is_lettering = !is_prose && !is_heading(line) && 2 * (upper + lower) >= count(|_| true);
    !(line.ends_with(':') || line.starts_with(['#', '/']))
        && (is_lettering || 2 * upper > letters || foreign > 2 * letters)
}

fn not_a_track(scanner: &Scanner<impl Read>, line: &str, span: Span) -> Draft {
    let stray = line.chars().find(|c| !c.is_ascii_alphabetic()).unwrap_or(' ');
    let message = match stray {
        ' ' => message!("track.gap"),
        _ => message!("track.not-a-bead", text = stray.escape_debug().to_string()),
    };
    let column = line.chars().take_while(char::is_ascii_alphabetic).count();
    let help = message!("track.not-a-bead.help");
    let span = scanner.character(span, column);
    scanner.report(Problem::Unexpected, span, message, message!("expected.track")).help(help)
}

/// Reads a line that looks like a track, and makes sure that no other could be the track.
fn track_line(scanner: &mut Scanner<impl Read>, text: &str, span: Span) -> Result<Vec<u8>> {
    let has = |test: fn(&u8) -> bool| text.as_bytes().iter().any(test);
    let doubt = (has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase)).then(|| {
        let message = message!("track.or-title");
        let help = message!("track.or-title.help");
        scanner.report(Problem::Ambiguous, span, message, message!("track.mixed-case")).help(help)
    });
    let letters = letters(scanner)?;
    let Some(doubt) = doubt else { return Ok(letters) };
    let next = scanner.skip_blank_lines()?;
    if next.is_some_and(|c| !c.is_ascii_digit() || scanner.here().line() > span.line() + 1) {
        return Err(doubt.into());
    } else if letters.len() > 2 && !text.chars().skip(1).any(char::is_uppercase) {
        // Capitalised as a word is, but nothing else could be the track.
        scanner.warnings.push(Draft { label: message!("track.taken"), ..doubt });
    }
    Ok(letters)
}

/// Reads `-`, a word of letters, or letters one to a word.
pub fn letters(scanner: &mut Scanner<impl Read>) -> Result<Vec<u8>> {
    let mut letters = Vec::new();
    if scanner.peek()? == Some('-') {
        scanner.bump();
        return Ok(letters);
    }
    let mut run = None;
    let mut gaps = 0;
    while let Some(c) = scanner.peek()? {
        if c == ' ' && gaps + 1 == letters.len() {
            gaps += 1;
            if scanner.skip_blanks()?.and_then(Bead::new).is_some() {
                continue;
            }
            break;
        } else if matches!(c, ' ' | '\n') {
            break;
        }
        let span = scanner.bump();
        let bead = Bead::new(c).filter(|_| gaps == 0 || gaps == letters.len());
        letters.push(bead.ok_or_else(|| scanner.unexpected(span, message!("expected.bead")))?.0);
        if letters.len() > Track::MAX_LEN {
            return Err(errors::too_many_beads(scanner, span, Track::MAX_LEN as u64).into());
        } else if run.is_none() && first_run(&letters, letters.len() - 1).is_some() {
            run = Some(errors::run_at_start(scanner, span));
        }
        if gaps == 0 {
            quick_letters(scanner, &mut letters, run.is_none());
        }
    }
    if let Some(run) = run {
        scanner.warnings.push(run.help(message!("track.run.help")));
    }
    Ok(letters)
}

/// The quick way: takes buffered ASCII letters, but stops before any that needs a diagnostic.
fn quick_letters(scanner: &mut Scanner<impl Read>, letters: &mut Vec<u8>, stop_at_run: bool) {
    let (start, bytes) = (letters.len(), scanner.buffered());
    let bytes = &bytes[..bytes.len().min(Track::MAX_LEN - start)];
    let count = find(bytes.len(), |i| !bytes[i].is_ascii_alphabetic()).unwrap_or(bytes.len());
    letters.extend(bytes[..count].iter().map(u8::to_ascii_uppercase));
    if stop_at_run && let Some(third) = first_run(letters, start) {
        letters.truncate(third);
    }
    scanner.pass(letters.len() - start, 0, letters.len() - start);
}

/// The index of the first bead from `from` on that is the third in a row.
pub fn first_run(letters: &[u8], from: usize) -> Option<usize> {
    let from = from.max(RUN - 1);
    let thirds = letters.get(from..)?;
    let [firsts, seconds] = [2, 1].map(|back| &letters[from - back..][..thirds.len()]);
    let found = find(thirds.len(), |i| (firsts[i] == thirds[i]) & (seconds[i] == thirds[i]));
    found.map(|index| from + index)
}

/// The first index below `len` that passes a test. Whole blocks are tried first, without a branch
/// inside, which the compiler turns into vector code.
#[inline]
fn find(len: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
    const BLOCK: usize = 256;
    let mut blocks = (0..len).step_by(BLOCK).map(|start| start..len.min(start + BLOCK));
    blocks.find(|block| block.clone().fold(false, |any, i| any | test(i)))?.find(|&i| test(i))
}

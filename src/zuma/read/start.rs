//! Finding the first track among titles and blank lines.
//!
//! The track may be an empty line, so a blank line cannot just be skipped. What follows decides:
//! the track is the line of letters before the first number, or else the blank line there.

use std::io::Read;

use super::guess::{self, Kind};
use super::track;
use crate::message;
use crate::text::{Diagnostic, Error, Line, Problem, Result, Scanner, Titles, markup};

/// The first track, as it was read.
#[derive(Default)]
pub struct Start {
    pub letters: Vec<u8>,
    /// The error to give if what follows would also fit a title above an empty track.
    pub doubt: Option<Diagnostic>,
}

/// Reads up to the first number, or up to the JSON of a trace or a saved game.
pub fn read(scanner: &mut Scanner<impl Read>, live: bool) -> Result<Start> {
    let plain = find_track(scanner, live);
    let found_nothing = match &plain {
        Ok(start) => start.letters.is_empty() && scanner.peek()?.is_none(),
        Err(error) => matches!(error, Error::Input(_)),
    };
    if !(found_nothing && scanner.adopt_margin(is_surely_data)?) {
        return plain;
    }
    let start = find_track(scanner, live)?;
    scanner.require_margin();
    Ok(start)
}

/// Whether a line holds the count, a shot or a very long track. A short word may be a comment.
fn is_surely_data(line: &Line) -> bool {
    let text = line.before_closer();
    match guess::kind(text) {
        Kind::Number => true,
        Kind::Track => line.is_cut || text.contains(|c: char| c.is_ascii_digit()),
        Kind::Mistyped | Kind::Title => false,
    }
}

fn find_track(scanner: &mut Scanner<impl Read>, live: bool) -> Result<Start> {
    let mut titles = Titles::new(message!("expected.track"));
    // The error to give if the last title turns out to stand where the track should.
    let mut objection: Option<Diagnostic> = None;
    let (mut title_could_be_track, mut after_blank) = (false, false);
    loop {
        let next = scanner.skip_blanks()?;
        if next == Some('\n') {
            scanner.bump();
            after_blank = true;
            continue;
        }
        if scanner.is_at_recording()? {
            if let Some(warning) = titles.warning() {
                scanner.warnings.push(warning);
            }
            return Ok(Start::default());
        }
        let line = scanner.peek_line()?;
        match next.map(|_| guess::kind(&line.text)) {
            Some(Kind::Track) if !is_heading_above_more(scanner, &line)? => {
                if let Some(warning) = titles.warning() {
                    scanner.warnings.push(warning);
                }
                return track_line(scanner, &line);
            }
            Some(Kind::Mistyped) => return Err(not_a_track(scanner, &line)?.into()),
            Some(Kind::Track | Kind::Title) => {
                let error = not_a_track(scanner, &line)?;
                titles.skip(
                    scanner,
                    &line,
                    Diagnostic { label: error.message.clone(), ..error.clone() },
                )?;
                scanner.bump();
                objection = Some(error);
                (title_could_be_track, after_blank) = (guess::could_be_track(&line.text), false);
            }
            None if !(live && after_blank) => return Err(titles.no_data(scanner).into()),
            None | Some(Kind::Number) if after_blank && !title_could_be_track => break,
            None | Some(Kind::Number) => {
                let missing = scanner.unexpected(line.span, message!("expected.track"));
                return Err(objection
                    .unwrap_or(missing.help(message!("track.missing.help")))
                    .into());
            }
        }
    }
    let message = message!("track.left-empty", n = titles.count());
    if let Some(warning) = titles.warning() {
        scanner
            .warnings
            .push(Diagnostic { message, ..warning }.help(message!("track.left-empty.help")));
    }
    Ok(Start::default())
}

/// Whether a line is a heading word such as `Input`, and the next that is not blank has no number.
fn is_heading_above_more(scanner: &mut Scanner<impl Read>, line: &Line) -> Result<bool> {
    Ok(!line.is_cut
        && guess::is_heading_word(line.text.trim_end())
        && scanner.peek_next_line()?.is_some_and(|c| !c.is_ascii_digit()))
}

/// Points at the first thing in a line that no track has.
fn not_a_track(scanner: &mut Scanner<impl Read>, line: &Line) -> Result<Diagnostic> {
    let index = line.text.chars().take_while(char::is_ascii_alphabetic).count();
    let (span, message) = match line.text.trim_end().chars().nth(index) {
        None => (line.span, message!("track.heading")),
        Some(' ') => (scanner.part(line.span, index, 1)?, message!("track.gap")),
        Some(c) => {
            let text = c.escape_debug().to_string().replace(r"\\", r"\");
            (scanner.part(line.span, index, 1)?, message!("track.not-a-bead", text))
        }
    };
    let help = markup::advice(&line.text).unwrap_or(message!("track.not-a-bead.help"));
    Ok(scanner.report(Problem::Unexpected, span, message, message!("expected.track")).help(help))
}

/// Reads a line that looks like a track, and objects if it looks like a title too.
fn track_line(scanner: &mut Scanner<impl Read>, line: &Line) -> Result<Start> {
    let Line { text, span, .. } = line;
    let (message, label) = (message!("track.or-title"), message!("track.taken"));
    let doubt = scanner.report(Problem::Ambiguous, *span, message, label);
    let letters = track::letters(scanner)?;

    let has = |test: fn(&u8) -> bool| text.as_bytes().iter().any(test);
    let is_mixed_case = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    if is_mixed_case
        && scanner
            .skip_blank_lines()?
            .is_some_and(|c| !c.is_ascii_digit() || scanner.line() > span.line() + 1)
    {
        let error = Diagnostic { label: message!("track.mixed-case"), ..doubt };
        return Err(error.help(message!("track.or-title.help")).into());
    }
    let is_capitalised =
        is_mixed_case && letters.len() > 2 && !text.chars().skip(1).any(char::is_uppercase);
    let is_heading = text.split(' ').next().is_some_and(guess::is_heading_word);
    if is_heading || is_capitalised {
        let help =
            if is_heading { message!("track.colon.help") } else { message!("track.or-title.help") };
        scanner.warnings.push(doubt.clone().help(help));
    }
    Ok(Start { doubt: (!letters.is_empty()).then_some(doubt), letters })
}

/// Keeps the doubt about a track only if a blank line comes between it and what follows.
pub fn keep_if_set_apart(
    scanner: &mut Scanner<impl Read>,
    doubt: Option<Diagnostic>,
) -> Result<Option<Diagnostic>> {
    let Some(doubt) = doubt else { return Ok(None) };
    Ok((scanner.skip_to_data()?.is_some() && scanner.line() > doubt.line + 1).then_some(doubt))
}

/// Gives the error if the track could as well be empty: there is no shot, or the first is at 0.
pub fn refuse_if_title_fits(
    scanner: &mut Scanner<impl Read>,
    doubt: Option<Diagnostic>,
    has_shots: bool,
) -> Result<()> {
    let Some(doubt) = doubt else { return Ok(()) };
    if !has_shots || starts_with_zero(scanner)? {
        let message = message!("track.or-title-above-empty");
        let label = message!("track.set-apart");
        let error = Diagnostic { message, label, ..doubt };
        return Err(error.help(message!("track.set-apart.help")).into());
    }
    Ok(())
}

fn starts_with_zero(scanner: &mut Scanner<impl Read>) -> Result<bool> {
    let next = scanner.skip_blanks()?;
    Ok(if next == Some('\n') { scanner.peek_next_line()? } else { next } == Some('0'))
}

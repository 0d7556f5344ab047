//! What stands above the first card, and what follows the `#`.

use std::io::Read;

use super::guess;
use crate::text::{Diagnostic, Line, Problem, Result, Scanner, Titles, markup};
use crate::{Message, message};

/// Skips the titles above the first card, and takes on the margin of cards that are in a comment.
/// `expected` says what the data should look like.
pub fn skip_titles(scanner: &mut Scanner<impl Read>, expected: Message) -> Result<()> {
    let first = titles(scanner, expected.clone())?;
    if first.is_some_and(|line| line.is_marked())
        && scanner.adopt_margin(|line| guess::has_cards(&line.text))?
    {
        titles(scanner, expected)?;
        scanner.require_margin();
    }
    Ok(())
}

/// Skips titles, and returns the first line of cards, unless `#` or a list comes first.
fn titles(scanner: &mut Scanner<impl Read>, expected: Message) -> Result<Option<Line>> {
    let mut titles = Titles::new(expected);
    let first = loop {
        match scanner.skip_blank_lines()? {
            None => return Err(titles.no_data(scanner).into()),
            Some('#' | '{') => break None,
            Some(_) if scanner.is_at_recording()? => break None,
            Some(_) => {}
        }
        let line = scanner.peek_line()?;
        if guess::has_cards(&line.text) {
            break Some(line);
        }
        let (message, label) = (message!("deck.title-or-cards"), message!("expected.card"));
        let doubt = scanner.report(Problem::Ambiguous, line.span, message, label);
        if guess::could_be_cards(&line.text) && !markup::is_caption(&line.text) {
            let help = markup::advice(&line.text).unwrap_or(message!("deck.title-or-cards.help"));
            return Err(doubt.help(help).into());
        }
        titles.skip(scanner, &line, Diagnostic { label: message!("deck.no-cards"), ..doubt })?;
    };
    if let Some(warning) = titles.warning() {
        scanner.warnings.push(warning);
    }
    Ok(first)
}

/// Reads from the `#` that the scanner stands at to the end of the input. Text may follow it, but
/// no cards.
pub fn refuse_more_cards(scanner: &mut Scanner<impl Read>) -> Result<()> {
    let message = message!("deck.unread", line = scanner.bump().line());
    let help = message!("deck.unread.help");
    scanner.after_data(|scanner| scanner.refuse_data(guess::has_cards, &message, &help)).map(drop)
}

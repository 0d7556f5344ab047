//! Reading rows in play.

use std::fmt;
use std::io::Read;

use super::{SYNTAX, general, start};
use crate::accordion::{Card, Deck, Rules, Table};
use crate::message;
use crate::text::{Diagnostic, Hint, Problem, Result, Scanner, Span, Syntax, Warnings};

/// Reads games in progress, one a line, up to `#` or the end of the input. It takes the same
/// encodings, titles and spellings as a [`Reader`](super::Reader), and does its own buffering.
///
/// A line holds the piles from the left, separated by `|`, each from bottom to top. It has from 1 to
/// 52 different cards, and nothing is left to deal. It yields nothing after an error.
///
/// ```
/// use knockon::accordion::{Rows, Rules};
///
/// let table = Rows::new("QD AD | 8H | 5S 5H".as_bytes(), Rules::Uva).next().unwrap()?;
/// assert_eq!(table.to_string(), "AD 8H 5H");
/// assert_eq!(table.outcome().to_string(), "3 piles remaining: 2 1 2");
/// # Ok::<(), knockon::text::Error>(())
/// ```
pub struct Rows<R> {
    scanner: Scanner<R>,
    rules: Rules,
    has_begun: bool,
    is_done: bool,
}

impl<R: Read> Rows<R> {
    /// A reader of tables that play by these rules.
    pub fn new(input: R, rules: Rules) -> Self {
        let syntax = Syntax { breaks: &['#', '|'], keeps_bars: true, ..SYNTAX };
        Self { scanner: Scanner::new(input).with(syntax), rules, has_begun: false, is_done: false }
    }

    /// Supplies a way to ask whether reading the input would return at once, as it always does
    /// for a file. Without one, the reader assumes that any read might wait.
    #[doc(hidden)]
    #[must_use]
    pub fn polled(mut self, is_ready: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.scanner.poll = Box::new(is_ready);
        self
    }

    /// Says whether a person types the input, whose end is then not waited for.
    #[doc(hidden)]
    #[must_use]
    pub fn typed(mut self, is_typed: bool) -> Self {
        self.scanner.is_typed = is_typed;
        self
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &Warnings {
        &self.scanner.warnings
    }

    fn read(&mut self) -> Result<Option<Table>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            start::skip_titles(&mut self.scanner, message!("expected.row"))?;
        }
        if matches!(self.scanner.skip_to_data()?, None | Some('#')) {
            return start::refuse_more_cards(&mut self.scanner).map(|()| None);
        }
        let piles = piles(&mut self.scanner)?;
        let table = Table::from_piles(&piles, &[], self.rules);
        Ok(Some(table.expect("a row has 1 to 52 cards, and no empty pile")))
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = Result<Table>;

    fn next(&mut self) -> Option<Result<Table>> {
        let row = if self.is_done { None } else { self.read().transpose() };
        self.is_done = !matches!(row, Some(Ok(_)));
        row
    }
}

impl<R> fmt::Debug for Rows<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows")
            .field("line", &self.scanner.line())
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

/// Reads one row, up to its line end.
fn piles(scanner: &mut Scanner<impl Read>) -> Result<Vec<Vec<Card>>> {
    let span = scanner.peek_line()?.span;
    let (message, label) = (message!("row.one-pile"), message!("row.one-pile.label"));
    let one_pile = scanner.report(Problem::Ambiguous, span, message, label);

    // A row of a Markdown table has a bar at both ends. A bar at only one leaves an empty pile.
    let first_bar = bar(scanner)?.map(|span| empty_pile(scanner, span));
    let (mut piles, mut last_bar) = (Vec::new(), None);
    loop {
        let pile = pile(scanner, &piles)?;
        let next_bar = bar(scanner)?.map(|span| empty_pile(scanner, span));
        match (pile.is_empty(), next_bar) {
            (true, Some(error)) => return Err(error.into()),
            (true, None) => break,
            (false, next_bar) => last_bar = next_bar,
        }
        piles.push(pile);
    }
    match (first_bar, last_bar) {
        (Some(error), None) | (None, Some(error)) => return Err(error.into()),
        (None, None) if matches!(&piles[..], [only] if only.len() > 1) => {
            return Err(one_pile.help(message!("row.one-pile.help")).hint(Hint::Deck).into());
        }
        _ => {}
    }
    Ok(piles)
}

/// Reads cards up to a bar or the line's end. The piles `before` them are on the same line.
fn pile(scanner: &mut Scanner<impl Read>, before: &[Vec<Card>]) -> Result<Vec<Card>> {
    let mut pile = Vec::new();
    while scanner.skip_blanks()? != Some('|')
        && let Some(word) = general::next_word(scanner)?
    {
        for (card, span) in general::cards(scanner, &word)? {
            let earlier = || before.iter().flatten().chain(&pile);
            if earlier().count() == Deck::FULL {
                let limit = Deck::FULL as u64;
                let (message, label) = (message!("row.too-long"), message!("input.limit", limit));
                let error = scanner.report(Problem::OverLimit { limit }, span, message, label);
                return Err(error.help(message!("row.help")).into());
            } else if earlier().any(|&other| other == card) {
                let message = message!("row.twice", card = card.to_string());
                return Err(
                    Diagnostic { message, ..general::card_twice(scanner, span, card) }.into()
                );
            }
            pile.push(card);
        }
    }
    Ok(pile)
}

/// Passes a bar, if one comes next.
fn bar(scanner: &mut Scanner<impl Read>) -> Result<Option<Span>> {
    Ok((scanner.skip_blanks()? == Some('|')).then(|| scanner.bump()))
}

fn empty_pile(scanner: &Scanner<impl Read>, bar: Span) -> Diagnostic {
    let (message, label) = (message!("row.empty-pile"), message!("row.empty-pile.label"));
    scanner.report(Problem::Unexpected, bar, message, label).help(message!("row.empty-pile.help"))
}

//! The decks or rows of an Accordion file, with its warnings printed on the way.

use std::iter;

use annotate_snippets::Level;
use anyhow::{Result, anyhow};
use knockon::accordion::{self, Deck, Reader, Rules, Table};
use knockon::text::{Diagnostic, Error, Excerpt, Problem};

use crate::input::file::InputFile;
use crate::terminal::language::tr;
use crate::terminal::messages::{self, BadInput};

/// An error ends the decks early. [`Self::finish`] returns it, once those before it are answered.
pub struct Decks<'a> {
    source: &'a InputFile,
    reader: Reader<&'a InputFile>,
    error: Option<Error>,
    owes_rules_note: bool,
}

impl<'a> Decks<'a> {
    pub fn new(source: &'a InputFile, cards: usize) -> Self {
        Self {
            source,
            reader: Reader::new(source).cards(cards).polled(source.probe()),
            error: None,
            owes_rules_note: false,
        }
    }

    /// Says whether a card twice in a deck is an error.
    pub fn distinct(self, is_error: bool) -> Self {
        if is_error { Self { reader: self.reader.distinct(), ..self } } else { self }
    }

    /// Says whether to note, at the first of Solvitaire's deals, that it plays classic rules.
    pub fn note_rules(self, is_wanted: bool) -> Self {
        Self { owes_rules_note: is_wanted, ..self }
    }

    /// The decks, up to `most` at a time. It waits for input only with none in hand.
    pub fn batches(&mut self, most: usize) -> impl Iterator<Item = Vec<Deck>> {
        iter::from_fn(move || {
            let mut decks = Vec::with_capacity(most);
            if let Err(error) = self.reader.read_batch(&mut decks, most) {
                self.error = Some(error);
            }
            (!decks.is_empty()).then(|| {
                self.source.warn(self.reader.warnings());
                if self.owes_rules_note && self.reader.saw_solvitaire() {
                    self.owes_rules_note = false;
                    messages::plain(Level::NOTE, &tr!("solve.solvitaire-plays-classic"));
                }
                decks
            })
        })
    }

    /// The deck with this number. Those after it are not read.
    pub fn pick(mut self, number: u64) -> Result<Deck> {
        let (count, last) = (1..=number).zip(self.batches(1).flatten()).last().unzip();
        let file = &self.source.name;
        self.finish()?;
        let missing = || anyhow!(tr!("source.no-such-deck", number, file, n = count.unwrap_or(0)));
        last.filter(|_| count == Some(number)).ok_or_else(missing)
    }

    pub fn finish(self) -> Result<()> {
        self.source.finish(self.reader.warnings(), self.error).map_err(|mut error| {
            if let Some(BadInput { diagnostic, .. }) = error.downcast_mut()
                && may_be_a_row(diagnostic)
            {
                diagnostic.help = Some(tr!("source.use-position"));
            }
            error
        })
    }
}

/// Whether the error is one that rows in play would cause, on a line with a bar between two cards.
fn may_be_a_row(error: &Diagnostic) -> bool {
    let Excerpt { before, marked, after, .. } = &error.excerpt;
    let line = format!("{before}{marked}{after}");
    line.trim_matches(|c: char| !c.is_alphanumeric()).contains(['|', '｜'])
        && matches!(
            error.problem,
            Problem::Incomplete { .. } | Problem::OverLimit { .. } | Problem::Repeated
        )
}

/// Rows in play. An error ends them early, and [`Self::finish`] returns it.
pub struct Rows<'a> {
    source: &'a InputFile,
    reader: accordion::Rows<&'a InputFile>,
    error: Option<Error>,
    has_warned_of_deck: bool,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a InputFile, rules: Rules) -> Self {
        let reader = accordion::Rows::new(source, rules).polled(source.probe());
        Self { source, reader, error: None, has_warned_of_deck: false }
    }

    /// The row with this number. Those after it are not read.
    pub fn pick(mut self, number: u64) -> Result<Table> {
        let (count, last) = (1..=number).zip(&mut self).last().unzip();
        let file = &self.source.name;
        self.finish()?;
        let missing = || anyhow!(tr!("source.no-such-row", number, file, n = count.unwrap_or(0)));
        last.filter(|_| count == Some(number)).ok_or_else(missing)
    }

    pub fn finish(self) -> Result<()> {
        self.source.finish(self.reader.warnings(), self.error)
    }
}

impl Iterator for Rows<'_> {
    type Item = Table;

    fn next(&mut self) -> Option<Table> {
        let table = self.reader.next()?.map_err(|error| self.error = Some(error)).ok()?;
        self.source.warn(self.reader.warnings());
        // The judge writes a deck as two lines, of half the cards each.
        let is_like_a_deck =
            table.piles().len() == 1 && table.piles().all(|pile| pile.len() >= Deck::FULL / 2);
        if is_like_a_deck && !std::mem::replace(&mut self.has_warned_of_deck, true) {
            messages::plain(Level::WARNING, &tr!("source.drop-position"));
        }
        Some(table)
    }
}

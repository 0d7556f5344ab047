//! The decks of an Accordion file, with its warnings printed on the way.

use std::iter;

use anyhow::Result;
use knockon::accordion::{Deck, Reader, Rules};
use knockon::text::Error;

use crate::input::file::InputFile;

/// An error ends the decks early. [`Self::finish`] returns it, once those before it are answered.
pub struct Decks<'a> {
    source: &'a InputFile,
    reader: Reader<&'a InputFile>,
    error: Option<Error>,
}

/// A reader of decks of so many `cards`. Without `rules`, each deck has those of its form.
pub fn reader(source: &InputFile, cards: usize, rules: Option<Rules>) -> Reader<&InputFile> {
    let reader = Reader::new(source).cards(cards).polled(source.probe());
    let reader = reader.typed(source.is_terminal());
    match rules {
        Some(rules) => reader.by_rules(rules),
        None => reader,
    }
}

impl<'a> Decks<'a> {
    pub fn new(source: &'a InputFile, cards: usize) -> Self {
        Self::of(source, reader(source, cards, None))
    }

    pub fn of(source: &'a InputFile, reader: Reader<&'a InputFile>) -> Self {
        Self { source, reader, error: None }
    }

    /// Up to `most` decks, and their rules. It waits for input only with none in hand.
    pub fn batch(&mut self, most: usize) -> Option<(Vec<Deck>, Rules)> {
        let mut decks = Vec::with_capacity(most);
        if let Err(error) = self.reader.read_batch(&mut decks, most) {
            self.error = Some(error);
        }
        (!decks.is_empty()).then(|| {
            self.source.warn(self.reader.warnings());
            (decks, self.reader.rules())
        })
    }

    /// All the decks, up to `most` at a time.
    pub fn batches(&mut self, most: usize) -> impl Iterator<Item = Vec<Deck>> {
        iter::from_fn(move || Some(self.batch(most)?.0))
    }

    pub fn finish(self) -> Result<()> {
        self.source.finish(self.reader.warnings(), self.error)
    }
}

//! The decks of an Accordion file, with its warnings printed on the way.

use std::iter;

use anyhow::{Result, anyhow};
use knockon::accordion::{Deck, Reader};
use knockon::text::{Error, Problem};

use crate::shared::report::plural;
use crate::shared::source::Source;

/// A fault ends the decks early. [`Self::finish`] returns it, once those before it are answered.
pub struct Decks<'a> {
    source: &'a Source,
    reader: Reader<&'a Source>,
    fault: Option<Error>,
    has_any: bool,
}

impl<'a> Decks<'a> {
    pub fn new(source: &'a Source, cards: usize) -> Self {
        Self {
            source,
            reader: Reader::new(source).cards(cards).polled(source.probe()),
            fault: None,
            has_any: false,
        }
    }

    /// Says whether a card twice in a deck is a fault.
    pub fn distinct(self, is_fault: bool) -> Self {
        if is_fault { Self { reader: self.reader.distinct(), ..self } } else { self }
    }

    /// The decks, up to `most` at a time. It waits for input only with none in hand.
    pub fn batches(&mut self, most: usize) -> impl Iterator<Item = Vec<Deck>> {
        iter::from_fn(move || {
            let mut decks = Vec::with_capacity(most);
            if let Err(fault) = self.reader.read_batch(&mut decks, most) {
                self.fault = Some(fault);
            }
            (!decks.is_empty()).then(|| {
                self.has_any = true;
                self.source.warn(self.reader.warnings());
                decks
            })
        })
    }

    /// The deck with this number. Those after it are not read.
    pub fn pick(mut self, number: u64) -> Result<Deck> {
        let (count, last) = (1..=number).zip(self.batches(1).flatten()).last().unzip();
        let missing = anyhow!(
            "there is no deck {number}: {} has {}",
            self.source.name,
            plural(count.unwrap_or(0), "deck")
        );
        self.finish()?;
        last.filter(|_| count == Some(number)).ok_or(missing)
    }

    pub fn finish(mut self) -> Result<()> {
        if let Some(Error::Input(fault)) = self.fault.as_mut().filter(|_| !self.has_any)
            && let Problem::Incomplete { found: found @ 1.., .. } = fault.problem
        {
            fault.help = Some(format!("if that is the whole deck, use `--cards {found}`"));
        }
        self.source.finish(self.reader.warnings(), self.fault)
    }
}

//! The games of an Accordion file, as the verbs that solve take them: decks, or rows in play.

use annotate_snippets::Level;
use anyhow::Result;
use knockon::Message;
use knockon::accordion::{Deck, PysolDeal, Rules, Table};

use crate::flags::{CardsArg, RulesArg};
use crate::input::decks::{Decks, Rows};
use crate::input::file::InputFile;
use crate::terminal::language::tr;
use crate::terminal::messages;

#[derive(clap::Args)]
pub struct TablesArgs {
    /// Each line is a row in play, such as `5H 9H | 2C | 9D 2D`: piles from the left, each from bottom to top
    #[arg(long, conflicts_with = "cards")]
    position: bool,
    /// `None` unless the user gave `--rules`.
    #[command(flatten)]
    rules: Option<RulesArg>,
    #[command(flatten)]
    cards: CardsArg,
}

impl TablesArgs {
    pub fn rules(&self) -> Rules {
        self.rules.as_ref().map_or_else(Rules::default, |it| it.rules)
    }

    /// "deck 3", or with `--position` "row 3".
    pub fn name(&self, number: u64) -> Message {
        if self.position {
            knockon::message!("solve.row", number)
        } else {
            knockon::message!("solve.deck", number)
        }
    }

    /// A deck to solve may not hold a card twice.
    pub fn read<'a>(&self, source: &'a InputFile, is_to_solve: bool) -> Tables<'a> {
        let rules = self.rules();
        if self.position {
            return Tables::Rows(Rows::new(source, rules));
        }
        let may_note = is_to_solve && self.rules.is_none();
        let decks = Decks::new(source, self.cards.cards).distinct(is_to_solve).note_rules(may_note);
        Tables::Decks { decks, rules, may_note }
    }
}

/// An error ends the games early. [`Self::finish`] returns it, once those before it are answered.
pub enum Tables<'a> {
    Decks { decks: Decks<'a>, rules: Rules, may_note: bool },
    Rows(Rows<'a>),
}

impl Tables<'_> {
    /// The game with this number. Those after it are not read.
    pub fn pick(self, number: u64) -> Result<Table> {
        match self {
            Self::Decks { decks, rules, may_note } => {
                Ok(table(decks.pick(number)?, rules, may_note))
            }
            Self::Rows(rows) => rows.pick(number),
        }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Decks { decks, .. } => decks.finish(),
            Self::Rows(rows) => rows.finish(),
        }
    }
}

impl Iterator for Tables<'_> {
    type Item = Table;

    fn next(&mut self) -> Option<Table> {
        match self {
            Self::Decks { decks, rules, may_note } => {
                let deck = decks.batches(1).flatten().next()?;
                // Recognizing a deal takes longer than solving it, so only the first is looked at.
                Some(table(deck, *rules, std::mem::take(may_note)))
            }
            Self::Rows(rows) => rows.next(),
        }
    }
}

fn table(deck: Deck, rules: Rules, may_note: bool) -> Table {
    if may_note && let Some(deal) = PysolDeal::find(&deck) {
        messages::plain(Level::NOTE, &tr!("solve.pysol-plays-classic", deal = deal.to_string()));
    }
    Table::new(deck, rules)
}

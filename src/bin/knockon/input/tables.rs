//! The games that `solve`, `trace` and `view` take: decks, recorded games, rows in play, or
//! a deal of PySolFC.

use anyhow::{Result, anyhow};
use knockon::accordion::{PysolDeal, Reader, Replay, Rows, Rules, Table};
use knockon::text::{Error, Warnings};
use knockon::{Message, message};

use crate::flags::{CardsArg, RulesArg};
use crate::input::decks;
use crate::input::file::InputFile;
use crate::terminal::language::tr;

#[derive(clap::Args)]
pub struct TablesArgs {
    /// Each line is a row in play, such as `5H 9H | 2C | 9D 2D`: piles from the left, each from bottom to top
    #[arg(long, conflicts_with = "cards")]
    position: bool,
    /// Read no file, and play this deal of PySolFC, such as 1 or ms100000, by its classic rules
    #[arg(long, value_name = "N", conflicts_with_all = ["path", "position"])]
    pysol: Option<PysolDeal>,
    #[command(flatten)]
    pub rules: RulesArg,
    #[command(flatten)]
    cards: CardsArg,
}

impl TablesArgs {
    /// "deck 3", "row 3" or "PySolFC deal 617".
    pub fn name(&self, number: u64) -> Message {
        match self.pysol {
            Some(deal) => message!("solve.pysol", deal = deal.to_string()),
            None if self.position => message!("solve.row", number),
            None => message!("solve.deck", number),
        }
    }

    /// The reader of a file of decks or recorded games.
    pub fn reader<'a>(&self, source: &'a InputFile, live: bool) -> Reader<&'a InputFile> {
        decks::reader(source, self.cards.cards, self.rules.rules).live(live)
    }

    /// A deck to solve may not hold a card twice.
    pub fn read<'a>(&self, source: &'a InputFile, is_to_solve: bool, live: bool) -> Tables<'a> {
        let (rules, cards) = (self.rules.rules, self.cards.cards);
        let games = if let Some(deal) = self.pysol {
            Games::Deal(Some(Table::new(deal.deck(cards), rules.unwrap_or(Rules::Classic))))
        } else if self.position {
            let rows = Rows::new(source, rules.unwrap_or_default());
            Games::Rows(rows.polled(source.probe()).typed(source.is_terminal()))
        } else {
            let decks = self.reader(source, live);
            Games::Decks(if is_to_solve { decks.distinct() } else { decks })
        };
        Tables { source, games, error: None }
    }
}

/// A game of the input.
pub struct Entry {
    pub replay: Replay,
    /// Whether it is a trace or a saved game. Any other has no steps.
    pub is_recorded: bool,
}

/// An error ends the games early. [`Self::finish`] returns it, once those before it are answered.
pub struct Tables<'a> {
    source: &'a InputFile,
    games: Games<'a>,
    error: Option<Error>,
}

enum Games<'a> {
    Decks(Reader<&'a InputFile>),
    Rows(Rows<&'a InputFile>),
    Deal(Option<Table>),
}

impl Games<'_> {
    fn next(&mut self) -> Result<Option<Entry>, Error> {
        let (is_recorded, replay) = match self {
            Self::Decks(decks) => (decks.is_recorded()?, decks.next_game()?),
            Self::Rows(rows) => (false, rows.next().transpose()?.map(Replay::from)),
            Self::Deal(table) => (false, table.take().map(Replay::from)),
        };
        Ok(replay.map(|replay| Entry { replay, is_recorded }))
    }

    fn warnings(&self) -> &Warnings {
        static NONE: Warnings = Warnings::new();
        match self {
            Self::Decks(decks) => decks.warnings(),
            Self::Rows(rows) => rows.warnings(),
            Self::Deal(_) => &NONE,
        }
    }
}

impl<'a> Tables<'a> {
    pub fn of(source: &'a InputFile, reader: Reader<&'a InputFile>) -> Self {
        Self { source, games: Games::Decks(reader), error: None }
    }

    /// The game with this number. Those after it are not read.
    pub fn pick(mut self, number: u64) -> Result<Entry> {
        let (count, last) = (1..=number).zip(&mut self).last().unzip();
        let (file, n) = (&self.source.name, count.unwrap_or(0));
        let missing = match self.games {
            Games::Rows(_) => tr!("source.no-such-row", number, file, n),
            _ => tr!("source.no-such-deck", number, file, n),
        };
        self.finish()?;
        last.filter(|_| n == number).ok_or_else(|| anyhow!(missing))
    }

    pub fn finish(self) -> Result<()> {
        self.source.finish(self.games.warnings(), self.error)
    }
}

impl Iterator for Tables<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let entry = self.games.next().map_err(|error| self.error = Some(error)).ok()??;
        self.source.warn(self.games.warnings());
        Some(entry)
    }
}

//! Reading decks.

mod general;
mod guess;
mod quick;
#[cfg(feature = "serde")]
mod recorded;
mod rows;
mod spelling;
mod start;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use self::general::Shape;
pub(super) use self::general::card_twice;
pub use self::rows::Rows;
use super::{Card, Deck, Replay, Rules};
use crate::message;
use crate::text::{Error, Scanner, Syntax, Warnings};

/// A word may be a whole deck without blanks: 52 cards of up to five bytes, as `10♥` is.
const SYNTAX: Syntax =
    Syntax { longest_word: 5 * Deck::FULL + 1, breaks: &['#', ']'], ..Syntax::PLAIN };

/// Reads decks as people save them, up to `#` or the end of the input. It does its own buffering.
///
/// With the feature `serde` it also reads JSON traces and saved games. As an iterator it gives only
/// their decks, and [`Self::next_game`] gives the games as they were played.
///
/// Cards after the `#` are an error, so it reads to the end. It yields nothing after an error.
///
/// ```
/// use knockon::accordion::Reader;
///
/// let mut reader = Reader::new("My decks\r\nqd, 10h, 1s\r\n#".as_bytes()).cards(3);
/// assert_eq!(reader.next().unwrap()?.to_string(), "QD TH AS");
/// assert!(reader.next().is_none());
/// assert_eq!(reader.warnings().first()[0].message.to_string(), "skipped 1 line above the data");
/// # Ok::<(), knockon::text::Error>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    shape: Shape,
    state: State,
    rules: Option<Rules>,
    /// Whether the last deck was a deal file of Solvitaire.
    is_solvitaire: bool,
    #[cfg(feature = "serde")]
    recorded: recorded::Games,
}

#[derive(PartialEq)]
enum State {
    Start,
    /// The titles are passed, and the first deck comes next.
    First,
    AfterDeck,
    /// The input is traces or saved games.
    Recorded,
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader of full decks.
    pub fn new(input: R) -> Self {
        let shape = Shape { size: Deck::FULL, distinct: false, is_first: true };
        Self {
            scanner: Scanner::new(input).with(SYNTAX),
            shape,
            state: State::Start,
            rules: None,
            is_solvitaire: false,
            #[cfg(feature = "serde")]
            recorded: recorded::Games::default(),
        }
    }

    /// Makes a deck exactly this many cards, taken to be from 1 to 52.
    #[must_use]
    pub fn cards(mut self, cards: usize) -> Self {
        self.shape.size = cards.clamp(1, Deck::FULL);
        self
    }

    /// Gives every deck these rules, whatever its form. A game that was recorded under others is an
    /// error.
    #[must_use]
    pub fn by_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Makes a card twice in a deck an error. Otherwise it is a warning.
    #[must_use]
    pub fn distinct(mut self) -> Self {
        self.shape.distinct = true;
        self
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

    /// Appends up to `most` decks, waiting for input only while it has none. It appends none at
    /// the end.
    ///
    /// # Errors
    ///
    /// The first error, after the decks before it were appended.
    pub fn read_batch(&mut self, decks: &mut Vec<Deck>, most: usize) -> Result<(), Error> {
        let (start, end) = (decks.len(), decks.len().saturating_add(most));
        loop {
            if self.state == State::AfterDeck && !self.is_solvitaire {
                quick::decks(&mut self.scanner, self.shape.size, decks, end);
            }
            if decks.len() == end {
                return Ok(());
            }
            let deck =
                self.general(decks.len() == start).inspect_err(|_| self.state = State::Done)?;
            let Some(deck) = deck else { return Ok(()) };
            decks.push(deck);
        }
    }

    /// The next game: a deck with nothing played, a trace at its end, or a saved game where it was
    /// saved. `None` at the end, or after an error.
    ///
    /// # Errors
    ///
    /// The first fault in the game.
    pub fn next_game(&mut self) -> Result<Option<Replay>, Error> {
        #[cfg(feature = "serde")]
        if self.is_recorded()? {
            return self.recorded_game();
        }
        Ok(self.next().transpose()?.map(|deck| Replay::new(deck, self.rules())))
    }

    /// Whether the input is traces or saved games, and not decks. Ask before reading it.
    ///
    /// # Errors
    ///
    /// A fault in the titles above the data.
    pub fn is_recorded(&mut self) -> Result<bool, Error> {
        if self.state == State::Start {
            self.state = State::Done;
            start::skip_titles(&mut self.scanner, message!("expected.deck"))?;
            let is_recorded = self.scanner.is_at_recording()?;
            self.state = if is_recorded { State::Recorded } else { State::First };
        }
        Ok(self.state == State::Recorded)
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &Warnings {
        &self.scanner.warnings
    }

    /// The rules for the decks that were read last: those of [`Self::by_rules`], or else classic for
    /// a deal file of Solvitaire, or else UVa's. The decks of one batch have the same.
    pub fn rules(&self) -> Rules {
        self.rules.unwrap_or(if self.is_solvitaire { Rules::Classic } else { Rules::Uva })
    }

    /// The next deck, or `None` at the end. A deck that is not the `first` of its batch is also
    /// `None` if it has not arrived, or is in another form.
    #[cold]
    fn general(&mut self, first: bool) -> Result<Option<Deck>, Error> {
        match self.state {
            State::Start => return self.is_recorded().and_then(|_| self.general(first)),
            State::First | State::AfterDeck => self.state = State::AfterDeck,
            #[cfg(feature = "serde")]
            State::Recorded if first => return self.recorded_deck(),
            State::Recorded | State::Done => return Ok(None),
        }
        let (shape, was_solvitaire) = (self.shape, self.is_solvitaire);
        if !first {
            let deck = self.scanner.without_waiting(|scanner| {
                let is_alike = general::is_solvitaire(scanner)? == was_solvitaire;
                if is_alike { general::deck(scanner, shape) } else { Ok(None) }
            });
            return Ok(deck?.flatten());
        }
        self.is_solvitaire = general::is_solvitaire(&mut self.scanner)?;
        let deck = general::deck(&mut self.scanner, shape)?;
        self.shape.is_first = false;
        if deck.is_none() {
            self.state = State::Done;
            start::refuse_more_cards(&mut self.scanner)?;
        }
        Ok(deck)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.scanner.line())
            .field("cards", &self.shape.size)
            .field("distinct", &self.shape.distinct)
            .finish_non_exhaustive()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Deck, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut decks = Vec::new();
        self.read_batch(&mut decks, 1).map(|()| decks.pop()).transpose()
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(card) = spelling::word(text) {
            return Ok(card);
        }
        let mut scanner = Scanner::new(text.as_bytes());
        let word = scanner.word()?.ok_or_else(|| scanner.empty(message!("expected.card")))?;
        let card = general::card(&scanner, &word)?;
        scanner.expect_end(message!("expected.only-card"))?;
        Ok(card)
    }
}

/// Parses 1 to 52 cards, on any number of lines.
impl FromStr for Deck {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text.as_bytes()).with(SYNTAX);
        let mut cards = Vec::new();
        while let Some(word) = scanner.word()? {
            for (card, span) in general::cards(&mut scanner, &word)? {
                if cards.len() == Self::FULL {
                    return Err(scanner.unexpected(span, message!("expected.only-deck")).into());
                }
                cards.push(card);
            }
        }
        Self::new(&cards).ok_or_else(|| scanner.empty(message!("expected.card")).into())
    }
}

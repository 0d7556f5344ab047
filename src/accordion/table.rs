//! The rules, stated plainly. Every tuned path is tested against this file.

use std::fmt;

use super::{Card, Deck, Outcome};

/// How far a card may move, in the order that forced play prefers.
pub(super) const REACHES: [usize; 2] = [3, 1];

/// What moves with a top card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The card alone, uncovering the one below, as in UVa 127.
    #[default]
    Uva,
    /// Its whole pile, as in the books.
    Classic,
}

/// `uva` or `classic`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Uva => "uva",
            Self::Classic => "classic",
        })
    }
}

/// A move between two piles, which count from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile whose top card moves.
    pub from: usize,
    /// The pile that it lands on.
    pub to: usize,
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A card was dealt, as a new pile at the right.
    Deal {
        /// The card.
        card: Card,
    },
    /// A card moved. Indices are those just before the move.
    Move {
        /// The card.
        card: Card,
        /// The card that it covered, whose rank or suit it shares.
        onto: Card,
        /// The pile that it left.
        from: usize,
        /// The pile that it landed on.
        to: usize,
    },
}

/// Why a [`Move`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The table has no pile with this index.
    #[error("there is no pile {0}")]
    NoSuchPile(usize),
    /// The piles are not one or three places apart, or the move goes right.
    #[error("a card moves one or three places to the left")]
    OutOfReach,
    /// The top cards, mover first, share neither rank nor suit.
    #[error("{0} and {1} share neither rank nor suit")]
    NoMatch(Card, Card),
}

/// A game in progress. It prints as its top cards, separated by spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    deck: Deck,
    dealt: usize,
    /// Left to right, each bottom to top, and none empty.
    piles: Vec<Vec<Card>>,
}

impl Table {
    /// An empty table, with the whole deck still to deal.
    pub fn new(deck: Deck, rules: Rules) -> Self {
        Self { rules, deck, dealt: 0, piles: Vec::new() }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The piles from left to right, each from bottom to top.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = &[Card]> + DoubleEndedIterator {
        self.piles.iter().map(Vec::as_slice)
    }

    /// The top card of a pile.
    pub fn top(&self, pile: usize) -> Option<Card> {
        self.piles.get(pile)?.last().copied()
    }

    /// The cards still to deal, next first.
    pub fn undealt(&self) -> &[Card] {
        &self.deck.cards()[self.dealt..]
    }

    /// Whether every card is dealt and in one pile.
    pub fn is_won(&self) -> bool {
        self.undealt().is_empty() && self.piles.len() == 1
    }

    /// The sizes of the piles as they stand.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_sizes(self.piles.iter().map(Vec::len))
    }

    /// Deals the next card, if there is one.
    pub fn deal(&mut self) -> Option<Event> {
        let &card = self.undealt().first()?;
        self.dealt += 1;
        self.piles.push(vec![card]);
        Some(Event::Deal { card })
    }

    /// The legal moves: leftmost card first, and three places before one.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.piles.len())
            .flat_map(|from| REACHES.map(|reach| Some(Move { from, to: from.checked_sub(reach)? })))
            .flatten()
            .filter(|&candidate| self.judge(candidate).is_ok())
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// An illegal move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Event, IllegalMove> {
        let event = self.judge(chosen)?;
        let Move { from, to } = chosen;
        let (left, right) = self.piles.split_at_mut(from);
        let (target, source) = (&mut left[to], &mut right[0]);
        match self.rules {
            Rules::Uva => target.extend(source.pop()),
            Rules::Classic => target.append(source),
        }
        if source.is_empty() {
            self.piles.remove(from);
        }
        Ok(event)
    }

    /// One step of forced play: the first of [`Self::moves`], or else a deal. `None` when the
    /// game is over.
    pub fn advance(&mut self) -> Option<Event> {
        let first = self.moves().next();
        match first {
            Some(forced) => self.play(forced).ok(),
            None => self.deal(),
        }
    }

    /// Finishes the game by forced play.
    pub fn play_out(mut self) -> Outcome {
        while self.advance().is_some() {}
        self.outcome()
    }

    fn judge(&self, Move { from, to }: Move) -> Result<Event, IllegalMove> {
        let card = self.top(from).ok_or(IllegalMove::NoSuchPile(from))?;
        let onto = self.top(to).ok_or(IllegalMove::NoSuchPile(to))?;
        if !REACHES.iter().any(|reach| to + reach == from) {
            Err(IllegalMove::OutOfReach)
        } else if !card.matches(onto) {
            Err(IllegalMove::NoMatch(card, onto))
        } else {
            Ok(Event::Move { card, onto, from, to })
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, top) in self.piles.iter().filter_map(|pile| pile.last()).enumerate() {
            write!(f, "{}{top}", if i == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

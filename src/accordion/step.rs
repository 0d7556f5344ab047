//! Moves, and what happens at each step of a game.

use super::{Card, Match};
use crate::{Message, message};

/// A move between two piles, which count from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The pile whose top card moves.
    pub from: usize,
    /// The pile that it lands on.
    pub to: usize,
}

/// A deal or a move. A [`Step`] also says what it did to the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "lowercase"))]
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

/// An [`Event`] with all that is needed to draw it, forward or back.
///
/// ```
/// use knockon::accordion::{Match, Replay, Rules};
///
/// let replay = Replay::forced("2H 5C 9C 9H".parse()?, Rules::Classic);
/// let last = replay.steps().last().unwrap();
/// assert_eq!(last.message().to_string(), "move 9H onto 2H, same suit, pile 1 to 0");
/// assert_eq!((last.cards, last.pile, last.shared), (3, 0, Some(Match::Suit)));
/// assert!(last.closes_gap);
/// # Ok::<(), knockon::text::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The deal or the move.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub event: Event,
    /// The pile that the card now tops.
    pub pile: usize,
    /// How many cards went there. More than one go only under classic rules.
    pub cards: usize,
    /// What a moved card shares with the one that it covered.
    pub shared: Option<Match>,
    /// The card that a move uncovered, if it left any behind.
    pub uncovered: Option<Card>,
    /// Whether a move emptied its pile, so that those to the right moved one place left.
    pub closes_gap: bool,
}

impl Step {
    /// The step in words, such as "deal 8H".
    pub fn message(&self) -> Message {
        match self.event {
            Event::Deal { card } => message!("step.deal", card = card.to_string()),
            Event::Move { card, onto, from, to } => {
                let (card, onto) = (card.to_string(), onto.to_string());
                match self.shared {
                    Some(Match::Rank) => message!("step.move-rank", card, onto, from, to),
                    _ => message!("step.move-suit", card, onto, from, to),
                }
            }
        }
    }
}

/// Why a [`Move`] or an [`Event`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum IllegalMove {
    /// The table has no pile with this index.
    NoSuchPile(usize),
    /// The piles are not one or three places apart, or the move goes right.
    OutOfReach,
    /// The top cards, mover first, share neither rank nor suit.
    NoMatch(Card, Card),
    /// An event names this card, but it is not the next to deal, or not on top of that pile.
    WrongCard(Card),
}

impl IllegalMove {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        match *self {
            Self::NoSuchPile(pile) => message!("illegal.no-such-pile", pile),
            Self::OutOfReach => message!("illegal.out-of-reach"),
            Self::NoMatch(card, onto) => {
                message!("illegal.no-match", card = card.to_string(), onto = onto.to_string())
            }
            Self::WrongCard(card) => message!("illegal.wrong-card", card = card.to_string()),
        }
    }
}

//! Cards in the order that they are dealt.

use std::fmt;

use super::Card;

/// From 1 to 52 cards, in the order that they are dealt. A card may be in it twice.
///
/// It prints as the judge's input does, 26 cards a line, without the last line end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deck {
    /// Past `len`, always the first of [`Card::ALL`], so that equal decks compare equal.
    pub(super) cards: [Card; Self::FULL],
    pub(super) len: u8,
}

impl Deck {
    /// The size of a full deck, and the most that a deck holds.
    pub const FULL: usize = 52;
    /// The cards on a line of the judge's format.
    pub(super) const LINE: usize = 26;

    /// A deck of these cards, or `None` unless there are 1 to 52.
    #[inline]
    pub fn new(cards: &[Card]) -> Option<Self> {
        let mut deck = Self { cards: [Card::ALL[0]; Self::FULL], len: cards.len() as u8 };
        deck.cards.get_mut(..cards.len())?.copy_from_slice(cards);
        (!cards.is_empty()).then_some(deck)
    }

    /// The first `cards` cards (taken to be from 1 to 52) of one of a seed's shuffled decks.
    ///
    /// A seed and a number give the same deck on every platform and in every release, and any
    /// number is as quick to reach as any other. `knockon accordion gen` numbers them from 1.
    ///
    /// ```
    /// # use knockon::accordion::Deck;
    /// assert_eq!(Deck::seeded(1, 1, 4).to_string(), "7C 4S 3S 8C");
    /// ```
    #[inline]
    pub fn seeded(seed: u64, number: u64, cards: usize) -> Self {
        super::seeded::deal(seed, number, cards)
    }

    /// The first `cards` of a full deck's cards, taken to be from 1 to 52.
    #[inline]
    pub(crate) fn first_of(all: &[Card; Self::FULL], cards: usize) -> Self {
        let len = cards.clamp(1, Self::FULL);
        let mut deck = Self { cards: *all, len: len as u8 };
        deck.cards[len..].fill(Card::ALL[0]);
        deck
    }

    /// The cards, first dealt first.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len as usize]
    }

    /// Appends the deck's lines, each with its line end. Much faster than formatting.
    #[doc(hidden)]
    pub fn write_lines(&self, out: &mut Vec<u8>) {
        /// For each card, its two letters and spaces. Four bytes are quicker to copy than three.
        const WORDS: [[u8; 4]; 64] = {
            let mut words = [[b' '; 4]; 64];
            let mut i = 0;
            while i < Card::ALL.len() {
                let card = Card::ALL[i];
                words[card.0 as usize][0] = card.rank().letter() as u8;
                words[card.0 as usize][1] = card.suit().letter() as u8;
                i += 1;
            }
            words
        };
        let mut text = [0; 3 * Self::FULL + 1];
        for (i, card) in self.cards.iter().enumerate() {
            text[3 * i..][..4].copy_from_slice(&WORDS[card.0 as usize % 64]);
        }
        let end = 3 * self.len as usize;
        text[3 * Self::LINE - 1] = b'\n';
        text[end - 1] = b'\n';
        out.extend_from_slice(&text[..end]);
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_lines(&mut text);
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cards()).finish()
    }
}

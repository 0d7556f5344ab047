//! Ranks, suits and cards.

use std::fmt;

/// A card's rank. Only equality matters in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Ace to king.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The judge's spelling: one of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }
}

/// Its [`letter`](Self::letter).
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// In alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The judge's spelling: one of `CDHS`.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }
}

/// Its [`letter`](Self::letter).
impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// What two cards share, so that one may move onto the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Match {
    /// They are of one suit.
    Suit,
    /// They are of one rank.
    Rank,
}

/// One of the 52 cards. It prints as the judge spells it, and parses from any usual spelling.
///
/// ```
/// use knockon::accordion::{Card, Rank, Suit};
///
/// let card: Card = "10♥".parse()?;
/// assert_eq!(card, Card::new(Rank::Ten, Suit::Hearts));
/// assert_eq!(card.to_string(), "TH");
/// # Ok::<(), knockon::text::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(
    /// The rank in bits 0 to 3, and the suit in bits 4 and 5.
    pub(super) u8,
);

impl Card {
    pub(super) const RANK_BITS: u8 = 0x0F;
    pub(super) const SUIT_BITS: u8 = 0x30;

    /// Every card: the clubs from ace to king, then diamonds, hearts and spades.
    pub const ALL: [Self; 52] = {
        let mut all = [Self(0); 52];
        let mut i = 0;
        while i < all.len() {
            all[i] = Self::new(Rank::ALL[i % 13], Suit::ALL[i / 13]);
            i += 1;
        }
        all
    };

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 | (suit as u8) << 4)
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[(self.0 & Self::RANK_BITS) as usize]
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4) as usize]
    }

    /// Whether the two share rank or suit, so that one may move onto the other.
    #[inline]
    pub fn matches(self, other: Self) -> bool {
        self.rank() == other.rank() || self.suit() == other.suit()
    }

    /// What the two share, if they match. Two copies of one card count as sharing their suit.
    #[inline]
    pub fn shared(self, other: Self) -> Option<Match> {
        let shared = if self.suit() == other.suit() { Match::Suit } else { Match::Rank };
        self.matches(other).then_some(shared)
    }

    /// Its bit in a set of cards.
    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

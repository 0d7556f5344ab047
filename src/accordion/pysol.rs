//! PySolFC's numbered deals.
//!
//! They agree with the Python package pysol_cards 0.24 on deals 1 to 40,000, and on 100 each near
//! 2³², 2⁶⁴ and 10²⁰. The exception is deal 32,000, where PySolFC has changed generators and that
//! package has not. The `ms` deals agree with it on five numbers, which cover the generator's three
//! ranges up to its last deal, 2³³ − 1.

use std::fmt;
use std::str::FromStr;

use rand_mt::Mt;

use super::{Card, Deck, Rank, Suit};
use crate::message;
use crate::parse::{ParseError, quoted};

/// From this deal on, PySolFC uses Python's generator in place of Microsoft's.
const FIRST_OF_PYTHON: u128 = 32_000;
/// How many deals PySolFC has under the prefix `ms`.
const MICROSOFT_DEALS: u128 = 1 << 33;

/// One of the numbered deals of PySolFC's Accordion, which is played by classic rules.
///
/// It parses from a number as PySolFC shows it: `1`, `#1`, `1234-5678`, or `ms100000` for a deal of
/// Microsoft's generator.
///
/// ```
/// use knockon::accordion::PysolDeal;
///
/// let deal: PysolDeal = "#1".parse()?;
/// assert_eq!(deal.deck(4).to_string(), "JD 2D 9H JC");
/// # Ok::<(), knockon::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PysolDeal {
    number: u128,
    has_ms_prefix: bool,
}

impl PysolDeal {
    /// The deal's first `cards` cards (taken to be from 1 to 52).
    pub fn deck(self, cards: usize) -> Deck {
        let is_microsoft = self.has_ms_prefix || self.number < FIRST_OF_PYTHON;
        let row = if is_microsoft { microsoft(self.number) } else { python(self.number) };
        Deck::first_of(&row, cards)
    }

    /// The deal whose number is `count` higher, if there is one.
    pub fn checked_add(self, count: u64) -> Option<Self> {
        let number = self.number.checked_add(count.into())?;
        (!self.has_ms_prefix || number < MICROSOFT_DEALS).then_some(Self { number, ..self })
    }
}

impl From<u128> for PysolDeal {
    fn from(number: u128) -> Self {
        Self { number, has_ms_prefix: false }
    }
}

impl fmt::Display for PysolDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.has_ms_prefix { "ms" } else { "" }, self.number)
    }
}

impl FromStr for PysolDeal {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        let text = word.to_ascii_lowercase();
        let text = text.trim().trim_start_matches('#').trim_start();
        let digits = text.strip_prefix("ms");
        let has_ms_prefix = digits.is_some();
        // A separator stands only between digits, so that `-5` is not taken for deal 5.
        let groups = Vec::from_iter(digits.unwrap_or(text).split(['-', '_', ',', ' ']));
        let number = groups.concat().parse().ok().filter(|_| !groups.contains(&""));
        let deal = number.and_then(|number| Self { number, has_ms_prefix }.checked_add(0));
        deal.ok_or_else(|| ParseError(message!("parse.pysol", word = quoted(word))))
    }
}

/// The shuffle of Microsoft's FreeCell, as FreeCell Pro extends it past deal 2³¹.
fn microsoft(number: u128) -> [Card; Deck::FULL] {
    let by_rank = Rank::ALL.map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)));
    let mut state = number as u32;
    shuffle(by_rank.as_flattened(), |bound| {
        // One step of `rand` in Microsoft's C library.
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let draw = match number >> 31 {
            0 => state >> 16 & 0x7FFF,
            1 => state >> 16 | 0x8000,
            _ => (state >> 16) + 1,
        };
        draw as usize % bound
    })
}

fn python(number: u128) -> [Card; Deck::FULL] {
    use Suit::*;
    let by_suit =
        [Clubs, Spades, Hearts, Diamonds].map(|suit| Rank::ALL.map(|it| Card::new(it, suit)));
    // Python seeds with the number's 32-bit digits, lowest first, and draws 53 bits for a float.
    let mut twister =
        Mt::new_with_key((0..=number.ilog2() / 32).map(|i| (number >> (32 * i)) as u32));
    shuffle(by_suit.as_flattened(), |bound| {
        let bits = u64::from(twister.next_u32() >> 5) << 26 | u64::from(twister.next_u32() >> 6);
        (bits as f64 / (1u64 << 53) as f64 * bound as f64) as usize
    })
}

/// PySolFC shuffles from the back, and deals from the back too.
fn shuffle(sorted: &[Card], mut below: impl FnMut(usize) -> usize) -> [Card; Deck::FULL] {
    let mut cards = std::array::from_fn(|place| sorted[place]);
    for place in (1..cards.len()).rev() {
        cards.swap(place, below(place + 1));
    }
    cards.reverse();
    cards
}

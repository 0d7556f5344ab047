//! PySolFC's numbered deals.

use crate::accordion::{Card, Deck, Rank, Suit};
use rand_mt::Mt;

/// From this deal on, PySolFC uses Python's generator in place of Microsoft's.
const FIRST_OF_PYTHON: u128 = 32_000;

/// The first `cards` cards of the row.
pub fn deal(number: u128, cards: usize) -> Deck {
    let row = if number < FIRST_OF_PYTHON { microsoft(number as u32) } else { python(number) };
    Deck::new(&row[..cards]).expect("the flag allows 1 to 52 cards")
}

fn microsoft(mut state: u32) -> Vec<Card> {
    let by_rank = Rank::ALL.map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)));
    shuffle(by_rank.concat(), |bound| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (state >> 16 & 0x7FFF) as usize % bound
    })
}

fn python(number: u128) -> Vec<Card> {
    use Suit::*;
    let by_suit =
        [Clubs, Spades, Hearts, Diamonds].map(|suit| Rank::ALL.map(|it| Card::new(it, suit)));
    // Python seeds with the number's 32-bit digits, lowest first, and draws 53 bits for a float.
    let mut twister =
        Mt::new_with_key((0..=number.ilog2() / 32).map(|i| (number >> (32 * i)) as u32));
    shuffle(by_suit.concat(), |bound| {
        let bits = u64::from(twister.next_u32() >> 5) << 26 | u64::from(twister.next_u32() >> 6);
        (bits as f64 / (1u64 << 53) as f64 * bound as f64) as usize
    })
}

fn shuffle(mut cards: Vec<Card>, mut below: impl FnMut(usize) -> usize) -> Vec<Card> {
    for place in (1..cards.len()).rev() {
        cards.swap(place, below(place + 1));
    }
    cards.reverse();
    cards
}

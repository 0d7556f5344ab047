//! The deals of a seed. Users store seeds, so this may never change its output.
//!
//! Each deal has its own xoshiro256++ generator, seeded through SplitMix64 from the seed and the
//! deal's number, so any deal is as quick to reach as the first.

use super::{Card, Deck};
use crate::random::{Random, digit};

/// Cards placed with one random word. The product of their ranges stays under 2^45.
const GROUP: usize = 8;

/// The first `cards` cards of a seed's deal, by a Fisher-Yates shuffle from the front.
#[inline]
pub fn deal(seed: u64, number: u64, cards: usize) -> Deck {
    const PRODUCTS: [u64; Deck::FULL.div_ceil(GROUP)] = {
        let (mut products, mut place) = ([1; _], 0);
        while place < Deck::FULL {
            products[place / GROUP] *= (Deck::FULL - place) as u64;
            place += 1;
        }
        products
    };
    let mut random = Random::new(seed, number);
    let mut all = Card::ALL;
    for (group, product) in PRODUCTS.into_iter().enumerate().take(cards.max(1).div_ceil(GROUP)) {
        let mut word = random.word(product);
        for place in GROUP * group..Deck::FULL.min(GROUP * (group + 1)) {
            all.swap(place, place + digit(&mut word, Deck::FULL - place));
        }
    }
    Deck::first_of(&all, cards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_as_likely_in_every_place() {
        const EXPECTED: f64 = 500.0;
        let mut counts = [[0.0; 52]; 52];
        for number in 0..52 * EXPECTED as u64 {
            for (place, card) in deal(7, number, 52).cards().iter().enumerate() {
                counts[place][13 * card.suit() as usize + card.rank() as usize] += 1.0;
            }
        }
        let deviation = |count: &f64| (count - EXPECTED).powi(2) / EXPECTED;
        let chi_squared: f64 = counts.as_flattened().iter().map(deviation).sum();
        // The mean is 52 × 51, and the standard deviation about 74.
        assert!((2400.0..2900.0).contains(&chi_squared), "{chi_squared}");
    }
}

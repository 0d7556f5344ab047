//! Seeded randomness. Users store seeds, so nothing here may ever change its output.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::accordion::{Card, Deck};

/// Cards placed with one random word. The product of their ranges stays under 2^45.
const GROUP: usize = 8;

/// A generator of random numbers.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's streams. Any is as cheap to reach as any other.
    #[inline]
    pub fn new(seed: u64, stream: u64) -> Self {
        // Scrambled first, so that neighbouring seeds do not share streams.
        let base = SplitMix64::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(stream)))
    }

    /// A number below `bound`, each as likely as another.
    pub fn below(&mut self, bound: usize) -> usize {
        digit(&mut self.word(bound as u64), bound)
    }

    /// A word from which digits can be drawn without bias, if their ranges multiply to `product`.
    /// This is Lemire's method, as batched by Brackett-Rozinsky and Lemire.
    #[inline]
    fn word(&mut self, product: u64) -> u64 {
        loop {
            let word = self.0.next_u64();
            let rest = word.wrapping_mul(product);
            if rest >= product || rest >= product.wrapping_neg() % product {
                return word;
            }
        }
    }
}

/// Takes the word for a fraction, and returns its first digit in base `base`.
#[inline]
fn digit(word: &mut u64, base: usize) -> usize {
    let wide = u128::from(*word) * base as u128;
    *word = wide as u64;
    (wide >> 64) as usize
}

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

    #[test]
    fn draws_are_unbiased_where_plain_scaling_is_not() {
        // Without rejection, half of all draws below 3 × 2^k would be multiples of 3.
        let (mut random, bound) = (Random::new(1, 1), 3 << (usize::BITS - 2));
        let multiples = (0..3000).filter(|_| random.below(bound).is_multiple_of(3)).count();
        assert!((900..1100).contains(&multiples), "{multiples}");
    }
}

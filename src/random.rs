//! Seeded randomness. Users store seeds, so nothing here may ever change its output.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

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
    pub fn word(&mut self, product: u64) -> u64 {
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
pub fn digit(word: &mut u64, base: usize) -> usize {
    let wide = u128::from(*word) * base as u128;
    *word = wide as u64;
    (wide >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_unbiased_where_plain_scaling_is_not() {
        // Without rejection, half of all draws below 3 × 2^k would be multiples of 3.
        let (mut random, bound) = (Random::new(1, 1), 3 << (usize::BITS - 2));
        let multiples = (0..3000).filter(|_| random.below(bound).is_multiple_of(3)).count();
        assert!((900..1100).contains(&multiples), "{multiples}");
    }
}

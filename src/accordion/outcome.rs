//! What is left when a game ends.

use std::{fmt, mem};

use super::Deck;

/// The sizes of the piles on a table. It prints as the judge's answer does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// With the cards in table order, piles bottom to top, bit `i` says that card `i` is a top.
    pub(super) tops: u64,
}

impl Outcome {
    pub(super) fn from_sizes(sizes: impl Iterator<Item = usize>) -> Self {
        let (mut tops, mut cards) = (0, 0);
        for size in sizes {
            cards += size;
            tops |= 1 << (cards - 1);
        }
        Self { tops }
    }

    /// The number of cards in each pile, left to right.
    #[inline]
    pub fn piles(self) -> impl ExactSizeIterator<Item = usize> {
        let (mut tops, mut cards) = (self.tops, 0);
        (0..tops.count_ones()).map(move |_| {
            let before = mem::replace(&mut cards, tops.trailing_zeros() + 1);
            tops &= tops - 1;
            (cards - before) as usize
        })
    }

    /// Whether one pile is left.
    #[inline]
    pub fn is_won(self) -> bool {
        self.tops.is_power_of_two()
    }

    /// Appends the judge's answer with its line end. Much faster than formatting.
    pub fn write_line(self, out: &mut Vec<u8>) {
        /// For each number, a space and its digits.
        const WORDS: [[u8; 4]; 64] = {
            let mut words = [[0; 4]; 64];
            let mut n = 0;
            while n < 64 {
                let (tens, ones) = (b'0' + n / 10, b'0' + n % 10);
                words[n as usize] = if n < 10 { [b' ', ones, 0, 0] } else { [b' ', tens, ones, 0] };
                n += 1;
            }
            words
        };
        let digits = |number: usize| 1 + usize::from(number > 9);
        let (start, piles) = (out.len(), self.piles());
        out.extend_from_slice(&[0; 24 + 2 * Deck::FULL]);
        let line = &mut out[start..];
        line[..2].copy_from_slice(&WORDS[piles.len() % 64][1..3]);
        let mut end = digits(piles.len());
        if self.is_won() {
            line[end..][..16].copy_from_slice(b" pile remaining:");
            end += 16;
        } else {
            line[end..][..17].copy_from_slice(b" piles remaining:");
            end += 17;
        }
        for size in piles {
            line[end..][..4].copy_from_slice(&WORDS[size % 64]);
            end += 1 + digits(size);
        }
        line[end] = b'\n';
        out.truncate(start + end + 1);
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(String::from_utf8_lossy(&line).trim_end())
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.piles()).finish()
    }
}

//! What is left when a game ends.

use std::{fmt, mem};

use super::{Deck, Judge};

/// The sizes of the piles on a table. It prints as UVa's answer does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Count the cards pile by pile, each from the bottom. Bit `i` says that card `i` tops its
    /// pile. So piles of 2, 1 and 3 cards have bits 1, 2 and 5.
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

    /// A judge's answer, without a line end.
    ///
    /// ```
    /// use knockon::accordion::{Judge, Rules, Table};
    ///
    /// let won = Table::new("QD AD".parse()?, Rules::Uva).play_out();
    /// assert_eq!(won.line_for(Judge::Uva), "1 pile remaining: 2");
    /// assert_eq!(won.line_for(Judge::Poj), "1 piles remaining: 2");
    /// # Ok::<(), knockon::text::Error>(())
    /// ```
    pub fn line_for(self, judge: Judge) -> String {
        let mut line = Vec::new();
        self.write_line_for(judge, &mut line);
        String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
    }

    /// Appends a judge's answer with its line end. Much faster than formatting.
    #[doc(hidden)]
    pub fn write_line_for(self, judge: Judge, out: &mut Vec<u8>) {
        /// Room for the longest line, and for the spare bytes of its last word.
        const ROOM: usize = "52 piles remaining:\n".len() + 2 * Deck::FULL + 4;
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
        out.extend_from_slice(&[0; ROOM]);
        let line = &mut out[start..];
        line[..2].copy_from_slice(&WORDS[piles.len() % 64][1..3]);
        let mut end = digits(piles.len());
        if self.is_won() && judge == Judge::Uva {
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
        f.write_str(&self.line_for(Judge::Uva))
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.piles()).finish()
    }
}

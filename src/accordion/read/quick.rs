//! The quick way: a whole, faultless deck of ASCII straight from the buffer, or nothing.

use std::io::Read;

use super::spelling;
use crate::accordion::{Card, Deck};
use crate::text::{Scanner, is_blank, is_line_end};

/// The bytes of the judge's line with the line end before it, rounded up to whole vectors.
const LINE_BYTES: usize = (3 * Deck::LINE).next_multiple_of(16);

/// What stands before each of that line's cards, and a mask of those places.
const GAPS: [[u8; LINE_BYTES]; 2] = {
    let (mut gaps, mut mask, mut i) = ([0; _], [0; _], 0);
    while i < Deck::LINE {
        (gaps[3 * i], mask[3 * i]) = (if i == 0 { b'\n' } else { b' ' }, 0xFF);
        i += 1;
    }
    [gaps, mask]
};

/// Reads a deck of `size` cards. The scanner stands at the line end after the deck before.
#[inline]
pub fn deck(scanner: &mut Scanner<impl Read>, size: usize) -> Option<Deck> {
    let bytes = scanner.buffered();
    let mut deck = Deck { cards: [Card::ALL[0]; Deck::FULL], len: size as u8 };
    let mut walk = Walk { bytes, at: 0, lines: 0, line_start: 0 };
    let mut seen = 0;
    for line in deck.cards[..size].chunks_mut(Deck::LINE) {
        if !walk.judges_line(line, &mut seen) {
            for slot in line {
                *slot = walk.card()?;
                seen |= slot.bit();
            }
        }
    }
    while is_blank(*bytes.get(walk.at)?) {
        walk.at += 1;
    }
    if !is_line_end(bytes[walk.at]) || seen.count_ones() as usize != size {
        return None;
    }
    scanner.pass(walk.at, walk.lines, walk.at - walk.line_start);
    Some(deck)
}

struct Walk<'a> {
    bytes: &'a [u8],
    at: usize,
    lines: usize,
    line_start: usize,
}

impl Walk<'_> {
    /// Reads a line end and then a full line laid out as the judge's is, without a branch a card.
    #[inline]
    fn judges_line(&mut self, cards: &mut [Card], seen: &mut u64) -> bool {
        let start = self.at + usize::from(self.bytes.get(self.at) == Some(&b'\r'));
        let (Some(text), Ok(cards)) = (
            self.bytes[start..].first_chunk::<LINE_BYTES>(),
            <&mut [Card; Deck::LINE]>::try_from(cards),
        ) else {
            return false;
        };
        let mut bits = 0;
        for (word, slot) in text.as_chunks::<3>().0.iter().zip(cards) {
            let [_, spelled @ ..] = *word;
            *slot = Card(spelling::bits(spelled));
            bits |= slot.bit();
        }
        let wrong_gaps =
            (0..LINE_BYTES).fold(0, |any, i| any | (text[i] & GAPS[1][i]) ^ GAPS[0][i]);
        if wrong_gaps != 0 || bits >> spelling::NONE != 0 {
            return false;
        }
        *seen |= bits;
        (self.at, self.lines, self.line_start) =
            (start + 3 * Deck::LINE, self.lines + 1, start + 1);
        true
    }

    /// Reads a gap of blanks and line ends, and the card after it.
    #[inline]
    fn card(&mut self) -> Option<Card> {
        if let [b' ', rank, suit, ..] = self.bytes[self.at..]
            && let Some(card) = spelling::pair(rank, suit)
        {
            self.at += 3;
            return Some(card);
        }
        let gap = self.at;
        loop {
            match self.bytes[self.at..] {
                [b'\r', b'\n', ..] => {}
                [byte, ..] if is_line_end(byte) => {
                    (self.lines, self.line_start) = (self.lines + 1, self.at + 1);
                }
                [byte, ..] if is_blank(byte) => {}
                _ => break,
            }
            self.at += 1;
        }
        let (card, len) = spelling::prefix(&self.bytes[self.at..]).filter(|_| self.at > gap)?;
        self.at += len;
        Some(card)
    }
}

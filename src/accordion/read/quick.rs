//! The quick way: a whole, faultless deck of ASCII straight from the buffer, or nothing.

use std::io::Read;

use super::spelling;
use crate::accordion::{Card, Deck};
use crate::text::{Scanner, is_blank, is_line_end};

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
            self.bytes[start..].first_chunk::<{ 3 * Deck::LINE }>(),
            <&mut [Card; Deck::LINE]>::try_from(cards),
        ) else {
            return false;
        };
        let mut bits = 0;
        for (i, (&[gap, rank, suit], slot)) in text.as_chunks().0.iter().zip(cards).enumerate() {
            match spelling::pair(rank, suit) {
                Some(card) if gap == if i == 0 { b'\n' } else { b' ' } => *slot = card,
                _ => return false,
            }
            bits |= slot.bit();
        }
        *seen |= bits;
        (self.at, self.lines, self.line_start) = (start + text.len(), self.lines + 1, start + 1);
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

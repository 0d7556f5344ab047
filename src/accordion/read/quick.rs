//! The quick way: a whole, faultless deck of ASCII straight from the buffer, or nothing.

use std::io::Read;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u8x64, u64x8};

use super::spelling;
use crate::accordion::{Card, Deck};
use crate::simd::dispatch;
use crate::text::{Scanner, is_blank, is_line_end};

/// Appends decks of `size` cards, until there are `most` or one needs the general way. The scanner
/// stands at the line end after the deck before.
pub fn decks(scanner: &mut Scanner<impl Read>, size: usize, decks: &mut Vec<Deck>, most: usize) {
    dispatch!(crate::simd::level(), simd => {
        while decks.len() < most {
            // Filled in place: copying cards that were just written stalls the processor.
            let deck = decks.push_mut(Deck { cards: [Card::ALL[0]; Deck::FULL], len: size as u8 });
            if fill(simd, scanner, &mut deck.cards[..size]).is_none() {
                decks.pop();
                break;
            }
        }
    });
}

/// What some cards took up.
struct Walk {
    bytes: usize,
    lines: usize,
    /// Where the last line began.
    line_start: usize,
    /// The set of the cards.
    seen: u64,
}

#[inline(always)]
fn fill<S: Simd>(simd: S, scanner: &mut Scanner<impl Read>, cards: &mut [Card]) -> Option<()> {
    let text = scanner.quick_bytes();
    let mut walk = match exact(simd, text, cards) {
        Some(walk) => walk,
        None => loose(text, cards)?,
    };
    while is_blank(*text.get(walk.bytes)?) {
        walk.bytes += 1;
    }
    (is_line_end(text[walk.bytes]) && walk.seen.count_ones() as usize == cards.len())
        .then(|| scanner.pass(walk.bytes, walk.lines, walk.bytes - walk.line_start))
}

/// A line of the judge's format: each card comes after a space, and the first after a line end.
const LINE: usize = 3 * Deck::LINE;
/// A line and the bytes after it, so that whole vectors can be loaded from its first three bytes.
type Line = [u8; 3 * 32 + 2];
/// Stands in for a card's bits where a byte is not what the format has there.
const WRONG: u8 = 0x80;

/// Reads a full deck as the judge writes it, but with either line end.
#[inline(always)]
fn exact<S: Simd>(simd: S, text: &[u8], cards: &mut [Card]) -> Option<Walk> {
    let cards = cards.try_into().ok()?;
    let first = usize::from(*text.first()? == b'\r');
    let second = first + LINE + usize::from(*text.get(first + LINE)? == b'\r');
    let lines = [text[first..].first_chunk()?, text[second..].first_chunk()?];
    // The narrowest vectors cannot shift each lane by its own amount, and tables beat them.
    let seen = if S::u8s::LEN > 16 { at_once(simd, lines, cards) } else { by_table(lines, cards) }?;
    Some(Walk { bytes: second + LINE, lines: 2, line_start: second + 1, seen })
}

/// Reads the cards one by one with no branch, and returns their set.
#[inline(always)]
fn by_table(lines: [&Line; 2], cards: &mut [Card; Deck::FULL]) -> Option<u64> {
    /// For each byte, its bits as a rank and its bits as a suit.
    static BITS: [[u8; 2]; 256] = {
        let (mut bits, mut slot) = ([[WRONG; 2]; 256], 0);
        while slot < 16 {
            bits[RANKS[0][slot] as usize][0] = RANKS[1][slot];
            bits[SUITS[0][slot] as usize][1] = SUITS[1][slot];
            slot += 1;
        }
        bits
    };
    let (mut seen, mut any_bits, mut wrong_gaps) = (0, 0, 0);
    for (line, cards) in lines.into_iter().zip(cards.as_chunks_mut::<{ Deck::LINE }>().0) {
        for (i, (&[gap, rank, suit], card)) in line.as_chunks().0.iter().zip(cards).enumerate() {
            let bits = BITS[usize::from(rank)][0] | BITS[usize::from(suit)][1];
            *card = Card(bits);
            seen |= 1 << (bits % 64);
            any_bits |= bits;
            wrong_gaps |= gap ^ if i == 0 { b'\n' } else { b' ' };
        }
    }
    (any_bits < WRONG && wrong_gaps == 0).then_some(seen)
}

/// Reads all cards at once, and returns their set.
#[inline(always)]
fn at_once<S: Simd>(simd: S, lines: [&Line; 2], cards: &mut [Card; Deck::FULL]) -> Option<u64> {
    let gaps = column(simd, lines[0], 0).combine(column(simd, lines[1], 0));
    let ranks = column(simd, lines[0], 1).combine(column(simd, lines[1], 1));
    let suits = column(simd, lines[0], 2).combine(column(simd, lines[1], 2));

    let wrong = u8x64::splat(simd, WRONG);
    let (rank_bits, suit_bits) = (look_up(simd, ranks, &RANKS), look_up(simd, suits, &SUITS));
    let expected = u8x64::from_fn(simd, |lane| if lane % 32 == 0 { b'\n' } else { b' ' });
    let bits = gaps.simd_eq(expected).select(rank_bits | suit_bits, wrong);

    // Into the order of the deck. The spare lanes repeat its first cards.
    let lane = |card: usize| card / Deck::LINE % 2 * 32 + 3 * (card % Deck::LINE) % 32;
    let bits = bits.swizzle_dyn(u8x64::from_fn(simd, |card| lane(card) as u8));
    if bits.simd_ge(WRONG).any_true() {
        return None;
    }
    *cards = std::array::from_fn(|i| Card(bits[i]));

    let (eights, one): (u64x8<S>, _) = (bits.bitcast(), u64x8::splat(simd, 1));
    let mut sets = u64x8::splat(simd, 0);
    for byte in 0..8 {
        sets |= one << (eights >> (8 * byte) & 63);
    }
    Some(sets.as_slice().iter().fold(0, |all, set| all | set))
}

/// A table of the ranks or of the suits: for each [`slot`], its letter, and that letter's bits.
type Letters = [[u8; 16]; 2];
const RANKS: Letters = letters(Card::RANK_BITS);
const SUITS: Letters = letters(Card::SUIT_BITS);

/// A place in a table of 16, which no two ranks share, nor two suits. The low four bits of a letter
/// would do, but for `Q` and `T`. So letters past `P` are first moved down by five.
const fn slot(letter: u8) -> usize {
    (if letter > b'P' { letter - 5 } else { letter }) as usize % 16
}

const fn letters(bits: u8) -> Letters {
    let (mut table, mut i) = ([[0; 16], [WRONG; 16]], 0);
    while i < Card::ALL.len() {
        let card = Card::ALL[i];
        let letter =
            if bits == Card::RANK_BITS { card.rank().letter() } else { card.suit().letter() };
        table[0][slot(letter as u8)] = letter as u8;
        table[1][slot(letter as u8)] = card.0 & bits;
        i += 1;
    }
    table
}

/// The bits of each byte's letter, or [`WRONG`] if the table does not have it.
#[inline(always)]
fn look_up<S: Simd>(simd: S, bytes: u8x64<S>, table: &Letters) -> u8x64<S> {
    let slots = bytes.simd_gt(b'P').select(bytes - 5, bytes) & 15;
    let row = |row: usize| u8x64::block_splat(u8x16::from_slice(simd, &table[row]));
    let is_known = row(0).swizzle_dyn_within_blocks(slots).simd_eq(bytes);
    is_known.select(row(1).swizzle_dyn_within_blocks(slots), u8x64::splat(simd, WRONG))
}

/// Every third byte from `first` on, with number `i` in lane `3 * i % 32`. No two share a lane, so
/// it takes only a blend of three vectors.
#[inline(always)]
fn column<S: Simd>(simd: S, text: &Line, first: usize) -> u8x32<S> {
    let part = |part: usize| u8x32::from_slice(simd, &text[first + 32 * part..][..32]);
    let owner = u8x32::from_fn(simd, |lane| (lane % 3) as u8);
    owner.simd_eq(0).select(part(0), owner.simd_eq(1).select(part(1), part(2)))
}

/// Reads cards in any ASCII spelling, each after some blanks or line ends.
#[inline(never)]
fn loose(text: &[u8], cards: &mut [Card]) -> Option<Walk> {
    let (mut rest, mut lines, mut line_start, mut seen) = (text, 0, 0, 0);
    for slot in cards {
        let plain = if let [b' ', card @ ..] = rest { spelling::prefix(card) } else { None };
        (*slot, rest) = if let Some(found) = plain {
            found
        } else {
            let gap = rest.iter().position(|&byte| !is_blank(byte) && !is_line_end(byte))?;
            for at in (0..gap).filter(|&at| is_line_end(rest[at])) {
                lines += usize::from(!rest[at..].starts_with(b"\r\n"));
                line_start = text.len() - rest.len() + at + 1;
            }
            spelling::prefix(&rest[gap..]).filter(|_| gap > 0)?
        };
        seen |= slot.bit();
    }
    Some(Walk { bytes: text.len() - rest.len(), lines, line_start, seen })
}

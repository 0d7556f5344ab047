//! The ways to write a card. Both ways of reading use these tables.

use std::iter;

use crate::accordion::{Card, Rank, Suit};

/// Set in a table's entry for a byte that means nothing there.
const NONE: u8 = 0x80;

/// Each byte's bits of a [`Card`], read as a rank and as a suit.
const TABLES: ([u8; 256], [u8; 256]) = {
    let (mut ranks, mut suits) = ([NONE; 256], [NONE; 256]);
    let mut i = 0;
    while i < Card::ALL.len() {
        let card = Card::ALL[i];
        let (rank, suit) = (card.rank().letter(), card.suit().letter());
        ranks[rank as usize] = card.0 & Card::RANK_BITS;
        ranks[rank.to_ascii_lowercase() as usize] = card.0 & Card::RANK_BITS;
        suits[suit as usize] = card.0 & Card::SUIT_BITS;
        suits[suit.to_ascii_lowercase() as usize] = card.0 & Card::SUIT_BITS;
        i += 1;
    }
    ranks[b'1' as usize] = Rank::Ace as u8;
    (ranks, suits)
};

/// The card spelled by one byte for its rank and one for its suit.
#[inline]
fn pair(rank: u8, suit: u8) -> Option<Card> {
    let bits = TABLES.0[rank as usize] | TABLES.1[suit as usize];
    (bits < NONE).then_some(Card(bits))
}

/// The card that `bytes` start with, rank first, and what follows it.
#[inline]
pub fn prefix(bytes: &[u8]) -> Option<(Card, &[u8])> {
    match bytes {
        [b'1', b'0', suit, rest @ ..] => Some((pair(b'T', *suit)?, rest)),
        [rank, suit, rest @ ..] => Some((pair(*rank, *suit)?, rest)),
        _ => None,
    }
}

/// The card that `bytes` start with, rank or suit first, and what follows it. No letter is both a
/// rank and a suit, so there is one reading.
fn either_way(bytes: &[u8]) -> Option<(Card, &[u8])> {
    prefix(bytes).or_else(|| match bytes {
        [suit, b'1', b'0', rest @ ..] => Some((pair(b'T', *suit)?, rest)),
        [suit, rank, rest @ ..] => Some((pair(*rank, *suit)?, rest)),
        _ => None,
    })
}

/// The card that a whole word spells, with its suit last or first, as a letter or a symbol.
pub fn word(word: &str) -> Option<Card> {
    // A card has at most three characters, so a fourth is enough to refuse a word.
    let mut start = [NONE; 4];
    let len = start.iter_mut().zip(word.chars()).map(|(slot, c)| *slot = letter(c)).count();
    either_way(&start[..len]).and_then(|(card, rest)| rest.is_empty().then_some(card))
}

/// The cards that a word starts with, as in `ACAS8D`, each with its length in characters; and the
/// rest of the word.
pub fn run(word: &str) -> (Vec<(Card, usize)>, String) {
    let letters = letters(word);
    let (mut cards, mut rest) = (Vec::new(), &letters[..]);
    while let Some((card, shorter)) = either_way(rest) {
        cards.push((card, rest.len() - shorter.len()));
        rest = shorter;
    }
    (cards, word.chars().skip(letters.len() - rest.len()).collect())
}

/// How many cards a word starts with that have their rank first.
pub fn count_rank_first(word: &str) -> usize {
    iter::successors(prefix(&letters(word)), |(_, rest)| prefix(rest)).count()
}

/// A jack, queen or king as Solvitaire may write it, from `11C` to `13S`.
pub fn numbered(word: &str) -> Option<Card> {
    match letters(word)[..] {
        [b'1', digit @ b'1'..=b'3', suit] => pair(b"JQK"[usize::from(digit - b'1')], suit),
        _ => None,
    }
}

pub fn is_rank(c: char) -> bool {
    pair(letter(c), b'C').is_some()
}

pub fn is_suit(c: char) -> bool {
    pair(b'A', letter(c)).is_some()
}

/// A byte for each character, with suit symbols as their letters.
fn letters(word: &str) -> Vec<u8> {
    word.chars().map(letter).collect()
}

fn letter(c: char) -> u8 {
    let suit = match c {
        '♣' | '♧' => Suit::Clubs,
        '♦' | '♢' => Suit::Diamonds,
        '♥' | '♡' | '❤' => Suit::Hearts,
        '♠' | '♤' => Suit::Spades,
        _ => return if c.is_ascii() { c as u8 } else { NONE },
    };
    suit.letter() as u8
}

//! The ways to write a card. Both ways of reading use these tables.

use crate::accordion::{Card, Rank, Suit};

/// In place of a card's bits, for two bytes that spell none. It fits in a set of cards.
pub const NONE: u8 = 63;

/// The card that two bytes spell, by suit and then rank. Clean input touches eight cache lines.
static PAIRS: [[u8; 256]; 256] = {
    let mut pairs = [[NONE; 256]; 256];
    let mut i = 0;
    while i < 2 * Card::ALL.len() {
        let card = Card::ALL[i / 2];
        let (rank, suit) = (card.rank().letter(), card.suit().letter());
        let ranks = &mut pairs[if i % 2 == 0 { suit } else { suit.to_ascii_lowercase() } as usize];
        ranks[rank as usize] = card.0;
        ranks[rank.to_ascii_lowercase() as usize] = card.0;
        if matches!(card.rank(), Rank::Ace) {
            ranks[b'1' as usize] = card.0;
        }
        i += 1;
    }
    pairs
};

/// The bits of the card with this rank and suit, or [`NONE`].
#[inline]
pub fn bits(rank_and_suit: [u8; 2]) -> u8 {
    PAIRS.as_flattened()[usize::from(u16::from_le_bytes(rank_and_suit))]
}

/// The card spelled by one byte for its rank and one for its suit.
#[inline]
pub fn pair(rank: u8, suit: u8) -> Option<Card> {
    Some(bits([rank, suit])).filter(|&bits| bits != NONE).map(Card)
}

/// The card that `bytes` start with, rank first, and its length.
#[inline]
pub fn prefix(bytes: &[u8]) -> Option<(Card, usize)> {
    match *bytes {
        [b'1', b'0', suit, ..] => Some((pair(b'T', suit)?, 3)),
        [rank, suit, ..] => Some((pair(rank, suit)?, 2)),
        _ => None,
    }
}

/// The card that a whole word spells, with its suit last or first, as a letter or a symbol.
pub fn word(word: &str) -> Option<Card> {
    let mut bytes: Vec<u8> = word.chars().map(letter).collect();
    let whole = |bytes: &[u8]| prefix(bytes).filter(|&(_, len)| len == bytes.len());
    let (card, _) = whole(&bytes).or_else(|| {
        bytes.get(1)?;
        bytes.rotate_left(1);
        whole(&bytes)
    })?;
    Some(card)
}

fn letter(c: char) -> u8 {
    let suit = match c {
        '♣' | '♧' => Suit::Clubs,
        '♦' | '♢' => Suit::Diamonds,
        '♥' | '♡' | '❤' => Suit::Hearts,
        '♠' | '♤' => Suit::Spades,
        _ => return if c.is_ascii() { c as u8 } else { b'?' },
    };
    suit.letter() as u8
}

/// Whether a line could be cards, perhaps mistyped, and so is no title.
pub fn could_be_cards(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let cards = words.iter().filter(|text| word(text).is_some()).count();
    let is_part = |c| pair(letter(c), b'C').or(pair(b'A', letter(c))).is_some();
    // A lone number is more likely a count of decks than half a card.
    let half_a_card = |text: &&str| {
        text.chars().count() <= 3 && text.chars().any(is_part) && text.parse::<u8>().is_err()
    };
    let run_together = prefix(line.as_bytes())
        .and_then(|(_, len)| prefix(&line.as_bytes()[len..]))
        .is_some_and(|_| words[0].bytes().any(|byte| byte.is_ascii_digit()));
    let split_apart = words.len() > 3 && words.iter().all(|text| text.chars().count() <= 2);
    2 * cards >= words.len()
        || cards > 3
        || words.iter().all(half_a_card)
        || run_together
        || split_apart
}

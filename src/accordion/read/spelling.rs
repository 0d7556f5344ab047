//! The ways to write a card. Both ways of reading use these tables.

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

/// The card that a whole word spells, with its suit last or first, as a letter or a symbol.
pub fn word(word: &str) -> Option<Card> {
    let mut bytes: Vec<u8> = word.chars().map(letter).collect();
    let whole =
        |bytes: &[u8]| prefix(bytes).and_then(|(card, rest)| rest.is_empty().then_some(card));
    whole(&bytes).or_else(|| {
        bytes.get(1)?;
        bytes.rotate_left(1);
        whole(&bytes)
    })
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
        .and_then(|(_, rest)| prefix(rest))
        .is_some_and(|_| words[0].bytes().any(|byte| byte.is_ascii_digit()));
    let split_apart = words.len() > 3 && words.iter().all(|text| text.chars().count() <= 2);
    2 * cards >= words.len()
        || cards > 3
        || words.iter().all(half_a_card)
        || run_together
        || split_apart
}

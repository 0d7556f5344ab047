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

/// The words of a line, whatever stands between them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && (c.is_ascii() || letter(c) == NONE))
        .filter(|text| !text.is_empty())
}

/// Whether a line is mostly cards, or has more of them than a title would.
pub fn has_cards(line: &str) -> bool {
    let cards = words(line).filter_map(word).count();
    cards > 3 || (cards > 0 && 2 * cards >= words(line).count())
}

/// Whether a line could be cards that are mistyped, or written in some other way.
pub fn could_be_cards(line: &str) -> bool {
    let words: Vec<&str> = words(line).collect();
    let is_rank = |c| pair(letter(c), b'C').is_some();
    let is_suit = |c| pair(b'A', letter(c)).is_some();
    let half_a_card = |text: &&str| match text.chars().count() {
        // A lone number is more likely a count of decks.
        _ if text.parse::<u8>().is_ok() => false,
        ..=2 => text.contains(is_rank) || text.contains(is_suit),
        3 => text.starts_with(is_rank) || text.ends_with(is_suit),
        _ => false,
    };
    let run_together = |text: &&str| {
        let bytes: Vec<u8> = text.chars().map(letter).collect();
        let cards = iter::successors(prefix(&bytes), |(_, rest)| prefix(rest)).count();
        cards > 2 || (cards == 2 && !text.contains(char::is_lowercase))
    };
    let is_column_number = |text: &&str| text.parse().is_ok_and(|number: u8| number > 13);
    let split_apart = words.len() > 3
        && words.iter().all(|text| text.chars().count() <= 2)
        && !words.iter().any(is_column_number);
    let lower = line.to_lowercase();
    let spelled_out = ["clubs", "diamonds", "hearts", "spades"].map(|it| lower.matches(it).count());
    !line.trim_end().ends_with(':')
        && ((!words.is_empty() && words.iter().all(half_a_card))
            || words.first().is_some_and(run_together)
            || split_apart
            || spelled_out.iter().sum::<usize>() > 1)
}

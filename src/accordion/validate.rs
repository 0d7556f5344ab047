//! The judge's exact format.

use std::io::Read;

use super::read::card_twice;
use super::{Card, Deck, Rank, Suit};
use crate::text::{Error, Exact};

/// Checks that a file is in the judge's exact format, with decks of `cards` different cards
/// (52 at the judge; taken to be from 1 to 52).
///
/// # Errors
///
/// The first departure from that format.
pub fn validate(input: impl Read, cards: usize) -> Result<(), Error> {
    let cards = cards.clamp(1, Deck::FULL);
    let mut text = Exact::new(input);
    while text.accept(|byte| (byte == b'#').then_some(()))?.is_none() {
        let mut seen = 0;
        for number in 1..=cards {
            let start = text.scanner.here();
            let card = card(&mut text, if number == 1 { "a card or `#`" } else { "a card" })?;
            if seen & card.bit() != 0 {
                return Err(card_twice(&text.scanner, text.scanner.since(start), card).into());
            }
            seen |= card.bit();
            if number == cards || number == Deck::LINE {
                text.line_feed("a line feed after the line's last card")?;
            } else {
                text.space()?;
            }
        }
    }
    text.line_feed("a line feed after `#`")?;
    text.end()
}

fn card(text: &mut Exact<impl Read>, what: &str) -> Result<Card, Error> {
    let rank = |byte| Rank::ALL.into_iter().find(|rank| rank.letter() as u8 == byte);
    let suit = |byte| Suit::ALL.into_iter().find(|suit| suit.letter() as u8 == byte);
    Ok(Card::new(text.expect(what, rank)?, text.expect("a suit: C, D, H or S", suit)?))
}

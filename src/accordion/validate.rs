//! The judge's exact format.

use std::io::Read;

use super::read::card_twice;
use super::{Card, Deck, Rank, Suit};
use crate::message;
use crate::text::{Error, Exact};

/// Checks that a file is in the judge's exact format, with decks of `cards` different cards
/// (52 at the judge; taken to be from 1 to 52).
///
/// # Errors
///
/// The first place where the file differs from that format.
pub fn validate(input: impl Read, cards: usize) -> Result<(), Error> {
    let cards = cards.clamp(1, Deck::FULL);
    let mut text = Exact::new(input);
    while text.accept(|byte| (byte == b'#').then_some(()))?.is_none() {
        let mut seen = 0;
        for number in 1..=cards {
            let start = text.scanner.here();
            let card = card(&mut text, number == 1)?;
            if seen & card.bit() != 0 {
                return Err(card_twice(&text.scanner, text.scanner.since(start), card).into());
            }
            seen |= card.bit();
            if number == cards || number == Deck::LINE {
                text.line_feed(|| message!("expected.line-feed-after-cards"))?;
            } else {
                text.space()?;
            }
        }
    }
    text.line_feed(|| message!("expected.line-feed-after-hash"))?;
    text.end()
}

fn card(text: &mut Exact<impl Read>, is_first: bool) -> Result<Card, Error> {
    let rank = |byte| Rank::ALL.into_iter().find(|rank| rank.letter() as u8 == byte);
    let suit = |byte| Suit::ALL.into_iter().find(|suit| suit.letter() as u8 == byte);
    let label =
        || if is_first { message!("expected.card-or-hash") } else { message!("expected.card") };
    Ok(Card::new(text.expect(label, rank)?, text.expect(|| message!("expected.suit"), suit)?))
}

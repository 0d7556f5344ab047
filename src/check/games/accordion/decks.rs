//! Full decks that play in a chosen way.

use super::model;
use crate::accordion::{Card, Deck, Rules, Table};
use crate::random::Random;

/// The end of a deck at which its moves happen.
#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

/// How many moves forced play makes with these cards.
pub fn moves(cards: &[Card]) -> usize {
    // The model does not look again at cards that cannot move, so it is far quicker than a table.
    Deck::new(cards).and_then(|deck| model::moves(&deck, &[])).map_or(0, |moves| moves.len())
}

pub fn shuffled(random: &mut Random) -> Deck {
    some_cards(random, Deck::FULL)
}

fn some_cards(random: &mut Random, count: usize) -> Deck {
    Deck::seeded(random.below(1 << 30) as u64, 1, count)
}

/// A deck that is won in the fewest moves: each card matches the one before it.
pub fn won_at_once(random: &mut Random) -> Deck {
    let mut cards = Card::ALL;
    for suit in 0..4 {
        // The suit starts at the rank where the last one ended.
        let start = if suit == 0 { random.below(13) } else { cards[13 * suit - 1].rank() as usize };
        cards[13 * suit..][..13].rotate_left(start);
    }
    full(&cards)
}

/// A deck whose first or last few cards make just this many moves, and whose others make none.
/// Past a dozen moves it is slow to find.
pub fn with_moves(random: &mut Random, count: usize, side: Side) -> Deck {
    loop {
        let len = 1 + random.below(count + 8);
        let core = some_cards(random, len);
        if moves(core.cards()) == count {
            let deck = padded(random, core.cards(), side);
            if moves(deck.cards()) == count {
                return deck;
            }
        }
    }
}

/// A deck with these different cards at one side, and the rest in an order that adds no move, as
/// far as one can be found.
pub fn padded(random: &mut Random, core: &[Card], side: Side) -> Deck {
    // The cards that the padding adjoins, nearest last. Matching works the same in a mirror.
    let edge: Vec<Card> = match (side, Deck::new(core)) {
        (Side::Left, Some(core)) => {
            let mut table = Table::new(core, Rules::Uva);
            while table.advance().is_some() {}
            table.piles().filter_map(|pile| pile.last().copied()).collect()
        }
        _ => core.iter().rev().copied().collect(),
    };
    let mut padding = Vec::new();
    for _ in 0..100 {
        let mut spare = shuffled(random).cards().to_vec();
        spare.retain(|card| !core.contains(card));
        let mut row = edge.clone();
        while let Some(index) = spare.iter().position(|&card| is_stuck(card, &row)) {
            row.push(spare.remove(index));
        }
        padding = [&row[edge.len()..], &spare].concat();
        if spare.is_empty() {
            break;
        }
    }
    full(&match side {
        Side::Left => [core, &padding].concat(),
        Side::Right => padding.iter().rev().chain(core).copied().collect(),
    })
}

fn is_stuck(card: Card, row: &[Card]) -> bool {
    !row.iter().rev().take(3).step_by(2).any(|&top| card.matches(top))
}

pub fn full(cards: &[Card]) -> Deck {
    Deck::new(cards).expect("there are 52 cards")
}

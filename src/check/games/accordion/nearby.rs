//! Decks to experiment with: at random, and close to a given one.

use super::cases::wins;
use super::decks::{Side, full, moves, padded, shuffled, with_moves, won_at_once};
use crate::accordion::{Deck, Event, Replay, Rules};
use crate::random::Random;

/// Mostly one deck with a few moves, so that each has few facts.
pub fn small_input(random: &mut Random) -> Vec<Deck> {
    let few_moves = |random: &mut Random| {
        let (count, side) = (random.below(6), [Side::Left, Side::Right][random.below(2)]);
        with_moves(random, count, side)
    };
    match random.below(20) {
        // A win that takes every kind of move, so that "one pile is left" does not mean "easy".
        0 => wins(random, 1),
        1 => vec![few_moves(random), few_moves(random)],
        2 | 3 => vec![shuffled(random)],
        4 | 5 => {
            // One tall pile, and a few cards that stay.
            let (won, kept) = (won_at_once(random), Deck::FULL - 1 - random.below(7));
            vec![padded(random, &won.cards()[..kept], Side::Left)]
        }
        _ => vec![few_moves(random)],
    }
}

/// Several decks less one, or else the deck with two of its cards exchanged.
pub fn neighbours(decks: &[Deck]) -> Vec<Vec<Deck>> {
    let [deck] = decks else {
        return [decks.get(1..), decks.get(..decks.len().saturating_sub(1))]
            .into_iter()
            .flatten()
            .map(Vec::from)
            .collect();
    };
    let cards = deck.cards();
    let replay = Replay::forced(*deck, Rules::Uva);
    let has_moved = |index: &usize| {
        replay.events().any(|it| matches!(it, Event::Move { card, .. } if card == cards[*index]))
    };
    // The cards that are likeliest to matter: those that move, the next ones dealt, and the ends.
    let movers = (0..Deck::FULL).filter(has_moved).take(3);
    let chosen = movers.flat_map(|index| index..index + 3).chain([1, 2, Deck::FULL - 1]);
    let exchanged = |(one, other)| {
        let mut cards = cards.to_vec();
        cards.swap(one, other);
        full(&cards)
    };
    let pairs = chosen.filter(|&one| one < Deck::FULL).map(|one| {
        let others = (0..Deck::FULL)
            .filter(move |other| other.abs_diff(one) > 3)
            .map(move |other| (one, other));
        // A change that adds moves would bring in something new.
        others.map(exchanged).min_by_key(|it| moves(it.cards()))
    });
    pairs.flatten().map(|deck| vec![deck]).collect()
}

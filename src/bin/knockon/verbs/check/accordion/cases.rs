//! The inputs that an Accordion program must get right.

use std::cmp::Reverse;
use std::iter::repeat_with;

use knockon::accordion::{Deck, Rules, play_all};

use super::decks::{Side, full, moves, shuffled, with_moves, won_at_once};
use crate::verbs::check::problem::Case;
use knockon::random::Random;

/// The problem states no limit.
pub const MOST_DECKS: usize = 1000;

pub fn all() -> Vec<Case<Vec<Deck>>> {
    vec![
        Case::fixed("sample", |random| vec![shuffled(random)]),
        Case::fixed("no-moves", |random| vec![no_moves(random)]),
        Case::fixed("one-pile", |random| vec![won_at_once(random)]),
        Case::fixed("one-move-at-left", |random| vec![with_moves(random, 1, Side::Left)]),
        Case::fixed("one-move-at-right", |random| vec![with_moves(random, 1, Side::Right)]),
        Case::fixed("same-deck-twice", |random| vec![shuffled(random); 2]),
        Case::fixed("after-one-pile", |random| vec![won_at_once(random), shuffled(random)]),
        Case::fixed("after-no-moves", |random| vec![no_moves(random), shuffled(random)]),
        Case::sized("random", 10, many(shuffled)),
        Case::sized("late-collapses", 20, busiest(late_collapse)),
        Case::sized("long-games", 20, busiest(shuffled)),
        Case::sized("wins", 40, wins),
        Case::sized("few-moves-at-left", 200, many(|random| few_moves(random, Side::Left))),
        Case::sized("few-moves-at-right", 200, many(|random| few_moves(random, Side::Right))),
        Case::sized("random", 200, many(shuffled)),
        Case::sized("random", MOST_DECKS, many(shuffled)),
    ]
}

pub fn many(deck: fn(&mut Random) -> Deck) -> impl Fn(&mut Random, usize) -> Vec<Deck> {
    move |random, count| repeat_with(|| deck(random)).take(count).collect()
}

/// Those with the most moves, of fifty times as many.
fn busiest(deck: fn(&mut Random) -> Deck) -> impl Fn(&mut Random, usize) -> Vec<Deck> {
    move |random, count| {
        let mut decks = many(deck)(random, 50 * count);
        decks.sort_by_cached_key(|deck| Reverse(moves(deck.cards())));
        decks.truncate(count);
        decks
    }
}

pub fn no_moves(random: &mut Random) -> Deck {
    with_moves(random, 0, Side::Left)
}

fn few_moves(random: &mut Random, side: Side) -> Deck {
    let count = 1 + random.below(6);
    with_moves(random, count, side)
}

/// Nearly all the piles are laid out before anything moves.
fn late_collapse(random: &mut Random) -> Deck {
    let mut cards = no_moves(random).cards().to_vec();
    cards.rotate_left(1 + random.below(3));
    full(&cards)
}

fn wins(random: &mut Random, count: usize) -> Vec<Deck> {
    let won = |decks: Vec<Deck>| {
        let outcomes = play_all(&decks, Rules::Uva);
        decks.into_iter().zip(outcomes).filter_map(|(deck, end)| end.is_won().then_some(deck))
    };
    repeat_with(|| many(shuffled)(random, 1024)).flat_map(won).take(count).collect()
}

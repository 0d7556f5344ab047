//! The inputs that an Accordion program must get right.

use std::cmp::Reverse;
use std::iter::repeat_with;

use super::Accordion;
use super::decks::{Side, full, moves, shuffled, with_moves, won_at_once};
use super::mistakes::probes;
use crate::accordion::{Deck, Rules, play_all};
use crate::check::games::problem::Recipe;
use crate::check::grade::{Graded, Group};
use crate::random::Random;

/// The problem states no limit.
pub const MOST_DECKS: usize = 1000;
/// An input with this many decks is a large one.
const MANY_DECKS: usize = 100;

pub fn all() -> Vec<Recipe<Vec<Deck>>> {
    vec![
        Recipe::fixed("sample", |random| vec![shuffled(random)]),
        Recipe::fixed("no-moves", |random| vec![no_moves(random)]),
        Recipe::fixed("one-pile", |random| vec![won_at_once(random)]),
        Recipe::fixed("one-move-at-left", |random| vec![with_moves(random, 1, Side::Left)]),
        Recipe::fixed("one-move-at-right", |random| vec![with_moves(random, 1, Side::Right)]),
        Recipe::fixed("same-deck-twice", |random| vec![shuffled(random); 2]),
        Recipe::fixed("after-one-pile", |random| vec![won_at_once(random), shuffled(random)]),
        Recipe::fixed("after-no-moves", |random| vec![no_moves(random), shuffled(random)]),
        Recipe::sized("random", 10, many(shuffled)),
        Recipe::sized("late-collapses", 20, busiest(late_collapse)),
        Recipe::sized("long-games", 20, busiest(shuffled)),
        Recipe::sized("wins", 40, wins),
        Recipe::sized("few-moves-at-left", 200, many(|random| few_moves(random, Side::Left))),
        Recipe::sized("few-moves-at-right", 200, many(|random| few_moves(random, Side::Right))),
        Recipe::sized("random", 200, many(shuffled)),
        Recipe::sized("random", MOST_DECKS, many(shuffled)),
    ]
}

impl Graded for Accordion {
    /// In an edge case, at least half of the decks end as one pile, or after one move at most.
    fn group(&self, decks: &Vec<Deck>) -> Group {
        if decks.len() >= MANY_DECKS {
            return Group::Size;
        }
        let piles = play_all(decks, Rules::Uva).into_iter().map(|end| end.piles().len());
        let extremes = piles.filter(|piles| !(2..Deck::FULL - 1).contains(piles)).count();
        if 2 * extremes >= decks.len() { Group::Edges } else { Group::Rules }
    }
}

/// Decks for one run by hand. The simplest come first, so that the first wrong line is easy to
/// follow. The second input has decks on which each known fault shows.
pub fn to_try() -> Vec<Vec<Deck>> {
    let random = &mut Random::new(0, 5);
    let mut first =
        Vec::from_iter([1, 0, 1, 2, 2, 3, 3, 4, 5].map(|it| with_moves(random, it, Side::Left)));
    first.extend([1, 2, 4].map(|count| with_moves(random, count, Side::Right)));
    first.extend(many(shuffled)(random, 6));
    first.extend(many(won_at_once)(random, 2));
    vec![first, probes().to_vec()]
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

pub fn wins(random: &mut Random, count: usize) -> Vec<Deck> {
    let won = |decks: Vec<Deck>| {
        let outcomes = play_all(&decks, Rules::Uva);
        decks.into_iter().zip(outcomes).filter_map(|(deck, end)| end.is_won().then_some(deck))
    };
    repeat_with(|| many(shuffled)(random, 1024)).flat_map(won).take(count).collect()
}

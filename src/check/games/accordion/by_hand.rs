//! Judging a run of Accordion that someone made by hand.

use super::Accordion;
use super::model::{self, Fault};
use crate::accordion::{Card, Deck, Event, Replay, Rules};
use crate::check::compare::by_hand::{ByHand, WrongMove};

/// A line of input has 26 cards. One with fewer than this is more likely the program's own.
const LEAST_CARDS: usize = 13;

impl ByHand for Accordion {
    const LARGEST: usize = 100_000;

    fn count(decks: &Vec<Deck>) -> usize {
        decks.len()
    }

    fn lines_due(&self, decks: &Vec<Deck>) -> usize {
        decks.len()
    }

    fn looks_typed(&self, line: &str) -> bool {
        let mut words = line.split_whitespace();
        words.clone().count() >= LEAST_CARDS && words.all(|it| it.parse::<Card>().is_ok())
    }

    /// The two lists of moves are the same up to some point. The first move after it, in the order
    /// of the deal, is either one that the program misses or one that it makes against the rules.
    fn wrong_move(decks: &Vec<Deck>, line: usize, faults: &[Fault]) -> Option<WrongMove> {
        let deck = *decks.get(line - 1)?;
        let (right, made) = (model::moves(&deck, &[])?, model::moves(&deck, faults)?);
        let same = right.iter().zip(&made).take_while(|(right, made)| right == made).count();
        let replay = Replay::forced(deck, Rules::Uva);
        let steps = |of_moves: bool| {
            let steps = (1..).zip(replay.steps());
            steps
                .filter(move |it| matches!(it.1.event, Event::Move { .. }) == of_moves)
                .map(|it| it.0)
        };
        // The steps of the next right move, of the one before, and of a card's deal.
        let (due, last) = (steps(true).nth(same), steps(true).take(same).last().unwrap_or(0));
        let deal_of = |card| steps(false).nth(deck.cards().iter().position(|&it| it == card)?);
        let (step, key, shown) = match (due.zip(right.get(same)), made.get(same)) {
            (due, Some(made)) => {
                let possible = deal_of(made.card)?.max(deal_of(made.onto)?).max(last);
                match due {
                    Some((step, right)) if right.cards() == made.cards() => {
                        (step, "viewer.against.moves-pile", made)
                    }
                    Some((step, right)) if step <= possible => {
                        (step, "viewer.against.misses-move", right)
                    }
                    Some((step, _)) if step == possible + 1 => {
                        (step, "viewer.against.moves-instead", made)
                    }
                    _ => (possible, "viewer.against.moves-wrongly", made),
                }
            }
            (due, None) => due.map(|(step, right)| (step, "viewer.against.misses-move", right))?,
        };
        Some(WrongMove { step, what: key, cards: shown.cards() })
    }
}

//! The card at which a program first leaves the rules.
//!
//! A program prints only how a game ends. To see its row after `k` cards, we keep those and fill
//! the deck with cards that cannot move. Its answer is then that row, and a 1 for each of the rest.
//! It departs at a `k` whose row is wrong, where the row before is right.
//!
//! But a faulty program has other cards on top than we expect, so a card of the filling may move
//! after all. That takes a pile away. So we try fillings so unlike that no card matches them all,
//! and believe the answers with the most piles, if they all agree.

use std::io;
use std::iter::repeat_with;

use super::decks::{Side, moves, padded};
use super::lines;
use crate::accordion::{Card, Deck, Event, Rules, Table};
use crate::check::finding::Departure;
use crate::check::games::problem::Problem;
use crate::check::trial::tester::{BATCH, Tester, Trial};
use crate::random::Random;
use crate::{Message, message};

/// Fillings are run this many at a time, until they show a row or there have been the most.
const FILLINGS: usize = 8;
const MOST_FILLINGS: usize = 32;
/// The fewest piles that are shown: a card, and those up to one past its reach.
const SHOWN: usize = 5;

pub fn find<E: Problem<Input = Vec<Deck>>>(
    tester: &mut Tester<E>,
    failure: &Trial<Vec<Deck>>,
) -> io::Result<Option<Departure>> {
    let ([deck], Some(printed)) = (&failure.input[..], sizes_in(failure)) else { return Ok(None) };
    let (cards, mut rows) = (deck.cards(), Rows { tester, failure, random: Random::new(0, 4) });
    // The piles that came out right hold the cards that were dealt before it went wrong, as a rule.
    let agreed =
        right_sizes(cards).into_iter().zip(printed).take_while(|(right, its)| right == its);
    let start = agreed.map(|(size, _)| size as usize).sum::<usize>().saturating_sub(SHOWN);
    let Some(mut dealt) = rows.first_suspect(cards, start)? else { return Ok(None) };

    // One filling may have misled either way. So go on to a wrong row, and then back to a right one.
    let mut its_sizes = loop {
        match rows.after(&cards[..dealt])? {
            Some(row) if row != right_sizes(&cards[..dealt]) => break row,
            Some(_) if dealt < Deck::FULL => dealt += 1,
            _ => return Ok(None),
        }
    };
    while let Some(before) = dealt.checked_sub(1) {
        let Some(row) = rows.after(&cards[..before])? else { break };
        if row == right_sizes(&cards[..before]) {
            return Ok(Deck::new(&cards[..dealt]).map(|start| describe(start, &its_sizes)));
        }
        (dealt, its_sizes) = (before, row);
    }
    Ok(None)
}

/// Reads a program's rows.
struct Rows<'a, 'b, E: Problem> {
    tester: &'a mut Tester<'b, E>,
    failure: &'a Trial<Vec<Deck>>,
    random: Random,
}

impl<E: Problem<Input = Vec<Deck>>> Rows<'_, '_, E> {
    /// The fewest cards, from `start` on, after which one filling gets a wrong answer.
    fn first_suspect(&mut self, cards: &[Card], start: usize) -> io::Result<Option<usize>> {
        for counts in Vec::from_iter(start..=Deck::FULL).chunks(BATCH) {
            let filled =
                |&count: &usize| vec![padded(&mut self.random, &cards[..count], Side::Left)];
            let trials =
                self.tester.probe_all(&Vec::from_iter(counts.iter().map(filled)), self.failure)?;
            if let Some(index) = trials.iter().position(|it| !it.verdict.is_right()) {
                return Ok(Some(counts[index]));
            }
        }
        Ok(None)
    }

    /// The sizes of its piles after these cards, if its answers show them.
    fn after(&mut self, start: &[Card]) -> io::Result<Option<Vec<i64>>> {
        let (ones, count) = (vec![1; Deck::FULL - start.len()], moves(start));
        let fillings =
            repeat_with(|| padded(&mut self.random, start, Side::Left)).take(MOST_FILLINGS);
        let fillings =
            Vec::from_iter(fillings.filter(|it| moves(it.cards()) == count).map(|it| vec![it]));
        let mut answers = Vec::new();
        for batch in fillings.chunks(FILLINGS) {
            let trials = self.tester.probe_all(batch, self.failure)?;
            answers.extend(trials.iter().filter_map(|it| Some((sizes_in(it)?, it.input[0]))));
            // A card of the filling that moves takes a pile away.
            let Some((longest, _)) = answers.iter().max_by_key(|it| it.0.len()) else { break };
            let as_long = Vec::from_iter(answers.iter().filter(|it| it.0.len() == longest.len()));
            let agree = as_long.len() >= 2 && as_long.iter().all(|it| it.0 == *longest);
            if agree && are_unlike(&Vec::from_iter(answers.iter().map(|it| it.1)), start) {
                let is_sound = |row: &&[i64]| row.iter().sum::<i64>() == start.len() as i64;
                if let Some(row) = longest.strip_suffix(&ones[..]).filter(is_sound) {
                    return Ok(Some(row.into()));
                }
            }
        }
        Ok(None)
    }
}

/// Whether no card of the start could take a card from the filling of every one of these decks.
/// The first and the third of a filling can reach the same pile, and the second another.
fn are_unlike(decks: &[Deck], start: &[Card]) -> bool {
    let reaches = |deck: &Deck, places: &[usize], top: Card| {
        let mut cards = places.iter().filter_map(|place| deck.cards().get(start.len() + place));
        cards.any(|card| card.matches(top))
    };
    let is_spared = |places, top| decks.iter().any(|deck| !reaches(deck, places, top));
    start.iter().all(|&top| is_spared(&[0, 2], top) && is_spared(&[1], top))
}

fn sizes_in(trial: &Trial<Vec<Deck>>) -> Option<Vec<i64>> {
    let mut lines = trial.finished_output()?.lines();
    lines::sizes(lines.next()?).filter(|_| lines.next().is_none())
}

fn right_sizes(cards: &[Card]) -> Vec<i64> {
    let row = Deck::new(cards).map(|it| Table::new(it, Rules::Uva).play_out());
    row.into_iter().flat_map(|it| it.piles()).map(|size| size as i64).collect()
}

/// What the rules do with the last of these cards.
fn describe(start: Deck, its_sizes: &[i64]) -> Departure {
    let mut table = Table::new(start, Rules::Uva);
    while !table.undealt().is_empty() {
        table.advance();
    }
    let (dealt, right) = (table.clone(), right_sizes(start.cards()));
    let agreed = its_sizes.iter().zip(&right).take_while(|(its, right)| its == right).count();
    // The first pile that is shown.
    let (mut first, mut moves) =
        (agreed.min(dealt.piles().len().saturating_sub(SHOWN)), Vec::new());
    while let Some(Event::Move { card, onto, from, to }) = table.advance() {
        let (card, onto) = (card.to_string(), onto.to_string());
        moves.push(message!("departure.move", card, onto, n = from - to));
        first = first.min(to);
    }
    let from_first = |words: Vec<String>, gap: &str| {
        let dots = (first > 0).then(|| "…".to_owned());
        Vec::from_iter(dots.into_iter().chain(words.into_iter().skip(first))).join(gap)
    };
    let numbers = |sizes: &[i64]| from_first(sizes.iter().map(i64::to_string).collect(), " ");
    let pile = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string)).join(" ");
    Departure {
        dealt: start.cards().len(),
        row: from_first(dealt.piles().map(pile).collect(), " | "),
        moves,
        why_no_move: why_no_move(&dealt),
        right_sizes: numbers(&right),
        its_sizes: numbers(its_sizes),
    }
}

/// The cards that the dealt card is compared with, if it matches neither.
fn why_no_move(table: &Table) -> Option<Message> {
    let last = table.piles().len().checked_sub(1).filter(|_| table.moves().next().is_none())?;
    let top = |places: usize| Some(table.top(last.checked_sub(places)?)?.to_string());
    let (card, one) = (top(0)?, top(1)?);
    Some(match top(3) {
        Some(three) => message!("departure.matches-neither", card, one, three),
        None => message!("departure.does-not-match", card, one),
    })
}

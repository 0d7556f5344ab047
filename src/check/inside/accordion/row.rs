//! An Accordion program's own replay, held against forced play.
//!
//! In the middle of a move, a right program has rows that the rules do not have: the card is in
//! neither pile, or in both. So only what follows its last right row is judged.

use super::game::{Game, Reading, readings};
use super::piles::Piles;
use super::rules::{Move, Play, Row, count, first_change};
use crate::accordion::Deck;
use crate::check::inside::links::LONGEST_OPERATION;
use crate::check::inside::recording::{End, Recording};
use crate::{Message, message};

/// A row that lasts this many steps is no longer in the middle of a change.
pub const REST: usize = 8;
/// Nor is one that lasts this many, though it has half of the right move.
const PAUSE: usize = 40;
/// An array takes fewer steps than this to shift one pile. Its sizes do not show a shift of equal piles.
const SHIFT: usize = 6;

pub struct Replay<'a> {
    pub piles: &'a Piles,
    pub game: &'a Game,
    pub play: &'a Play,
    pub recording: &'a Recording,
    pub readings: Vec<Reading>,
    /// The indices of the readings that are right.
    pub right: Vec<usize>,
    /// The step by which each of the rules' moves is made, for as long as they are.
    pub made: Vec<usize>,
}

impl<'a> Replay<'a> {
    pub fn new(piles: &'a Piles, game: &'a Game, recording: &'a Recording) -> Self {
        let (has_cards, readings) = (piles.cards.is_some(), readings(piles, game, recording));
        let play = if has_cards { &game.play } else { &game.hidden };
        let (right, made) = Default::default();
        let mut it = Self { piles, game, play, recording, readings, right, made };
        let mut dealt = 0;
        for (index, Reading { steps, row, is_whole }) in it.readings.iter().enumerate() {
            // A card may hop several times in the hand. But sizes alone can agree by chance.
            let most = if has_cards { usize::MAX } else { it.made.len() + 1 };
            let moves = (it.made.len()..=most.min(play.moves.len())).find(|&it| play.fits(it, row));
            match moves.filter(|_| *is_whole && count(row) >= dealt) {
                Some(moves) => {
                    dealt = if moves > it.made.len() {
                        dealt.max(play.dealt(moves))
                    } else {
                        count(row)
                    };
                    it.made.resize(moves, steps.start);
                    it.right.push(index);
                }
                None if has_cards || dealt == 0 || steps.len() < 2 * REST => {}
                None if it.is_on_the_way(row) && steps.len() < PAUSE => {}
                None if it.is_shifting(row) && steps.len() < SHIFT * row.len() => {}
                None => break,
            }
        }
        it
    }

    /// Whether it ends with the sizes that are printed, and those show a move.
    pub fn has_printed_sizes(&self) -> bool {
        let sizes =
            self.readings.last().iter().flat_map(|it| &it.row).map(Vec::len).collect::<Vec<_>>();
        let printed = self.game.answer.as_ref().and_then(|it| it.0.split_once(':'));
        let printed =
            printed.iter().flat_map(|it| it.1.split_whitespace()).map(|it| it.parse().ok());
        sizes.iter().any(|&it| it > 1) && printed.eq(sizes.into_iter().map(Some))
    }

    /// Whether a pile gains a card after a right row.
    pub fn has_grown(&self) -> bool {
        let start = self.right.iter().find(|&&it| !self.readings[it].row.is_empty());
        let later = start.into_iter().flat_map(|&start| &self.readings[start..]);
        later.flat_map(|it| &it.row).any(|pile| pile.len() > 1)
    }

    /// Whether a pile of its last right row gains a card on top of those that it had.
    pub fn adds_on_top(&self) -> bool {
        let Some((right, rest)) = self.last_right() else { return false };
        let mut piles = rest.iter().flat_map(|it| it.row.iter().zip(&right.row));
        piles
            .find(|(new, old)| new.len() > old.len())
            .is_some_and(|(new, old)| new.starts_with(old))
    }

    /// Whether it cannot be read for most of the game, once it has come to be.
    pub fn is_brief(&self) -> bool {
        let life: usize = self.readings.iter().map(|it| it.steps.len()).sum();
        self.readings.first().is_some_and(|it| 2 * life < self.game.steps.end - it.steps.start)
    }

    /// How many cards its last right row has.
    pub fn dealt(&self) -> usize {
        self.last_right().map_or(0, |it| count(&it.0.row))
    }

    /// Whether a card leaves one pile for another: the row has as many, and one pile fewer.
    pub fn has_moved(&self) -> bool {
        let Some((right, rest)) = self.last_right() else { return false };
        !self.made.is_empty()
            || rest.iter().any(|it| {
                count(&it.row) == count(&right.row) && it.row.len() + 1 == right.row.len()
            })
    }

    /// Whether its first move is made before the last card is dealt.
    pub fn moves_as_it_deals(&self) -> bool {
        let first = self
            .made
            .first()
            .and_then(|&step| self.readings.iter().find(|it| it.steps.start == step));
        first.is_some_and(|it| count(&it.row) < Deck::FULL)
    }

    /// Steps at which a deal or a move is over. A right program may free all its piles before it
    /// resets the list. So the row that a deck starts with has no pause, nor has a run of frees.
    pub fn pauses(&self) -> Vec<usize> {
        let freed = |step| {
            let now = self.recording.at(step);
            let nodes = self.piles.list.nodes(now);
            nodes.iter().filter(|node| now.object(node).is_some_and(|it| it.is_freed)).count()
        };
        let later = self.readings.iter().filter(|it| it.steps.start > self.game.steps.start);
        let lasting = later.filter(|it| it.steps.len() > LONGEST_OPERATION + 2);
        let pause = |Reading { steps, .. }: &Reading| {
            let step = steps.start + LONGEST_OPERATION;
            (freed((step + LONGEST_OPERATION).min(steps.end - 1)) <= freed(step)).then_some(step)
        };
        lasting.filter_map(pause).collect()
    }

    /// Whether the card of a move, which counts from 1, is on its new pile.
    fn has_landed(&self, row: &Row, number: usize) -> bool {
        let to = self.play.moves.get(number - 1).map(|it| it.to);
        to.is_some_and(|to| row.get(to) == self.play.rows[number].get(to))
    }

    /// Whether an array may be closing a gap: that of the next move, or that of the last, in which
    /// case it has the last right row with one pile twice.
    fn is_shifting(&self, row: &Row) -> bool {
        let has_twin = self.last_right().is_some_and(|(right, _)| {
            let at = first_change(&right.row, row);
            at > 0 && row.get(at - 1..).is_some_and(|it| it.get(1..) == right.row.get(at - 1..))
        });
        self.piles.list.next().is_none() && (has_twin || self.has_landed(row, self.made.len() + 1))
    }

    /// Its last right row, and the readings after that.
    pub fn last_right(&self) -> Option<(&Reading, &[Reading])> {
        self.readings[*self.right.last()?..].split_first()
    }

    /// The rules' next move, if the program has dealt the cards for it.
    pub fn due(&self) -> Option<&Move> {
        let dealt = count(&self.last_right()?.0.row);
        self.play.moves.get(self.made.len()).filter(|it| it.dealt <= dealt)
    }

    /// The rules' next step, the row after it, and the first pile that it changes.
    pub fn next_step(&self) -> Option<(Message, Row, usize)> {
        let (row, rows) = (&self.last_right()?.0.row, &self.play.rows[self.made.len()..]);
        if let Some(Move { card, onto, from, to, .. }) = self.due() {
            let step =
                message!("inside.next-move", card = card.to_string(), onto = onto.to_string());
            let len = row.len() - usize::from(row.get(*from)?.len() == 1);
            return Some((step, rows[1][..len].into(), *to));
        }
        let card = self.play.deck.cards().get(count(row))?.to_string();
        Some((message!("inside.next-deal", card), rows[0][..=row.len()].into(), row.len()))
    }

    /// Whether a row is the last right one with a part of the next deal or move done.
    pub fn is_on_the_way(&self, row: &Row) -> bool {
        let Some((Reading { row: before, .. }, _)) = self.last_right() else { return false };
        let is_deal = row.len() == before.len() + 1 && row.starts_with(before);
        let Some(&Move { from, to, .. }) = self.due() else { return is_deal || row == before };
        // The place for the card may be made before the card is written there.
        let landed = row
            .get(to)
            .filter(|it| it.len() == before[to].len() + 1 && it.starts_with(&before[to]));
        let mut half = before.clone();
        half[to] = landed.unwrap_or(&before[to]).clone();
        let is_in_both = half == *row;
        half[from].pop();
        half.retain(|pile| !pile.is_empty());
        is_deal || is_in_both || half == *row
    }

    /// The first reading after the last right one that no right program would have.
    pub fn stray(&self) -> Option<&Reading> {
        let (right, rest) = self.last_right()?;
        // A program may take its piles apart to print them.
        let counts = [right].into_iter().chain(rest).map(|it| count(&it.row));
        let is_emptied = self.next_step().is_none()
            && rest.last()?.row.is_empty()
            && counts.is_sorted_by(|earlier, later| later < earlier);
        let is_passing = |(index, it): &(usize, &Reading)| {
            let next = rest.get(index + 1);
            let goes_on = next
                .is_some_and(|next| next.row.len() > it.row.len() && next.row.starts_with(&it.row));
            let is_last =
                next.is_none() && (self.game.answer.is_some() || self.recording.end == End::Exit);
            let is_left = goes_on || is_last || !it.is_whole && it.steps.len() >= 3;
            match self.is_on_the_way(&it.row) {
                true => it.steps.len() < PAUSE && !is_left,
                // An array closes its gap a pile at a time. What counts is where that ends.
                false => self.is_shifting(&it.row) && it.steps.len() < REST && !is_last,
            }
        };
        let (index, stray) = rest.iter().enumerate().find(|it| !is_passing(it))?;
        // A card that is lifted says less than where it is then put.
        let cards = count(&right.row);
        let is_lifted =
            count(&stray.row) + 1 == cards && stray.steps.len() < REST && stray.is_whole;
        let stray = rest
            .get(index + 1)
            .filter(|it| {
                is_lifted
                    && count(&it.row) == cards
                    && it.row.len() <= right.row.len()
                    && !it.row.starts_with(&stray.row)
            })
            .unwrap_or(stray);
        let is_fresh =
            self.recording.end == End::Limit && stray.steps.start + 100 > self.recording.len();
        Some(stray).filter(|_| !is_emptied && !is_fresh)
    }
}

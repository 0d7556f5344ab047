//! Why a game cannot be won.

use std::array;

use super::reachable::Reachable;
use super::search::max_steps;
use super::start::{Start, mates};
use crate::accordion::{Card, Table};
use crate::language::grouped;
use crate::{Budget, Message, message};

/// An explanation is not worth a long wait: this many steps take about a fifth of a second.
const MOST_STEPS: u64 = 2_500_000;
/// Even the smallest budget allows this many, which take no time.
const LEAST_STEPS: u64 = 1_000;

/// What stands in the way of a win. Cards that can never show again are left out of it.
///
/// ```
/// use knockon::Budget;
/// use knockon::accordion::{Loss, Rules, Table};
///
/// let table = Table::new("2C 2H 9C".parse()?, Rules::Classic);
/// let loss = Loss::of(&table, Budget::hint());
/// assert_eq!(loss.fewest_piles, Some(2));
/// assert_eq!(loss.reasons()[1].to_string(), "9C can never move.");
/// # Ok::<(), knockon::text::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Loss {
    /// The fewest piles that any play leaves, once every card is dealt. `None` if there were too
    /// many positions to look at them all.
    pub fewest_piles: Option<usize>,
    /// How many positions can be reached with every card dealt, the first included. Those that
    /// differ only in cards that never show again count as one. `None` if there were too many.
    pub positions: Option<u64>,
    /// Cards that are known to have no move in any of those positions, from left to right. The
    /// first pile never moves, and is not listed.
    pub never_move: Vec<Card>,
    /// The cards in groups that no move can ever join, the largest first. Cards that share a pile
    /// are in one group, so each group leaves at least one pile. Empty unless at least two such
    /// groups are known.
    pub groups: Vec<Vec<Card>>,
}

impl Loss {
    /// Looks at every position that a table can reach, if the budget allows. It is meant for a
    /// table that [`solve_table`](super::solve_table) calls lost, but holds for any table without a
    /// repeated card.
    pub fn of(table: &Table, mut budget: Budget) -> Self {
        let start = Start::new(table);
        let mut reachable = Reachable::new(&start);
        let max_steps = max_steps(&budget).clamp(LEAST_STEPS, MOST_STEPS);
        let (positions, fewest_piles) = reachable.measure(max_steps, &mut budget).ok().unzip();
        // Without every position in hand, a card may be able to move onto any card that it matches.
        let any_match = || array::from_fn(|card| mates(card as u32) & start.set() & !(1 << card));
        let targets = if positions.is_some() { reachable.targets } else { any_match() };
        let never_moves = |card: &Card| targets[usize::from(card.0)] == 0;
        Self {
            fewest_piles,
            positions: positions.filter(|&count| count < u64::MAX),
            never_move: start.cards().skip(1).filter(never_moves).collect(),
            groups: groups(&start, &targets),
        }
    }

    /// All that is known, as whole sentences. There is at least one.
    pub fn reasons(&self) -> Vec<Message> {
        self.reasons_naming(Card::to_string)
    }

    /// As [`Self::reasons`], with the cards named as your own board draws them, such as `10♦`.
    pub fn reasons_naming(&self, name: impl Fn(&Card) -> String) -> Vec<Message> {
        let list = |cards: &[Card]| Vec::from_iter(cards.iter().map(&name)).join(" ");
        let mut reasons = Vec::new();
        match (self.fewest_piles, self.positions) {
            (Some(piles @ 2..), Some(1)) => return vec![message!("loss.no-move", piles)],
            (Some(piles), Some(positions)) => {
                reasons.push(message!("loss.fewest-of", n = piles, positions = grouped(positions)));
            }
            (Some(piles), None) => reasons.push(message!("loss.fewest", n = piles)),
            (None, _) => {}
        }
        if !self.never_move.is_empty() {
            let (n, cards) = (self.never_move.len(), list(&self.never_move));
            reasons.push(message!("loss.never-move", n, cards));
        }
        match &self.groups[..] {
            [] | [_] => {}
            [_, apart] => reasons.push(message!("loss.apart", cards = list(apart))),
            all @ [_, one, ..] => {
                reasons.push(message!("loss.groups", n = all.len(), cards = list(one)));
            }
        }
        if reasons.is_empty() {
            reasons.push(message!("loss.no-reason"));
        }
        reasons
    }
}

/// Splits the cards into as many groups as it can, keeping each card with its pile and its `targets`.
fn groups(start: &Start, targets: &[u64; 64]) -> Vec<Vec<Card>> {
    let mut sets = Vec::<u64>::new();
    for pile in &start.piles {
        let linked =
            pile.iter().fold(0, |set, card| set | card.bit() | targets[usize::from(card.0)]);
        let joined = sets.extract_if(.., |set| *set & linked != 0).fold(linked, |a, b| a | b);
        sets.push(joined);
    }
    if sets.len() < 2 {
        return Vec::new();
    }
    sets.sort_by_key(|set| (set.count_zeros(), start.cards().position(|it| set & it.bit() != 0)));
    sets.iter().map(|set| start.cards().filter(|card| set & card.bit() != 0).collect()).collect()
}

//! Every position that a game can reach, all at once, as one set in a [`Trie`].
//!
//! A lost deal has few moves, in stretches that hardly affect each other. So its positions
//! multiply into millions, while the trie that holds them stays small. An ordinary deal is the
//! opposite, and its trie is far too large to build.
//!
//! Call a set of rows *closed* if no move leads out of it. The set of the last pile alone is
//! closed. We put the other piles before it one at a time, from right to left, and close the set
//! again each time. The rest is closed already, so the only new moves are those onto the new pile:
//!
//! ```text
//! a b rest       gives   b rest       if b matches a
//! a b c d rest   gives   d b c rest   if d matches a
//! ```
//!
//! Each result is built in the same way, by putting piles before a closed set, so it is closed too.
//! So is the union of them all. Under UVa's rules, what was under the card that moved stays behind.

use hashbrown::HashMap;

use super::start::{Start, mates};
use super::trie::{Branch, END, Pile, Rows, Trie};
use crate::accordion::table::REACHES;
use crate::accordion::{Move, Rules};
use crate::solution::{Budget, Solution, Stop};

/// A [`Pile`] has its top card in this many low bits. The others say what is under it: [`NOTHING`],
/// [`HIDDEN`], or an index into [`Reachable::covered`].
const CARD_BITS: u32 = 6;
const NOTHING: u32 = 0;
/// Cards that never show again: those of the first pile, and under classic rules all.
const HIDDEN: u32 = 1;

fn top(pile: Pile) -> u32 {
    pile % (1 << CARD_BITS)
}

/// [`END`] has the bits of no card, so it matches nothing.
fn matches(target: Pile, source: Pile) -> bool {
    mates(top(target)) >> top(source) & 1 == 1
}

pub struct Reachable<'a> {
    start: &'a Start<'a>,
    trie: Trie,
    /// What [`Self::closed`] has answered.
    closures: HashMap<Branch, Rows>,
    /// The piles that have been covered, and the index of each.
    covered: Vec<Pile>,
    indices: HashMap<Pile, u32>,
    max_steps: u64,
    /// For each card, the set of the cards that it can ever move onto.
    pub targets: [u64; 64],
}

impl<'a> Reachable<'a> {
    pub fn new(start: &'a Start) -> Self {
        Self {
            start,
            trie: Trie::new(),
            closures: HashMap::new(),
            covered: vec![END; HIDDEN as usize + 1],
            indices: HashMap::new(),
            max_steps: 0,
            targets: [0; 64],
        }
    }

    /// Builds the set, unless that takes more than `max_steps`, those of earlier calls included.
    /// What an earlier call worked out is remembered.
    fn build(&mut self, max_steps: u64, budget: &mut Budget) -> Result<Rows, Stop> {
        self.max_steps = max_steps;
        let mut rows = Rows::EMPTY_ROW;
        for (index, cards) in self.start.piles.iter().enumerate().rev() {
            let is_hidden = index == 0 || self.start.rules == Rules::Classic;
            let under = if is_hidden { HIDDEN } else { NOTHING };
            let mut pile = under << CARD_BITS | u32::from(cards[0].0);
            for card in &cards[1..] {
                pile = self.put(card.0.into(), pile)?;
            }
            rows = self.closed(pile, rows, budget)?;
        }
        Ok(rows)
    }

    /// How many positions can be reached, and the fewest piles in any of them.
    pub fn measure(&mut self, max_steps: u64, budget: &mut Budget) -> Result<(u64, usize), Stop> {
        let rows = self.build(max_steps, budget)?;
        self.trie.measure(rows)
    }

    pub fn solve(&mut self, max_steps: u64, budget: &mut Budget) -> Result<Solution<Move>, Stop> {
        let rows = self.build(max_steps, budget)?;
        let mut firsts = self.trie.branches(rows).iter().map(|branch| branch.first);
        let Some(last) = firsts.find(|&pile| self.trie.contains(rows, &[pile])) else {
            return Ok(Solution::Lost);
        };
        let (mut row, mut moves) = (vec![last], Vec::new());
        while let Some((earlier, chosen)) = self.undo(rows, &row) {
            row = earlier;
            moves.push(chosen);
        }
        moves.reverse();
        Ok(Solution::Won(moves))
    }

    /// All that can be reached from `first` and then any row of `rest`, which must be closed.
    fn closed(&mut self, first: Pile, rest: Rows, budget: &mut Budget) -> Result<Rows, Stop> {
        let key = Branch { first, rest };
        if let Some(&known) = self.closures.get(&key) {
            return Ok(known);
        } else if self.trie.steps >= self.max_steps {
            return Err(Stop::Spent);
        }
        // Each card that can move onto `first`, with the rows that it can leave behind.
        let mut movers: Vec<(u32, Rows)> = Vec::new();
        let mut steps = 1;
        for index in self.trie.indices(rest) {
            let second = self.trie.branch(index);
            if matches(first, second.first) {
                let left = self.without_top(second, budget)?;
                self.add(&mut movers, top(second.first), left)?;
            }
            for index in self.trie.indices(second.rest) {
                let third = self.trie.branch(index);
                for index in self.trie.indices(third.rest) {
                    let fourth = self.trie.branch(index);
                    steps += 1;
                    if matches(first, fourth.first) {
                        let left = self.without_top(fourth, budget)?;
                        let left = self.closed(third.first, left, budget)?;
                        let left = self.closed(second.first, left, budget)?;
                        self.add(&mut movers, top(fourth.first), left)?;
                    }
                }
            }
        }
        let mut rows = self.trie.single(key)?;
        for (card, left) in movers {
            self.targets[card as usize] |= 1 << top(first);
            let pile = self.put(card, first)?;
            let moved = self.closed(pile, left, budget)?;
            rows = self.trie.union(rows, moved)?;
        }
        self.closures.try_reserve(1)?;
        self.closures.insert(key, rows);
        self.trie.steps += steps as u64;
        budget.work(steps)?;
        Ok(rows)
    }

    fn add(&mut self, movers: &mut Vec<(u32, Rows)>, card: u32, left: Rows) -> Result<(), Stop> {
        match movers.iter_mut().find(|it| it.0 == card) {
            Some((_, rows)) => *rows = self.trie.union(*rows, left)?,
            None => movers.push((card, left)),
        }
        Ok(())
    }

    /// The closed set that is left of a branch when its first pile's top card moves away.
    fn without_top(&mut self, branch: Branch, budget: &mut Budget) -> Result<Rows, Stop> {
        match self.under(branch.first) {
            Some(pile) => self.closed(pile, branch.rest, budget),
            None => Ok(branch.rest),
        }
    }

    /// The pile that shows when the top card moves away, if any does.
    fn under(&self, pile: Pile) -> Option<Pile> {
        let index = pile >> CARD_BITS;
        (index > HIDDEN).then(|| self.covered[index as usize])
    }

    /// The pile that results from putting `card` on `pile`.
    fn put(&mut self, card: u32, pile: Pile) -> Result<Pile, Stop> {
        if pile >> CARD_BITS == HIDDEN {
            return Ok(HIDDEN << CARD_BITS | card);
        }
        self.indices.try_reserve(1)?;
        self.covered.try_reserve(1)?;
        let index = *self.indices.entry(pile).or_insert_with(|| {
            self.covered.push(pile);
            self.covered.len() as u32 - 1
        });
        Ok(index.checked_mul(1 << CARD_BITS).ok_or(Stop::OutOfMemory)? | card)
    }

    /// A row of `rows` from which one move leads to `row`, and that move. Only the start has none.
    fn undo(&self, rows: Rows, row: &[Pile]) -> Option<(Vec<Pile>, Move)> {
        for (to, &landed) in row.iter().enumerate() {
            let could_be_target = |pile: Pile| match self.under(landed) {
                Some(under) => pile == under,
                None => landed >> CARD_BITS == HIDDEN && matches(landed, pile),
            };
            let targets = self.trie.branches(self.trie.after(rows, &row[..to]));
            for target in targets.iter().filter(|it| could_be_target(it.first)) {
                for from in REACHES.map(|reach| to + reach) {
                    let Some(between) = row.get(to + 1..from) else { continue };
                    for source in self.trie.branches(self.trie.after(target.rest, between)) {
                        if top(source.first) == top(landed)
                            && matches(target.first, source.first)
                            && let Some(rest) =
                                row[from..].strip_prefix(self.under(source.first).as_slice())
                            && self.trie.contains(source.rest, rest)
                        {
                            let parts =
                                [&row[..to], &[target.first], between, &[source.first], rest];
                            return Some((parts.concat(), Move { from, to }));
                        }
                    }
                }
            }
        }
        None
    }
}

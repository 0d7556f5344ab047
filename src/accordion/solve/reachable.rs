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
use super::trie::{Branch, CARD_BITS, END, Pile, Rows, Trie, top};
use crate::accordion::table::REACHES;
use crate::accordion::{Move, Rules};
use crate::solution::{Budget, Solution, Stop};

/// The bits of a [`Pile`] above its top card say what is under that card: this, [`HIDDEN`], or an
/// index into [`Reachable::covered`].
const NOTHING: u32 = 0;
/// Cards that never show again: those of the first pile, and under classic rules all.
const HIDDEN: u32 = 1;

/// The moves onto one pile take about this many lookups.
const WORK: usize = 16;

/// [`END`] has the bits of no card, so it matches nothing.
fn matches(target: Pile, source: Pile) -> bool {
    mates(top(target)) >> top(source) & 1 == 1
}

pub struct Reachable<'a> {
    start: &'a Start<'a>,
    trie: Trie,
    /// What [`Self::closed`] has answered.
    closures: HashMap<Rows, Rows>,
    /// What [`Self::without`] has answered.
    remainders: HashMap<(Rows, u32), Rows>,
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
            remainders: HashMap::new(),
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
            rows = self.closed(vec![Branch { first: pile, rest: rows }], budget)?;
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

    /// All that can be reached from these branches, whose rests must be closed.
    fn closed(&mut self, mut branches: Vec<Branch>, budget: &mut Budget) -> Result<Rows, Stop> {
        let key = self.trie.set_of(&branches)?;
        if let Some(&known) = self.closures.get(&key) {
            return Ok(known);
        } else if self.trie.steps >= self.max_steps {
            return Err(Stop::Spent);
        }
        // The rows whose moves onto the first pile are still to be made.
        let mut open = branches.clone();
        while let Some(Branch { first, rest }) = open.pop() {
            let in_reach = self.trie.shown(rest, 0) | self.trie.shown(rest, 2);
            let mut movers = in_reach & mates(top(first));
            while movers != 0 {
                let card = movers.trailing_zeros();
                movers &= movers - 1;
                self.trie.steps += 1;
                self.targets[card as usize] |= 1 << top(first);
                let near = self.without(rest, 0, card, budget)?;
                let far = self.without(rest, 2, card, budget)?;
                let moved =
                    Branch { first: self.put(card, first)?, rest: self.trie.union(near, far)? };
                if self.trie.add(&mut branches, moved)? {
                    self.trie.add(&mut open, moved)?;
                }
            }
            budget.work(WORK)?;
        }
        let rows = self.trie.set_of(&branches)?;
        self.closures.try_reserve(1)?;
        self.closures.insert(key, rows);
        Ok(rows)
    }

    /// Takes `card` from those of the closed `rows` that show it on this `pile`, and closes what
    /// is left of them.
    fn without(
        &mut self,
        rows: Rows,
        pile: usize,
        card: u32,
        budget: &mut Budget,
    ) -> Result<Rows, Stop> {
        if self.trie.shown(rows, pile) >> card & 1 == 0 {
            return Ok(Rows::NONE);
        }
        let key = (rows, (pile as u32) << CARD_BITS | card);
        if pile > 0
            && let Some(&known) = self.remainders.get(&key)
        {
            return Ok(known);
        }
        self.trie.steps += self.trie.indices(rows).len() as u64 / 4;
        let (mut branches, mut emptied) = (Vec::new(), Rows::NONE);
        for index in self.trie.indices(rows) {
            let Branch { first, rest } = self.trie.branch(index);
            if pile > 0 {
                let rest = self.without(rest, pile - 1, card, budget)?;
                branches.extend((rest != Rows::NONE).then_some(Branch { first, rest }));
            } else if top(first) == card {
                match self.under(first) {
                    Some(first) => _ = self.trie.add(&mut branches, Branch { first, rest })?,
                    None => emptied = rest,
                }
            }
        }
        if branches.is_empty() {
            return Ok(emptied);
        }
        let all = self.closed(branches, budget)?;
        let all = self.trie.union(all, emptied)?;
        if pile > 0 {
            self.remainders.try_reserve(1)?;
            self.remainders.insert(key, all);
        }
        Ok(all)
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

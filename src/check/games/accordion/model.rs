//! Accordion as mistaken programs play it. With no fault it follows the rules.

use super::lines::noun;
use crate::accordion::{Card, Deck, Judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The pile moves as it is, or card by card and so upside down.
    WholePile {
        is_reversed: bool,
    },
    /// The distances that it tries, in order.
    Reaches(&'static [usize]),
    Matches(Only),
    /// These moves never reach the first pile.
    LeftEdge(&'static [usize]),
    /// A move of three places that would leave the table lands on the first pile.
    StopsAtEdge,
    /// At these distances it compares with a pile's bottom card, and not its top one.
    SeesBottom(&'static [usize]),
    /// The card that moves is counted, but the pile's old top card stays on top.
    KeepsTop,
    /// A card that matches at one distance is moved another.
    Lands {
        tested: usize,
        moved: usize,
    },
    Search(Search, Timing),
    Answers(Decks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Only {
    Suit,
    Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decks {
    First(usize),
    Last,
}

/// How a program looks for the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// The right way.
    Leftmost,
    Rightmost,
    /// Any card that can move three places comes before any that can move one.
    ThreesFirst,
    /// It looks only at the dealt card, for at most this many moves.
    DealtCard(usize),
    /// It looks only at the last pile.
    LastPile,
    /// After a move it scans on from this many piles to the right of the one that the card left.
    FromSource(isize),
    /// It follows the card as far as that goes, and then scans on from the pile that it left.
    AfterFollowing,
    /// After a move it scans on from the pile after the one that the card landed on.
    PastTarget,
    /// After a move it looks at no more than this many piles from the one that the card left.
    UpToGap(usize),
    /// A card that a move uncovers is passed over, for a while.
    Overlooking(Until),
    /// It counts on from the last pile when it passes the first, as a negative index does in
    /// Python. It looks at the piles from `first` on, and after a move it may start again.
    Wrapping {
        first: usize,
        restarts: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    NextMove,
    NextDeal,
    Covered,
}

/// When a program searches. That changes nothing until the search is faulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// Once all the cards are dealt, and not after each.
    pub lays_out_first: bool,
    pub scans: Scans,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scans {
    /// One, from the first card that it has not looked at.
    FromNew,
    /// One, from the left.
    FromLeft,
    /// From the left, again and again until one finds no move.
    UntilStill,
}

/// What a program with these faults prints, or `None` if it never ends.
pub fn answers(decks: &[Deck], judge: Judge, faults: &[Fault]) -> Option<String> {
    let answered = faults.iter().find_map(|fault| match *fault {
        Fault::Answers(Decks::First(count)) => decks.get(..count),
        Fault::Answers(Decks::Last) => decks.rchunks(1).next(),
        _ => None,
    });
    answered.unwrap_or(decks).iter().map(|deck| answer(deck, judge, faults)).collect()
}

fn answer(deck: &Deck, judge: Judge, faults: &[Fault]) -> Option<String> {
    let piles = play(deck, faults)?.piles;
    let (count, noun) = (piles.len(), noun(judge, piles.len() == 1));
    let sizes: String = piles.iter().map(|pile| format!(" {}", pile.len())).collect();
    Some(format!("{count} {noun} remaining:{sizes}\n"))
}

/// A card goes onto another. `count` is 1 unless it takes the cards beneath it along.
#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub card: Card,
    pub onto: Card,
    count: usize,
}

impl Move {
    pub fn cards(&self) -> [Card; 2] {
        [self.card, self.onto]
    }
}

/// The moves that a program with these faults makes, or `None` if it never ends.
pub fn moves(deck: &Deck, faults: &[Fault]) -> Option<Vec<Move>> {
    Some(play(deck, faults)?.moves)
}

fn play(deck: &Deck, faults: &[Fault]) -> Option<Table> {
    let mut search = Search::Leftmost;
    let mut timing = Timing { lays_out_first: false, scans: Scans::FromNew };
    let mut table = Table { reaches: &[3, 1], ..Table::default() };
    for &fault in faults {
        match fault {
            Fault::WholePile { is_reversed } => {
                (table.moves_whole_pile, table.reverses_pile) = (true, is_reversed);
            }
            Fault::Reaches(reaches) => table.reaches = reaches,
            Fault::Matches(only) => table.only = Some(only),
            Fault::LeftEdge(reaches) => table.falls_short = reaches,
            Fault::StopsAtEdge => table.stops_at_edge = true,
            Fault::SeesBottom(reaches) => table.sees_bottom = reaches,
            Fault::KeepsTop => table.keeps_top = true,
            Fault::Lands { tested, moved } => table.lands = Some((tested, moved)),
            Fault::Search(how, when) => (search, timing) = (how, when),
            Fault::Answers(_) => {}
        }
    }
    table.wraps = matches!(search, Search::Wrapping { .. });
    for cards in deck.cards().chunks(if timing.lays_out_first { Deck::FULL } else { 1 }) {
        let start = if timing.scans == Scans::FromNew { table.piles.len() } else { 0 };
        table.piles.extend(cards.iter().map(|&card| vec![card]));
        if search != Search::Overlooking(Until::Covered) {
            table.overlooked.clear();
        }
        while table.scan(search, start)? && timing.scans == Scans::UntilStill {}
    }
    Some(table)
}

#[derive(Default)]
struct Table {
    piles: Vec<Vec<Card>>,
    reaches: &'static [usize],
    only: Option<Only>,
    wraps: bool,
    falls_short: &'static [usize],
    stops_at_edge: bool,
    sees_bottom: &'static [usize],
    keeps_top: bool,
    lands: Option<(usize, usize)>,
    moves_whole_pile: bool,
    reverses_pile: bool,
    overlooked: Vec<Card>,
    moves: Vec<Move>,
}

impl Table {
    /// Makes the moves that one scan finds, and says whether there were any, if it ends.
    fn scan(&mut self, search: Search, mut next: usize) -> Option<bool> {
        let (mut moves, mut end) = (0, usize::MAX);
        while let Some((from, to)) = self.find(search, next, moves).filter(|&(from, _)| from < end)
        {
            moves += 1;
            // Cards that only go left cannot make so many.
            if moves > Deck::FULL * Deck::FULL / 2 {
                return None;
            }
            let uncovered = self.play(from, to);
            next = match search {
                Search::FromSource(offset) => from.saturating_add_signed(offset),
                Search::PastTarget => to + 1,
                Search::UpToGap(piles) => {
                    end = from + piles;
                    to
                }
                Search::AfterFollowing => {
                    self.scan(Search::DealtCard(usize::MAX), to)?;
                    from
                }
                Search::Overlooking(until) => {
                    let covered = self.piles[to].iter().rev().nth(1);
                    self.overlooked.retain(|it| until != Until::NextMove && Some(it) != covered);
                    self.overlooked.extend(uncovered);
                    to
                }
                Search::Wrapping { restarts, .. } if restarts || to > from => 0,
                _ => to,
            };
        }
        Some(moves > 0)
    }

    fn find(&self, search: Search, next: usize, moves: usize) -> Option<(usize, usize)> {
        let all = 0..self.piles.len();
        let any = |from| self.reaches.iter().find_map(|&reach| self.legal(from, reach));
        match search {
            Search::Rightmost => all.rev().find_map(any),
            Search::ThreesFirst => (self.reaches.iter())
                .find_map(|&reach| all.clone().find_map(|from| self.legal(from, reach))),
            Search::DealtCard(most) => any(next).filter(|_| moves < most),
            Search::LastPile => any(all.end - 1),
            Search::Wrapping { first, .. } => (next.max(first)..all.end).find_map(any),
            _ => (next..all.end).find_map(any),
        }
    }

    fn legal(&self, from: usize, reach: usize) -> Option<(usize, usize)> {
        let reach = if self.stops_at_edge && from > 0 { reach.min(from) } else { reach };
        let lap = if self.wraps && reach > from { self.piles.len() } else { 0 };
        let to = (from + lap).checked_sub(reach).filter(|&to| to != from);
        let to = to.filter(|&to| to > 0 || !self.falls_short.contains(&reach))?;
        let (card, target) = (self.piles[from].last()?, &self.piles[to]);
        let onto = if self.sees_bottom.contains(&reach) { target.first() } else { target.last() }?;
        let to = match self.lands {
            Some((tested, moved)) if tested == reach => from.checked_sub(moved).unwrap_or(to),
            _ => to,
        };
        let matches = match self.only {
            Some(Only::Suit) => card.suit() == onto.suit(),
            Some(Only::Rank) => card.rank() == onto.rank(),
            None => card.matches(*onto),
        };
        (matches && !self.overlooked.contains(card)).then_some((from, to))
    }

    /// Returns the card that the move uncovers.
    fn play(&mut self, from: usize, to: usize) -> Option<Card> {
        let staying = if self.moves_whole_pile { 0 } else { self.piles[from].len() - 1 };
        let mut moving = self.piles[from].split_off(staying);
        let [card, onto] = [&moving, &self.piles[to]].map(|pile| pile[pile.len() - 1]);
        self.moves.push(Move { card, onto, count: moving.len() });
        if self.reverses_pile {
            moving.reverse();
        }
        if self.keeps_top {
            moving.fill(onto);
        }
        self.piles[to].extend(moving);
        let uncovered = self.piles[from].last().copied();
        if uncovered.is_none() {
            self.piles.remove(from);
        }
        uncovered
    }
}

#[cfg(test)]
mod tests {
    use crate::accordion::{self, Rules};

    use super::*;

    #[test]
    fn it_agrees_with_the_real_rules() {
        for deck in (1..300).map(|number| Deck::seeded(1, number, Deck::FULL)) {
            let real = |rules| Some(format!("{}\n", accordion::Table::new(deck, rules).play_out()));
            assert_eq!(answer(&deck, Judge::Uva, &[]), real(Rules::Uva));
            assert_eq!(
                answer(&deck, Judge::Uva, &[Fault::WholePile { is_reversed: false }]),
                real(Rules::Classic)
            );
        }
    }
}

//! What the score looks at. Whoever changes this must fit the weights again.
//!
//! A *feature* is a small number that describes a row, such as how many piles have no match. Each
//! has a table with a weight for every value, and a row's score is the sum of its weights. So a row
//! with 7 such piles gets entry 7 of that table.

use super::row::{Row, suits};
use super::start::{ACES, CLUBS};
use crate::accordion::Card;

/// The weights of one stage: room for all the tables of [`features`].
pub const WEIGHTS: usize = 1280;
/// The number of stages.
pub const STAGES: usize = 15;

/// Rows of about one length share their weights, and are at one *stage*. A pile more or less
/// matters most in a short row, so the stage grows as the square root of the piles.
#[inline(always)]
pub fn stage(piles: usize) -> usize {
    (4 * piles as u8).isqrt().into()
}

/// Looks a row up in some forty small tables, and gives `note` the index of each entry.
#[inline(always)]
pub fn features<const UVA: bool>(row: &Row<UVA>, note: impl FnMut(usize)) {
    let mut tables = Tables { start: 0, note };
    let first = |places: u64, piles: usize| places & ((1 << piles) - 1);
    let last = |places: u64, piles: usize| places << (64 - row.len) >> (64 - piles);

    // Matches that are moves, and those that will be once a gap closes.
    let mut matches = [0; 4];
    for (i, matches) in matches.iter_mut().enumerate() {
        let same = row.compare(&row.tops, i + 1);
        tables.count(32, same.suit);
        tables.count(8, same.rank);
        *matches = same.either();
    }
    let [one, two, three, four] = matches;
    let stuck = first(!(one | three | one >> 1 | three >> 3), row.len);
    tables.count(32, one | three);
    tables.count(32, stuck);
    tables.count(16, stuck & !(two | four | two >> 2 | four >> 4));

    // The two ends, where a card has few neighbours.
    tables.pick(256, last(one, 4) | last(three, 4) << 4);
    tables.pick(64, last(two, 3) | last(four, 3) << 3);
    tables.pick(16, last(stuck, 4));
    tables.pick(256, first(one >> 1, 4) | first(three >> 3, 4) << 4);
    tables.pick(16, first(two >> 2, 2) | first(four >> 4, 2) << 2);
    tables.pick(16, first(stuck, 4));
    tables.pick(64, last(row.intact, 6));
    tables.count(13, last(row.intact, 12));

    // The cards that are left, and the ranks that link their suits.
    let suits = suits(row.showing);
    let [c, d, h, s] = suits;
    let (once, twice) = (c | d | h | s, (c | d) & (h | s) | c & d | h & s);
    for ranks in [once, twice, c & d & (h | s) | h & s & (c | d), c & d & h & s] {
        tables.count(14, ranks);
    }
    for ranks in suits {
        let links = u64::from((ranks & twice).count_ones().min(5));
        tables.share(6 * u64::from(ranks.count_ones()) + links);
    }
    // The four suits share that table: 0 to 13 cards, of which 0 to 5 or more link to another suit.
    tables.start += 6 * 14;
    // How many cards share the suit, and how many the rank, of the card at each end.
    for end in [row.tops.get(0), row.tops.get(row.len - 1)] {
        tables.count(14, row.showing >> (end & Card::SUIT_BITS) & CLUBS);
        tables.count(5, row.showing >> (end & Card::RANK_BITS) & ACES);
    }

    // What each pile would match after a move, when its bottom card shows.
    if UVA {
        let [near, far] = [row.compare(&row.bottoms, 2), row.compare(&row.bottoms, 4)];
        tables.count(24, near.either());
        tables.count(24, far.either());
        tables.pick(64, last(near.either(), 3) | last(far.either(), 3) << 3);
    }
    assert!(tables.start <= WEIGHTS);
}

/// Tables laid end to end.
struct Tables<F> {
    start: usize,
    note: F,
}

impl<F: FnMut(usize)> Tables<F> {
    /// Notes an entry of the next table, and stays at that table.
    #[inline(always)]
    fn share(&mut self, entry: u64) {
        (self.note)(self.start + entry as usize);
    }

    #[inline(always)]
    fn pick(&mut self, size: usize, entry: u64) {
        self.share(entry.min(size as u64 - 1));
        self.start += size;
    }

    #[inline(always)]
    fn count(&mut self, size: usize, bits: u64) {
        self.pick(size, bits.count_ones().into());
    }
}

//! A few quick tries, which win nearly every ordinary deal before any real search.
//!
//! A try plays greedily until the row is short, and a narrow [`beam`] finishes it. If that fails,
//! it is cheaper to try again with other moves than to search harder after these.
//!
//! A long row has some 30 moves, and scoring them all before every move would be most of the work.
//! But a move changes the row in only two places, so a move that looked bad before it mostly still
//! is. We remember what each move gained when it was last scored, and score again only the new
//! moves and the two that were best.

use std::array;

use super::beam;
use super::row::Row;
use super::score::Score;
use crate::Budget;
use crate::accordion::{Deck, Move};

// These were tuned on shuffled decks. No verdict depends on them.
const TRIES: usize = 64;
/// Every second try keeps the opening of the try before it, until this many piles are left.
const MIDGAME_PILES: usize = 32;
const BEAM_WIDTH: usize = 4;
/// How many of the moves that were scored before are scored again.
const RESCORED: usize = 2;
/// So that tries differ, a number below this is added to each score. A score of 256 is log odds of 1.
const NOISE: u32 = 64;

/// Moves of whole piles that win, if a try finds any.
#[inline(always)]
pub fn win<const UVA: bool>(start: Row<UVA>) -> Option<Vec<Move>> {
    // A short row has too few moves for tries to differ. UVa's rules leave more ways out, so there
    // tries pay on shorter rows, and the beam can take over later.
    let (fewest_piles, endgame_piles) = if UVA { (28, 16) } else { (40, 19) };
    if start.len < fewest_piles {
        return None;
    }
    let (mut moves, mut noise) = (Vec::with_capacity(start.len), Noise(0));
    for piles in [start.len, MIDGAME_PILES].into_iter().cycle().take(TRIES) {
        moves.truncate(start.len.saturating_sub(piles));
        let row = moves.iter().fold(start, |row, &chosen| row.after(chosen));
        let row = play_greedily(row, endgame_piles, &mut moves, &mut noise);
        moves.extend(beam::search(row, BEAM_WIDTH, u64::MAX, &mut Budget::new(u64::MAX)).ok()?);
        if moves.len() + 1 == start.len {
            return Some(moves);
        }
    }
    None
}

/// A move and a number, packed so that the move with the greater number is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    fn new(rank: i16, Move { from, to }: Move) -> Self {
        Self(i32::from(rank) << 16 | (from << 8 | to) as i32)
    }

    #[inline(always)]
    fn chosen(self) -> Move {
        Move { from: usize::from((self.0 >> 8) as u8), to: usize::from(self.0 as u8) }
    }
}

/// Adds to `moves` until `piles` are left or no move is, and returns the row after them.
#[inline(always)]
fn play_greedily<const UVA: bool>(
    mut row: Row<UVA>,
    piles: usize,
    moves: &mut Vec<Move>,
    noise: &mut Noise,
) -> Row<UVA> {
    // For each card and each of its two reaches: the card that it was to cover, and the gain.
    let mut known = [(u8::MAX, 0); 2 * 64];
    let mut tops: [u8; Deck::FULL] = array::from_fn(|place| row.tops.get(place));
    let mut waiting = Vec::with_capacity(2 * row.len);
    while row.len > piles {
        let slot = |Move { from, to }| 2 * usize::from(tops[from]) + usize::from(from - to > 1);
        let mut to_score = RESCORED;
        waiting.clear();
        for chosen in row.moves() {
            let (onto, gain) = known[slot(chosen)];
            let is_new = onto != tops[chosen.to];
            to_score += usize::from(is_new);
            waiting.push(Ranked::new(if is_new { i16::MAX } else { gain }, chosen));
        }

        let score = Score::new(row.len - 1);
        let (before, mut best) = (score.of(&row), None);
        for _ in 0..to_score.min(waiting.len()) {
            let chosen = take_greatest(&mut waiting).chosen();
            let gain = score.of(&row.after(chosen)).wrapping_sub(before);
            known[slot(chosen)] = (tops[chosen.to], gain);
            best = best.max(Some(Ranked::new(gain.saturating_add(noise.draw()), chosen)));
        }

        let Some(chosen) = best.map(Ranked::chosen) else { break };
        row = row.after(chosen);
        tops.copy_within(chosen.from + 1.., chosen.from);
        tops[chosen.to] = row.tops.get(chosen.to);
        moves.push(chosen);
    }
    row
}

/// Returns the greatest, and overwrites it with `i32::MIN` so that it is not taken again. For some
/// 30 moves, two passes with no branch are quicker than a heap.
#[inline(always)]
fn take_greatest(waiting: &mut [Ranked]) -> Ranked {
    let greatest = waiting.iter().fold(i32::MIN, |most, it| most.max(it.0));
    for Ranked(it) in waiting {
        *it = if *it == greatest { i32::MIN } else { *it };
    }
    Ranked(greatest)
}

/// Numbers that look random, and are the same on every machine: a linear congruential generator.
struct Noise(u32);

impl Noise {
    #[inline(always)]
    fn draw(&mut self) -> i16 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (self.0 / (u32::MAX / NOISE + 1)) as i16
    }
}

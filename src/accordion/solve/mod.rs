//! Finding a win with all cards face up, or proving that there is none.
//!
//! Nearly every deck can be won, and in many ways. So a narrow [`beam`] that follows a fitted
//! [`score`] goes first, and widens until it wins. Only the exhaustive search of [`proof`] can call a
//! deck lost, and it gets most of the budget.

mod beam;
mod features;
mod piles;
mod proof;
mod row;
mod score;
#[cfg(test)]
mod tests;

use fearless_simd::dispatch;

use self::piles::Piles;
use self::row::Row;
use super::{Card, Deck, Move, Rules};
use crate::Solution;

/// The beams get one position in this many.
const BEAMS_SHARE: u64 = 5;
/// A line that fails mostly goes wrong among its last piles, where a wider look is cheap.
const ENDGAME_PILES: usize = 20;
const ENDGAME_WIDTH: usize = 8;
/// Each round's beams are three times as wide as those before.
const MOST_ROUNDS: u32 = 12;

/// Why [`solve`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The deck holds this card twice.
    #[error("{0} is in this deck twice")]
    RepeatedCard(Card),
    /// The system refused the memory for more positions.
    #[error("there is not enough memory for this many positions")]
    OutOfMemory,
}

/// Finds moves that win once every card is dealt, or proves that there are none.
///
/// It gives up after `max_positions`, so the answer is the same on every machine. A proof gets four
/// fifths of them, and holds about 70 bytes for each.
///
/// ```
/// use knockon::Solution;
/// use knockon::accordion::{Move, Rules, solve};
///
/// let solution = solve("2C 2H 9H".parse()?, Rules::Classic, 1_000_000)?;
/// let Solution::Won(moves) = solution else { panic!() };
/// assert_eq!(moves, [Move { from: 1, to: 0 }, Move { from: 1, to: 0 }]);
/// assert_eq!(solve("2C 2H 9C".parse()?, Rules::Classic, 1_000_000)?, Solution::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The deck holds a card twice, or memory ran out.
pub fn solve(deck: Deck, rules: Rules, max_positions: u64) -> Result<Solution<Move>, SolveError> {
    let mut set = 0;
    for &card in deck.cards() {
        if set & card.bit() != 0 {
            return Err(SolveError::RepeatedCard(card));
        }
        set |= card.bit();
    }
    if !row::is_linked(set) {
        return Ok(Solution::Lost);
    }
    let (share, rest) = (max_positions / BEAMS_SHARE, max_positions - max_positions / BEAMS_SHARE);
    // The wider levels also count and shift bits in fewer instructions.
    dispatch!(crate::simd::level(), _simd => match rules {
        Rules::Classic => match beams::<false>(&deck, share) {
            Some(moves) => Ok(Solution::Won(moves)),
            None => proof::search(Row::<false>::new(&deck), rest),
        },
        Rules::Uva => match beams::<true>(&deck, share) {
            Some(moves) => Ok(Solution::Won(card_by_card(&moves))),
            None => proof::search(Piles::new(&deck), rest),
        },
    })
}

/// Looks for a win in which piles move whole.
#[inline(always)]
fn beams<const UVA: bool>(deck: &Deck, mut budget: u64) -> Option<Vec<Move>> {
    let start = Row::<UVA>::new(deck);
    // The shorter the row, the sooner the exhaustive search is the cheaper way.
    let rounds = (start.len as u32 / 2).saturating_sub(8).clamp(1, MOST_ROUNDS);
    let mut moves = Vec::new();
    for width in (0..rounds).map(|round| 3usize.pow(round)) {
        for (piles, width) in [(start.len, width), (ENDGAME_PILES, ENDGAME_WIDTH * width)] {
            let kept = start.len.saturating_sub(piles);
            let Some(opening) = moves.get(..kept) else { continue };
            let row = opening.iter().fold(start, |row, &chosen| row.after(chosen));
            moves.splice(kept.., beam::search(row, width, &mut budget)?);
            if moves.len() + 1 == start.len {
                return Some(moves);
            }
        }
    }
    None
}

/// Spells out moves of whole piles as one move for each card.
fn card_by_card(whole: &[Move]) -> Vec<Move> {
    let (mut sizes, mut moves) = (vec![1; Deck::FULL], Vec::new());
    for &chosen in whole {
        let size = sizes.remove(chosen.from);
        sizes[chosen.to] += size;
        moves.resize(moves.len() + size, chosen);
    }
    moves
}

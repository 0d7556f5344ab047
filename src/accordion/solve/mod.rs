//! Finding a win with all cards face up, or proving that there is none.
//!
//! There are four methods, each good at what the others are bad at. [`search`] lets them take
//! turns.
//!
//! | Method | Good at |
//! |---|---|
//! | [`quick`] tries, which follow a fitted [`score`] | Ordinary deals, which can be won in many ways |
//! | Ever wider [`beam`]s, by the same score | Deals that can be won in fewer ways |
//! | [`reachable`], which holds all positions in a [`trie`] | Long rows with few moves, won or lost |
//! | [`depth_first`], which visits positions one by one | Short rows |

mod beam;
mod depth_first;
mod features;
mod fit;
mod loss;
mod piles;
mod quick;
mod reachable;
mod row;
mod score;
mod search;
mod start;
#[cfg(test)]
mod tests;
mod trie;

pub use self::fit::fit_weights;
pub use self::loss::Loss;
use self::start::Start;
use super::{Card, Event, Move, Table};
use crate::solution::Stop;
use crate::{Budget, Message, Solution, message};

/// Why [`solve_table`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum SolveError {
    /// The deck holds this card twice.
    RepeatedCard(Card),
    /// The system refused the memory for more positions.
    OutOfMemory,
    /// The moves that the solver found did not win by the plain rules. That is a bug in knockon.
    WrongWin,
}

impl SolveError {
    /// What went wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::RepeatedCard(card) => message!("solve.repeated-card", card = card.to_string()),
            Self::OutOfMemory => message!("solve.out-of-memory"),
            Self::WrongWin => message!("solve.wrong-win"),
        }
    }
}

/// Finds a way to win from any position, or proves that there is none.
///
/// The solver knows the cards that are still to deal. A win deals a card only when a move needs it,
/// so its first event is a hint: the move to make, or to deal. Every win has been replayed through
/// [`Table::play`]. After a loss, [`Loss::of`] tells why. A search may hold about 60 bytes for each
/// position of its budget.
///
/// ```
/// use knockon::accordion::{Event, Rules, Table, solve_table};
/// use knockon::{Budget, Solution};
///
/// let mut table = Table::new("2C 9H 9C".parse()?, Rules::Classic);
/// table.deal();
/// table.deal();
/// let Solution::Won(events) = solve_table(&table, Budget::hint())? else { panic!() };
/// assert_eq!(events[0], Event::Deal { card: "9C".parse()? });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The game holds a card twice, or memory ran out.
pub fn solve_table(table: &Table, mut budget: Budget) -> Result<Solution<Event>, SolveError> {
    let mut seen = 0;
    for &card in table.piles().flatten().chain(table.undealt()) {
        if seen & card.bit() != 0 {
            return Err(SolveError::RepeatedCard(card));
        }
        seen |= card.bit();
    }
    match search::search(&Start::new(table), &mut budget) {
        Ok(Solution::Won(moves)) => {
            replayed(table.clone(), &moves).map(Solution::Won).ok_or(SolveError::WrongWin)
        }
        Ok(Solution::Lost) => Ok(Solution::Lost),
        Ok(Solution::Unknown) | Err(Stop::Spent | Stop::Cancelled) => Ok(Solution::Unknown),
        Err(Stop::OutOfMemory) => Err(SolveError::OutOfMemory),
    }
}

/// The events that the plain rules make of these moves, if they win.
fn replayed(mut table: Table, moves: &[Move]) -> Option<Vec<Event>> {
    let mut events = Vec::with_capacity(moves.len() + table.undealt().len());
    for &chosen in moves {
        while table.piles().len() <= chosen.from {
            events.push(table.deal()?);
        }
        events.push(table.play(chosen).ok()?);
    }
    // A game of one card is won with no move.
    events.extend(table.deal());
    table.is_won().then_some(events)
}

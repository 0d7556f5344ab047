//! Accordion patience (UVa 127, POJ 1214).
//!
//! Cards are dealt left to right, each a new pile. A pile's top card may move onto the pile one or
//! three places to its left when the two top cards share rank or suit. An emptied pile's gap closes
//! at once, and one pile left is a win.
//!
//! A [`Table`] plays one game, and [`play_all`] plays many. A [`Replay`] records a game, and goes
//! back to any step of it.
//!
//! ```
//! use knockon::accordion::{Move, Rules, Table};
//!
//! let mut table = Table::new("5H 9C 2D 2H".parse()?, Rules::Uva);
//! while table.deal().is_some() {}
//! assert_eq!(table.moves().collect::<Vec<_>>(), [Move { from: 3, to: 0 }, Move { from: 3, to: 2 }]);
//!
//! table.play(Move { from: 3, to: 2 })?;
//! assert_eq!(table.to_string(), "5H 9C 2H");
//! assert!(table.play(Move { from: 1, to: 0 }).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod card;
mod deck;
mod outcome;
mod pysol;
mod read;
mod replay;
mod rules;
mod seeded;
#[cfg(feature = "solve")]
mod solve;
mod step;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod table;
mod validate;

pub use batch::play_all;
pub use card::{Card, Match, Rank, Suit};
pub use deck::Deck;
pub use outcome::Outcome;
pub use pysol::PysolDeal;
pub use read::{Reader, Rows};
pub use replay::Replay;
pub use rules::{Judge, REACHES, Rules};
#[cfg(feature = "solve")]
#[doc(hidden)]
pub use solve::fit_weights;
#[cfg(feature = "solve")]
pub use solve::{Loss, SolveError, solve_table};
pub use step::{Event, IllegalMove, Move, Step};
pub use table::Table;
pub use validate::validate;

//! Two games in which one move sets off the next: [`accordion`] patience and [`zuma`].
//!
//! Each game has its rules, a reader for the files of its programming problem, and a replay that
//! seeks. The library never prints or exits, and bad input is a [`text::Error`].
//!
//! ```
//! use knockon::accordion::{Rules, Table};
//! use knockon::zuma::Track;
//!
//! let table = Table::new("QD AD 8H AS".parse()?, Rules::Uva);
//! assert_eq!(table.play_out().to_string(), "3 piles remaining: 2 1 1");
//!
//! let mut track: Track = "ABBAA".parse()?;
//! let chain = track.shoot("2 B".parse()?)?;
//! assert_eq!(chain.pops().count(), 2);
//! assert!(track.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the command, and turns on all the others. Without it you get
//! the rules, readers, replays and seeded games, and may add:
//!
//! | Feature | Adds |
//! |---|---|
//! | `solve` | A solver for each game |
//! | `serde` | Serde's traits, and JSON traces and the viewer's data in [`trace`] |
//! | `solve` and `serde` | The module `odds`: tallies of how often Accordion is won |
//! | `check` | The module `check`: finding the fault in someone's program |

#![forbid(unsafe_code)]

pub mod accordion;
#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "serde")]
mod format;
mod game;
mod language;
#[cfg(all(feature = "serde", feature = "solve"))]
pub mod odds;
mod parse;
mod random;
mod simd;
#[cfg(feature = "solve")]
mod solution;
pub mod text;
mod time;
pub mod trace;
pub mod zuma;

pub use game::Game;
pub use language::{Language, Message};
pub use parse::ParseError;
#[doc(hidden)]
pub use simd::InstructionSet;
#[cfg(feature = "solve")]
pub use solution::{Budget, Progress, Solution};

pub use time::Time;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "serde", feature = "solve"))]
#[doc = include_str!("../docs/library.md")]
struct Guide;

#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;

//! How often Accordion is won: tallies of a seed's deals, which can be stored and added up.
//!
//! A long count can be split among threads or machines. Give each a range of deals, and add their
//! tallies in any order: the sum is exactly the tally of one run.
//!
//! ```
//! use knockon::accordion::Rules;
//! use knockon::odds::{Play, Settings, Tally};
//!
//! let settings = Settings { seed: 1, rules: Rules::Uva, cards: 52, play: Play::Forced };
//! let mut tally = Tally::play(settings, 501..=1000)?;
//! tally.add(&Tally::play(settings, 1..=500)?)?;
//! assert_eq!(tally, Tally::play(settings, 1..=1000)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ranges;
mod stored;
mod summary;
mod tally;

pub use stored::ReadError;
pub use tally::{Conflict, Play, Settings, Tally};

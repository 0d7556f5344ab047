//! The Zuma replay problem.
//!
//! A shot inserts a bead into a track of colored beads. If the run that holds it is then three or
//! longer, the run pops. When the closing gap joins two beads of one color in a run of three or
//! more, that pops too, and so on.
//!
//! A [`Track`] plays shots, and a [`Replay`] records them and goes back to any of them.
//!
//! ```
//! use knockon::zuma::{Bead, Shot, Track};
//!
//! let mut track: Track = "CABBAA".parse()?;
//! let chain = track.shoot(Shot { at: 2, bead: Bead::new('B').unwrap() })?;
//! let pops: Vec<_> = chain.pops().map(|pop| (pop.at, pop.count, pop.bead.letter())).collect();
//! assert_eq!(pops, [(2, 3, 'B'), (1, 3, 'A')]);
//! assert_eq!(track.to_string(), "C");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bead;
mod chain;
mod gapped;
mod letters;
mod read;
mod record;
mod replay;
pub(crate) mod seeded;
#[cfg(feature = "solve")]
mod solve;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod track;
mod tree;
mod validate;
mod version;

pub use bead::{Bead, Shot};
pub use chain::{Chain, MIN_RUN, Pop};
pub use read::Reader;
pub use record::Record;
pub use replay::Replay;
pub use seeded::SeededGame;
#[cfg(feature = "solve")]
pub use solve::{SolveError, solve_track};
pub use track::{IllegalShot, Track};
pub use validate::validate;
pub use version::Version;

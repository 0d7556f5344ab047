//! A game step by step: as text for a person, as JSON to store, and as data for the viewer.
//!
//! A [`Printer`] needs no feature. The rest needs `serde`.

#[cfg(feature = "serde")]
#[cfg_attr(not(feature = "check"), allow(dead_code, reason = "only a check makes one"))]
pub(crate) mod against;
#[cfg(feature = "serde")]
mod line;
mod printer;
#[cfg(feature = "serde")]
mod read;
#[cfg(feature = "serde")]
mod view;
#[cfg(feature = "serde")]
mod write;

use std::ops::{Bound, RangeBounds};

#[cfg(feature = "serde")]
#[doc(hidden)]
pub use against::Against;
pub use printer::Printer;
#[cfg(feature = "serde")]
pub(crate) use read::{Recording, Shots, Steps};
#[cfg(feature = "serde")]
pub use read::{Trace, read};
#[cfg(feature = "serde")]
pub use view::{AccordionView, Origin, View, ZumaView};
#[cfg(feature = "serde")]
pub use write::Writer;

use crate::accordion::Replay;

/// A copy of a replay that stands just before the first of some steps, and how many of them it has.
fn select(replay: &Replay, steps: impl RangeBounds<usize>) -> (Replay, usize) {
    let before = match steps.start_bound() {
        Bound::Included(first) => first.saturating_sub(1),
        Bound::Excluded(&before) => before,
        Bound::Unbounded => 0,
    };
    let mut replay = replay.clone();
    replay.seek(before);
    let later = replay.step() + 1..=replay.steps().len();
    (replay, later.take_while(|step| steps.contains(step)).count())
}

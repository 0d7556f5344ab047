//! What the two solvers share: how much they may search, and what they find.

use std::collections::TryReserveError;
use std::fmt;
use std::ops::ControlFlow;

/// The answer to "can this be won?", with steps of type `S`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution<S> {
    /// These steps win.
    Won(Vec<S>),
    /// Nothing wins. This is a proof.
    Lost,
    /// The search ran out of positions first, or was cancelled.
    Unknown,
}

impl<S> Solution<S> {
    /// `won`, `lost` or `unknown`, as in the command's JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Won(_) => "won",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many positions of the [`Budget`] are used.
    pub positions: u64,
    /// In Zuma, no fewer shots than this can clear the track. In Accordion it is 0.
    pub min_shots: usize,
}

/// How long a search may go on, and who watches it.
///
/// It counts positions and not time, so a search gives the same answer on every machine. To stop
/// at a time or at a key press, look at your own clock or flag in [`Self::watch`]:
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(2);
/// let budget = knockon::Budget::new(u64::MAX).watch(|progress| {
///     eprint!("\r{} positions", progress.positions);
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// ```
pub struct Budget<'a> {
    pub(crate) max_positions: u64,
    pub(crate) progress: Progress,
    /// The work done since the watcher was last called.
    unreported: usize,
    watcher: Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>,
}

impl<'a> Budget<'a> {
    const HINT_POSITIONS: u64 = 50_000;
    /// About a millisecond of [`Self::work`].
    const WORK_BETWEEN_REPORTS: usize = 1 << 14;

    /// Gives up after this many positions.
    pub fn new(max_positions: u64) -> Self {
        let watcher = Box::new(|_| ControlFlow::Continue(()));
        Self { max_positions, progress: Progress::default(), unreported: 0, watcher }
    }

    /// For a player who waits for a hint: an Accordion search gives up within some 50 ms.
    pub fn hint() -> Self {
        Self::new(Self::HINT_POSITIONS)
    }

    /// Calls `watcher` every few milliseconds of a search, so never in a short one. If it breaks,
    /// the search ends at once as [`Solution::Unknown`].
    #[must_use]
    pub fn watch(self, watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Notes work, in units of about one lookup in a hash table, and calls the watcher when due.
    #[inline(always)]
    pub(crate) fn work(&mut self, units: usize) -> Result<(), Stop> {
        self.unreported += units;
        if self.unreported < Self::WORK_BETWEEN_REPORTS {
            return Ok(());
        }
        self.unreported = 0;
        (self.watcher)(self.progress).continue_value().ok_or(Stop::Cancelled)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("max_positions", &self.max_positions).finish_non_exhaustive()
    }
}

/// Why a search ended with no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It used all that it was allowed.
    Spent,
    Cancelled,
    OutOfMemory,
}

impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<hashbrown::TryReserveError> for Stop {
    fn from(_: hashbrown::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

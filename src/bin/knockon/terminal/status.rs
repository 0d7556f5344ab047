//! Exit statuses.

/// How the command ended. Each is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The answer is no.
    No = 1,
    /// Bad input, bad usage or failed I/O.
    Failed = 2,
    /// A search ran out of positions.
    Undecided = 3,
    /// Ctrl-C, as shells report it.
    Interrupted = 130,
}

//! What differs between systems: starting, measuring and ending a program with all its children.
//!
//! Each system has a `Group`, which is one program with the processes that it starts, and a
//! `Keeper`, which starts groups and sees that none outlives knockon.

use std::time::Duration;

#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;

pub use self::group::{Group, Keeper, file_size_limit};

/// What a group has used so far. A figure that the system does not give is zero.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// Resident memory, in bytes.
    pub memory: u64,
    /// The time that its threads have waited for a free processor, added up.
    pub waited: Duration,
    /// The least time in which this machine could have done the work of its threads.
    pub work: Duration,
    /// How many threads its processes have in all.
    pub tasks: u64,
}

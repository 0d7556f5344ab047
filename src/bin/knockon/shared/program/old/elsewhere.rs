//! Without `/proc`, nothing is measured while a program runs, and its group or job is all we end.

use std::time::Duration;

pub struct Family;

impl Family {
    pub fn adopt() -> Self {
        Self
    }

    pub fn sample(&self) -> (u64, Duration) {
        (0, Duration::ZERO)
    }

    pub fn end(&self) {}
}

/// The peak that a program started now may report without using it.
pub fn inherited_memory() -> u64 {
    // On macOS a program starts in an address space of its own. On the rest, trust no figure.
    if cfg!(target_os = "macos") { 0 } else { u64::MAX }
}

//! Ctrl-C, and the other ways in which a user asks a command to stop.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on a request to stop does not end this process, but is noted for [`is_requested`].
pub fn take_over() {
    static ONCE: Once = Once::new();
    // If this fails, a request ends the process as it did before.
    ONCE.call_once(|| _ = ctrlc::set_handler(|| REQUESTED.store(true, Relaxed)));
}

/// Whether the user has asked to stop since [`take_over`].
pub fn is_requested() -> bool {
    REQUESTED.load(Relaxed)
}

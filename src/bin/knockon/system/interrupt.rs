//! Ctrl-C, and the other ways in which a user asks a command to stop.
//!
//! A request normally ends the process, once its half-written files are removed. A verb that has
//! more to do first, such as printing what it has counted, calls [`take_over`].

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From now on a request to stop does not end this process, but is noted for [`is_requested`].
pub fn take_over() {
    TAKEN_OVER.store(true, Relaxed);
    listen();
}

/// Whether the user has asked to stop since [`take_over`].
pub fn is_requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// The files to remove if a request ends this process. It does not end while the list is held.
pub fn unfinished_files() -> MutexGuard<'static, Vec<PathBuf>> {
    listen();
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    static ONCE: Once = Once::new();
    // If this fails, a request ends the process as it did before.
    ONCE.call_once(|| _ = system::listen());
}

/// Answers a request. `end` ends the process.
fn answer(end: impl FnOnce()) {
    REQUESTED.store(true, Relaxed);
    if !TAKEN_OVER.load(Relaxed) {
        let files = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        files.iter().for_each(|path| _ = fs::remove_file(path));
        end();
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::c_int;
    use std::sync::mpsc;
    use std::{io, mem, ptr, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub fn listen() -> io::Result<()> {
        // The thread comes first: a signal that is caught, with nobody to answer it, would be lost.
        let (sender, receiver) = mpsc::channel::<Signals>();
        thread::Builder::new().stack_size(64 << 10).spawn(move || {
            let Ok(mut signals) = receiver.recv() else { return };
            // SIGXFSZ is no request. Once caught, it makes a write past `ulimit -f` a plain error.
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                super::answer(|| _ = emulate_default_handler(signal));
            }
        })?;
        let wanted = [SIGHUP, SIGINT, SIGTERM, SIGXFSZ].into_iter().filter(|&it| !is_ignored(it));
        sender.send(Signals::new(wanted)?).map_err(io::Error::other)
    }

    /// Whether we were started with a signal ignored, as `nohup` does with SIGHUP.
    #[expect(unsafe_code, reason = "there is no safe way to read a signal's action")]
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }
}

#[cfg(windows)]
mod system {
    use std::process;

    use crate::terminal::Status;

    pub fn listen() -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(|| super::answer(|| process::exit(Status::Interrupted as i32)))
    }
}

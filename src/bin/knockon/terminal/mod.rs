//! Talking to the user: output, messages, progress and language.

#[cfg(windows)]
pub mod double_click;
pub mod input;
pub mod language;
pub mod messages;
pub mod output;
mod progress;
mod status;
pub mod watch;

pub use self::progress::Progress;
pub use self::status::Status;

//! What verbs share. Nothing here may use a verb.

pub mod console;
pub mod decks;
pub mod elsewhere;
pub mod finding;
pub mod flags;
pub mod html;
pub mod interrupt;
pub mod language;
pub mod output;
pub mod pipeline;
pub mod program;
pub mod report;
pub mod save;
pub mod shots;
pub mod shown;
pub mod source;
mod status;
pub mod tables;
pub mod task;
pub mod watch;

pub use status::Status;

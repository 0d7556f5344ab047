//! The program under test: building it, running it within limits, and finding where it goes wrong.

pub mod build;
pub mod code;
mod exit;
mod given;
mod launcher;
mod probes;
mod process;
mod runner;
pub mod shell;
mod system;

pub use self::runner::Runner;

/// A mebibyte, in bytes.
pub const MIB: u64 = 1 << 20;

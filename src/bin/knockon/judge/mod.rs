//! Other people's programs: building one, running it within limits, and finding where it fails.
//!
//! | Module | Holds |
//! |---|---|
//! | [`code`] | Source files, and the reading of what compilers and crashes say about them |
//! | [`build`] | Finding a compiler, and building in a dialect that a judge takes |
//! | [`confine`] | Keeping a build or a run away from the rest of the machine |
//! | [`run`] | Starting one command, measuring it and ending it |
//! | [`probes`] | Running a program once more, to see where it goes wrong |
//! | [`inside`] | Recording a program line by line |
//! | [`built`], [`given`] | A program that comes as a source file, or as a command |
//! | [`runner`] | Either of those as the [`knockon::check::Program`] that a check tests |

pub mod build;
mod built;
pub mod code;
mod confine;
mod given;
pub mod inside;
mod probes;
mod run;
mod runner;
pub mod shell;

pub use self::build::Setting;
pub use self::confine::ConfineArgs;
pub use self::runner::Runner;

/// A mebibyte, in bytes.
pub const MIB: u64 = 1 << 20;

//! Finding, shrinking and explaining the fault in someone's program.
//!
//! A [`Task`] is one of the three problems. It reaches a program only through [`Program`], and
//! returns a [`Finding`]. With no program to run, it can still compare one output:
//!
//! ```
//! use knockon::check::{Finding, Task};
//! use knockon::zuma::Version;
//!
//! let task = Task::Zuma(Version::EveryShot);
//! let Finding::Failed(failure) = task.compare("ABBAA\n1\n2 B\n", &b"AAA\n"[..])? else { panic!() };
//! assert_eq!(failure.difference.unwrap().expected.unwrap(), "-\n");
//! # Ok::<(), knockon::text::Error>(())
//! ```

// Each group of modules uses only those above it.

// What goes in and out.
mod finding;
mod program;

// One run and its verdict.
mod exercise;
mod output;
mod shrink;
mod tester;

// What a game must know, and the ways to a lead that serve both games.
mod condition;
mod diagnose;
mod expertise;
mod habits;
mod saved;
mod source;
mod theory;
mod timing;
mod trigger;

// The whole jobs.
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod code;
mod compare;
mod examine;
mod grade;

// The games, and the way in.
mod accordion;
mod task;
#[cfg(feature = "serde")]
mod view;
mod zuma;

// A problem as a judge takes it.
mod package;

pub use examine::Depth;
pub use finding::{Beginning, Departure, Difference, Failure, Finding, Mistake, Pass, Verdict};
pub use grade::Grade;
pub use package::PackageFile;
pub use program::{CompileError, End, Limits, Location, Program, Run, Usage};
pub use task::{Case, Task};
#[cfg(feature = "serde")]
pub use view::ViewError;

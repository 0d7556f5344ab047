//! Finding, shrinking and explaining the fault in someone's program.
//!
//! A [`Task`] is one of the three problems. It reaches a program only through [`Program`], and
//! returns a [`Finding`]. With no program to run, it can still compare one output:
//!
//! ```
//! use knockon::check::{Finding, Strictness, Task};
//! use knockon::zuma::Version;
//!
//! let task = Task::Zuma(Version::EveryShot, Strictness::Lenient);
//! let Finding::Failed(failure) = task.compare("ABBAA\n1\n2 B\n", &b"AAA\n"[..])? else { panic!() };
//! assert_eq!(failure.fault.difference.unwrap().expected.unwrap(), "-\n");
//! # Ok::<(), knockon::check::CompareError>(())
//! ```

mod compare;
mod finding;
mod games;
mod grade;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod inside;
#[doc(hidden)]
pub mod judges;
mod leads;
mod package;
mod program;
mod search;
mod task;
mod trial;

pub use compare::CompareError;
pub use finding::{
    Beginning, Departure, Difference, Failure, Fault, Finding, Mistake, Pass, Verdict,
};
// Only the command grades.
#[doc(hidden)]
pub use grade::{Grade, GradedCase, Group};
pub use program::{Caller, CompileError, End, Limits, Location, Program, Run, Usage};
#[doc(hidden)]
pub use search::Depth;
pub use task::{Case, Strictness, Task};

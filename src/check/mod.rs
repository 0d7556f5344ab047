//! Finding, shrinking and explaining the fault in someone's program.

mod program;

pub use program::{CompileError, End, Limits, Location, Program, Run, Usage};

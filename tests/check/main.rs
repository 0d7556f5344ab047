//! `check` and `suite`, tried on the programs in `tests/programs`.

mod languages;
mod processes;
mod report;
mod student;
mod suite;
#[path = "../cli/support.rs"]
#[allow(dead_code, reason = "it serves two targets")]
mod support;

//! `check` and `suite`, tried on the programs in `tests/programs`.

mod confine;
mod dialects;
mod grade;
mod inspect;
mod languages;
mod processes;
mod report;
mod sources;
mod student;
mod suite;
#[path = "../cli/support.rs"]
#[allow(dead_code, reason = "it serves two targets")]
mod support;
mod truth;

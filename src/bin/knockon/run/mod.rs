//! `run`: the judge's output.

pub mod accordion;
mod prompt;
pub mod zuma;

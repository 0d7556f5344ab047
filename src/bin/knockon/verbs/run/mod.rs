//! `run`: the judge's output.

pub mod accordion;
mod lines;
mod prompt;
pub mod zuma;

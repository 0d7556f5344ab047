//! `run`: the judge's output.

pub mod accordion;
mod lines;
mod pages;
mod prompt;
pub mod zuma;

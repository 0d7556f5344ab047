//! `gen`: legal input from a seed. Users store seeds, so its output may never change.

pub mod accordion;
mod pysol;
pub mod zuma;

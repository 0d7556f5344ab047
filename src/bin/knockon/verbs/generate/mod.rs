//! `gen`: legal input from a seed. Users store seeds, so its output may never change.

pub mod accordion;
pub mod zuma;

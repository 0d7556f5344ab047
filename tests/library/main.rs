//! The library, through its public API alone.

mod accordion;
mod forms;
mod games;
#[path = "../support/reading.rs"]
mod reading;
mod refusals;
#[path = "../support/seeded.rs"]
mod seeded;
mod zuma;

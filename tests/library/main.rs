//! The library, through its public API alone.

mod accordion;
mod forms;
mod games;
mod messages;
#[cfg(all(feature = "serde", feature = "solve"))]
mod odds;
#[path = "../support/reading.rs"]
mod reading;
mod refusals;
#[path = "../support/seeded.rs"]
mod seeded;
#[cfg(feature = "serde")]
mod traces;
mod zuma;

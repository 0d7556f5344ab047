//! What is said of a failure, and the evidence for each statement.

pub(super) mod condition;
pub(super) mod guess;
pub(super) mod habits;
pub(super) mod naming;
pub(super) mod source;
pub(super) mod trigger;

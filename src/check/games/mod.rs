//! What a check must know of a game, and the two games that supply it.

pub(super) mod accordion;
pub(super) mod knowledge;
pub(super) mod problem;
pub(super) mod zuma;

//! `solve`: a win, or a proof that there is none.

pub mod accordion;
pub mod zuma;

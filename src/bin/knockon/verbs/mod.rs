//! The verbs. Each may use the library and `shared`, but never another verb.

pub mod check;
pub mod generate;
pub mod odds;
pub mod run;
pub mod solve;
pub mod suite;
pub mod trace;
pub mod validate;
pub mod view;

//! The verbs. Each may use the library and the other folders, but never another verb.

pub mod check;
pub mod compare;
pub mod generate;
pub mod grade;
pub mod inspect;
pub mod odds;
pub mod run;
pub mod solve;
pub mod suite;
pub mod trace;
pub mod validate;
pub mod view;

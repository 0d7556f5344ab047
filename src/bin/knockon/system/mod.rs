//! What every verb needs of the system: whole files, signals and threads.

pub mod interrupt;
pub mod pipeline;
pub mod save;

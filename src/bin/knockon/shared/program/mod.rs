//! The program under test, as a process.

mod exit;
mod old;
#[allow(dead_code)]
mod process;
#[allow(dead_code)]
mod progress;
#[allow(dead_code)]
mod runner;
#[allow(dead_code)]
pub mod shell;
mod system;

#[allow(unused_imports)]
pub use self::{old::*, runner::Runner};

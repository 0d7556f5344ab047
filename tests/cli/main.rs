//! The command, run as a user would run it.

mod cases;
#[cfg(unix)]
mod docs;
mod generate;
mod odds;
mod recorded;
mod release;
mod run;
mod slips;
mod solve;
#[cfg(unix)]
mod streams;
mod support;
mod trace;
mod view;

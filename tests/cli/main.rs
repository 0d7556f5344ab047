//! The command, run as a user would run it.

mod cases;
mod support;
mod view;

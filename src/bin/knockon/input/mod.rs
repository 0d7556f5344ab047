//! Reading the user's files: decks, shots, rows, saved games and a program's output.

pub mod decks;
pub mod file;
pub mod saved_output;
pub mod shots;
pub mod shown;
pub mod tables;

//! Reading the user's files: decks, shots, rows, saved games and a program's output.

pub mod decks;
pub mod file;
pub mod saved_output;
pub mod shots;
pub mod shown;
pub mod tables;

use annotate_snippets::Level;
use knockon::Message;

use crate::terminal::language::tr;
use crate::terminal::messages;

/// Says that a game is shown past the step that it was saved at.
pub fn note_undone(name: Message, step: usize) {
    messages::plain(Level::NOTE, &tr!("source.undone", name, step));
}

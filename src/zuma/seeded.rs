//! Random tracks and shots.

use super::{Bead, Shot};
use crate::random::Random;

/// A track with no run of three. With one color, it must have fewer than three beads.
pub fn letters(random: &mut Random, beads: usize, colors: usize) -> String {
    let mut letters = String::with_capacity(beads);
    while letters.len() < beads {
        let letter = bead(random, colors).letter();
        if !letters.as_bytes().ends_with(&[letter as u8; 2]) {
            letters.push(letter);
        }
    }
    letters
}

/// Any shot at a track of `len` beads.
pub fn shot(random: &mut Random, len: usize, colors: usize) -> Shot {
    Shot { at: random.below(len + 1), bead: bead(random, colors) }
}

fn bead(random: &mut Random, colors: usize) -> Bead {
    Bead::new(char::from(b'A' + random.below(colors) as u8)).expect("there are at most 26 colors")
}

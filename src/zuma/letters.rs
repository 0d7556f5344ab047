//! A track's letters, in whichever of two forms suits the recent shots.
//!
//! A [`Tree`] takes the same time for a shot anywhere. A [`Gapped`] array is several times quicker
//! for a shot near the last one, as every shot on a short track is, but slow for one far away.
//! So this adds up the time that the other form would have saved, and changes form once that
//! would pay for the change. No game then costs more than a small multiple of the better form.

use fearless_simd::Level;

use super::gapped::Gapped;
use super::tree::Tree;

// Time is counted in bytes that the gapped array could move in it.

/// The time that a shot takes in the tree, beyond that of one at the array's gap.
const TREE_SHOT: u64 = 1500;
/// The time that a change of form takes: so much for each bead, and so much besides.
const CHANGE_A_BEAD: u64 = 16;
const CHANGE: u64 = 64 << 10;
/// A track starts as an array up to this length, where any shots are about as quick as in a tree.
const SHORT: usize = 4 << 10;
/// A longer track is always a tree, since a change needs memory for both forms.
const LONGEST_ARRAY: usize = 2 << 20;

#[derive(Clone)]
pub struct Letters {
    pub level: Level,
    pub form: Form,
    /// The index of the last shot.
    last: usize,
    /// The time that the other form would have saved lately.
    lost: u64,
}

#[derive(Clone)]
pub enum Form {
    Array(Gapped),
    Tree(Tree),
}

impl Letters {
    pub fn new(level: Level, letters: &[u8]) -> Self {
        let form = match letters.len() {
            len @ ..=SHORT => Form::Array(Gapped::new(len, [letters])),
            _ => Form::Tree(Tree::new(level, letters)),
        };
        Self { level, form, last: 0, lost: 0 }
    }

    /// Replaces the letters. A tree keeps its memory.
    pub fn reload(&mut self, letters: &[u8]) {
        match &mut self.form {
            Form::Tree(tree) => tree.reload(letters),
            Form::Array(_) => *self = Self::new(self.level, letters),
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        match &self.form {
            Form::Array(array) => array.len(),
            Form::Tree(tree) => tree.len(),
        }
    }

    /// The letters from an index on, a piece at a time.
    pub fn chunks(&self, index: usize) -> impl Iterator<Item = &[u8]> {
        let (array, tree) = match &self.form {
            Form::Array(array) => (Some(array.pieces(index..array.len())), None),
            Form::Tree(tree) => (None, Some(tree.chunks(tree.seek(index)))),
        };
        let pieces = array.into_iter().flatten().filter(|piece| !piece.is_empty());
        pieces.chain(tree.into_iter().flatten())
    }

    /// The letters before an index, nearest first.
    pub fn before(&self, index: usize) -> impl Iterator<Item = u8> {
        let (array, tree) = match &self.form {
            Form::Array(array) => (Some(array.pieces(0..index)), None),
            Form::Tree(tree) => (None, Some(tree.before(tree.seek(index)))),
        };
        array.into_iter().flatten().flatten().rev().copied().chain(tree.into_iter().flatten())
    }

    /// Takes note of where the next shots land, and changes form if that pays.
    #[inline(always)]
    pub fn adapt<const N: usize>(&mut self, indices: [usize; N]) {
        let mut distance = 0;
        for index in indices {
            distance += self.last.abs_diff(index) as u64;
            self.last = index;
        }
        self.weigh(N, distance);
    }

    /// As [`Self::adapt`], for so many shots with this distance from each to the next, in all.
    #[inline(always)]
    pub fn weigh(&mut self, shots: usize, distance: u64) {
        let (in_array, in_tree, len) = (distance, TREE_SHOT * shots as u64, self.len());
        let (spent, other, must_change) = match self.form {
            Form::Array(_) => (in_array, in_tree, len > LONGEST_ARRAY),
            Form::Tree(_) if len > LONGEST_ARRAY / 2 => return,
            Form::Tree(_) => (in_tree, in_array, false),
        };
        self.lost = (self.lost + spent).saturating_sub(other);
        if must_change || self.lost > CHANGE + CHANGE_A_BEAD * len as u64 {
            self.change_form();
        }
    }

    #[cold]
    pub fn change_form(&mut self) {
        self.form = match &mut self.form {
            Form::Array(array) => {
                array.seek(array.len());
                Form::Tree(Tree::new(self.level, array.halves()[0]))
            }
            Form::Tree(tree) => Form::Array(Gapped::new(tree.len(), tree.chunks(tree.seek(0)))),
        };
        self.lost = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_form_follows_the_shots() {
        let is_array = |letters: &Letters| matches!(letters.form, Form::Array(_));
        let mut letters = Letters::new(Level::baseline(), &b"AB".repeat(10_000));
        (0..1000).for_each(|_| letters.adapt([0, 20_000]));
        assert!(!is_array(&letters));
        (0..1000).for_each(|_| letters.adapt([500]));
        assert!(is_array(&letters));
        // One far shot is not worth a change, but many are.
        letters.adapt([20_000]);
        assert!(is_array(&letters));
        (0..100).for_each(|_| letters.adapt([0, 20_000]));
        assert!(!is_array(&letters));
        assert!(letters.chunks(0).flatten().eq(&b"AB".repeat(10_000)));
    }
}

//! How promising a row is: a sum of fitted weights, which `examples/fit_weights.rs` makes.

use super::features::{STAGES, WEIGHTS, features, stage};
use super::row::Row;

/// Little-endian `i16`s, for classic rules and then UVa's, by stage.
static FITTED: &[u8; 2 * 2 * STAGES * WEIGHTS] = include_bytes!("weights.bin");

/// The weights for rows of one length. They are whole numbers, so that no machine rounds them
/// differently.
#[derive(Clone, Copy)]
pub struct Score<const UVA: bool>(&'static [[u8; 2]; WEIGHTS]);

impl<const UVA: bool> Score<UVA> {
    pub fn new(piles: usize) -> Self {
        Self(&FITTED.as_chunks().0.as_chunks().0[usize::from(UVA) * STAGES + stage(piles)])
    }

    /// Rises with the odds of a win.
    #[inline(always)]
    pub fn of(self, row: &Row<UVA>) -> i16 {
        let mut sum = 0i16;
        features(row, |index| sum = sum.wrapping_add(i16::from_le_bytes(self.0[index])));
        sum
    }
}

//! Fitting the weights of the [`score`](super::score) by self-play.
//!
//! The score predicts the log odds of a win. Starting from zero weights, each game is played
//! greedily by it, and then each row of the game is nudged toward what came after. The method is
//! known as TD(λ). Only seeded randomness and exactly rounded arithmetic are used, so every run
//! gives the same bytes.

use std::iter;

use super::features::{STAGES, WEIGHTS, features, stage};
use super::row::{Row, is_linked};
use super::start::Start;
use crate::accordion::{Deck, Rules, Table};

const GAMES: u64 = 400_000;
/// A seed whose deals no published figure uses.
const SEED: u64 = 127_000;
/// How much of a row's target is the later target, and not the next row's prediction.
const LAMBDA: f32 = 0.7;
/// The learning rate at first. It falls to zero.
const RATE: f32 = 0.03;
/// The stored weight for log odds of 1.
const SCALE: f32 = 256.0;

/// One rule set's half of `weights.bin`. It is public only for `examples/fit_weights.rs`.
pub fn fit_weights(rules: Rules) -> Vec<u8> {
    match rules {
        Rules::Classic => fit::<false>(rules),
        Rules::Uva => fit::<true>(rules),
    }
}

fn fit<const UVA: bool>(rules: Rules) -> Vec<u8> {
    let mut model = Model { weights: vec![[0.0; WEIGHTS]; STAGES], bias: [0.0; Deck::FULL] };
    for game in 0..GAMES {
        let table = Table::new(Deck::seeded(SEED, game, Deck::FULL), rules);
        let start = Row::<UVA>::new(&Start::new(&table));
        let line: Vec<_> =
            iter::successors(model.best_after(&start), |(_, row)| model.best_after(row)).collect();
        let mut target = f32::from(line.last().is_some_and(|(_, row)| row.len == 1));
        let rate = RATE * (1.0 - game as f32 / GAMES as f32);
        for (log_odds, row) in line.iter().rev() {
            let predicted = chance(*log_odds);
            model.nudge(row, rate * (target - predicted));
            target = LAMBDA * target + (1.0 - LAMBDA) * predicted;
        }
    }
    let weights = model.weights.as_flattened().iter();
    weights.flat_map(|weight| ((SCALE * weight).round() as i16).to_le_bytes()).collect()
}

struct Model {
    weights: Vec<[f32; WEIGHTS]>,
    /// For each number of piles. The solver only compares rows of one length, so it needs none.
    bias: [f32; Deck::FULL],
}

impl Model {
    /// The best row that one move leads to, with its log odds.
    fn best_after<const UVA: bool>(&self, row: &Row<UVA>) -> Option<(f32, Row<UVA>)> {
        let weights = &self.weights[stage(row.len - 1)];
        let children = row.moves().map(|chosen| row.after(chosen));
        let scored = children.filter(|child| UVA || is_linked(child.showing)).map(|child| {
            let mut log_odds = self.bias[child.len];
            features(&child, |index| log_odds += weights[index]);
            (log_odds, child)
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn nudge<const UVA: bool>(&mut self, row: &Row<UVA>, by: f32) {
        self.bias[row.len] += by;
        features(row, |index| self.weights[stage(row.len)][index] += by);
    }
}

/// The logistic function, without `exp`, whose last digits differ between platforms.
fn chance(log_odds: f32) -> f32 {
    let odds = (0..8).fold(1.0 + log_odds / 256.0, |power, _| power * power);
    1.0 - 1.0 / (1.0 + odds)
}

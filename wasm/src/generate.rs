//! Random inputs.

use knockon::Game;
use knockon::accordion::Deck;
use knockon::zuma::SeededGame;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::convert::argument;
use crate::error::{Code, Error, Result};
use crate::input::deck_size;

/// The most decks, beads or shots. The text must fit in a JavaScript string.
const MOST: usize = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    game: Game,
    seed: u64,
    decks: Option<usize>,
    cards: Option<usize>,
    beads: Option<usize>,
    shots: Option<usize>,
    colors: Option<usize>,
}

/// A random input. A seed gives the same text as it does in the command's `gen`.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: JsValue,
) -> Result<String> {
    let Options { game, seed, decks, cards, beads, shots, colors } = argument("options", &options)?;
    if decks.max(beads).max(shots) > Some(MOST) {
        return Err(Error::new(Code::TooLarge, format!("at most {MOST} decks, beads or shots")));
    }
    if game == Game::Zuma {
        let game = SeededGame::new(seed, beads.unwrap_or(30), colors.unwrap_or(4));
        let game = game.ok_or_else(|| Error::argument("options.colors: expected 2 to 26"))?;
        return Ok(game.record(shots.unwrap_or(20)).to_string());
    }
    let cards = deck_size(cards)?;
    let numbers = 1..=decks.unwrap_or(1) as u64;
    let decks = numbers.map(|number| format!("{}\n", Deck::seeded(seed, number, cards)));
    Ok(decks.collect::<String>() + "#\n")
}

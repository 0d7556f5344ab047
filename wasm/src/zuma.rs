//! The class `Zuma`.

use knockon::Language;
use knockon::trace::ZumaView;
use knockon::zuma::{Bead, Record, Replay, Shot, Track, solve_track};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{self, argument, to_js, to_json};
use crate::error::{Code, Error, Result};
use crate::puzzle;
use crate::solve::Search;

/// A game of Zuma, with its history. Beads are the letters `A` to `Z`, and count from 0.
#[wasm_bindgen]
#[derive(Serialize, Deserialize)]
pub struct Zuma {
    #[serde(flatten)]
    replay: Replay,
    /// The hand at step 0. Without one, any bead may be shot.
    hand: Option<Vec<Bead>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    hand: Option<Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seeded {
    seed: u64,
    beads: usize,
}

#[wasm_bindgen]
impl Zuma {
    /// A game on this track: `new Zuma("ABBAA")`. With a `hand`, only its beads may be shot.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] track: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ hand?: string }")] options: JsValue,
    ) -> Result<Self> {
        let Options { hand } = convert::options(&options)?;
        let track = convert::text("track", &track)?.parse();
        let replay = Replay::new(track.map_err(|it| Error::input(it, Language::default()))?);
        Ok(Self { replay, hand: hand.map(|hand| hand.iter().collect()) })
    }

    /// A track of 1 to 24 beads, and a hand that clears it with a bead to spare.
    pub fn puzzle(
        #[wasm_bindgen(unchecked_param_type = "{ seed: number, beads: number }")] options: JsValue,
    ) -> Result<Self> {
        let Seeded { seed, beads } = argument("options", &options)?;
        if !(1..=puzzle::MOST_BEADS).contains(&beads) {
            let most = puzzle::MOST_BEADS;
            return Err(Error::argument(format!("options.beads: expected 1 to {most}")));
        }
        let (track, hand) = puzzle::track_and_hand(seed, beads);
        Ok(Self { replay: Replay::new(track), hand: Some(hand) })
    }

    /// The game that `save` wrote, at the same step.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: JsValue) -> Result<Self> {
        let game: Self = convert::saved(&saved)?;
        if game.hand.as_ref().is_some_and(|hand| left(hand, &game.replay.record().shots).is_none())
        {
            return Err(convert::damaged("it shoots a bead that is not in the hand"));
        }
        Ok(game)
    }

    /// The whole game as JSON, with the shots that were undone.
    pub fn save(&self) -> String {
        to_json(self)
    }

    /// The track's letters.
    #[wasm_bindgen(getter)]
    pub fn track(&self) -> String {
        self.replay.track().to_string()
    }

    /// The letters that are left to shoot, if the game has a hand.
    #[wasm_bindgen(getter)]
    pub fn hand(&self) -> Option<String> {
        Some(self.beads_left()?.into_iter().map(Bead::letter).collect())
    }

    /// Whether the track is empty.
    #[wasm_bindgen(getter, js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.replay.track().is_empty()
    }

    /// How many shots lead to this track.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.replay.step()
    }

    /// How many are recorded, with those that were undone.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.replay.record().shots.len()
    }

    /// Shoots a bead: `play({ at: 2, bead: "B" })`. An illegal shot throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Chain")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Shot")] shot: JsValue,
    ) -> Result<JsValue> {
        let shot: Shot = argument("shot", &shot)?;
        if self.beads_left().is_some_and(|beads| !beads.contains(&shot.bead)) {
            return Err(Error::new(Code::IllegalMove, format!("the hand has no {}", shot.bead)));
        }
        Ok(to_js(&self.replay.shoot(shot).map_err(|it| Error::new(Code::IllegalMove, it))?))
    }

    /// Takes the last shot back, if there is one. A new shot then replaces it.
    #[wasm_bindgen(unchecked_return_type = "Chain | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.replay.undo())
    }

    /// Plays the next recorded shot, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Chain | null")]
    pub fn redo(&mut self) -> JsValue {
        to_js(&self.replay.advance())
    }

    /// Goes to a recorded step. Past the end means the end.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> Result<()> {
        self.replay.seek(convert::step(&step)?);
        Ok(())
    }

    /// Looks for the fewest shots from the hand that clear the track. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Solution<Shot>")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let hand = self.beads_left().ok_or_else(|| Error::argument("solving needs a hand"))?;
        let search = Search::new(&options)?;
        let solution = solve_track(self.replay.track(), &hand, search.budget());
        search.finish(solution.map_err(|it| it.message()), Vec::new)
    }

    /// The shots up to this step, for `mount`.
    #[wasm_bindgen(unchecked_return_type = "Replay")]
    pub fn replay(&self) -> JsValue {
        let track = self.replay.record().track.clone();
        let played = Record { track, shots: self.shots().to_vec() };
        to_js(&ZumaView::try_from(&played).expect("these were played"))
    }
}

impl Zuma {
    /// The shots that lead to this step.
    fn shots(&self) -> &[Shot] {
        &self.replay.record().shots[..self.replay.step()]
    }

    fn beads_left(&self) -> Option<Vec<Bead>> {
        left(self.hand.as_ref()?, self.shots())
    }
}

/// A hand without the beads of these shots, or `None` if it lacks one of them.
fn left(hand: &[Bead], shots: &[Shot]) -> Option<Vec<Bead>> {
    let mut hand = hand.to_vec();
    for shot in shots {
        hand.remove(hand.iter().position(|&bead| bead == shot.bead)?);
    }
    Some(hand)
}

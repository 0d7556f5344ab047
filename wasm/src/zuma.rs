//! The class `Zuma`.

use knockon::trace::ZumaView;
use knockon::zuma::{Bead, Chain, Pop, Replay, Shot, Track, solve_track};
use knockon::{Language, Time};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::convert::{self, argument, to_js, to_json};
use crate::error::{Error, Result};
use crate::puzzle;
use crate::solve::Search;

/// A game of Zuma, with its history. Beads are the letters `A` to `Z`, and count from 0.
#[wasm_bindgen]
pub struct Zuma(Replay);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    hand: Option<Track>,
    meta: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LoadOptions {
    #[serde(deserialize_with = "convert::language")]
    language: Language,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seeded {
    seed: u64,
    beads: usize,
}

/// `Shot` of `types.d.ts`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TimedShot {
    at: usize,
    bead: Bead,
    #[serde(default, deserialize_with = "convert::time", skip_serializing_if = "Option::is_none")]
    time: Option<Time>,
}

/// `Chain` of `types.d.ts`.
#[derive(Serialize)]
struct TimedChain {
    shot: TimedShot,
    pops: Vec<Pop>,
}

fn timed(chain: &Chain, time: Option<Time>) -> TimedChain {
    let Shot { at, bead } = chain.shot();
    TimedChain { shot: TimedShot { at, bead, time }, pops: chain.pops().collect() }
}

#[wasm_bindgen]
impl Zuma {
    /// A game on this track: `new Zuma("ABBAA")`. With a `hand`, only its beads may be shot.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] track: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ hand?: string, meta?: unknown }")]
        options: JsValue,
    ) -> Result<Self> {
        let Options { hand, meta } = convert::options(&options)?;
        let track = convert::text("track", &track)?.parse();
        let track = track.map_err(|it| Error::input(it, Language::default()))?;
        let mut replay = match hand {
            Some(hand) => Replay::with_hand(track, hand.iter().collect()),
            None => Replay::new(track),
        };
        replay.meta = meta;
        Ok(Self(replay))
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
        Ok(Self(Replay::with_hand(track, hand)))
    }

    /// Opens a saved game where it was saved, or a JSON trace or the judge's record at its end.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Text")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ language?: string }")] options: JsValue,
    ) -> Result<Self> {
        let LoadOptions { language } = convert::options(&options)?;
        let replay = Replay::read(&convert::bytes("input", &input)?[..]);
        replay.map(Self).map_err(|error| Error::input(error, language))
    }

    /// The whole game as JSON, with the shots that were undone.
    pub fn save(&self) -> String {
        to_json(&self.0)
    }

    /// Any JSON of your own, such as the player's name, or `null`. It is saved with the game. What you
    /// get is a copy: to change it, assign it.
    #[wasm_bindgen(getter, unchecked_return_type = "any")]
    pub fn meta(&self) -> JsValue {
        to_js(&self.0.meta)
    }

    /// Replaces the game's `meta`.
    #[wasm_bindgen(setter)]
    pub fn set_meta(&mut self, meta: JsValue) -> Result<()> {
        self.0.meta = convert::meta(&meta)?;
        Ok(())
    }

    /// When the current step was played, if it has a time.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> Option<f64> {
        self.0.time(self.0.step()).map(Time::millis)
    }

    /// The steps up to this one as a JSON trace, with one event a line.
    pub fn trace(&self) -> String {
        convert::trace(|writer| writer.zuma(&self.so_far()))
    }

    /// The track's letters.
    #[wasm_bindgen(getter)]
    pub fn track(&self) -> String {
        self.0.track().to_string()
    }

    /// The letters that are left to shoot, if the game has a hand.
    #[wasm_bindgen(getter)]
    pub fn hand(&self) -> Option<String> {
        Some(self.0.hand()?.into_iter().map(Bead::letter).collect())
    }

    /// Whether the track is empty.
    #[wasm_bindgen(getter, js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.0.track().is_empty()
    }

    /// How many shots lead to this track.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.0.step()
    }

    /// How many are recorded, with those that were undone.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.0.record().shots.len()
    }

    /// Shoots a bead: `play({ at: 2, bead: "B" })`. An illegal shot throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Chain")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Shot")] shot: JsValue,
    ) -> Result<JsValue> {
        let TimedShot { at, bead, time } = argument("shot", &shot)?;
        let chain = self.0.shoot(Shot { at, bead }).map_err(Error::illegal)?;
        self.0.stamp(time);
        Ok(to_js(&timed(&chain, time)))
    }

    /// What `play` would return or throw. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Chain")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Shot")] shot: JsValue,
    ) -> Result<JsValue> {
        let TimedShot { at, bead, time } = argument("shot", &shot)?;
        Ok(to_js(&timed(&self.0.preview(Shot { at, bead }).map_err(Error::illegal)?, time)))
    }

    /// Takes the last shot back, if there is one. A new shot then replaces it.
    #[wasm_bindgen(unchecked_return_type = "Chain | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo().map(|chain| timed(&chain, self.0.time(self.0.step() + 1))))
    }

    /// Plays the next recorded shot, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Chain | null")]
    pub fn redo(&mut self) -> JsValue {
        to_js(&self.0.advance().map(|chain| timed(&chain, self.0.time(self.0.step()))))
    }

    /// Goes to a recorded step. Past the end means the end.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> Result<()> {
        self.0.seek(convert::step(&step)?);
        Ok(())
    }

    /// Looks for the fewest shots from the hand that clear the track. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Solution<Shot>")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let hand = self.0.hand().ok_or_else(|| Error::argument("solving needs a hand"))?;
        let search = Search::new(&options)?;
        let solution = solve_track(self.0.track(), &hand, search.budget());
        search.finish(solution.map_err(|it| it.message()), Vec::new)
    }

    /// The shots up to this step, for `mount`.
    #[wasm_bindgen(unchecked_return_type = "Replay")]
    pub fn replay(&self) -> JsValue {
        to_js(&ZumaView::from(&self.so_far()))
    }
}

impl Zuma {
    /// The game without the steps that were undone.
    fn so_far(&self) -> Replay {
        let mut replay = self.0.clone();
        replay.drop_undone();
        replay
    }
}

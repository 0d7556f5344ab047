//! The class `Accordion`.

use std::num::NonZero;

use knockon::accordion::{Card, Deck, Judge, Loss, Reader, Replay, Rules, Step, solve_table};
use knockon::trace::{AccordionView, Origin};
use knockon::{Language, Time};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::convert::{self, argument, to_js, to_json};
use crate::error::{Code, Error, Result};
use crate::input::deck_size;
use crate::puzzle;
use crate::solve::Search;

/// A game of Accordion, with its history. Piles count from 0 at the left.
#[wasm_bindgen]
pub struct Accordion(Replay);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    rules: Rules,
    meta: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LoadOptions {
    deck: Option<NonZero<usize>>,
    cards: Option<usize>,
    rules: Option<Rules>,
    #[serde(deserialize_with = "convert::language")]
    language: Language,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct When {
    #[serde(deserialize_with = "convert::time")]
    time: Option<Time>,
}

/// `Step` of `types.d.ts`.
#[derive(Serialize)]
struct TimedStep {
    #[serde(flatten)]
    step: Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Time>,
}

/// The fields of a `Move`, a `GameEvent` and a `Step`, each of which may be played.
const MOVE_FIELDS: [&str; 11] = [
    "from",
    "to",
    "time",
    "event",
    "card",
    "onto",
    "pile",
    "cards",
    "shared",
    "uncovered",
    "closes_gap",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seeded {
    seed: u64,
    cards: Option<usize>,
    #[serde(default)]
    rules: Rules,
}

#[wasm_bindgen]
impl Accordion {
    /// A game with these 1 to 52 cards still to deal: `new Accordion("QD AD 8H")`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] cards: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ rules?: Rules, meta?: unknown }")]
        options: JsValue,
    ) -> Result<Self> {
        let Options { rules, meta } = convert::options(&options)?;
        let deck = convert::text("cards", &cards)?.parse();
        let mut replay =
            Replay::new(deck.map_err(|it| Error::input(it, Language::default()))?, rules);
        replay.meta = meta;
        Ok(Self(replay))
    }

    /// A game with a seed's first deck still to deal.
    pub fn shuffled(
        #[wasm_bindgen(unchecked_param_type = "DealOptions")] options: JsValue,
    ) -> Result<Self> {
        let Seeded { seed, cards, rules } = argument("options", &options)?;
        Ok(Self(Replay::new(Deck::seeded(seed, 1, deck_size(cards)?), rules)))
    }

    /// A game that can be won, with every card dealt.
    pub fn puzzle(
        #[wasm_bindgen(unchecked_param_type = "DealOptions")] options: JsValue,
    ) -> Result<Self> {
        let Seeded { seed, cards, rules } = argument("options", &options)?;
        let mut replay = Replay::new(puzzle::deck(seed, deck_size(cards)?, rules), rules);
        while replay.deal().is_some() {}
        Ok(Self(replay))
    }

    /// Opens a saved game where it was saved, a JSON trace at its end, or a deck with no card dealt.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Text")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LoadOptions")] options: JsValue,
    ) -> Result<Self> {
        let LoadOptions { deck, cards, rules, language } = convert::options(&options)?;
        let bytes = convert::bytes("input", &input)?;
        let mut reader = Reader::new(&bytes[..]).cards(deck_size(cards)?);
        if let Some(rules) = rules {
            reader = reader.by_rules(rules);
        }
        let (mut chosen, mut count) = (None, 0);
        while let Some(game) = reader.next_game().map_err(|it| Error::input(it, language))? {
            count += 1;
            chosen = chosen.or((count == deck.map_or(1, NonZero::get)).then_some(game));
        }
        chosen.filter(|_| deck.is_some() || count == 1).map(Self).ok_or_else(|| {
            Error::new(
                Code::BadInput,
                knockon::message!("json.pick-a-deck", n = count).text(language),
            )
        })
    }

    /// The whole game as JSON, with the steps that were undone.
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
        convert::trace(|writer| writer.accordion(1, &self.so_far(), ..))
    }

    /// What moves with a top card.
    #[wasm_bindgen(getter, unchecked_return_type = "Rules")]
    pub fn rules(&self) -> String {
        self.0.table().rules().to_string()
    }

    /// The piles from the left, each from bottom to top.
    #[wasm_bindgen(getter, unchecked_return_type = "Card[][]")]
    pub fn piles(&self) -> JsValue {
        to_js(&Vec::from_iter(self.0.table().piles()))
    }

    /// The cards still to deal, next first.
    #[wasm_bindgen(getter, unchecked_return_type = "Card[]")]
    pub fn undealt(&self) -> JsValue {
        to_js(&self.0.table().undealt())
    }

    /// The legal moves: leftmost card first, and three places before one.
    #[wasm_bindgen(getter, unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&Vec::from_iter(self.0.table().moves()))
    }

    /// Whether every card is dealt and in one pile.
    #[wasm_bindgen(getter, js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.0.table().is_won()
    }

    /// How many deals and moves lead to this position.
    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.0.step()
    }

    /// How many are recorded, with those that were undone.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.0.steps().len()
    }

    /// Deals the next card, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn deal(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "When")] options: JsValue,
    ) -> Result<JsValue> {
        let When { time } = convert::options(&options)?;
        Ok(to_js(&self.0.deal().map(|step| stamped(&mut self.0, step, time))))
    }

    /// Makes a move, or a deal or move that `solve` gave. An illegal one throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Move | GameEvent")] chosen: JsValue,
    ) -> Result<JsValue> {
        play(&mut self.0, &chosen)
    }

    /// What `play` would return or throw. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Move | GameEvent")] chosen: JsValue,
    ) -> Result<JsValue> {
        play(&mut self.0.table().clone().into(), &chosen)
    }

    /// Takes one step as the judge would, unless the game is over.
    #[wasm_bindgen(js_name = playForced, unchecked_return_type = "Step | null")]
    pub fn play_forced(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "When")] options: JsValue,
    ) -> Result<JsValue> {
        let When { time } = convert::options(&options)?;
        Ok(to_js(&self.0.play_forced().map(|step| stamped(&mut self.0, step, time))))
    }

    /// Takes the last step back, if there is one. A new deal or move then replaces it.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo().map(|step| TimedStep { step, time: self.0.time(self.0.step() + 1) }))
    }

    /// Takes the next recorded step, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn redo(&mut self) -> JsValue {
        to_js(&self.0.advance().map(|step| TimedStep { step, time: self.0.time(self.0.step()) }))
    }

    /// Goes to a recorded step. Past the end means the end.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> Result<()> {
        self.0.seek(convert::step(&step)?);
        Ok(())
    }

    /// Looks for a win from here, knowing the cards still to deal. The game does not change.
    #[wasm_bindgen(unchecked_return_type = "Solution<GameEvent>")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let (search, table) = (Search::new(&options)?, self.0.table());
        let solution = solve_table(table, search.budget()).map_err(|it| it.message());
        search.finish(solution, || Loss::of(table, search.budget()).reasons_naming(face))
    }

    /// The steps up to this one, for `mount`.
    #[wasm_bindgen(unchecked_return_type = "Replay")]
    pub fn replay(&self) -> JsValue {
        let mut view = AccordionView::new(self.0.start().rules(), Judge::default());
        view.push(1, &self.so_far(), Origin::Played);
        to_js(&view)
    }
}

impl Accordion {
    /// The game without the steps that were undone.
    fn so_far(&self) -> Replay {
        let mut replay = self.0.clone();
        replay.drop_undone();
        replay
    }
}

fn play(replay: &mut Replay, chosen: &JsValue) -> Result<JsValue> {
    #[derive(Deserialize)]
    struct Timed {
        #[serde(default, deserialize_with = "convert::time")]
        time: Option<Time>,
    }
    let fields: Map<String, Value> = argument("move", chosen)?;
    let is_event = fields.contains_key("event");
    let known = if is_event { &MOVE_FIELDS[..] } else { &MOVE_FIELDS[..3] };
    if let Some(field) = fields.keys().find(|field| !known.contains(&field.as_str())) {
        let known = known.join("`, `");
        return Err(Error::argument(format!(
            "move: unknown field `{field}`, expected one of `{known}`"
        )));
    }
    let Timed { time } = argument("move", chosen)?;
    let step = match is_event {
        true => replay.apply(argument("move", chosen)?),
        false => replay.play(argument("move", chosen)?),
    };
    Ok(to_js(&stamped(replay, step.map_err(Error::illegal)?, time)))
}

/// Gives the step that was just played its time.
fn stamped(replay: &mut Replay, step: Step, time: Option<Time>) -> TimedStep {
    replay.stamp(time);
    TimedStep { step, time }
}

/// A card as the board draws it: `10♦` for `TD`.
fn face(card: &Card) -> String {
    let rank = card.rank().to_string().replace('T', "10");
    format!("{rank}{}", ['♣', '♦', '♥', '♠'][card.suit() as usize])
}

//! The class `Accordion`.

use js_sys::Reflect;
use knockon::Language;
use knockon::accordion::{Card, Deck, Judge, Loss, Replay, Rules, solve_table};
use knockon::trace::{AccordionView, Origin};
use serde::Deserialize;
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
}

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
        #[wasm_bindgen(unchecked_optional_param_type = "{ rules?: Rules }")] options: JsValue,
    ) -> Result<Self> {
        let Options { rules } = convert::options(&options)?;
        let deck = convert::text("cards", &cards)?.parse();
        Ok(Self(Replay::new(deck.map_err(|it| Error::input(it, Language::default()))?, rules)))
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

    /// The game that `save` wrote, at the same step.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: JsValue) -> Result<Self> {
        convert::saved(&saved).map(Self)
    }

    /// The whole game as JSON, with the steps that were undone.
    pub fn save(&self) -> String {
        to_json(&self.0)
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
    pub fn deal(&mut self) -> JsValue {
        to_js(&self.0.deal())
    }

    /// Makes a move, or a deal or move that `solve` gave. An illegal one throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Move | GameEvent")] chosen: JsValue,
    ) -> Result<JsValue> {
        let step = if Reflect::has(&chosen, &"event".into()) == Ok(true) {
            self.0.apply(argument("move", &chosen)?)
        } else {
            self.0.play(argument("move", &chosen)?)
        };
        Ok(to_js(&step.map_err(|it| Error::new(Code::IllegalMove, it))?))
    }

    /// Takes one step as the judge would, unless the game is over.
    #[wasm_bindgen(js_name = playForced, unchecked_return_type = "Step | null")]
    pub fn play_forced(&mut self) -> JsValue {
        to_js(&self.0.play_forced())
    }

    /// Takes the last step back, if there is one. A new deal or move then replaces it.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo())
    }

    /// Takes the next recorded step, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn redo(&mut self) -> JsValue {
        to_js(&self.0.advance())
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
        let (start, events) =
            (self.0.start(), &Vec::from_iter(self.0.events().take(self.0.step())));
        let played = Replay::with_events(start.clone(), events).expect("these were played");
        let mut view = AccordionView::new(start.rules(), Judge::default());
        view.push(1, &played, Origin::Played);
        to_js(&view)
    }
}

/// A card as the board draws it: `10♦` for `TD`.
fn face(card: &Card) -> String {
    let rank = card.rank().to_string().replace('T', "10");
    format!("{rank}{}", ['♣', '♦', '♥', '♠'][card.suit() as usize])
}

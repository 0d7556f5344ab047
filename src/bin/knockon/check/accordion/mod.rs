//! Accordion as the judge sets it: full decks, and the UVa rules.

mod cases;
mod decks;
mod mistakes;
mod model;
mod shrink;
mod steps;

use std::io;

use anyhow::Result;
use knockon::accordion::{Deck, Rules, play_all};

use super::judge::Trial;
use super::problem::{Case, Experiment, Mistake, Problem};
use super::shrink::Shrinker;
use crate::report::plural;

pub struct Accordion;

impl Problem for Accordion {
    /// At least one deck.
    type Input = Vec<Deck>;
    type Fault = model::Fault;

    const EXTRA_TEXT: Mistake = mistakes::EXTRA_TEXT;

    fn cases(&self) -> Vec<Case<Vec<Deck>>> {
        cases::all()
    }

    fn text(decks: &Vec<Deck>) -> String {
        decks.iter().map(|deck| format!("{deck}\n")).chain(["#\n".into()]).collect()
    }

    fn summary(decks: &Vec<Deck>) -> String {
        let moves: usize = decks.iter().map(|deck| decks::moves(deck.cards())).sum();
        format!("{} with {}", plural(decks.len(), "deck"), plural(moves, "move"))
    }

    fn answer(&self, decks: &Vec<Deck>) -> Vec<u8> {
        let mut lines = Vec::new();
        play_all(decks, Rules::Uva).iter().for_each(|outcome| outcome.write_line(&mut lines));
        lines
    }

    fn write_steps(&self, out: &mut Vec<u8>, decks: &Vec<Deck>, line: usize) -> io::Result<()> {
        steps::write(out, decks[line.min(decks.len()) - 1])
    }

    fn view(decks: &Vec<Deck>, line: usize) -> String {
        match line.min(decks.len()) {
            1 => "accordion view".into(),
            deck => format!("accordion view --deck {deck}"),
        }
    }

    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<()> {
        shrink::shrink(shrinker)
    }

    fn faults(&self) -> Vec<(model::Fault, Mistake)> {
        mistakes::faults()
    }

    fn predict(&self, decks: &Vec<Deck>, faults: &[model::Fault]) -> Option<String> {
        Some(decks.iter().map(|deck| model::answer(deck, faults)).collect())
    }

    fn probes(&self) -> Vec<Vec<Deck>> {
        mistakes::probes().into_iter().map(|deck| vec![deck]).collect()
    }

    fn experiments(&self, failure: &Trial<Vec<Deck>>) -> Vec<Experiment<Vec<Deck>>> {
        Vec::from_iter(mistakes::between_decks(failure))
    }

    fn too_slow(&self) -> Mistake {
        mistakes::TOO_SLOW
    }
}

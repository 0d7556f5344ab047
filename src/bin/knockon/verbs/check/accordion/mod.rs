//! Accordion as the judge sets it: full decks, and the UVa rules.

mod between;
mod cases;
mod decks;
mod mistakes;
mod model;
mod shrink;
mod steps;

use std::io;

use anyhow::Result;
use knockon::accordion::{Deck, Rules, play_all};

use super::judge::{Judge, Trial};
use super::problem::{Case, Experiment, Mistake, Problem, Suspects};
use super::shrink::Shrinker;
use crate::shared::report::plural;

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

    fn suspects(_: &mut Judge<Self>, failure: &Trial<Vec<Deck>>) -> Result<Suspects<Self>> {
        let mut suspects = between::suspects(failure);
        suspects.faults.extend(mistakes::faults());
        Ok(suspects)
    }

    fn is_telling(decks: &Vec<Deck>, fault: &model::Fault) -> bool {
        let answers = play_all(decks, Rules::Uva);
        *fault != model::Fault::Answers(model::Decks::Last) || answers.first() != answers.last()
    }

    fn predict(&self, decks: &Vec<Deck>, faults: &[model::Fault]) -> Option<String> {
        model::answers(decks, faults)
    }

    fn probes(&self) -> Vec<Vec<Deck>> {
        mistakes::probes().into_iter().map(|deck| vec![deck]).collect()
    }

    fn experiments(&self, failure: &Trial<Vec<Deck>>) -> Vec<Experiment<Vec<Deck>>> {
        Vec::from_iter(between::experiment(failure))
    }

    fn too_slow(&self) -> Mistake {
        mistakes::TOO_SLOW
    }
}

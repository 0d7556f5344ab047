//! Accordion as the judge sets it: full decks, and the UVa rules.

mod between;
mod by_hand;
pub(in crate::check) mod cases;
mod decks;
mod departure;
mod facts;
mod lines;
mod mistakes;
mod model;
mod nearby;
mod shrink;
mod steps;

use std::io;

use super::knowledge::{Experiment, Facts, Knowledge, Suspects};
use super::problem::{Line, Problem, Recipe, numbered};
use crate::accordion::{Deck, Judge, Outcome, Reader, Rules, Table, play_all};
use crate::check::finding::{Departure, Difference, Mistake};
use crate::check::leads::source;
use crate::check::trial::shrink::{Shrinker, Stop};
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;
use crate::text::Error;
use crate::trace::Printer;
use crate::{Message, message};

/// From this many decks on, playing them all at once is the quicker way.
const BATCH: usize = 16;

#[derive(Clone, Copy)]
pub struct Accordion {
    pub judge: Judge,
}

impl Problem for Accordion {
    type Input = Vec<Deck>;

    fn cases(&self) -> Vec<Recipe<Vec<Deck>>> {
        numbered(cases::all())
    }

    fn parse(&self, text: &[u8]) -> Result<Vec<Deck>, Error> {
        Reader::new(text).collect()
    }

    fn text(decks: &Vec<Deck>) -> String {
        decks.iter().map(|deck| format!("{deck}\n")).chain(["#\n".into()]).collect()
    }

    fn size(decks: &Vec<Deck>) -> Message {
        let moves: usize = decks.iter().map(|deck| decks::moves(deck.cards())).sum();
        let decks = message!("count.decks", n = decks.len());
        message!("size.accordion", decks, moves = message!("count.moves", n = moves))
    }

    fn answer(&self, decks: &Vec<Deck>) -> impl Iterator<Item = Vec<u8>> + Clone {
        let outcomes: Vec<Outcome> = match decks.len() {
            BATCH.. => play_all(decks, Rules::Uva),
            _ => decks.iter().map(|&deck| Table::new(deck, Rules::Uva).play_out()).collect(),
        };
        outcomes.into_iter().map(|outcome| {
            let mut line = Vec::new();
            outcome.write_line_for(self.judge, &mut line);
            line
        })
    }

    fn is_strict(&self) -> bool {
        true
    }

    fn read_line<'a>(&self, line: &'a str) -> Line<'a> {
        lines::read(self.judge, line)
    }
}

impl Knowledge for Accordion {
    type Fault = model::Fault;

    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<(), Stop> {
        shrink::shrink(shrinker)
    }

    fn faults(&self) -> Vec<(model::Fault, Mistake)> {
        [mistakes::faults(), between::faults(2)].concat()
    }

    fn suspects(_: &mut Tester<Self>, failure: &Trial<Vec<Deck>>) -> io::Result<Suspects<Self>> {
        let count = failure.input.len();
        let faults = [between::faults(count), mistakes::faults()].concat();
        Ok(Suspects { faults, more_probes: between::probes(count) })
    }

    fn predict(&self, decks: &Vec<Deck>, faults: &[model::Fault]) -> Option<String> {
        model::answers(decks, self.judge, faults)
    }

    fn is_telling(decks: &Vec<Deck>, fault: &model::Fault) -> bool {
        let answers = play_all(decks, Rules::Uva);
        *fault != model::Fault::Answers(model::Decks::Last) || answers.first() != answers.last()
    }

    fn probes(&self) -> Vec<Vec<Deck>> {
        mistakes::probes().iter().map(|&deck| vec![deck]).collect()
    }

    fn plain_inputs(&self) -> Vec<Vec<Deck>> {
        let random = &mut Random::new(0, 3);
        let mut inputs = Vec::from_iter((0..4).map(|_| vec![decks::shuffled(random)]));
        inputs.push(vec![decks::won_at_once(random)]);
        inputs
    }

    fn experiments(&self, failure: &Trial<Vec<Deck>>) -> Vec<Experiment<Vec<Deck>>> {
        Vec::from_iter(between::experiment(failure))
    }

    /// A line has 77 characters. `fgets` with room for just those leaves the line end for the next
    /// call, so such a program is right only if the input has no line ends. With a size of 77, it
    /// is not right even then, and only its source shows the mistake.
    fn misreading(
        tester: &mut Tester<Self>,
        failure: &Trial<Vec<Deck>>,
    ) -> io::Result<Option<Mistake>> {
        let has_77 = source::holds(tester.program, &["[77]", ",77)", ", 77)", ", 77,", ",77,"]);
        let plain = Vec::from_iter(tester.problem.plain_inputs().into_iter().take(2));
        if tester.probe_all(&plain, failure)?.iter().any(|it| it.verdict.is_right()) {
            return Ok(None);
        }
        let uses_fgets = source::holds(tester.program, &["fgets"]);
        let mut is_right_unbroken = |input: &Vec<Deck>| {
            let (text, limits) = (Self::text(input).replace('\n', ""), tester.impatient(failure));
            io::Result::Ok(tester.trial_typed_as(input.clone(), &text, limits)?.verdict.is_right())
        };
        // A second fault may spoil the plain inputs, and spare the shrunk one.
        let is_shown = has_77
            || is_right_unbroken(&plain[0])? && is_right_unbroken(&plain[1])?
            || uses_fgets && is_right_unbroken(&failure.input)?;
        Ok(is_shown.then(|| Mistake::new("line-buffer", "advice.line-buffer")))
    }

    fn small_input(&self, random: &mut Random) -> Vec<Deck> {
        nearby::small_input(random)
    }

    fn is_small(decks: &Vec<Deck>) -> bool {
        decks.len() <= 2
    }

    fn neighbours(&self, decks: &Vec<Deck>) -> Vec<Vec<Deck>> {
        nearby::neighbours(decks)
    }

    fn facts(&self, decks: &Vec<Deck>) -> Vec<Facts> {
        facts::of(decks)
    }

    fn large_trigger(&self, decks: &Vec<Deck>, of: usize) -> Message {
        message!("trigger.many-decks", of, decks = decks.len())
    }

    fn oddity(&self, wrong: &Difference) -> Option<Message> {
        lines::oddity(wrong)
    }

    fn likeness(&self, _: &Vec<Deck>, wrong: &Difference) -> Option<Message> {
        if wrong.expected.is_none() {
            return lines::sizes(wrong.got.as_ref()?).map(|_| message!("like.more-answers"));
        }
        let sorted = |line: &Option<String>| {
            lines::sizes(line.as_ref()?).map(|mut sizes| {
                sizes.sort_unstable();
                sizes
            })
        };
        let (right, its) = (sorted(&wrong.expected)?, sorted(&wrong.got)?);
        let [in_order, its_order] =
            [&wrong.expected, &wrong.got].map(|it| lines::sizes(it.as_ref()?));
        match (right.len(), its.len()) {
            _ if right == its => (in_order != its_order).then(|| message!("like.other-order")),
            (Deck::FULL, _) => Some(message!("like.moves")),
            (_, Deck::FULL) => Some(message!("like.no-moves")),
            (_, 1) => Some(message!("like.one-pile")),
            _ => None,
        }
    }

    fn beginnings(&self, decks: &Vec<Deck>) -> Vec<Vec<Deck>> {
        (1..decks.len()).map(|count| decks[..count].into()).collect()
    }

    fn departure(
        tester: &mut Tester<Self>,
        failure: &Trial<Vec<Deck>>,
    ) -> io::Result<Option<Departure>> {
        departure::find(tester, failure)
    }

    fn advice_on_speed(&self, growth: f64) -> Message {
        message!(if growth >= 3.0 {
            "advice.slow-accordion-quadratic"
        } else {
            "advice.slow-accordion-linear"
        })
    }

    fn steps(
        &self,
        decks: &Vec<Deck>,
        line: usize,
        dealt: Option<usize>,
        printer: Printer,
    ) -> String {
        let deck = decks.get(line - 1).or(decks.last());
        deck.map(|&deck| steps::of(deck, dealt, printer)).unwrap_or_default()
    }

    fn inputs_to_try(&self) -> Vec<Vec<Deck>> {
        cases::to_try()
    }

    fn input_of_line(&self, decks: &Vec<Deck>, index: usize, _: Option<&str>) -> Option<Vec<Deck>> {
        decks.get(index).map(|&deck| vec![deck])
    }
}

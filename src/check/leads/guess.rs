//! Guesses at all that is wrong with a program, and how they are tested against its output.

use std::mem::{discriminant, replace};
use std::slice;

use crate::check::finding::Mistake;
use crate::check::games::knowledge::Knowledge;
use crate::check::trial::output::same_but_for_space;

/// The most faults in one guess. More could be made to fit anything.
const MOST_FAULTS: usize = 3;
/// With more faults than this to choose from, a guess has one fewer. Trying all would take seconds.
const MANY_FAULTS: usize = 50;
/// A fault is named only if this many outputs cannot be explained without it.
const LEAST_EVIDENCE: usize = 2;

/// An input, and what the program printed for it. `None` if it was cut short.
pub type Observation<'a, Input> = (&'a Input, Option<&'a str>);

/// "The program follows the rules, but for these faults."
pub struct Guess<'a, E: Knowledge> {
    problem: &'a E,
    pub faults: Vec<&'a (E::Fault, Mistake)>,
}

impl<'a, E: Knowledge> Guess<'a, E> {
    /// Every guess made of these faults, simplest first.
    pub fn all(problem: &'a E, faults: &'a [(E::Fault, Mistake)]) -> Vec<Self> {
        let mut sets: Vec<Vec<&(E::Fault, Mistake)>> = vec![Vec::new()];
        let most = MOST_FAULTS - usize::from(faults.len() > MANY_FAULTS);
        for new in faults {
            let larger = (sets.iter())
                .filter(|set| set.len() < most)
                .filter(|set| set.iter().all(|old| discriminant(&old.0) != discriminant(&new.0)))
                .map(|set| [set, &[new][..]].concat());
            sets.extend(larger.collect::<Vec<_>>());
        }
        sets.sort_by_key(Vec::len);
        sets.into_iter().skip(1).map(|faults| Self { problem, faults }).collect()
    }

    pub fn without(&self, index: usize) -> Self {
        let mut faults = self.faults.clone();
        faults.remove(index);
        Self { faults, ..*self }
    }

    /// `None` if the program may do anything on this input.
    pub fn predict(&self, input: &E::Input) -> Option<String> {
        let faults: Vec<E::Fault> = self.faults.iter().map(|(fault, _)| fault.clone()).collect();
        self.problem.predict(input, &faults)
    }

    pub fn fits(&self, (input, output): Observation<E::Input>) -> bool {
        let Some(predicted) = self.predict(input) else { return true };
        output.is_some_and(|output| same_but_for_space(predicted, output))
    }

    /// Whether there is evidence for each fault.
    ///
    /// Take "anything may happen when a shot lands at index 0". It fits a right program too. So we
    /// leave it out, and count the outputs that then stop fitting. There must be two, and they must
    /// be three in four of those that have a shot at index 0.
    pub fn is_borne_out(&self, observations: &[Observation<E::Input>]) -> bool {
        self.evidence(observations)
            .all(|(shown, chances)| shown >= LEAST_EVIDENCE && 4 * shown >= 3 * chances)
    }

    /// Whether each fault showed at every chance that it had.
    pub fn always_shows(&self, observations: &[Observation<E::Input>]) -> bool {
        self.evidence(observations).all(|(shown, chances)| shown == chances)
    }

    /// For each fault: how many of the outputs show it, and how many could have.
    fn evidence(
        &self,
        observations: &[Observation<E::Input>],
    ) -> impl Iterator<Item = (usize, usize)> {
        (0..self.faults.len()).map(|index| self.without(index)).map(move |rest| {
            let could_show = |it: &&Observation<E::Input>| self.predict(it.0) != rest.predict(it.0);
            let chances = Vec::from_iter(observations.iter().filter(could_show));
            let shown = chances.iter().filter(|&&&it| self.fits(it) && !rest.fits(it));
            (shown.count(), chances.len())
        })
    }

    /// The indices of the faults, with those that are needed to explain this failure first.
    pub fn order(&self, failure: Observation<E::Input>) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.faults.len());
        order.sort_by_key(|&index| self.without(index).fits(failure));
        order
    }

    /// The mistakes to name. Of the faults that predict no output, only the first is named, since
    /// one wrong line of code can make a program fail at several edges.
    pub fn mistakes(&self, failure: Observation<E::Input>) -> Vec<Mistake> {
        let mut faults = Vec::from_iter(self.order(failure).into_iter().map(|it| self.faults[it]));
        let mut has_vague = false;
        faults.retain(|(fault, _)| self.predicts_output(fault) || !replace(&mut has_vague, true));
        faults.into_iter().map(|(_, mistake)| mistake.clone()).collect()
    }

    /// Whether a fault gives a certain wrong output on some probe, and not only "anything may happen".
    fn predicts_output(&self, fault: &E::Fault) -> bool {
        self.problem.probes().iter().any(|probe| {
            let output = self.problem.predict(probe, slice::from_ref(fault));
            output.is_some() && output != self.problem.predict(probe, &[])
        })
    }
}

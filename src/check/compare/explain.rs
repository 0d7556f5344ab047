//! The leads that one wrong output bears out.

use std::slice;

use super::answers::{Answers, Experiment, LARGEST_MODELLED};
use super::by_hand::ByHand;
use crate::check::finding::{Failure, Fault, Mistake};
use crate::check::leads::condition::{self, Sample};
use crate::check::leads::guess::{Guess, Observation};
use crate::check::leads::habits;
use crate::check::trial::output::{Printed, same_but_for_space};
use crate::message;

/// Faulty rules that predict the one line of a game of this many steps do not do so by luck.
const LONG_GAME: usize = 16;
/// A fault that predicts no exact output is named only with this many right lines, and wrong ones.
const LEAST_RIGHT: usize = 4;
const LEAST_WRONG: usize = 3;

/// An output, compared in two ways.
pub struct Evidence<'a, E: ByHand> {
    pub answers: Answers<'a, E>,
    /// As a judge would see it.
    pub exact: Printed,
    /// Its answers alone, each in the judge's format.
    pub tidied: Printed,
    /// Whether the run is known to have ended early, so that answers are missing only at its end.
    pub is_cut_short: bool,
}

impl<E: ByHand> Evidence<'_, E> {
    /// Fills in the faults of a failure. Returns the faulty rules that it named.
    pub fn explain(&self, failure: &mut Failure) -> Vec<E::Fault> {
        let Self { answers: Answers { problem, input, .. }, exact, tidied, .. } = self;
        failure.fault.difference = exact.first_wrong.clone();
        if let Some(mistake) = problem.misread(input, &exact.text.text) {
            failure.fault.mistakes.push(mistake);
            return Vec::new();
        }
        failure.fault.mistakes = self.mistakes_of_format();
        if failure.fault.mistakes.is_empty() {
            return self.explain_play(&mut failure.fault, exact);
        }
        let wrong = tidied.first_wrong.as_ref().filter(|it| it.got.is_some() || self.is_cut_short);
        let mut second = Fault { difference: wrong.cloned(), ..Fault::default() };
        let rules = self.explain_play(&mut second, tidied);
        if wrong.is_some() && (self.is_aligned() || !rules.is_empty()) {
            failure.second_fault = Some(second);
        }
        rules
    }

    /// Whether it is sure which deck or shot each answer is for, and what that answer is.
    fn is_aligned(&self) -> bool {
        let Answers { count, due, has_doubtful_label, .. } = self.answers;
        (count == due || count < due && self.is_cut_short) && !has_doubtful_label
    }

    fn mistakes_of_format(&self) -> Vec<Mistake> {
        let (problem, output) = (self.answers.problem, &self.exact.text.text);
        let line_of = |printed: &Printed| printed.first_wrong.as_ref().map(|it| it.line);
        // Text is extra, and not a wrong answer, if it is made of words or a line is right without it.
        let is_extra = |extra: &&str| {
            (habits::is_prose(extra) || line_of(&self.tidied) != line_of(&self.exact))
                && (self.answers.count > 0 || self.answers.due == 0 || self.is_cut_short)
                && self.tidied.compared.lines().all(|answer| !answer.contains(extra))
        };
        let extra = habits::extra_text(problem, output).into_iter().next().filter(is_extra);
        extra.map(habits::printing).into_iter().chain(habits::in_answers(problem, output)).collect()
    }

    fn explain_play(&self, fault: &mut Fault, compared: &Printed) -> Vec<E::Fault> {
        let Answers { problem, experiments, .. } = &self.answers;
        fault.is_about_play = true;
        fault.notes.extend(fault.difference.as_ref().and_then(|it| problem.oddity(it)));
        if self.is_aligned() {
            let sample = |it: &Experiment<_>| Sample {
                steps: problem.facts(&it.input),
                has_failed: !it.is_right,
            };
            let samples = Vec::from_iter(experiments.iter().filter(|it| it.is_counted).map(sample));
            let first = samples.iter().find(|it| it.has_failed);
            let sentence = first.and_then(|first| condition::sentence(&first.steps, &samples));
            let sentence = sentence.or_else(|| condition::scattered(&samples));
            fault.trigger = sentence
                .map(|sentence| message!("compare.from-lines", n = samples.len(), sentence));
        }
        let named = self.by_whole_output(compared).or_else(|| self.by_lines()).unwrap_or_default();
        let rules;
        (rules, fault.mistakes) = named.into_iter().unzip();
        rules
    }

    /// The one mistake that predicts a whole output, where its lines cannot be taken one by one:
    /// there is only one, or there are too few or too many.
    fn by_whole_output(&self, printed: &Printed) -> Option<Vec<(E::Fault, Mistake)>> {
        let Answers { problem, input, due, ref experiments, .. } = self.answers;
        let (output, got) = (&printed.compared, printed.compared.lines().count());
        if self.is_cut_short
            || E::count(input) > LARGEST_MODELLED
            || E::text(input).len() > LARGEST_MODELLED
        {
            return None;
        }
        let is_long_game =
            due == 1 && experiments.is_empty() && problem.facts(input).len() >= LONG_GAME;
        if !(due.abs_diff(got) > 1 || got == due + 1 && due > 2 || is_long_game) {
            return None;
        }
        let mut fitting = problem.faults().into_iter().filter(|(fault, _)| {
            let predicted = problem.predict(input, slice::from_ref(fault));
            predicted.is_some_and(|predicted| same_but_for_space(predicted, output))
        });
        let first = fitting.next()?;
        fitting.all(|(_, other)| other.name == first.1.name).then(|| vec![first])
    }

    /// The simplest guess that all the experiments bear out.
    fn by_lines(&self) -> Option<Vec<(E::Fault, Mistake)>> {
        let Answers { problem, ref experiments, .. } = self.answers;
        let (right, wrong): (Vec<_>, Vec<_>) = experiments.iter().partition(|it| it.is_right);
        if wrong.len() < 2 {
            return None;
        }
        // The wrong ones come first, since they rule out most guesses.
        let observations: Vec<Observation<E::Input>> =
            wrong.iter().chain(&right).map(|it| (&it.input, Some(it.output.as_str()))).collect();
        // "Anything may happen when a run reaches the last bead" also fits a program that is wrong
        // only early on, or on a long track. So right lines must stand between the wrong ones.
        let stretches = experiments.chunk_by(|one, next| one.is_right == next.is_right);
        let may_be_inexact = self.is_aligned()
            && right.len() >= LEAST_RIGHT
            && wrong.len() >= LEAST_WRONG
            && stretches.filter(|it| !it[0].is_right).count() > 1;
        let faults = problem.faults();
        let guess = Guess::all(problem, &faults).into_iter().find(|guess| {
            let is_exact = |it: &&Experiment<_>| guess.predict(&it.input).is_some();
            observations.iter().all(|&it| guess.fits(it))
                && guess.is_borne_out(&observations)
                && right.iter().all(is_exact)
                && (may_be_inexact || wrong.iter().all(is_exact))
        })?;
        Some(guess.order(observations[0]).into_iter().map(|at| guess.faults[at].clone()).collect())
    }
}

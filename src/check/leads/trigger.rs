//! Finding out when a program goes wrong, by running it on many small inputs.

use std::io;
use std::iter::repeat_with;
use std::time::Duration;

use super::condition::{self, Condition, Sample};
use crate::Message;
use crate::check::finding::Verdict;
use crate::check::games::knowledge::{Facts, Knowledge};
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;

/// How many inputs of no special kind are run first.
const AT_RANDOM: usize = 60;
/// The most neighbours of the failure that are run, if it is small and if it is not.
const NEIGHBOURS: [usize; 2] = [24, 6];
/// A condition is tested on this many fresh inputs that meet it, and as many that nearly do.
const FRESH: usize = 8;
/// How many inputs are made to choose those from. Only the chosen ones are run.
const TO_PICK_FROM: usize = 400;
/// How many of the next best conditions the fresh inputs are meant to rule out.
const RIVALS: usize = 12;
const MOST_ROUNDS: usize = 5;

pub struct Trigger<Input> {
    pub sentence: Option<Message>,
    /// An input close to the failure's, which the program gets right.
    pub passes: Option<Input>,
}

pub fn find<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
) -> io::Result<Trigger<E::Input>> {
    // A program that starts slowly gets fewer runs, and so does one that hangs.
    let limit = tester.limits.time;
    let budget = if failure.verdict == Verdict::TimeLimit { limit / 4 } else { 2 * limit };
    let deadline = tester.program.elapsed() + budget;
    let mut search = Search { tester, failure, deadline, random: Random::new(0, 2) };
    let (problem, is_small) = (search.tester.problem, E::is_small(&failure.input));

    let mut passes = None;
    let neighbours = problem.neighbours(&failure.input);
    for input in neighbours.into_iter().take(NEIGHBOURS[usize::from(!is_small)]) {
        if passes.is_none() || is_small {
            passes = passes.or(search.passes(&input)?.then_some(input));
        }
    }
    for input in search.fresh(AT_RANDOM) {
        search.passes(&input)?;
    }
    let samples = search.samples();
    let sentence = if is_small {
        let steps = problem.facts(&failure.input);
        search.challenge(&steps)?;
        condition::sentence(&steps, &search.samples())
    } else {
        let passes_small = samples.len() >= FRESH && samples.iter().all(|it| !it.has_failed);
        passes_small.then(|| problem.large_trigger(&failure.input, samples.len()))
    };
    Ok(Trigger { sentence, passes })
}

struct Search<'a, 'b, E: Knowledge> {
    tester: &'a mut Tester<'b, E>,
    failure: &'a Trial<E::Input>,
    deadline: Duration,
    random: Random,
}

impl<E: Knowledge> Search<'_, '_, E> {
    /// Tests the best condition on inputs that it was not fitted to, until one survives that.
    fn challenge(&mut self, steps: &[Facts]) -> io::Result<()> {
        let (mut tested, problem) = (None, self.tester.problem);
        let described = |input| (problem.facts(&input), input);
        let mut unused = Vec::from_iter(self.fresh(TO_PICK_FROM).into_iter().map(described));
        for _ in 0..MOST_ROUNDS {
            let samples = self.samples();
            let ranked =
                Condition::ranked(steps, &condition::apart_from_other_fault(steps, &samples).0);
            let Some((best, rivals)) = ranked.split_first() else { break };
            if tested.replace(best.facts.clone()).as_ref() == Some(&best.facts) {
                break;
            }
            let is_disputed = |steps: &[Facts]| {
                rivals.iter().take(RIVALS).any(|it| it.is_met_by(steps) != best.is_met_by(steps))
            };
            let mut picked =
                Vec::from_iter(unused.extract_if(.., |it| is_disputed(&it.0)).take(2 * FRESH));
            picked.extend(unused.extract_if(.., |it| best.is_met_by(&it.0)).take(FRESH));
            for (_, input) in &picked {
                self.passes(input)?;
            }
        }
        Ok(())
    }

    fn fresh(&mut self, count: usize) -> Vec<E::Input> {
        repeat_with(|| self.tester.problem.small_input(&mut self.random)).take(count).collect()
    }

    /// Whether the program is seen to get this right. The tester keeps the result.
    fn passes(&mut self, input: &E::Input) -> io::Result<bool> {
        if let Some(&(_, is_right)) = self.tester.small_runs.get(&E::text(input)) {
            return Ok(is_right);
        }
        Ok(self.tester.program.elapsed() < self.deadline
            && self.tester.probe(input.clone(), self.failure)?.verdict.is_right())
    }

    fn samples(&self) -> Vec<Sample> {
        let sample = |(input, is_right): &(E::Input, bool)| Sample {
            steps: self.tester.problem.facts(input),
            has_failed: !is_right,
        };
        self.tester
            .small_runs
            .values()
            .filter(|(input, _)| E::is_small(input))
            .map(sample)
            .collect()
    }
}

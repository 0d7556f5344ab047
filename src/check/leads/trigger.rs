//! Finding out when a program goes wrong, by running it on small inputs.
//!
//! Runs are what the user waits for. So many inputs are made, and only those are run that can teach
//! something: first those with the rarest facts, then those on which the best conditions disagree.

use std::collections::HashMap;
use std::io;
use std::iter::repeat_with;
use std::time::Duration;

use super::condition::{self, Condition, Sample};
use crate::Message;
use crate::check::finding::Verdict;
use crate::check::games::knowledge::{Facts, Knowledge};
use crate::check::trial::tester::{BATCH, Tester, Trial};
use crate::random::Random;

/// How many inputs are made to choose from.
const TO_PICK_FROM: usize = 400;
/// A condition is looked for once this many small inputs have been run, for whatever purpose.
const ENOUGH: usize = 48;
/// The most neighbours of the failure that are run, if it is small and if it is not.
const NEIGHBOURS: [usize; 2] = [24, 6];
/// How many of the next best conditions the fresh inputs are meant to rule out.
const RIVALS: usize = 12;
const MOST_ROUNDS: usize = 5;

pub struct Trigger<Input> {
    pub sentence: Option<Message>,
    /// An input close to the failure's, which the program gets right.
    pub passes: Option<Input>,
}

/// If a named mistake `is_known` to explain all, a rough condition would only mislead. Beside any
/// that `is_named`, so would the news that no condition was found.
pub fn find<E: Knowledge>(
    tester: &mut Tester<E>,
    failure: &Trial<E::Input>,
    is_known: bool,
    is_named: bool,
) -> io::Result<Trigger<E::Input>> {
    // A program that starts slowly gets fewer runs, and so does one that hangs.
    let (problem, limit) = (tester.problem, tester.limits.time);
    let budget = if failure.verdict == Verdict::TimeLimit { limit } else { 3 * limit };
    let random = &mut Random::new(0, 2);
    let unused = repeat_with(|| problem.small_input(random)).take(TO_PICK_FROM);
    let unused = unused.map(|input| (problem.facts(&input), input)).collect();
    let mut search =
        Search { deadline: tester.spent + budget, tester, failure, unused, facts: HashMap::new() };

    let passes = search.passing_neighbour()?;
    search.widen()?;
    let sentence = if E::is_small(&failure.input) {
        let steps = problem.facts(&failure.input);
        let is_tested = search.challenge(&steps)?;
        let (samples, word) = (
            search.samples(),
            if is_known { condition::sharp_sentence } else { condition::sentence },
        );
        let scattered = || condition::scattered(&samples).filter(|_| !is_named);
        word(&steps, &samples).or_else(scattered).filter(|_| is_tested)
    } else {
        let samples = search.samples();
        let passes_small = samples.len() >= BATCH && samples.iter().all(|it| !it.has_failed);
        passes_small.then(|| problem.large_trigger(&failure.input, samples.len()))
    };
    Ok(Trigger { sentence, passes })
}

struct Search<'a, 'b, E: Knowledge> {
    tester: &'a mut Tester<'b, E>,
    failure: &'a Trial<E::Input>,
    /// No batch is started once [`Tester::spent`] is past this.
    deadline: Duration,
    /// Inputs that have not been picked yet, each after its facts.
    unused: Vec<(Vec<Facts>, E::Input)>,
    /// The facts of the inputs that have been run, by their text.
    facts: HashMap<String, Vec<Facts>>,
}

impl<E: Knowledge> Search<'_, '_, E> {
    fn passing_neighbour(&mut self) -> io::Result<Option<E::Input>> {
        let is_small = E::is_small(&self.failure.input);
        let mut neighbours = self.tester.problem.neighbours(&self.failure.input);
        neighbours.truncate(NEIGHBOURS[usize::from(!is_small)]);
        for batch in neighbours.chunks(if is_small { BATCH } else { 1 }) {
            for right in self.run(batch)?.into_iter().filter(|it| it.verdict.is_right()) {
                // A program that reads freed memory may be right once by chance.
                let again = self.tester.repeat(&right, if is_small { 2 } else { 0 })?;
                if again.iter().all(|it| it.verdict.is_right()) {
                    return Ok(Some(right.input));
                }
            }
        }
        Ok(None)
    }

    /// Adds inputs until there are enough, each time the one whose facts have been seen least.
    fn widen(&mut self) -> io::Result<()> {
        let (samples, mut seen) = (self.samples(), HashMap::new());
        for fact in samples.iter().flat_map(|it| all_facts(&it.steps)) {
            *seen.entry(fact).or_insert(0_u32) += 1;
        }
        let mut picked = Vec::new();
        for _ in samples.len()..ENOUGH.max(samples.len() + BATCH) {
            // The mean, since an input with every fact in it would tell none of them apart.
            let novelty = |(steps, _): &(Vec<Facts>, _)| {
                let facts = all_facts(steps);
                let rarity =
                    facts.iter().map(|it| 100_000 / (1 + seen.get(it).unwrap_or(&0)).pow(2));
                rarity.sum::<u32>() / (1 + facts.len() as u32)
            };
            let best = (0..self.unused.len()).max_by_key(|&index| novelty(&self.unused[index]));
            let Some((steps, input)) = best.map(|index| self.unused.remove(index)) else { break };
            all_facts(&steps).into_iter().for_each(|fact| *seen.entry(fact).or_insert(0) += 1);
            picked.push(input);
        }
        picked.chunks(BATCH).try_for_each(|batch| self.run(batch).map(drop))
    }

    /// Tests the best condition on inputs that it was not fitted to, until one is still the best
    /// after that. Says whether it came to such an end.
    fn challenge(&mut self, steps: &[Facts]) -> io::Result<bool> {
        let mut tested = None;
        for round in 0.. {
            let ranked = Condition::ranked(steps, &self.samples());
            let Some((best, rivals)) = ranked.split_first() else {
                return Ok(self.samples().len() >= ENOUGH / 2);
            };
            if tested.replace(best.facts.clone()).as_ref() == Some(&best.facts) {
                break;
            } else if round == MOST_ROUNDS || self.tester.spent >= self.deadline {
                return Ok(false);
            }
            let is_disputed = |steps: &[Facts]| {
                rivals.iter().take(RIVALS).any(|it| it.is_met_by(steps) != best.is_met_by(steps))
            };
            let mut picked = self.pick(is_disputed, BATCH);
            picked.extend(self.pick(|steps| best.is_met_by(steps), BATCH));
            picked.extend(self.pick(|steps| !best.is_met_by(steps), BATCH / 2));
            self.run(&picked)?;
        }
        Ok(true)
    }

    fn pick(&mut self, is_wanted: impl Fn(&[Facts]) -> bool, count: usize) -> Vec<E::Input> {
        self.unused.extract_if(.., |it| is_wanted(&it.0)).take(count).map(|it| it.1).collect()
    }

    /// Runs the inputs, if there is time left. The tester keeps the results.
    fn run(&mut self, inputs: &[E::Input]) -> io::Result<Vec<Trial<E::Input>>> {
        let has_time = self.tester.spent < self.deadline;
        self.tester.probe_all(if has_time { inputs } else { &[] }, self.failure)
    }

    fn samples(&mut self) -> Vec<Sample> {
        let runs = self.tester.small_runs.iter().filter(|it| E::is_small(&it.1.0));
        let sample = |(text, (input, is_right)): (&String, &(E::Input, bool))| {
            let facts = || self.tester.problem.facts(input);
            let steps = self.facts.entry(text.clone()).or_insert_with(facts).clone();
            Sample { steps, has_failed: !is_right }
        };
        runs.map(sample).collect()
    }
}

/// The facts of any of the steps, each once.
fn all_facts(steps: &[Facts]) -> Facts {
    let mut facts = steps.concat();
    facts.sort_unstable();
    facts.dedup();
    facts
}

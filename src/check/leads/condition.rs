//! The shortest condition that parts failing inputs from passing ones.
//!
//! Each step of a right game has some facts. A condition is up to three of them, and an input
//! meets it if one of its steps has all three:
//!
//! ```text
//! AABC   0 A    a run pops, the pop takes the first bead    fails
//! CAAB   1 A    a run pops                                  passes
//! ABC    0 D    nothing pops, the shot lands at index 0     passes
//! ```
//!
//! Here "the pop takes the first bead" parts them. The sentence that says so always gives the
//! counts, so it stays true even where the condition is not the whole story.

use crate::check::games::knowledge::Facts;
use crate::{Message, message};

const MOST_FACTS: usize = 3;
/// Among many conditions, one will fit by luck, and the more facts it has the likelier that is. So
/// each fact must take this much off the [disorder](Share::disorder).
const COST_OF_A_FACT: f64 = 2.5;
/// Where no condition fits well, one more fact must also improve the fit by this factor.
const GAIN_OF_A_FACT: f64 = 1.3;
/// A condition is not given unless this many inputs meet it and fail.
const LEAST_FAILURES: usize = 3;
/// One that misses some failures is not the cause itself. So it is said to hold only after this many.
const SURE_FAILURES: usize = 24;
/// No condition is given unless one input in this many passes. If fewer do, whatever they happen to
/// share would fit.
const INPUTS_A_PASS: usize = 15;

/// The facts of each step of an input, and whether the program got it wrong.
pub struct Sample {
    pub steps: Vec<Facts>,
    pub has_failed: bool,
}

/// Some inputs, and how many of them failed.
#[derive(Clone, Copy, Default, PartialEq)]
struct Share {
    failed: usize,
    of: usize,
}

impl Share {
    fn of<'a>(samples: impl Iterator<Item = &'a Sample>) -> Self {
        samples.fold(Self::default(), |Self { failed, of }, sample| Self {
            failed: failed + usize::from(sample.has_failed),
            of: of + 1,
        })
    }

    fn rate(self) -> f64 {
        self.failed as f64 / self.of.max(1) as f64
    }

    /// How mixed it is: its entropy, times its size. This is 0 if all failed or none did.
    fn disorder(self) -> f64 {
        let part = |count: usize| count as f64 * (self.of.max(1) as f64 / count.max(1) as f64).ln();
        part(self.failed) + part(self.of - self.failed)
    }
}

#[derive(Clone)]
pub struct Condition {
    pub facts: Facts,
    met: Share,
    unmet: Share,
}

impl Condition {
    /// The conditions that one of these steps meets, and that make failure likelier. Best first.
    pub fn ranked(steps: &[Facts], samples: &[Sample]) -> Vec<Self> {
        let mut candidates: Vec<Facts> = Vec::new();
        for facts in steps.iter().flat_map(|step| subsets(step)) {
            if !candidates.contains(&facts) {
                candidates.push(facts);
            }
        }
        let all = Share::of(samples.iter());
        let counted = candidates.into_iter().map(|facts| {
            let met = Share::of(samples.iter().filter(|it| meets(&it.steps, &facts)));
            Self {
                facts,
                met,
                unmet: Share { failed: all.failed - met.failed, of: all.of - met.of },
            }
        });
        let mut ranked =
            Vec::from_iter(counted.filter(|it| it.unmet.of > 0 && it.met.rate() > it.unmet.rate()));
        ranked.sort_by(|one, other| one.cost().total_cmp(&other.cost()));
        ranked
    }

    pub fn is_met_by(&self, steps: &[Facts]) -> bool {
        meets(steps, &self.facts)
    }

    fn cost(&self) -> f64 {
        let (facts, disorder) =
            (self.facts.len() as f64, self.met.disorder() + self.unmet.disorder());
        disorder * GAIN_OF_A_FACT.powf(facts) + COST_OF_A_FACT * facts
    }

    fn words(&self) -> Option<Message> {
        let facts = self.facts.iter().map(|&fact| message!(fact));
        facts.reduce(|first, second| message!("trigger.and", first, second))
    }

    /// `None` if the evidence is too thin to be worth a sentence.
    fn sentence(&self) -> Option<Message> {
        let (Share { failed, of }, others) = (self.met, self.unmet);
        let all = Share { failed: failed + others.failed, of: of + others.of };
        let gain = all.disorder() - self.met.disorder() - others.disorder();
        let key = match (failed == of, others.failed == 0) {
            _ if failed < LEAST_FAILURES
                || gain < COST_OF_A_FACT * (1 + self.facts.len()) as f64 =>
            {
                return None;
            }
            (true, true) => "trigger.exactly",
            (false, true) => "trigger.only",
            _ if others.rate() > 0.25 => return None,
            (true, false) if of >= SURE_FAILURES => "trigger.always",
            _ if self.met.rate() >= 0.75 => "trigger.mostly",
            _ => return None,
        };
        let when = self.words()?;
        Some(message!(key, when, failed, of, others = others.of, others_failed = others.failed))
    }
}

/// When a program goes wrong, as far as the samples show. `steps` are those of a failing input.
pub fn sentence(steps: &[Facts], samples: &[Sample]) -> Option<Message> {
    let Share { failed, of } = Share::of(samples.iter());
    if failed < LEAST_FAILURES {
        return None;
    } else if failed == of {
        return Some(message!("trigger.every", of));
    } else if (of - failed) * INPUTS_A_PASS < of {
        return Some(message!("trigger.nearly-every", failed, of));
    }
    Condition::ranked(steps, samples).first().and_then(Condition::sentence)
}

/// For want of a condition, how often it fails.
pub fn scattered(samples: &[Sample]) -> Option<Message> {
    let Share { failed, of } = Share::of(samples.iter());
    (failed >= LEAST_FAILURES).then(|| message!("trigger.scattered", failed, of))
}

/// As [`sentence`], but only if a condition holds with no exception.
pub fn sharp_sentence(steps: &[Facts], samples: &[Sample]) -> Option<Message> {
    let best = Condition::ranked(steps, samples).into_iter().next()?;
    best.sentence().filter(|_| best.met.failed == best.met.of && best.unmet.failed == 0)
}

fn meets(steps: &[Facts], facts: &[&str]) -> bool {
    steps.iter().any(|step| facts.iter().all(|fact| step.contains(fact)))
}

fn subsets(facts: &[&'static str]) -> impl Iterator<Item = Facts> {
    let mut subsets = vec![Facts::new()];
    for &fact in facts {
        let short = subsets.iter().filter(|subset| subset.len() < MOST_FACTS);
        subsets.extend(Vec::from_iter(short.map(|subset| [subset, &[fact][..]].concat())));
    }
    subsets.into_iter().skip(1)
}

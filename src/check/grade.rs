//! Running every case, to count how many of each group a program gets right.
//!
//! A case's group follows from what its input holds, so a teacher's own cases have one too. Its
//! answer and its format are judged apart: a program that is right but prints a prompt passes every
//! case of its groups, and none of [`Group::Format`].

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use super::finding::{Finding, Verdict};
use super::games::knowledge::Knowledge;
use super::games::problem::{Problem, Recipe};
use super::program::{End, Limits, Usage};
use super::search::{Depth, find_fault, unrepeated};
use super::trial::tester::{QUICK_BYTES, Tester, Trial};
use super::trial::timing;
use crate::message;
use crate::random::Random;

/// No more cases of a group are run once this many time limits have gone on runs that did not end.
const MOST_LIMITS: u32 = 4;
/// Once a program has hung, a small case gets only this share of the limit.
const SHARE_AFTER_A_HANG: u32 = 8;

/// What a part of a score is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Right answers to small, ordinary inputs.
    Rules,
    /// Right answers at the ends of the track or the row, and where little or nothing is left.
    Edges,
    /// Right answers to large inputs, within the limits.
    Size,
    /// Printing the right answers just as the judge wants them, and then exiting with status 0.
    Format,
}

impl Group {
    /// In the order of a report.
    pub const ALL: [Self; 4] = [Self::Rules, Self::Edges, Self::Size, Self::Format];
}

/// What grading needs to know of a game.
pub trait Graded: Knowledge<Input: 'static> {
    /// Any group but [`Group::Format`].
    fn group(&self, input: &Self::Input) -> Group;

    /// A case that is the same for every seed, changed so that its answer cannot be looked up.
    fn disguise(&self, input: Self::Input, _: &mut Random) -> Self::Input {
        input
    }
}

/// How a program did on every case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grade {
    /// In their usual order.
    pub cases: Vec<GradedCase>,
    /// The most time and memory of any case.
    pub usage: Usage,
    /// What a check finds.
    pub finding: Finding,
}

/// How a program did on one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GradedCase {
    /// Such as `07-chain-of-two`.
    pub name: String,
    /// Any but [`Group::Format`].
    pub group: Group,
    /// What a judge would say. `None` if it was not run to an end or to the full limit, because
    /// the program had used up its time on other cases.
    pub verdict: Option<Verdict>,
    /// Whether the answer was right, with its format set aside.
    pub is_right: bool,
    /// Whether the program printed anything but white space.
    has_printed: bool,
}

impl Grade {
    /// How many cases have the verdict AC.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.verdict == Some(Verdict::Accepted)).count()
    }

    /// The cases that count for a group, each with whether it is passed there. Format is judged on
    /// the right answers alone, so that a wrong one is not paid for twice.
    pub fn of(&self, group: Group) -> impl Iterator<Item = (&GradedCase, bool)> {
        self.cases.iter().filter_map(move |case| match group {
            Group::Format => (case.is_right && case.has_printed)
                .then_some((case, case.verdict == Some(Verdict::Accepted))),
            _ => (case.group == group).then_some((case, case.is_right)),
        })
    }
}

/// The usual cases, or else a teacher's, each a name and an input.
pub fn cases<E: Graded>(
    problem: &E,
    seed: u64,
    tests: &[(String, String)],
) -> io::Result<Vec<Recipe<E::Input>>> {
    let fixed = |name: &str, input: E::Input| Recipe::fixed(name, move |_| input.clone());
    let usual = problem.cases().into_iter();
    if tests.is_empty() {
        let random = &mut Random::new(seed, 0);
        let disguised = |case: Recipe<E::Input>| match case.size {
            1 => fixed(&case.name, problem.disguise(case.input(seed), random)),
            _ => case,
        };
        return Ok(usual.map(disguised).collect());
    }
    // A large case that `suite` wrote is given its recipe back, so a slow program can be timed on
    // smaller inputs of the same kind.
    let usual = usual.filter(|_| tests.iter().any(|(_, text)| text.len() > 10 * QUICK_BYTES));
    let mut usual = HashMap::<_, _>::from_iter(usual.map(|it| (E::text(&it.input(seed)), it)));
    let recipe = |(name, text): &(String, String)| match usual.remove(text) {
        Some(mut case) => {
            case.name.clone_from(name);
            Ok(case)
        }
        None => Ok(fixed(name, problem.parse(text.as_bytes()).map_err(io::Error::other)?)),
    };
    tests.iter().map(recipe).collect()
}

pub fn grade<E: Graded>(
    tester: &mut Tester<E>,
    recipes: &[Recipe<E::Input>],
    seed: u64,
    depth: Depth,
) -> io::Result<Grade> {
    let limits = tester.limits;
    let (mut cases, mut usage, mut first_wrong) = (Vec::new(), Usage::default(), None);
    let mut wasted = [Duration::ZERO; Group::ALL.len()];
    // The largest go last, so that being slow on them cannot cost the smaller ones their turn.
    let mut order = Vec::from_iter(recipes.iter().enumerate());
    order.sort_by_key(|(_, recipe)| recipe.size);
    for (number, (index, recipe)) in (1_usize..).zip(order) {
        let (name, input) = (recipe.name.clone(), recipe.input(seed));
        tester.announce(message!("doing.case", number, of = recipes.len(), name = &name));
        let group = tester.problem.group(&input);
        let mut case =
            GradedCase { name, group, verdict: None, is_right: false, has_printed: false };
        if wasted[group as usize] < limits.time.saturating_mul(MOST_LIMITS) {
            let has_hung = wasted.iter().any(|time| !time.is_zero());
            let time = match has_hung && E::text(&input).len() <= QUICK_BYTES {
                true => (limits.time / SHARE_AFTER_A_HANG).max(4 * tester.startup()),
                false => limits.time,
            };
            let allowed = Limits { time: time.min(limits.time), ..limits };
            let trial = match allowed == limits {
                true => timing::judged(tester, input)?,
                false => tester.trial(input, allowed)?,
            };
            usage = usage.max(trial.run.usage);
            case.verdict = Some(trial.verdict);
            case.has_printed = !trial.printed.text.text.trim().is_empty();
            if trial.verdict == Verdict::TimeLimit {
                wasted[group as usize] += allowed.time;
                case.verdict.take_if(|_| allowed != limits);
            } else {
                case.is_right = is_right_but_for_format(tester, &trial)?;
                if trial.verdict != Verdict::Accepted {
                    first_wrong.get_or_insert((recipe, trial));
                }
            }
        }
        cases.push((index, case));
    }
    cases.sort_by_key(|&(index, _)| index);
    let mut cases = Vec::from_iter(cases.into_iter().map(|(_, case)| case));

    let first = cases.iter().position(|case| case.verdict != Some(Verdict::Accepted));
    let mut finding = find_fault(tester, recipes, seed, first.unwrap_or(cases.len()), depth)?;
    if finding.verdict() == Verdict::Accepted && first.is_some() {
        if let Some((case, trial)) = first_wrong {
            finding = unrepeated(tester, case, &trial)?;
        } else {
            // It was only out of time, and not at a second try, so the machine was to blame.
            for case in &mut cases {
                (case.verdict, case.is_right) = (Some(Verdict::Accepted), true);
            }
            usage = tester.most;
        }
    }
    Ok(Grade { cases, usage, finding })
}

/// If the wrong line has a prompt or the like in it, runs the case again and looks past those.
fn is_right_but_for_format<E: Problem>(
    tester: &mut Tester<E>,
    trial: &Trial<E::Input>,
) -> io::Result<bool> {
    let wrong = trial.printed.first_wrong.as_ref().and_then(|it| it.got.as_deref()).map(str::trim);
    let is_dressed = |line| tester.problem.read_line(line).answer.as_deref() != Some(line);
    if trial.verdict.is_right() || !wrong.is_some_and(is_dressed) {
        return Ok(has_answered(trial));
    }
    tester.set_format_aside(true);
    let again = tester.trial(trial.input.clone(), tester.limits);
    tester.set_format_aside(false);
    Ok(has_answered(&again?))
}

/// `return 1` after the whole answer, as `void main` gives, is a fault of format. A crash is not.
fn has_answered<Input>(trial: &Trial<Input>) -> bool {
    let has_exited =
        matches!(&trial.run.end, End::Failed { status, .. } if !status.starts_with("signal"));
    let is_whole = trial.printed.verdict.is_right() && !trial.printed.compared.trim().is_empty();
    trial.verdict.is_right() || has_exited && is_whole
}

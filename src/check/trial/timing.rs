//! Telling a slow program from a stuck one, and both from a bad moment on the machine.
//!
//! A run that is out of time costs the user a whole time limit, so few are made. A slow program is
//! timed on smaller inputs of the same kind, and its full time is worked out from how that grows.

use std::io;
use std::time::Duration;

use super::shrink::shrink;
use super::tester::{MIB, QUICK_BYTES, Tester, Trial};
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Knowledge;
use crate::check::games::problem::{Problem, Recipe};
use crate::check::program::{End, Limits};
use crate::{Message, message};

/// The smallest input that is timed has been halved this often.
const HALVINGS: u32 = 7;
/// Twice the size may take this many times as long. Any more, and the program is stuck.
const MOST_GROWTH: u32 = 16;
/// A shorter time than this is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(20);
/// If growth accounts for less than this share of the limit, the program is stuck and not slow.
const LEAST_SHARE: f64 = 0.3;
/// A measured growth may be off by this factor.
const NOISE: f64 = 1.1;
/// A time within this factor of the limit could fall on either side of it at the judge.
pub const CLOSE: f64 = 1.5;
/// A time within this factor of the limit could fall on either side of it at the next run here.
const NEAR: f64 = 1.2;
/// Such a case is judged by the middle time of this many runs.
const RUNS: usize = 3;
/// Fewer bytes than this on standard error cost no time worth measuring.
const MANY_ERRORS: u64 = 64 << 10;

/// What a run that was out of time turned out to be.
pub enum Timeout<Input> {
    /// Right but slow, with what was measured.
    Slow { trial: Trial<Input>, mistake: Option<Mistake>, notes: Vec<Message> },
    /// The smallest input found on which it does not end, and what was measured.
    Stuck(Trial<Input>, Option<Message>),
    /// It ended in time when it was run again.
    Fluke(Trial<Input>),
}

/// How long a right answer took.
struct Timed {
    size: usize,
    /// The size in words.
    words: Message,
    time: Duration,
}

/// The trial of a case. If its time is near the limit, that is the middle one of several.
pub fn judged<E: Problem>(tester: &mut Tester<E>, input: E::Input) -> io::Result<Trial<E::Input>> {
    let (limits, most) = (tester.limits, tester.most);
    if E::text(&input).len() <= QUICK_BYTES {
        return tester.trial(input, limits);
    }
    let first = tester.trial(input, Limits { time: limits.time.mul_f64(NEAR), ..limits })?;
    if first.verdict.is_right() && first.run.usage.time.mul_f64(NEAR) > limits.time {
        tester.most = most;
        return middle(tester, vec![first]);
    }
    Ok(held_to(first, limits))
}

/// Adds runs of the same input to these, and gives the one with the middle time.
fn middle<E: Problem>(
    tester: &mut Tester<E>,
    mut trials: Vec<Trial<E::Input>>,
) -> io::Result<Trial<E::Input>> {
    let (limits, most) = (tester.limits, tester.most);
    while trials.len() < RUNS {
        let time = limits.time.mul_f64(CLOSE);
        trials.push(tester.retrial(trials[0].input.clone(), Limits { time, ..limits })?);
    }
    trials.sort_by_key(|it| it.run.usage.time);
    let [least, time, greatest] = [0, RUNS / 2, RUNS - 1].map(|index| {
        let over = if trials[index].run.end == End::OutOfTime { ">" } else { "" };
        format!("{over}{:.2}", trials[index].run.usage.time.as_secs_f64())
    });
    let limit = limits.time.as_secs_f64().to_string();
    tester.near_limit = Some(message!("speed.near", least, time, greatest, limit));
    // A wrong answer in any of the runs is worse than their times.
    let is_wrong = |it: &Trial<_>| !it.verdict.is_right() && it.verdict != Verdict::TimeLimit;
    let chosen = trials.iter().position(is_wrong).unwrap_or(RUNS / 2);
    let trial = held_to(trials.swap_remove(chosen), limits);
    tester.most = if trial.verdict.is_right() { most.max(trial.run.usage) } else { most };
    Ok(trial)
}

/// A trial that was given extra time, as a judge with these limits would have seen it.
fn held_to<Input>(mut trial: Trial<Input>, limits: Limits) -> Trial<Input> {
    if trial.run.usage.time > limits.time {
        (trial.verdict, trial.run.end) = (Verdict::TimeLimit, End::OutOfTime);
    }
    trial
}

/// Finds out why a case was out of time. `tester.near_limit` must be about this case, or `None`.
pub fn look_into<E: Knowledge>(
    tester: &mut Tester<E>,
    case: &Recipe<E::Input>,
    seed: u64,
    mut trial: Trial<E::Input>,
) -> io::Result<Timeout<E::Input>> {
    tester.show(&trial);
    if let Some(mistake) = slowed_by_errors(tester, &trial)? {
        return Ok(Timeout::Slow { trial, mistake: Some(mistake), notes: Vec::new() });
    }
    let limit = tester.limits.time.as_secs_f64();
    let (timings, has_hung) = time_smaller(tester, case, seed, &trial)?;
    let growth = Growth::of(tester, &timings, has_hung, case.size);
    let (mut mistake, mut notes) = (None, Vec::new());
    if let Some(growth) = growth.filter(|it| it.full >= LEAST_SHARE * limit) {
        let Growth { factor, full, .. } = growth;
        notes.push(growth.measured.clone());
        if full < CLOSE * limit && tester.near_limit.is_none() {
            // One run that is out of time may be a bad moment on the machine.
            trial = middle(tester, vec![trial])?;
        } else if tester.near_limit.is_none() && factor <= MOST_GROWTH.into() {
            notes.push(message!("speed.projected", time = seconds(full)));
        }
        if trial.verdict != Verdict::TimeLimit {
            return Ok(Timeout::Fluke(trial));
        }
        // With so much on standard error, its time says nothing of how it plays.
        mistake = Some(Mistake { name: "too-slow", advice: growth.advice(tester, &trial) })
            .filter(|_| trial.run.error_bytes < MANY_ERRORS);
    }
    if !notes.is_empty() || tester.near_limit.is_some() {
        notes.extend(tester.near_limit.take());
        let megabytes = trial.run.error_bytes.div_ceil(MIB);
        notes.extend(
            (trial.run.error_bytes >= MANY_ERRORS).then(|| message!("speed.errors", megabytes)),
        );
        return Ok(Timeout::Slow { trial, mistake, notes });
    }

    // While it is shrunk, a run is given up on early. So what is left is run to the full limit.
    let smallest = shrink(tester, (case, seed), trial.clone(), E::shrink)?;
    let mut again = tester.retrial(smallest.input, tester.limits)?;
    if again.verdict != Verdict::TimeLimit && E::text(&again.input) != E::text(&trial.input) {
        again = tester.retrial(trial.input, tester.limits)?;
    }
    let note =
        timings.last().filter(|_| timings.len() > 1 && !E::is_small(&again.input)).map(|it| {
            message!("speed.stuck", size = it.words.clone(), time = seconds(it.time.as_secs_f64()))
        });
    Ok(if again.verdict == Verdict::TimeLimit {
        Timeout::Stuck(again, note)
    } else {
        Timeout::Fluke(again)
    })
}

/// The mistake of a program that is in time once it writes nothing on standard error.
fn slowed_by_errors<E: Problem>(
    tester: &mut Tester<E>,
    trial: &Trial<E::Input>,
) -> io::Result<Option<Mistake>> {
    if trial.run.error_bytes < MANY_ERRORS {
        return Ok(None);
    }
    let limits = Limits { time: tester.limits.time.div_f64(CLOSE), ..tester.limits };
    let time = tester.program.time_without_errors(E::text(&trial.input).as_bytes(), limits)?;
    Ok(time.map(|time| Mistake {
        name: "slow-stderr",
        advice: message!("advice.slow-stderr", time = seconds(time.as_secs_f64())),
    }))
}

/// How a program's time grows with the size of a case.
struct Growth {
    /// Twice the size takes this many times as long.
    factor: f64,
    /// The seconds that the whole case would take at that rate.
    full: f64,
    /// How often the larger timed size must be doubled to make the whole case.
    doublings: f64,
    /// The timings in words.
    measured: Message,
}

impl Growth {
    /// `None` if the times are too short to tell. `has_hung` is about the size after the last.
    fn of<E: Problem>(
        tester: &Tester<E>,
        timings: &[Timed],
        has_hung: bool,
        full_size: usize,
    ) -> Option<Self> {
        let ([smaller, larger], startup) = (timings.last_chunk()?, tester.startup());
        // A run that hung on twice the size is no sign of slowness, unless it was slow before that.
        let least = if has_hung { tester.limits.time / MOST_GROWTH } else { MEASURABLE };
        let work = |it: &Timed| it.time.saturating_sub(startup).as_secs_f64().max(1e-3);
        let doublings = |from: usize, to: usize| (to as f64 / from as f64).log2();
        let factor =
            (work(larger) / work(smaller)).powf(doublings(smaller.size, larger.size).recip());
        let doublings = doublings(larger.size, full_size);
        let full = startup.as_secs_f64() + work(larger) * factor.powf(doublings);
        let measured = message!(
            "speed.measured",
            smaller = smaller.words.clone(),
            smaller_time = seconds(smaller.time.as_secs_f64()),
            larger = larger.words.clone(),
            larger_time = seconds(larger.time.as_secs_f64()),
            startup = seconds(startup.as_secs_f64()),
            growth = format!("{factor:.1}"),
        );
        (larger.time > startup + least).then_some(Self { factor, full, doublings, measured })
    }

    /// What follows from the growth, if that is the same for every rate that fits the times. The
    /// failing run is one of those: if it took far longer than foreseen, only a least rate is known.
    fn advice<E: Knowledge>(&self, tester: &Tester<E>, failure: &Trial<E::Input>) -> Message {
        let startup = tester.startup().as_secs_f64();
        let excess = (failure.run.usage.time.as_secs_f64() - startup) / (self.full - startup);
        let rate = self.factor * excess.max(1.0).powf(self.doublings.recip());
        let most = if excess > CLOSE { f64::INFINITY } else { rate * NOISE };
        let [least, most] = [rate / NOISE, most].map(|it| tester.problem.advice_on_speed(it));
        if least == most { least } else { message!("advice.slow") }
    }
}

/// Times the case at doubling sizes, until it takes long enough to measure. There are no timings
/// if any of them gets a wrong answer or crashes. Also says whether the next size was out of time.
fn time_smaller<E: Knowledge>(
    tester: &mut Tester<E>,
    case: &Recipe<E::Input>,
    seed: u64,
    failure: &Trial<E::Input>,
) -> io::Result<(Vec<Timed>, bool)> {
    let (limit, least) = (tester.limits.time, tester.impatient(failure).time);
    let mut timings: Vec<Timed> = Vec::new();
    for size in (1..=HALVINGS).rev().map(|halvings| case.size >> halvings).filter(|&it| it > 0) {
        let input = case.resized(seed, size);
        let words = E::size(&input);
        tester.announce(message!("doing.timing", size = words.clone()));
        let time =
            timings.last().map_or(limit / 2, |last| least + MOST_GROWTH * last.time).min(limit);
        let trial = tester.retrial(input, Limits { time, ..tester.limits })?;
        match trial.verdict {
            Verdict::Accepted | Verdict::Presentation => {}
            Verdict::TimeLimit => return Ok((timings, true)),
            _ => return Ok((Vec::new(), false)),
        }
        let time = trial.run.usage.time;
        timings.push(Timed { size, words, time });
        let work = |it: &Timed| it.time.saturating_sub(tester.startup());
        if let [.., smaller, larger] = &timings[..]
            && work(smaller) > MEASURABLE
            && work(larger) > limit / 8
        {
            break;
        }
    }
    Ok((timings, false))
}

/// With as many digits as mean something: `0.04`, `1.3` or `27`.
pub fn seconds(seconds: f64) -> String {
    let digits = if seconds < 1.0 { 2 } else { usize::from(seconds < 10.0) };
    format!("{:.digits$}", seconds.max(0.01))
}

//! Telling a slow program from a stuck one, and both from a bad moment on the machine.
//!
//! A run that is out of time is the dearest kind, so as few as can be are made. A slow program is
//! timed on smaller inputs of the same kind, and its full time is worked out from how that grows.

use std::io;
use std::time::Duration;

use super::shrink::shrink;
use super::tester::{Tester, Trial};
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Knowledge;
use crate::check::games::problem::Recipe;
use crate::check::program::Limits;
use crate::{Message, message};

/// The smallest input that is timed has been halved this often.
const HALVINGS: u32 = 7;
/// Twice the size may take this many times as long. Any more, and the program is stuck.
const MOST_GROWTH: u32 = 16;
/// A shorter time than this is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(20);
/// If growth accounts for less than this share of the limit, the program is stuck and not slow.
const LEAST_SHARE: f64 = 0.3;
/// A time within this factor of the limit could fall on either side of it at the judge.
pub const CLOSE: f64 = 1.5;

/// What a run that was out of time turned out to be.
pub enum Timeout<Input> {
    /// Right but slow, with what was measured.
    Slow { trial: Trial<Input>, mistake: Mistake, notes: Vec<Message> },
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

pub fn look_into<E: Knowledge>(
    tester: &mut Tester<E>,
    case: &Recipe<E::Input>,
    seed: u64,
    trial: Trial<E::Input>,
) -> io::Result<Timeout<E::Input>> {
    let limit = tester.limits.time;
    let (timings, has_hung) = time_smaller(tester, case, seed, &trial)?;
    let startup = tester.startup();
    // A run that hung on twice the size is no sign of slowness, unless it was slow before that.
    let least = if has_hung { limit / MOST_GROWTH } else { MEASURABLE };
    if let [.., smaller, larger] = &timings[..]
        && larger.time > startup + least
    {
        let work = |it: &Timed| it.time.saturating_sub(startup).as_secs_f64().max(1e-3);
        let doublings = |from: usize, to: usize| (to as f64 / from as f64).log2();
        let growth =
            (work(larger) / work(smaller)).powf(doublings(smaller.size, larger.size).recip());
        let mut full =
            startup.as_secs_f64() + work(larger) * growth.powf(doublings(larger.size, case.size));
        let mut key = "speed.projected";
        let share = full / limit.as_secs_f64();
        if (LEAST_SHARE..CLOSE).contains(&share) {
            let limits = Limits { time: limit.mul_f64(CLOSE), ..tester.limits };
            let again = tester.trial(trial.input.clone(), limits)?;
            (full, key) = match again.run.usage.time {
                _ if again.verdict == Verdict::TimeLimit => {
                    (limits.time.as_secs_f64(), "speed.over")
                }
                time if time > limit => (time.as_secs_f64(), "speed.close"),
                _ => return Ok(Timeout::Fluke(again)),
            };
        }
        if share >= LEAST_SHARE {
            let measured = message!(
                "speed.measured",
                smaller = smaller.words.clone(),
                smaller_time = seconds(smaller.time.as_secs_f64()),
                larger = larger.words.clone(),
                larger_time = seconds(larger.time.as_secs_f64()),
                growth = format!("{growth:.1}"),
            );
            let advice = tester.problem.advice_on_speed(growth);
            let mut notes = vec![measured];
            // Growth beyond that of any likely method is noise, and nothing can be worked out from it.
            notes.extend(
                (growth <= MOST_GROWTH.into()).then(|| message!(key, time = seconds(full))),
            );
            return Ok(Timeout::Slow {
                trial,
                mistake: Mistake { name: "too-slow", advice },
                notes,
            });
        }
    }

    // While it is shrunk, a run is given up on early. So what is left is run to the full limit.
    let smallest = shrink(tester, (case, seed), trial.clone(), E::shrink)?;
    let mut again = tester.trial(smallest.input, tester.limits)?;
    if again.verdict != Verdict::TimeLimit && E::text(&again.input) != E::text(&trial.input) {
        again = tester.trial(trial.input, tester.limits)?;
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
        let trial = tester.trial(input, Limits { time, ..tester.limits })?;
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

//! The faults that cannot be listed beforehand, since they hold a mark or a number of the author's.
//!
//! Each is read off one run. That proves nothing, so it must then predict the probes like any other.

use anyhow::Result;
use knockon::zuma::Record;

use super::games::{Sequel, chain, written};
use super::mistakes::{self, KEPT_LINE_END, NOT_BLANK, NOT_DASH, SHORT_CHAINS};
use super::model::{self, Fault};
use super::{Zuma, play};
use crate::verbs::check::compare::same_ink;
use crate::verbs::check::judge::{Judge, Trial, Verdict};
use crate::verbs::check::problem::Suspects;
use knockon::random::Random;

pub fn all(judge: &mut Judge<Zuma>, failure: &Trial<Record>) -> Result<Suspects<Zuma>> {
    let (is_final, limits) = (judge.problem.is_final, judge.impatient(failure));
    let (mut faults, mut more_probes) = (mistakes::faults(is_final), Vec::new());
    let mut printed = |game| -> Result<Option<String>> {
        let trial = judge.trial(written(game), limits)?;
        let has_finished = trial.verdict == Verdict::WrongAnswer || trial.verdict.is_right();
        Ok(has_finished.then(|| String::from_utf8_lossy(&trial.run.output).replace('\r', "")))
    };
    match printed("ZZ 1Z")?.as_deref() {
        Some("\n\n") if !is_final && printed("AB 1C 1D")?.as_deref() == Some("ACB\n\nADCB\n\n") => {
            faults.insert(0, (Fault::Mark(String::new()), KEPT_LINE_END));
        }
        // What holds the right mark, or several lines, is extra text.
        Some(text)
            if text.trim().lines().count() == 1 && !text.split_whitespace().any(|it| it == "-") =>
        {
            let mistake = if is_final { NOT_BLANK } else { NOT_DASH };
            // After the usual mark, and before the slips.
            faults.insert(1, (Fault::Mark(text.trim().into()), mistake));
        }
        _ => {}
    }
    if let Some(most) = most_pops(failure, is_final) {
        faults.insert(0, (Fault::Pops(most), SHORT_CHAINS));
        // A limit that comes from blocks would move with the margins.
        let random = &mut Random::new(0, 0);
        let longer = |times| chain(random, times * most, [times * most / 5, 2], Sequel::Misses);
        more_probes.extend([8, 11, 14, 17].map(longer));
    }
    Ok(Suspects { faults, more_probes })
}

/// The limit on a chain's pops that gives this output, if it is too high for the usual probes.
fn most_pops(failure: &Trial<Record>, is_final: bool) -> Option<usize> {
    let (record, mut track) = (&failure.input, failure.input.track.clone());
    let longest = record.shots.iter().map(|&shot| play(&mut track, shot).pops().count()).max()?;
    (4..longest).find(|&most| {
        model::answer(record, is_final, &[Fault::Pops(most)])
            .is_some_and(|predicted| same_ink(predicted.as_bytes(), &failure.run.output))
    })
}

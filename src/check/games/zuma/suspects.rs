//! The faults that cannot be listed beforehand, since they hold a mark or a number of the author's.
//!
//! Each is read off one run. That proves nothing, so it must then predict the probes like any other.

use std::io;

use super::games::{AfterChain, chain, play, written};
use super::mistakes::{self, KEPT_LINE_END, NOT_BLANK, NOT_DASH, SHORT_CHAINS};
use super::model::{self, Fault};
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::problem::Problem;
use crate::check::trial::output::same_but_for_space;
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;
use crate::zuma::Record;

/// The faults to consider, and probes for those that show on none of the usual ones.
type Suspects = (Vec<(Fault, Mistake)>, Vec<Record>);

pub fn all(
    tester: &mut Tester<impl Problem<Input = Record>>,
    is_final: bool,
    failure: &Trial<Record>,
) -> io::Result<Suspects> {
    let (mut faults, mut more_probes) = (mistakes::faults(is_final), Vec::new());
    let mut printed = |game| -> io::Result<Option<String>> {
        let trial = tester.probe(written(game), failure)?;
        let has_finished = trial.verdict == Verdict::WrongAnswer || trial.verdict.is_right();
        Ok(has_finished.then(|| trial.printed.compared.replace('\r', "")))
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
            // After the usual mark, and before the faults that fit any output.
            faults.insert(1, (Fault::Mark(text.trim().into()), mistake));
        }
        _ => {}
    }
    if let Some(most) = most_pops(failure, is_final) {
        faults.insert(0, (Fault::Pops(most), SHORT_CHAINS));
        // A limit that comes from blocks would move with the margins.
        let random = &mut Random::new(0, 0);
        let longer = |times| chain(random, times * most, [times * most / 5, 2], AfterChain::Misses);
        more_probes.extend([8, 11, 14, 17].map(longer));
    }
    Ok((faults, more_probes))
}

/// The limit on a chain's pops that gives this output, if it is too high for the usual probes.
fn most_pops(failure: &Trial<Record>, is_final: bool) -> Option<usize> {
    let (record, mut track) = (&failure.input, failure.input.track.clone());
    let longest = record.shots.iter().map(|&shot| play(&mut track, shot).pops().count()).max()?;
    (4..longest).find(|&most| {
        model::answer(record, is_final, &[Fault::Pops(most)])
            .is_some_and(|predicted| same_but_for_space(predicted, &failure.printed.compared))
    })
}

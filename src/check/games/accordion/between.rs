//! The mistakes that show only when there is more than one deck.

use super::cases::{MOST_DECKS, many, no_moves};
use super::decks::{Side, shuffled, with_moves};
use super::model::{Decks, Fault};
use crate::accordion::Deck;
use crate::check::finding::{Mistake, Verdict};
use crate::check::games::knowledge::Experiment;
use crate::check::trial::tester::Trial;
use crate::random::Random;

const FIRST_DECK: Mistake = Mistake::new("first-deck-only", "advice.first-deck");
const LAST_DECK: Mistake = Mistake::new("last-deck-only", "advice.last-deck");
const FIRST_FEW: Mistake = Mistake::new("first-decks-only", "advice.first-few");
const STATE: Mistake = Mistake::new("state-kept", "advice.state");
const MANY_DECKS: Mistake = Mistake::new("many-decks", "advice.many-decks");

/// The faults of a program that leaves some of `count` decks unanswered.
pub fn faults(count: usize) -> Vec<(Fault, Mistake)> {
    let first = match count {
        ..2 => return Vec::new(),
        2 => FIRST_DECK,
        _ => FIRST_FEW,
    };
    vec![(Fault::Answers(Decks::First(count - 1)), first), (Fault::Answers(Decks::Last), LAST_DECK)]
}

/// Inputs that show those faults.
pub fn probes(count: usize) -> Vec<Vec<Deck>> {
    if count < 2 {
        return Vec::new();
    }
    let random = &mut Random::new(0, 1);
    // The simplest decks whose answers differ come first, since they may serve as the example.
    let mut probes = vec![vec![no_moves(random), with_moves(random, 1, Side::Left)]];
    probes.extend([1, 2, 8].map(|more| many(shuffled)(random, count + more)));
    probes
}

/// A test for a fault that has no one output.
pub fn experiment(failure: &Trial<Vec<Deck>>) -> Option<Experiment<Vec<Deck>>> {
    let decks = &failure.input;
    let (count, random) = (decks.len(), &mut Random::new(0, 1));
    if count < 2 {
        return None;
    } else if count > 3 || failure.verdict == Verdict::MemoryLimit {
        // If the number of decks is the cause, any others will do.
        let fails = [2, 3].map(|times| many(shuffled)(random, (times * count).min(MOST_DECKS)));
        let passes = decks.chunks(count.div_ceil(2)).map(Vec::from).collect();
        let is_timely = failure.verdict != Verdict::TimeLimit;
        return is_timely.then(|| Experiment { mistake: MANY_DECKS, fails: fails.into(), passes });
    }
    // Only a wrong answer is a sign of something left over. A missing one is not.
    let answered = failure.printed.compared.matches(':').count();
    (answered >= count && !failure.printed.verdict.is_right()).then(|| Experiment {
        mistake: STATE,
        fails: vec![decks.repeat(2), [&decks[..], &many(shuffled)(random, 8)].concat()],
        passes: decks.iter().map(|&deck| vec![deck]).collect(),
    })
}

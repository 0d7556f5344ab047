//! The mistakes that show only when there is more than one deck.

use knockon::accordion::Deck;

use super::Accordion;
use super::cases::{MOST_DECKS, many, no_moves};
use super::decks::{Side, shuffled, with_moves};
use super::model::{Decks, Fault};
use crate::verbs::check::compare::is_prefix;
use crate::verbs::check::judge::{Trial, Verdict};
use crate::verbs::check::problem::{Experiment, Mistake, Suspects};
use knockon::random::Random;

const FIRST_DECK: Mistake = Mistake {
    name: "first-deck-only",
    advice: "Your program answers only the first deck. Read decks until a line starts with `#`.",
};
const LAST_DECK: Mistake = Mistake {
    name: "last-deck-only",
    advice: "Your program answers only the last deck. Print a line for each, inside the loop that \
             reads them.",
};
const FIRST_FEW: Mistake = Mistake {
    name: "first-decks-only",
    advice: "Your program answers the first few decks, and no more. The input may hold any \
             number: read decks until a line starts with `#`.",
};
const STATE: Mistake = Mistake {
    name: "state-kept",
    advice: "Your program gets each of these decks right alone, so something is left over from \
             one deck to the next. Reset every pile and counter, and read each line to its end.",
};
const MANY_DECKS: Mistake = Mistake {
    name: "many-decks",
    advice: "Your program goes wrong only after many decks. The input may hold any number: look \
             for an array that fills up, or a counter that is never reset.",
};

/// The faults of a program that leaves decks unanswered.
pub fn suspects(failure: &Trial<Vec<Deck>>) -> Suspects<Accordion> {
    let count = failure.input.len();
    if count < 2 {
        return Suspects { faults: Vec::new(), more_probes: Vec::new() };
    }
    let first = if count == 2 { FIRST_DECK } else { FIRST_FEW };
    let faults = vec![
        (Fault::Answers(Decks::First(count - 1)), first),
        (Fault::Answers(Decks::Last), LAST_DECK),
    ];
    let random = &mut Random::new(0, 1);
    // The simplest decks whose answers differ come first, since they may serve as the example.
    let mut more_probes = vec![vec![no_moves(random), with_moves(random, 1, Side::Left)]];
    more_probes.extend([1, 2, 8].map(|more| many(shuffled)(random, count + more)));
    Suspects { faults, more_probes }
}

/// A test for a fault that has no one output.
pub fn experiment(failure: &Trial<Vec<Deck>>) -> Option<Experiment<Vec<Deck>>> {
    let (decks, output) = (&failure.input, &failure.run.output);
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
    let answered = output.iter().filter(|&&byte| byte == b':').count();
    (answered >= count && !is_prefix(&failure.answer, output)).then(|| Experiment {
        mistake: STATE,
        fails: vec![decks.repeat(2), [&decks[..], &many(shuffled)(random, 8)].concat()],
        passes: decks.iter().map(|&deck| vec![deck]).collect(),
    })
}

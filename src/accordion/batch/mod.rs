//! Forced play of many decks at once.
//!
//! One deck at a time, a processor spends its time mispredicting which card moves. So each deck
//! gets a lane of a vector, and all lanes make one move a *round* with no branch at all. Laying
//! out every card first gives the same result as dealing, so a round is always: find each lane's
//! leftmost move, and make it.

mod classic;
mod planes;
mod sweeps;
mod uva;

use fearless_simd::Level;

use super::{Deck, Outcome, Rules};
use crate::simd::dispatch;

/// The outcome of forced play for each deck, as [`Table::play_out`](super::Table::play_out) gives
/// it but far faster. It uses one thread, and reaches full speed from a few thousand decks.
///
/// ```
/// use knockon::accordion::{Rules, play_all};
///
/// let decks = ["QD AD 8H".parse()?, "QD AD AH".parse()?];
/// let outcomes = play_all(&decks, Rules::Classic);
/// assert_eq!(outcomes[0].to_string(), "2 piles remaining: 2 1");
/// assert!(outcomes[1].is_won());
/// # Ok::<(), knockon::text::Error>(())
/// ```
pub fn play_all(decks: &[Deck], rules: Rules) -> Vec<Outcome> {
    play_at(crate::simd::level(), decks, rules)
}

fn play_at(level: Level, decks: &[Deck], rules: Rules) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome { tops: 0 }; decks.len()];
    let longest = decks.iter().map(|deck| deck.cards().len()).max().unwrap_or(0);
    match rules {
        Rules::Uva => dispatch!(level, simd => uva::play(simd, decks, longest, &mut outcomes)),
        Rules::Classic => {
            dispatch!(level, simd => classic::play(simd, decks, longest, &mut outcomes));
        }
    }
    outcomes
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::accordion::{Card, Table};

    fn deck() -> impl Strategy<Value = Deck> {
        let full = Just(Card::ALL.to_vec()).prop_shuffle();
        let with_repeats = vec(select(&Card::ALL[..]), 1..=52);
        let long_game = vec(select(&Card::ALL[10..16]), 52);
        prop_oneof![4 => full, 2 => with_repeats, 1 => long_game]
            .prop_map(|cards| Deck::new(&cards).unwrap())
    }

    fn short_deck() -> impl Strategy<Value = Deck> {
        vec(select(&Card::ALL[8..20]), 1..=9).prop_map(|cards| Deck::new(&cards).unwrap())
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(24))]

        #[test]
        fn every_kernel_plays_by_the_rules(
            decks in prop_oneof![vec(deck(), 0..4), vec(deck(), 100..1200), vec(short_deck(), 300)],
        ) {
            for rules in [Rules::Uva, Rules::Classic] {
                let plain: Vec<_> =
                    decks.iter().map(|&deck| Table::new(deck, rules).play_out()).collect();
                for level in crate::simd::levels() {
                    prop_assert_eq!(&play_at(level, &decks, rules), &plain, "{:?}", level);
                }
            }
        }
    }
}

//! Tallies: adding them in any order, and refusing those that no run could have written.

use knockon::Language;
use knockon::accordion::Rules;
use knockon::odds::{Conflict, Play, Settings, Tally};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::seeded;

const FORCED: Settings = Settings { seed: 3, rules: Rules::Classic, cards: 5, play: Play::Forced };
const BEST: Settings = Settings { play: Play::Best { max_positions: 1000 }, ..FORCED };

proptest! {
    #![proptest_config(seeded::cases(10))]

    #[test]
    fn parts_add_up_in_any_order(parts in Just(Vec::from_iter(0..15_u64)).prop_shuffle()) {
        for settings in [FORCED, BEST] {
            let mut sum = Tally::new(settings);
            for part in &parts {
                let tally = Tally::play(settings, 10 * part + 1..=10 * part + 10).unwrap();
                sum.add(&tally).unwrap();
                let both = Conflict::Overlap(10 * part + 1..=10 * part + 10);
                prop_assert_eq!(sum.add(&tally), Err(both));
                let json = serde_json::to_string(&sum).unwrap();
                prop_assert_eq!(Tally::read_all(json).unwrap(), [sum.clone()]);
            }
            prop_assert!(sum.lost() > 100, "more are lost than are listed");
            prop_assert_eq!(sum, Tally::play(settings, 1..=150).unwrap());
        }
    }
}

#[test]
fn the_first_and_last_deals_can_be_played() {
    let mut tally = Tally::play(FORCED, u64::MAX - 1..=u64::MAX).unwrap();
    tally.add(&Tally::play(FORCED, 0..=1).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(tally.ranges()), [1..=1, u64::MAX - 1..=u64::MAX]);
    assert_eq!((tally.deals(), tally.piles().iter().sum()), (3, 3));
}

#[test]
fn a_heading_counts_the_ranges_that_it_does_not_list() {
    let mut tally = Tally::new(FORCED);
    for number in (1..4000).step_by(2) {
        tally.add(&Tally::play(FORCED, number..=number).unwrap()).unwrap();
    }
    let heading = "deals 1 to 1, 3 to 3, 5 to 5 and 1,997 more ranges of seed 3: 5 cards,";
    assert!(tally.summary(Language::default()).starts_with(heading));
}

#[test]
fn an_impossible_tally_is_refused() {
    let best = json!({
        "format": 1, "deals": 10, "wins": 7, "unknown": 1, "seed": 3, "rules": "classic",
        "cards": 20, "play": "best", "max_positions": 900, "ranges": [[11, 20]], "piles": [],
        "unknown_deals": [12], "lost_deals": [13, 20],
    });
    let forced = serde_json::to_value(Tally::play(FORCED, 1..=10).unwrap()).unwrap();
    assert_eq!(Tally::read_all(format!("{best}{forced}")).unwrap().len(), 2);
    for (tally, field, value, says) in [
        (&best, "cards", json!(0), "`cards`"),
        (&best, "cards", json!(53), "`cards`"),
        (&best, "rules", json!("\u{1B}[2J"), r"`\u{1b}[2J` is not one of: uva, classic"),
        (&best, "play", json!("\u{1B}[2J"), r"\u{1b}[2J"),
        (&best, "max_positions", Value::Null, "`max_positions`"),
        (&best, "wins", json!(u64::MAX), "`wins`"),
        (&best, "unknown", json!(4), "`unknown`"),
        (&best, "ranges", json!([[11, 15], [15, 19]]), "`ranges`"),
        (&best, "ranges", json!([[1, u64::MAX]]), "`deals`"),
        (&best, "lost_deals", json!([13, 13]), "`lost_deals`"),
        (&best, "lost_deals", json!([12, 13]), "`lost_deals`"),
        (&best, "lost_deals", json!([13, 21]), "`lost_deals`"),
        (&best, "unknown_deals", json!([]), "`unknown_deals`"),
        (&best, "piles", json!([7, 3]), "`piles`"),
        (&forced, "max_positions", json!(1), "`max_positions`"),
        (&forced, "unknown", json!(1), "`unknown`"),
        (&forced, "lost_deals", json!([1]), "`lost_deals`"),
        (&forced, "piles", json!([0, u64::MAX, 11, 0, 0]), "`piles`"),
        (&forced, "piles", json!(vec![0; 53]), "more than 52 items"),
    ] {
        let mut tally = tally.clone();
        tally[field] = value;
        let error = Tally::read_all(tally.to_string()).unwrap_err().to_string();
        assert!(error.contains(says) && !error.contains('\u{1B}'), "{tally}: {error}");
    }
}

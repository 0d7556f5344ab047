//! The table, beside the rules as the problem words them.

use std::collections::HashSet;

use knockon::accordion::{Card, Deck, Event, IllegalMove, Move, PysolDeal, Replay, Rules, Table};
use proptest::prelude::*;

use crate::{games, seeded};

/// Lays out every card, then moves the leftmost that can until none can.
fn laid_out(deck: Deck, rules: Rules) -> Vec<Vec<Card>> {
    let mut piles: Vec<_> = deck.cards().iter().map(|&card| vec![card]).collect();
    loop {
        let top = |pile: usize| piles[pile].last().unwrap().to_string().into_bytes();
        let matches = |a, b| top(a)[0] == top(b)[0] || top(a)[1] == top(b)[1];
        let Some((from, reach)) = (0..piles.len())
            .flat_map(|from| [(from, 3), (from, 1)])
            .find(|&(from, reach)| from >= reach && matches(from, from - reach))
        else {
            return piles;
        };
        let staying = if rules == Rules::Uva { piles[from].len() - 1 } else { 0 };
        let moving = piles[from].split_off(staying);
        piles[from - reach].extend(moving);
        piles.retain(|pile| !pile.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded::cases(100))]

    #[test]
    fn dealing_and_laying_out_end_alike(deck in games::deck(52)) {
        for rules in [Rules::Uva, Rules::Classic] {
            let mut replay = Replay::forced(deck, rules);
            prop_assert_eq!(replay.seek(usize::MAX).piles().collect::<Vec<_>>(), laid_out(deck, rules));
        }
    }

    #[test]
    fn a_seek_gives_the_table_of_that_step(deck in games::deck(52), steps in [0..200usize, 0..200]) {
        let mut replay = Replay::forced(deck, Rules::Uva);
        for step in steps {
            let mut table = Table::new(deck, Rules::Uva);
            let taken = (0..step).map_while(|_| table.advance()).count();
            prop_assert_eq!(replay.seek(step), &table);
            prop_assert_eq!(replay.step(), taken);
        }
    }

    #[test]
    fn steps_alone_can_draw_a_game_and_undo_it(mut replay in games::by_hand()) {
        let piles_of = |table: &Table| Vec::from_iter(table.piles().map(<[Card]>::to_vec));
        let mut piles = piles_of(replay.table());
        while let Some(step) = replay.undo() {
            let height = piles[step.pile].len();
            let taken = piles[step.pile].split_off(height - step.cards);
            match step.event {
                Event::Deal { card } => prop_assert_eq!((taken, piles.pop()), (vec![card], Some(vec![]))),
                Event::Move { from, .. } => {
                    if step.closes_gap {
                        piles.insert(from, Vec::new());
                    }
                    prop_assert_eq!(piles[from].last().copied(), step.uncovered);
                    piles[from].extend(taken);
                }
            }
            prop_assert_eq!(&piles, &piles_of(replay.table()));
        }
        prop_assert!(piles.is_empty());
        let steps = replay.steps().to_vec();
        prop_assert!(std::iter::from_fn(|| replay.advance()).eq(steps));
    }

    #[test]
    fn a_table_is_its_position(replay in games::by_hand()) {
        let table = replay.table();
        let made = Table::from_piles(table.piles(), table.undealt(), table.rules()).unwrap();
        prop_assert!(HashSet::from([table]).contains(&made));
        prop_assert_eq!(made.play_out(), table.clone().play_out());
    }

    #[test]
    fn a_deck_parses_as_it_prints(deck in (1..=52usize).prop_flat_map(games::deck)) {
        prop_assert_eq!(deck.to_string().parse::<Deck>().unwrap(), deck);
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut table = Table::new("5H 9C 5D 2H".parse().unwrap(), Rules::Uva);
    while table.deal().is_some() {}
    let before = table.clone();
    let card = |text: &str| text.parse().unwrap();
    for (from, to, why) in [
        (4, 3, IllegalMove::NoSuchPile(4)),
        (0, usize::MAX, IllegalMove::NoSuchPile(usize::MAX)),
        (2, 0, IllegalMove::OutOfReach),
        (0, 3, IllegalMove::OutOfReach),
        (1, 0, IllegalMove::NoMatch(card("9C"), card("5H"))),
    ] {
        assert_eq!(table.play(Move { from, to }), Err(why));
        assert_eq!(table, before);
    }
}

#[test]
fn a_step_after_an_undo_drops_the_later_ones() {
    let mut replay = Replay::forced("QD AD 8H".parse().unwrap(), Rules::Uva);
    replay.seek(2);
    assert!(replay.play(Move { from: 0, to: 1 }).is_err());
    assert_eq!(replay.events().len(), 4);
    replay.deal();
    assert_eq!((replay.steps().len(), replay.advance()), (3, None));
    assert_eq!(replay.table().to_string(), "QD AD 8H");
}

#[test]
fn a_table_has_1_to_52_cards_and_no_empty_pile() {
    let is_table =
        |piles: &[&[Card]], undealt| Table::from_piles(piles, undealt, Rules::Uva).is_some();
    let (one, all) = (&Card::ALL[..1], &Card::ALL[..]);
    assert!(is_table(&[all], &[]) && is_table(&[], one));
    assert!(!is_table(&[], &[]) && !is_table(&[all], one) && !is_table(&[one, &[]], &[]));
}

#[test]
fn pysols_numbers_parse_as_it_shows_them() {
    let deck = |word: &str| word.parse::<PysolDeal>().map(|deal| deal.deck(8).to_string());
    for (shown, number) in [("#1", 1), ("00001", 1), ("MS1", 1), ("#1234-5678", 12_345_678)] {
        assert_eq!(deck(shown).unwrap(), PysolDeal::from(number).deck(8).to_string());
    }
    // As the Python package pysol_cards deals them.
    for (shown, cards) in [
        ("ms100000", "5C QS 8C AD 7D TD KC 3S"),
        ("ms2147483648", "QH QC 2H 6S 2S 3D KS 8C"),
        ("ms4294967295", "JS 9C JH 2D QC 8H 7D 6S"),
        ("ms4294967296", "TS 5S 2S TD 3C AD JC 6D"),
        ("ms8589934591", "TC 2S JS 5S 4D 6H 3H 7C"),
    ] {
        assert_eq!(deck(shown).unwrap(), cards);
    }
    for wrong in ["", "#", "ms", "-5", "1-", "1.5", "12x", "ms8589934592"] {
        assert!(deck(wrong).is_err(), "{wrong}");
    }
}

//! The table, beside the rules as the problem words them.

use knockon::accordion::{Card, Deck, IllegalMove, Move, Replay, Rules, Table};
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

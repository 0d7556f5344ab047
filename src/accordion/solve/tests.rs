use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::subsequence;

use super::depth_first::DepthFirst;
use super::piles::Piles;
use super::row::Row;
use super::*;
use crate::accordion::{Replay, Table};

const BUDGET: u64 = 25_000_000;
/// Published by fileep/accordion-solitaire.
const LOST: &str = "3H 5S QH 5C AD 7C 2D 2C KH 9C TS QD 2S 4D 3S 6D 8C TD 5H 9H 8H JH 7S 6C 7D 4H \
                    KD JC TH 3C AS 9D 4S 2H QS 8D AC JD 6H 5D AH 4C KS 3D JS KC 8S 7H QC TC 9S 6S";

/// Whether a deck can be won by the plain rules, and how many positions it can reach.
fn naive(deck: Deck, rules: Rules) -> (bool, usize) {
    let mut start = Table::new(deck, rules);
    while start.deal().is_some() {}
    let (mut seen, mut open, mut is_won) = (HashSet::new(), vec![start], false);
    while let Some(table) = open.pop() {
        let hidden = |pile: &[Card]| if rules == Rules::Uva { 0 } else { pile.len() - 1 };
        let key: Vec<_> = table.piles().map(|pile| pile[hidden(pile)..].to_vec()).collect();
        if seen.insert(key) {
            is_won |= table.is_won();
            for chosen in table.moves() {
                open.push_mut(table.clone()).play(chosen).unwrap();
            }
        }
    }
    (is_won, seen.len())
}

fn exhaustive(deck: Deck, rules: Rules, positions: u64) -> Solution<Move> {
    let table = Table::new(deck, rules);
    let (start, budget) = (&Start::new(&table), &mut Budget::new(positions));
    match rules {
        Rules::Classic => {
            DepthFirst::new(Row::<false>::new(start), positions).visit(positions, budget)
        }
        Rules::Uva => DepthFirst::new(Piles::new(start), positions).visit(positions, budget),
    }
    .unwrap()
}

/// Whether a solution is a win by the plain rules. It must not be unknown.
fn wins(deck: Deck, rules: Rules, solution: Solution<Move>) -> bool {
    assert_ne!(solution, Solution::Unknown, "{deck}");
    let Solution::Won(moves) = solution else { return false };
    assert!(Replay::with_moves(deck, rules, &moves).unwrap().seek(usize::MAX).is_won());
    true
}

fn deck(cards: impl Strategy<Value = Vec<Card>>) -> impl Strategy<Value = Deck> {
    cards.prop_shuffle().prop_map(|cards| Deck::new(&cards).unwrap())
}

/// Few ranks, so that a short row has moves.
fn low_cards() -> Vec<Card> {
    Card::ALL.into_iter().filter(|card| (card.rank() as u8) < 6).collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn short_rows_get_the_naive_verdict(deck in deck(subsequence(low_cards(), 1..=10))) {
        for rules in [Rules::Uva, Rules::Classic] {
            let (is_won, _) = naive(deck, rules);
            prop_assert_eq!(wins(deck, rules, solve(deck, rules, BUDGET).unwrap()), is_won);
            prop_assert_eq!(wins(deck, rules, exhaustive(deck, rules, BUDGET)), is_won);
        }
    }

    #[test]
    fn a_small_budget_never_gives_a_wrong_verdict(
        deck in deck(subsequence(low_cards(), 1..=12)),
        budget in 0..200u64,
    ) {
        for rules in [Rules::Uva, Rules::Classic] {
            let [hasty, sure] = [budget, BUDGET].map(|it| solve(deck, rules, it).unwrap());
            if hasty != Solution::Unknown {
                prop_assert_eq!(wins(deck, rules, hasty), wins(deck, rules, sure));
            }
        }
    }

    #[test]
    fn full_decks_are_won(deck in deck(Just(Card::ALL.to_vec()))) {
        for rules in [Rules::Uva, Rules::Classic] {
            prop_assert!(wins(deck, rules, solve(deck, rules, BUDGET).unwrap()));
        }
    }
}

#[test]
fn suits_are_linked_by_shared_ranks() {
    // Every way to give four suits some of three ranks.
    for choice in 0..1u64 << 12 {
        let suits = [0, 1, 2, 3].map(|suit| choice >> (3 * suit) & 7);
        let mut reached = suits.into_iter().find(|&ranks| ranks != 0).unwrap_or(0);
        for ranks in suits.repeat(4) {
            reached |= if ranks & reached == 0 { 0 } else { ranks };
        }
        let set = suits.iter().fold(0, |set, ranks| set << 16 | ranks);
        assert_eq!(row::is_linked(set), suits.iter().all(|it| it & !reached == 0), "{suits:?}");
    }
}

#[test]
fn the_published_deal_is_lost() {
    let deck = LOST.parse().unwrap();
    assert_eq!(naive(deck, Rules::Classic), (false, 74_970));
    assert_eq!(solve(deck, Rules::Classic, BUDGET), Ok(Solution::Lost));
    assert_eq!(exhaustive(deck, Rules::Classic, 74_970), Solution::Lost);
    assert_eq!(solve(deck, Rules::Classic, 1_000), Ok(Solution::Unknown));
}

#[test]
fn a_card_twice_is_refused() {
    let refusal = solve("AS 2S AS".parse().unwrap(), Rules::Uva, BUDGET).unwrap_err();
    assert_eq!(refusal.to_string(), "AS is in this deck twice");
}

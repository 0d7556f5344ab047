use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::depth_first::DepthFirst;
use super::piles::Piles;
use super::reachable::Reachable;
use super::row::Row;
use super::start::set_of;
use super::*;
use crate::accordion::{Deck, Rules};

const BUDGET: u64 = 25_000_000;
/// Published by fileep/accordion-solitaire.
const LOST: &str = "3H 5S QH 5C AD 7C 2D 2C KH 9C TS QD 2S 4D 3S 6D 8C TD 5H 9H 8H JH 7S 6C 7D 4H \
                    KD JC TH 3C AS 9D 4S 2H QS 8D AC JD 6H 5D AH 4C KS 3D JS KC 8S 7H QC TC 9S 6S";

/// What plain search finds, by the plain rules.
struct Naive {
    positions: u64,
    fewest_piles: usize,
    /// Every card that can ever move, with each card that it can cover.
    meetings: HashSet<(Card, Card)>,
}

fn naive(start: &Table) -> Naive {
    let mut dealt = start.clone();
    while dealt.deal().is_some() {}
    let (mut seen, mut open) = (HashSet::new(), vec![dealt]);
    let (mut fewest_piles, mut meetings) = (Deck::FULL, HashSet::new());
    while let Some(table) = open.pop() {
        let can_show = |(index, pile): (usize, &[Card])| match table.rules() {
            Rules::Uva if index > 0 => pile.to_vec(),
            _ => pile[pile.len() - 1..].to_vec(),
        };
        if seen.insert(Vec::from_iter(table.piles().enumerate().map(can_show))) {
            fewest_piles = fewest_piles.min(table.piles().len());
            for chosen in table.moves() {
                meetings.insert((table.top(chosen.from).unwrap(), table.top(chosen.to).unwrap()));
                open.push_mut(table.clone()).play(chosen).unwrap();
            }
        }
    }
    Naive { positions: seen.len() as u64, fewest_piles, meetings }
}

fn depth_first(table: &Table, most: u64) -> Solution<Move> {
    let (start, budget) = (&Start::new(table), &mut Budget::new(most));
    match table.rules() {
        Rules::Classic => DepthFirst::new(Row::<false>::new(start), most).visit(most, budget),
        Rules::Uva => DepthFirst::new(Piles::new(start), most).visit(most, budget),
    }
    .unwrap()
}

/// The trie's answer, when it is stopped and resumed many times on the way.
fn trie(table: &Table) -> Solution<Move> {
    let (start, budget) = (Start::new(table), &mut Budget::new(BUDGET));
    let mut reachable = Reachable::new(&start);
    (0..40).find_map(|power| reachable.solve(1 << power, budget).ok()).unwrap()
}

/// Whether a method's answer is a win by the plain rules. It must not be unknown.
fn wins(table: &Table, solution: Solution<Move>) -> bool {
    assert_ne!(solution, Solution::Unknown, "{table:?}");
    let Solution::Won(moves) = solution else { return false };
    assert!(replayed(table.clone(), &moves).is_some(), "{table:?}");
    true
}

fn verdict(table: &Table, positions: u64) -> &'static str {
    solve_table(table, Budget::new(positions)).unwrap().name()
}

/// Any position of a few cards: piles that need not be chains, and perhaps cards still to deal.
fn position(most: usize) -> impl Strategy<Value = Table> {
    // Few ranks, so that a short row has moves.
    let low_cards = Vec::from_iter(Card::ALL.into_iter().filter(|card| (card.rank() as u8) < 6));
    let cards = subsequence(low_cards, 1..=most).prop_shuffle();
    let sizes = vec(select(&[1, 1, 1, 2, 2, 3][..]), 0..=most);
    (cards, sizes, select(&[Rules::Uva, Rules::Classic][..])).prop_map(|(cards, sizes, rules)| {
        let mut rest = &cards[..];
        let piles = Vec::from_iter(sizes.iter().map_while(|&size| rest.split_off(..size)));
        Table::from_piles(piles.iter().map(|pile| pile.to_vec()), rest, rules).unwrap()
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn every_method_gives_the_naive_verdict(table in position(10)) {
        let is_won = naive(&table).fewest_piles == 1;
        prop_assert_eq!(verdict(&table, BUDGET), if is_won { "won" } else { "lost" });
        prop_assert_eq!(wins(&table, depth_first(&table, BUDGET)), is_won);
        prop_assert_eq!(wins(&table, trie(&table)), is_won);
    }

    #[test]
    fn a_loss_says_what_plain_search_finds(table in position(10)) {
        let (naive, loss) = (naive(&table), Loss::of(&table, Budget::new(BUDGET)));
        prop_assert_eq!(loss.positions, Some(naive.positions));
        prop_assert_eq!(loss.fewest_piles, Some(naive.fewest_piles));
        let never_moves = |card: &Card| naive.meetings.iter().all(|(mover, _)| mover != card);
        let stuck = Vec::from_iter(Start::new(&table).cards().skip(1).filter(never_moves));
        prop_assert_eq!(&loss.never_move, &stuck);
        prop_assert!(loss.groups.len() <= naive.fewest_piles);
        for group in &loss.groups {
            let stays_within = |(a, b): &(Card, Card)| group.contains(a) == group.contains(b);
            prop_assert!(naive.fewest_piles > 1 && naive.meetings.iter().all(stays_within));
        }
    }

    #[test]
    fn a_small_budget_never_gives_a_wrong_verdict(table in position(12), budget in 0..200u64) {
        prop_assert!(["unknown", verdict(&table, BUDGET)].contains(&verdict(&table, budget)));
    }
}

#[test]
fn full_decks_are_won_from_the_start_and_by_following_hints() {
    for (number, rules) in (1..=100).zip([Rules::Uva, Rules::Classic].into_iter().cycle()) {
        let mut table = Table::new(Deck::seeded(7, number, Deck::FULL), rules);
        let Ok(Solution::Won(events)) = solve_table(&table, Budget::new(BUDGET)) else { panic!() };
        for &event in &events[..events.len() / 3] {
            table.apply(event).unwrap();
        }
        assert_eq!(verdict(&table, BUDGET), "won");
    }
}

#[test]
fn a_hint_deals_only_when_it_must() {
    let mut table = Table::new("2C 9C 9H".parse().unwrap(), Rules::Classic);
    table.deal();
    table.deal();
    let Ok(Solution::Won(events)) = solve_table(&table, Budget::hint()) else { panic!() };
    assert!(matches!(events[..], [Event::Move { .. }, Event::Deal { .. }, Event::Move { .. }]));
}

#[test]
fn a_watcher_sees_progress_and_can_cancel() {
    let (hard, mut seen) = (Table::new(Deck::seeded(1, 14, 22), Rules::Uva), Vec::new());
    let budget = Budget::new(u64::MAX).watch(|progress| {
        seen.push(progress.positions);
        if seen.len() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(solve_table(&hard, budget), Ok(Solution::Unknown));
    assert!(seen.len() == 10 && seen.is_sorted() && seen[0] < seen[9], "{seen:?}");
}

#[test]
fn cards_that_nothing_matches_are_a_reason_even_among_too_many_positions() {
    let apart: Card = "KS".parse().unwrap();
    let mut cards = Deck::seeded(1, 1, Deck::FULL).cards().to_vec();
    cards.retain(|&card| card == apart || !card.matches(apart));
    let table = Table::new(Deck::new(&cards).unwrap(), Rules::Uva);
    let loss = Loss::of(&table, Budget::new(0));
    assert_eq!((loss.fewest_piles, set_of(&loss.groups[1])), (None, apart.bit()));
    assert_eq!(loss.reasons()[0].to_string(), "KS can never move.");
    assert_eq!(loss.reasons()[1].to_string(), "No move can ever join KS to the rest of the row.");
}

#[test]
fn cards_that_share_a_pile_are_one_group() {
    let row = "2D KD | TC TD | AS | 6C 2C | 9H 9S | 8D | 6S | KH";
    let table = crate::accordion::Rows::new(row.as_bytes(), Rules::Uva).next().unwrap().unwrap();
    let loss = Loss::of(&table, Budget::hint());
    assert_eq!((loss.fewest_piles, loss.groups.len()), (Some(7), 7));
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
    let table = Table::new(LOST.parse().unwrap(), Rules::Classic);
    let loss = Loss::of(&table, Budget::hint());
    assert_eq!((loss.positions, loss.fewest_piles), (Some(74_970), Some(32)));
    assert_eq!(depth_first(&table, 74_970), Solution::Lost);
    assert_eq!([verdict(&table, 10_000), verdict(&table, 1_000)], ["lost", "unknown"]);
}

#[test]
fn a_card_twice_is_refused() {
    let table = Table::new("AS 2S AS".parse().unwrap(), Rules::Uva);
    let refusal = solve_table(&table, Budget::hint()).unwrap_err();
    assert_eq!(refusal.to_string(), "AS is in this deck twice");
}

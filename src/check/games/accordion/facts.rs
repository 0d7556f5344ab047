//! What happens at each move of a right game, in the words that a trigger is made of.

use crate::accordion::{Card, Deck, Event, Rank, Rules, Table};
use crate::check::games::knowledge::{Facts, holding};

/// The cards on a line of the input.
const LINE: usize = Deck::FULL / 2;

/// Each different step of each deck.
pub fn of(decks: &[Deck]) -> Vec<Facts> {
    let mut steps = vec![holding([("fact.later-deck", decks.len() > 1)])];
    for facts in decks.iter().flat_map(|&deck| of_deck(deck)) {
        if !steps.contains(&facts) {
            steps.push(facts);
        }
    }
    steps
}

/// What the moves since the last deal have done.
#[derive(Default)]
struct Since {
    moved: Option<Card>,
    uncovered: Vec<Card>,
    /// The top cards that have slid left over a closed gap.
    slid: Vec<Card>,
}

fn of_deck(deck: Deck) -> Vec<Facts> {
    let (mut table, mut since, mut steps) =
        (Table::new(deck, Rules::Uva), Since::default(), Vec::new());
    loop {
        let before = table.moves().next().map(|_| table.clone());
        match (table.advance(), before) {
            (Some(Event::Move { card, onto, from, to }), Some(before)) => {
                steps.push(of_move(&before, &since, (card, onto), (from, to)));
                since.moved = Some(card);
                if table.piles().len() == before.piles().len() {
                    since.uncovered.extend(table.top(from));
                } else {
                    since.slid.extend((from..).map_while(|pile| table.top(pile)));
                }
            }
            (Some(_), _) => since = Since::default(),
            (None, _) => break,
        }
        steps.extend(near_misses(&table).into_iter().map(|fact| vec![fact]));
    }
    let sizes = Vec::from_iter(table.outcome().piles());
    steps.push(holding([
        ("fact.no-moves", sizes.len() == Deck::FULL),
        ("fact.one-pile", sizes.len() == 1),
        ("fact.several-piles", sizes.len() > 1),
        ("fact.two-piles", sizes.len() <= 2),
        ("fact.few-piles", sizes.len() <= 5),
        ("fact.many-piles", sizes.len() > LINE),
        ("fact.pile-of-ten", sizes.iter().any(|&size| size >= 10)),
        ("fact.pile-of-thirty", sizes.iter().any(|&size| size >= 30)),
    ]));
    steps
}

/// `table` is the one before the move.
fn of_move(
    table: &Table,
    since: &Since,
    (card, onto): (Card, Card),
    (from, to): (usize, usize),
) -> Facts {
    let height = |pile| table.piles().nth(pile).map_or(0, <[Card]>::len);
    let is_last = from + 1 == table.piles().len();
    holding([
        ("fact.moves", true),
        ("fact.by-one", from - to == 1),
        ("fact.by-three", from - to > 1),
        ("fact.both-ways", table.moves().filter(|it| it.from == from).count() > 1),
        ("fact.same-suit", card.suit() == onto.suit()),
        ("fact.same-rank", card.rank() == onto.rank()),
        ("fact.onto-first", to == 0),
        ("fact.uncovers", height(from) > 1),
        ("fact.moves-again", since.moved == Some(card)),
        ("fact.other-card-moves", since.moved.is_some_and(|last| last != card)),
        ("fact.was-uncovered", since.uncovered.contains(&card)),
        ("fact.after-gap", since.slid.contains(&card)),
        ("fact.several-can-move", table.moves().any(|it| it.from != from)),
        ("fact.not-last-pile", !is_last),
        ("fact.last-pile", is_last),
        ("fact.gap-closes", height(from) == 1 && !is_last),
        ("fact.onto-tall-pile", height(to) > 1),
        ("fact.from-tall-pile", height(from) > 2),
        ("fact.over-tall-pile", (to + 1..from).any(|pile| height(pile) > 1)),
        ("fact.all-dealt", table.undealt().is_empty()),
        ("fact.second-line", table.undealt().len() < LINE),
        ("fact.ten", card.rank() == Rank::Ten || onto.rank() == Rank::Ten),
    ])
}

/// Matches with a covered card, which are no moves.
fn near_misses(table: &Table) -> Facts {
    let piles = Vec::from_iter(table.piles());
    let at = |reach: usize| {
        piles.iter().zip(piles.iter().skip(reach)).any(|(target, source)| {
            let (Some(card), [covered @ .., top]) = (source.last(), target) else { return false };
            !card.matches(*top) && covered.iter().any(|&it| card.matches(it))
        })
    };
    holding([("fact.matches-covered-one", at(1)), ("fact.matches-covered-three", at(3))])
}

//! The card at which a program first leaves the rules.
//!
//! A program prints only how a game ends. To see its row after `k` cards, we keep those and fill
//! the deck with cards that cannot move. Its answer is then that row, and a 1 for each of the rest.
//! The least `k` at which that row is wrong is where it departs.
//!
//! A faulty program may move the filling all the same, and can even come to the right answer that
//! way. Such a move takes a pile away, so we believe the answers with the most piles.

use std::io;
use std::iter::repeat_with;

use super::decks::{Side, moves, padded};
use super::lines;
use crate::accordion::{Card, Deck, Event, Rules, Table};
use crate::check::finding::Departure;
use crate::check::games::problem::Problem;
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;
use crate::{Message, message};

/// A row is read from at least this many fillings. One alone may mislead.
const FEWEST_FILLINGS: usize = 8;
/// More are tried, up to this many, until two agree on the program's row.
const MOST_FILLINGS: usize = 32;
/// The fewest piles that are shown: a card, and those up to one past its reach.
const SHOWN: usize = 5;

pub fn find<E: Problem<Input = Vec<Deck>>>(
    tester: &mut Tester<E>,
    failure: &Trial<Vec<Deck>>,
) -> io::Result<Option<Departure>> {
    let [deck] = failure.input[..] else { return Ok(None) };
    let random = &mut Random::new(0, 4);
    let mut look = |dealt, care| observe(tester, failure, &deck.cards()[..dealt], care, random);
    let mut dealt = 0;
    let mut its_sizes = loop {
        match look(dealt, Care::Glance)? {
            Seen::Wrong(sizes) => break sizes,
            _ if dealt == Deck::FULL => return Ok(None),
            _ => dealt += 1,
        }
    };
    // A glance may have passed a row that was already wrong, so go back until one is not.
    let was_right = loop {
        let Some(before) = dealt.checked_sub(1) else { return Ok(None) };
        match look(before, Care::Thorough)? {
            Seen::Wrong(sizes) => (dealt, its_sizes) = (before, sizes),
            seen => break seen == Seen::Right,
        }
    };
    // Unless it was right one card earlier, a slip at this card must explain all.
    let departure = Deck::new(&deck.cards()[..dealt]).map(|start| describe(start, its_sizes));
    Ok(departure.filter(|it| was_right || it.as_if.is_some()))
}

/// What a program's row is after some cards.
#[derive(PartialEq)]
enum Seen {
    Right,
    /// With its sizes, unless it crashed or printed none.
    Wrong(Option<Vec<i64>>),
    /// The fillings do not show it. Near the end of a deck there are too few of them.
    Unsure,
}

#[derive(Clone, Copy, PartialEq)]
enum Care {
    /// One answer that starts rightly is taken for a right row. That mostly costs one run.
    Glance,
    Thorough,
}

fn observe<E: Problem<Input = Vec<Deck>>>(
    tester: &mut Tester<E>,
    failure: &Trial<Vec<Deck>>,
    start: &[Card],
    care: Care,
    random: &mut Random,
) -> io::Result<Seen> {
    let row = Deck::new(start).map(|it| Table::new(it, Rules::Uva).play_out());
    let right = Vec::from_iter(row.into_iter().flat_map(|it| it.piles()).map(|size| size as i64));
    let ones = vec![1; Deck::FULL - start.len()];
    let (count, mut tried, mut answers) = (moves(start), Vec::new(), Vec::new());
    // The program's row, if its longest answers agree and leave the filling as it was dealt.
    let row_in = |answers: &[Vec<i64>], tried: usize| {
        let longest = answers.iter().max_by_key(|it| it.len())?;
        let as_long = Vec::from_iter(answers.iter().filter(|it| it.len() == longest.len()));
        let agree = as_long.len() >= tried.min(2) && as_long.iter().all(|&it| it == longest);
        longest.strip_suffix(&ones[..]).filter(|_| agree).map(Vec::from)
    };
    for filling in repeat_with(|| padded(random, start, Side::Left)).take(MOST_FILLINGS) {
        let is_settled = answers.is_empty() || row_in(&answers, tried.len()).is_some();
        if tried.len() >= FEWEST_FILLINGS && is_settled {
            break;
        } else if moves(filling.cards()) != count || tried.contains(&filling) {
            continue;
        }
        let trial = tester.probe(vec![filling], failure)?;
        let is_right = trial.verdict.is_right();
        let answer = if is_right { Some([&right[..], &ones].concat()) } else { sizes_in(&trial) };
        if care == Care::Glance && answer.as_ref().is_some_and(|it| it.starts_with(&right)) {
            return Ok(Seen::Right);
        }
        answers.extend(answer);
        tried.push(filling);
    }
    // If all the fillings go on with one card, that card may be to blame.
    let next = |deck: &Deck| deck.cards().get(start.len()).copied();
    let is_sure = ones.is_empty() || tried.iter().any(|it| next(it) != next(&tried[0]));
    Ok(match row_in(&answers, tried.len()) {
        Some(row) if row == right => Seen::Right,
        row if is_sure && (row.is_some() || answers.is_empty()) => Seen::Wrong(row),
        _ => Seen::Unsure,
    })
}

fn sizes_in(trial: &Trial<Vec<Deck>>) -> Option<Vec<i64>> {
    lines::sizes(trial.finished_output()?.lines().next()?)
}

/// What the rules do with the last of these cards.
fn describe(start: Deck, its_sizes: Option<Vec<i64>>) -> Departure {
    let mut table = Table::new(start, Rules::Uva);
    while !table.undealt().is_empty() {
        table.advance();
    }
    // The table after the deal, and after each move.
    let (mut tables, mut events) = (vec![table.clone()], Vec::new());
    while let Some(Event::Move { card, onto, from, to }) = table.advance() {
        events.push((card, onto, from, to));
        tables.push(table.clone());
    }
    let right = sizes(&table);
    let agreed =
        its_sizes.as_ref().map(|its| its.iter().zip(&right).take_while(|(a, b)| a == b).count());
    let leftmost = events.iter().map(|&(.., to)| to).chain(agreed).min().unwrap_or(usize::MAX);
    let first = leftmost.min(tables[0].piles().len().saturating_sub(SHOWN));
    let from_first = |words: Vec<String>, gap: &str| {
        let dots = (first > 0).then(|| "…".to_owned());
        Vec::from_iter(dots.into_iter().chain(words.into_iter().skip(first))).join(gap)
    };
    let numbers = |sizes: &[i64]| from_first(sizes.iter().map(i64::to_string).collect(), " ");
    let pile = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string)).join(" ");
    Departure {
        dealt: start.cards().len(),
        row: from_first(tables[0].piles().map(pile).collect(), " | "),
        moves: events.iter().map(|&(card, onto, from, to)| a_move(card, onto, from - to)).collect(),
        why_no_move: why_no_move(&tables[0]),
        right_sizes: numbers(&right),
        as_if: its_sizes.as_ref().and_then(|its| as_if(&tables, its)),
        its_sizes: its_sizes.as_deref().map(numbers),
    }
}

/// The cards that the dealt card is compared with, if it matches neither.
fn why_no_move(table: &Table) -> Option<Message> {
    let last = table.piles().len().checked_sub(1).filter(|_| table.moves().next().is_none())?;
    let top = |places: usize| Some(table.top(last.checked_sub(places)?)?.to_string());
    let (card, one) = (top(0)?, top(1)?);
    Some(match top(3) {
        Some(three) => message!("departure.matches-neither", card, one, three),
        None => message!("departure.does-not-match", card, one),
    })
}

fn a_move(card: Card, onto: Card, places: usize) -> Message {
    message!("departure.move", card = card.to_string(), onto = onto.to_string(), n = places)
}

fn sizes(table: &Table) -> Vec<i64> {
    table.piles().map(|pile| pile.len() as i64).collect()
}

/// The one slip that would leave these sizes: stopping early, or one wrong move by the card that
/// was dealt or is due to move.
fn as_if(tables: &[Table], its_sizes: &[i64]) -> Option<Message> {
    let mut slips = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let due = table.moves().next();
        if let Some(due) = due.filter(|_| sizes(table) == its_sizes) {
            let missed = a_move(table.top(due.from)?, table.top(due.to)?, due.from - due.to);
            return Some(message!("departure.as-if-missed", missed));
        }
        let from = due.map_or(table.piles().len() - 1, |due| due.from);
        for to in (from.saturating_sub(SHOWN - 1)..from).filter(|_| index == 0 || due.is_some()) {
            let mut sizes = sizes(table);
            (sizes[to], sizes[from]) = (sizes[to] + 1, sizes[from] - 1);
            sizes.retain(|&size| size > 0);
            if sizes == its_sizes {
                slips.push(a_move(table.top(from)?, table.top(to)?, from - to));
            }
        }
    }
    let [made] = <[Message; 1]>::try_from(slips).ok()?;
    Some(message!("departure.as-if-made", made))
}

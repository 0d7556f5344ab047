//! Finding where an Accordion program keeps its piles.
//!
//! A failing run may crash before it has more than a card or two. So the program is also recorded
//! on [`LESSON`]. Every list that has the sizes of a right row at some moment is a candidate, and the
//! one that follows the rules furthest is taken, if there is [evidence](is_certain) for it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::game::Game;
use super::piles::{Piles, Size, Stack};
use super::row::Replay;
use super::rules::{Face, Play, count};
use crate::check::inside::list::{Column, Head, List};
use crate::check::inside::recording::{MOST_ITEMS, Moment, Recording, Value};

/// Six cards that stay, and then moves of one place, of three, and of a card that is uncovered.
/// A program that matches only suits, or only ranks, still makes a move early.
pub const LESSON: &str = "\
AC 2D 3H 4S 5C 6D 7D 8S 7H 7S 9C TD JH QS KC AD 2H 3S 4C 5D 6H 8C 9D TH JS QC
KD AH 2S 3C 4D 5H 6S 7C 8D 9H TS JC QD KH AS 2C 3D 4H 5S 6C 8H 9S TC JD QH KS
#
";
/// At how many moments of a run candidates are looked for, and at how many they are compared.
const SEARCHED: usize = 6;
const COMPARED: usize = 24;
/// A candidate is first judged by this many of its nodes.
const GLANCE: usize = 8;
/// How many candidates are then followed through every step.
const FOLLOWED: usize = 6;

/// How often a count of piles may be reset in one game.
const MOST_FALLS: usize = 2;
/// The last of these moves of the lesson uncovers a card.
const SURE_MOVES: usize = 4;

type Run<'a> = (&'a Game, &'a Recording);

/// `runs` has the run itself, and then the lesson.
pub fn find(runs: &[Run]) -> Option<Piles> {
    let mut all = Vec::<Piles>::new();
    for &(game, recording) in runs {
        for found in samples(game, recording, SEARCHED).flat_map(|now| at(now, &game.play)) {
            match all.iter_mut().find(|it| without_cards(it) == without_cards(&found)) {
                Some(known) => known.cards = known.cards.take().or(found.cards),
                None => all.push(found),
            }
        }
    }
    let lesson = runs.get(1).map(|it| it.1);
    all.retain(|it| lesson.is_none_or(|lesson| it.list.has_steady_head(lesson)));
    all.retain(|it| {
        runs.iter().all(|&run| !has_pile_for_tail(it, run) && !has_cursor_for_count(it, run))
    });
    all.sort_by_cached_key(|it| {
        let (moves, cards) = likeness(&without_cards(it), runs);
        // One move may be chance.
        Reverse((moves.max(1), it.cards.is_some(), it.size.is_plain(), cards))
    });
    let followed = all.into_iter().take(FOLLOWED).map(|it| (Evidence::of(&it, runs), it));
    let certain = followed.filter(|(evidence, piles)| {
        is_certain(piles, evidence) && !is_top_index(piles, evidence, runs)
    });
    let (_, piles) = certain.min_by_key(|(it, piles)| {
        Reverse((it.moves, it.is_printed, piles.cards.is_some(), it.has_grown))
    })?;
    Some(best_start(best_reading(piles, runs), runs))
}

/// For want of piles, the chain that was longest.
pub fn longest_chain(recording: &Recording) -> Option<List> {
    let samples = recording.moments().step_by(recording.len().div_ceil(10));
    let chains = samples.flat_map(|now| {
        let chains =
            List::all(now).into_iter().filter(|it| it.next().is_some_and(|it| it.array.is_none()));
        chains.map(move |it| (Reverse(it.nodes(now).len()), it))
    });
    chains.min_by_key(|it| it.0).map(|it| it.1)
}

/// Moments of a game: more of its start, where most go wrong, and its last.
fn samples<'a>(
    game: &Game,
    recording: &'a Recording,
    count: usize,
) -> impl Iterator<Item = Moment<'a>> + use<'a> {
    let (start, len) = (game.steps.start, game.steps.len().saturating_sub(1));
    (1..=count).map(move |it| recording.at(start + len * it.pow(3) / count.pow(3)))
}

/// The ways to read a right row at one moment, as far as a glance shows.
fn at(now: Moment, play: &Play) -> Vec<Piles> {
    let (mut found, of_arrays) = (Vec::new(), Column::of_arrays(now));
    for list in List::all(now) {
        let nodes = list.nodes(now);
        let (columns, margins) = match &list {
            List::Row { .. } => (list.columns(now), &[[0, 0]][..]),
            List::Chain { next, .. } => {
                // A pile may be the chain that hangs from its top card.
                let own = Column { array: None, fields: Vec::new() };
                let columns = match next.array {
                    Some(_) => of_arrays.clone(),
                    None => [list.columns(now), vec![own]].concat(),
                };
                (columns, &[[0, 0], [1, 0], [0, 1], [1, 1]][..])
            }
        };
        let Some(pile) = nodes.get(1).or(nodes.first()) else { continue };
        let stacks = |columns: &[Column]| {
            Vec::from_iter(columns.iter().flat_map(|column| Stack::all(column, now, pile)))
        };
        let numbers = columns.iter().filter(|it| matches!(it.get(now, pile), Some(Value::Int(_))));
        let numbers = numbers.flat_map(|it| [0, 1].map(|more| Size::Number(it.clone(), more)));
        // Of two that fit as well, the earlier is taken.
        let (fixed, growing): (Vec<_>, _) =
            stacks(&columns).into_iter().partition(|it| it.is_fixed);
        let [fixed, growing] = [fixed, growing].map(|it| it.into_iter().map(Size::Length));
        for size in growing.chain(numbers).chain(fixed) {
            let sizes = Vec::from_iter(nodes.iter().take(GLANCE).map(|it| size.get(now, it)));
            let ends = [nodes.first(), nodes.last()].map(|it| it.map_or(0, |it| size.get(now, it)));
            let needed =
                margins.iter().filter(|it| (0..2).all(|end| it[end] == 0 || ends[end] > 0));
            // With few piles, the list's own links pass for those of a pile's cards.
            let is_own_kind = matches!(&size, Size::Length(it) if it.is_of_own_kind(now, pile));
            let least = if is_own_kind { 3 } else { 1 };
            for &margins @ [before, after] in needed {
                let places =
                    (before..sizes.len().min(nodes.len() - after)).filter(|&it| sizes[it] > 0);
                let seen = Vec::from_iter(places.map(|it| (&nodes[it], sizes[it])));
                let Some(row) = play.rows.iter().find(|row| {
                    (least..=row.len()).contains(&seen.len())
                        && seen.iter().zip(*row).all(|(its, pile)| its.1 == pile.len())
                }) else {
                    continue;
                };
                let singles = seen.iter().zip(row).filter(|it| it.1.len() == 1);
                let singles = Vec::from_iter(singles.map(|(its, pile)| (its.0, pile[0])));
                let others =
                    [stacks(&columns), stacks(if pile.id().is_some() { &[] } else { &of_arrays })]
                        .concat();
                let cards = cards_in(now, &singles, &size, others);
                if cards.is_some() || !is_own_kind {
                    let (list, size) = (list.clone(), size.clone());
                    found.push(Piles { list, margins, size, cards, is_top_first: false });
                }
            }
        }
    }
    found
}

/// Where the ranks and the suits are, given the nodes that should have just one card each.
fn cards_in(
    now: Moment,
    singles: &[(&Value, Face)],
    size: &Size,
    mut stacks: Vec<Stack>,
) -> Option<[Stack; 2]> {
    let &(pile, _) = singles.first()?;
    stacks.retain(|it| it.is_roomy(now, pile) || it.len(now, pile) == Some(1) && it.width == 1);
    stacks.retain(|it| !it.is_of_own_kind(now, pile));
    if let Size::Length(own) = size {
        stacks.truncate(if own.is_chain() { 0 } else { usize::MAX });
        stacks.insert(0, own.clone());
    }
    let find = |part: usize| {
        let has = |it: &&Stack| {
            singles.iter().all(|(node, face)| it.letters(now, node, part, 1) == [face[part]])
        };
        stacks.iter().find(has).cloned()
    };
    Some([find(0)?, find(1)?]).filter(|[ranks, suits]| ranks.first == suits.first)
}

fn replays<'a>(piles: &'a Piles, runs: &[Run<'a>]) -> Vec<Replay<'a>> {
    runs.iter().map(|&(game, recording)| Replay::new(piles, game, recording)).collect()
}

fn without_cards(piles: &Piles) -> Piles {
    Piles { cards: None, ..piles.clone() }
}

/// Whether the node that it takes for a sentinel at its end has the deck's last card, or is later
/// followed by another.
fn has_pile_for_tail(piles: &Piles, (game, recording): Run) -> bool {
    let (whole, mut tails) = (Piles { margins: [0, 0], ..piles.clone() }, HashSet::new());
    piles.margins[1] > 0
        && samples(game, recording, COMPARED).any(|now| {
            let nodes = piles.list.nodes(now);
            let inner = piles.inner(&nodes);
            tails.extend(nodes.last().filter(|_| !inner.is_empty()).cloned());
            inner.iter().any(|it| tails.contains(it))
                || whole.row(now, &nodes).last() == game.play.rows[0].last()
        })
}

/// Whether its count is only an index that goes over the piles. A move takes one pile at most, so a
/// real count does not keep falling by more, nor come and go with the calls of a helper. And it has
/// been given a value by the time that a card moves.
fn has_cursor_for_count(piles: &Piles, (game, recording): Run) -> bool {
    let List::Row { count: Some(count), .. } = &piles.list else { return false };
    let counts = Vec::from_iter(game.steps.clone().map(|it| count.get(recording.at(it))?.int()));
    let falls = |[old, new]: &&[Option<i64>; 2]| {
        old.is_some_and(|old| new.is_none_or(|new| new.saturating_add(1) < old))
    };
    let last_unset = counts.iter().rposition(|it| it.is_some_and(|it| it > MOST_ITEMS as i64));
    let is_set_late = last_unset.filter(|last| last + 1 < counts.len()).is_some_and(|last| {
        let now = recording.at(game.steps.start + last);
        let row = without_cards(piles).row(now, &piles.list.nodes(now));
        row.iter().any(|pile| pile.len() > 1) && game.hidden.fits(1, &row)
    });
    is_set_late || counts.array_windows().filter(falls).count() > MOST_FALLS
}

/// At some moments: how many different moves it shows, and how many cards its right rows have in
/// all. A list's head has more than a pointer that only passes by, and its length more than an index.
fn likeness(piles: &Piles, runs: &[Run]) -> (usize, usize) {
    let (mut shown, mut cards) = (0, 0);
    for &(game, recording) in runs {
        let mut last = 0;
        for now in samples(game, recording, COMPARED) {
            let row = piles.row(now, &piles.list.nodes(now));
            if let Some(moves) =
                (last..game.hidden.rows.len()).find(|&it| game.hidden.fits(it, &row))
            {
                (shown, cards, last) =
                    (shown + usize::from(moves > last), cards + count(&row), moves);
            }
        }
    }
    (shown, cards)
}

/// What speaks for a candidate, by its sizes.
#[derive(Default)]
struct Evidence {
    /// How many right moves it shows in the lesson, and in the run itself.
    moves: [usize; 2],
    /// Whether it has the sizes that the program prints, and those are not all 1.
    is_printed: bool,
    /// Whether it ever has a pile of two cards or more.
    has_grown: bool,
    /// The most cards in a right row.
    dealt: usize,
    /// Whether a card is ever seen to leave one pile for another.
    has_moved: bool,
    /// Whether it is gone for most of a run, as the counter of a helper's loop is.
    is_brief: bool,
}

impl Evidence {
    fn of(piles: &Piles, runs: &[Run]) -> Self {
        let (piles, mut evidence) = (without_cards(piles), Self::default());
        for (replay, index) in replays(&piles, runs).iter().zip([1, 0]) {
            evidence.moves[index] = replay.made.len();
            evidence.is_printed |= replay.has_printed_sizes();
            evidence.dealt = evidence.dealt.max(replay.dealt());
            evidence.has_moved |= replay.has_moved();
            evidence.has_grown |= replay.has_grown();
            evidence.is_brief |= replay.is_brief();
        }
        evidence
    }
}

/// The deck as it was read looks like piles too, until a card moves. So a list must make the lesson's
/// first moves. A program that cannot make those must at least be plain to read.
fn is_certain(piles: &Piles, evidence: &Evidence) -> bool {
    let is_plain = piles.size.is_plain();
    // A pointer to the one pile that there is need not be the head of any list.
    let is_global = matches!(&piles.list, List::Chain { head: Head::At(it), .. } if it.is_global());
    let is_chain = piles.list.next().is_some() && (is_global || evidence.dealt > 1);
    let is_likely = match &piles.cards {
        Some([ranks, _]) if is_chain => evidence.has_grown || ranks.width == 1,
        Some(_) if piles.list.next().is_some() => false,
        // The deck's own cards may be the nodes of the piles, and so seem to grow.
        Some([ranks, _]) if ranks.is_chain() => evidence.has_moved,
        Some(_) => evidence.has_grown,
        None => evidence.has_grown && is_chain && matches!(piles.size, Size::Number(..)),
    };
    let is_counted = is_plain || matches!(piles.size, Size::Number(..));
    let least = if is_counted && piles.cards.is_some() { 1 } else { SURE_MOVES };
    let is_shown = evidence.moves[0] >= least || is_plain && (is_likely || evidence.is_printed);
    is_shown && !evidence.is_brief
}

/// Whether the number that it takes for a size is the index of the top card, and so one less.
fn is_top_index(piles: &Piles, evidence: &Evidence, runs: &[Run]) -> bool {
    let Size::Number(column, 0) = &piles.size else { return false };
    let larger = Piles { size: Size::Number(column.clone(), 1), ..piles.clone() };
    // Two sentinels and a new node have no card, and pass for three piles when 1 is added.
    Evidence::of(&larger, runs).dealt > evidence.dealt.max(3)
}

/// With its stacks read in the way in which they follow the rules furthest. A stack that has a length
/// of its own goes by that, and not by a count that is kept beside it.
fn best_reading(piles: Piles, runs: &[Run]) -> Piles {
    let Some([ranks, _]) = &piles.cards else { return piles };
    let own = (!ranks.is_fixed).then(|| Size::Length(ranks.clone()));
    let ways = own.into_iter().chain([piles.size.clone()]).flat_map(|size| {
        let way = |is_top_first| Piles { size: size.clone(), is_top_first, ..piles.clone() };
        [ranks.is_chain(), !ranks.is_chain()].map(way)
    });
    let progress = |it: &Piles| {
        let replays = replays(it, runs);
        let made: usize = replays.iter().map(|it| it.made.len() + it.dealt().min(1)).sum();
        // Even a wrong move shows which end is the top.
        (made, replays.iter().any(Replay::adds_on_top))
    };
    ways.min_by_key(|it| Reverse(progress(it))).unwrap_or(piles)
}

/// An array that starts at cell 1 also follows the rules when it is read from cell 0, and so without
/// its last pile. The true start gives the sizes that are printed, and more cards for more of the run.
fn best_start(piles: Piles, runs: &[Run]) -> Piles {
    let List::Row { array, first: 0, count: length @ Some(_) } = piles.list.clone() else {
        return piles;
    };
    let later = Piles { list: List::Row { array, first: 1, count: length }, ..piles.clone() };
    let fit = |piles: &Piles| {
        let replays = replays(piles, runs);
        let right = replays.iter().flat_map(|it| it.right.iter().map(|&index| &it.readings[index]));
        let cards: usize = right.map(|it| it.steps.len() * count(&it.row)).sum();
        (replays.iter().any(Replay::has_printed_sizes), cards)
    };
    if fit(&later) > fit(&piles) { later } else { piles }
}

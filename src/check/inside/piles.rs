//! An Accordion program's piles, held against forced play.
//!
//! Cards are kept in too many ways to read, but sizes are numbers. The *holder* is the list that has
//! the very sizes which the program prints. Its changes show how far the program follows the rules.

use std::cmp::Reverse;
use std::ops::Range;

use super::list::{Column, List};
use super::recording::{MOST_ITEMS, Moment, Recording, Value};
use super::rules::{Move, sizes};
use super::subject::{Subject, first, last};
use super::{Change, Claim, Ran, Statement};
use crate::accordion::Card;
use crate::message;

/// Between two moves, a program takes at least this many steps.
const REST: usize = 4;

/// A list of piles, and the column that has each one's size or its cards.
pub struct Piles {
    pub list: List,
    size: Column,
}

/// The sizes, and the first step at which the holder has them.
pub type Reading = (usize, Vec<usize>);

impl Piles {
    /// A pile's size is a number, or the length of a container or of a chain of cards.
    pub fn size(&self, now: Moment, node: &Value) -> Option<usize> {
        let value = self.size.get(now, node)?;
        let Some(object) = now.object(&value) else { return value.index() };
        let Some(link) = now.recording.links_of(object).next() else { return object.length };
        let cards = std::iter::successors(Some(&value), |it| now.field(it, link));
        Some(cards.take_while(|it| it.id().is_some()).take(MOST_ITEMS).count())
    }

    fn read(&self, now: Moment) -> Option<Vec<usize>> {
        let (nodes, _) = self.list.walk(now)?;
        Some(nodes.iter().filter_map(|it| self.size(now, it)).filter(|&it| it > 0).collect())
    }

    pub fn readings(&self, recording: &Recording) -> Vec<Reading> {
        let playing = recording.moments().take(recording.next_print(0) + 1);
        let all = playing.filter_map(|now| Some((now.step, sizes(self.read(now)?))));
        let mut readings = Vec::from_iter(all);
        readings.dedup_by(|later, earlier| later.1 == earlier.1);
        readings
    }

    /// A loop's index may equal the number of piles at the end. But piles go one at a time, and
    /// an index starts over.
    fn is_counted_by_a_cursor(&self, recording: &Recording) -> bool {
        let List::Row { count: Some(count), .. } = &self.list else { return false };
        let playing = recording.moments().take(recording.next_print(0));
        let counts = Vec::from_iter(playing.filter_map(|now| count.get(now)?.index()));
        counts.windows(2).any(|it| it[0] <= 53 && it[0] > it[1].saturating_add(1))
    }

    /// The list with the sizes that are printed for the first deck.
    pub fn find(recording: &Recording, moves: &[Move]) -> Option<Self> {
        let (_, printed) = recording.output.lines().next()?.split_once(':')?;
        let printed: Vec<usize> =
            printed.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let now = recording.at(recording.next_print(0));
        let all = List::all(now).into_iter().filter(|it| it.nodes(now).len() >= printed.len());
        let all = all.flat_map(|list| {
            list.columns(now).into_iter().map(move |size| Self { list: list.clone(), size })
        });
        let fitting =
            all.filter(|it| !printed.is_empty() && it.read(now).as_ref() == Some(&printed));
        // A list made for printing has those sizes too, but only at the end.
        fitting.filter(|it| !it.is_counted_by_a_cursor(recording)).take(8).min_by_key(|it| {
            let readings = it.readings(recording);
            (
                Reverse(progress(recording, &readings, moves).len()),
                readings.len(),
                readings.last().map(|it| it.0),
            )
        })
    }
}

/// For want of a holder, the chain that was longest.
pub fn longest_chain(recording: &Recording) -> Option<List> {
    let samples = recording.moments().step_by(recording.len().div_ceil(10));
    let chains = samples.flat_map(|now| {
        let chains =
            List::all(now).into_iter().filter(|it| it.next().is_some_and(|it| it.array.is_none()));
        chains.map(move |it| (Reverse(it.nodes(now).len()), it))
    });
    chains.min_by_key(|it| it.0).map(|it| it.1)
}

/// The step by which each of the rules' moves is made, for as long as they are.
///
/// Sizes can agree by chance in the middle of some other move. So they must last, and no line may
/// have begun to change them twice since the move before, which would mean two moves.
pub fn progress(recording: &Recording, readings: &[Reading], moves: &[Move]) -> Vec<usize> {
    let (mut made, mut at, mut before) = (Vec::new(), 0, &[][..]);
    let lasts = |index: usize| {
        readings.get(index + 1).is_none_or(|next| next.0 >= readings[index].0 + REST)
    };
    for due in moves {
        let Some(end) = (at..readings.len()).find(|&it| readings[it].1 == due.sizes && lasts(it))
        else {
            break;
        };
        let start = (at..end).rfind(|&it| readings[it].1 == before).map_or(at, |it| it + 1);
        let calls = readings[start..=end].iter().map(|it| recording.at(it.0).before().call());
        let mut lines = Vec::from_iter(calls.map(|call| (call.file, call.line)));
        lines.dedup();
        if (1..lines.len()).any(|it| lines[..it].contains(&lines[it])) {
            break;
        }
        made.push(readings[end].0);
        (at, before) = (end + 1, &due.sizes);
    }
    made
}

fn spelled(sizes: &[usize]) -> String {
    let start = sizes.len().saturating_sub(12);
    let last = Vec::from_iter(sizes[start..].iter().map(usize::to_string)).join(" ");
    format!("{}{last} 1…", if start > 0 { "… " } else { "" }).trim().into()
}

/// The moves that it makes as the rules do.
pub fn changes(subject: &Subject, made: &[usize], moves: &[Move]) -> Vec<Change> {
    let change = |(shot, (&step, it)): (usize, (&usize, &Move))| {
        let cause = message!("inside.move", card = it.card.to_string(), onto = it.onto.to_string());
        let line = subject.line(subject.recording.at(step).before().call());
        Change {
            shot,
            its: Some((line, spelled(&it.sizes))),
            right: Some((cause, spelled(&it.sizes))),
        }
    };
    (1..).zip(made.iter().zip(moves)).map(change).collect()
}

/// What it does where it should make the next of the rules' moves, or should stop.
pub fn departure(subject: &Subject, readings: &[Reading], moves: &[Move]) -> Option<Statement> {
    let made = progress(&subject.recording, readings, moves);
    let right = made.len().checked_sub(1).map_or(&[][..], |it| &moves[it].sizes);
    let from = made.last().copied().unwrap_or(0);
    let index = readings.iter().position(|it| it.0 >= from && it.1 == right)?;
    let (since, next) = (readings[index].0, readings.get(index + 1).map(|it| it.0));
    let end = next.unwrap_or(subject.recording.next_print(0));
    let cause = next.map(|it| subject.recording.at(it).before());
    let lead_up = |count| last(subject.trail(since.max(end.saturating_sub(40))..end), count);
    let Some(due) = moves.get(made.len()) else {
        let what = message!("inside.extra-move", line = cause?.call().line);
        return Some(subject.statement(Claim::WrongChange, cause?.step, what, lead_up(8)));
    };
    let (card, onto) = (due.card.to_string(), due.onto.to_string());
    let mut lines = lines_with(subject, due.card, since..end);
    if let Some(cause) = cause.filter(|_| lines.last().is_none_or(|it| it.step + 40 > end)) {
        let lead_up = lead_up(8);
        lines.retain(|it| lead_up.first().is_some_and(|first| it.step < first.step));
        lines = last(lines, 4).into_iter().chain(lead_up).collect();
        let what = message!("inside.other-move", card, onto, line = cause.call().line);
        return Some(subject.statement(Claim::WrongChange, cause.step, what, lines));
    }
    let step = lines.last()?.step;
    Some(subject.statement(
        Claim::Missed,
        step,
        message!("inside.missed-move", card, onto),
        last(lines, 10),
    ))
}

/// With no holder: the lines that have the card at which the program is known to depart.
pub fn around_card(subject: &Subject, card: Card) -> Option<Statement> {
    let lines = first(lines_with(subject, card, 0..subject.recording.next_print(0)), 10);
    let what = message!("inside.with-card", card = card.to_string());
    Some(subject.statement(Claim::Recorded, lines.first()?.step, what, lines))
}

/// The lines that name a card or its pile, each with the line after it. Each is given once.
fn lines_with(subject: &Subject, card: Card, steps: Range<usize>) -> Vec<Ran> {
    let [rank, suit] = [card.rank().letter(), card.suit().letter()];
    let spellings = [[rank, suit], [suit, rank]].map(String::from_iter);
    let has_card = |step: usize| {
        let now = subject.recording.at(step);
        subject.named(now, now).into_iter().any(|it| {
            let mut values = it.uses.iter().map(|it| &it.value).chain([&it.value]);
            values.any(|value| {
                let mut letters = String::new();
                spell(now, value, 4, &mut letters);
                letters.len() <= 16 && spellings.iter().any(|it| letters.contains(it))
            })
        })
    };
    let mut lines = Vec::<Ran>::new();
    let mut end = 0;
    for step in steps.clone().filter(|&step| has_card(step)) {
        let mut trail = subject.trail(step.max(end)..(step + 2).min(steps.end));
        trail.retain(|new| {
            lines.iter().all(|it| (&it.line, &it.values) != (&new.line, &new.values))
        });
        if let Some(first) = trail.first_mut() {
            first.follows_gap = step > end;
        }
        lines.extend(trail);
        end = step + 2;
        if lines.len() >= 40 {
            break;
        }
    }
    lines
}

/// The letters and digits in a value, but not in the nodes that it links to.
pub fn spell(now: Moment, value: &Value, depth: usize, letters: &mut String) {
    match (value, now.object(value)) {
        _ if letters.len() > 16 => {}
        (Value::Char(byte), _) if byte.is_ascii_alphanumeric() => letters.push(char::from(*byte)),
        (Value::Text(text), _) => letters.push_str(text),
        (_, Some(object)) if depth > 0 => {
            let is_link = |name: &str| now.recording.links_of(object).any(|it| it == name);
            let fields = object.fields.iter().filter(|it| !is_link(&it.0)).map(|it| &it.1);
            for part in fields.chain(now.items(value).iter().flat_map(|it| it.iter())) {
                spell(now, part, depth - 1, letters);
            }
        }
        _ => {}
    }
}

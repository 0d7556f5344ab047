//! An Accordion program's own replay, held against forced play.
//!
//! In the middle of a move, a right program has rows that the rules do not have: the card is in
//! neither pile, or in both. So only what follows its last right row is judged.

use std::ops::Range;

use super::links::LONGEST_OPERATION;
use super::list::List;
use super::piles::{Piles, spelled};
use super::recording::{End, Recording, Value};
use super::rules::{Face, HIDDEN, Move, Play, Row, count};
use super::subject::{Subject, first, last};
use super::{Change, Claim, Ran, Statement};
use crate::accordion::{Card, Deck, Judge, Rules, Table};
use crate::{Message, message};

/// A row that lasts this many steps is no longer in the middle of a change.
const REST: usize = 8;
/// Nor is one that lasts this many, though it has half of the right move.
const PAUSE: usize = 40;
/// The most lines that are given with a statement, and the most piles, and cards of each.
const LINES: usize = 10;
const PILES: usize = 6;
const CARDS: usize = 3;

/// One deck of a run.
pub struct Game {
    /// Counted from 1.
    number: usize,
    pub play: Play,
    /// The same, for a program whose cards cannot be read.
    pub hidden: Play,
    /// From the answer before it, to the line that starts to print its own.
    pub steps: Range<usize>,
    /// That answer, and whether it is right.
    answer: Option<(String, bool)>,
}

impl Game {
    /// The first deck whose answer is wrong or missing, or else the first of all.
    pub fn first_wrong(recording: &Recording, decks: &[Deck], judge: Judge) -> Option<Self> {
        let mut offset = 0;
        let lines = recording.output.split_inclusive('\n').map(|line| {
            offset += line.len();
            (offset - line.len()..offset, line)
        });
        let mut answers = lines.filter(|it| it.1.contains("pile") && it.1.contains("remain"));
        let step = |printed| recording.moments().rfind(|now| now.printed().len() <= printed);
        let (mut games, mut start) = (Vec::new(), 0);
        for &deck in decks {
            let (mut right, (place, line)) = (Vec::new(), answers.next().unzip());
            Table::new(deck, Rules::Uva).play_out().write_line_for(judge, &mut right);
            let end = place.as_ref().and_then(|it| step(it.start)).unwrap_or(recording.last()).step;
            let answer = line.map(|it| (it.into(), it.trim().as_bytes() == right.trim_ascii()));
            let play = Play::new(deck);
            games.push(Self {
                number: games.len() + 1,
                hidden: play.hidden(),
                play,
                steps: start..end + 1,
                answer,
            });
            start = place.and_then(|it| step(it.end - 1)).map_or(end, |it| it.step) + 1;
        }
        let wrong = games.iter().position(|it| !it.is_right());
        games.into_iter().nth(wrong.unwrap_or(0))
    }

    fn is_right(&self) -> bool {
        self.answer.as_ref().is_some_and(|it| it.1)
    }
}

/// A row, and the steps for which the program has it.
struct Reading {
    steps: Range<usize>,
    row: Row,
    /// False once the list no longer reaches the sentinel that it ended with.
    is_whole: bool,
}

fn readings(piles: &Piles, game: &Game, recording: &Recording) -> Vec<Reading> {
    let (mut all, mut ends) = (Vec::<Reading>::new(), None::<[Value; 2]>);
    for now in game.steps.clone().map(|step| recording.at(step)) {
        if let Some(last) = all.last_mut().filter(|it| it.steps.end == now.step)
            && piles.list.is_unchanged(now)
        {
            last.steps.end += 1;
            continue;
        }
        let Some((nodes, _)) = piles.list.walk(now) else { continue };
        let row = piles.row(now, &nodes);
        ends.take_if(|[head, tail]| {
            nodes.first() != Some(head) || piles.margins[1] == 0 && piles.size.get(now, tail) > 0
        });
        if ends.is_none() && row.is_empty() && piles.list.next().is_some() {
            ends = nodes.clone().try_into().ok();
        }
        let is_whole = ends.as_ref().is_none_or(|[_, tail]| nodes.contains(tail));
        match all.last_mut() {
            Some(it) if it.row == row && it.is_whole == is_whole => it.steps.end = now.step + 1,
            _ => all.push(Reading { steps: now.step..now.step + 1, row, is_whole }),
        }
    }
    all
}

pub struct Replay<'a> {
    piles: &'a Piles,
    game: &'a Game,
    play: &'a Play,
    recording: &'a Recording,
    readings: Vec<Reading>,
    /// The indices of the readings that are right.
    right: Vec<usize>,
    /// The step by which each of the rules' moves is made, for as long as they are.
    pub made: Vec<usize>,
}

impl<'a> Replay<'a> {
    pub fn new(piles: &'a Piles, game: &'a Game, recording: &'a Recording) -> Self {
        let (has_cards, readings) = (piles.cards.is_some(), readings(piles, game, recording));
        let play = if has_cards { &game.play } else { &game.hidden };
        let (right, made) = Default::default();
        let mut it = Self { piles, game, play, recording, readings, right, made };
        let mut dealt = 0;
        for (index, Reading { steps, row, is_whole }) in it.readings.iter().enumerate() {
            // A card may hop several times in the hand. But sizes alone can agree by chance.
            let most = if has_cards { usize::MAX } else { it.made.len() + 1 };
            let moves = (it.made.len()..=most.min(play.moves.len())).find(|&it| play.fits(it, row));
            match moves.filter(|_| *is_whole && count(row) >= dealt) {
                Some(moves) => {
                    dealt = if moves > it.made.len() {
                        dealt.max(play.dealt(moves))
                    } else {
                        count(row)
                    };
                    it.made.resize(moves, steps.start);
                    it.right.push(index);
                }
                None if has_cards || dealt == 0 || steps.len() < 2 * REST => {}
                None if it.is_on_the_way(row) && steps.len() < PAUSE => {}
                None => break,
            }
        }
        it
    }

    /// Whether it ends with the sizes that are printed, and those show a move.
    pub fn has_printed_sizes(&self) -> bool {
        let sizes =
            self.readings.last().iter().flat_map(|it| &it.row).map(Vec::len).collect::<Vec<_>>();
        let printed = self.game.answer.as_ref().and_then(|it| it.0.split_once(':'));
        let printed =
            printed.iter().flat_map(|it| it.1.split_whitespace()).map(|it| it.parse().ok());
        sizes.iter().any(|&it| it > 1) && printed.eq(sizes.into_iter().map(Some))
    }

    /// Whether a pile gains a card after a right row.
    pub fn has_grown(&self) -> bool {
        let start = self.right.iter().find(|&&it| !self.readings[it].row.is_empty());
        let later = start.into_iter().flat_map(|&start| &self.readings[start..]);
        later.flat_map(|it| &it.row).any(|pile| pile.len() > 1)
    }

    /// How many cards its last right row has.
    pub fn dealt(&self) -> usize {
        self.last_right().map_or(0, |it| count(&it.0.row))
    }

    /// Whether a card leaves one pile for another: the row has as many, and one pile fewer.
    pub fn has_moved(&self) -> bool {
        let Some((right, rest)) = self.last_right() else { return false };
        !self.made.is_empty()
            || rest.iter().any(|it| {
                count(&it.row) == count(&right.row) && it.row.len() + 1 == right.row.len()
            })
    }

    /// Whether its first move is made before the last card is dealt.
    pub fn moves_as_it_deals(&self) -> bool {
        let first = self
            .made
            .first()
            .and_then(|&step| self.readings.iter().find(|it| it.steps.start == step));
        first.is_some_and(|it| count(&it.row) < Deck::FULL)
    }

    /// Steps at which no deal or move is under way.
    pub fn pauses(&self) -> Vec<usize> {
        let lasting = self.readings.iter().filter(|it| it.steps.len() > LONGEST_OPERATION + 2);
        lasting.map(|it| it.steps.start + LONGEST_OPERATION).collect()
    }

    /// The moves that it makes as the rules do, each at the line that puts the card on its pile.
    pub fn changes(&self, subject: &Subject) -> Vec<Change> {
        let change = |(shot, (&step, it)): (usize, (&usize, &Move))| {
            let (card, onto, row) =
                (it.card.to_string(), it.onto.to_string(), &self.play.rows[shot]);
            let done = self.readings.partition_point(|it| it.steps.start <= step);
            let landed = self.readings[..done]
                .iter()
                .rev()
                .take_while(|its| self.has_landed(&its.row, shot));
            // Of several hops in the hand, only the last shows in its piles.
            let its = landed.last().filter(|_| self.made.get(shot) != Some(&step)).map(|landed| {
                let line = subject.line(self.recording.at(landed.steps.start).before().call());
                (line, shown(&self.readings[done - 1].row, it.to))
            });
            Change {
                shot,
                its,
                right: Some((message!("inside.move", card, onto), shown(row, it.to))),
            }
        };
        (1..).zip(self.made.iter().zip(&self.play.moves)).map(change).collect()
    }

    /// Whether the card of a move, which counts from 1, is on its new pile.
    fn has_landed(&self, row: &Row, number: usize) -> bool {
        let to = self.play.moves.get(number - 1).map(|it| it.to);
        to.is_some_and(|to| row.get(to) == self.play.rows[number].get(to))
    }

    /// Its last right row, and the readings after that.
    fn last_right(&self) -> Option<(&Reading, &[Reading])> {
        self.readings[*self.right.last()?..].split_first()
    }

    /// The rules' next move, if the program has dealt the cards for it.
    fn due(&self) -> Option<&Move> {
        let dealt = count(&self.last_right()?.0.row);
        self.play.moves.get(self.made.len()).filter(|it| it.dealt <= dealt)
    }

    /// The rules' next step, the row after it, and the first pile that it changes.
    fn next_step(&self) -> Option<(Message, Row, usize)> {
        let (row, rows) = (&self.last_right()?.0.row, &self.play.rows[self.made.len()..]);
        if let Some(Move { card, onto, from, to, .. }) = self.due() {
            let step =
                message!("inside.next-move", card = card.to_string(), onto = onto.to_string());
            let len = row.len() - usize::from(row.get(*from)?.len() == 1);
            return Some((step, rows[1][..len].into(), *to));
        }
        let card = self.play.deck.cards().get(count(row))?.to_string();
        Some((message!("inside.next-deal", card), rows[0][..=row.len()].into(), row.len()))
    }

    /// Whether a row is the last right one with a part of the next deal or move done.
    fn is_on_the_way(&self, row: &Row) -> bool {
        let Some((Reading { row: before, .. }, _)) = self.last_right() else { return false };
        let is_deal = row.len() == before.len() + 1 && row.starts_with(before);
        let Some(&Move { from, to, .. }) = self.due() else { return is_deal || row == before };
        // The place for the card may be made before the card is written there.
        let landed = row
            .get(to)
            .filter(|it| it.len() == before[to].len() + 1 && it.starts_with(&before[to]));
        let mut half = before.clone();
        half[to] = landed.unwrap_or(&before[to]).clone();
        let is_in_both = half == *row;
        half[from].pop();
        half.retain(|pile| !pile.is_empty());
        is_deal || is_in_both || half == *row
    }

    /// The first reading after the last right one that no right program would have.
    fn stray(&self) -> Option<&Reading> {
        let (right, rest) = self.last_right()?;
        // A program may take its piles apart to print them.
        let counts = [right].into_iter().chain(rest).map(|it| count(&it.row));
        let is_emptied = self.next_step().is_none()
            && rest.last()?.row.is_empty()
            && counts.is_sorted_by(|earlier, later| later < earlier);
        let is_passing = |(index, it): &(usize, &Reading)| {
            let next = rest.get(index + 1);
            let goes_on = next
                .is_some_and(|next| next.row.len() > it.row.len() && next.row.starts_with(&it.row));
            let is_last =
                next.is_none() && (self.game.answer.is_some() || self.recording.end == End::Exit);
            let is_left = goes_on || is_last || !it.is_whole && it.steps.len() >= 3;
            match self.is_on_the_way(&it.row) {
                true => it.steps.len() < PAUSE && !is_left,
                // An array closes its gap a pile at a time. What counts is where that ends.
                false => {
                    let is_shifting = self.piles.list.next().is_none()
                        && self.has_landed(&it.row, self.made.len() + 1);
                    is_shifting && it.steps.len() < REST && !is_last
                }
            }
        };
        let (_, stray) = rest.iter().enumerate().find(|it| !is_passing(it))?;
        let is_fresh =
            self.recording.end == End::Limit && stray.steps.start + 100 > self.recording.len();
        Some(stray).filter(|_| !is_emptied && !is_fresh)
    }

    /// What goes wrong with its piles first, and the step by which that is done.
    pub fn faults(&self, subject: &Subject, is_dealer: bool) -> (Vec<Statement>, usize) {
        if self.game.is_right() {
            return (Vec::new(), usize::MAX);
        } else if self.dealt() == 0 && self.game.number > 1 {
            return (Vec::from_iter(self.left_over(subject)), usize::MAX);
        }
        let Some((right, _)) = self.last_right() else { return (Vec::new(), usize::MAX) };
        let stray = self.stray();
        let fault = match stray {
            Some(stray) => self.wrong_change(subject, right, stray),
            None => self.missed_step(subject, right, is_dealer),
        };
        let gap = self.open_gap(subject, right);
        let until = stray.map_or(usize::MAX, |it| it.steps.start + 2 * LONGEST_OPERATION);
        (fault.into_iter().chain(gap).collect(), until)
    }

    /// A later deck, whose first card is added to piles that are not empty.
    fn left_over(&self, subject: &Subject) -> Option<Statement> {
        let gains = |it: &&[Reading; 2]| {
            it[1].row.len() > it[0].row.len() && it[1].row.starts_with(&it[0].row)
        };
        let [old, new] =
            self.readings.array_windows().find(gains).filter(|it| !it[0].row.is_empty())?;
        let (cause, piles) =
            (self.recording.at(new.steps.start).before(), shown(&new.row, old.row.len()));
        let (line, deck, n) = (cause.call().line, self.game.number, count(&old.row));
        let what = message!("inside.left-over", line, deck, n, piles = worded(piles));
        let lines = last(subject.trail(self.game.steps.start..new.steps.start), LINES);
        Some(subject.statement(Claim::WrongChange, cause.step, what, lines))
    }

    fn wrong_change(
        &self,
        subject: &Subject,
        right: &Reading,
        stray: &Reading,
    ) -> Option<Statement> {
        let (step, name) = (stray.steps.start, self.piles.title());
        let cause = Some(self.recording.at(step)).filter(|it| !it.follows_gap())?.before();
        let line = cause.call().line;
        let mut lines =
            last(subject.trail(right.steps.start.max(step.saturating_sub(25))..step), LINES);
        if !stray.is_whole {
            let what = message!("inside.lost-end", line, name);
            return Some(subject.statement(
                Claim::WrongChange,
                cause.step,
                what,
                last(lines, LINES / 2),
            ));
        }
        let mut changed = right.row.iter().zip(&stray.row).take_while(|it| it.0 == it.1).count();
        let rules = match self.next_step() {
            Some((step, row, mut place)) => {
                // Rows are easiest to compare if they show the same piles.
                if place.abs_diff(changed) <= 3 {
                    [place, changed] = [place.min(changed); 2];
                }
                let [from, piles] = [&right.row, &row].map(|it| shown(it, place));
                message!(
                    "inside.rules-next",
                    from = worded(from),
                    cause = step,
                    track = worded(piles)
                )
            }
            None => message!("inside.rules-stop", track = worded(shown(&right.row, changed))),
        };
        // A move of its own may come long after the one that it passed over.
        let mut passed = self.lines_at_due_move(subject, step);
        passed.retain(|it| lines.first().is_some_and(|first| it.step < first.step));
        if !passed.is_empty() && !self.is_on_the_way(&stray.row) {
            lines = last(lines, LINES / 2);
            lines[0].follows_gap = true;
            lines.splice(..0, passed);
        }
        let what =
            message!("inside.wrong-piles", line, piles = worded(shown(&stray.row, changed)), rules);
        Some(subject.statement(Claim::WrongChange, cause.step, what, lines))
    }

    /// Its piles stay right, so it has passed over a step, or prints them wrongly.
    fn missed_step(
        &self,
        subject: &Subject,
        right: &Reading,
        is_dealer: bool,
    ) -> Option<Statement> {
        let end = self.game.steps.end;
        let has_dealt_on = self.due().is_some_and(|it| count(&right.row) > it.dealt + 2);
        let is_over = self.game.answer.is_some() || self.recording.end == End::Exit;
        (is_over || is_dealer && has_dealt_on).then_some(())?;
        let Some((cause, _, place)) = self.next_step() else {
            let printed = self.recording.at(end - 1).printed().len();
            let line_end = self
                .recording
                .moments()
                .find(|it| it.step >= end && it.printed()[printed..].contains('\n'));
            let stop = line_end.map_or(self.recording.len(), |it| it.step);
            let lines =
                last(subject.trail(right.steps.start.max(end.saturating_sub(120))..stop), LINES);
            return Some(subject.statement(
                Claim::Misprint,
                end - 1,
                message!("inside.misprint-piles"),
                lines,
            ));
        };
        let mut lines = self.lines_at_due_move(subject, end);
        if lines.is_empty() {
            lines = first(subject.trail(right.steps.start..end.min(right.steps.start + 60)), LINES);
        }
        let what = message!("inside.missed-step", piles = worded(shown(&right.row, place)), cause);
        Some(subject.statement(Claim::Missed, lines.first()?.step, what, lines))
    }

    /// The lines that first have in hand the pile whose card should move.
    fn lines_at_due_move(&self, subject: &Subject, end: usize) -> Vec<Ran> {
        let Some(due) = self.due() else { return Vec::new() };
        let ready = self.right.iter().map(|&it| &self.readings[it]).find(|it| {
            self.made.last().is_none_or(|&made| it.steps.start >= made)
                && count(&it.row) >= due.dealt
        });
        let start = ready.map_or(end, |it| it.steps.start);
        let nodes = self.piles.nodes(self.recording.at(start));
        let has = |step: usize, pile: usize| {
            let (now, node) = (self.recording.at(step), nodes.get(pile));
            subject.named(now, now).iter().flat_map(|it| &it.uses).any(|it| {
                Some(&it.node) == node && (it.node.id().is_some() || self.piles.has_word(&it.word))
            })
        };
        let steps = Vec::from_iter((start..end).filter(|&step| has(step, due.from)).take(200));
        let visits = Vec::from_iter(steps.chunk_by(|one, next| next - one <= REST));
        // It may be dealt in one visit, and compared in a later one.
        let compared = visits.iter().find_map(|visit| {
            let last = visit[visit.len() - 1];
            let reads = |&step: &usize| has(step, due.to) && !self.is_dealing(step);
            Some(((visit[0]..=last).find(reads)?, last))
        });
        match (compared, visits.get(1).filter(|_| self.is_dealing(steps[0])).or(visits.first())) {
            (Some((step, last)), _) => {
                first(subject.trail(step.saturating_sub(2).max(start)..end.min(last + 4)), LINES)
            }
            (None, Some(visit)) => {
                last(subject.trail(visit[0]..end.min(visit[visit.len() - 1] + 4)), LINES)
            }
            (None, None) => Vec::new(),
        }
    }

    /// Whether a step is within a line or two of a deal.
    fn is_dealing(&self, step: usize) -> bool {
        self.readings
            .windows(2)
            .any(|it| it[1].steps.start.abs_diff(step) <= 2 && it[1].row.len() > it[0].row.len())
    }

    /// A pile that a move has emptied, and that the list still has when it goes wrong.
    fn open_gap(&self, subject: &Subject, right: &Reading) -> Option<Statement> {
        let now = self.recording.at(right.steps.end - 1);
        // An array of a fixed size is meant to have gaps.
        if let List::Row { array, count: None, .. } = &self.piles.list
            && now.object(array.get(now)?)?.kind.ends_with(']')
        {
            return None;
        }
        let nodes = self.piles.list.nodes(now);
        let (card, emptied) = self.made.iter().zip(&self.play.moves).find_map(|(&step, it)| {
            let before =
                self.right.iter().map(|&it| &self.readings[it]).rfind(|it| it.steps.end <= step)?;
            let node =
                self.piles.nodes(self.recording.at(before.steps.end - 1)).get(it.from)?.clone();
            let is_left = nodes.contains(&node) && self.piles.size.get(now, &node) == 0;
            (is_left && step + LONGEST_OPERATION < now.step).then_some((it.card, step))
        })?;
        let what = message!("inside.open-gap", card = card.to_string(), name = self.piles.title());
        let lines = first(subject.trail(emptied - 1..emptied + 5), 4);
        Some(subject.statement(Claim::Leftover, emptied - 1, what, lines))
    }

    /// If the run ends with its piles right so far: the step of the rules that is due.
    pub fn unfinished(&self) -> Option<Message> {
        let (right, rest) = self.last_right().filter(|_| !self.game.is_right())?;
        let Some((cause, _, place)) = self.next_step() else {
            return Some(message!("inside.piles-done")).filter(|_| self.stray().is_none());
        };
        let piles = worded(shown(&right.row, place));
        let key =
            if rest.is_empty() { "inside.unfinished-piles" } else { "inside.unfinished-change" };
        Some(message!(key, piles, cause))
    }
}

/// The piles around one, such as `… | 8S | 6C 6H | JH`. A pile whose cards are not known is `×2`.
fn shown(row: &Row, place: usize) -> String {
    let start = place.saturating_sub(1).min(row.len().saturating_sub(PILES - 1));
    let pile = |cards: &Vec<Face>| {
        let top = cards[cards.len().saturating_sub(CARDS)..].iter().map(String::from_iter);
        match cards[..] {
            [HIDDEN, ..] => format!("×{}", cards.len()),
            _ => {
                (if cards.len() > CARDS { "…" } else { "" }).to_owned()
                    + &Vec::from_iter(top).join(" ")
            }
        }
    };
    let dots = |has_more: bool| has_more.then(|| "…".to_owned());
    let piles = row.iter().skip(start).take(PILES).map(pile);
    Vec::from_iter(dots(start > 0).into_iter().chain(piles).chain(dots(row.len() > start + PILES)))
        .join(" | ")
}

fn worded(piles: String) -> Message {
    if piles.is_empty() { message!("inside.empty") } else { format!("`{piles}`").into() }
}

/// With no piles to follow: the lines that first compare the card at which the program departs.
pub fn around_card(subject: &Subject, card: Card) -> Option<Statement> {
    let [rank, suit] = [card.rank().letter(), card.suit().letter()];
    let spellings = [[rank, suit], [suit, rank]].map(String::from_iter);
    let start = subject.recording.moments().position(|now| {
        let (code, named) = (subject.line(now.call()).code, subject.named(now, now));
        let values =
            named.iter().flat_map(|it| it.uses.iter().map(|it| &it.value).chain([&it.value]));
        let mut texts = values.map(|value| spelled(now, value));
        let compares =
            ["==", "!=", "equals"].iter().any(|it| code.contains(it)) && !code.contains('#');
        compares
            && texts.any(|text| text.len() <= 4 && spellings.iter().any(|it| text.contains(it)))
    })?;
    let what = message!("inside.with-card", card = card.to_string());
    let lines = first(subject.trail(start..start + 30), LINES);
    Some(subject.statement(Claim::Recorded, start, what, lines))
}

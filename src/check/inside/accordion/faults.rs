//! What is said of an Accordion program's replay, and the lines that bear it out.

use super::game::Reading;
use super::piles::spelled;
use super::row::{REST, Replay};
use super::rules::{Face, HIDDEN, Move, Row, count, first_change};
use crate::accordion::{Card, Deck};
use crate::check::inside::links::LONGEST_OPERATION;
use crate::check::inside::list::List;
use crate::check::inside::recording::{End, MOST_ITEMS};
use crate::check::inside::subject::{Subject, first, last};
use crate::check::inside::{Change, Claim, Ran, Statement};
use crate::{Message, message};

/// The most lines that are given with a statement, and the most piles, and cards of each.
const LINES: usize = 10;
const PILES: usize = 6;
const CARDS: usize = 3;

impl Replay<'_> {
    /// The moves that it makes as the rules do, each at the line that finishes it.
    pub fn changes(&self, subject: &Subject) -> Vec<Change> {
        let change = |(shot, (&step, it)): (usize, (&usize, &Move))| {
            let (card, onto, row) =
                (it.card.to_string(), it.onto.to_string(), &self.play.rows[shot]);
            let done = self.readings.iter().find(|its| its.steps.start == step);
            // Of several hops in the hand, only the last shows in its piles.
            let its = done.filter(|_| self.made.get(shot) != Some(&step)).map(|done| {
                (subject.line(self.recording.at(step).before().call()), shown(&done.row, it.to))
            });
            Change {
                shot,
                its,
                right: Some((message!("inside.move", card, onto), shown(row, it.to))),
            }
        };
        (1..).zip(self.made.iter().zip(&self.play.moves)).map(change).collect()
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
            let [old, new] = [&it[0].row, &it[1].row];
            let keeps_all = new.len() >= old.len()
                && new.iter().zip(old).all(|(new, old)| new.starts_with(old));
            count(new) > count(old) && (keeps_all || count(new) > Deck::FULL)
        };
        let [old, new] =
            self.readings.array_windows().find(gains).filter(|it| !it[0].row.is_empty())?;
        let changed = first_change(&old.row, &new.row);
        let (cause, piles) =
            (self.recording.at(new.steps.start).before(), shown(&new.row, changed));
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
        let mut changed = first_change(&right.row, &stray.row);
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
        // A row has no way to show a pile whose size is absurd.
        let (then, now) = (self.recording.at(right.steps.end - 1), cause.after());
        for (place, (node, pile)) in self.piles.nodes(then).iter().zip(&right.row).enumerate() {
            if let Some(n) = self.piles.size.raw(now, node).filter(|&it| it > MOST_ITEMS as i64) {
                let what = message!(
                    "inside.odd-size",
                    line,
                    place,
                    n = n.to_string(),
                    before = pile.len()
                );
                return Some(subject.statement(Claim::WrongChange, cause.step, what, lines));
            }
        }
        let piles = shown(&stray.row, changed);
        let what =
            match piles == shown(&right.row, changed) && count(&stray.row) != count(&right.row) {
                true => message!(
                    "inside.wrong-count",
                    line,
                    n = count(&stray.row),
                    before = count(&right.row)
                ),
                false => message!("inside.wrong-piles", line, piles = worded(piles), rules),
            };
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
            let step = self.game.misprint;
            let start = right.steps.start.min(end).max(step.saturating_sub(120));
            let lines = last(subject.trail(start..step + 1), LINES);
            // Two of a chain's nodes may be sentinels.
            let nodes = self.piles.list.nodes(self.recording.at(right.steps.end - 1));
            let what = match nodes.len().saturating_sub(right.row.len()) {
                n @ 3.. if self.piles.list.next().is_some_and(|it| it.array.is_none()) => {
                    message!("inside.spare-nodes", name = self.piles.title(), n)
                }
                _ => message!("inside.misprint-piles"),
            };
            return Some(subject.statement(Claim::Misprint, step, what, lines));
        };
        let mut lines = self.lines_at_due_move(subject, end);
        let mut key = "inside.missed-move";
        if lines.is_empty() {
            key = "inside.missed-step";
            lines = first(subject.trail(right.steps.start..end.min(right.steps.start + 60)), LINES);
        }
        let what = message!(key, piles = worded(shown(&right.row, place)), cause);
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

//! A run that crashes, or that outlasts the recorder: its last lines, and what led to them.

use super::expression::Use;
use super::list::{Column, List, pointer};
use super::recording::{End, Moment, Value};
use super::subject::{Subject, last};
use super::{Claim, Inside, Ran, Statement};
use crate::message;

/// A loop is called stuck once its test has had the same values this many times.
const STUCK: usize = 50;

impl Inside {
    pub(super) fn study_end(&mut self) {
        let (subject, recording) = (&self.subject, &self.subject.recording);
        let (now, is_explained) = (recording.last(), self.wrong().is_some());
        let line = now.call().line;
        let (claim, what) = match recording.end {
            End::Exit => return,
            End::Crash => (Claim::Crash, message!("inside.crash", line)),
            End::Limit => (Claim::Stopped, message!("inside.limit", line, n = recording.len())),
        };
        let what =
            match self.unfinished.clone().filter(|_| !is_explained && !subject.has_freed_node(now))
            {
                Some(second) => message!("viewer.sentences", first = what, second),
                None => what,
            };
        let since = self.ends.iter().rfind(|&&end| end < now.step).copied().unwrap_or(0);
        let mut lines = subject.trail(since.max(now.step.saturating_sub(200))..now.step);
        let (line, values) = (subject.line(now.call()), subject.values(now, now));
        let end = Ran { line, values, follows_gap: false, step: now.step };
        self.crash = (claim == Claim::Crash).then(|| end.clone());
        lines.pop_if(|it| it.line == end.line && it.values == end.values);
        lines.push(end);
        let lines = last(lines, if is_explained { 1 } else { 10 });
        self.statements.push(subject.statement(claim, now.step, what, lines));
        if is_explained {
            return;
        } else if claim == Claim::Crash {
            return self.statements.extend(origin_of_null(subject));
        }
        let Some((cause, link)) = link_to_itself(subject) else {
            return self.statements.extend(stuck_loop(subject));
        };
        // The page draws that link, even if the program never gets one of its kind right.
        if subject.list.as_ref().and_then(List::next).is_some_and(|next| *next != link) {
            self.subject.back.get_or_insert(link);
        }
        self.statements.insert(0, cause);
    }
}

/// Where a null pointer on the line of a crash comes from. It is followed back through variables,
/// as far as a node's link.
fn origin_of_null(subject: &Subject) -> Option<Statement> {
    let (recording, mut origin) = (&subject.recording, None);
    let mut now = recording.last();
    for _ in 0..4 {
        let (named, code) =
            (subject.named(now, now), subject.line(now.call()).code.replace(' ', ""));
        // On the line of the crash, only a pointer that is followed can be its cause.
        let is_cause =
            |text: &str| origin.is_some() || code.contains(&[text, subject.arrow()].concat());
        let null =
            named.iter().find(|it| it.value == Value::Null && !it.is_set && is_cause(&it.text));
        let Some(null) = null else { break };
        let link = null.uses.last();
        if let Some(found) = link.and_then(|link| of_link(subject, now, link, &null.text)) {
            return Some(found);
        }
        let value_at = |then| match link {
            Some(link) => Moment::field(then, &link.node, &link.word),
            None => Moment::variable_of(then, now, &null.text),
        };
        let mut earlier = (0..now.step).rev().map(|step| recording.at(step));
        let Some(setter) = earlier.find(|&then| value_at(then) != Some(&Value::Null)) else {
            break;
        };
        if setter.after().follows_gap() || value_at(now) != Some(&Value::Null) {
            break;
        }
        let (user, line, value) =
            (now.call().line, setter.call().line, subject.show(now, &null.value));
        let what = message!("inside.null", user, name = &null.text, value, line);
        let lines = subject.trail(setter.step..(setter.step + 4).min(now.step));
        origin = Some(subject.statement(Claim::Leftover, setter.step, what, lines));
        if link.is_some() {
            break;
        }
        now = setter;
    }
    origin
}

/// A null `link` of one of the list's own nodes, which the line of `now` reads as `name`. Either the
/// list ends there, or that node joined it with the link unset.
fn of_link(subject: &Subject, now: Moment, link: &Use, name: &str) -> Option<Statement> {
    let (recording, node, nodes) = (&subject.recording, pointer(&link.node), subject.nodes(now));
    let (place, user) = (nodes.iter().position(|it| *it == node)?, now.call().line);
    let is_next = subject.list.as_ref()?.next()?.word() == link.word;
    let is_link = now.recording.links_of(now.object(&node)?).any(|it| it == link.word);
    let joined = (0..now.step).rfind(|&step| !subject.nodes(recording.at(step)).contains(&node))?;
    let [before, after] = [joined, joined + 1].map(|step| recording.at(step));
    let shown = subject.show(now, &node);
    // A node that is put in the middle should lead on to those that were there.
    let has_cut_off = subject.nodes(before).iter().any(|it| !subject.nodes(after).contains(it));
    let has_been_set = (after.step..now.step)
        .any(|step| recording.at(step).field(&node, &link.word) != Some(&Value::Null));
    if is_next && !has_cut_off || place == 0 && is_link && !is_next {
        let key = if is_next { "inside.past-end" } else { "inside.past-start" };
        let lines = last(subject.trail(now.step.saturating_sub(12)..now.step + 1), 5);
        return Some(subject.statement(
            Claim::OffTheEnd,
            now.step,
            message!(key, user, name, node = shown),
            lines,
        ));
    }
    let (line, link) = (before.call().line, &link.word);
    let what = message!("inside.unset-link", line, node = shown, link, user);
    let lines = last(subject.trail(joined.saturating_sub(6)..joined + 1), 6);
    (!has_been_set && !after.follows_gap())
        .then(|| subject.statement(Claim::BrokenLink, joined, what, lines))
}

/// A link of a node to itself, which the last lines keep following.
fn link_to_itself(subject: &Subject) -> Option<(Statement, Column)> {
    let recording = &subject.recording;
    let own_link = |now| {
        let uses = subject.named(now, now).into_iter().flat_map(|it| it.uses);
        uses.filter(|it| now.is_node(&it.value)).find(|it| it.value == pointer(&it.node))
    };
    // A right program may read its sentinel's link to itself too, but gets on with its list meanwhile.
    let idle = recording.moments().rev().take(8 * STUCK).take_while(|it| !it.has_other_objects());
    let mut users = idle.filter_map(|it| Some((it, own_link(it)?)));
    let (now, Use { node, word, value }) = users.next()?;
    (users.filter(|it| it.1.node == node && it.1.word == word).count() >= STUCK).then_some(())?;
    let setter = recording.moments().rfind(|then| then.field(&node, &word) != Some(&value))?;
    let (user, line, node) = (now.call().line, setter.call().line, subject.show(now, &node));
    let what = message!("inside.own-link", line, link = &word, node, user);
    let lines = last(subject.trail(setter.step.saturating_sub(4)..setter.step + 1), 4);
    let statement = subject.statement(Claim::BrokenLink, setter.step, what, lines);
    (setter.step < now.step && !setter.after().follows_gap())
        .then_some((statement, Column { array: None, fields: vec![word] }))
}

/// A `while` whose test has had the same values for the last many times round.
fn stuck_loop(subject: &Subject) -> Option<Statement> {
    let recording = &subject.recording;
    let is_test = |now: &Moment| subject.line(now.call()).code.starts_with("while");
    let test = recording.moments().rev().take(20).find(is_test)?;
    let (same, mut rounds) = (subject.values(test, test), Vec::new());
    // A line above it would belong to a loop around it, which this one must have left.
    let is_outside = |it: &Moment| {
        let call = it.calls().iter().find(|call| call.id == test.call().id);
        call.is_none_or(|call| call.line < test.call().line)
    };
    for now in recording.moments().rev().take_while(|it| !is_outside(it)) {
        match now.call() == test.call() {
            true if subject.values(now, now) != same => break,
            true => rounds.push(now.step),
            false => {}
        }
    }
    let start = *rounds.get(1).filter(|_| rounds.len() >= STUCK && !same.is_empty())?;
    let what = message!("inside.stuck", line = test.call().line, n = rounds.len());
    Some(subject.statement(Claim::Leftover, start, what, subject.trail(start..test.step)))
}

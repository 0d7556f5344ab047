//! Links that a program leaves broken, and nodes that it frees too soon or loses.
//!
//! Every right insertion breaks a link for a line or two, and some right programs never keep their
//! back links. So a link counts only if the program keeps that kind elsewhere, and this one is still
//! broken when the operation is over. It is called a cause only if the program then uses it.

use std::collections::HashMap;

use super::list::{Column, List, pointer};
use super::recording::{End, Moment, Recording, Value};
use super::subject::{Subject, first, last};
use super::{Claim, Ran, Statement};
use crate::message;

/// No linking or unlinking takes more steps than this, even where it has no function of its own.
pub const LONGEST_OPERATION: usize = 10;

/// The column in which most nodes have the node before them, at some moment of a run.
pub fn back_link(list: &List, recording: &Recording) -> Option<Column> {
    list.next()?;
    let samples = recording.moments().rev().step_by(recording.len().div_ceil(40));
    let scored = samples.flat_map(|now| {
        let nodes = list.nodes(now);
        list.columns(now).into_iter().filter_map(move |column| {
            let is_kept = |pair: &&[Value]| column.get(now, &pair[1]).as_ref() == Some(&pair[0]);
            let kept = nodes.windows(2).filter(is_kept).count();
            (kept >= 3 && 2 * kept >= nodes.len()).then_some((kept, column))
        })
    });
    scored.max_by_key(|it| it.0).map(|it| it.1)
}

/// Each node whose back link is not the node before it, and that node. The first node's may be
/// anything but a node that has left the list.
pub fn broken(subject: &Subject, now: Moment) -> Vec<(Value, Option<Value>)> {
    let Some(back) = &subject.back else { return Vec::new() };
    let nodes = subject.nodes(now);
    let links = nodes.iter().enumerate().filter_map(|(place, node)| {
        let (link, before) = (back.get(now, node)?, place.checked_sub(1).map(|it| &nodes[it]));
        let is_broken = match before {
            Some(before) => link != *before,
            None => {
                now.is_node(&link) && !nodes.contains(&link) && !leads_to(subject, now, &link, node)
            }
        };
        is_broken.then(|| (node.clone(), before.cloned()))
    });
    links.collect()
}

/// Whether a node outside the list is in fact a sentinel before it. One that was unlinked is not.
fn leads_to(subject: &Subject, now: Moment, link: &Value, node: &Value) -> bool {
    let next = subject.list.as_ref().and_then(List::next).and_then(|next| next.get(now, link));
    let is_bead = subject.holder.as_ref().is_some_and(|it| it.letter(now, link) != '?');
    next.as_ref() == Some(node) && !is_bead
}

/// A link that has been broken since a step.
struct Break {
    since: usize,
    used: Option<usize>,
}

/// The first broken link that is used by step `until`. Operations end at the steps `ends`.
pub fn broken_link(subject: &Subject, ends: &[usize], until: usize) -> Option<Statement> {
    let (back, recording) = (subject.back.as_ref()?, &subject.recording);
    let (mut open, mut found) = (HashMap::<Value, Break>::new(), Vec::new());
    for now in recording.moments() {
        let broken = broken(subject, now);
        let nodes = subject.nodes(now);
        for (node, it) in open.extract_if(|node, _| broken.iter().all(|it| it.0 != *node)) {
            let is_mended = nodes.contains(&node);
            let is_left = |used: &usize| {
                !is_mended || ends.iter().any(|end| (it.since..=*used).contains(end))
            };
            found.extend(it.used.filter(is_left).map(|used| (used, it.since, node)));
        }
        for (node, _) in broken {
            open.entry(node).or_insert(Break { since: now.step, used: None });
        }
        if open.is_empty() || now.step > until {
            continue;
        }
        let uses = subject
            .named(now, now)
            .into_iter()
            .chain(subject.named_by_test(now))
            .flat_map(|it| it.uses);
        for used in uses.filter(|it| it.word == back.word()) {
            if let Some(it) = open.get_mut(&pointer(&used.node)) {
                let breaker = recording.at(it.since).before().call().id;
                let is_over = now.calls().iter().all(|call| call.id != breaker)
                    || now.step > it.since + LONGEST_OPERATION
                    || ends.iter().any(|end| (it.since..=now.step).contains(end));
                it.used = it.used.or(is_over.then_some(now.step));
            }
        }
    }
    found.extend(open.into_iter().filter_map(|(node, it)| Some((it.used?, it.since, node))));
    found.retain(|it| it.1 > 0 && !recording.at(it.1).follows_gap());
    let (used, since, node) = found.into_iter().min_by_key(|it| (it.0, it.1))?;
    describe(subject, &node, since, Some(used))
}

/// The first link that is broken when an operation ends, though nothing is seen to use it.
pub fn unused_link(subject: &Subject, ends: &[usize]) -> Option<Statement> {
    let links_at =
        |step| broken(subject, subject.recording.at(step)).into_iter().filter(|it| it.1.is_some());
    let (end, node) = ends.iter().find_map(|&end| Some((end, links_at(end).next()?.0)))?;
    let since = 1 + (0..end).rfind(|&step| links_at(step).all(|it| it.0 != node))?;
    describe(subject, &node, since, None).filter(|_| !subject.recording.at(since).follows_gap())
}

fn describe(
    subject: &Subject,
    node: &Value,
    since: usize,
    used: Option<usize>,
) -> Option<Statement> {
    let (back, recording) = (subject.back.as_ref()?, &subject.recording);
    let (next, breaker) = (subject.list.as_ref()?.next()?, recording.at(since - 1));
    // A line just after, which breaks another back link, is most likely the one meant to mend this.
    let mut after = (since..used.unwrap_or(usize::MAX).min(since + 4))
        .take_while(|&it| recording.at(it).call().id == breaker.call().id);
    let misfire = after.find(|&step| {
        let (now, then) = (recording.at(step), recording.at(step + 1));
        broken(subject, then).iter().any(|it| back.get(now, &it.0) != back.get(then, &it.0))
    });
    let step = misfire.unwrap_or(since - 1);
    let (call, now) = (recording.at(step).call(), recording.at(step + 1));
    let before = broken(subject, now).into_iter().find(|it| it.0 == *node)?.1;
    // A node is called by a variable of that call if one has it, and otherwise as the report does.
    let name = |node: &Value| {
        let variables = now.variables(call).into_iter().chain(now.globals());
        let mut names = variables.flat_map(|it| it.fields.iter().rev());
        let name = names.find(|it| node.id().is_some() && it.1 == *node);
        name.map_or_else(|| subject.show(now, node), |it| it.0.clone())
    };
    let (arrow, actual) = (subject.arrow(), name(&back.get(now, node)?));
    let (line, user) = (call.line, used.map(|it| recording.at(it).call().line));
    let fault = match before {
        Some(before) => {
            let node = name(&before);
            let link = back.spelled(&next.spelled(&node, arrow), arrow);
            message!("inside.broken-link", line, link, node, actual)
        }
        None => {
            message!("inside.dangling-link", line, link = back.spelled(&name(node), arrow), actual)
        }
    };
    let second =
        user.map_or(message!("inside.link-left"), |user| message!("inside.link-used", user));
    let what = message!("viewer.sentences", first = fault, second);
    let mut lines = last(subject.trail(since.saturating_sub(4)..step + 1), 4);
    lines.extend(used.into_iter().flat_map(|it| subject.trail(it..it + 1)).map(|mut it| {
        it.follows_gap = true;
        it
    }));
    Some(subject.statement(Claim::BrokenLink, step, what, lines))
}

/// A freed node that the list still reaches when an operation ends, or when the program crashes.
pub fn freed_node(subject: &Subject, ends: &[usize], until: usize) -> Option<Statement> {
    let recording = &subject.recording;
    let crash = (recording.end == End::Crash).then(|| recording.len() - 1);
    let is_freed = |now: Moment, node: &Value| now.object(node).is_some_and(|it| it.is_freed);
    // The allocator may hand the node out again before the operation ends, so each is watched.
    let mut since = HashMap::new();
    for now in recording.moments().take(until.saturating_add(1)) {
        let freed = Vec::from_iter(subject.nodes(now).into_iter().filter(|it| is_freed(now, it)));
        since.retain(|node, _| freed.contains(node));
        for node in freed {
            since.entry(node).or_insert(now.step);
        }
        let is_crash = crash == Some(now.step);
        let Some((node, &step)) = since.iter().min_by_key(|it| (it.1, it.0.id())) else { continue };
        if (is_crash || ends.contains(&now.step)) && !recording.at(step).follows_gap() {
            let cause = recording.at(step).before();
            let key = match (is_freed(cause, node), is_crash) {
                (true, _) => "inside.links-freed",
                (false, true) => "inside.freed-at-crash",
                (false, false) => "inside.freed",
            };
            let what = message!(key, line = cause.call().line, node = subject.show(cause, node));
            let lines = subject.trail(step.saturating_sub(4)..(step + 4).min(now.step + 1));
            return Some(subject.statement(Claim::FreedNode, cause.step, what, lines));
        }
    }
    None
}

/// A new node that is linked to one which has left the list for good, as when `tail` is not moved back.
pub fn lost_node(subject: &Subject, _: &[usize], until: usize) -> Option<Statement> {
    let (next, recording) = (subject.list.as_ref()?.next()?, &subject.recording);
    let mut last_seen = HashMap::new();
    for now in recording.moments() {
        last_seen.extend(subject.nodes(now).into_iter().map(|node| (node, now.step)));
    }
    let end = until.min(recording.len().saturating_sub(LONGEST_OPERATION));
    recording.moments().take(end).filter(|it| it.after().has_other_objects()).find_map(|now| {
        let earlier = recording.at(now.step.saturating_sub(2 * LONGEST_OPERATION));
        let (name, left) = subject.named(now, now).into_iter().find_map(|it| {
            let left = recording.at(*last_seen.get(&it.value).filter(|&&step| step < now.step)?);
            let link = next.get(now.after(), &it.value).filter(|it| now.after().is_node(it))?;
            let is_new = next.get(now, &it.value)? != link && earlier.object(&link).is_none();
            (is_new && !last_seen.contains_key(&link)).then_some((it.text, left))
        })?;
        let what =
            message!("inside.lost-node", line = now.call().line, name, left = left.call().line);
        let mut lines = first(subject.trail(left.step..now.step), 4);
        let skips = lines.last().is_some_and(|it| it.step + 1 < now.step);
        let linking = subject.trail(now.step..now.step + 1).pop()?;
        lines.push(Ran { follows_gap: skips, ..linking });
        let is_sure = !left.after().follows_gap() && !now.after().follows_gap();
        is_sure.then(|| subject.statement(Claim::LostNode, now.step, what, lines))
    })
}

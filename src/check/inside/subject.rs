//! A recording beside its source: what a line says, and the values on it as a person reads them.

use std::ops::Range;

use super::accordion::piles::Piles;
use super::expression::{Named, named};
use super::list::{Column, List, pointer};
use super::recording::{Call, MOST_ITEMS, Moment, Recording, Value};
use super::zuma::holder::Holder;
use super::{Claim, Ran, Source, SourceLine, Statement};
use crate::Message;

/// The most items of an array, and characters of a string, that are shown.
const ITEMS_SHOWN: usize = 8;
const CHARACTERS_SHOWN: usize = 32;

pub struct Subject {
    pub recording: Recording,
    pub sources: Vec<Source>,
    /// The list that is followed. It is the holder's, if there is one.
    pub list: Option<List>,
    pub holder: Option<Holder>,
    pub piles: Option<Piles>,
    /// The link from each node to the one before, if the program keeps one.
    pub back: Option<Column>,
}

impl Subject {
    pub fn line(&self, call: Call) -> SourceLine {
        let source = self.sources.get(call.file);
        let code = source.and_then(|it| it.text.lines().nth(call.line.checked_sub(1)?));
        let file = source.map(|it| it.name.clone()).unwrap_or_default();
        SourceLine { file, line: call.line, code: code.unwrap_or_default().trim().into() }
    }

    pub fn nodes(&self, now: Moment) -> Vec<Value> {
        self.list.as_ref().map(|list| list.nodes(now)).unwrap_or_default()
    }

    /// Whether the list reaches a node that is freed, which may hold anything by now.
    pub fn has_freed_node(&self, now: Moment) -> bool {
        self.nodes(now).iter().any(|node| now.object(node).is_some_and(|it| it.is_freed))
    }

    fn has_ending(&self, ending: &str) -> bool {
        self.sources.first().is_some_and(|it| it.name.to_lowercase().ends_with(ending))
    }

    /// What comes between a pointer and its field in this language.
    pub fn arrow(&self) -> &'static str {
        if self.has_ending(".py") || self.has_ending(".java") { "." } else { "->" }
    }

    /// What the line of one moment names, with the values at another moment. Once its call has
    /// returned, its variables are as they were last seen.
    pub fn named(&self, line: Moment, now: Moment) -> Vec<Named> {
        named(&self.line(line.call()).code, self.has_ending(".py"), now, line)
    }

    /// What the test of a `while` names once a step of its line is over, when it is made again.
    pub fn named_by_test(&self, now: Moment) -> Vec<Named> {
        let (code, mut depth) = (self.line(now.call()).code, 0);
        let end = code.find(|it| {
            depth += i32::from(it == '(') - i32::from(it == ')');
            it == ')' && depth == 0
        });
        let is_whole_loop = code.starts_with("while") && code.ends_with([';', '}']);
        match end.filter(|_| is_whole_loop && now.after().call().id == now.call().id) {
            Some(end) => named(&code[..end], false, now.after(), now),
            None => Vec::new(),
        }
    }

    /// A value in a few characters. A bead's node is `B@2`, by its letter and its place.
    pub fn show(&self, now: Moment, value: &Value) -> String {
        self.show_within(now, value, 2)
    }

    fn show_within(&self, now: Moment, value: &Value, depth: usize) -> String {
        let quoted = |text: &str| match text.char_indices().nth(CHARACTERS_SHOWN) {
            Some((end, _)) => format!("{:?}…", &text[..end]),
            None => format!("{text:?}"),
        };
        let object = match value {
            Value::Null => return if self.has_ending(".py") { "None" } else { "null" }.into(),
            Value::Bool(it) => return it.to_string(),
            Value::Int(it) => return it.to_string(),
            Value::Char(it @ ..b' ') if !b"\0\t\n\r".contains(it) => return it.to_string(),
            Value::Char(0) => return r"'\0'".into(),
            Value::Char(it) => return format!("'{}'", it.escape_ascii()),
            Value::Text(it) => return quoted(it),
            Value::Raw(it) => return it.clone(),
            Value::To(_) | Value::Own(_) => now.object(value),
        };
        let Some(object) = object else { return "?".into() };
        let freed = if object.is_freed { "@freed" } else { "" };
        if let Some(name) = self.node_name(now, value) {
            return name;
        } else if let Some(chars) = &object.chars {
            // An array's text ends at its first zero, and a container's at its length.
            let whole = format!("{chars:\0<0$}", object.length.unwrap_or(0).min(MOST_ITEMS));
            let is_array = object.kind.ends_with(']');
            return quoted(if is_array {
                chars.split('\0').next().unwrap_or_default()
            } else {
                &whole
            }) + freed;
        } else if depth == 0 {
            return "…".into();
        } else if let Some(item) = object.field("*") {
            let sign = if matches!(item, Value::Raw(_)) { "" } else { "&" };
            return format!("{sign}{}", self.show_within(now, item, depth));
        }
        // The parts of a freed object need no mark of their own.
        let inner = |it| {
            let mut part = self.show_within(now, it, depth - 1);
            if matches!(it, Value::Own(_)) && part.ends_with(freed) {
                part.truncate(part.len() - freed.len());
            }
            part
        };
        if let Some(items) = now.items(value) {
            let mut shown = Vec::from_iter(items.iter().take(ITEMS_SHOWN).map(inner));
            while shown.len() > 1 && shown.pop_if(|it| it == r#""""#).is_some() {}
            shown.extend((object.length > Some(shown.len())).then(|| "…".into()));
            return format!("[{}]{freed}", shown.join(", "));
        }
        let is_link = |name: &str| now.recording.links_of(object).any(|it| it == name);
        let fields = object.fields.iter().filter(|it| !is_link(&it.0)).take(ITEMS_SHOWN);
        let fields = Vec::from_iter(fields.map(|it| inner(&it.1)));
        format!("{{{}}}{freed}", fields.join(", "))
    }

    fn node_name(&self, now: Moment, value: &Value) -> Option<String> {
        let next = self.list.as_ref()?.next().filter(|it| it.array.is_none())?;
        next.get(now, value)?;
        let Some(holder) = &self.holder else { return self.piles.as_ref()?.name(now, value) };
        let (nodes, after, _) = holder.nodes(now)?;
        let letter = holder.label(now, value);
        Some(match nodes.iter().position(|it| *it == pointer(value)) {
            _ if now.object(value)?.is_freed => format!("{letter}@freed"),
            Some(place) if place < holder.before => "@head".into(),
            Some(place) if place >= nodes.len() - after => "@tail".into(),
            // It hangs behind the sentinel that should end the list.
            Some(place) if holder.has_lost_end(now, &nodes[..place], after) => {
                format!("{letter}@out")
            }
            Some(place) => {
                let before = nodes[holder.before..place].iter().map(|it| holder.width(now, it));
                format!("{letter}@{}", before.sum::<usize>())
            }
            None => format!("{letter}@out"),
        })
    }

    /// The values on a line as it starts, and what they have become at `end`.
    pub fn values(&self, start: Moment, end: Moment) -> Vec<(String, String)> {
        let later = self.named(start, end);
        let mut values = Vec::<(String, String)>::new();
        for named in self.named(start, start) {
            let in_place = named.in_its_place(end);
            let Named { text, value, is_set, .. } = named;
            let by_name = later.iter().find(|it| it.text == text).map(|it| it.value.clone());
            let is_written = is_set && in_place.as_ref().is_some_and(|it| *it != value);
            let then = if is_written { in_place } else { by_name.or(in_place) };
            // A pointer to freed memory has not changed, just because that memory is used again.
            let is_dangling = start.object(&value).is_some_and(|it| it.is_freed)
                && !is_set
                && !later.iter().any(|it| it.text == text && it.is_set);
            let then = then.filter(|it| !it.is_unknown() && !is_dangling);
            let (old, new) = (
                self.show(start, &value),
                then.as_ref().map(|it| {
                    // A node that this line makes may not have been read since it got its letter.
                    let is_known = start.is_node(it) && !value.is_unknown();
                    self.show(if is_known { start } else { end }, it)
                }),
            );
            // Nodes are named by their places as the line starts, so that all names agree.
            let is_node = start.is_node(&value);
            let is_other = then.is_some_and(|it| it != value);
            let shown = match new.filter(|new| is_other || !is_node && *new != old) {
                Some(new) if value.is_unknown() => format!("→ {new}"),
                Some(new) => format!("{old} → {new}"),
                None if value.is_unknown() => continue,
                None => old,
            };
            let is_whole =
                is_bulky(start, &value, self.list.as_ref().and_then(List::next).is_none())
                    || text == "this"
                    || text == "self";
            if !is_whole && values.iter().all(|it| it.0 != text) {
                values.push((text, shown));
            }
        }
        values
    }

    /// The lines that ran in these steps. A line that ran often is given the first time and the last.
    pub fn trail(&self, steps: Range<usize>) -> Vec<Ran> {
        let mut visits = Vec::<Range<usize>>::new();
        let call = |step| self.recording.at(step).call();
        // A line may take several steps, and its values are those before the first and after the last.
        let Range { mut start, mut end } = steps;
        end = end.min(self.recording.len());
        while (1..end).contains(&start) && call(start - 1) == call(start) {
            start -= 1;
        }
        while (start + 1..self.recording.len()).contains(&end) && call(end - 1) == call(end) {
            end += 1;
        }
        // C++ visits a closing brace in the middle of a `return`.
        let is_brace = |step| self.line(call(step)).code == "}" && call(step - 1) == call(step + 1);
        for step in start..end {
            match visits.last_mut() {
                Some(visit) if call(visit.start) == call(step) || is_brace(step) => visit.end += 1,
                _ => visits.push(step..step + 1),
            }
        }
        let is_return = |visit: &Range<usize>| {
            let now = self.recording.at(visit.start);
            now.before().calls().len() > now.calls().len()
                && now.before().calls().contains(&now.call())
        };
        let key = |visit: &Range<usize>| {
            (call(visit.start).file, call(visit.start).line, is_return(visit))
        };
        let mut ends = std::collections::HashMap::new();
        for (index, visit) in visits.iter().enumerate() {
            ends.entry(key(visit)).or_insert([index; 2])[1] = index;
        }
        let kept = visits.iter().enumerate().filter(|it| ends[&key(it.1)].contains(&it.0));
        let mut trail = Vec::new();
        let mut next = 0;
        for (index, visit) in kept {
            let (start, end) = (self.recording.at(visit.start), self.recording.at(visit.end));
            let (line, values) = (self.line(start.call()), self.values(start, end));
            let follows_gap = std::mem::replace(&mut next, index + 1) != index;
            let is_idle = is_return(visit) && !values.iter().any(|it| it.1.contains('→'));
            if line.code.contains(char::is_alphanumeric) && !is_idle {
                trail.push(Ran { line, values, follows_gap, step: visit.start });
            }
        }
        trail
    }

    /// A statement about the line that runs at a step.
    pub fn statement(
        &self,
        claim: Claim,
        step: usize,
        what: Message,
        lines: Vec<Ran>,
    ) -> Statement {
        Statement { claim, line: self.line(self.recording.at(step).call()), what, lines, step }
    }
}

/// Whether a value is a whole array of which a line can only mean a part.
fn is_bulky(now: Moment, value: &Value, may_be_track: bool) -> bool {
    now.object(value).is_some_and(|it| {
        let is_text = it.chars.as_ref().is_some_and(|it| !it.is_empty() && !it.contains('\0'));
        let first = now.items(value).and_then(|items| now.object(items.first()?));
        let is_table = first.is_some_and(|it| it.length.is_some() && it.chars.is_none());
        is_table || it.length > Some(ITEMS_SHOWN * 2) && !(is_text && may_be_track)
    })
}

/// The last few.
pub fn last(mut lines: Vec<Ran>, count: usize) -> Vec<Ran> {
    lines.split_off(lines.len().saturating_sub(count))
}

/// The first few.
pub fn first(mut lines: Vec<Ran>, count: usize) -> Vec<Ran> {
    lines.truncate(count);
    lines
}

//! What the page of `inspect` draws. It reads no memory and holds no rule, so each step is spelled
//! out here. Most steps repeat the one before, so each distinct part is given once, and by its index.
//!
//! This JSON goes with the page of the same release.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Inside;
use super::accordion::piles::spelled;
use super::links::broken;
use super::list::{Column, Head, List, pointer};
use super::recording::{End, Moment, Object, Value};
use super::subject::Subject;

use crate::accordion::{Replay, Rules};
use crate::check::Task;
use crate::trace::{AccordionView, Origin, View, ZumaView};
use crate::zuma::Record;
use crate::{Language, Message};

/// The most nodes outside the list that are drawn.
const MOST_LOOSE: usize = 12;

/// Distinct values, each with its index.
struct Table<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Table<T> {
    fn new() -> Self {
        Self(HashMap::new())
    }

    fn index(&mut self, value: T) -> usize {
        let count = self.0.len();
        *self.0.entry(value).or_insert(count)
    }

    fn into_vec(self) -> Vec<T> {
        let mut all = Vec::from_iter(self.0);
        all.sort_by_key(|it| it.1);
        all.into_iter().map(|it| it.0).collect()
    }
}

/// A box. Links are the keys of other boxes.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct Node {
    key: usize,
    text: String,
    /// Its index in its array, if it has one.
    index: Option<i64>,
    listed: bool,
    sentinel: bool,
    freed: bool,
    next: Option<usize>,
    back: Option<usize>,
    broken: bool,
}

#[derive(Serialize)]
struct Step {
    file: usize,
    line: usize,
    /// Indices of scopes: the globals, and then each call.
    scopes: Vec<usize>,
    picture: usize,
    /// The index of the variables that point at boxes, each with the box's key.
    pointers: usize,
    /// The index of the values on the line.
    values: usize,
    /// How many UTF-16 units have been printed.
    printed: usize,
}

impl Inside {
    /// The whole recording, for knockon's own page.
    pub fn film(&self) -> Json {
        let subject = &self.subject;
        let (mut keys, mut pictures, mut scopes) = (Table::new(), Table::new(), Table::new());
        let (mut pointers, mut values, mut texts) = (Table::new(), Table::new(), Table::new());
        let mut drawn = Vec::new();
        let steps = Vec::from_iter(subject.recording.moments().map(|now| {
            let labels = labels(subject, now);
            drawn = self.nodes_to_draw(now, &labels, &drawn);
            let picture = picture(subject, now, &drawn, &mut keys);
            let labels = labels.into_iter().filter(|it| drawn.contains(&it.1));
            let calls = now.calls().iter().map(|&call| now.variables(call));
            let scope = |it: &Object| {
                let variables = it.fields.iter().map(|(name, value)| {
                    (texts.index(name.clone()), texts.index(subject.show(now, value)))
                });
                (it.kind.clone(), Vec::from_iter(variables))
            };
            let these = [now.globals()].into_iter().chain(calls).flatten().map(scope);
            Step {
                file: now.call().file,
                line: now.call().line,
                scopes: these.map(|it| scopes.index(it)).collect(),
                picture: pictures.index(picture),
                pointers: pointers.index(Vec::from_iter(labels.map(|it| (it.0, keys.index(it.1))))),
                values: values.index(subject.values(now, now.after())),
                printed: now.printed().encode_utf16().count(),
            }
        }));
        let statements = self.statements.iter().map(
            |it| json!({ "step": it.step, "what": worded(&it.what), "fault": it.claim.is_fault(), "lines": Vec::from_iter(it.lines.iter().map(|it| it.step)) }),
        );
        let next = subject.list.as_ref().and_then(List::next);
        json!({
            "sources": Vec::from_iter(subject.sources.iter().map(|it| json!({ "name": it.name, "text": it.text }))),
            "replay": self.replay(),
            "steps": steps,
            "pictures": pictures.into_vec(),
            "scopes": scopes.into_vec(),
            "texts": texts.into_vec(),
            "pointers": pointers.into_vec(),
            "values": values.into_vec(),
            "output": subject.recording.output,
            "list": subject.list.as_ref().map(List::name),
            "next": next.map(Column::word),
            "back": subject.back.as_ref().map(Column::word),
            "ends": self.ends,
            "replaySteps": self.replay_steps,
            "opening": self.statements.first().map_or(self.ends.first().copied().unwrap_or(0), |it| it.step),
            "summary": worded(&self.summary),
            "statements": Vec::from_iter(statements),
            "crashed": subject.recording.end == End::Crash,
        })
    }

    /// The right game, for the viewer.
    fn replay(&self) -> Option<View> {
        Some(match self.task {
            Task::Zuma(..) => {
                View::Zuma(ZumaView::try_from(&self.input.parse::<Record>().ok()?).ok()?)
            }
            Task::Accordion(judge) => {
                let mut view = AccordionView::new(Rules::Uva, judge);
                view.push(1, &Replay::forced(self.deck?, Rules::Uva), Origin::Forced);
                View::Accordion(view)
            }
        })
    }

    /// The list, and then the nodes beside it: about to join it, or just out of it.
    fn nodes_to_draw(
        &self,
        now: Moment,
        labels: &[(String, Value)],
        before: &[Value],
    ) -> Vec<Value> {
        let subject = &self.subject;
        let mut nodes = match &subject.holder {
            Some(holder) => holder.nodes(now).map(|it| it.0).unwrap_or_default(),
            None => subject.nodes(now),
        };
        let Some(next) = subject.list.as_ref().and_then(List::next) else { return nodes };
        let most = nodes.len() + MOST_LOOSE;
        let is_worth_drawing = |node: &Value| match next.array {
            None => true,
            // Any small number could be an index, so it must have been in the list, or be about to.
            Some(_) => {
                before.contains(node)
                    || (1..=6)
                        .any(|it| subject.nodes(subject.recording.at(now.step + it)).contains(node))
            }
        };
        let mut more = Vec::from_iter(labels.iter().map(|it| it.1.clone()));
        more.extend(nodes.iter().filter_map(|node| subject.back.as_ref()?.get(now, node)));
        while let Some(node) = more.pop().filter(|_| nodes.len() < most) {
            if !nodes.contains(&node) && next.get(now, &node).is_some() && is_worth_drawing(&node) {
                let is_freed = now.object(&node).is_some_and(|it| it.is_freed);
                let links = [Some(next), subject.back.as_ref()].into_iter().flatten();
                more.extend(links.filter(|_| !is_freed).filter_map(|it| it.get(now, &node)));
                nodes.push(node);
            }
        }
        nodes
    }
}

/// The variables in sight that may stand for nodes: pointers, or numbers that the source uses as indices.
fn labels(subject: &Subject, now: Moment) -> Vec<(String, Value)> {
    let Some(list) = &subject.list else { return Vec::new() };
    let array = match list {
        List::Row { array, .. } => Some(array),
        List::Chain { next, .. } => next.array.as_ref(),
    };
    let locals = now.variables(now.call());
    let this = locals.and_then(|it| now.object(it.field("this").or(it.field("self"))?));
    let scopes = [now.globals(), this, locals].into_iter().flatten();
    let is_label = |(name, value): &&(String, Value)| match array {
        Some(array) => {
            let spelled = format!("{}[{name}]", array.word());
            let back = subject
                .back
                .as_ref()
                .map_or(spelled.clone(), |it| format!("{}[{name}]", it.word()));
            let is_used = subject
                .sources
                .iter()
                .any(|it| it.text.contains(&spelled) || it.text.contains(&back));
            matches!(value, Value::Int(_)) && is_used
        }
        None => value.id().is_some(),
    };
    let mut labels = Vec::from_iter(
        scopes.flat_map(|it| &it.fields).filter(is_label).map(|it| (it.0.clone(), pointer(&it.1))),
    );
    if let List::Chain { head: Head::At(place), .. } = list
        && labels.iter().all(|it| it.0 != place.word())
    {
        labels.extend(place.get(now).map(|it| (place.word().into(), pointer(it))));
    }
    labels
}

fn picture(subject: &Subject, now: Moment, nodes: &[Value], keys: &mut Table<Value>) -> Vec<Node> {
    let Some(list) = &subject.list else { return Vec::new() };
    let (listed, broken) = (subject.nodes(now), broken(subject, now));
    let ends = subject.holder.as_ref().and_then(|it| Some((it.before, it.nodes(now)?)));
    let mut picture = Vec::new();
    for (place, node) in nodes.iter().enumerate() {
        let mut link = |column: Option<&Column>| {
            column?.get(now, node).filter(|it| nodes.contains(it)).map(|it| keys.index(it))
        };
        let (next, back) = (link(list.next()), link(subject.back.as_ref()));
        let sentinel = ends.as_ref().is_some_and(|(before, (all, after, _))| {
            place < all.len() && (place < *before || place >= all.len() - after)
        });
        let text = match (&subject.holder, &subject.piles) {
            (Some(holder), _) => holder.label(now, node),
            (None, Some(piles)) => piles.label(now, node),
            (None, None) => spelled(now, node).chars().take(4).collect(),
        };
        picture.push(Node {
            key: keys.index(node.clone()),
            text,
            index: node.int(),
            listed: listed.contains(node),
            sentinel,
            freed: now.object(node).is_some_and(|it| it.is_freed),
            next,
            back,
            broken: broken.iter().any(|it| it.0 == *node),
        });
    }
    picture
}

/// A message in each language.
fn worded(message: &Message) -> Json {
    Language::all().map(|it| (it.code(), message.text(it))).collect()
}

//! What a recorder prints, whatever the program's language, and the program's state at any step.
//!
//! A recording has a JSON object on each line. Other lines are a debugger's own words, and are
//! skipped. Each *step* is the state just before a line of the source runs:
//!
//! ```json
//! {"calls":[[1,0,12],[7,0,5]],"printed":"AB\n","objects":{"7":{"type":"insert","fields":[["p",{"to":3}]]}}}
//! {"end":"exit"}
//! ```
//!
//! | Field | Holds |
//! |---|---|
//! | `calls` | The calls in progress, outermost first: the object with its variables, its file and its line |
//! | `printed` | The output since the step before |
//! | `objects` | Those that are new or changed since then. Object 0 has the global variables |
//! | `skipped` | Whether a long loop ran unrecorded since then |
//! | `end` | In place of `calls`, on the last line: `exit`, `crash` or `limit`. A crash has a step of its own |
//!
//! An object has a `type`, and may be `freed`. It has `fields`, or else a `length` and its first
//! `items`. Bytes may be given as `chars`, without the zeros at their end.
//!
//! A value is `null`, a boolean, an integer of 64 bits with a sign, a string, `{"char":65}`, a pointer `{"to":3}`, an object
//! held in place `{"own":3}`, or `{"raw":"?"}` for anything else. A line is a step each time that it
//! starts, that a loop in it goes round, and that a call returns to it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;

/// The most items of an array that a recorder gives.
pub const MOST_ITEMS: usize = 128;
const GLOBALS: Id = 0;

/// The number of an object.
pub type Id = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Char(u8),
    To(Id),
    Own(Id),
    Raw(String),
    #[serde(untagged)]
    Null,
    #[serde(untagged)]
    Bool(bool),
    #[serde(untagged)]
    Int(i64),
    #[serde(untagged)]
    Text(String),
}

impl Value {
    pub fn id(&self) -> Option<Id> {
        if let Self::To(id) | Self::Own(id) = *self { Some(id) } else { None }
    }

    pub fn int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Char(byte) => Some(byte.into()),
            _ => None,
        }
    }

    pub fn index(&self) -> Option<usize> {
        self.int()?.try_into().ok()
    }

    /// Whether it is a variable whose own line has not run, or one that cannot be read.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Raw(text) if text == "?")
    }
}

#[derive(Debug, Deserialize)]
pub struct Object {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub fields: Vec<(String, Value)>,
    #[serde(default)]
    items: Vec<Value>,
    pub chars: Option<String>,
    pub length: Option<usize>,
    #[serde(default, rename = "freed")]
    pub is_freed: bool,
}

impl Object {
    /// Of two variables with one name, the later hides the earlier.
    pub fn field(&self, name: &str) -> Option<&Value> {
        self.fields.iter().rev().find(|field| field.0 == name).map(|field| &field.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub struct Call {
    pub id: Id,
    pub file: usize,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Exit,
    Crash,
    /// The recorder stopped, and the program had not.
    Limit,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    calls: Vec<Call>,
    printed: String,
    objects: BTreeMap<Id, Object>,
    skipped: bool,
    end: Option<End>,
}

struct Step {
    calls: Vec<Call>,
    /// How many bytes have been printed.
    printed: usize,
    follows_gap: bool,
    has_other_objects: bool,
}

pub struct Recording {
    steps: Vec<Step>,
    /// Each object's forms, with the step from which it had each.
    history: HashMap<Id, Vec<(usize, Object)>>,
    /// Each type and field that is seen to point to an object of that same type.
    links: BTreeSet<(String, String)>,
    pub output: String,
    pub end: End,
}

impl Recording {
    /// Reads as far as the first damaged step. `None` if there is no step before it.
    pub fn read(text: &str) -> Option<Self> {
        let (history, links, output) = Default::default();
        let mut it = Self { steps: Vec::new(), history, links, output, end: End::Limit };
        let lines = text.lines().filter(|line| line.starts_with('{'));
        for entry in lines.map_while(|line| serde_json::from_str::<Entry>(line).ok()) {
            it.output += &entry.printed;
            if entry.calls.is_empty() {
                it.end = entry.end.unwrap_or(End::Limit);
                break;
            }
            let (calls, printed) = (entry.calls, it.output.len());
            it.steps.push(Step {
                calls,
                printed,
                follows_gap: entry.skipped,
                has_other_objects: true,
            });
            it.remember(entry.objects);
        }
        (!it.steps.is_empty()).then_some(it)
    }

    fn remember(&mut self, objects: BTreeMap<Id, Object>) {
        // A constructor has its class's name and a `this`, and would pass for a node.
        let step = self.steps.len() - 1;
        let is_scope =
            |id: Id| id == GLOBALS || self.steps[step].calls.iter().any(|it| it.id == id);
        let ids = Vec::from_iter(objects.keys().copied().filter(|&id| !is_scope(id)));
        self.steps[step].has_other_objects = !ids.is_empty();
        for (id, mut object) in objects {
            if let Some(chars) = &object.chars {
                object.items = chars.chars().map(|it| Value::Char(it as u8)).collect();
                object.items.resize(object.length.unwrap_or(0).min(MOST_ITEMS), Value::Char(0));
            }
            self.history.entry(id).or_default().push((step, object));
        }
        let (now, mut links) = (self.last(), Vec::new());
        for object in ids.into_iter().filter_map(|id| now.object(&Value::To(id))) {
            for (name, value) in object.fields.iter().filter(|it| matches!(it.1, Value::To(_))) {
                if now.object(value).is_some_and(|it| it.kind == object.kind) {
                    links.push((object.kind.clone(), name.clone()));
                }
            }
        }
        self.links.extend(links);
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Past the end means the end.
    pub fn at(&self, step: usize) -> Moment<'_> {
        Moment { recording: self, step: step.min(self.len() - 1) }
    }

    pub fn last(&self) -> Moment<'_> {
        self.at(usize::MAX)
    }

    pub fn moments(&self) -> impl DoubleEndedIterator<Item = Moment<'_>> + Clone {
        (0..self.len()).map(|step| self.at(step))
    }

    /// The first step from `start` on whose line prints something, or else the last step.
    pub fn next_print(&self, start: usize) -> usize {
        let printed = self.at(start).printed().len();
        self.steps.partition_point(|it| it.printed <= printed) - 1
    }

    /// Whether any object points to another of its own type.
    pub fn has_nodes(&self) -> bool {
        !self.links.is_empty()
    }

    /// The fields by which objects of a type point to each other. Only a list's nodes have any.
    pub fn links_of<'a>(&'a self, object: &'a Object) -> impl Iterator<Item = &'a str> {
        self.links.iter().filter(|link| link.0 == object.kind).map(|link| link.1.as_str())
    }
}

/// The program just before a line runs.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub recording: &'a Recording,
    pub step: usize,
}

impl<'a> Moment<'a> {
    /// Outermost first.
    pub fn calls(self) -> &'a [Call] {
        &self.recording.steps[self.step].calls
    }

    /// The innermost call, whose line is the one to run.
    pub fn call(self) -> Call {
        self.calls()[self.calls().len() - 1]
    }

    pub fn printed(self) -> &'a str {
        &self.recording.output[..self.recording.steps[self.step].printed]
    }

    /// Whether lines ran unrecorded just before it, so that no one line made its changes.
    pub fn follows_gap(self) -> bool {
        self.recording.steps[self.step].follows_gap
    }

    /// Whether the line before it changed more than plain variables.
    pub fn has_other_objects(self) -> bool {
        self.recording.steps[self.step].has_other_objects
    }

    pub fn before(self) -> Self {
        self.recording.at(self.step.saturating_sub(1))
    }

    pub fn after(self) -> Self {
        self.recording.at(self.step + 1)
    }

    /// The object that a value is, or points to.
    pub fn object(self, value: &Value) -> Option<&'a Object> {
        let forms = self.recording.history.get(&value.id()?)?;
        let count = forms.partition_point(|form| form.0 <= self.step);
        Some(&forms[count.checked_sub(1)?].1)
    }

    pub fn globals(self) -> Option<&'a Object> {
        self.object(&Value::To(GLOBALS))
    }

    /// A call's variables. Its `kind` is the name of the function.
    pub fn variables(self, call: Call) -> Option<&'a Object> {
        self.object(&Value::To(call.id))
    }

    /// The value now of the variable that a name means at another moment.
    pub fn variable_of(self, then: Self, name: &str) -> Option<&'a Value> {
        let is_local = then.variables(then.call())?.field(name).is_some();
        if is_local { self.variables(then.call()) } else { self.globals() }?.field(name)
    }

    pub fn field(self, value: &Value, name: &str) -> Option<&'a Value> {
        self.object(value)?.field(name)
    }

    /// The first items of an array, a container or a string.
    pub fn items(self, value: &Value) -> Option<Cow<'a, [Value]>> {
        if let Value::Text(text) = value {
            return Some(text.bytes().map(Value::Char).collect());
        }
        self.object(value).filter(|it| it.length.is_some()).map(|it| it.items.as_slice().into())
    }

    pub fn is_node(self, value: &Value) -> bool {
        self.object(value).is_some_and(|it| self.recording.links_of(it).next().is_some())
    }
}

//! The ways in which a program can keep things in order, and how to read each.
//!
//! A row of cells, a chain of pointers and a chain of indices are all a [`List`] of *nodes*. A node
//! is a pointer or an index, and a [`Column`] gives something about it: `p->next` or `next[p]`.

use std::fmt;

use super::recording::{MOST_ITEMS, Moment, Recording, Value};

/// How many fields may lie between a variable and a list, as in `game.track.head`.
const DEEPEST: usize = 3;
/// A pointer that changes more often than this in a short game is no head of a list.
const MOST_HEADS: usize = 6;

/// A variable, or a field that it leads to. It means the same in every run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` for a global variable.
    function: Option<String>,
    path: Vec<String>,
}

impl Place {
    /// Every place that has a value, outermost first. None is inside a node.
    pub fn all(now: Moment<'_>) -> Vec<(Self, &Value)> {
        let globals = now.globals().map(|it| (None, it));
        let calls = now.calls().iter().filter_map(|&call| now.variables(call));
        let mut places = Vec::new();
        for (function, scope) in globals.into_iter().chain(calls.map(|it| (Some(&it.kind), it))) {
            let place =
                |name: &String| Self { function: function.cloned(), path: vec![name.clone()] };
            places.extend(scope.fields.iter().map(|(name, value)| (place(name), value)));
        }
        let mut index = 0;
        while let Some((place, value)) = places.get(index).filter(|_| index < 500).cloned() {
            index += 1;
            if let Some(object) = now.object(value)
                && place.path.len() <= DEEPEST
                && !now.is_node(value)
            {
                places.extend(object.fields.iter().map(|(name, value)| {
                    let path = [&place.path[..], std::slice::from_ref(name)].concat();
                    (Self { function: place.function.clone(), path }, value)
                }));
            }
        }
        places
    }

    pub fn get<'a>(&self, now: Moment<'a>) -> Option<&'a Value> {
        let mut calls = now.calls().iter().filter_map(|&call| now.variables(call));
        let scope = match &self.function {
            None => now.globals(),
            Some(function) => calls.find(|it| it.kind == *function),
        };
        let first = scope?.field(&self.path[0])?;
        let value = self.path[1..].iter().try_fold(first, |value, name| now.field(value, name));
        value.filter(|it| !it.is_unknown())
    }

    pub fn is_global(&self) -> bool {
        self.function.is_none()
    }

    /// The last word of its name.
    pub fn word(&self) -> &str {
        &self.path[self.path.len() - 1]
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.path.join("."))
    }
}

/// Something that each node has: `array[node].fields`, or with no array, `node->fields`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub array: Option<Place>,
    pub fields: Vec<String>,
}

impl Column {
    pub fn get(&self, now: Moment, node: &Value) -> Option<Value> {
        let start = match &self.array {
            Some(array) => now.items(array.get(now)?)?.get(node.index()?)?.clone(),
            None => node.clone(),
        };
        self.fields.iter().try_fold(start, |value, name| now.field(&value, name).cloned())
    }

    /// This column, and those of its fields and of theirs, judged by one node.
    fn with_fields(self, now: Moment, node: &Value) -> Vec<Self> {
        let value = self.get(now, node).filter(|it| self.fields.is_empty() || !now.is_node(it));
        let object = value.and_then(|it| now.object(&it)).filter(|_| self.fields.len() < 2);
        let inner = object.iter().flat_map(|it| &it.fields).flat_map(|(name, _)| {
            let fields = [&self.fields[..], std::slice::from_ref(name)].concat();
            Self { array: self.array.clone(), fields }.with_fields(now, node)
        });
        [self.clone()].into_iter().chain(inner).collect()
    }

    /// Every column of every array, judged by its second item, since the first may be unused.
    pub fn of_arrays(now: Moment) -> Vec<Self> {
        let arrays = Place::all(now).into_iter().filter(|it| now.items(it.1).is_some());
        let columns = arrays.map(|(array, _)| Self { array: Some(array), fields: Vec::new() });
        columns.flat_map(|it| it.with_fields(now, &Value::Int(1))).collect()
    }

    /// With little else to go by, only its name tells a link back from a link forward.
    fn is_forward(&self) -> bool {
        let word = self.word().to_lowercase();
        !["pre", "prv", "pri", "back", "last", "left"].iter().any(|it| word.starts_with(it))
    }

    /// As the program would write it for a node, with `arrow` after a pointer.
    pub fn spelled(&self, node: &str, arrow: &str) -> String {
        let fields = self.fields.join(".");
        match &self.array {
            Some(array) if fields.is_empty() => format!("{}[{node}]", array.word()),
            Some(array) => format!("{}[{node}].{fields}", array.word()),
            None => format!("{node}{arrow}{fields}"),
        }
    }

    /// The last word of its name.
    pub fn word(&self) -> &str {
        self.fields
            .last()
            .map(String::as_str)
            .or(self.array.as_ref().map(Place::word))
            .unwrap_or("")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum List {
    /// The cells of an array from `first` on: all of them, or as many as a variable says.
    Row {
        array: Place,
        first: usize,
        count: Option<Place>,
    },
    Chain {
        head: Head,
        next: Column,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Head {
    At(Place),
    Index(i64),
}

/// What the last node of a chain leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Nothing,
    First,
    /// Another of its nodes, or memory that is no node.
    Astray,
}

impl List {
    /// Everything that could be a list at this moment, the plainest first.
    pub fn all(now: Moment) -> Vec<Self> {
        let places = Place::all(now);
        let is_small = |value: &Value| matches!(value, Value::Int(0..128));
        let numbers = Vec::from_iter(places.iter().filter(|it| is_small(it.1)).map(|it| &it.0));
        let mut lists = Vec::new();
        for (place, value) in &places {
            for link in now.object(value).iter().flat_map(|it| now.recording.links_of(it)) {
                let next = Column { array: None, fields: vec![link.into()] };
                lists.push(Self::Chain { head: Head::At(place.clone()), next });
            }
        }
        for next in Column::of_arrays(now) {
            if matches!(next.get(now, &Value::Int(1)), Some(Value::Int(_) | Value::Null)) {
                let variables = numbers.iter().map(|&it| Head::At(it.clone()));
                let heads = [0, 1].map(Head::Index).into_iter().chain(variables);
                lists.extend(heads.map(|head| Self::Chain { head, next: next.clone() }));
            }
        }
        lists.retain(|it| it.next().is_some_and(Column::is_forward));
        for count in [None].into_iter().chain(numbers.iter().map(|&it| Some(it))) {
            for (array, _) in places.iter().filter(|it| now.items(it.1).is_some()) {
                let row = |first| Self::Row { array: array.clone(), first, count: count.cloned() };
                lists.extend([row(0), row(1)]);
            }
        }
        lists
    }

    /// Its nodes in order. `None` while it does not exist.
    pub fn walk(&self, now: Moment) -> Option<(Vec<Value>, Ending)> {
        let (head, next) = match self {
            Self::Row { array, first, count } => {
                let mut end = now.items(array.get(now)?)?.len();
                if let Some(count) = count {
                    end = end.min(count.get(now)?.index().unwrap_or(0).saturating_add(*first));
                }
                let cells = (*first..end).map(|index| Value::Int(index as i64));
                return Some((cells.collect(), Ending::Nothing));
            }
            Self::Chain { head, next } => (head, next),
        };
        next.array.as_ref().map_or(Some(&Value::Null), |array| array.get(now))?;
        let mut node = match head {
            Head::At(place) => pointer(place.get(now)?),
            Head::Index(index) => Value::Int(*index),
        };
        let mut nodes = Vec::new();
        loop {
            let seen = nodes.iter().position(|it| *it == node);
            let ending = match (next.get(now, &node), seen) {
                (_, Some(0)) => Ending::First,
                (None, _) if matches!(node, Value::Null | Value::Int(_)) => Ending::Nothing,
                (Some(after), None) if nodes.len() < MOST_ITEMS => {
                    nodes.push(std::mem::replace(&mut node, after));
                    continue;
                }
                _ => Ending::Astray,
            };
            return Some((nodes, ending));
        }
    }

    pub fn nodes(&self, now: Moment) -> Vec<Value> {
        self.walk(now).map(|it| it.0).unwrap_or_default()
    }

    /// Whether it must read as it did a step before.
    pub fn is_unchanged(&self, now: Moment) -> bool {
        let places = match self {
            Self::Row { array, count, .. } => [Some(array), count.as_ref()],
            Self::Chain { head: Head::At(head), next } => [Some(head), next.array.as_ref()],
            Self::Chain { next, .. } => [None, next.array.as_ref()],
        };
        !now.has_other_objects()
            && places.iter().flatten().all(|it| it.get(now) == it.get(now.before()))
    }

    /// How often its first node is another one. A list's head moves less than a cursor does.
    pub fn restlessness(&self, recording: &Recording) -> usize {
        let Self::Chain { head: Head::At(head), .. } = self else { return 0 };
        recording.moments().filter(|now| head.get(*now) != head.get(now.before())).count()
    }

    /// Whether its head stays put, in a run in which the first node should.
    pub fn has_steady_head(&self, recording: &Recording) -> bool {
        self.restlessness(recording) <= MOST_HEADS && !self.has_cursor_for_head(recording)
    }

    /// Whether its head is only a pointer that walks along it, as in `p = p->next`. A real head does
    /// that too when the first node goes, so this is for a run in which that node should stay.
    pub fn has_cursor_for_head(&self, recording: &Recording) -> bool {
        let Self::Chain { head: Head::At(head), next } = self else { return false };
        recording.moments().any(|now| {
            let [old, new] = [now.before(), now].map(|it| head.get(it).map(pointer));
            let has_moved = old != new && new != Some(Value::Null);
            has_moved
                && old.and_then(|it| next.get(now.before(), &it)).is_some_and(|it| Some(it) == new)
        })
    }

    /// The link from each node to the next, if it is a chain.
    pub fn next(&self) -> Option<&Column> {
        if let Self::Chain { next, .. } = self { Some(next) } else { None }
    }

    /// All else that its nodes have.
    pub fn columns(&self, now: Moment) -> Vec<Column> {
        let nodes = self.nodes(now);
        let Some(node) = nodes.get(1).or(nodes.first()) else { return Vec::new() };
        let own = |array| Column { array, fields: Vec::new() }.with_fields(now, node);
        let mut columns = match self {
            Self::Row { array, .. } => own(Some(array.clone())),
            Self::Chain { next, .. } if next.array.is_some() => Column::of_arrays(now),
            Self::Chain { .. } => own(None).split_off(1),
        };
        columns.retain(|it| Some(it) != self.next());
        columns
    }

    /// What the program calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Row { array: place, .. } | Self::Chain { head: Head::At(place), .. } => {
                place.to_string()
            }
            Self::Chain { head: Head::Index(index), next } => next.spelled(&index.to_string(), ""),
        }
    }
}

/// A node that a variable holds in place is the same node that others point to.
pub fn pointer(value: &Value) -> Value {
    value.id().map_or(value.clone(), Value::To)
}

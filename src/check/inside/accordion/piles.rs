//! The ways in which an Accordion program can keep its piles, and how to read each.
//!
//! The piles are the nodes of a [`List`]. Each has a size, and its cards in one [`Stack`], or its
//! ranks in one and its suits in another. Cards that are kept as numbers are not read, since each
//! program numbers them in its own way. Such a program is followed by its sizes alone.

use super::rules::{Face, HIDDEN, Row};
use crate::check::inside::list::{Column, List, Place, pointer};
use crate::check::inside::recording::{MOST_ITEMS, Moment, Value};

const LETTERS: [&str; 2] = ["A23456789TJQK", "CDHS"];

/// An array, a container, a string or a chain, which each pile has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    column: Column,
    /// The field that leads from each card of a chain to the next.
    link: Option<String>,
    /// How many items come before the first card.
    pub first: usize,
    /// How many items make a card: 2 in `"6C6H"`, and otherwise 1.
    pub width: usize,
    /// An array of a fixed size ends at its first zero.
    pub is_fixed: bool,
}

impl Stack {
    /// Every way to take a column as a stack, judged by one pile.
    pub fn all(column: &Column, now: Moment, node: &Value) -> Vec<Self> {
        let Some(value) = column.get(now, node) else { return Vec::new() };
        let is_fixed = now.object(&value).is_some_and(|it| it.kind.ends_with(']'));
        let stack =
            |link, first, width| Self { column: column.clone(), link, first, width, is_fixed };
        if let Some(items) = now.items(&value) {
            let pairs = matches!(items.first(), Some(Value::Char(_))).then(|| stack(None, 0, 2));
            return [stack(None, 0, 1), stack(None, 1, 1)].into_iter().chain(pairs).collect();
        }
        let Some(object) = now.object(&value) else { return Vec::new() };
        // A card that lies in an array cannot give its place to another.
        if column.array.is_some() && column.fields.is_empty() && matches!(value, Value::Own(_)) {
            return Vec::new();
        }
        // Until a card moves, only its being null shows that a field may be a link.
        let links = object.fields.iter().filter(|(name, value)| {
            *value == Value::Null || now.recording.links_of(object).any(|it| it == name)
        });
        links.flat_map(|it| [0, 1].map(|first| stack(Some(it.0.clone()), first, 1))).collect()
    }

    fn items(&self, now: Moment, node: &Value) -> Option<Vec<Value>> {
        let value = self.column.get(now, node)?;
        let Some(link) = &self.link else {
            return Some(now.items(&value)?.get(self.first..)?.into());
        };
        let chain = std::iter::successors(Some(&value), |it| now.field(it, link));
        let cards = chain.take_while(|it| it.id().is_some() && kind(now, it) == kind(now, &value));
        let cards = cards.take(MOST_ITEMS);
        Some(cards.skip(self.first).cloned().collect())
    }

    pub fn len(&self, now: Moment, node: &Value) -> Option<usize> {
        let is_card = |it: &&Value| !self.is_fixed || **it != Value::Null && it.int() != Some(0);
        Some(self.items(now, node)?.iter().take_while(is_card).count() / self.width)
    }

    /// Whether it is a chain of the same kind of node as the piles are.
    pub fn is_of_own_kind(&self, now: Moment, node: &Value) -> bool {
        let start = self.column.get(now, node).filter(|_| node.id().is_some());
        start.is_some_and(|it| kind(now, &it) == kind(now, node))
    }

    pub fn is_chain(&self) -> bool {
        self.link.is_some()
    }

    /// Whether it has room for a tall pile, and so is more than one card's letters.
    pub fn is_roomy(&self, now: Moment, node: &Value) -> bool {
        self.is_chain() || self.items(now, node).is_some_and(|it| it.len() >= 10)
    }

    /// The rank, if `part` is 0, or else the suit, of each of a pile's first cards.
    pub fn letters(&self, now: Moment, node: &Value, part: usize, count: usize) -> Vec<char> {
        let items = self.items(now, node).unwrap_or_default();
        let letters = items.chunks(self.width).map(|card| {
            let text = String::from_iter(card.iter().map(|it| spelled(now, it)));
            text.chars().find(|&it| LETTERS[part].contains(it)).unwrap_or('?')
        });
        letters.chain(std::iter::repeat('?')).take(count).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Size {
    /// A number, and what to add to it: 1 if it is the index of the top card.
    Number(Column, i64),
    Length(Stack),
}

impl Size {
    /// Whether it can hardly be anything but a size. Any field that is 0 passes for an index of a top
    /// card, and any array for a string.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Number(_, more) => *more == 0,
            Self::Length(stack) => !stack.is_fixed,
        }
    }

    /// As the program has it, however absurd.
    pub fn raw(&self, now: Moment, node: &Value) -> Option<i64> {
        match self {
            Self::Number(column, more) => column.get(now, node)?.int()?.checked_add(*more),
            Self::Length(stack) => stack.len(now, node)?.try_into().ok(),
        }
    }

    /// 0 for whatever is no pile of a deck.
    pub fn get(&self, now: Moment, node: &Value) -> usize {
        let size = self.raw(now, node).and_then(|it| it.try_into().ok());
        size.filter(|&it| it <= MOST_ITEMS).unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub list: List,
    /// How many nodes at its start and at its end are sentinels whose size may not be 0.
    pub margins: [usize; 2],
    pub size: Size,
    /// Where the ranks are, and where the suits are.
    pub cards: Option<[Stack; 2]>,
    pub is_top_first: bool,
}

impl Piles {
    /// Those of a list's nodes that may be piles.
    pub fn inner<'a>(&self, nodes: &'a [Value]) -> &'a [Value] {
        let [before, after] = self.margins;
        nodes.get(before..nodes.len().saturating_sub(after)).unwrap_or_default()
    }

    /// The node of each pile that has cards.
    pub fn nodes(&self, now: Moment) -> Vec<Value> {
        let nodes = self.list.nodes(now);
        self.inner(&nodes).iter().filter(|it| self.size.get(now, it) > 0).cloned().collect()
    }

    pub fn row(&self, now: Moment, nodes: &[Value]) -> Row {
        let piles = self.inner(nodes).iter().map(|node| self.pile(now, node));
        piles.filter(|it| !it.is_empty()).collect()
    }

    fn pile(&self, now: Moment, node: &Value) -> Vec<Face> {
        let size = self.size.get(now, node);
        let Some(stacks) = self.cards.as_ref().filter(|_| size > 0) else {
            return vec![HIDDEN; size];
        };
        let [ranks, suits] = [0, 1].map(|part| stacks[part].letters(now, node, part, size));
        let mut pile = Vec::from_iter(ranks.into_iter().zip(suits).map(Face::from));
        if self.is_top_first {
            pile.reverse();
        }
        pile
    }

    /// What the program calls them. Of several arrays side by side, that is the one with the cards.
    pub fn title(&self) -> String {
        let array = self.cards.as_ref().and_then(|[ranks, _]| ranks.column.array.as_ref());
        match self.list.next() {
            Some(link) if link.array.is_some() => link.spelled("i", ""),
            Some(_) => self.list.name(),
            None => array.map_or(self.list.name(), Place::to_string),
        }
    }

    /// Whether an array or a field with this name is one of those that make up the piles.
    pub fn has_word(&self, word: &str) -> bool {
        let (Size::Number(column, _) | Size::Length(Stack { column, .. })) = &self.size;
        let stacks = self.cards.iter().flatten().map(|it| &it.column);
        stacks.chain([column]).chain(self.list.next()).any(|it| {
            it.word() == word || it.array.as_ref().is_some_and(|array| array.word() == word)
        })
    }

    /// A node's top card, and how many it has if that is more: `6H`, or `6H×3`.
    pub fn label(&self, now: Moment, node: &Value) -> String {
        let nodes = self.list.nodes(now);
        let is_margin = nodes.contains(node) && !self.inner(&nodes).contains(node);
        match self.pile(now, node)[..] {
            _ if is_margin => String::new(),
            [] => String::new(),
            ref pile @ [.., HIDDEN] => format!("×{}", pile.len()),
            [top] => String::from_iter(top),
            ref pile @ [.., [rank, suit]] => format!("{rank}{suit}×{}", pile.len()),
        }
    }

    /// What a report calls a node of a chain: `6H@2` is pile 2, with 6H on top.
    pub fn name(&self, now: Moment, value: &Value) -> Option<String> {
        let (node, (nodes, _)) = (pointer(value), self.list.walk(now)?);
        // A card may have a link of the same name as a pile's.
        if nodes.first().is_some_and(|first| kind(now, first) != kind(now, value)) {
            return None;
        }
        let label = self.label(now, &node);
        // The last pile may just have lost its last card.
        let mut lately = (now.step.saturating_sub(40)..now.step).map(|it| now.recording.at(it));
        let was_pile = self.margins[1] == 0 && lately.any(|then| self.size.get(then, &node) > 0);
        let place = match nodes.iter().position(|it| *it == node) {
            _ if now.object(value)?.is_freed => "freed".into(),
            Some(0) if label.is_empty() => "head".into(),
            Some(place) if label.is_empty() && place + 1 == nodes.len() && !was_pile => {
                "tail".into()
            }
            Some(place) => {
                let has_head = self.label(now, &nodes[0]).is_empty();
                (place - usize::from(has_head)).to_string()
            }
            None => "out".into(),
        };
        let is_bare = label.is_empty() && !["head", "tail"].contains(&&*place);
        Some(format!("{}@{place}", if is_bare { "×0" } else { &label }))
    }
}

fn kind<'a>(now: Moment<'a>, value: &Value) -> Option<&'a str> {
    Some(&now.object(value)?.kind)
}

/// The first letters and digits in a value, but not in the nodes that it links to.
pub fn spelled(now: Moment, value: &Value) -> String {
    let mut letters = String::new();
    spell(now, value, 4, &mut letters);
    letters
}

fn spell(now: Moment, value: &Value, depth: usize, letters: &mut String) {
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

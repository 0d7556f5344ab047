//! The JSON trace: one object a line. Users store it, so a field may never change its meaning.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::accordion::{Card, Deck, Event, Outcome, Rules};
use crate::format::Format;
use crate::zuma::{Bead, Pop, Shot, Track};
use crate::{Game, Time};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Start,
    Deal,
    Move,
    Shot,
    Pop,
    #[default]
    End,
}

/// The position before Accordion's first step.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AccordionStart {
    pub event: Kind,
    pub format: Format,
    pub game: Game,
    pub rules: Rules,
    /// The deck's number in its file.
    pub deck: u64,
    /// The whole deck, with the cards that are already on the table.
    pub cards: Deck,
    pub table: Vec<Vec<Card>>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
}

/// The track before Zuma's first step.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ZumaStart<'a> {
    pub event: Kind,
    pub format: Format,
    pub game: Game,
    pub track: Cow<'a, Track>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
}

/// Any line after the start. The functions below say which fields each kind has, and a line that is
/// read must equal what they make. An enum would say so itself, but serde reads one far more slowly.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line<'a> {
    pub event: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Bead>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piles: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<Cow<'a, Track>>,
}

impl<'a> Line<'a> {
    pub fn of_event(step: u64, event: Event, time: Option<Time>) -> Self {
        let line = Self { step: Some(step), time, ..Self::default() };
        match event {
            Event::Deal { card } => Self { event: Kind::Deal, card: Some(card), ..line },
            Event::Move { card, from, to, .. } => {
                Self { event: Kind::Move, card: Some(card), from: Some(from), to: Some(to), ..line }
            }
        }
    }

    pub fn of_shot(step: u64, Shot { at, bead }: Shot, time: Option<Time>) -> Self {
        let (step, at, color) = (Some(step), Some(at), Some(bead));
        Self { event: Kind::Shot, step, at, color, time, ..Self::default() }
    }

    pub fn of_pop(step: u64, Pop { at, count, bead, .. }: Pop) -> Self {
        let (step, at, count, color) = (Some(step), Some(at), Some(count), Some(bead));
        Self { event: Kind::Pop, step, at, count, color, ..Self::default() }
    }

    pub fn accordion_end(piles: Outcome) -> Self {
        Self { event: Kind::End, piles: Some(piles), ..Self::default() }
    }

    pub fn zuma_end(track: &'a Track) -> Self {
        Self { event: Kind::End, track: Some(Cow::Borrowed(track)), ..Self::default() }
    }
}

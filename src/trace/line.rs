//! The JSON trace: one object a line. Users store it, so a field may never change its meaning.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::accordion::{Card, Deck, Event, Outcome, Rules};
use crate::zuma::{Bead, Chain, Pop, Shot, Track};

/// The version of the format.
pub const FORMAT: u64 = 1;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Line<'a> {
    Start {
        format: u64,
        #[serde(flatten)]
        game: Start<'a>,
    },
    Deal {
        step: u64,
        card: Card,
    },
    Move {
        step: u64,
        card: Card,
        from: usize,
        to: usize,
    },
    Shot {
        step: u64,
        at: usize,
        color: Bead,
    },
    Pop {
        step: u64,
        at: usize,
        count: usize,
        color: Bead,
    },
    /// The position after the last step: Accordion has `piles`, and Zuma has `track`.
    End {
        #[serde(skip_serializing_if = "Option::is_none")]
        piles: Option<Outcome>,
        #[serde(skip_serializing_if = "Option::is_none")]
        track: Option<Cow<'a, Track>>,
    },
}

/// The position before the first step.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Start<'a> {
    Accordion {
        rules: Rules,
        /// The deck's number in its file.
        deck: u64,
        /// The whole deck, with the cards that are already on the table.
        cards: Deck,
        table: Vec<Vec<Card>>,
    },
    Zuma {
        track: Cow<'a, Track>,
    },
}

impl<'a> Line<'a> {
    pub fn of_event(step: u64, event: Event) -> Self {
        match event {
            Event::Deal { card } => Self::Deal { step, card },
            Event::Move { card, from, to, .. } => Self::Move { step, card, from, to },
        }
    }

    pub fn of_shot(step: u64, Shot { at, bead }: Shot) -> Self {
        Self::Shot { step, at, color: bead }
    }

    pub fn of_pops(step: u64, chain: &Chain) -> impl Iterator<Item = Self> {
        chain.pops().map(move |Pop { at, count, bead, .. }| Self::Pop {
            step,
            at,
            count,
            color: bead,
        })
    }

    pub fn accordion_end(piles: Outcome) -> Self {
        Self::End { piles: Some(piles), track: None }
    }

    pub fn zuma_end(track: &'a Track) -> Self {
        Self::End { piles: None, track: Some(Cow::Borrowed(track)) }
    }
}

//! How serde stores the types that must be checked when they are loaded.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{
    Card, Deck, Event, IllegalMove, Judge, Outcome, PysolDeal, Replay, Rules, Step, Table,
};
use crate::format::Format;
use crate::{Game, Time, message};

crate::parse::serde_as_text!(Card, Judge, PysolDeal, Rules);

/// A list of cards.
impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cards().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Deck {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = Vec::deserialize(deserializer)?;
        Self::new(&cards).ok_or_else(|| Error::invalid_length(cards.len(), &"1 to 52 cards"))
    }
}

/// A list of the piles' sizes.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.piles())
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sizes = Vec::<usize>::deserialize(deserializer)?;
        let left = sizes.iter().try_fold(Deck::FULL, |left, &size| left.checked_sub(size));
        if left.is_none() || sizes.contains(&0) {
            return Err(Error::custom("expected at most 52 cards, and no empty pile"));
        }
        Ok(Self::from_sizes(sizes.into_iter()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTable {
    rules: Rules,
    piles: Vec<Vec<Card>>,
    undealt: Vec<Card>,
}

/// The fields `rules`, `piles` and `undealt`.
impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let piles = self.piles().map(<[Card]>::to_vec).collect();
        StoredTable { rules: self.rules(), piles, undealt: self.undealt().to_vec() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredTable { rules, piles, undealt } = Deserialize::deserialize(deserializer)?;
        Self::from_piles(piles, &undealt, rules)
            .ok_or_else(|| Error::custom("expected 1 to 52 cards, and no empty pile"))
    }
}

/// A saved game, whose steps are not yet checked. Users store it, so it may only gain fields.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    #[serde(default)]
    format: Format,
    game: Option<Game>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
    pub start: Table,
    pub events: Vec<SavedEvent>,
    pub step: usize,
}

/// An [`Event`] with its time.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase", deny_unknown_fields)]
pub enum SavedEvent {
    Deal {
        card: Card,
        #[serde(skip_serializing_if = "Option::is_none")]
        time: Option<Time>,
    },
    Move {
        card: Card,
        onto: Card,
        from: usize,
        to: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        time: Option<Time>,
    },
}

impl SavedEvent {
    fn new(event: Event, time: Option<Time>) -> Self {
        match event {
            Event::Deal { card } => Self::Deal { card, time },
            Event::Move { card, onto, from, to } => Self::Move { card, onto, from, to, time },
        }
    }

    /// Makes it the next step of a game.
    pub fn play(self, replay: &mut Replay) -> Result<Step, IllegalMove> {
        let (event, time) = match self {
            Self::Deal { card, time } => (Event::Deal { card }, time),
            Self::Move { card, onto, from, to, time } => {
                (Event::Move { card, onto, from, to }, time)
            }
        };
        replay.apply(event).inspect(|_| replay.stamp(time))
    }
}

/// A saved game: `format`, `game`, `start`, `events` and `step`, and any `meta`. Loading plays the
/// events again, to check them.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let timed = |(step, event)| SavedEvent::new(event, self.time(step));
        let saved = Saved {
            format: Format,
            game: Some(Game::Accordion),
            meta: self.meta.clone(),
            start: self.start().clone(),
            events: (1..).zip(self.events()).map(timed).collect(),
            step: self.step(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { meta, start, events, step, .. } = Deserialize::deserialize(deserializer)?;
        if step > events.len() {
            return Err(Error::custom(message!("json.step-past-end", step, n = events.len())));
        }
        let mut replay = Self::from(start);
        replay.meta = meta;
        for event in events {
            event.play(&mut replay).map_err(Error::custom)?;
        }
        replay.seek(step);
        Ok(replay)
    }
}

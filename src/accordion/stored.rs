//! How serde stores the types that must be checked when they are loaded.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Deck, Event, Judge, Outcome, PysolDeal, Replay, Rules, Table};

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

#[derive(Serialize, Deserialize)]
struct StoredReplay {
    start: Table,
    events: Vec<Event>,
    step: usize,
}

/// The fields `start`, `events` and `step`. Loading plays the events again, to check them.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (start, events) = (self.start().clone(), self.events().collect());
        StoredReplay { start, events, step: self.step() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredReplay { start, events, step } = Deserialize::deserialize(deserializer)?;
        if step > events.len() {
            return Err(Error::custom("the step is past the last event"));
        }
        let mut replay = Self::with_events(start, &events).map_err(Error::custom)?;
        replay.seek(step);
        Ok(replay)
    }
}

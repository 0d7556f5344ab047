//! How serde stores the types that are not plain data.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Bead, Chain, Pop, Record, Replay, Shot, Track};
use crate::format::Format;
use crate::{Game, Time, message};

crate::parse::serde_as_text!(Bead, Track);

#[derive(Serialize)]
struct StoredChain {
    shot: Shot,
    pops: Vec<Pop>,
}

/// The fields `shot` and `pops`. A chain is not loaded: play its shot again.
impl Serialize for Chain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredChain { shot: self.shot(), pops: self.pops().collect() }.serialize(serializer)
    }
}

/// A saved game, whose shots are not yet checked. Users store it, so it may only gain fields.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    #[serde(default)]
    format: Format,
    game: Option<Game>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
    pub record: SavedRecord,
    pub step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<Bead>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRecord {
    pub track: Track,
    pub shots: Vec<SavedShot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedShot {
    pub at: usize,
    pub bead: Bead,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Time>,
}

/// A saved game: `format`, `game`, `record` and `step`, and any `meta` and `hand`. Loading plays the
/// shots again, to check them.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Record { track, shots } = self.record();
        let timed = |(step, &Shot { at, bead })| SavedShot { at, bead, time: self.time(step) };
        let saved = Saved {
            format: Format,
            game: Some(Game::Zuma),
            meta: self.meta.clone(),
            record: SavedRecord {
                track: track.clone(),
                shots: (1..).zip(shots).map(timed).collect(),
            },
            step: self.step(),
            hand: self.hand.clone(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { meta, record, step, hand, .. } = Deserialize::deserialize(deserializer)?;
        if step > record.shots.len() {
            return Err(Error::custom(message!(
                "json.step-past-end",
                step,
                n = record.shots.len()
            )));
        }
        let mut replay = Self::new(record.track);
        (replay.meta, replay.hand) = (meta, hand);
        for SavedShot { at, bead, time } in record.shots {
            replay.shoot(Shot { at, bead }).map_err(Error::custom)?;
            replay.stamp(time);
        }
        replay.seek(step);
        Ok(replay)
    }
}

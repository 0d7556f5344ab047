//! How serde stores the types that are not plain data.

use std::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bead, Chain, Pop, Record, Replay, Shot, Track};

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

#[derive(Serialize, Deserialize)]
struct StoredReplay<'a> {
    record: Cow<'a, Record>,
    step: usize,
}

/// The fields `record` and `step`. Loading plays the shots again, to check them.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredReplay { record: Cow::Borrowed(self.record()), step: self.step() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredReplay { record, step } = Deserialize::deserialize(deserializer)?;
        if step > record.shots.len() {
            return Err(Error::custom("the step is past the last shot"));
        }
        let mut replay = Self::try_from(record.into_owned()).map_err(Error::custom)?;
        replay.seek(step);
        Ok(replay)
    }
}

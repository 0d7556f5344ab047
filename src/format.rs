//! The number that a stored game starts with, so that a later release's form is refused as such.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Message, message};

/// The format of traces and saved games. The first saved games had no number, and are in it too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Format;

impl Format {
    const NUMBER: u64 = 1;

    pub fn new(format: u64) -> Result<Self, Message> {
        match format {
            Self::NUMBER => Ok(Self),
            0 => Err(message!("json.no-such-format")),
            _ => Err(message!("json.later-format", format, known = Self::NUMBER)),
        }
    }
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(Self::NUMBER)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u64::deserialize(deserializer)?).map_err(Error::custom)
    }
}

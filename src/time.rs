//! When the steps of a game were played.

use std::time::Duration;

/// When a step was played, in milliseconds since the game began. It may have a fraction.
///
/// Times are only kept and shown. No rule looks at them, and they need not rise.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Time(f64);

impl Time {
    /// `None` if the number is negative or not finite.
    pub fn from_millis(millis: f64) -> Option<Self> {
        (millis.is_finite() && millis >= 0.0).then_some(Self(millis))
    }

    /// The milliseconds.
    pub fn millis(self) -> f64 {
        self.0
    }
}

impl Eq for Time {}

impl From<Duration> for Time {
    fn from(duration: Duration) -> Self {
        Self(duration.as_nanos() as f64 / 1e6)
    }
}

/// A number, written as `120` and not `120.0` if it is whole.
#[cfg(feature = "serde")]
impl serde::Serialize for Time {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as u64 {
            whole if whole as f64 == self.0 => serializer.serialize_u64(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Time {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let time = Self::from_millis(f64::deserialize(deserializer)?);
        time.ok_or_else(|| serde::de::Error::custom("a time is milliseconds, from 0"))
    }
}

/// The time of each step, up to the last that has one. So a game without times pays nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Times(Vec<Option<Time>>);

impl Times {
    /// Steps count from 1.
    pub fn get(&self, step: usize) -> Option<Time> {
        *self.0.get(step.checked_sub(1)?)?
    }

    pub fn set(&mut self, step: usize, time: Option<Time>) {
        if let (Some(index), Some(_)) = (step.checked_sub(1), time) {
            self.0.resize(self.0.len().max(step), None);
            self.0[index] = time;
        }
    }

    /// Forgets the times after a step.
    pub fn truncate(&mut self, step: usize) {
        self.0.truncate(step);
        while self.0.pop_if(|time| time.is_none()).is_some() {}
    }
}

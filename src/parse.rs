//! Values that are written as one word, such as `classic`.

use crate::{Message, message};

/// Why a word is not the name of some rules, a judge or a game, or not a deal's number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) Message);

impl ParseError {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// The one of `all` that prints as `word`, in either case.
pub(crate) fn by_name<T: Copy + ToString>(word: &str, all: &[T]) -> Result<T, ParseError> {
    let names = || all.iter().map(T::to_string);
    let index = names().position(|name| name.eq_ignore_ascii_case(word.trim()));
    index.map(|index| all[index]).ok_or_else(|| {
        let names = Vec::from_iter(names()).join(", ");
        ParseError(message!("parse.unknown-name", word = quoted(word), names))
    })
}

/// A word from outside, in quotes, and safe to print.
pub(crate) fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word))
}

/// The start of a text from outside, with its control characters escaped.
pub(crate) fn shortened(text: &str) -> String {
    const MOST_CHARS: usize = 120;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => crate::text::printable(&text[..end]) + "…",
        None => crate::text::printable(text),
    }
}

/// What is wrong with some JSON, without the place, which the caller knows better.
#[cfg(feature = "serde")]
pub(crate) fn json_reason(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    shortened(error.to_string().trim_end_matches(&place))
}

/// Makes serde store each of these types as the text that it prints and parses.
#[cfg(feature = "serde")]
macro_rules! serde_as_text {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::parse::Parsed(std::marker::PhantomData))
            }
        }
    )*};
}
#[cfg(feature = "serde")]
pub(crate) use serde_as_text;

/// Parses a string where it lies, since a saved game may hold a million of them.
#[cfg(feature = "serde")]
pub(crate) struct Parsed<T>(pub std::marker::PhantomData<T>);

#[cfg(feature = "serde")]
impl<T: std::str::FromStr<Err: std::fmt::Display>> serde::de::Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

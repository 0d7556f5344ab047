//! What knockon says, in each language that it speaks.
//!
//! A language is a folder in `lang/`, with a file for each topic and a line for each message. A
//! name in braces stands for a value, and a key that ends in `.one` is used when `n` is 1:
//!
//! ```text
//! count.beads = {n} beads
//! count.beads.one = 1 bead
//! ```
//!
//! The command and both web pages read the same files.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

/// A language's code, and the files of its folder as one text.
macro_rules! folder {
    ($code:literal) => {
        folder!($code: check command compare games grade input inspect judge page solve suite viewer)
    };
    ($code:literal: $($topic:ident)*) => {
        ($code, concat!($(include_str!(concat!("../lang/", $code, "/", stringify!($topic), ".txt"))),*))
    };
}

/// Each language's code and its messages. English comes first.
const FILES: [(&str, &str); 2] = [folder!("en"), folder!("zh")];

/// A language in which a [`Message`] can be worded. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The language of a tag or a locale, such as `zh`, `zh-CN` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its two letters, such as `en` or `zh`.
    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// Every key with its text, for knockon's own pages. Keys may change in any release.
    #[doc(hidden)]
    pub fn messages(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = FILES[self.0].1.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(" = "))
    }

    fn get(self, key: &str) -> Option<&'static str> {
        static TABLES: [OnceLock<HashMap<&str, &str>>; FILES.len()] =
            [const { OnceLock::new() }; _];
        TABLES[self.0].get_or_init(|| self.messages().collect()).get(key).copied()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Something to tell a person, in any [`Language`]. It prints in English, and its wording may
/// change from release to release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Words);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    /// The same in every language, as a number or a file's name is.
    Literal(String),
    /// A key of the language files, and the values for its braces.
    Listed(&'static str, Vec<(&'static str, Message)>),
}

impl Message {
    /// Use [`message!`](crate::message) to call this.
    #[doc(hidden)]
    pub const fn new(key: &'static str, values: Vec<(&'static str, Self)>) -> Self {
        Self(Words::Listed(key, values))
    }

    /// The message in a language.
    pub fn text(&self, language: Language) -> String {
        let (key, values) = match &self.0 {
            Words::Literal(text) => return text.clone(),
            Words::Listed(key, values) => (*key, values),
        };
        let value = |name: &str| Some(values.iter().find(|it| it.0 == name)?.1.text(language));
        let singular = value("n").filter(|n| n == "1").map(|_| format!("{key}.one"));
        let template = singular.and_then(|key| language.get(&key)).or_else(|| language.get(key));

        let mut pieces = template.unwrap_or(key).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
                Some((value, rest)) => text.extend([&value, rest]),
                None => text.extend(["{", piece]),
            }
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::default()))
    }
}

/// A number with commas, such as 5,935.
#[cfg(feature = "solve")]
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

macro_rules! literal_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Self {
                Self(Words::Literal(value.to_string()))
            }
        }
    )*};
}
literal_from!(&str, &String, String, char, u32, u64, usize);

/// A [`Message`] from its key and values: `message!("count.beads", n = 3_usize)`. A value is text,
/// a count or another message, and `n` alone is short for `n = n`. Keys may change in any release.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key, vec![$(
            (stringify!($name), $crate::Message::from($crate::message!(@value $name $($value)?)))
        ),*])
    };
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key with the names in its braces. A language needs no singular.
    fn shapes(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut shapes = BTreeMap::new();
        for (key, text) in language.messages().filter(|(key, _)| !key.ends_with(".one")) {
            let names = text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
            assert!(shapes.insert(key, names.collect()).is_none(), "{key} is there twice");
        }
        shapes
    }

    #[test]
    fn every_language_has_every_message_with_the_same_values() {
        let english = shapes(Language::default());
        for language in Language::all() {
            let other = shapes(language);
            for key in english.keys().chain(other.keys()) {
                assert_eq!(other.get(key), english.get(key), "{key} in {language:?}");
            }
        }
    }

    #[test]
    fn counts_follow_the_language() {
        let chinese = Language::from_tag("zh_CN.UTF-8").unwrap();
        let [one, two] = [1_u32, 2].map(|n| message!("count.beads", n));
        assert_eq!([one.to_string(), two.to_string()], ["1 bead", "2 beads"]);
        assert_eq!(one.text(chinese), "1 颗珠子");
    }
}

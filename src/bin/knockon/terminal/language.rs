//! The language that this run speaks.

use std::env;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knockon::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();
static SYSTEM: OnceLock<Language> = OnceLock::new();

/// A message of `lang/` as a `String` in this run's language: `tr!("deck", n = 2)`.
macro_rules! tr {
    ($($message:tt)*) => {
        knockon::message!($($message)*).text($crate::terminal::language::current())
    };
}
pub(crate) use tr;

/// Parses the value of `--lang`.
pub fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .map(|code| Language::from_tag(&code).unwrap_or_default())
}

/// Takes the language of `--lang`, or else of `KNOCKON_LANG`, if either is given.
pub fn choose(flag: Option<Language>) -> Result<()> {
    let name = env::var_os("KNOCKON_LANG").unwrap_or_default();
    match flag.or_else(|| Language::from_tag(name.to_str()?)) {
        Some(language) => _ = CHOSEN.set(language),
        None if name.is_empty() => {}
        None => {
            let codes = Vec::from_iter(Language::all().map(Language::code)).join(" or ");
            bail!("KNOCKON_LANG is {name:?}, but must be {codes}")
        }
    }
    Ok(())
}

/// The language that the user named, if they did.
pub fn explicit() -> Option<Language> {
    CHOSEN.get().copied()
}

/// The chosen language, or else the system's, or else English.
pub fn current() -> Language {
    let system = || sys_locale::get_locale().and_then(|tag| Language::from_tag(&tag));
    explicit().unwrap_or_else(|| *SYSTEM.get_or_init(|| system().unwrap_or_default()))
}

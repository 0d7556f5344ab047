//! The flags that several verbs share. A verb's own flags are in its file.

pub mod task;

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use knockon::accordion::{Deck, Judge, Rules};
use knockon::zuma::Version;

use crate::terminal::language::tr;

#[derive(Args)]
pub struct FileArg {
    /// The input; standard input if absent or `-`
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
}

impl From<&Path> for FileArg {
    fn from(path: &Path) -> Self {
        Self { path: Some(path.into()) }
    }
}

impl FileArg {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }
}

#[derive(Args)]
pub struct RulesArg {
    /// What moves with a top card [default: uva, unless the deal comes with its own]
    #[arg(long, value_parser = rules())]
    pub rules: Option<Rules>,
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new([
        PossibleValue::new("uva").help("The card alone, uncovering the one below"),
        PossibleValue::new("classic").help("Its whole pile"),
    ])
    .try_map(|name| name.parse())
}

#[derive(Args)]
pub struct JudgeArg {
    /// The judge whose output is wanted
    #[arg(long, default_value = "uva", value_parser = judges())]
    pub judge: Judge,
}

fn judges() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new([
        PossibleValue::new("uva").help("UVa 127, where a win is `1 pile remaining`"),
        PossibleValue::new("poj").help("POJ 1214, where a win is `1 piles remaining`"),
    ])
    .try_map(|name| name.parse())
}

#[derive(Args)]
pub struct FinalArg {
    /// The large version: 500,000 beads and shots, and only the last track is printed
    #[arg(long = "final")]
    is_final: bool,
}

impl FinalArg {
    pub fn version(&self) -> Version {
        if self.is_final { Version::Final } else { Version::EveryShot }
    }
}

#[derive(Args)]
pub struct CardsArg {
    /// The cards in a deck
    #[arg(long, value_name = "N", default_value_t = Deck::FULL, value_parser = between(1, Deck::FULL))]
    pub cards: usize,
}

#[derive(Args)]
pub struct ThreadsArg {
    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = between(1, 1024))]
    threads: Option<usize>,
}

impl ThreadsArg {
    pub fn count(&self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }
}

// The flags of every verb that plays many decks. A doc comment would become each one's help.
#[derive(Args)]
pub struct DecksArgs {
    #[command(flatten)]
    pub rules: RulesArg,
    #[command(flatten)]
    pub cards: CardsArg,
    #[command(flatten)]
    pub threads: ThreadsArg,
}

#[derive(Args)]
pub struct SeedArg {
    /// Where the randomness starts
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

// Which of a seed's deals to start at.
#[derive(Args)]
pub struct DealsArgs {
    #[command(flatten)]
    pub seed: SeedArg,
    /// Start at this deal of the seed
    #[arg(long, value_name = "I", default_value_t = 1, value_parser = ordinal)]
    pub first: u64,
}

impl DealsArgs {
    /// The numbers of `count` deals from the first on.
    pub fn numbers(&self, count: u64) -> Result<RangeInclusive<u64>> {
        let last = (self.first - 1).checked_add(count);
        Ok(self.first..=last.with_context(|| tr!("gen.no-more-deals", last = u64::MAX))?)
    }
}

#[derive(Args)]
pub struct LiveArg {
    /// Follow a game that is still being played: a JSON trace needs no `end`, and a Zuma record has no count
    #[arg(long)]
    pub live: bool,
}

/// Parses a count from `least` to `most`.
pub fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

/// Parses the number of something that counts from 1.
pub fn ordinal(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a whole number, from 1")
}

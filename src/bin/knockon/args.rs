//! The verbs, and the flags that several of them share. A verb's own flags are in its file.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use knockon::accordion::{Deck, Rules};

use crate::{check, generate, odds, run, solve, suite, trace, validate, view};

const EXIT_STATUS: &str = "\
Exit status: 0 done; 1 the answer is no; 2 bad input, bad usage or failed I/O; 3 undecided.
KNOCKON_SIMD=avx512|avx2|portable caps the instruction set.";

/// Replay, explain and solve Accordion patience and Zuma, and find the fault in other solutions
#[derive(Parser)]
#[command(name = "knockon", version, after_help = EXIT_STATUS)]
pub enum Command {
    /// Accordion patience (UVa 127, POJ 1214)
    #[command(subcommand)]
    Accordion(Accordion),
    /// The Zuma replay problem
    #[command(subcommand)]
    Zuma(Zuma),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

// Deferred, so that a run builds the flags of only its own verb.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Accordion {
    /// Print the judge's output: the piles left of each deck
    Run(run::accordion::Args),
    /// Stay silent if a file is in the judge's exact format
    Validate(validate::AccordionArgs),
    /// Make shuffled decks, the same for a seed everywhere
    Gen(generate::accordion::Args),
    /// Print every deal and move
    Trace(trace::accordion::Args),
    /// Watch the replay, as one web page
    View(view::accordion::Args),
    /// Test a program, and say why it is wrong
    Check(check::Args),
    /// Write the cases of `check` as files, with their answers
    Suite(suite::Args),
    /// Find a win with all cards face up, or prove that there is none
    Solve(solve::accordion::Args),
    /// Play many deals, and print how often they are won
    Odds(odds::Args),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Zuma {
    /// Print the judge's output: the track after each shot
    Run(run::zuma::Args),
    /// Stay silent if a file is in the judge's exact format
    Validate(validate::ZumaArgs),
    /// Make a random game, the same for a seed everywhere
    Gen(generate::zuma::Args),
    /// Print every shot and pop
    Trace(trace::zuma::Args),
    /// Watch the replay, as one web page
    View(view::zuma::Args),
    /// Test a program, and say why it is wrong
    Check(check::ZumaArgs<check::Args>),
    /// Write the cases of `check` as files, with their answers
    Suite(check::ZumaArgs<suite::Args>),
    /// Find the fewest shots from a hand that clear a track
    Solve(solve::zuma::Args),
}

#[derive(Args)]
pub struct FileArg {
    /// The input; standard input if absent or `-`
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
}

impl FileArg {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }
}

#[derive(Args)]
pub struct RulesArg {
    /// What moves with a top card
    #[arg(long, default_value = "uva", value_parser = rules())]
    pub rules: Rules,
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new([
        PossibleValue::new("uva").help("The card alone, uncovering the one below"),
        PossibleValue::new("classic").help("Its whole pile"),
    ])
    .map(|name| if name == "uva" { Rules::Uva } else { Rules::Classic })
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

#[derive(Args)]
pub struct LiveArg {
    /// The input has no count line: read shots until it ends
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

//! The command line: the games and their verbs. A verb's flags are in its own file.

use std::env;

use anyhow::{Result, bail};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use knockon::Language;

use crate::flags::task::{ForAccordion, ForZuma};
use crate::judge::shell;
use crate::terminal::language::{self, tr};
use crate::verbs::{
    check, compare, generate, grade, inspect, odds, run, solve, suite, trace, validate, view,
};

const EXIT_STATUS: &str = "\
Exit status: 0 done; 1 the answer is no; 2 bad input, bad usage or failed I/O; 3 undecided.
KNOCKON_SIMD=avx512|avx2|portable caps the instruction set.";

/// Replay, explain and solve Accordion patience and Zuma, and find the fault in other solutions
#[derive(Parser)]
#[command(name = "knockon", version, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The language of reports and errors [default: KNOCKON_LANG, or else the system's]
    #[arg(long, global = true, value_name = "LANG", value_parser = language::parser())]
    pub lang: Option<Language>,
}

impl Cli {
    /// The arguments of this run. It exits after `--help`, and after most mistakes in them.
    pub fn read() -> Result<Self> {
        Self::try_parse().or_else(|error| {
            if error.kind() == ErrorKind::InvalidSubcommand {
                refuse_verb_without_game()?;
            }
            error.exit()
        })
    }
}

/// Answers `knockon check main.cpp` with the commands that may have been meant.
fn refuse_verb_without_game() -> Result<()> {
    let mut words = Vec::from_iter(env::args_os().skip(1).map(|it| it.display().to_string()));
    let Some(verb) = words.iter().enumerate().find_map(|(index, word)| {
        let is_language = index > 0 && words[index - 1] == "--lang";
        (!word.starts_with('-') && !is_language).then(|| word.clone())
    }) else {
        return Ok(());
    };
    let mut games = Vec::new();
    games.extend(Zuma::has_subcommand(&verb).then_some("zuma"));
    games.extend(Accordion::has_subcommand(&verb).then_some("accordion"));
    if games.is_empty() {
        return Ok(());
    }
    // The game may have been put after the verb.
    if let Some(index) = words.iter().position(|word| games.contains(&word.as_str())) {
        let named = words.remove(index);
        games.retain(|&game| game == named);
    }
    let mut flags = words.iter().flat_map(|word| word.split('=')).skip_while(|&it| it != "--lang");
    language::choose(flags.nth(1).and_then(Language::from_tag))?;
    let commands = games.iter().map(|game| format!("\nknockon {game} {}", shell::join(&words)));
    bail!(tr!("command.no-game", verb, commands = String::from_iter(commands)))
}

#[derive(Subcommand)]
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
    Check(ForAccordion<check::Args>),
    /// Step through a program, with its list as boxes and arrows
    Inspect(ForAccordion<inspect::Args>),
    /// Explain the first wrong line of an output that was made elsewhere
    Compare(ForAccordion<compare::Args>),
    /// Test every submission in a folder, and print the scores
    Grade(ForAccordion<grade::Args>),
    /// Write the cases of `check` as files, with their answers
    Suite(ForAccordion<suite::Args>),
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
    Check(ForZuma<check::Args>),
    /// Step through a program, with its list as boxes and arrows
    Inspect(ForZuma<inspect::Args>),
    /// Explain the first wrong line of an output that was made elsewhere
    Compare(ForZuma<compare::Args>),
    /// Test every submission in a folder, and print the scores
    Grade(ForZuma<grade::Args>),
    /// Write the cases of `check` as files, with their answers
    Suite(ForZuma<suite::Args>),
    /// Find the fewest shots from a hand that clear a track
    Solve(solve::zuma::Args),
}

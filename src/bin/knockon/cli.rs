//! The command line: the games and their verbs. A verb's flags are in its own file.

use clap::{Parser, Subcommand};
use knockon::Language;

use crate::shared::language;
use crate::shared::task::{ForAccordion, ForZuma};
use crate::verbs::{
    check, compare, generate, grade, odds, run, solve, suite, trace, validate, view,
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
    /// Explain the first wrong line of an output that was made elsewhere
    Compare(ForZuma<compare::Args>),
    /// Test every submission in a folder, and print the scores
    Grade(ForZuma<grade::Args>),
    /// Write the cases of `check` as files, with their answers
    Suite(ForZuma<suite::Args>),
    /// Find the fewest shots from a hand that clear a track
    Solve(solve::zuma::Args),
}

//! The command: arguments in, a verb's work, and an exit status out.

mod cli;
mod flags;
mod input;
mod judge;
mod report;
mod system;
mod terminal;
mod verbs;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;
use knockon::InstructionSet;

use crate::cli::{Accordion, Cli, Command, Zuma};
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, messages, output};
use crate::verbs::{
    check, compare, generate, grade, inspect, odds, run, solve, suite, trace, validate, view,
};

fn main() -> ExitCode {
    #[cfg(windows)]
    if terminal::double_click::greet() {
        return ExitCode::from(Status::Failed as u8);
    }
    let status = Cli::read().and_then(execute).unwrap_or_else(|error| explain(&error));
    ExitCode::from(status as u8)
}

/// Tells the user why a verb failed. A reader that leaves early, as `head` does, is no failure.
fn explain(error: &anyhow::Error) -> Status {
    if output::is_closed(error) {
        return Status::Done;
    }
    messages::failure(error);
    Status::Failed
}

fn execute(Cli { command, lang }: Cli) -> Result<Status> {
    language::choose(lang)?;
    cap_instruction_set()?;
    match command {
        Command::Accordion(verb) => match verb {
            Accordion::Run(args) => run::accordion::run(&args),
            Accordion::Validate(args) => validate::accordion(&args),
            Accordion::Gen(args) => generate::accordion::run(&args),
            Accordion::Trace(args) => trace::accordion::run(&args),
            Accordion::View(args) => view::accordion::run(&args),
            Accordion::Check(args) => check::run(args.task(), &args.verb),
            Accordion::Inspect(args) => inspect::run(args.task(), &args.verb),
            Accordion::Compare(args) => compare::run(args.task(), &args.verb),
            Accordion::Grade(args) => grade::run(args.task(), &args.verb),
            Accordion::Suite(args) => suite::run(args.task(), &args.verb),
            Accordion::Solve(args) => solve::accordion::run(&args),
            Accordion::Odds(args) => odds::run(&args),
        },
        Command::Zuma(verb) => match verb {
            Zuma::Run(args) => run::zuma::run(&args),
            Zuma::Validate(args) => validate::zuma(&args),
            Zuma::Gen(args) => generate::zuma::run(&args),
            Zuma::Trace(args) => trace::zuma::run(&args),
            Zuma::View(args) => view::zuma::run(&args),
            Zuma::Check(args) => check::run(args.task(), &args.verb),
            Zuma::Inspect(args) => inspect::run(args.task(), &args.verb),
            Zuma::Compare(args) => compare::run(args.task(), &args.verb),
            Zuma::Grade(args) => grade::run(args.task(), &args.verb),
            Zuma::Suite(args) => suite::run(args.task(), &args.verb),
            Zuma::Solve(args) => solve::zuma::run(&args),
        },
        Command::Completions { shell } => Ok(completions(shell).map(|()| Status::Done)?),
    }
}

fn cap_instruction_set() -> Result<()> {
    let name = std::env::var_os("KNOCKON_SIMD").unwrap_or_default();
    match name.to_ascii_lowercase().to_str() {
        Some("") => {}
        Some("avx512") => InstructionSet::Avx512.cap(),
        Some("avx2") => InstructionSet::Avx2.cap(),
        Some("portable") => InstructionSet::Portable.cap(),
        _ => bail!(tr!("command.bad-simd", value = format!("{name:?}"))),
    }
    Ok(())
}

fn completions(shell: clap_complete::Shell) -> io::Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "knockon", &mut script);
    output::unbuffered()?.write_all(&script)
}

//! `check`: finding, shrinking and explaining the fault in someone's program.
//!
//! A [`Problem`] supplies all that depends on the game. The [`Judge`] runs the program on its cases
//! until one fails. Then [`shrink`] makes that input small, [`diagnose`] looks for known mistakes
//! that fit, and [`explain`] or [`json`] tells the user.

mod accordion;
mod compare;
mod diagnose;
mod explain;
mod json;
mod judge;
mod problem;
mod save;
mod shrink;
mod zuma;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use annotate_snippets::Level;
use anyhow::Result;

pub use self::accordion::Accordion;
use self::diagnose::Diagnosis;
use self::judge::{Judge, Tally, Trial, Verdict};
use self::problem::{Case, Mistake};
pub use self::problem::{Problem, numbered};
pub use self::zuma::Zuma;
use crate::shared::flags::{SeedArg, between};
use crate::shared::program::{Interrupted, Limits, MIB, Program};
use crate::shared::{Status, output, report};

#[derive(clap::Args)]
#[command(after_help = "The program runs with all your rights: this is not a sandbox.")]
pub struct Args {
    /// The program and its arguments. It must read standard input
    #[arg(value_name = "PROGRAM", required = true, last = true)]
    command: Vec<OsString>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Save the failing input here [default: a new file, such as failure.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedArg,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// The memory that one run may use
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = between(1, 1 << 24))]
    memory_limit: usize,
}

pub type AccordionArgs = Args;

#[derive(clap::Args)]
pub struct ZumaArgs {
    #[command(flatten)]
    verb: Args,
    #[command(flatten)]
    problem: Zuma,
}

pub fn accordion(args: &AccordionArgs) -> Result<Status> {
    run(&Accordion, args)
}

pub fn zuma(args: &ZumaArgs) -> Result<Status> {
    run(&args.problem, &args.verb)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

/// What the user is told.
enum Finding<Input> {
    Passed(Tally),
    Failed(Box<Failure<Input>>),
}

struct Failure<Input> {
    /// The name of the case that was shrunk, unless a clearer input has taken its place.
    case: Option<String>,
    trial: Trial<Input>,
    /// The one that explains this trial comes first.
    mistakes: Vec<Mistake>,
}

fn run<P: Problem>(problem: &P, args: &Args) -> Result<Status> {
    if let Some(named) = &args.save {
        save::vet(named, &args.command)?;
    }
    let limits = Limits { time: args.time_limit, memory: args.memory_limit as u64 * MIB };
    let judge = Judge::new(problem, Program::new(&args.command)?, limits);
    let finding = match examine(judge, args.seed.seed) {
        Err(error) if error.is::<Interrupted>() => return Ok(Status::Interrupted),
        finding => finding?,
    };
    let (status, saved) = match &finding {
        Finding::Passed(_) => (Status::Done, Ok(None)),
        Finding::Failed(failure) => {
            (Status::No, save::save(args.save.as_deref(), &P::text(&failure.trial.input)).map(Some))
        }
    };

    let file = saved.as_ref().ok().and_then(Option::as_deref);
    let mut text = Vec::new();
    if args.json {
        json::write::<P>(&mut text, &finding, file)?;
    } else {
        explain::write(&mut text, problem, &finding, limits)?;
        if let (Finding::Failed(failure), Some(file)) = (&finding, file) {
            let view = P::view(&failure.trial.input, failure.trial.line());
            save::write_commands(&mut text, &args.command, &view, file)?;
        }
    }
    // A reader that leaves early must not turn a failure into a pass.
    match output::unbuffered()?.write_all(&text).map_err(Into::into) {
        Err(error) if !output::is_closed(&error) => return Err(error),
        _ => {}
    }
    match saved {
        Err(error) if args.save.is_some() => return Err(error),
        Err(error) => report::plain(Level::WARNING, &format!("{error:#}")),
        Ok(_) => {}
    }
    Ok(status)
}

fn examine<P: Problem>(mut judge: Judge<P>, seed: u64) -> Result<Finding<P::Input>> {
    let cases = numbered(judge.problem.cases());
    let Some((case, mut trial)) = find(&mut judge, &cases, seed)? else {
        return Ok(Finding::Passed(judge.tally));
    };
    let Diagnosis { mistakes, example } =
        if diagnose::is_too_slow(&mut judge, case, seed, &mut trial)? {
            Diagnosis::of([judge.problem.too_slow()])
        } else {
            trial = shrink::shrink(&mut judge, case, seed, trial)?;
            diagnose::diagnose(&mut judge, &trial)?
        };
    let (case, trial) = example.map_or((Some(case.name.clone()), trial), |example| (None, example));
    Ok(Finding::Failed(Box::new(Failure { case, trial, mistakes })))
}

type Found<'a, Input> = Option<(&'a Case<Input>, Trial<Input>)>;

/// The first case that fails. White space counts only if nothing worse turns up.
fn find<'a, P: Problem>(
    judge: &mut Judge<P>,
    cases: &'a [Case<P::Input>],
    seed: u64,
) -> Result<Found<'a, P::Input>> {
    let mut untidy = None;
    for case in cases {
        judge.announce(format!("running {} cases: {}", cases.len(), case.name));
        let trial = judge.fair_trial(case.input(seed), judge.limits)?;
        match trial.verdict {
            Verdict::Accepted => {}
            Verdict::Presentation => untidy = untidy.or(Some((case, trial))),
            _ => return Ok(Some((case, trial))),
        }
    }
    Ok(untidy)
}

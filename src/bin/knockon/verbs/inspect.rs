//! `inspect`: a program's own run, line by line, as one web page.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use knockon::check::{Finding, Task};

use crate::flags::task::{TrialArgs, command};
use crate::input::saved_output::read_input;
use crate::judge::inside::look;
use crate::judge::{ConfineArgs, Runner, Setting, shell};
use crate::report::{browser, inside};
use crate::system::save;
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, messages};

#[derive(clap::Args)]
pub struct Args {
    /// Your source file: .c, .cpp, .cc, .cxx, .py or .java
    #[arg(value_name = "SOURCE")]
    source: PathBuf,
    /// What to run it on [default: the input that `check` finds, or else the sample]
    #[arg(value_name = "INPUT")]
    input: Option<PathBuf>,
    /// Write the page to this file, or to standard output if `-`, instead of opening it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    trial: TrialArgs,
    #[command(flatten)]
    confine: ConfineArgs,
}

pub fn run(task: Task, args: &Args) -> Result<Status> {
    inspect(task, args).or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::Interrupted) => Ok(Status::Interrupted),
        _ => Err(error),
    })
}

fn inspect(task: Task, args: &Args) -> Result<Status> {
    if let Some(page) = args.output.as_ref().filter(|it| !save::is_stdout(it)) {
        save::refuse_input(page, Some(&args.source))?;
        if let Some(input) = &args.input {
            save::refuse_input(page, Some(input.as_path()).filter(|&it| it != "-"))?;
        }
    }
    let given = args.input.as_ref().map(|path| read_input(task, path)).transpose()?;
    let limits = args.trial.limits(task);
    let setting = Setting {
        task,
        memory: limits.memory,
        confinement: args.confine.for_own()?,
        is_one_of_many: false,
    };
    let Ok(mut runner) = Runner::from_source(&args.source, setting)? else {
        let command = format!("{} {}", command(task, "check"), shell::quote_file(&args.source));
        bail!(tr!("inspect.not-built", file = messages::name(&args.source), command));
    };
    let seed = args.trial.seed.seed;
    let finding = given.is_none().then(|| task.check(&mut runner, limits, seed)).transpose()?;
    let failure = if let Some(Finding::Failed(it)) = &finding { Some(&**it) } else { None };
    let input = match given.or(failure.map(|it| it.input.clone())) {
        Some(input) => input,
        None => task.cases(seed).next().context("there is no sample")?.input,
    };
    let look = look(runner.build().context("there is no source")?, task, &input, failure)?;
    runner.hide_progress();
    let recorded = look.map_err(|why| anyhow!(why.text(language::current())))?;
    browser::publish(&inside::page(&recorded)?, args.output.as_deref())?;
    Ok(Status::Done)
}

//! `check`: finding, shrinking and explaining the fault in someone's program.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use annotate_snippets::Level;
use anyhow::Result;
use knockon::check::{Finding, Task};

use crate::flags::task::TrialArgs;
use crate::judge::{ConfineArgs, Runner, Setting};
use crate::report::{self, Report, ending};
use crate::terminal::{Status, messages, output};

#[derive(clap::Args)]
#[command(
    after_help = "SOURCE is confined, except on Windows. A PROGRAM runs with all your rights."
)]
pub struct Args {
    /// Your source file: .c, .cpp, .cc, .cxx, .py, .java or .rs
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// In place of SOURCE: a program that is ready to run, and its arguments
    #[arg(value_name = "PROGRAM", last = true, conflicts_with = "wrap")]
    command: Vec<OsString>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Save the failing input here [default: a new file, such as failure.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    trial: TrialArgs,
    #[command(flatten)]
    confine: ConfineArgs,
}

pub fn run(task: Task, args: &Args) -> Result<Status> {
    check(task, args).or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::Interrupted) => Ok(Status::Interrupted),
        _ => Err(error),
    })
}

fn check(task: Task, args: &Args) -> Result<Status> {
    if let Some(named) = &args.save {
        report::vet(named)?;
    }
    let built = match &args.source {
        Some(source) => {
            let (memory, confinement) = (args.trial.limits(task).memory, args.confine.for_own()?);
            Runner::from_source(source, Setting { task, memory, confinement, class_folder: None })?
        }
        None => Ok(Runner::command(&args.command, task)?),
    };
    let mut runner = match built {
        Ok(runner) => runner,
        Err(error) => {
            let finding = Finding::NotBuilt(error);
            let text = Report::new(task, &finding, output::has_color()).text();
            return report::print(
                &finding,
                if args.json { report::json(&finding, None) } else { text },
            );
        }
    };
    let finding = task.check(&mut runner, args.trial.limits(task), args.trial.seed.seed)?;
    runner.hide_progress();

    let saved = match &finding {
        Finding::Failed(failure) => {
            report::save(failure, args.save.as_deref(), !args.json).map(Some)
        }
        _ => Ok(None),
    };
    let files = saved.as_ref().ok().and_then(Option::as_ref);
    let text = if args.json {
        report::json(&finding, files.map(|it| it.input.as_path()))
    } else {
        Report::new(task, &finding, output::has_color()).text()
    };
    let status = report::print(&finding, text)?;
    if let (Finding::Failed(failure), false) = (&finding, args.json)
        && let Some(look) = super::inspect::inside::of(task, failure, &runner)?
    {
        report::print(
            &finding,
            super::inspect::inside::text(task, failure, &look, output::has_color()),
        )?;
    }
    if let (Finding::Failed(failure), Some(files), false) = (&finding, files, args.json) {
        report::print(&finding, ending::of_check(task, failure, files, args.source.is_some()))?;
    }
    match saved {
        Err(error) if args.save.is_some() => return Err(error),
        Err(error) => messages::plain(Level::WARNING, &messages::describe(&error)),
        Ok(_) => {}
    }
    Ok(status)
}

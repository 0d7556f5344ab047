//! `check`: finding, shrinking and explaining the fault in someone's program.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use annotate_snippets::Level;
use anyhow::Result;
use knockon::check::{Finding, Task};

use crate::flags::task::TrialArgs;
use crate::judge::inside::Look;
use crate::judge::{ConfineArgs, Runner, Setting};
use crate::report::{self, Report, ending, inside};
use crate::terminal::{Progress, Status, messages, output};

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
            Runner::from_source(
                source,
                Setting { task, memory, confinement, is_one_of_many: false },
            )?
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
    let mut finding = task.check(&mut runner, args.trial.limits(task), args.trial.seed.seed)?;
    runner.hide_progress();

    let saved = match &finding {
        Finding::Failed(failure) => {
            report::save(failure, args.save.as_deref(), !args.json).map(Some)
        }
        _ => Ok(None),
    };
    let files = saved.as_ref().ok().and_then(Option::as_ref);
    let status = if args.json {
        let recorded = record(task, &finding, &mut runner)?.and_then(Result::ok);
        if let (Finding::Failed(failure), Some(recorded)) = (&mut finding, &recorded) {
            inside::add_values(failure, recorded);
        }
        let file = files.map(|it| it.input.as_path());
        report::print(&finding, report::json_with(&finding, file, recorded.as_ref()))?
    } else {
        // The recording comes after the report is out, so that nobody waits for it.
        let status =
            report::print(&finding, Report::new(task, &finding, output::has_color()).text())?;
        let look = record(task, &finding, &mut runner)?;
        if let Finding::Failed(failure) = &finding {
            let lines =
                look.as_ref().map(|it| inside::text(task, failure, it, output::has_color()));
            let last = files.map(|files| match (&look, &args.source) {
                (Some(Ok(_)), Some(source)) => ending::of_recording(task, source, files),
                _ => ending::of_check(task, failure, files, args.source.is_some()),
            });
            report::print(&finding, lines.into_iter().chain(last).collect())?;
        }
        status
    };
    match saved {
        Err(error) if args.save.is_some() => return Err(error),
        Err(error) => messages::plain(Level::WARNING, &messages::describe(&error)),
        Ok(_) => {}
    }
    Ok(status)
}

fn record(task: Task, finding: &Finding, runner: &mut Runner) -> io::Result<Option<Look>> {
    let (Finding::Failed(failure), Some(build)) = (finding, runner.build()) else {
        return Ok(None);
    };
    *build.launcher.progress() = Progress::new();
    let look = inside::of(task, failure, runner);
    runner.hide_progress();
    look
}

//! The process that checks one submission. It prints an [`Outcome`] as JSON.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, process, thread};

use super::class::Mark;
use anyhow::{Context, Result};
use knockon::check::{Depth, Finding, Task, Verdict};
use serde::{Deserialize, Serialize};

use super::args::Args;
use super::submissions::readable;
use crate::judge::{Runner, build};
use crate::report::{Report, SavedFiles, html};
use crate::system::save;
use crate::terminal::language::{self, tr};
use crate::terminal::{Progress, Status, messages, output};

const REPORT: &str = "report.txt";
const INPUT: &str = "failure.in";
const OUTPUT: &str = "failure.out";
const REPLAY: &str = "replay.html";
/// The time that a worker gets to clean up, once `grade` has let go of it.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub mark: Mark,
    /// The cases that were run and failed.
    pub failed: Vec<String>,
    /// The first sentence of the advice for its mistake.
    pub advice: Option<String>,
    /// What kept it from being graded, or its report from being written.
    pub trouble: Option<String>,
}

/// `source` is a path from the submissions' folder, and so starts with the submission's name.
pub fn work(task: Task, args: &Args, source: &Path, wrap: Vec<OsString>) -> Result<Status> {
    thread::spawn(stop_with_parent);
    let name = source.iter().next().unwrap_or_default();
    let mark = Mark::not_run(&readable(name), None, task.cases(0).len());
    let mut outcome = Outcome { mark, failed: Vec::new(), advice: None, trouble: None };
    if let Err(error) = grade(task, args, (name, source), wrap, &mut outcome) {
        if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::Interrupted) {
            return Ok(Status::Interrupted);
        }
        outcome.trouble = Some(messages::describe(&error));
    }
    output::unbuffered()?.write_all(&serde_json::to_vec(&outcome)?)?;
    Ok(Status::Done)
}

/// Standard input is a pipe from `grade`, which ends if that is interrupted or killed.
fn stop_with_parent() {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    #[cfg(unix)]
    let _ = signal_hook::low_level::raise(signal_hook::consts::SIGTERM);
    thread::sleep(GRACE);
    process::exit(Status::Interrupted as i32);
}

fn grade(
    task: Task,
    args: &Args,
    (name, source): (&OsStr, &Path),
    wrap: Vec<OsString>,
    outcome: &mut Outcome,
) -> Result<()> {
    let (limits, mark) = (args.trial.limits(task), &mut outcome.mark);
    // The files beside one that is not in a folder of its own are other students'.
    let (file, is_alone) = (readable(source.file_name().unwrap_or_default()), source == name);
    let code = build::read(&args.folder.join(source), &messages::name(file.as_ref()), is_alone)?;
    let (finding, runner) = match Runner::from_code(code, limits.memory, wrap, Progress::Silent)? {
        Ok(mut runner) => {
            let depth = if args.reports.is_some() { Depth::Leads } else { Depth::Mistake };
            let grade = task.grade(&mut runner, limits, args.trial.seed.seed, depth)?;
            *mark = Mark::new(&mark.name, &grade);
            let advice = grade.finding.mistake().map(|it| it.advice.text(language::current()));
            outcome.advice = advice.map(|advice| first_sentence(&advice).into());
            let failed = grade
                .cases
                .into_iter()
                .filter(|(_, verdict)| verdict.is_some_and(|it| it != Verdict::Accepted));
            outcome.failed = failed.map(|(case, _)| case).collect();
            (grade.finding, Some(runner))
        }
        Err(error) => {
            *mark = Mark::not_run(&mark.name, Some(Verdict::CompileError), mark.cases);
            (Finding::NotBuilt(error), None)
        }
    };
    match &args.reports {
        Some(all) => write_report(task, &all.join(name), mark, &finding, runner.as_ref()),
        None => Ok(()),
    }
}

/// A full stop in `code` ends no sentence.
fn first_sentence(text: &str) -> &str {
    let mut is_code = false;
    for (index, c) in text.char_indices() {
        is_code ^= c == '`';
        if !is_code && (c == '。' || text[index..].starts_with(". ")) {
            return &text[..index + c.len_utf8()];
        }
    }
    text
}

fn write_report(
    task: Task,
    folder: &Path,
    mark: &Mark,
    finding: &Finding,
    runner: Option<&Runner>,
) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| tr!("grade.no-folder", folder = messages::name(folder)))?;
    let mut report = Report::new(task, finding, false);
    let (mut input, mut output, mut replay) = (None, None, None);
    if let (Finding::Failed(failure), Some(runner)) = (finding, runner) {
        input = Some(&failure.input);
        output = Some(&failure.output.text)
            .filter(|_| failure.output.is_whole && failure.fault.difference.is_some());
        let view = task
            .view_failure(failure)
            .map(|view| view.named(Some(INPUT.into()), Some(mark.name.clone())));
        replay = view.map(|view| html::page(&view)).transpose()?;
        report.add_commands(
            runner,
            &SavedFiles { input: INPUT.into(), output: output.map(|_| OUTPUT.into()) },
        );
    }
    let name = messages::name(mark.name.as_ref());
    let text = format!(
        "{}\n\n{}",
        tr!("grade.report", name, passed = mark.passed, cases = mark.cases),
        report.text()
    );
    for (file, text) in
        [(INPUT, input), (OUTPUT, output), (REPLAY, replay.as_ref()), (REPORT, Some(&text))]
    {
        match text {
            Some(text) => save::write(&folder.join(file), text.as_bytes())?,
            // One that is left from an earlier run would be about another program.
            None => _ = fs::remove_file(folder.join(file)),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::first_sentence;

    #[test]
    fn a_sentence_ends_at_a_full_stop_outside_code() {
        assert_eq!(first_sentence("It prints `Done. Bye`. Remove it."), "It prints `Done. Bye`.");
        assert_eq!(first_sentence("输出了 `完。`。请删掉。"), "输出了 `完。`。");
        assert_eq!(first_sentence("It takes 1.5 s."), "It takes 1.5 s.");
    }
}

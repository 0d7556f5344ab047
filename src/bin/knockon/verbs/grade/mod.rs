//! `grade`: checking every submission in a folder.
//!
//! Each submission is checked by a process of its own, a [`worker`], which is knockon started
//! again. A worker measures and ends only its own descendants, so submissions cannot be mixed up,
//! and its memory is given back when it exits.

mod args;
mod class;
mod pool;
mod results;
mod submissions;
mod worker;

use std::num::NonZero;
use std::path::{self, Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use knockon::check::Task;

pub use self::args::Args;
use crate::judge::build::tools;
use crate::judge::shell;
use crate::system::interrupt;
use crate::system::save::{self, Draft};
use crate::terminal::language::tr;
use crate::terminal::{Status, messages};

/// More jobs than this for each processor would only slow each other down. Linux alone tells us
/// how long a program waited for its turn, so elsewhere they would change verdicts.
const JOBS_PER_PROCESSOR: usize = if cfg!(target_os = "linux") { 4 } else { 1 };

pub fn run(task: Task, args: &Args) -> Result<Status> {
    let wrap = args.wrap.as_deref().map_or(Ok(Vec::new()), wrap_words)?;
    if let Some(source) = &args.worker {
        return worker::work(task, args, source, wrap);
    }
    let (found, skipped) = submissions::find(&args.folder)?;
    if found.is_empty() {
        results::warn_of(&skipped);
    }
    ensure!(!found.is_empty(), tr!("grade.nobody", folder = messages::name(&args.folder)));

    // Whatever cannot be written is refused before any time is spent.
    let is_csv_printed = args.csv.as_deref().is_some_and(|it| it == "-" || save::is_stdout(it));
    ensure!(!(is_csv_printed && args.json), tr!("grade.two-outputs"));
    let csv = args.csv.as_deref().filter(|_| !is_csv_printed);
    let reports = args.reports.iter().flat_map(|all| found.iter().map(|it| all.join(&it.name)));
    let written = args.reports.iter().cloned().chain(reports).chain(csv.map(Into::into));
    for path in written.chain([env::temp_dir()]) {
        ensure!(!is_inside(&path, &args.folder), tr!("grade.inside", path = messages::name(&path)));
    }
    let csv = csv.map(Draft::create).transpose()?;
    if let Some(folder) = &args.reports {
        fs::create_dir_all(folder)
            .with_context(|| tr!("grade.no-folder", folder = messages::name(folder)))?;
    }

    interrupt::take_over();
    let processors = thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = args.jobs.unwrap_or(processors).min(JOBS_PER_PROCESSOR * processors);
    let (class, advice, is_complete) = pool::grade_all(task, args, &found, jobs);

    // The table is printed even if the file cannot be written, and the other way round.
    let saved = csv.filter(|_| !class.marks().is_empty()).map_or(Ok(()), |mut draft| {
        results::write_csv(&class, &mut draft)?;
        Ok(draft.finish()?)
    });
    let printed = results::print(&class, &advice, &skipped, args.json, is_csv_printed);
    saved.and(printed)?;
    if interrupt::is_requested() {
        messages::say(tr!("grade.stopped", done = class.marks().len(), all = found.len()));
        return Ok(Status::Interrupted);
    }
    Ok(if is_complete { Status::Done } else { Status::Failed })
}

/// Commands run in a temporary folder, so the wrap's program needs its full path.
fn wrap_words(line: &str) -> Result<Vec<std::ffi::OsString>> {
    let words = shell::split(line).filter(|words| !words.is_empty());
    let mut words = words.with_context(|| tr!("grade.bad-wrap"))?;
    let name = Path::new(&words[0]);
    words[0] = tools::find(name)
        .with_context(|| tr!("grade.no-wrap", name = messages::name(name)))?
        .into();
    Ok(words)
}

/// Whether a path, which need not exist yet, leads into a folder.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let mut real = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == path::Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    folder.canonicalize().is_ok_and(|folder| real.starts_with(folder))
}

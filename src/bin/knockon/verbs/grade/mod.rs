//! `grade`: from a class's submissions to marks and feedback.
//!
//! An [`export`] is sorted into [`submissions`], with the help of a [`roster`]. Each goes to a
//! [`worker`], which is knockon started again: it measures and ends only its own descendants, so
//! students cannot be mixed up, and its memory is given back when it exits. Each [`mark`] then goes
//! into the [`sheet`], and the [`summary`] is printed.

mod args;
mod class;
mod export;
mod feedback;
mod mark;
mod own_cases;
mod pool;
mod programs;
mod roster;
mod score;
mod sheet;
mod spreadsheet;
mod submissions;
mod summary;
mod worker;

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use annotate_snippets::Level;
use anyhow::{Context, Result, bail, ensure};
use knockon::check::Task;
use knockon::text::printable;

pub use self::args::Args;
use self::class::{Class, Row};
use self::export::Export;
use self::mark::Mark;
use self::own_cases::Tests;
use self::roster::Roster;
use self::sheet::{Sheet, TESTS};
use super::suite::record::{Record, fresh_seed};
use crate::system::interrupt;
use crate::system::save::{self, Draft};
use crate::terminal::language::tr;
use crate::terminal::{Status, messages, output};

pub fn run(task: Task, args: &Args) -> Result<Status> {
    if args.worker {
        return worker::work(task, args);
    }
    // Whatever cannot work is refused before any time is spent.
    args.confine.for_others()?;
    let is_csv_printed = args.csv.as_deref().is_some_and(save::is_stdout);
    ensure!(!(is_csv_printed && args.json), tr!("grade.two-outputs"));
    let csv = args.csv.as_deref().filter(|_| !is_csv_printed);
    let mut sheet = csv.map_or(Ok(Sheet::new()), Sheet::read)?;
    let export = Export::open(&args.path)?;
    let class = plan(task, args, &export, &sheet)?;
    prepare_outputs(args, csv, &class)?;

    let weights = class.weights.to_string();
    messages::say(match class.blank.seed {
        Some(seed) => tr!("grade.seed", n = class.blank.cases, seed, weights),
        None => tr!("grade.no-seed", n = class.blank.cases, weights),
    });
    interrupt::take_over();
    let rows = class.grade(task, args, csv)?;

    // The table is printed even if the file cannot be written, and the other way round.
    let saved = csv.filter(|_| !rows.is_empty()).map(|csv| class::save_marks(csv, &rows));
    let printed = print(&rows, args.json, is_csv_printed);
    let troubles = rows.iter().filter(|(_, outcome)| outcome.has_trouble).map(|(_, it)| &it.mark);
    let troubles =
        troubles.map(|it| format!("{}: {}", it.title(), it.note.as_deref().unwrap_or("")));
    // `sheet` is still as it was before this run, so it tells what has changed.
    let (troubles, kept) = (Vec::from_iter(troubles), class::enter(&mut sheet, &rows));
    troubles.iter().chain(&kept).for_each(|it| messages::plain(Level::WARNING, &printable(it)));
    saved.transpose()?;
    printed?;
    if interrupt::is_requested() {
        messages::say(tr!("grade.stopped", done = rows.len(), all = class.submissions.len()));
        return Ok(Status::Interrupted);
    }
    Ok(if troubles.is_empty() { Status::Done } else { Status::Failed })
}

/// Decides who is graded, and on what. What the flags leave open is as in the marks so far.
fn plan<'a>(task: Task, args: &Args, export: &'a Export, sheet: &Sheet) -> Result<Class<'a>> {
    let blank = match &args.tests {
        Some(folder) => {
            let (cases, sum) = Tests::open(folder)?.verify(task)?;
            let seed = Record::read(folder)?.map(|record| record.seed);
            let tests = seed.is_none().then(|| format!("{TESTS}{sum:08x}"));
            Mark { cases, seed, tests, ..Mark::default() }
        }
        None => {
            let seed = args.seed.map_or_else(|| sheet.seed(), |seed| Ok(Some(seed)))?;
            let seed = seed.unwrap_or_else(fresh_seed);
            Mark { cases: task.cases(seed).len(), seed: Some(seed), ..Mark::default() }
        }
    };
    let blank = Mark { graded_with: args.limits.with_flags_of(task), ..blank };
    let roster = args.roster.as_deref().map_or(Ok(sheet.roster()), Roster::read)?;

    let has_row = sheet.find(&blank, std::slice::from_ref(&export.name)).is_some();
    let submissions = submissions::find(export, &roster, has_row);
    let earlier = sheet.weights_other_than(args.weights.unwrap_or_default());
    let weights = args.weights.or(earlier).unwrap_or_default();
    let mut class = Class { export, submissions, blank, weights };

    // Those who are missing from a late submission's export are not missing from the class.
    let handed_in = class.submissions.iter().filter(|it| !it.pieces.is_empty()).count();
    ensure!(handed_in > 0, tr!("grade.nobody", folder = messages::name(&args.path)));
    let is_late = args.roster.is_none() || handed_in == 1;
    let is_missing = |row: Option<usize>| row.is_none_or(|row| !is_late && !sheet.is_graded(row));
    let row = |class: &Class, it: &_| sheet.find(&class.mark(it), &it.pieces);
    let all = std::mem::take(&mut class.submissions).into_iter();
    class.submissions =
        all.filter(|it| !it.pieces.is_empty() || is_missing(row(&class, it))).collect();

    // One sheet has one set of cases. They change only on request, and for everyone.
    let is_asked = args.seed.is_some() || args.tests.is_some();
    let renewed = Vec::from_iter(class.submissions.iter().filter_map(|it| row(&class, it)));
    let n =
        sheet.on_other_cases(&class.blank).filter(|it| !is_asked || !renewed.contains(it)).count();
    ensure!(n == 0, tr!("sheet.other-cases", n));
    let kept = sheet.rows().filter(|row| sheet.is_graded(*row) && !renewed.contains(row));
    let kept = Vec::from_iter(kept);
    if let Some(earlier) = earlier.filter(|_| args.weights.is_some()) {
        ensure!(kept.is_empty(), tr!("sheet.other-weights", weights = earlier.to_string()));
    }
    if let Some(flags) = sheet.forgotten_flags(&kept, &class.blank) {
        bail!(tr!("sheet.other-flags", flags));
    }
    Ok(class)
}

fn prepare_outputs(args: &Args, csv: Option<&Path>, class: &Class) -> Result<()> {
    let reports =
        args.reports.iter().flat_map(|all| class.folders().into_iter().map(|it| all.join(it)));
    let written = args.reports.iter().cloned().chain(reports).chain(csv.map(Into::into));
    for path in written.chain([env::temp_dir()]) {
        ensure!(!is_inside(&path, &args.path), tr!("grade.inside", path = messages::name(&path)));
    }
    // Opening a named pipe and closing it again would end its reader.
    csv.filter(|it| it.is_file() || it.is_dir() || !it.exists()).map(Draft::create).transpose()?;
    args.reports.iter().try_for_each(|folder| {
        fs::create_dir_all(folder)
            .with_context(|| tr!("grade.no-folder", folder = messages::name(folder)))
    })
}

fn print(rows: &[Row], as_json: bool, as_csv: bool) -> Result<()> {
    let (mut out, outcomes) = (output::buffered()?, Vec::from_iter(rows.iter().map(|it| &it.1)));
    if as_csv {
        let mut sheet = Sheet::new();
        class::enter(&mut sheet, rows);
        out.write_all(&sheet.to_bytes()?)?;
    } else if as_json {
        for outcome in outcomes {
            writeln!(out, "{}", serde_json::to_string(&outcome.mark)?)?;
        }
    } else {
        out.write_all(summary::text(&outcomes).as_bytes())?;
    }
    Ok(out.flush()?)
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

//! Grading every submission of a class, a few at a time, and saving each result as it comes.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;
use knockon::check::Task;
use knockon::message;
use knockon::text::printable;

use super::args::Args;
use super::export::Export;
use super::feedback::folder_name;
use super::mark::Mark;
use super::pool;
use super::programs::listed;
use super::score::Weights;
use super::sheet::Sheet;
use super::submissions::Submission;
use super::worker::{Job, Outcome};
use crate::system::{interrupt, pipeline, save};
use crate::terminal::language::tr;
use crate::terminal::{Progress, messages};

/// More jobs than this for each processor would only slow each other down. Linux alone tells us
/// how long a program waited for its turn, so elsewhere they would change verdicts.
const JOBS_PER_PROCESSOR: usize = if cfg!(target_os = "linux") { 4 } else { 1 };

pub struct Class<'a> {
    pub export: &'a Export,
    pub submissions: Vec<Submission<'a>>,
    /// What every mark starts from: the number of cases, and the seed.
    pub blank: Mark,
    pub weights: Weights,
}

/// A submission, and how it did.
pub type Row<'a> = (&'a Submission<'a>, Outcome);

impl Class<'_> {
    /// A submission's mark, before it is graded.
    pub fn mark(&self, Submission { id, name, doubt, .. }: &Submission) -> Mark {
        Mark { id: id.clone(), name: name.clone(), note: doubt.clone(), ..self.blank.clone() }
    }

    /// The rows of all, or of those that were finished before Ctrl-C.
    pub fn grade(&self, task: Task, args: &Args, csv: Option<&Path>) -> Result<Vec<Row<'_>>> {
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = args.jobs.unwrap_or(processors).min(JOBS_PER_PROCESSOR * processors);
        let (all, progress) = (self.submissions.len(), Mutex::new(Progress::new()));
        let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        progress().announce(&message!("grade.doing", done = 0_usize, all));

        let work = |(submission, folder): (_, String)| {
            let mut outcome = self.outcome(task, args, submission, || progress().tick())?;
            if let Some((feedback, reports)) = outcome.feedback.take().zip(args.reports.as_ref())
                && let Err(error) = feedback.save(&reports.join(folder))
            {
                outcome.mark.add_note(messages::describe(&error));
                outcome.has_trouble = true;
            }
            Some((submission, outcome))
        };
        let mut rows = Vec::new();
        let finish = |row: Option<_>| {
            let Some(row) = row else { return Ok(()) };
            let (_, Outcome { mark, .. }): &Row = rows.push_mut(row);
            let (verdict, name) = (mark.verdict.clone(), printable(&mark.title()));
            let done = rows.len();
            // A spreadsheet may have the file open just now. The last try, at the end, will tell.
            let _ = csv
                .filter(|csv| csv.is_file() || !csv.exists())
                .map(|csv| save_marks(csv, &rows[done - 1..]));
            if !io::stderr().is_terminal() {
                messages::say(format!(
                    "[{done}/{all}] {} {name}",
                    verdict.as_deref().unwrap_or("-")
                ));
            }
            progress().announce(&message!("grade.doing", done, all));
            Ok(())
        };
        pipeline::ordered(jobs, all, self.submissions.iter().zip(self.folders()), work, finish)?;
        Ok(rows)
    }

    /// There is none after Ctrl-C.
    fn outcome(
        &self,
        task: Task,
        args: &Args,
        submission: &Submission,
        tick: impl Fn(),
    ) -> Option<Outcome> {
        let mut mark = self.mark(submission);
        if interrupt::is_requested() {
            return None;
        } else if submission.pieces.is_empty() {
            return Some(Outcome::not_graded(mark, tr!("roster.absent")));
        }
        let files = match submission.read(self.export) {
            Ok(files) => files,
            Err(error) => {
                // An error of the system, such as a full disk, is no fault of the submission.
                let has_trouble = error.downcast_ref().and_then(io::Error::raw_os_error).is_some();
                let outcome = Outcome::not_graded(mark, messages::describe(&error));
                return Some(Outcome { has_trouble, ..outcome });
            }
        };
        if !files.links.is_empty() {
            mark.add_note(tr!("found.links", files = listed(files.links.iter().map(|it| &**it))));
        }
        let job = Job { mark, files, weights: self.weights };
        match pool::run(&job, args.limits.of(task).time, tick) {
            Ok(outcome) => Some(outcome),
            Err(_) if interrupt::is_requested() => None,
            Err(error) => Some(Outcome::trouble(job.mark, messages::describe(&error))),
        }
    }

    /// The name of each student's folder of feedback. No two differ only in their capitals.
    pub fn folders(&self) -> Vec<String> {
        let mut taken = BTreeSet::new();
        let folder = |submission| {
            let mut name = folder_name(&self.mark(submission).title());
            while !taken.insert(name.to_lowercase()) {
                name.push('_');
            }
            name
        };
        self.submissions.iter().map(folder).collect()
    }
}

/// Enters the rows in the file as it is now, so that an edit made meanwhile is kept too.
pub fn save_marks(path: &Path, rows: &[Row]) -> Result<()> {
    let mut sheet = Sheet::read(path)?;
    enter(&mut sheet, rows);
    Ok(save::write(path, &sheet.to_bytes()?)?)
}

/// Returns the warnings for the teacher.
pub fn enter(sheet: &mut Sheet, rows: &[Row]) -> Vec<String> {
    rows.iter().filter_map(|(it, outcome)| sheet.enter(&outcome.mark, &it.pieces)).collect()
}

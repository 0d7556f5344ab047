//! Keeping a few workers busy until every submission has its mark.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::class::{Class, Mark};
use annotate_snippets::Level;
use knockon::check::{Task, Verdict};
use knockon::message;

use super::args::Args;
use super::results::Advice;
use super::submissions::{Submission, readable};
use super::worker::Outcome;
use crate::system::interrupt;
use crate::terminal::language::tr;
use crate::terminal::{Progress, messages};

const PAUSE: Duration = Duration::from_millis(20);
/// A worker bounds its own time. In case it cannot, it is ended after this long, and a few time
/// limits for each case.
const SPARE_TIME: Duration = Duration::from_secs(300);
const LIMITS_PER_CASE: u32 = 8;
/// How long a worker may take to stop after Ctrl-C.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// The marks of all, or of those finished before Ctrl-C, what their mistakes mean, and whether
/// nothing went wrong on our side.
pub fn grade_all(
    task: Task,
    args: &Args,
    submissions: &[Submission],
    jobs: usize,
) -> (Class, Advice, bool) {
    let cases = task.cases(0).len();
    let time = SPARE_TIME + args.trial.limits(task).time * LIMITS_PER_CASE * cases as u32;
    let (mut class, mut troubles, mut progress) = (Class::default(), Vec::new(), Progress::new());
    let (mut waiting, mut busy) = (submissions.iter(), Vec::<Worker>::new());
    let (mut meanings, mut is_complete) = (Advice::new(), true);
    loop {
        let mut ended = Vec::new();
        while busy.len() < jobs
            && !interrupt::is_requested()
            && let Some(submission) = waiting.next()
        {
            match Worker::start(args, submission, time) {
                Ok(worker) => busy.push(worker),
                Err(error) => ended.push((submission, Err(error))),
            }
        }
        if busy.is_empty() && ended.is_empty() {
            break;
        }
        thread::sleep(PAUSE);
        busy.retain_mut(|worker| {
            let end = worker.poll().transpose();
            end.map(|end| ended.push((worker.submission, end))).is_none()
        });

        for (submission, end) in ended {
            let name = readable(&submission.name);
            let not_run = |verdict, trouble| {
                let mark = Mark::not_run(&name, verdict, cases);
                Outcome { mark, failed: Vec::new(), advice: None, trouble: Some(trouble) }
            };
            is_complete &= matches!(end, Ok(Ok(Outcome { trouble: None, .. }) | Err(_)));
            let Outcome { mark, failed, advice, trouble } = match end {
                Ok(Ok(outcome)) => outcome,
                _ if interrupt::is_requested() => continue,
                // Most likely the program has killed its parent, or used up the machine's memory.
                Ok(Err(status)) => not_run(
                    Some(Verdict::RuntimeError),
                    tr!("grade.cut-short", status = status.to_string()),
                ),
                Err(error) => not_run(None, messages::reason(&error)),
            };
            let name = messages::name(name.as_ref());
            if !io::stderr().is_terminal() {
                let verdict = mark.verdict.as_deref().unwrap_or("-");
                messages::say(format!(
                    "[{}/{}] {verdict} {name}",
                    class.marks().len() + 1,
                    submissions.len()
                ));
            }
            troubles.extend(trouble.map(|trouble| format!("{name}: {trouble}")));
            if let Some((mistake, advice)) = mark.mistake.clone().zip(advice) {
                meanings.entry(mistake).or_default().insert(advice);
            }
            class.add(mark, failed);
        }
        let names = Vec::from_iter(
            busy.iter().map(|it| messages::name(readable(&it.submission.name).as_ref())),
        );
        let (done, all) = (class.marks().len(), submissions.len());
        progress.announce(&message!("grade.doing", done, all, names = names.join(", ")));
    }
    drop(progress);
    troubles.iter().for_each(|trouble| messages::plain(Level::WARNING, trouble));
    (class, meanings, is_complete)
}

struct Worker<'a> {
    submission: &'a Submission,
    child: Child,
    output: File,
    /// Counted down in pauses, so that the time for which a laptop sleeps does not count.
    time_left: Duration,
}

impl<'a> Worker<'a> {
    /// Starts knockon with our own arguments, and one more.
    fn start(args: &Args, submission: &'a Submission, time: Duration) -> io::Result<Self> {
        let mut flag = OsString::from("--worker=");
        flag.push(submission.source.strip_prefix(&args.folder).map_err(io::Error::other)?);
        let mut words = Vec::from_iter(env::args_os().skip(1));
        words
            .insert(words.iter().position(|word| word == "grade").map_or(0, |verb| verb + 1), flag);

        let output = tempfile::tempfile()?;
        let mut command = Command::new(env::current_exe()?);
        let child =
            command.args(words).stdin(Stdio::piped()).stdout(output.try_clone()?).spawn()?;
        Ok(Self { submission, child, output, time_left: time })
    }

    /// Called after each pause. Once it has exited, gives its outcome, or its status if it has none.
    fn poll(&mut self) -> io::Result<Option<Result<Outcome, ExitStatus>>> {
        if interrupt::is_requested() && self.child.stdin.take().is_some() {
            self.time_left = TIME_TO_STOP;
        }
        self.time_left = self.time_left.saturating_sub(PAUSE);
        if self.time_left.is_zero() {
            self.child.kill()?;
        }
        let Some(status) = self.child.try_wait()? else { return Ok(None) };
        let mut json = Vec::new();
        self.output.rewind()?;
        self.output.read_to_end(&mut json)?;
        Ok(Some(serde_json::from_slice(&json).map_err(|_| status)))
    }
}

//! The process that grades one submission. It reads a [`Job`] and prints an [`Outcome`], as JSON.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use knockon::check::{Depth, Finding, Group, Task};
use serde::{Deserialize, Serialize};

use super::args::Args;
use super::export::Files;
use super::feedback::{self, Feedback};
use super::mark::Mark;
use super::own_cases::Tests;
use super::programs::{self, Program, listed};
use super::score::Weights;
use crate::judge::{Runner, Setting};
use crate::terminal::language::{self, tr};
use crate::terminal::{Progress, Status, messages, output};

/// The time that a worker gets to clean up, once `grade` has let go of it.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// With the student's name and the seed, and no results yet.
    pub mark: Mark,
    pub files: Files,
    pub weights: Weights,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    pub mark: Mark,
    /// The cases that were run, and whose answers were wrong or missing.
    pub failed: Vec<String>,
    /// The first sentence of the advice for its mistake.
    pub advice: Option<String>,
    pub feedback: Option<Feedback>,
    /// Whether something on our side went wrong, such as a missing compiler. The note says what.
    pub has_trouble: bool,
}

impl Outcome {
    pub fn not_graded(mut mark: Mark, why: String) -> Self {
        mark.add_note(why);
        Self { mark: Mark { seed: None, tests: None, ..mark }, ..Self::default() }
    }

    pub fn trouble(mark: Mark, why: String) -> Self {
        Self { has_trouble: true, ..Self::not_graded(mark, why) }
    }
}

pub fn work(task: Task, args: &Args) -> Result<Status> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    thread::spawn(stop_with_parent);
    let outcome = match programs::find(&job.files).map(|all| grade_best(task, args, &job, all)) {
        Ok(Ok(outcome)) => outcome,
        Ok(Err(error))
            if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::Interrupted) =>
        {
            return Ok(Status::Interrupted);
        }
        Ok(Err(error)) => Outcome::trouble(job.mark, messages::describe(&error)),
        Err(why) => Outcome::not_graded(job.mark, why.to_string()),
    };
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

/// We cannot tell which of several programs the student meant, so the best one counts.
fn grade_best(task: Task, args: &Args, job: &Job, programs: Vec<Program>) -> Result<Outcome> {
    let tests = args.tests.as_deref().map_or(Ok(Vec::new()), |it| Tests::open(it)?.inputs())?;
    let mut best: Option<Outcome> = None;
    for program in &programs {
        let mut mark = job.mark.clone();
        if programs.iter().any(|other| other.path != program.path) {
            let others = programs.iter().map(|it| it.path).filter(|&path| path != program.path);
            mark.add_note(tr!("found.best", file = program.path, others = listed(others)));
        }
        if !program.chosen.is_empty() {
            mark.add_note(tr!("found.with", files = listed(program.chosen.iter().copied())));
        }
        let outcome = grade(task, args, job, mark, program, &tests)?;
        if outcome.mark.score == Some(100.0) {
            return Ok(outcome);
        }
        best = best.filter(|best| best.mark.score >= outcome.mark.score).or(Some(outcome));
    }
    Ok(best.expect("there is a program"))
}

fn grade(
    task: Task,
    args: &Args,
    job: &Job,
    mark: Mark,
    program: &Program,
    tests: &[(String, String)],
) -> Result<Outcome> {
    let (limits, wants_feedback) = (args.limits.of(task), args.reports.is_some());
    let confinement = args.confine.for_others()?;
    let weights = job.weights;
    let setting = Setting { task, memory: limits.memory, confinement, is_one_of_many: true };
    let mut runner = match Runner::from_code(program.code.clone(), setting, Progress::Silent)? {
        Ok(runner) => runner,
        Err(error) => {
            let (mark, finding) = (mark.not_built(), Finding::NotBuilt(error));
            let feedback = wants_feedback.then(|| feedback::not_built(task, &mark, &finding));
            return Ok(Outcome { mark, feedback, ..Outcome::default() });
        }
    };
    let depth = if wants_feedback { Depth::Leads } else { Depth::Mistake };
    let grade = task.grade(&mut runner, limits, mark.seed.unwrap_or(1), tests, depth)?;
    let mut mark = mark.graded(&grade, weights);
    if grade.cases.iter().all(|case| case.is_right) && grade.of(Group::Format).any(|it| !it.1) {
        mark.add_note(tr!("grade.only-format"));
    }
    let feedback = wants_feedback.then(|| feedback::of(task, &mark, &grade, weights, &mut runner));
    let failed = grade.cases.iter().filter(|case| case.verdict.is_some() && !case.is_right);
    let advice = grade.finding.mistake().map(|it| it.advice.text(language::current()));
    Ok(Outcome {
        mark,
        failed: failed.map(|case| case.name.clone()).collect(),
        advice: advice.map(|advice| first_sentence(&advice).into()),
        feedback: feedback.transpose()?,
        has_trouble: false,
    })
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

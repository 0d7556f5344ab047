//! The files that a student gets back. They never hold the seed, which would give the cases away.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use knockon::check::{Finding, Grade, GradedCase, Group, Task};
use knockon::text::printable;
use serde::{Deserialize, Serialize};

use super::mark::Mark;
use super::score::{self, Weights, rounded};
use super::summary::table;
use crate::judge::Runner;
use crate::report::{Report, SavedFiles, ending, html, inside};
use crate::system::save::{self, Draft};
use crate::terminal::language::tr;
use crate::terminal::messages;

const REPORT: &str = "report.txt";
const INPUT: &str = "failure.in";
const OUTPUT: &str = "failure.out";
const REPLAY: &str = "replay.html";
const RECORDING: &str = "recording.html";
/// The columns that a list of cases is wrapped at.
const WIDTH: usize = 80;

#[derive(Default, Serialize, Deserialize)]
pub struct Feedback {
    report: String,
    input: Option<String>,
    output: Option<String>,
    replay: Option<String>,
    recording: Option<String>,
}

pub fn not_built(task: Task, mark: &Mark, finding: &Finding) -> Feedback {
    let report = format!("{}\n{}", heading(mark), Report::new(task, finding, false).text());
    Feedback { report, ..Feedback::default() }
}

pub fn of(
    task: Task,
    mark: &Mark,
    grade: &Grade,
    weights: Weights,
    runner: &mut Runner,
) -> Result<Feedback> {
    let (mut feedback, mut last_lines) = (Feedback::default(), String::new());
    let report = Report::new(task, &grade.finding, false);
    if let Finding::Failed(failure) = &grade.finding {
        let has_output = failure.output.is_whole && failure.fault.difference.is_some();
        feedback.input = Some(failure.input.clone());
        feedback.output = has_output.then(|| failure.output.text.clone());
        let view = task.view_failure(failure);
        let view = view.map(|view| view.named(Some(INPUT.into()), Some(mark.name.clone())));
        feedback.replay = view.map(|view| html::page(&view)).transpose()?;
        let files = SavedFiles { input: INPUT.into(), output: has_output.then(|| OUTPUT.into()) };
        if let Some(look) = inside::of(task, failure, runner)? {
            last_lines = inside::text(task, failure, &look, false);
            feedback.recording = look.as_ref().ok().map(inside::page).transpose()?;
        }
        last_lines += &match feedback.recording {
            Some(_) => format!("\n{}\n", tr!("inside.page", file = RECORDING)),
            None => ending::of_check(task, failure, &files, true),
        };
    }
    feedback.report =
        [heading(mark), account(grade, weights), report.text()].join("\n") + &last_lines;
    Ok(feedback)
}

fn heading(mark: &Mark) -> String {
    let (name, score) = (printable(&mark.title()), mark.score.unwrap_or_default().to_string());
    let note = mark
        .note
        .iter()
        .map(|note| textwrap::fill(&tr!("feedback.note", note = printable(note)), WIDTH));
    [tr!("feedback.score", name, score)].into_iter().chain(note).map(|line| line + "\n").collect()
}

/// How the score was made: each group's cases and points, and then the cases that lost points.
fn account(grade: &Grade, weights: Weights) -> String {
    let mut rows = vec![[String::new(), tr!("feedback.cases"), tr!("feedback.points")]];
    let mut lost = String::new();
    for (group, part) in Group::ALL.into_iter().zip(score::parts(grade, weights)) {
        let Some(part) = part else { continue };
        let points = format!("{}/{}", rounded(part.points), rounded(part.worth));
        rows.push([score::name(group), format!("{}/{}", part.passed, part.cases), points]);
        let failed = grade.of(group).filter(|&(_, is_passed)| !is_passed);
        let failed =
            failed.map(|(case, _)| format!("  {:<4} {}\n", verdict(case), printable(&case.name)));
        if group != Group::Format && part.passed < part.cases {
            lost += &format!("\n{}\n", tr!("feedback.failed", group = score::name(group)));
            lost.extend(failed);
        }
    }
    let is_cut_short = grade.cases.iter().any(|case| case.verdict.is_none());
    let unrun =
        if is_cut_short { format!("\n{}\n", tr!("feedback.not-run")) } else { String::new() };
    let method = textwrap::fill(&tr!("feedback.method"), WIDTH);
    format!("{}\n{method}\n{lost}{unrun}", table(&rows, [false, true, true], "  "))
}

fn verdict(case: &GradedCase) -> &'static str {
    case.verdict.map_or("-", |verdict| verdict.code())
}

impl Feedback {
    /// Replaces a student's files, all together. Any other file in their folder stays.
    pub fn save(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)
            .with_context(|| tr!("grade.no-folder", folder = messages::name(folder)))?;
        let (mut drafts, mut stale) = (Vec::new(), Vec::new());
        for (file, text) in [
            (INPUT, self.input.as_ref()),
            (OUTPUT, self.output.as_ref()),
            (REPLAY, self.replay.as_ref()),
            (RECORDING, self.recording.as_ref()),
            (REPORT, Some(&self.report)),
        ] {
            match text {
                Some(text) => drafts
                    .push_mut(Draft::create(&folder.join(file))?)
                    .write_all(text.as_bytes())?,
                None => stale.push(folder.join(file)),
            }
        }
        Ok(save::together(drafts, &stale)?)
    }
}

/// A student's title as the name of a folder, on any system.
pub fn folder_name(title: &str) -> String {
    let name = title.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let name = name[..name.floor_char_boundary(200)].trim_end_matches(['.', ' ']);
    if name.is_empty() { "_" } else { name }.into()
}

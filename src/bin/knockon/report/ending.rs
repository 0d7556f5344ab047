//! The last lines of a report: the one command to run next.

use std::path::Path;

use knockon::check::{Failure, Task, Verdict};

use super::layout::Layout;
use super::save::SavedFiles;
use crate::flags::task::command;
use crate::judge::shell;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// After a check. With no source, it could not look for a crash's line.
pub fn of_check(task: Task, failure: &Failure, files: &SavedFiles, has_source: bool) -> String {
    let mut layout = Layout { text: String::new(), has_color: false };
    let is_unlocated =
        failure.verdict == Verdict::RuntimeError && failure.deepest().location.is_none();
    if is_unlocated && !has_source {
        layout.remark(&tr!("check.find-the-line"));
    }
    let file = messages::name(&files.input);
    layout.remark(&match files.output {
        Some(_) => tr!("check.saved-both", file),
        None => tr!("check.saved", file),
    });
    layout.indented(&view(task, failure, files));
    layout.text
}

/// After a check whose failure was recorded.
pub fn of_recording(task: Task, source: &Path, files: &SavedFiles) -> String {
    let mut layout = Layout { text: String::new(), has_color: false };
    layout.remark(&tr!("inside.step-through", file = messages::name(&files.input)));
    let [source, input] = [source, &files.input].map(shell::quote_file);
    layout.indented(&format!("{} {source} {input}", command(task, "inspect")));
    layout.text
}

/// After a comparison of these files.
pub fn of_comparison(task: Task, failure: &Failure, files: Option<&SavedFiles>) -> String {
    let mut layout = Layout { text: String::new(), has_color: false };
    if failure.deepest().mistakes.is_empty() && failure.verdict != Verdict::Presentation {
        layout.remark(&tr!("compare.try-check", command = command(task, "check") + " main.cpp"));
    }
    if let Some(files) = files {
        layout.remark(&tr!("check.watch"));
        layout.indented(&view(task, failure, files));
    }
    layout.text
}

fn view(task: Task, failure: &Failure, SavedFiles { input, output }: &SavedFiles) -> String {
    let mut words = match output {
        Some(_) => command(task, "view"),
        None => format!("knockon {} view", task.game()),
    };
    if let (Task::Accordion(_), decks @ 2..) = (task, failure.input.lines().count() / 2) {
        let wrong = failure.deepest().difference.as_ref();
        words += &format!(" --deck {}", wrong.map_or(decks, |it| it.answer_line.min(decks)));
    }
    let against = output.as_ref().map(|file| format!(" --against {}", shell::quote_file(file)));
    format!("{words} {}{}", shell::quote_file(input), against.unwrap_or_default())
}

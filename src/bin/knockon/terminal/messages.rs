//! Errors and warnings on standard error, laid out as a compiler's.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use knockon::Message;
use knockon::text::{Diagnostic, Error, Excerpt, printable};

use super::language::{self, tr};

/// An error at a place in a named file, worded in this run's language.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {}", diagnostic.sentence().text(language::current()))]
pub struct BadInput {
    pub file: String,
    pub diagnostic: Box<Diagnostic>,
}

/// A reader's error as the command's. `file` names what was read: a file, or an argument.
pub fn bad_input(file: &str, error: Error) -> anyhow::Error {
    match error {
        Error::Input(diagnostic) => BadInput { file: file.into(), diagnostic }.into(),
        other => anyhow::Error::new(other).context(tr!("source.unreadable", file)),
    }
}

/// A path that is safe to print.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn say(line: impl Display) {
    ask(format!("{line}\n"));
}

/// Prints with no line end. If even standard error fails, there is nobody left to tell.
pub fn ask(question: String) {
    let _ = anstream::stderr().write_all(question.as_bytes());
}

pub fn failure(error: &anyhow::Error) {
    match error.downcast_ref() {
        Some(BadInput { file, diagnostic }) => with_excerpt(Level::ERROR, file, diagnostic),
        None => plain(Level::ERROR, &describe(error)),
    }
}

/// An error and its causes, as one line in this run's language.
pub fn describe(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match (cause.downcast_ref(), cause.downcast_ref()) {
        (Some(error), _) | (_, Some(Error::Io(error))) => reason(error),
        _ => cause.to_string(),
    });
    causes.reduce(|what, why| tr!("report.because", what, why)).unwrap_or_default()
}

/// Why the system refused something. The commonest reasons are in this run's language.
pub fn reason(error: &io::Error) -> String {
    match error.raw_os_error().map(|_| error.kind()) {
        Some(ErrorKind::NotFound) => tr!("io.not-found"),
        Some(ErrorKind::PermissionDenied) => tr!("io.denied"),
        Some(ErrorKind::IsADirectory) => tr!("io.is-folder"),
        Some(ErrorKind::NotADirectory) => tr!("io.not-folder"),
        Some(ErrorKind::AlreadyExists) => tr!("io.exists"),
        Some(ErrorKind::StorageFull) => tr!("io.full"),
        Some(ErrorKind::ReadOnlyFilesystem) => tr!("io.read-only"),
        _ => error.to_string(),
    }
}

pub fn warning(file: &str, warning: &Diagnostic) {
    with_excerpt(Level::WARNING, file, warning);
}

/// Counts the warnings that were not shown.
pub fn omitted(count: u64) {
    if count > 0 {
        plain(Level::WARNING, &tr!("report.more-warnings", n = count));
    }
}

pub fn plain(level: Level<'_>, message: &str) {
    say(Renderer::styled().render(&[Group::with_title(named(level).primary_title(message))]));
}

/// The level with its word, such as "error", in this run's language.
fn named(level: Level<'_>) -> Level<'_> {
    let word = match level {
        _ if level == Level::ERROR => tr!("report.error"),
        _ if level == Level::WARNING => tr!("report.warning"),
        _ if level == Level::HELP => tr!("report.help"),
        _ => tr!("report.note"),
    };
    level.with_name(word)
}

/// Prints a diagnostic with its line, and carets under the marked text.
fn with_excerpt(level: Level<'_>, file: &str, it: &Diagnostic) {
    let Excerpt { before, marked, after, .. } = &it.excerpt;
    let word = |message: &Message| message.text(language::current());
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let snippet = Snippet::source(format!("{before}{marked}{after}"))
        .path(file)
        .line_start(it.line as usize)
        .fold(false)
        .annotation(mark.label(word(&it.label)));
    let help = it.help.as_ref().map(|help| named(Level::HELP).message(word(help)));
    let group = named(level).primary_title(word(&it.message)).element(snippet).elements(help);
    // The renderer counts the column in the excerpt, which may be cut and escaped.
    let place = |column: u64| format!("{file}:{}:{column}", it.line);
    let shown = place(before.chars().count() as u64 + 1);
    say(Renderer::styled().render(&[group]).replacen(&shown, &place(it.column), 1));
}

//! What a recording of the program shows: as the last lines of a report, as JSON, and as a page.

use std::io::{self, ErrorKind};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use include_dir::include_dir;
use knockon::check::inside::{Change, Claim, Inside, Ran, SourceLine, Statement};
use knockon::check::{Failure, Task, Verdict};
use knockon::trace::Printer;
use knockon::{Game, Language, Message, message};
use serde_json::{Value, json};
use textwrap::core::display_width;

use super::html::{Folder, Template};
use super::layout::{Layout, WIDTH, cut, printable};
use crate::judge::Runner;
use crate::judge::code::regex;
use crate::judge::inside::{Look, look};
use crate::terminal::language::{self, tr};

/// The most changes that are listed. The last are those nearest the fault.
const CHANGES: usize = 10;

static SCRIPTS: [Folder; 1] = [("inspect", include_dir!("$CARGO_MANIFEST_DIR/web/inspect"))];

/// Records a failure, if the program came as source and its own play may explain it.
pub fn of(task: Task, failure: &Failure, runner: &Runner) -> io::Result<Option<Look>> {
    let has_steps = !task.steps(failure, Printer::new(Language::default())).is_empty();
    let is_telling = has_steps || failure.verdict == Verdict::RuntimeError;
    let build =
        runner.build().filter(|_| is_telling && Inside::inputs(task, &failure.input).is_some());
    match build.map(|build| look(build, task, &failure.input, Some(failure))).transpose() {
        // The verdict stands, whatever becomes of the recorder.
        Err(error) if error.kind() != ErrorKind::Interrupted => {
            Ok(Some(Err(message!("inside.not-recorded"))))
        }
        look => look,
    }
}

/// The report's lines.
pub fn text(task: Task, failure: &Failure, look: &Look, has_color: bool) -> String {
    let mut layout = Layout { text: String::new(), has_color };
    layout.heading(&tr!("inside.title"));
    let inside = match look {
        Ok(inside) => inside,
        Err(why) => {
            layout.prose(&worded(why));
            return layout.text;
        }
    };
    // The recorder may stop in a run that would have ended. That matters only if it hid the fault.
    let is_open = inside.wrong().is_none();
    let is_worth_saying = |it: &&Statement| match (it.claim, failure.verdict) {
        (_, Verdict::TimeLimit) => true,
        (Claim::Stopped, verdict) => {
            is_open && (inside.holder.is_some() || verdict == Verdict::OutputLimit)
        }
        (claim, _) => is_open || claim != Claim::Recorded,
    };
    let statements = Vec::from_iter(inside.statements.iter().filter(is_worth_saying));
    if inside.changes.is_empty() && statements.is_empty() {
        return String::new();
    }
    // A run that was cut short, on either side, has printed only the start of its output.
    let [checked, recorded] =
        [&*failure.output.text, inside.output()].map(|it| it.replace('\r', ""));
    if checked.is_ascii() && !checked.starts_with(&recorded) && !recorded.starts_with(&checked) {
        layout.prose(&tr!("inside.other-run"));
    }
    layout.prose(&worded(&inside.summary));
    let is_one_file = inside
        .statements
        .iter()
        .flat_map(|it| &it.lines)
        .all(|it| Some(&*it.line.file) == inside.main_file());
    changes(&mut layout, task.game(), &inside.changes);
    let mut states = inside.changes.iter().flat_map(|it| &it.its);
    if task.game() == Game::Zuma && states.any(|it| it.1.contains(['?', '…'])) {
        layout.prose(&tr!("inside.odd-list"));
    }
    statements.iter().for_each(|it| statement(&mut layout, it, is_one_file));
    let mut values = statements.iter().flat_map(|it| &it.lines).flat_map(|it| &it.values);
    let has_nodes = inside.names_nodes() && values.any(|it| it.1.contains('@'));
    let sentences = inside.statements.iter().map(|it| it.what.to_string());
    let states = inside.changes.iter().flat_map(|it| &it.its).map(|it| it.1.clone());
    let has_stack =
        sentences.chain(states).any(|it| regex!("[CDHS?] [2-9TJQKA?][CDHS?]").is_match(&it));
    let keys = match task.game() {
        Game::Zuma => vec![has_nodes.then(|| tr!("inside.key"))],
        _ => vec![
            has_stack.then(|| tr!("inside.key-piles")),
            has_nodes.then(|| tr!("inside.key-pile-nodes")),
        ],
    };
    for (index, key) in keys.iter().flatten().enumerate() {
        if index == 0 {
            layout.line("");
        }
        layout.prose(key);
    }
    layout.text
}

/// The program's changes on the left, and the right steps on the right.
fn changes(layout: &mut Layout, game: Game, changes: &[Change]) {
    let (number, state) = match game {
        Game::Zuma => (tr!("inside.shot"), tr!("inside.its-track")),
        _ => (tr!("inside.move-number"), tr!("inside.its-piles")),
    };
    let shown =
        &changes[changes.len().saturating_sub(if game == Game::Zuma { CHANGES } else { 3 })..];
    let has_rules = shown.iter().any(|it| it.right.is_some());
    let rules = if has_rules { tr!("inside.rules") } else { String::new() };
    let mut rows = vec![[
        if has_rules { number } else { String::new() },
        tr!("inside.line"),
        state,
        rules,
        String::new(),
    ]];
    rows.extend((shown.len() < changes.len()).then(|| ["…", "", "", "", ""].map(String::from)));
    let track = |it: &str| if it.is_empty() { tr!("inside.empty") } else { it.into() };
    let mut last = 0;
    for Change { shot, its, right } in shown {
        let shot = if std::mem::replace(&mut last, *shot) == *shot {
            String::new()
        } else {
            shot.to_string()
        };
        let (line, state) =
            its.as_ref().map(|it| (it.0.line.to_string(), track(&it.1))).unwrap_or_default();
        let (due, cause) =
            right.as_ref().map(|it| (track(&it.1), worded(&it.0))).unwrap_or_default();
        rows.push([
            shot,
            line,
            state,
            if game == Game::Zuma { due } else { cause.clone() },
            if game == Game::Zuma { cause } else { String::new() },
        ]);
    }
    if shown.is_empty() {
        return;
    }
    layout.line("");
    let widths: [_; 5] =
        std::array::from_fn(|at| rows.iter().map(|it| display_width(&it[at])).max().unwrap_or(0));
    for row in &rows {
        let cells = row.iter().zip(widths).filter(|it| it.1 > 0);
        let cells = cells
            .map(|(cell, width)| format!("  {cell}{:gap$}", "", gap = width - display_width(cell)));
        layout.indented(&String::from_iter(cells));
    }
}

/// A sentence, and under it the lines that ran, each with its values. `>` marks its own line.
fn statement(layout: &mut Layout, statement: &Statement, is_one_file: bool) {
    layout.line("");
    layout.prose_with_code(&worded(&statement.what));
    let mut file = None;
    for (index, ran @ Ran { line, values, follows_gap, .. }) in statement.lines.iter().enumerate() {
        if !is_one_file && file.replace(&line.file) != Some(&line.file) {
            layout.indented(&format!("  {}", printable(&line.file)));
        } else if *follows_gap && index > 0 {
            layout.indented("     …");
        }
        let (sign, style) = match statement.is_about(ran) {
            true => ('>', AnsiColor::Red.on_default().bold()),
            false => (' ', Style::new()),
        };
        let code = cut(&printable(&line.code.replace('\t', " ")), 2 * WIDTH);
        layout.indented(&layout.painted(&format!("{sign}{:>5} | {code}", line.line), style));
        let values = values.iter().map(|(name, value)| {
            let sign = if value.starts_with('→') { "" } else { "= " };
            // A value stays on one line with its name.
            printable(&format!("{name} {sign}{value}")).replace(' ', "\u{a0}")
        });
        let options = textwrap::Options::new(WIDTH - 12)
            .break_words(false)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for part in textwrap::wrap(&Vec::from_iter(values).join(", "), options)
            .iter()
            .filter(|it| !it.is_empty())
        {
            let part = layout.painted(&part.replace('\u{a0}', " "), AnsiColor::Cyan.on_default());
            layout.indented(&format!("{:6} :   {part}", ""));
        }
    }
}

/// The field `inside` of a finding's JSON.
pub fn json(inside: &Inside) -> Value {
    let place = |it: &SourceLine, name: &str, text: String| json!({ "file": it.file, "line": it.line, name: text });
    let changes =
        inside.changes.iter().flat_map(|it| &it.its).map(|it| place(&it.0, "state", it.1.clone()));
    json!({
        "holder": inside.holder,
        "changes": inside.holder.as_ref().map(|_| Vec::from_iter(changes)),
        "wrong": inside.wrong().map(|it| place(&it.line, "what", it.what.to_string())),
    })
}

/// Gives the line of a crash the values on it.
pub fn add_values(failure: &mut Failure, inside: &Inside) {
    if let (Some(crash), Some(location)) = (&inside.crash, &mut failure.fault.location)
        && (&crash.line.file, crash.line.line) == (&location.file, location.line)
    {
        location.values = crash.values.clone();
    }
}

/// The page that steps through a recording, beside the right replay of its input.
pub fn page(inside: &Inside) -> Result<String> {
    let mut film = inside.film();
    // Pages are shared, and the folders above a file are nobody else's business.
    for source in film["sources"].as_array_mut().into_iter().flatten() {
        let name = Path::new(source["name"].as_str().unwrap_or_default()).file_name();
        source["name"] = json!(name.map(|it| it.to_string_lossy().into_owned()));
    }
    let html = include_str!("../../../../web/inspect/index.html");
    Template { html, folders: &SCRIPTS, messages: &["inside.", "inspect."] }.fill(&film)
}

fn worded(message: &Message) -> String {
    message.text(language::current())
}

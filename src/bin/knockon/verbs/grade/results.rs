//! The class's marks as a table, as JSON and as CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use super::class::{Class, Mark};
use annotate_snippets::Level;
use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::submissions::Skipped;
use crate::judge::MIB;
use crate::terminal::language::{self, tr};
use crate::terminal::{messages, output};

/// How many of the commonest mistakes, and of the cases most failed, are listed.
const LISTED: usize = 5;
/// Without this at its start, Excel reads a CSV file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What the students were told of each mistake, by its name. It differs where it quotes an output.
pub type Advice = BTreeMap<String, BTreeSet<String>>;

pub fn print(
    class: &Class,
    advice: &Advice,
    skipped: &[Skipped],
    as_json: bool,
    as_csv: bool,
) -> Result<()> {
    let mut out = output::buffered()?;
    if as_json || as_csv {
        warn_of(skipped);
    }
    if as_csv {
        write_csv(class, &mut out)?;
    } else if as_json {
        for mark in class.marks() {
            writeln!(out, "{}", serde_json::to_string(mark)?)?;
        }
    } else {
        out.write_all(text(class, advice, skipped).as_bytes())?;
    }
    Ok(out.flush()?)
}

pub fn warn_of(skipped: &[Skipped]) {
    for Skipped { name, why } in skipped {
        let name = messages::name(name.as_ref());
        messages::plain(Level::WARNING, &tr!("grade.skipped", name, why = why.clone()));
    }
}

pub fn write_csv(class: &Class, out: &mut impl Write) -> Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for mark in class.marks() {
        csv.serialize(Mark { name: mark.name_as_text(), ..mark.clone() })?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

fn text(class: &Class, advice: &Advice, skipped: &[Skipped]) -> String {
    let headings = [
        tr!("grade.name"),
        tr!("grade.verdict"),
        tr!("grade.passed"),
        tr!("grade.time"),
        tr!("grade.memory"),
        tr!("grade.mistake"),
    ];
    let rows = [headings].into_iter().chain(class.marks().iter().map(row));
    let mut text = table(&Vec::from_iter(rows), [false, false, true, true, true, false], "");

    let why = |it: &Skipped| [messages::name(it.name.as_ref()), it.why.text(language::current())];
    let skipped = table(&Vec::from_iter(skipped.iter().map(why)), [false; 2], "  ");
    let counts = |counts: Vec<(&str, usize)>, most| {
        let rows =
            counts.into_iter().take(most).map(|(name, count)| [count.to_string(), name.into()]);
        table(&Vec::from_iter(rows), [true, false], "  ")
    };
    let mistakes = class.mistakes().into_iter().take(LISTED).map(|(name, count)| {
        let meaning = advice.get(name).and_then(BTreeSet::first);
        let meaning = meaning.map(|it| messages::name(it.as_ref())).unwrap_or_default();
        [count.to_string(), name.into(), meaning]
    });
    let mistakes = table(&Vec::from_iter(mistakes), [true, false, false], "  ");
    for (heading, lines) in [
        (tr!("grade.skipped-files"), skipped),
        (tr!("grade.verdicts"), counts(class.verdicts(), usize::MAX)),
        (tr!("grade.mistakes"), mistakes),
        (tr!("grade.failed-cases"), counts(class.failed_cases(), LISTED)),
    ] {
        if !lines.is_empty() {
            text += &format!("\n{heading}\n{lines}");
        }
    }
    text
}

fn row(mark: &Mark) -> [String; 6] {
    let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
    [
        messages::name(mark.name.as_ref()),
        or_dash(mark.verdict.clone()),
        format!("{}/{}", mark.passed, mark.cases),
        or_dash(mark.seconds.map(|seconds| format!("{seconds:.2} s"))),
        or_dash(mark.memory.map(|bytes| format!("{} MiB", bytes.div_ceil(MIB)))),
        mark.mistake.clone().unwrap_or_default(),
    ]
}

/// Lines up columns, each to the right or to the left.
fn table<const N: usize>(rows: &[[String; N]], is_right: [bool; N], indent: &str) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = (0..N).map(|column| {
            let (cell, gap) = (&row[column], " ".repeat(widths[column] - row[column].width()));
            if is_right[column] { gap + cell } else { format!("{cell}{gap}") }
        });
        format!("{indent}{}\n", Vec::from_iter(cells).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

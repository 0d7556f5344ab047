//! The class's table, and what its students have in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use knockon::text::printable;
use textwrap::core::display_width;

use super::mark::Mark;
use super::worker::Outcome;
use crate::judge::MIB;
use crate::terminal::language::tr;

/// How many mistakes and cases are listed.
const LISTED: usize = 5;

pub fn text(outcomes: &[&Outcome]) -> String {
    let headings = [
        tr!("grade.name"),
        tr!("grade.score"),
        tr!("grade.verdict"),
        tr!("grade.passed"),
        tr!("grade.time"),
        tr!("grade.memory"),
        tr!("grade.mistake"),
    ];
    let rows = Vec::from_iter([headings].into_iter().chain(outcomes.iter().map(|it| row(it))));
    let mut text = table(&rows, [false, true, false, true, true, true, false], "");

    let marks = || outcomes.iter().map(|it| &it.mark);
    let notes = marks().filter_map(|mark| Some([mark.title(), mark.note.clone()?]));
    let counts = |counts: Vec<(String, usize)>| {
        let rows = counts.into_iter().map(|(what, count)| [count.to_string(), what]);
        table(&Vec::from_iter(rows), [true, false], "  ")
    };
    let verdicts = commonest(marks().map(|mark| verdict(mark.verdict.as_deref())), usize::MAX);
    // One mistake's advice can differ from student to student, as when it quotes a prompt.
    let advice = |(name, count): (&String, usize)| {
        let first = outcomes.iter().find(|it| it.mark.mistake.as_ref() == Some(name));
        (first.and_then(|it| it.advice.clone()).unwrap_or_default(), count)
    };
    let mistakes = commonest(marks().filter_map(|mark| mark.mistake.as_ref()), LISTED);
    let cases = commonest(outcomes.iter().flat_map(|it| it.failed.clone()), LISTED);
    for (heading, lines) in [
        (tr!("grade.notes"), table(&Vec::from_iter(notes), [false; 2], "  ")),
        (tr!("grade.verdicts"), counts(verdicts)),
        (tr!("grade.mistakes"), counts(mistakes.into_iter().map(advice).collect())),
        (tr!("grade.failed-cases"), counts(cases)),
    ] {
        if !lines.is_empty() {
            text += &format!("\n{heading}\n{lines}");
        }
    }
    text
}

fn row(Outcome { mark, advice, .. }: &Outcome) -> [String; 7] {
    let Mark { score, verdict, passed, cases, seconds, memory, .. } = mark;
    let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
    [
        mark.title(),
        or_dash(score.map(|score| format!("{score:.1}"))),
        or_dash(verdict.clone()),
        or_dash(passed.map(|passed| format!("{passed}/{cases}"))),
        or_dash(seconds.map(|seconds| format!("{seconds:.2} s"))),
        or_dash(memory.map(|bytes| format!("{} MiB", bytes.div_ceil(MIB)))),
        advice.clone().unwrap_or_default(),
    ]
}

fn verdict(code: Option<&str>) -> String {
    let words = match code {
        None => return tr!("summary.not-graded"),
        Some("AC") => tr!("summary.ac"),
        Some("PE") => tr!("summary.pe"),
        Some("RE") => tr!("summary.re"),
        Some("TLE") => tr!("summary.tle"),
        Some("MLE") => tr!("summary.mle"),
        Some("OLE") => tr!("summary.ole"),
        Some("CE") => tr!("summary.ce"),
        Some(_) => tr!("summary.wa"),
    };
    format!("{words} ({})", code.unwrap_or_default())
}

/// The `most` commonest things, each with its count. Ties are in their own order.
fn commonest<T: Ord>(things: impl Iterator<Item = T>, most: usize) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    things.for_each(|thing| *counts.entry(thing).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(most);
    counts
}

/// Lines up columns, each to the right or to the left, and makes them safe to print.
pub fn table<const N: usize>(rows: &[[String; N]], is_right: [bool; N], indent: &str) -> String {
    let rows = Vec::from_iter(rows.iter().map(|row| row.each_ref().map(|cell| printable(cell))));
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(is_right).map(|((cell, width), is_right)| {
            let gap = " ".repeat(width - display_width(cell));
            if is_right { gap + cell } else { format!("{cell}{gap}") }
        });
        format!("{indent}{}\n", Vec::from_iter(cells).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

//! The finding, for the person who wrote the program.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::compare::{Difference, same_ink, split_end};
use super::judge::{Tally, Trial, Verdict};
use super::problem::Problem;
use super::{Failure, Finding};
use crate::shared::program::{End, Limits, MIB};
use crate::shared::report::plural;
use crate::verbs::trace::Paint;

/// The columns that prose is wrapped at, and that a line of input is cut at.
const WIDTH: usize = 78;
/// The characters shown of a line that differs, and how many of them come before the difference.
const WINDOW: usize = 66;
const LEAD: usize = 20;
/// If the last difference is out of sight, the window has two parts, and the first is this wide.
const HEAD: usize = 34;
/// No program is merely slow on an input of this many bytes.
const TINY: usize = 500;
/// The most lines of steps that are shown in full.
const STEPS: usize = 24;
const EMPTY: &str = "(an empty line)";

pub fn write<P: Problem>(
    out: &mut impl Write,
    problem: &P,
    finding: &Finding<P::Input>,
    limits: Limits,
) -> io::Result<()> {
    match finding {
        Finding::Passed(tally) => write_pass(out, tally),
        Finding::Failed(failure) => write_failure(out, problem, failure, limits),
    }
}

fn write_pass(out: &mut impl Write, Tally { runs, most }: &Tally) -> io::Result<()> {
    let verdict = painted("AC", AnsiColor::Green.on_default().bold());
    let (cases, seconds) = (plural(runs, "case"), most.time.as_secs_f64());
    write!(out, "{verdict}: passed all {cases}, each within {:.2} s", seconds.max(0.01))?;
    if most.memory > 0 {
        write!(out, " and {} MiB", most.memory.div_ceil(MIB))?;
    }
    writeln!(out)
}

fn write_failure<P: Problem>(
    out: &mut impl Write,
    problem: &P,
    Failure { case, trial, mistakes }: &Failure<P::Input>,
    limits: Limits,
) -> io::Result<()> {
    let verdict = painted(trial.verdict.code(), AnsiColor::Red.on_default().bold());
    writeln!(out, "{verdict}: {}", headline(trial, limits))?;

    let origin = case.as_ref().map(|case| format!(", from case {case}")).unwrap_or_default();
    heading(out, &format!("Input ({}{origin})", P::summary(&trial.input)))?;
    let show = |line: &str| cut(if line.is_empty() { EMPTY } else { line }, WIDTH);
    write_ends(out, P::text(&trial.input).lines().map(show), 8, 2)?;
    if let Some(difference) = trial.difference() {
        write_difference(out, &difference, trial.verdict == Verdict::Presentation)?;
    }
    let has_finished = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Presentation);
    if !has_finished && !trial.run.errors.trim().is_empty() {
        heading(out, "The end of its standard error")?;
        let lines = trial.run.errors.trim_end().lines();
        write_ends(
            out,
            lines.map(|line| cut(&printable(&line.replace('\t', "    ")), 2 * WIDTH)),
            0,
            12,
        )?;
    }

    // Steps say nothing about white space or speed.
    if trial.verdict != Verdict::Presentation && mistakes.first() != Some(&problem.too_slow()) {
        let mut steps = Vec::new();
        problem.write_steps(&mut steps, &trial.input, trial.line())?;
        if !steps.is_empty() {
            heading(out, "The right steps")?;
            let steps = String::from_utf8_lossy(&steps);
            // A long game is for `view`, so only a glimpse of it is worth the room.
            let first = if steps.lines().count() <= STEPS { STEPS } else { 4 };
            write_ends(out, steps.lines().map(String::from), first, 4)?;
        }
    }
    for (index, mistake) in mistakes.iter().enumerate() {
        heading(out, if index == 0 { "The mistake" } else { "Another mistake" })?;
        write_wrapped(out, mistake.advice)?;
    }
    if mistakes.is_empty() && trial.verdict != Verdict::Presentation {
        writeln!(out, "\nNo known mistake explains this.")?;
        if trial.verdict == Verdict::TimeLimit && P::text(&trial.input).len() <= TINY {
            writeln!(
                out,
                "On so small an input, it is probably an endless loop or a wait for more input."
            )?;
        }
    }
    Ok(())
}

fn headline<Input>(trial: &Trial<Input>, limits: Limits) -> String {
    match trial.run.end {
        End::OutOfTime => format!("time limit exceeded: over {} s", limits.time.as_secs_f64()),
        End::OutOfMemory => format!("memory limit exceeded: over {} MiB", limits.memory / MIB),
        End::Flooded => "output limit exceeded: it printed far more than the answer".into(),
        End::Exited(status) if !status.success() => {
            let is_right = !trial.answer.is_empty() && same_ink(&trial.answer, &trial.run.output);
            let note = if is_right { ", after it printed the right answer" } else { "" };
            format!("runtime error: {}{note}", status.to_string().replacen(':', "", 1))
        }
        End::Exited(_) if trial.verdict == Verdict::Presentation => {
            "presentation error: only white space differs".into()
        }
        End::Exited(_) => "wrong answer".into(),
    }
}

fn write_difference(out: &mut impl Write, it: &Difference, is_untidy: bool) -> io::Result<()> {
    let (expected, got) = (split_end(it.expected).0, split_end(it.got).0);
    let same = expected.iter().zip(got).take_while(|(a, b)| a == b).count();
    let from_back = expected[same..].iter().rev().zip(got[same..].iter().rev());
    let same_at_end = from_back.take_while(|(a, b)| a == b).count();
    let has_stray_space = got.starts_with(b" ")
        || got.ends_with(b" ")
        || got.get(same) == Some(&b' ') && !expected.contains(&b' ');
    let shows_space = is_untidy || has_stray_space;
    let key = if shows_space { " (· is a space, ¶ a line end)" } else { "" };
    heading(out, &format!("Line {} of the output{key}", it.line))?;

    let longest = expected.len().max(got.len());
    let start = if longest <= WINDOW { 0 } else { same.saturating_sub(LEAD) };
    let is_split = longest - same_at_end > start + WINDOW;
    let dots = if start > 0 { "…" } else { "" };
    let show = |line: &[u8]| {
        let (body, has_end) = split_end(line);
        let piece = |start: usize, width: usize| {
            // No character is longer than four bytes.
            let shown = &body[start..body.len().min(start + 4 * (width + 1))];
            let text = printable(&String::from_utf8_lossy(shown));
            let end = if has_end { "¶" } else { "" };
            cut(&if shows_space { text.replace(' ', "·") + end } else { text }, width)
        };
        if line.is_empty() {
            "(no such line)".into()
        } else if body.is_empty() && !shows_space {
            EMPTY.into()
        } else if is_split && body.len() > start + WINDOW {
            let resume = (body.len() - same_at_end).saturating_sub(LEAD).max(start + HEAD);
            format!("{dots}{}{}", piece(start, HEAD), piece(resume, WINDOW - HEAD - 1))
        } else {
            format!("{dots}{}", piece(start, WINDOW))
        }
    };
    writeln!(out, "  expected  {}\n  got       {}", show(it.expected), show(it.got))?;
    if same > 0 {
        let indent = dots.chars().count() + same - start;
        let mark = painted("^", AnsiColor::Red.on_default().bold());
        writeln!(out, "            {:indent$}{mark} column {}", "", same + 1)?;
    }
    Ok(())
}

fn heading(out: &mut impl Write, title: &str) -> io::Result<()> {
    writeln!(out, "\n{}", painted(title, Style::new().bold()))
}

/// Writes lines, but only the first and last few of many.
fn write_ends(
    out: &mut impl Write,
    lines: impl Iterator<Item = String>,
    first: usize,
    last: usize,
) -> io::Result<()> {
    let mut lines = Vec::from_iter(lines);
    if let hidden @ 2.. = lines.len().saturating_sub(first + last) {
        lines.splice(first..first + hidden, [format!("… {hidden} more lines")]);
    }
    lines.iter().try_for_each(|line| writeln!(out, "  {line}"))
}

fn write_wrapped(out: &mut impl Write, prose: &str) -> io::Result<()> {
    let mut line = String::new();
    for word in prose.split(' ') {
        if line.len() + word.len() >= WIDTH {
            writeln!(out, " {line}")?;
            line.clear();
        }
        line.extend([" ", word]);
    }
    writeln!(out, " {line}")
}

fn painted(text: &str, style: Style) -> String {
    let style = Paint::for_stdout().style(style);
    format!("{style}{text}{style:#}")
}

fn cut(line: &str, width: usize) -> String {
    line.char_indices().nth(width).map_or(line.into(), |(end, _)| format!("{}…", &line[..end]))
}

/// Spells out what would be invisible, or would command the terminal.
fn printable(text: &str) -> String {
    let is_hidden = |c: char| c.is_control() || c == '\u{feff}';
    text.chars()
        .map(|c| if is_hidden(c) { c.escape_debug().to_string() } else { c.into() })
        .collect()
}

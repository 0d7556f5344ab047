//! Shots and pops.

use std::io::{self, Write};
use std::iter::repeat_n;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use knockon::Game;
use knockon::zuma::{Bead, Chain, Pop, Shot, Track};

use super::{FORMAT, Paint, TraceArgs};
use crate::shared::flags::{FileArg, LiveArg};
use crate::shared::report::plural;
use crate::shared::shots::Shots;
use crate::shared::source::Source;
use crate::shared::{Status, output};

/// Beads shown on each side of the action, and the most shown of one run.
const NEAR: usize = 20;
/// The width of the column that says what happens.
const WIDTH: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    live: LiveArg,
}

pub fn run(args: &Args) -> Result<Status> {
    let (steps, json) = (args.trace.steps()?, args.trace.json);
    let source = Source::open(&args.file, Game::Zuma)?;
    let mut shots = Shots::new(&source, args.live.live)?;
    let (mut out, paint) = (output::buffered()?, Paint::for_stdout());

    let skipped = (1..*steps.start()).map_while(|_| shots.play()).count() as u64;
    let reached_first = skipped + 1 == *steps.start();
    if !reached_first {
        shots.finish()?;
    }
    if json {
        let track = shots.track();
        writeln!(out, r#"{{"event":"start","format":{FORMAT},"game":"zuma","track":"{track}"}}"#)?;
    } else {
        let what = if skipped == 0 { "start" } else { "so far" };
        write_track(&mut out, paint, &skipped.to_string(), what, shots.track())?;
    }
    if reached_first {
        for step in steps {
            let Some(chain) = shots.play_or_flush(|| out.flush())? else { break };
            if json {
                write_json(&mut out, step, &chain)?;
            } else {
                write_text(&mut out, paint, step, &chain, shots.track())?;
            }
        }
        out.flush()?;
        shots.finish()?;
    }
    if json {
        writeln!(out, r#"{{"event":"end","track":"{}"}}"#, shots.track())?;
    } else {
        write_track(&mut out, paint, "", "end", shots.track())?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn write_json(out: &mut impl Write, step: u64, chain: &Chain) -> io::Result<()> {
    let Shot { at, bead } = chain.shot();
    writeln!(out, r#"{{"event":"shot","step":{step},"at":{at},"color":"{bead}"}}"#)?;
    chain.pops().try_for_each(|Pop { at, count, bead, .. }| {
        let fields = format_args!(r#""at":{at},"count":{count},"color":"{bead}""#);
        writeln!(out, r#"{{"event":"pop","step":{step},{fields}}}"#)
    })
}

/// Writes a step for a person. `track` is the one after it.
pub fn write_text(
    out: &mut impl Write,
    paint: Paint,
    step: u64,
    chain: &Chain,
    track: &Track,
) -> io::Result<()> {
    let Shot { at, bead } = chain.shot();
    // The beads on each side of the shot, nearest first: those that popped, then those that stay.
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (pop, before, after) in sides(chain) {
        left.extend(repeat_n(pop.bead, before));
        right.extend(repeat_n(pop.bead, after));
    }
    let gap = at - left.len();
    let staying: Vec<Bead> = track.range(gap.saturating_sub(NEAR + 1)..gap).collect();
    left.extend(staying.iter().rev());
    right.extend(track.range(gap + usize::from(chain.is_empty())..).take(NEAR + 1));

    let (mut left, mut right) = (&left[..], &right[..]);
    write!(out, "{step:>4}  {:WIDTH$}  ", format!("shot {bead} at {at}"))?;
    write_scene(out, paint, left, ("[", bead, 1, "]"), right)?;
    for (link, (pop, before, after)) in (1..).zip(sides(chain)) {
        (left, right) = (&left[before..], &right[after..]);
        let chained = if link > 1 { format!(", chain {link}") } else { String::new() };
        let what = format!("pop {} {} at {}{chained}", pop.count, pop.bead, pop.at);
        write!(out, "      {what:WIDTH$}  ")?;
        write_scene(out, paint, left, ("(", pop.bead, pop.count, ")"), right)?;
    }
    if !chain.is_empty() {
        write!(out, "      {:WIDTH$}  ", format!("leaves {}", plural(track.len(), "bead")))?;
        write_scene(
            out,
            paint,
            left,
            (if track.is_empty() { "-" } else { "" }, bead, 0, ""),
            right,
        )?;
    }
    Ok(())
}

/// Each pop, with how many of its beads were before the shot and how many after.
fn sides(chain: &Chain) -> impl Iterator<Item = (Pop, usize, usize)> {
    chain.pops().scan((chain.shot().at, 1), |(gap, shots), pop| {
        let before = *gap - pop.at;
        let after = pop.count - before - *shots;
        (*gap, *shots) = (pop.at, 0);
        Some((pop, before, after))
    })
}

/// A marked run between its neighbours, which are given nearest first.
fn write_scene(
    out: &mut impl Write,
    paint: Paint,
    left: &[Bead],
    (open, bead, count, close): (&str, Bead, usize, &str),
    right: &[Bead],
) -> io::Result<()> {
    write!(out, "{}", cut(left.len()))?;
    write_beads(out, paint, left.iter().take(NEAR).rev().copied())?;
    write!(out, "{open}")?;
    write_beads(out, paint, repeat_n(bead, count.min(NEAR)))?;
    write!(out, "{}{close}", cut(count))?;
    write_beads(out, paint, right.iter().take(NEAR).copied())?;
    writeln!(out, "{}", cut(right.len()))
}

/// A track's length and its first beads.
fn write_track(
    out: &mut impl Write,
    paint: Paint,
    step: &str,
    what: &str,
    track: &Track,
) -> io::Result<()> {
    write!(out, "{step:>4}  {:WIDTH$}  ", format!("{what}: {}", plural(track.len(), "bead")))?;
    write_beads(out, paint, track.range(..2 * NEAR))?;
    writeln!(out, "{}", if track.is_empty() { "-" } else { cut(track.len().saturating_sub(NEAR)) })
}

fn cut(beads: usize) -> &'static str {
    if beads > NEAR { "…" } else { "" }
}

fn write_beads(
    out: &mut impl Write,
    paint: Paint,
    mut beads: impl Iterator<Item = Bead>,
) -> io::Result<()> {
    use AnsiColor::*;
    const COLORS: [AnsiColor; 6] = [Red, Blue, Green, Yellow, Magenta, Cyan];
    beads.try_for_each(|bead| {
        let color = COLORS[(bead.letter() as usize - 'A' as usize) % COLORS.len()];
        let style: Style = paint.style(color.on_default());
        write!(out, "{style}{bead}{style:#}")
    })
}

//! The Zuma problem, in its two versions.

mod cases;
mod experiments;
mod games;
mod mistakes;
mod model;
mod shrink;
mod suspects;

use std::io;

use anyhow::Result;
use knockon::zuma::{Chain, Record, Shot, Track};

use super::judge::{Judge, Trial};
use super::problem::{Case, Experiment, Mistake, Problem, Suspects};
use super::shrink::Shrinker;
use crate::shared::report::plural;
use crate::verbs::trace::{self, Paint};
use crate::verbs::validate::zuma_limit;

/// How many shots are shown to explain a line: its own, and those just before.
const LAST_SHOTS: usize = 4;

#[derive(Clone, Copy, clap::Args)]
pub struct Zuma {
    /// The large version: 500,000 beads and shots, and only the last track is printed
    #[arg(long = "final")]
    is_final: bool,
}

impl Zuma {
    fn limit(self) -> usize {
        zuma_limit(self.is_final)
    }
}

impl Problem for Zuma {
    type Input = Record;
    type Fault = model::Fault;

    const EXTRA_TEXT: Mistake = mistakes::EXTRA_TEXT;

    fn cases(&self) -> Vec<Case<Record>> {
        cases::all(*self)
    }

    fn text(record: &Record) -> String {
        record.to_string()
    }

    fn summary(record: &Record) -> String {
        format!("{} and {}", plural(record.track.len(), "bead"), plural(record.shots.len(), "shot"))
    }

    fn answer(&self, record: &Record) -> Vec<u8> {
        let (mut track, mut lines) = (record.track.clone(), Vec::new());
        let mut write = |track: &Track, empty: &[u8]| {
            track.chunks().for_each(|letters| lines.extend_from_slice(letters));
            lines.extend_from_slice(if track.is_empty() { empty } else { b"\n" });
        };
        for &shot in &record.shots {
            play(&mut track, shot);
            if !self.is_final {
                write(&track, b"-\n");
            }
        }
        if self.is_final {
            write(&track, b"\n");
        }
        lines
    }

    fn write_steps(&self, out: &mut Vec<u8>, record: &Record, line: usize) -> io::Result<()> {
        let count = record.shots.len();
        let last = if self.is_final { count } else { line.min(count) };
        let mut track = record.track.clone();
        for (step, &shot) in (1..=last).zip(&record.shots) {
            let chain = play(&mut track, shot);
            if step + LAST_SHOTS > last {
                trace::zuma::write_text(out, Paint::for_stdout(), step as u64, &chain, &track)?;
            }
        }
        Ok(())
    }

    fn view(_: &Record, _: usize) -> String {
        "zuma view".into()
    }

    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<()> {
        shrink::shrink(shrinker, self.limit())
    }

    fn suspects(judge: &mut Judge<Self>, failure: &Trial<Record>) -> Result<Suspects<Self>> {
        suspects::all(judge, failure)
    }

    fn is_telling(record: &Record, fault: &model::Fault) -> bool {
        *fault != model::Fault::OtherVersion || record.shots.len() >= 2
    }

    fn predict(&self, record: &Record, faults: &[model::Fault]) -> Option<String> {
        model::answer(record, self.is_final, faults)
    }

    fn probes(&self) -> Vec<Record> {
        mistakes::probes()
    }

    fn experiments(&self, failure: &Trial<Record>) -> Vec<Experiment<Record>> {
        experiments::all(*self, failure)
    }

    fn too_slow(&self) -> Mistake {
        if self.is_final { mistakes::QUADRATIC } else { mistakes::TOO_SLOW }
    }
}

fn play(track: &mut Track, shot: Shot) -> Chain {
    track.shoot(shot).expect("every input that we make is legal")
}

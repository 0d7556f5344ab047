//! The Zuma problem, in its two versions.

mod by_hand;
mod cases;
mod experiments;
mod facts;
mod games;
mod likeness;
mod lines;
mod mistakes;
mod model;
mod nearby;
mod shrink;
mod suspects;

use std::io;

use self::games::play;
use super::knowledge::{Experiment, Facts, Knowledge, Suspects};
use super::problem::{Line, Problem, Recipe, numbered};
use crate::check::Strictness;
use crate::check::finding::{Difference, Mistake};
use crate::check::trial::shrink::{Shrinker, Stop};
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;
use crate::text::Error;
use crate::trace::Printer;
use crate::zuma::{Record, Version};
use crate::{Message, message};

/// How many shots are shown to explain a line: its own, and those just before.
const LAST_SHOTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Zuma {
    pub version: Version,
    pub strictness: Strictness,
}

impl Zuma {
    fn is_final(self) -> bool {
        self.version == Version::Final
    }
}

impl Problem for Zuma {
    type Input = Record;

    fn cases(&self) -> Vec<Recipe<Record>> {
        numbered(cases::all(self.version))
    }

    fn parse(&self, text: &[u8]) -> Result<Record, Error> {
        Record::read(text)
    }

    fn text(record: &Record) -> String {
        record.to_string()
    }

    fn size(record: &Record) -> Message {
        let beads = message!("count.beads", n = record.track.len());
        message!("size.zuma", beads, shots = message!("count.shots", n = record.shots.len()))
    }

    fn answer(&self, record: &Record) -> impl Iterator<Item = Vec<u8>> + Clone {
        let (version, mut track) = (self.version, record.track.clone());
        let (unprinted, printed) =
            record.shots.split_at(if self.is_final() { record.shots.len() } else { 0 });
        unprinted.iter().for_each(|&shot| _ = play(&mut track, shot));
        let last = self.is_final().then(|| lines::of(version, &track));
        let each = printed.iter().map(move |&shot| {
            play(&mut track, shot);
            lines::of(version, &track)
        });
        each.chain(last)
    }

    fn is_strict(&self) -> bool {
        self.strictness == Strictness::Strict
    }

    fn read_line<'a>(&self, line: &'a str) -> Line<'a> {
        lines::read(line)
    }
}

impl Knowledge for Zuma {
    type Fault = model::Fault;

    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<(), Stop> {
        shrink::shrink(shrinker, self.version.limit())
    }

    fn faults(&self) -> Vec<(model::Fault, Mistake)> {
        mistakes::faults(self.is_final())
    }

    fn suspects(tester: &mut Tester<Self>, failure: &Trial<Record>) -> io::Result<Suspects<Self>> {
        let (faults, more_probes) = suspects::all(tester, tester.problem.is_final(), failure)?;
        Ok(Suspects { faults, more_probes })
    }

    fn predict(&self, record: &Record, faults: &[model::Fault]) -> Option<String> {
        model::answer(record, self.is_final(), faults)
    }

    fn is_telling(record: &Record, fault: &model::Fault) -> bool {
        *fault != model::Fault::OtherVersion || record.shots.len() >= 2
    }

    fn probes(&self) -> Vec<Record> {
        mistakes::probes()
    }

    fn plain_inputs(&self) -> Vec<Record> {
        ["KLMN 2P", "QRST 1U 3V", "EFG 1H", "ABCCDE 2C", "PQRRSTU 3R", "UVWWXY 4W"]
            .map(games::written)
            .into()
    }

    fn experiments(&self, failure: &Trial<Record>) -> Vec<Experiment<Record>> {
        experiments::all(self.version, failure)
    }

    fn small_input(&self, random: &mut Random) -> Record {
        nearby::small_game(random)
    }

    fn is_small(record: &Record) -> bool {
        record.track.len() + record.shots.len() <= nearby::LARGEST
    }

    fn neighbours(&self, record: &Record) -> Vec<Record> {
        nearby::neighbours(record, self.version.limit())
    }

    fn facts(&self, record: &Record) -> Vec<Facts> {
        facts::of(record)
    }

    fn large_trigger(&self, record: &Record, of: usize) -> Message {
        let games::Extremes { longest, popped_at_once, .. } = games::extremes(record);
        message!(
            "trigger.large-game",
            of,
            size = Self::size(record),
            longest,
            index = record.shots.iter().map(|shot| shot.at).max().unwrap_or(0),
            popped = popped_at_once
        )
    }

    fn oddity(&self, wrong: &Difference) -> Option<Message> {
        lines::oddity(wrong)
    }

    fn likeness(&self, record: &Record, wrong: &Difference) -> Option<Message> {
        likeness::of(record, self.is_final(), wrong)
    }

    fn beginnings(&self, record: &Record) -> Vec<Record> {
        let counts = if self.is_final() { 0..0 } else { 1..record.shots.len() };
        counts
            .map(|count| Record { shots: record.shots[..count].into(), ..record.clone() })
            .collect()
    }

    fn advice_on_speed(&self, growth: f64) -> Message {
        // Work that is linear in the size doubles, work that is quadratic grows by 4, and so on.
        message!(match (self.is_final(), growth) {
            (true, 3.0..) => "advice.slow-final-quadratic",
            (true, _) => "advice.slow-final-linear",
            (false, 6.0..) => "advice.slow-zuma-cubic",
            (false, 3.0..) => "advice.slow-zuma-quadratic",
            (false, _) => "advice.slow-zuma-linear",
        })
    }

    fn steps(&self, record: &Record, line: usize, _: Option<usize>, printer: Printer) -> String {
        let count = record.shots.len();
        let last = if self.is_final() { count } else { line.min(count) };
        let (mut track, mut text) = (record.track.clone(), String::new());
        for (step, &shot) in (1..=last).zip(&record.shots) {
            let chain = play(&mut track, shot);
            if step + LAST_SHOTS > last {
                text += &printer.zuma_step(step as u64, &chain, &track);
            }
        }
        text
    }

    fn inputs_to_try(&self) -> Vec<Record> {
        cases::to_try()
    }

    fn input_of_line(&self, record: &Record, index: usize, before: Option<&str>) -> Option<Record> {
        if self.is_final() {
            return (record.shots.len() <= 1).then(|| record.clone());
        }
        // After a line that is no track, it is not known what the program holds.
        let is_track = |line: &&str| line.bytes().all(|it| it.is_ascii_uppercase() || it == b'-');
        let track = match before {
            Some(line) => Some(line).filter(is_track)?.parse().ok()?,
            None => record.track.clone(),
        };
        let shot = *record.shots.get(index).filter(|shot| shot.at <= track.len())?;
        Some(Record { track, shots: vec![shot] })
    }
}

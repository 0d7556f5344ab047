//! A Zuma program's own replay, held against the rules shot by shot.
//!
//! A right program passes through tracks that the rules do not have, as when it pops a run one bead
//! at a time. So a shot is judged by the track that it ends with.

use std::collections::HashSet;
use std::ops::Range;

use super::holder::{Holder, Mark, arrivals};
use super::rules::{Shots, Stage};
use crate::check::inside::Change;
use crate::check::inside::recording::Recording;
use crate::check::inside::subject::Subject;

/// A track, and the first step at which the holder has it.
pub type Reading = (usize, String);

pub fn readings(holder: &Holder, recording: &Recording) -> Vec<Reading> {
    let all = recording.moments().filter_map(|now| Some((now.step, holder.read(now)?)));
    let mut readings = Vec::from_iter(all);
    readings.dedup_by(|later, earlier| later.1 == earlier.1);
    readings
}

/// Whether a holder is a row that never has a run which is about to pop.
pub fn is_copy(holder: &Holder, lesson: &Recording) -> bool {
    let has_run =
        |track: &str| track.as_bytes().windows(3).any(|it| it[0] == it[1] && it[1] == it[2]);
    holder.list.next().is_none() && !readings(holder, lesson).iter().any(|it| has_run(&it.1))
}

/// The step at which the first track has been read, and that at which each shot is over.
/// `None` if they cannot be told.
pub fn ends(
    holder: &Holder,
    mark: Option<Mark>,
    run: &Recording,
    shots: &Shots,
) -> Option<Vec<usize>> {
    if let Some(mark) = mark {
        let mut steps = arrivals(run).remove(&mark).unwrap_or_default();
        steps.truncate(shots.len() + 1);
        return Some(steps);
    }
    // Then a shot is over when its line is printed, provided that the holder is not ahead of that.
    let has = |step, track: &str| holder.read(run.at(step)).is_some_and(|it| it == track);
    let Some(start) = (0..run.len()).find(|&step| has(step, shots.track_after(0))) else {
        return Some(Vec::new());
    };
    let mut ends = vec![start];
    let mut start = 0;
    for (shot, line) in (1..=shots.len()).zip(run.output.split_inclusive('\n')) {
        let step = run.moments().rfind(|now| now.printed().len() <= start)?.step;
        let is_its_own =
            has(step, shots.track_after(shot)) || has(step, line.trim().trim_matches('-'));
        let is_prompt = line.contains(|it: char| it.is_lowercase() || it == ':' || !it.is_ascii());
        (step >= ends[shot - 1] && (is_its_own || shots.len() == 1 && !is_prompt)).then_some(())?;
        ends.push(step);
        start += line.len();
    }
    (ends.len() >= shots.len()).then_some(ends)
}

/// The lines that leave the track in a form that the rules do not have, in shots that end right.
pub fn passing_lines(replay: &Replay) -> HashSet<(usize, usize)> {
    let right = (1..replay.wrong_shot().unwrap_or(replay.ends.len())).flat_map(|shot| {
        let is_stage =
            move |track: &str| replay.shots.stages[shot].iter().any(|it| it.track == track);
        replay.readings_in(shot).iter().filter(move |it| !is_stage(&it.1))
    });
    let calls = right.map(|it| replay.recording.at(it.0).before().call());
    calls.map(|call| (call.file, call.line)).collect()
}

/// Which of the stages the first reading is. It is none if it passes over one that a later reading
/// has: a list that is cut for an insertion may for a moment look as it will after the pop.
pub fn stage_of<'a>(
    stages: impl Iterator<Item = &'a str> + Clone,
    readings: &[Reading],
) -> Option<usize> {
    let ((_, track), later) = readings.split_first()?;
    let stage = stages.clone().position(|it| it == track)?;
    let is_early = stages.take(stage).any(|passed| later.iter().any(|it| it.1 == passed));
    (!is_early).then_some(stage)
}

pub struct Replay<'a> {
    pub recording: &'a Recording,
    pub shots: &'a Shots,
    pub ends: Vec<usize>,
    pub readings: Vec<Reading>,
    /// Whether the list is known to be the track. If not, only what it held may be said.
    pub is_certain: bool,
    /// Whether it gets each track only when the shot is over, as a copy for printing does.
    pub is_copy: bool,
}

impl Replay<'_> {
    /// The steps whose lines belong to a shot.
    pub fn steps_of(&self, shot: usize) -> Range<usize> {
        let start = shot.checked_sub(1).map_or(0, |it| self.ends[it]);
        start..self.ends.get(shot).copied().unwrap_or(self.recording.len())
    }

    pub fn readings_in(&self, shot: usize) -> &[Reading] {
        let Range { start, end } = self.steps_of(shot);
        let count = |step| self.readings.partition_point(|it| it.0 <= step);
        &self.readings[if shot == 0 { 0 } else { count(start) }..count(end)]
    }

    pub fn track_at(&self, step: usize) -> Option<&str> {
        self.readings.iter().rfind(|it| it.0 <= step).map(|it| it.1.as_str())
    }

    /// The first shot that ends with a wrong track, or that the run never finishes.
    pub fn wrong_shot(&self) -> Option<usize> {
        let is_right = |shot: usize| {
            self.ends
                .get(shot)
                .is_some_and(|&end| self.track_at(end) == Some(self.shots.track_after(shot)))
        };
        (0..=self.shots.len()).find(|&shot| !is_right(shot))
    }

    /// Each change up to the end of the first wrong shot, and the right steps that it lacks.
    pub fn changes(&self, subject: &Subject) -> Vec<Change> {
        let mut changes = Vec::<Change>::new();
        for shot in 0..=self.wrong_shot().unwrap_or(self.shots.len()) {
            let mut stages = &self.shots.stages[shot][..];
            let right = |stage: &Stage| Some((stage.cause.clone(), stage.track.clone()));
            let readings = self.readings_in(shot);
            let is_built = shot == 0 && self.wrong_shot() != Some(0);
            let start = if is_built { readings.len().saturating_sub(1) } else { 0 };
            for (index, (step, track)) in readings.iter().enumerate().skip(start) {
                let now = self.recording.at(*step);
                let reached = stage_of(stages.iter().map(|it| &*it.track), &readings[index..]);
                let skipped =
                    stages.split_off(..reached.map_or(0, |it| it + 1)).unwrap_or_default();
                let (own, skipped) = skipped.split_last().unzip();
                let skipped = skipped.unwrap_or_default().iter();
                changes.extend(skipped.map(|it| Change { shot, its: None, right: right(it) }));
                let its = Some((subject.line(now.before().call()), track.clone()));
                changes.push(Change { shot, its, right: own.and_then(right) });
            }
            changes.extend(stages.iter().map(|it| Change { shot, its: None, right: right(it) }));
        }
        changes
    }
}

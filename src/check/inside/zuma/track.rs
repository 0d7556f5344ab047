//! A Zuma program's own replay, held against the rules shot by shot.
//!
//! A right program passes through tracks that the rules do not have, as when it pops a run one bead
//! at a time. So a shot is judged by the track that it ends with. Only in the first that ends wrong
//! are the changes gone through, to find the one from which the track never recovers.

use std::collections::HashSet;
use std::ops::Range;

use super::holder::{Holder, Mark, arrivals};
use super::rules::{Shots, Stage};
use crate::check::inside::recording::{End, Recording};
use crate::check::inside::subject::{Subject, first, last};
use crate::check::inside::{Change, Claim, Statement};
use crate::zuma::Version;
use crate::{Message, message};

/// The most lines that are given with a statement.
const LINES: usize = 12;

/// A track, and the first step at which the holder has it.
type Reading = (usize, String);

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
    fn steps_of(&self, shot: usize) -> Range<usize> {
        let start = shot.checked_sub(1).map_or(0, |it| self.ends[it]);
        start..self.ends.get(shot).copied().unwrap_or(self.recording.len())
    }

    fn readings_in(&self, shot: usize) -> &[Reading] {
        let Range { start, end } = self.steps_of(shot);
        let count = |step| self.readings.partition_point(|it| it.0 <= step);
        &self.readings[if shot == 0 { 0 } else { count(start) }..count(end)]
    }

    fn track_at(&self, step: usize) -> Option<&str> {
        self.readings.iter().rfind(|it| it.0 <= step).map(|it| it.1.as_str())
    }

    /// The first shot that ends with a wrong track, or that the run never finishes.
    fn wrong_shot(&self) -> Option<usize> {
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
            for (step, track) in
                &readings[if is_built { readings.len().saturating_sub(1) } else { 0 }..]
            {
                let now = self.recording.at(*step);
                let reached = stages.iter().position(|it| it.track == *track);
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

    /// What goes wrong with the track first, and the step by which that is done.
    pub fn fault(
        &self,
        subject: &Subject,
        passing: &HashSet<(usize, usize)>,
    ) -> Option<(Statement, usize)> {
        // Of a list that may not be the track, it is only said that it never had the first.
        let shot = self.wrong_shot().filter(|&shot| self.is_certain || shot == 0)?;
        let (steps, is_over) = (self.steps_of(shot), shot < self.ends.len());
        let start = self.shots.track_after(shot.saturating_sub(1));
        let stages = match shot {
            0 => Vec::from_iter((0..=start.len()).map(|length| &start[..length])),
            _ => [start]
                .into_iter()
                .chain(self.shots.stages[shot].iter().map(|it| &*it.track))
                .collect(),
        };
        let (goal, readings) = (stages[stages.len() - 1], self.readings_in(shot));

        // The last stage that it reaches, when it does, and its changes after that.
        let (mut reached, mut since, mut rest) = (0, steps.start, readings);
        for (index, (step, track)) in readings.iter().enumerate() {
            if let Some(stage) = stages[reached..].iter().position(|it| it == track) {
                (reached, since, rest) = (reached + stage, *step, &readings[index + 1..]);
            }
        }
        let is_pop_due = shot > 0 && stages.len() > 2 && reached < stages.len() - 1;
        let is_on_the_way = |track: &str| {
            is_pop_due && is_within(track, stages[reached.max(1)]) && is_within(goal, track)
        };
        let strays = Vec::from_iter(rest.iter().skip_while(|it| is_on_the_way(&it.1)));
        let is_passing = |it: &Reading| {
            let call = self.recording.at(it.0).before().call();
            passing.contains(&(call.file, call.line))
        };
        // A line that shifts an array strays in right shots too. What counts is where it ends.
        // So does one that splits or joins runs.
        let holder = subject.holder.as_ref()?;
        let is_sure = |it: &Reading| match holder.list.next() {
            Some(_) => holder.count.is_none(),
            None => !is_passing(it),
        };
        let stray = strays.iter().find(|it| is_sure(it)).or(strays.last());

        let due = self.shots.stages[shot]
            .get(if shot == 0 { 0 } else { reached })
            .filter(|_| reached < stages.len() - 1);
        let rules = match due {
            _ if shot == 0 => message!("inside.rules-start", track = shown(goal)),
            _ if self.is_copy => message!("inside.rules-end", track = shown(goal)),
            Some(stage) => message!(
                "inside.rules-next",
                from = shown(stages[reached]),
                cause = stage.cause.clone(),
                track = shown(&stage.track)
            ),
            None => message!("inside.rules-stop", track = shown(goal)),
        };
        // The bead of the first shot shows that the reading of the first track was over by then.
        let is_shot = |bead| {
            !goal.contains(bead)
                && self.shots.stages.get(1).is_some_and(|it| it[0].track.contains(bead))
        };
        let is_unread = shot == 0 && !is_over && reached < stages.len() - 1;
        if is_unread && stray.is_some_and(|it| it.1.contains(is_shot)) {
            let what = message!("inside.unread", track = shown(stages[reached]), rules);
            let lines = last(subject.trail(0..since), LINES);
            return Some((
                subject.statement(Claim::Missed, since.checked_sub(1)?, what, lines),
                since,
            ));
        }
        if let Some((step, track)) = stray {
            let now = self.recording.at(*step);
            let is_fresh = self.recording.end == End::Limit && step + 100 > self.recording.len();
            if now.follows_gap() || !is_over && is_fresh {
                return None;
            }
            let (cause, name) = (now.before(), subject.list.as_ref()?.name());
            let key = if subject.has_freed_node(now) {
                "inside.still-freed"
            } else if track.contains(['?', '…']) || !self.is_certain {
                "inside.wrong-list"
            } else {
                "inside.wrong-change"
            };
            let what = message!(key, line = cause.call().line, name, track = shown(track), rules);
            let lines = last(subject.trail(since.min(cause.step)..*step), LINES);
            return Some((subject.statement(Claim::WrongChange, cause.step, what, lines), *step));
        }
        let has_quit = !is_over && self.recording.end == End::Exit && shot > 0;
        let track = self.track_at(steps.end).filter(|_| (is_over || has_quit) && self.is_certain);
        let track = shown(track?);
        let key = if has_quit {
            // Its last shot may be done, though the head of its loop does not come round again.
            due.map(|_| "inside.quits")?
        } else if shot == 0 {
            "inside.unread"
        } else if is_pop_due && reached > 0 && !self.is_copy {
            "inside.missed-pop"
        } else {
            "inside.missed-shot"
        };
        let end = steps.end.min(self.recording.next_print(since).max(since + 1));
        let mut lines = first(subject.trail(since..end), LINES);
        let step = lines.first().map_or(since, |it| it.step);
        // A program that works on a copy has made its choice before the holder changes.
        if self.is_copy {
            lines = last(subject.trail(steps.start..end), 2 * LINES);
        } else if lines.len() < LINES / 2 {
            lines.splice(..0, last(subject.trail(steps.start..since), LINES - lines.len()));
        }
        Some((
            subject.statement(Claim::Missed, step, message!(key, shot, track, rules), lines),
            steps.end,
        ))
    }

    /// If the run ends within a shot whose track is right so far: the step of the rules that is due.
    pub fn unfinished(&self) -> Option<Message> {
        let shot = self.wrong_shot().filter(|&shot| {
            self.is_certain && !self.is_copy && shot > 0 && shot == self.ends.len()
        })?;
        let (track, stages) = (self.track_at(usize::MAX)?, &self.shots.stages[shot]);
        let mut before = [self.shots.track_after(shot - 1)]
            .into_iter()
            .chain(stages.iter().map(|it| &*it.track));
        Some(match stages.get(before.position(|it| it == track)?) {
            Some(due) => {
                message!("inside.unfinished", shot, track = shown(track), cause = due.cause.clone())
            }
            None => message!("inside.shot-done", shot, track = shown(track)),
        })
    }

    /// Where the track is right throughout: the lines that print it wrongly.
    pub fn misprint(&self, subject: &Subject, version: Version) -> Option<Statement> {
        let (line, _) = self.shots.first_wrong_line(&self.recording.output, version)?;
        let shot = if version == Version::Final { self.shots.len() } else { line };
        if !self.is_certain || self.wrong_shot().is_some_and(|wrong| wrong <= shot) {
            return None;
        }
        let steps = self.steps_of(shot);
        let since = self.readings_in(shot).last().map_or(steps.start, |it| it.0);
        let end = steps.end.max(self.recording.next_print(since) + 1);
        let lines = last(subject.trail(since..end), LINES);
        let what = message!("inside.misprint", shot, track = shown(self.shots.track_after(shot)));
        Some(subject.statement(Claim::Misprint, self.recording.next_print(since), what, lines))
    }
}

/// With no track to follow: the lines that lead to the first wrong line of the output.
pub fn before_wrong_line(subject: &Subject, input: &str, version: Version) -> Option<Statement> {
    let (shots, recording) = (Shots::new(&input.parse().ok()?)?, &subject.recording);
    let (number, offset) = shots.first_wrong_line(&recording.output, version)?;
    let printing = |offset| recording.moments().rfind(|now| now.printed().len() <= offset);
    let end = printing(Some(offset).filter(|&it| it < recording.output.len())?)?.step;
    let start = offset.checked_sub(1).and_then(printing).map_or(0, |now| now.step + 1);
    let lines = last(subject.trail(start..end + 1), 2 * LINES);
    Some(subject.statement(Claim::Recorded, end, message!("inside.before-line", number), lines))
}

/// Whether a track is another with some beads taken out.
fn is_within(part: &str, whole: &str) -> bool {
    let mut whole = whole.chars();
    part.chars().all(|bead| whole.any(|it| it == bead))
}

fn shown(track: &str) -> Message {
    if track.is_empty() { message!("inside.empty") } else { track.into() }
}

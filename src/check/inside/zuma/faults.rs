//! What is said of a Zuma program's replay, and the lines that bear it out.
//!
//! Only in the first shot that ends wrong are the changes gone through, to find the one from which
//! the track never recovers.

use std::collections::HashSet;

use super::rules::{Shots, Stage};
use super::track::{Reading, Replay, stage_of};
use crate::check::inside::recording::End;
use crate::check::inside::subject::{Subject, first, last};
use crate::check::inside::{Claim, Statement};
use crate::zuma::Version;
use crate::{Message, message};

/// The most lines that are given with a statement.
const LINES: usize = 12;

/// A statement, and the step by which what it tells of is done.
type Fault = (Statement, usize);

/// How far a program follows the rules in the first shot that it gets wrong.
struct WrongShot<'a> {
    run: &'a Replay<'a>,
    /// Shot 0 is the reading of the first track.
    shot: usize,
    /// The tracks that the rules go through, from the one before the shot.
    stages: Vec<&'a str>,
    /// The last of those that it reaches, the step at which it does, and its changes after that.
    reached: usize,
    since: usize,
    rest: &'a [Reading],
}

impl<'a> WrongShot<'a> {
    fn new(run: &'a Replay<'a>, shot: usize) -> Self {
        let start = run.shots.track_after(shot.saturating_sub(1));
        let later = run.shots.stages[shot].iter().map(|it| &*it.track);
        let stages = match shot {
            0 => Vec::from_iter((0..=start.len()).map(|length| &start[..length])),
            _ => [start].into_iter().chain(later).collect(),
        };
        let readings = run.readings_in(shot);
        let (mut reached, mut since, mut rest) = (0, run.steps_of(shot).start, readings);
        for (index, (step, track)) in readings.iter().enumerate() {
            let next = stage_of(stages[reached + 1..].iter().copied(), &readings[index..]);
            let ahead = if track == stages[reached] { Some(0) } else { next.map(|it| it + 1) };
            if let Some(ahead) = ahead {
                (reached, since, rest) = (reached + ahead, *step, &readings[index + 1..]);
            }
        }
        Self { run, shot, stages, reached, since, rest }
    }

    fn goal(&self) -> &str {
        self.stages[self.stages.len() - 1]
    }

    fn is_over(&self) -> bool {
        self.shot < self.run.ends.len()
    }

    /// The step of the rules that it does not reach.
    fn due(&self) -> Option<&Stage> {
        let stage =
            self.run.shots.stages[self.shot].get(if self.shot == 0 { 0 } else { self.reached });
        stage.filter(|_| self.reached < self.stages.len() - 1)
    }

    fn is_pop_due(&self) -> bool {
        self.shot > 0 && self.stages.len() > 2 && self.due().is_some()
    }

    /// What the rules do from where it has got to, in a sentence.
    fn rules(&self) -> Message {
        match self.due() {
            _ if self.shot == 0 => message!("inside.rules-start", track = shown(self.goal())),
            _ if self.run.is_copy => message!("inside.rules-end", track = shown(self.goal())),
            Some(stage) => message!(
                "inside.rules-next",
                from = shown(self.stages[self.reached]),
                cause = stage.cause.clone(),
                track = shown(&stage.track)
            ),
            None => message!("inside.rules-stop", track = shown(self.goal())),
        }
    }

    /// The change that no right program would make, of those that `is_sure` holds for if any.
    fn stray(&self, is_sure: impl Fn(&Reading) -> bool) -> Option<&Reading> {
        let is_on_the_way = |(_, track): &&Reading| {
            self.is_pop_due()
                && is_within(track, self.stages[self.reached.max(1)])
                && is_within(self.goal(), track)
        };
        let strays = self.rest.iter().skip_while(is_on_the_way);
        strays.clone().find(|it| is_sure(it)).or(strays.last())
    }

    /// Whether a track has the bead of the first shot, though the first track is not all read.
    fn is_shot_too_soon(&self, track: &str) -> bool {
        let first_shot = self.run.shots.stages.get(1).map_or("", |it| &it[0].track);
        let is_unread = self.shot == 0 && !self.is_over() && self.due().is_some();
        is_unread && track.contains(|bead| !self.goal().contains(bead) && first_shot.contains(bead))
    }

    fn unread(&self, subject: &Subject) -> Option<Fault> {
        let (track, rules) = (shown(self.stages[self.reached]), self.rules());
        let what = message!("inside.unread", track, rules);
        let lines = last(subject.trail(0..self.since), LINES);
        Some((
            subject.statement(Claim::Missed, self.since.checked_sub(1)?, what, lines),
            self.since,
        ))
    }

    fn wrong_change(&self, subject: &Subject, &(step, ref track): &Reading) -> Option<Fault> {
        let (recording, rules) = (self.run.recording, self.rules());
        let now = recording.at(step);
        let is_fresh = recording.end == End::Limit && step + 100 > recording.len();
        if now.follows_gap() || !self.is_over() && is_fresh {
            return None;
        }
        let (cause, name) = (now.before(), subject.list.as_ref()?.name());
        let key = if subject.has_freed_node(now) {
            "inside.still-freed"
        } else if track.contains(['?', '…']) || !self.run.is_certain {
            "inside.wrong-list"
        } else {
            "inside.wrong-change"
        };
        let what = message!(key, line = cause.call().line, name, track = shown(track), rules);
        let lines = last(subject.trail(self.since.min(cause.step)..step), LINES);
        Some((subject.statement(Claim::WrongChange, cause.step, what, lines), step))
    }

    /// Its track stays right as far as it goes, so it has passed over a step.
    fn missed_step(&self, subject: &Subject) -> Option<Fault> {
        let Self { run, shot, since, .. } = *self;
        let steps = run.steps_of(shot);
        let has_quit = !self.is_over() && run.recording.end == End::Exit && shot > 0;
        let track = run.track_at(steps.end).filter(|_| self.is_over() || has_quit);
        let track = shown(track.filter(|_| run.is_certain)?);
        let key = if has_quit {
            // Its last shot may be done, though the head of its loop does not come round again.
            self.due().map(|_| "inside.quits")?
        } else if shot == 0 {
            "inside.unread"
        } else if self.is_pop_due() && self.reached > 0 && !run.is_copy {
            "inside.missed-pop"
        } else {
            "inside.missed-shot"
        };
        let end = steps.end.min(run.recording.next_print(since).max(since + 1));
        let mut lines = first(subject.trail(since..end), LINES);
        let step = lines.first().map_or(since, |it| it.step);
        // A program that works on a copy has made its choice before the holder changes.
        if run.is_copy {
            lines = last(subject.trail(steps.start..end), 2 * LINES);
        } else if lines.len() < LINES / 2 {
            lines.splice(..0, last(subject.trail(steps.start..since), LINES - lines.len()));
        }
        let what = message!(key, shot, track, rules = self.rules());
        Some((subject.statement(Claim::Missed, step, what, lines), steps.end))
    }
}

impl Replay<'_> {
    /// What goes wrong with the track first. `passing` has the lines that stray in right shots too.
    pub fn fault(&self, subject: &Subject, passing: &HashSet<(usize, usize)>) -> Option<Fault> {
        // Of a list that may not be the track, it is only said that it never had the first.
        let shot = self.wrong_shot().filter(|&shot| self.is_certain || shot == 0)?;
        let (wrong, holder) = (WrongShot::new(self, shot), subject.holder.as_ref()?);
        // A line that shifts an array, or splits or joins runs, strays on its way. What counts is
        // where it ends.
        let is_sure = |it: &Reading| {
            let call = self.recording.at(it.0).before().call();
            match holder.list.next() {
                Some(_) => holder.count.is_none(),
                None => !passing.contains(&(call.file, call.line)),
            }
        };
        match wrong.stray(is_sure) {
            Some((_, track)) if wrong.is_shot_too_soon(track) => wrong.unread(subject),
            Some(stray) => wrong.wrong_change(subject, stray),
            None => wrong.missed_step(subject),
        }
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

//! A Zuma program: where it keeps the track, and where that leaves the rules.

mod faults;
pub mod holder;
mod leftovers;
mod rules;
mod track;

use self::holder::Holder;
pub use self::holder::LESSON;
use self::rules::Shots;
use self::track::Replay;
use super::recording::Recording;
use super::subject::last;
use super::{Change, Claim, Inside, links};
use crate::message;
use crate::zuma::Version;

impl Inside {
    pub(super) fn study_zuma(&mut self, version: Version, lesson: Option<Recording>) {
        let input = self.input.clone();
        if self.study_track(&input, version, lesson).is_none() && self.wrong().is_none() {
            self.statements.extend(faults::before_wrong_line(&self.subject, &input, version));
        }
    }

    /// `None` if the track cannot be followed shot by shot.
    fn study_track(
        &mut self,
        input: &str,
        version: Version,
        lesson: Option<Recording>,
    ) -> Option<()> {
        let [shots, lesson_shots] = [input, LESSON].map(|it| Shots::new(&it.parse().ok()?));
        let (shots, lesson_shots, lesson) = (shots?, lesson_shots?, lesson?);
        // If it prints a right track that the chain never has, then the chain is being misread.
        let second = lesson_shots.track_after(1);
        let likeliest = Holder::likeliest(&lesson, lesson_shots.track_after(0)).filter(|holder| {
            lesson.output.lines().all(|it| it.trim() != second)
                || track::readings(holder, &lesson).iter().any(|it| it.1 == second)
        });
        let learnt = holder::learn(&lesson, &lesson_shots, likeliest.as_ref());
        let (is_certain, mark) = (learnt.is_some(), learnt.as_ref().and_then(|it| it.1));
        let holder = learnt.map(|it| it.0).or(likeliest)?;
        let subject = &mut self.subject;
        subject.back = links::back_link(&holder.list, &lesson);
        (subject.list, subject.holder) = (Some(holder.list.clone()), Some(holder.clone()));

        let is_copy = track::is_copy(&holder, &lesson);
        let replay = |recording, shots| {
            let ends = track::ends(&holder, mark, recording, shots)?;
            Some(Replay {
                recording,
                shots,
                ends,
                readings: track::readings(&holder, recording),
                is_certain,
                is_copy,
            })
        };
        let (subject, name) = (&self.subject, holder.list.name());
        let Some(run) = replay(&subject.recording, &shots) else {
            self.summary = message!("inside.likely-holder", name);
            self.changes = Vec::from_iter(
                track::readings(&holder, &subject.recording).into_iter().map(|(step, track)| {
                    let line = subject.line(subject.recording.at(step).before().call());
                    Change { shot: 0, its: Some((line, track)), right: None }
                }),
            );
            self.statements = self.faults_of_links(&[], usize::MAX);
            return None;
        };
        let passing =
            replay(&lesson, &lesson_shots).map(|it| track::passing_lines(&it)).unwrap_or_default();
        let (fault, until) = run.fault(subject, &passing).unzip();
        let fault = fault.or_else(|| run.misprint(subject, version));
        let mut statements = self.faults_of_links(&run.ends, until.unwrap_or(usize::MAX));
        let is_explained = !statements.is_empty();
        // What a freed node holds is anyone's guess, and so is a track with one in it.
        let fault = fault.filter(|_| statements.iter().all(|it| it.claim != Claim::FreedNode));
        let leftovers =
            fault.iter().filter(|_| !is_explained).flat_map(|it| run.leftovers(subject, &it.lines));
        let leftovers = Vec::from_iter(leftovers);
        statements.extend(fault.into_iter().chain(leftovers).map(|mut it| {
            // With the cause known, its effect needs only a glance.
            it.lines = last(it.lines, if is_explained { 3 } else { usize::MAX });
            it
        }));

        if statements.first().is_some_and(|it| it.claim != Claim::BrokenLink) && is_certain {
            statements.extend(links::unused_link(subject, &run.ends));
        }

        let key = match (is_certain, holder.list.next()) {
            (false, _) => "inside.likely-holder",
            (true, Some(_)) => "inside.holder-chain",
            (true, None) if is_copy => "inside.copy",
            (true, None) => "inside.holder",
        };
        self.unfinished = run.unfinished();
        (self.changes, self.ends) = (run.changes(subject), run.ends);
        (self.summary, self.holder) = (message!(key, name = &name), is_certain.then_some(name));
        (self.statements, self.replay_steps) = (statements, (0..=shots.len()).collect());
        Some(())
    }
}

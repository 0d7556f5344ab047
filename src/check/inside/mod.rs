//! Looking inside a program: a recording of its run, line by line, held against the rules.
//!
//! A recorder knows a language and no game. It prints each step in one format, which
//! `recording.rs` describes. This module knows the games and no language:
//!
//! | File | Job |
//! |---|---|
//! | `list`, `expression` | Reading a moment: its lists, and the values that a line names |
//! | `holder`, `track` | Zuma: where the track is kept, and where it leaves the rules |
//! | `piles`, `search`, `row` | Accordion: how piles are kept, which list has them, and where they leave the rules |
//! | `links` | Broken links and freed nodes, in either game |
//! | `subject`, `film` | Values as a person reads them, and all steps for the page |

mod expression;
mod film;
mod holder;
mod links;
mod list;
mod piles;
mod recording;
mod row;
mod rules;
mod search;
mod statement;
mod subject;
mod track;

use self::holder::{Holder, LESSON};
use self::recording::{End, Recording};
use self::row::Game;
use self::rules::Shots;
pub use self::statement::{Change, Claim, Ran, Source, SourceLine, Statement};
use self::subject::{Subject, last};
use self::track::Replay;
use super::Task;
use crate::accordion::{self, Deck, Judge};
use crate::zuma::{Record, Version};
use crate::{Message, message};

/// The most beads and shots together that are recorded. A recorder gives 128 items of an array.
pub const MOST_BEADS: usize = 100;
/// The most decks that are recorded.
pub const MOST_DECKS: usize = 2;

/// After how many steps a recorder stops, at its first try and at most. A small game needs a few
/// hundred, and a deck that `check` has shrunk mostly goes wrong near its start.
pub fn most_steps(input: &str) -> [usize; 2] {
    match input {
        search::LESSON => [1_200; 2],
        _ if input.len() < 60 => [3_000; 2],
        _ => [3_000, 20_000],
    }
}

/// What a recording shows of one run.
pub struct Inside {
    /// The variable that keeps the track or the piles, if that is certain.
    pub holder: Option<String>,
    /// A sentence that says so, or says that it is not known.
    pub summary: Message,
    /// The holder's changes beside the right steps, as far as the first wrong shot.
    pub changes: Vec<Change>,
    /// Causes come before their effects.
    pub statements: Vec<Statement>,
    /// If it crashed: the line, and the values on it.
    pub crash: Option<Ran>,
    task: Task,
    input: String,
    /// What was still to do when the run ended.
    unfinished: Option<Message>,
    subject: Subject,
    /// The step at which the first track is read, and those at which each shot or move is over.
    ends: Vec<usize>,
    /// The step of the right replay that goes with each of those.
    replay_steps: Vec<usize>,
    /// The Accordion deck that is followed.
    deck: Option<Deck>,
}

impl Inside {
    /// The inputs on which to record a program, to learn what it does on the first of them.
    /// `None` if that is not valid, or is too large to record.
    pub fn inputs(task: Task, input: &str) -> Option<Vec<&str>> {
        match task {
            Task::Zuma(..) => {
                let Record { track, shots } = input.parse().ok()?;
                (track.len() + shots.len() <= MOST_BEADS).then(|| vec![input, LESSON])
            }
            Task::Accordion(_) => {
                (1..=MOST_DECKS).contains(&decks(input)?.len()).then(|| vec![input, search::LESSON])
            }
        }
    }

    /// Studies what a recorder printed for each of [`Self::inputs`]. `departs_at` is the number of
    /// the card at which an Accordion program is known to leave the rules. `None` if no step was
    /// recorded.
    pub fn new(
        task: Task,
        input: &str,
        departs_at: Option<usize>,
        sources: Vec<Source>,
        recordings: &[String],
    ) -> Option<Self> {
        let mut recordings = recordings.iter().map(|it| Recording::read(it));
        let recording = recordings.next()??;
        let mut it = Self {
            task,
            input: input.into(),
            unfinished: None,
            holder: None,
            summary: message!("inside.no-holder"),
            changes: Vec::new(),
            statements: Vec::new(),
            crash: None,
            subject: Subject {
                recording,
                sources,
                list: None,
                holder: None,
                piles: None,
                back: None,
            },
            ends: Vec::new(),
            replay_steps: Vec::new(),
            deck: None,
        };
        let lesson = recordings.next().flatten();
        match task {
            Task::Zuma(version, _) => {
                if it.study_track(input, version, lesson).is_none() && it.wrong().is_none() {
                    it.statements.extend(track::before_wrong_line(&it.subject, input, version));
                }
            }
            Task::Accordion(judge) => _ = it.study_piles(judge, departs_at, lesson),
        }
        it.study_end();
        Some(it)
    }

    /// The first thing that goes wrong.
    pub fn wrong(&self) -> Option<&Statement> {
        self.statements.iter().find(|it| it.claim.is_fault())
    }

    /// Whether the recorder stopped before anything had gone wrong, so that more steps may show more.
    pub fn is_too_short(&self) -> bool {
        self.subject.recording.end == End::Limit && self.wrong().is_none()
    }

    /// Whether values may have nodes in them, named as in `B@2`.
    pub fn names_nodes(&self) -> bool {
        let Subject { holder, piles, list, .. } = &self.subject;
        let next = list.as_ref().and_then(|it| it.next());
        next.is_some_and(|it| it.array.is_none()) && (holder.is_some() || piles.is_some())
    }

    /// The file that the user named.
    pub fn main_file(&self) -> Option<&str> {
        Some(&self.subject.sources.first()?.name)
    }

    /// All that the program printed in this run.
    pub fn output(&self) -> &str {
        &self.subject.recording.output
    }

    fn study_track(
        &mut self,
        input: &str,
        version: Version,
        lesson: Option<Recording>,
    ) -> Option<()> {
        let [shots, lesson_shots] = [input, LESSON].map(|it| Shots::new(&it.parse().ok()?));
        let (shots, lesson_shots, lesson) = (shots?, lesson_shots?, lesson?);
        let learnt = holder::learn(&lesson, &lesson_shots);
        let (is_certain, mark) = (learnt.is_some(), learnt.as_ref().and_then(|it| it.1));
        let holder = learnt
            .map(|it| it.0)
            .or_else(|| Holder::likeliest(&lesson, lesson_shots.track_after(0)))?;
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

    fn study_piles(
        &mut self,
        judge: Judge,
        departs_at: Option<usize>,
        lesson: Option<Recording>,
    ) -> Option<()> {
        let subject = &mut self.subject;
        let game = Game::first_wrong(&subject.recording, &decks(&self.input)?, judge)?;
        let lesson = lesson.zip(decks(search::LESSON)).and_then(|(recording, decks)| {
            Some((Game::first_wrong(&recording, &decks, judge)?, recording))
        });
        let mut games = vec![(&game, &subject.recording)];
        games.extend(lesson.as_ref().map(|it| (&it.0, &it.1)));
        let piles = search::find(&games);
        let list = piles.as_ref().map(|it| it.list.clone());
        let list = list.or_else(|| search::longest_chain(&subject.recording));
        // One that moves a card while it is still dealing does not lay out the whole deck first.
        let is_dealer = piles.as_ref().is_some_and(|piles| {
            games.iter().any(|it| row::Replay::new(piles, it.0, it.1).moves_as_it_deals())
        });
        let back = games.iter().find_map(|it| links::back_link(list.as_ref()?, it.1));
        (subject.piles, subject.list, subject.back) = (piles, list, back);
        self.deck = Some(game.play.deck);

        let subject = &self.subject;
        let Some(piles) = &subject.piles else {
            self.summary = message!("inside.no-piles");
            self.statements = self.faults_of_links(&[], usize::MAX);
            let card = game.play.deck.cards().get(departs_at?.checked_sub(1)?)?;
            self.statements.extend(row::around_card(subject, *card));
            return None;
        };
        let (run, name) = (row::Replay::new(piles, &game, &subject.recording), piles.title());
        let (faults, until) = run.faults(subject, is_dealer);
        let mut statements = self.faults_of_links(&run.pauses(), until);
        // What a freed node holds is anyone's guess, and so is a row with one in it.
        if statements.iter().all(|it| it.claim != Claim::FreedNode) {
            let most = if statements.is_empty() { usize::MAX } else { 3 };
            statements.extend(
                faults.into_iter().map(|it| Statement { lines: last(it.lines, most), ..it }),
            );
        }
        let key = match piles.list.next() {
            Some(link) if link.array.is_some() => "inside.holder-piles-indices",
            Some(_) => "inside.holder-piles-chain",
            None => "inside.holder-piles",
        };
        self.summary = message!(key, name = &name);
        if piles.cards.is_none() {
            let (first, second) = (self.summary.clone(), message!("inside.only-sizes"));
            self.summary = message!("viewer.sentences", first, second);
        }
        self.holder = Some(name);
        (self.changes, self.unfinished) = (run.changes(subject), run.unfinished());
        self.replay_steps =
            [0].into_iter().chain(game.play.moves.iter().map(|it| it.step)).collect();
        (self.statements, self.ends) = (statements, [vec![game.steps.start], run.made].concat());
        Some(())
    }

    fn faults_of_links(&self, ends: &[usize], until: usize) -> Vec<Statement> {
        let faults = [links::broken_link, links::freed_node];
        let mut found =
            Vec::from_iter(faults.iter().filter_map(|find| find(&self.subject, ends, until)));
        found.sort_by_key(|it| it.step);
        found
    }

    /// A run that crashes, or that outlasts the recorder, ends with its last lines.
    fn study_end(&mut self) {
        let (subject, recording) = (&self.subject, &self.subject.recording);
        let (now, is_explained) = (recording.last(), self.wrong().is_some());
        let line = now.call().line;
        let (claim, what) = match recording.end {
            End::Exit => return,
            End::Crash => (Claim::Crash, message!("inside.crash", line)),
            End::Limit => (Claim::Recorded, message!("inside.limit", line, n = recording.len())),
        };
        let what = match self.unfinished.clone().filter(|_| !is_explained) {
            Some(second) => message!("viewer.sentences", first = what, second),
            None => what,
        };
        let since = self.ends.iter().rfind(|&&end| end < now.step).copied().unwrap_or(0);
        let mut lines = subject.trail(since.max(now.step.saturating_sub(200))..now.step);
        let (line, values) = (subject.line(now.call()), subject.values(now, now));
        let end = Ran { line, values, follows_gap: false, step: now.step };
        self.crash = (claim == Claim::Crash).then(|| end.clone());
        lines.pop_if(|it| it.line == end.line && it.values == end.values);
        lines.push(end);
        let lines = last(lines, if is_explained { 1 } else { 10 });
        self.statements.push(subject.statement(claim, now.step, what, lines));
        self.statements.extend(
            (claim == Claim::Crash && !is_explained)
                .then(|| links::origin_of_null(subject))
                .flatten(),
        );
    }
}

fn decks(input: &str) -> Option<Vec<Deck>> {
    accordion::Reader::new(input.as_bytes()).collect::<Result<_, _>>().ok()
}

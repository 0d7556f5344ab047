//! Looking inside a program: a recording of its run, line by line, held against the rules.
//!
//! A recorder knows a language and no game. It prints each step in one format, which
//! `recording.rs` describes. This module knows the games and no language:
//!
//! | File | Job |
//! |---|---|
//! | `list`, `expression` | Reading a moment: its lists, and the values that a line names |
//! | `zuma`, `accordion` | Where the track or the piles are kept, and where they leave the rules |
//! | `links` | Broken links, and freed or lost nodes, in either game |
//! | `ending` | The last lines of a run that crashes or does not end |
//! | `subject`, `statement` | Values as a person reads them, and what is said of them |
//! | `film` | All steps, for the page |

mod accordion;
mod ending;
mod expression;
mod film;
mod links;
mod list;
mod recording;
mod statement;
mod subject;
mod zuma;

use self::recording::{End, Recording};
pub use self::statement::{Change, Claim, Ran, Source, SourceLine, Statement};
use self::subject::Subject;
use super::Task;
use crate::accordion::{Deck, Reader};
use crate::zuma::Record;
use crate::{Message, message};

/// The most beads and shots together that are recorded. A recorder gives 128 items of an array.
pub const MOST_BEADS: usize = 100;
/// The most decks that are recorded.
pub const MOST_DECKS: usize = 2;

/// After how many steps a recorder stops, at its first try and at most. A small game needs a few
/// hundred, and a deck that `check` has shrunk mostly goes wrong near its start.
pub fn most_steps(input: &str) -> [usize; 2] {
    match input {
        accordion::LESSON => [1_200; 2],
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
                (track.len() + shots.len() <= MOST_BEADS).then(|| vec![input, zuma::LESSON])
            }
            Task::Accordion(_) => (1..=MOST_DECKS)
                .contains(&decks(input)?.len())
                .then(|| vec![input, accordion::LESSON]),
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
            Task::Zuma(version, _) => it.study_zuma(version, lesson),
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

    fn faults_of_links(&self, ends: &[usize], until: usize) -> Vec<Statement> {
        let faults = [links::broken_link, links::freed_node, links::lost_node];
        let mut found =
            Vec::from_iter(faults.iter().filter_map(|find| find(&self.subject, ends, until)));
        found.sort_by_key(|it| it.step);
        found
    }
}

fn decks(input: &str) -> Option<Vec<Deck>> {
    Reader::new(input.as_bytes()).collect::<Result<_, _>>().ok()
}

//! What the viewer draws. It plays no rules itself, so every step is spelled out here.
//!
//! This JSON goes with the viewer of the same release. To store a game, write its trace.

use serde::Serialize;
use serde_json::Value;

use super::Against;
use crate::accordion::{Card, Event, Judge, Match, REACHES, Replay, Rules};
use crate::zuma::{Bead, Chain, IllegalShot, MIN_RUN, Record, Track};
use crate::{Game, Time};

/// A replay of either game, to serialize for the viewer.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
#[doc(hidden)]
#[allow(clippy::large_enum_variant, reason = "a page has only one")]
pub enum View {
    /// Games of Accordion.
    Accordion(AccordionView),
    /// A game of Zuma.
    Zuma(ZumaView),
}

impl View {
    /// Gives the page its title, and the output beside it a name.
    #[must_use]
    pub fn named(mut self, title: Option<String>, output: Option<String>) -> Self {
        let (Self::Accordion(AccordionView { name, against, .. })
        | Self::Zuma(ZumaView { name, against, .. })) = &mut self;
        *name = title;
        if let Some(against) = against {
            against.name = output;
        }
        self
    }
}

/// Games of Accordion, to serialize for the viewer.
#[derive(Clone, Debug, Serialize)]
pub struct AccordionView {
    game: Game,
    /// The page's title, such as the name of a file.
    pub name: Option<String>,
    rules: Rules,
    #[serde(skip)]
    judge: Judge,
    reaches: [usize; 2],
    decks: Vec<Played>,
    /// Whether the file has more decks, which were left out.
    pub more: bool,
    /// A program's output, to show beside the right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Against>,
}

/// How the moves of a game were chosen. The viewer says so above the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    /// By forced play.
    Forced,
    /// By hand.
    Played,
    /// By a solver, which won.
    Won,
    /// There are no moves, since a solver proved that none win.
    Lost,
    /// There are no moves, since a solver gave up.
    Unknown,
}

/// What a recorded game has beside its steps. Each is left out if there is none.
#[derive(Clone, Debug, Default, Serialize)]
struct Recorded {
    /// Each step's time.
    #[serde(skip_serializing_if = "has_no_time")]
    times: Vec<Option<Time>>,
    #[serde(skip_serializing_if = "Value::is_null")]
    meta: Value,
    /// The step that the game was saved at, if that is not its last.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
}

fn has_no_time(times: &[Option<Time>]) -> bool {
    times.iter().all(Option::is_none)
}

#[derive(Clone, Debug, Serialize)]
struct Played {
    number: u64,
    rules: Rules,
    note: Origin,
    /// Whether every step is forced play's. Only then may the page give that as a reason.
    forced: bool,
    /// The cards on the table at step 0, left to right and bottom to top, then those to deal.
    cards: Vec<Card>,
    /// The sizes of the piles at step 0.
    start: Vec<usize>,
    /// A deal is `None`. A move is: from, to, how many cards go, and what the top cards share.
    steps: Vec<Option<(usize, usize, usize, Match)>>,
    /// The judge's answer.
    outcome: String,
    won: bool,
    /// `note` again, if a win was wanted and none was found.
    unsolved: Option<Origin>,
    #[serde(flatten)]
    recorded: Recorded,
}

impl AccordionView {
    /// The most games that a page should hold.
    pub const MAX_DECKS: usize = 100;

    /// A view with no games yet, whose first game has these rules.
    pub fn new(rules: Rules, judge: Judge) -> Self {
        let (game, decks) = (Game::Accordion, Vec::new());
        Self { game, name: None, rules, judge, reaches: REACHES, decks, more: false, against: None }
    }

    /// Adds a game, under the number that its deck has in the file.
    pub fn push(&mut self, number: u64, replay: &Replay, origin: Origin) {
        let start = replay.start();
        let mut table = start.clone();
        let forced = replay.events().all(|event| table.advance() == Some(event));
        let steps = replay.steps().iter().map(|step| match step.event {
            Event::Deal { .. } => None,
            Event::Move { from, to, .. } => Some((from, to, step.cards, step.shared?)),
        });
        let end = replay.clone().seek(usize::MAX).clone();
        self.decks.push(Played {
            number,
            rules: start.rules(),
            note: origin,
            forced,
            cards: start.piles().chain([start.undealt()]).flatten().copied().collect(),
            start: start.piles().map(<[Card]>::len).collect(),
            steps: steps.collect(),
            outcome: end.outcome().line_for(self.judge),
            won: end.is_won(),
            unsolved: matches!(origin, Origin::Lost | Origin::Unknown).then_some(origin),
            recorded: Recorded {
                times: (1..=replay.steps().len()).map(|step| replay.time(step)).collect(),
                meta: replay.meta.clone(),
                step: Some(replay.step())
                    .filter(|&it| origin == Origin::Played && it < replay.steps().len()),
            },
        });
    }
}

/// A game of Zuma, to serialize for the viewer.
#[derive(Clone, Debug, Serialize)]
pub struct ZumaView {
    game: Game,
    /// The page's title, such as the name of a file.
    pub name: Option<String>,
    run: usize,
    track: String,
    shots: Columns,
    pops: Columns,
    #[serde(flatten)]
    recorded: Recorded,
    /// A program's output, to show beside the right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Against>,
}

/// Events in columns, which take a fifth of the room that objects would.
#[derive(Clone, Debug, Default, Serialize)]
struct Columns {
    at: Vec<usize>,
    color: String,
    /// A shot's pops, or a pop's beads.
    count: Vec<usize>,
}

impl ZumaView {
    /// The most beads on the first track, and the most shots, that a page should hold: twice the
    /// problem's large version.
    pub const MAX_SIZE: usize = 1_000_000;

    /// A view of a first track, with no shots yet.
    pub fn new(track: &Track) -> Self {
        let (track, shots, pops) = (track.to_string(), Columns::default(), Columns::default());
        Self {
            game: Game::Zuma,
            name: None,
            run: MIN_RUN,
            track,
            shots,
            pops,
            recorded: Recorded::default(),
            against: None,
        }
    }

    /// Gives the game its `meta`, and the `step` to open at.
    #[must_use]
    pub fn recorded(mut self, meta: Value, step: Option<usize>) -> Self {
        (self.recorded.meta, self.recorded.step) = (meta, step);
        self
    }

    /// Adds the next shot, with its pops.
    pub fn push(&mut self, chain: &Chain) {
        self.push_timed(chain, None);
    }

    /// Adds the next shot, with its pops and its time.
    pub fn push_timed(&mut self, chain: &Chain, time: Option<Time>) {
        self.recorded.times.push(time);
        self.shots.push(chain.shot().at, chain.shot().bead, chain.pops().count());
        chain.pops().for_each(|pop| self.pops.push(pop.at, pop.bead, pop.count));
    }
}

/// All the steps of a game, with their times.
impl From<&crate::zuma::Replay> for ZumaView {
    fn from(replay: &crate::zuma::Replay) -> Self {
        let step = Some(replay.step()).filter(|&step| step < replay.record().shots.len());
        let mut replay = replay.clone();
        let mut view = Self::new(replay.seek(0)).recorded(replay.meta.clone(), step);
        while let Some(chain) = replay.advance() {
            view.push_timed(&chain, replay.time(replay.step()));
        }
        view
    }
}

/// Plays a record through. Fails at the first illegal shot.
impl TryFrom<&Record> for ZumaView {
    type Error = IllegalShot;

    fn try_from(record: &Record) -> Result<Self, IllegalShot> {
        let (mut view, mut track) = (Self::new(&record.track), record.track.clone());
        for &shot in &record.shots {
            view.push(&track.shoot(shot)?);
        }
        Ok(view)
    }
}

impl Columns {
    fn push(&mut self, at: usize, bead: Bead, count: usize) {
        self.at.push(at);
        self.color.push(bead.letter());
        self.count.push(count);
    }
}

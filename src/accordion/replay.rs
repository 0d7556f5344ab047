//! A recorded game that can be shown at any step.

use super::{Deck, Event, IllegalMove, Move, Rules, Step, Table};
use crate::time::{Time, Times};

/// Records deals and moves as they are played, and goes to any step, forward or back.
///
/// Step 0 is the table before anything is played. A deal or a move made after an undo or a seek
/// replaces the steps that came later.
///
/// ```
/// use knockon::accordion::{Move, Replay, Rules};
///
/// let mut replay = Replay::new("QD AD 8H".parse()?, Rules::Uva);
/// replay.deal();
/// replay.deal();
/// replay.play(Move { from: 1, to: 0 })?;
/// replay.deal();
/// assert_eq!(replay.table().to_string(), "AD 8H");
///
/// replay.undo();
/// assert_eq!(replay.table().to_string(), "AD");
/// assert_eq!(replay.seek(2).to_string(), "QD AD");
/// assert_eq!(replay.events().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Any JSON of your own, such as the player's name. It is saved and loaded with the game.
    #[cfg(feature = "serde")]
    pub meta: serde_json::Value,
    start: Table,
    steps: Vec<Step>,
    times: Times,
    table: Table,
    step: usize,
}

impl Replay {
    /// A game with no card dealt yet. To start from another position, use `Replay::from(table)`.
    pub fn new(deck: Deck, rules: Rules) -> Self {
        Table::new(deck, rules).into()
    }

    /// The game that forced play makes of a deck. It stands at step 0.
    pub fn forced(deck: Deck, rules: Rules) -> Self {
        let mut replay = Self::new(deck, rules);
        while replay.play_forced().is_some() {}
        replay.seek(0);
        replay
    }

    /// The table at step 0.
    pub fn start(&self) -> &Table {
        &self.start
    }

    /// Every step's event. Step 1 is the first.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event> {
        self.steps.iter().map(|step| step.event)
    }

    /// Every step, with what it did to the piles. Step 1 is the first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The step that [`Self::table`] shows.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The table at the current step.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Deals and records the next card, if there is one.
    pub fn deal(&mut self) -> Option<Step> {
        let &card = self.table.undealt().first()?;
        self.apply(Event::Deal { card }).ok()
    }

    /// Makes and records a move.
    ///
    /// # Errors
    ///
    /// An illegal move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Step, IllegalMove> {
        self.apply(self.table.preview(chosen)?.event)
    }

    /// Makes and records one step of forced play. `None` when the game is over.
    pub fn play_forced(&mut self) -> Option<Step> {
        let first = self.table.moves().next();
        match first {
            Some(forced) => self.play(forced).ok(),
            None => self.deal(),
        }
    }

    /// Makes and records an event, such as one that a solver suggests.
    ///
    /// # Errors
    ///
    /// An event that cannot happen changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Step, IllegalMove> {
        let step = self.table.apply(event)?;
        self.drop_undone();
        self.steps.push(step);
        self.step += 1;
        Ok(step)
    }

    /// Says when the current step was played. `None`, or step 0, changes nothing.
    pub fn stamp(&mut self, time: impl Into<Option<Time>>) {
        self.times.set(self.step, time.into());
    }

    /// When a step was played, if that was recorded. Step 1 is the first.
    pub fn time(&self, step: usize) -> Option<Time> {
        self.times.get(step)
    }

    /// Drops the steps after the current one.
    pub fn drop_undone(&mut self) {
        self.steps.truncate(self.step);
        self.times.truncate(self.step);
    }

    /// Goes one step back and returns the step that it took back, or `None` at the start.
    pub fn undo(&mut self) -> Option<Step> {
        self.seek(self.step.checked_sub(1)?);
        Some(self.steps[self.step])
    }

    /// Goes one recorded step forward and returns it, or `None` at the end.
    #[doc(alias = "redo")]
    pub fn advance(&mut self) -> Option<Step> {
        // Only legal events are recorded.
        let step = self.table.apply(self.steps.get(self.step)?.event).ok()?;
        self.step += 1;
        Some(step)
    }

    /// Goes to a step, forward or back. Past the end means the end.
    pub fn seek(&mut self, step: usize) -> &Table {
        if step < self.step {
            (self.table, self.step) = (self.start.clone(), 0);
        }
        while self.step < step && self.advance().is_some() {}
        &self.table
    }
}

/// A game that starts from this position, with no steps yet.
impl From<Table> for Replay {
    fn from(start: Table) -> Self {
        Self {
            #[cfg(feature = "serde")]
            meta: serde_json::Value::Null,
            table: start.clone(),
            start,
            steps: Vec::new(),
            times: Times::default(),
            step: 0,
        }
    }
}

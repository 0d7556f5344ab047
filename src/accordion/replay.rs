//! A finished game that can be shown at any step.

use std::iter;

use super::{Deck, Event, IllegalMove, Move, Rules, Table};

/// A game's events, and the table after any number of them. It starts at step 0, the empty table.
///
/// ```
/// use knockon::accordion::{Replay, Rules};
///
/// let mut replay = Replay::forced("QD AD 8H".parse()?, Rules::Uva);
/// assert_eq!(replay.events().len(), 4);
/// assert_eq!(replay.seek(4).to_string(), "AD 8H");
/// assert_eq!(replay.seek(2).to_string(), "QD AD");
/// # Ok::<(), knockon::text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    start: Table,
    events: Vec<Event>,
    table: Table,
    step: usize,
}

impl Replay {
    /// The game that forced play makes of a deck.
    pub fn forced(deck: Deck, rules: Rules) -> Self {
        let mut table = Table::new(deck, rules);
        Self::new(table.clone(), iter::from_fn(|| table.advance()).collect())
    }

    /// The game that deals every card, then makes these moves.
    ///
    /// # Errors
    ///
    /// The first move that is illegal.
    pub fn with_moves(deck: Deck, rules: Rules, moves: &[Move]) -> Result<Self, IllegalMove> {
        let start = Table::new(deck, rules);
        let mut table = start.clone();
        let mut events: Vec<Event> = iter::from_fn(|| table.deal()).collect();
        for &chosen in moves {
            events.push(table.play(chosen)?);
        }
        Ok(Self::new(start, events))
    }

    fn new(start: Table, events: Vec<Event>) -> Self {
        Self { table: start.clone(), start, events, step: 0 }
    }

    /// Every step's event. Step 1 is the first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The step that [`Self::table`] shows.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The table at the current step.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Goes to a step, forward or back. Past the end means the end.
    pub fn seek(&mut self, step: usize) -> &Table {
        let step = step.min(self.events.len());
        if step < self.step {
            (self.table, self.step) = (self.start.clone(), 0);
        }
        for &event in &self.events[self.step..step] {
            let repeated = match event {
                Event::Deal { .. } => self.table.deal(),
                Event::Move { from, to, .. } => self.table.play(Move { from, to }).ok(),
            };
            debug_assert_eq!(repeated, Some(event));
        }
        self.step = step;
        &self.table
    }
}

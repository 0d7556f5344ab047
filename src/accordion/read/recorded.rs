//! The reader, when its input is JSON traces or saved games.

use std::io::Read;

use super::{Reader, State};
use crate::accordion::{Deck, Replay, Step};
use crate::text::Result;
use crate::trace::{Recording, Steps};

#[derive(Default)]
pub struct Games {
    is_live: bool,
    /// The game that is being read.
    steps: Option<Box<Steps>>,
}

impl<R: Read> Reader<R> {
    /// Says whether a game may still be being played, so that its trace needs no `end`.
    #[must_use]
    pub fn live(mut self, is_live: bool) -> Self {
        self.recorded.is_live = is_live;
        self
    }

    /// Reads only the start of the next recorded game, for [`Self::play`] to follow it.
    #[doc(hidden)]
    pub fn start_game(&mut self) -> Result<Option<Replay>> {
        if !self.is_recorded()? {
            return Ok(None);
        }
        self.state = State::Done;
        let recording = Recording::open(&mut self.scanner, self.recorded.is_live)?;
        let Some(recording) = recording else { return Ok(None) };
        let (steps, replay) = Steps::new(recording, self.rules)?;
        (self.state, self.recorded.steps) = (State::Recorded, Some(Box::new(steps)));
        Ok(Some(replay))
    }

    /// Reads and plays the next step of the game that was started. `None` at its end.
    #[doc(hidden)]
    pub fn play(&mut self, replay: &mut Replay) -> Result<Option<Step>> {
        let Some(mut steps) = self.recorded.steps.take() else { return Ok(None) };
        let step =
            steps.play(&mut self.scanner, replay).inspect_err(|_| self.state = State::Done)?;
        match step {
            Some(_) => self.recorded.steps = Some(steps),
            None => _ = replay.seek(steps.saved_at.unwrap_or(usize::MAX)),
        }
        Ok(step)
    }

    pub(super) fn recorded_game(&mut self) -> Result<Option<Replay>> {
        let Some(mut replay) = self.start_game()? else { return Ok(None) };
        while self.play(&mut replay)?.is_some() {}
        Ok(Some(replay))
    }

    pub(super) fn recorded_deck(&mut self) -> Result<Option<Deck>> {
        let Some(mut replay) = self.start_game()? else { return Ok(None) };
        let deck = self.recorded.steps.as_ref().map(|steps| steps.deck(&replay, self.shape.size));
        let deck = deck.transpose()?;
        while self.play(&mut replay)?.is_some() {}
        Ok(deck)
    }
}

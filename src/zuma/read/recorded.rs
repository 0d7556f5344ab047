//! The reader, when its input is a JSON trace or a saved game.

use std::io::Read;

use serde_json::Value;

use super::Reader;
use crate::Time;
use crate::text::{Result, Scanner};
use crate::trace::{Recording, Shots};
use crate::zuma::Chain;

impl<R: Read> Reader<R> {
    /// When the last shot was played, if the input says.
    pub fn time(&self) -> Option<Time> {
        self.recorded.as_ref()?.time
    }

    /// The game's `meta`, or null.
    pub fn meta(&self) -> &Value {
        self.recorded.as_ref().map_or(&Value::Null, |shots| &shots.meta)
    }

    /// The step that a game was saved at, if later shots were undone. Those are read too.
    pub fn saved_at(&self) -> Option<usize> {
        self.recorded.as_ref()?.saved_at
    }

    pub(super) fn open_recorded(mut scanner: Scanner<R>, live: bool) -> Result<Self> {
        let recording = Recording::open(&mut scanner, live)?.expect("an object comes next");
        let (shots, track) = Shots::new(recording)?;
        let recorded = Some(Box::new(shots));
        Ok(Self { scanner, track, count: None, doubt: None, played: 0, done: false, recorded })
    }

    #[inline(never)]
    pub(super) fn play_recorded(&mut self) -> Result<Option<Chain>> {
        let Some(shots) = self.recorded.as_mut().filter(|_| !self.done) else { return Ok(None) };
        let chain = shots.play(&mut self.scanner, &mut self.track);
        self.done = !matches!(chain, Ok(Some(_)));
        match chain? {
            None => Shots::expect_end(&mut self.scanner).map(|()| None),
            chain => Ok(chain),
        }
    }
}

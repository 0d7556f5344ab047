//! The shots of a Zuma file, with its warnings printed on the way.

use std::io;

use anyhow::Result;
use knockon::text::Error;
use knockon::zuma::{Chain, Reader, Track};
use knockon::{Time, message};
use serde_json::Value;

use crate::input::file::InputFile;
use crate::input::note_undone;

/// An error ends the shots early. [`Self::finish`] returns it, once those before it are answered.
pub struct Shots<'a> {
    source: &'a InputFile,
    reader: Reader<&'a InputFile>,
    error: Option<Error>,
}

impl<'a> Shots<'a> {
    pub fn new(source: &'a InputFile, live: bool) -> Result<Self> {
        let reader = if live { Reader::live(source) } else { Reader::new(source) };
        let reader = reader.map_err(|error| source.explain(error))?;
        let reader = reader.polled(source.probe()).typed(source.is_terminal());
        source.warn(reader.warnings());
        if let Some(step) = reader.saved_at() {
            note_undone(message!("source.game"), step);
        }
        Ok(Self { source, reader, error: None })
    }

    /// The track after the shots played so far.
    pub fn track(&self) -> &Track {
        self.reader.track()
    }

    /// The time of the last shot.
    pub fn time(&self) -> Option<Time> {
        self.reader.time()
    }

    pub fn meta(&self) -> &Value {
        self.reader.meta()
    }

    /// The step that the game was saved at, if later shots were undone.
    pub fn saved_at(&self) -> Option<usize> {
        self.reader.saved_at()
    }

    /// Plays the next shot.
    pub fn play(&mut self) -> Option<Chain> {
        self.reader.play().unwrap_or_else(|error| {
            self.error = Some(error);
            None
        })
    }

    /// Plays the next shot, but flushes the answers so far if that means waiting for input.
    pub fn play_or_flush(
        &mut self,
        flush: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<Option<Chain>> {
        match self.reader.is_ready() {
            Ok(true) => {}
            Ok(false) => flush()?,
            Err(error) => {
                self.error = Some(error);
                return Ok(None);
            }
        }
        Ok(self.play())
    }

    /// Plays all the shots, and hands the last track to `answer` before it reads what follows them.
    pub fn play_out(&mut self, answer: impl FnOnce(&Track) -> io::Result<()>) -> Result<()> {
        self.error = self.reader.play_counted().err();
        if self.error.is_none() {
            answer(self.track())?;
            self.play();
        }
        self.finish()
    }

    pub fn finish(&mut self) -> Result<()> {
        self.source.finish(self.reader.warnings(), self.error.take())
    }
}

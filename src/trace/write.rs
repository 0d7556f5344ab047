//! Writing JSON traces.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::RangeBounds;

use serde::Serialize;
use serde_json::Value;

use super::line::{AccordionStart, Kind, Line, ZumaStart};
use crate::format::Format;
use crate::zuma::{Chain, Track};
use crate::{Game, Time, accordion, zuma};

/// Writes games as JSON, one event a line, for [`read`](super::read) to load. It does no buffering,
/// and every method fails if a write does.
///
/// ```
/// use knockon::trace::Writer;
/// use knockon::zuma::Replay;
///
/// let mut json = Vec::new();
/// Writer::new(&mut json).zuma(&Replay::read("AB\n1\n0 C\n".as_bytes())?)?;
/// assert_eq!(String::from_utf8(json)?, r#"{"event":"start","format":1,"game":"zuma","track":"AB"}
/// {"event":"shot","step":1,"at":0,"color":"C"}
/// {"event":"end","track":"CAB"}
/// "#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W>(W);

impl<W: Write> Writer<W> {
    /// A writer to `out`.
    pub fn new(out: W) -> Self {
        Self(out)
    }

    /// Writes some steps of a game, or with `..` all of them. `deck` numbers the games of a file,
    /// from 1.
    pub fn accordion(
        &mut self,
        deck: u64,
        replay: &accordion::Replay,
        steps: impl RangeBounds<usize>,
    ) -> io::Result<()> {
        let (mut replay, count) = super::select(replay, steps);
        self.accordion_start(deck, &replay)?;
        for _ in 0..count {
            replay.advance();
            self.accordion_step(&replay)?;
        }
        self.accordion_end(&replay)
    }

    /// Starts a game that is written as it is played, from its current step.
    pub fn accordion_start(&mut self, deck: u64, replay: &accordion::Replay) -> io::Result<()> {
        self.line(&AccordionStart {
            event: Kind::Start,
            format: Format,
            game: Game::Accordion,
            rules: replay.table().rules(),
            deck,
            cards: replay.table().deck(),
            table: replay.table().piles().map(<[_]>::to_vec).collect(),
            meta: replay.meta.clone(),
        })
    }

    /// Writes the deal or move that led to the current step, if one did.
    pub fn accordion_step(&mut self, replay: &accordion::Replay) -> io::Result<()> {
        let step = replay.step();
        let Some(last) = replay.steps()[..step].last() else { return Ok(()) };
        self.line(&Line::of_event(step as u64, last.event, replay.time(step)))
    }

    /// Ends a game at its current step.
    pub fn accordion_end(&mut self, replay: &accordion::Replay) -> io::Result<()> {
        self.line(&Line::accordion_end(replay.table().outcome()))
    }

    /// Writes a whole game. A trace has no place for a hand.
    pub fn zuma(&mut self, replay: &zuma::Replay) -> io::Result<()> {
        let mut replay = replay.clone();
        replay.seek(0);
        self.zuma_start(replay.track(), &replay.meta)?;
        while let Some(chain) = replay.advance() {
            self.zuma_step(replay.step() as u64, &chain, replay.time(replay.step()))?;
        }
        self.zuma_end(replay.track())
    }

    /// Starts a game that is written as it is played. A `meta` of null is left out.
    pub fn zuma_start(&mut self, track: &Track, meta: &Value) -> io::Result<()> {
        let (track, meta) = (Cow::Borrowed(track), meta.clone());
        self.line(&ZumaStart { event: Kind::Start, format: Format, game: Game::Zuma, track, meta })
    }

    /// Writes a shot and its pops.
    pub fn zuma_step(&mut self, step: u64, chain: &Chain, time: Option<Time>) -> io::Result<()> {
        self.line(&Line::of_shot(step, chain.shot(), time))?;
        chain.pops().try_for_each(|pop| self.line(&Line::of_pop(step, pop)))
    }

    /// Ends a game, with the track that its last step left.
    pub fn zuma_end(&mut self, track: &Track) -> io::Result<()> {
        self.line(&Line::zuma_end(track))
    }

    fn line(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, line)?;
        self.0.write_all(b"\n")
    }
}

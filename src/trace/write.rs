//! Writing JSON traces.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::RangeBounds;

use super::line::{FORMAT, Line, Start};
use crate::accordion::Replay;
use crate::zuma::{Chain, Record, Track};

/// Writes games as JSON, one event a line, for [`read`](super::read) to load. It does no buffering,
/// and every method fails if a write does.
///
/// ```
/// use knockon::trace::Writer;
///
/// let mut json = Vec::new();
/// Writer::new(&mut json).zuma(&"AB\n1\n0 C\n".parse()?)?;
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
        replay: &Replay,
        steps: impl RangeBounds<usize>,
    ) -> io::Result<()> {
        let (mut replay, count) = super::select(replay, steps);
        let (rules, cards) = (replay.table().rules(), replay.table().deck());
        let table = replay.table().piles().map(<[_]>::to_vec).collect();
        self.start(Start::Accordion { rules, deck, cards, table })?;
        for _ in 0..count {
            let Some(step) = replay.advance() else { break };
            self.line(&Line::of_event(replay.step() as u64, step.event))?;
        }
        self.line(&Line::accordion_end(replay.table().outcome()))
    }

    /// Writes a whole game. An illegal shot is an error of the kind `InvalidInput`.
    pub fn zuma(&mut self, record: &Record) -> io::Result<()> {
        let mut track = record.track.clone();
        self.zuma_start(&track)?;
        for (step, &shot) in (1..).zip(&record.shots) {
            let illegal = |error| io::Error::new(io::ErrorKind::InvalidInput, error);
            self.zuma_step(step, &track.shoot(shot).map_err(illegal)?)?;
        }
        self.zuma_end(&track)
    }

    /// Starts a game that is written as it is played.
    pub fn zuma_start(&mut self, track: &Track) -> io::Result<()> {
        self.start(Start::Zuma { track: Cow::Borrowed(track) })
    }

    /// Writes a shot and its pops.
    pub fn zuma_step(&mut self, step: u64, chain: &Chain) -> io::Result<()> {
        self.line(&Line::of_shot(step, chain.shot()))?;
        Line::of_pops(step, chain).try_for_each(|pop| self.line(&pop))
    }

    /// Ends a game, with the track that its last step left.
    pub fn zuma_end(&mut self, track: &Track) -> io::Result<()> {
        self.line(&Line::zuma_end(track))
    }

    fn start(&mut self, game: Start<'_>) -> io::Result<()> {
        self.line(&Line::Start { format: FORMAT, game })
    }

    fn line(&mut self, line: &Line<'_>) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, line)?;
        self.0.write_all(b"\n")
    }
}

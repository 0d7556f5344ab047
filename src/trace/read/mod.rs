//! Reading *recordings*: JSON traces and saved games. Each game is played again, and all that it
//! holds must be what the rules give.
//!
//! Both games' readers come here when their input starts with JSON, so whatever opens a record or a
//! deck opens these too. A saved game is one object, and is read whole. A trace is read an event at
//! a time, so that a game can be followed while it is played.

mod accordion;
mod zuma;

use std::io::Read;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

pub(crate) use self::accordion::Steps;
pub(crate) use self::zuma::Shots;
use super::line::{Kind, Line};
use crate::format::Format;
use crate::text::{Error, Hint, Object, Problem, Result, Scanner};
use crate::{Game, Message, message};

/// One game that [`read`] loaded. If a trace holds only its later steps, the game starts there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trace {
    /// A game of Accordion.
    Accordion(crate::accordion::Replay),
    /// A game of Zuma.
    Zuma(crate::zuma::Replay),
}

/// Loads every game of some traces or saved games, of either kind. Each stands at step 0.
///
/// If you know which game it is, its `Reader` reads these forms and the judge's input too.
///
/// ```
/// use knockon::accordion::{Replay, Rules};
/// use knockon::trace::{self, Trace, Writer};
///
/// let replay = Replay::forced("QD AD 8H".parse()?, Rules::Uva);
/// let mut json = Vec::new();
/// Writer::new(&mut json).accordion(1, &replay, ..)?;
/// assert_eq!(trace::read(&json)?, [Trace::Accordion(replay)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first place that is damaged or that the rules contradict, or a trace that has no `end`.
pub fn read(json: impl AsRef<[u8]>) -> Result<Vec<Trace>> {
    let (scanner, mut games) = (&mut Scanner::new(json.as_ref()), Vec::new());
    while let Some(recording) = Recording::open(scanner, false)? {
        games.push(if recording.game == Game::Zuma {
            let (mut shots, track) = Shots::new(recording)?;
            let mut replay = shots.replay(scanner, track)?;
            replay.seek(0);
            Trace::Zuma(replay)
        } else {
            let (mut steps, mut replay) = Steps::new(recording, None)?;
            while steps.play(scanner, &mut replay)?.is_some() {}
            replay.seek(0);
            Trace::Accordion(replay)
        });
    }
    Ok(games)
}

/// What the two games' recordings have in common.
pub(crate) struct Recording {
    /// The saved game, or the trace's last event so far.
    object: Object,
    game: Game,
    is_trace: bool,
    /// Whether the game is still being played, so that its trace may stop with no `end`.
    is_live: bool,
    /// The number of the trace's last step, once it has had one.
    step: Option<u64>,
}

/// The fields that tell what an object is, whatever else is wrong with it.
#[derive(Deserialize)]
struct Head {
    format: Option<u64>,
    game: Option<String>,
    event: Option<String>,
    record: Option<IgnoredAny>,
    events: Option<IgnoredAny>,
}

impl Recording {
    /// Reads a saved game, or the first event of a trace. `None` at the end of the input.
    pub fn open(scanner: &mut Scanner<impl Read>, is_live: bool) -> Result<Option<Self>> {
        let mut object = Object::default();
        if !scanner.object(&mut object)? {
            return Ok(None);
        }
        let head: Head = object.parse()?;
        let refusal = |message| object.refusal(Problem::Unexpected, message);
        head.format.map(Format::new).transpose().map_err(refusal)?;
        let game = match &head {
            Head { event: Some(event), .. } if event != "start" => Err(message!("trace.no-start")),
            Head { game: Some(game), .. } => game.parse::<Game>().map_err(|it| it.message()),
            Head { record: Some(_), .. } => Ok(Game::Zuma),
            Head { events: Some(_), .. } => Ok(Game::Accordion),
            Head { event: Some(_), .. } => Err(message!("trace.no-field", field = "game")),
            _ => Err(message!("json.foreign")),
        };
        let (game, is_trace) = (game.map_err(refusal)?, head.event.is_some());
        Ok(Some(Self { object, game, is_trace, is_live, step: None }))
    }

    fn refusal(&self, message: Message) -> Error {
        self.object.refusal(Problem::Unexpected, message)
    }

    fn expect_game(&self, game: Game) -> Result<()> {
        if self.game == game {
            return Ok(());
        }
        let (game, other) = (game.to_string(), self.game.to_string());
        Err(self.refusal(message!("source.other-game", game, other)))
    }

    /// Checks the step at which a game of so many `steps` was saved.
    fn saved_at(&self, step: usize, steps: usize) -> Result<Option<usize>> {
        if step > steps {
            return Err(self.refusal(message!("json.step-past-end", step, n = steps)));
        }
        Ok((step < steps).then_some(step))
    }

    /// The error for a step of a saved game that cannot be played, which points at that step.
    fn illegal(&self, step: usize, reason: Message) -> Error {
        #[derive(Deserialize)]
        struct Parts<'a> {
            record: Option<Box<Parts<'a>>>,
            #[serde(borrow, default, alias = "shots")]
            events: Vec<&'a RawValue>,
        }
        let message = message!("json.at-step", step, reason);
        let parts =
            self.object.parse().map(|it: Parts| it.record.map_or(it.events, |it| it.events));
        match parts.unwrap_or_default().get(step - 1) {
            Some(part) => self.object.refusal_of(part.get(), message),
            None => self.refusal(message),
        }
    }

    /// The trace's next event. `None` if a live one stops here.
    fn line(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Line<'static>>> {
        let no_end = |object: &Object| object.whole(Problem::Unexpected, message!("trace.no-end"));
        if !scanner.object(&mut self.object)? {
            return if self.is_live {
                Ok(None)
            } else {
                Err(no_end(&self.object).hint(Hint::NoEnd).into())
            };
        }
        let is_start =
            || self.object.parse().is_ok_and(|it: Head| it.event.is_some_and(|it| it == "start"));
        match self.object.parse::<Line>() {
            Ok(line) if line.event != Kind::Start => Ok(Some(line)),
            Err(error) if !is_start() => Err(error),
            _ => Err(no_end(&self.object).into()),
        }
    }

    /// A field that the event must have.
    fn field<T>(&self, field: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.refusal(message!("trace.no-field", field)))
    }

    /// The number of an event's step, which must follow the last.
    fn count(&mut self, line: &Line<'_>) -> Result<u64> {
        let step = self.field("step", line.step)?;
        match self.step.replace(step) {
            Some(last) if step.checked_sub(1) != Some(last) => {
                Err(self.refusal(message!("trace.gap", step, last)))
            }
            _ => Ok(step),
        }
    }

    fn expect(&self, found: &Line<'_>, right: &Line<'_>) -> Result<()> {
        if found == right {
            return Ok(());
        }
        let right = crate::parse::shortened(&serde_json::to_string(right).unwrap_or_default());
        Err(self.refusal(message!("trace.contradicted", right)))
    }
}

//! Loading JSON traces. Each game is played again, and every line must be what the rules give.

use std::str::Lines;

use serde::Deserialize;

use super::line::{FORMAT, Line, Start};
use crate::accordion::{Card, Deck, Event, Move, Replay, Rules, Table};
use crate::zuma::{Record, Shot, Track};
use crate::{Message, message, text};

/// One game of a JSON trace. If the trace holds only its later steps, the game starts there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trace {
    /// A game of Accordion, standing at its first position.
    Accordion(Replay),
    /// A game of Zuma, whose shots are all legal.
    Zuma(Record),
}

/// Why a trace could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Error {
    line: u64,
    reason: Message,
}

impl Error {
    /// The line that is wrong, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Where it is wrong and why, for a person.
    pub fn message(&self) -> Message {
        message!("trace.at-line", line = self.line, reason = self.reason.clone())
    }
}

/// Loads every game that a [`Writer`](super::Writer) or `knockon GAME trace --json` wrote.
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
/// The first line that is no event or that the rules contradict, or a game that has no `end`.
pub fn read(json: impl AsRef<[u8]>) -> Result<Vec<Trace>, Error> {
    let text = text::decode_all(json.as_ref());
    let mut reader = Reader { lines: text.lines(), line: 0, step: None };
    reader.games().map_err(|reason| Error { line: reader.line, reason })
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// The number of the last line read.
    line: u64,
    /// The number of this game's last step, once it has had one.
    step: Option<u64>,
}

impl Reader<'_> {
    fn games(&mut self) -> Result<Vec<Trace>, Message> {
        let mut games = Vec::new();
        while let Some(line) = self.next()? {
            let Line::Start { game, .. } = line else { return Err(message!("trace.no-start")) };
            self.step = None;
            games.push(match game {
                Start::Accordion { rules, cards, table, .. } => {
                    let start =
                        position(rules, cards, &table).ok_or(message!("trace.bad-table"))?;
                    Trace::Accordion(self.accordion(start)?)
                }
                Start::Zuma { track } => Trace::Zuma(self.zuma(track.into_owned())?),
            });
        }
        Ok(games)
    }

    fn accordion(&mut self, start: Table) -> Result<Replay, Message> {
        let mut replay = Replay::from(start);
        loop {
            let line = self.next_in_game()?;
            let (step, played) = match line {
                Line::Deal { step, card } => (step, replay.apply(Event::Deal { card })),
                Line::Move { step, from, to, .. } => (step, replay.play(Move { from, to })),
                Line::End { .. } => {
                    expect(&line, &Line::accordion_end(replay.table().outcome()))?;
                    replay.seek(0);
                    return Ok(replay);
                }
                _ => return Err(message!("trace.misplaced")),
            };
            self.count(step)?;
            expect(&line, &Line::of_event(step, played.map_err(|it| it.message())?.event))?;
        }
    }

    fn zuma(&mut self, mut track: Track) -> Result<Record, Message> {
        let mut record = Record { track: track.clone(), shots: Vec::new() };
        loop {
            match self.next_in_game()? {
                Line::Shot { step, at, color: bead } => {
                    self.count(step)?;
                    let chain = track.shoot(Shot { at, bead }).map_err(|it| it.message())?;
                    for pop in Line::of_pops(step, &chain) {
                        expect(&self.next_in_game()?, &pop)?;
                    }
                    record.shots.push(chain.shot());
                }
                end @ Line::End { .. } => {
                    return expect(&end, &Line::zuma_end(&track)).map(|()| record);
                }
                _ => return Err(message!("trace.misplaced")),
            }
        }
    }

    /// Checks that a step follows the last one.
    fn count(&mut self, step: u64) -> Result<(), Message> {
        match self.step.replace(step) {
            Some(last) if step.checked_sub(1) != Some(last) => {
                Err(message!("trace.gap", step, last))
            }
            _ => Ok(()),
        }
    }

    fn next_in_game(&mut self) -> Result<Line<'static>, Message> {
        match self.next()? {
            None | Some(Line::Start { .. }) => Err(message!("trace.no-end")),
            Some(line) => Ok(line),
        }
    }

    /// The next line that is not blank.
    fn next(&mut self) -> Result<Option<Line<'static>>, Message> {
        let mut lines = self.lines.by_ref().inspect(|_| self.line += 1);
        lines.find(|line| !line.trim().is_empty()).map(parse).transpose()
    }
}

fn parse(text: &str) -> Result<Line<'static>, Message> {
    /// All that another version's first line is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    let line = serde_json::from_str(text);
    if matches!(line, Ok(Line::Start { .. }) | Err(_))
        && let Ok(Versioned { format }) = serde_json::from_str(text)
        && format != FORMAT
    {
        return Err(message!("trace.other-format", format, known = FORMAT));
    }
    line.map_err(|error| match error.is_eof() {
        true => message!("trace.cut-off"),
        false => message!("trace.no-event", reason = crate::parse::json_reason(&error)),
    })
}

/// The table that has these piles, which must be made of the deck's first cards.
fn position(rules: Rules, deck: Deck, piles: &[Vec<Card>]) -> Option<Table> {
    let mut on_table = piles.concat();
    let (dealt, undealt) = deck.cards().split_at_checked(on_table.len())?;
    let mut dealt = dealt.to_vec();
    dealt.sort_unstable();
    on_table.sort_unstable();
    Table::from_piles(piles, undealt, rules).filter(|_| dealt == on_table)
}

fn expect(found: &Line<'_>, right: &Line<'_>) -> Result<(), Message> {
    if found == right {
        return Ok(());
    }
    let right = crate::parse::shortened(&serde_json::to_string(right).unwrap_or_default());
    Err(message!("trace.contradicted", right))
}

//! The deals and moves of a trace or a saved game.

use std::io::Read;
use std::vec;

use super::Recording;
use crate::accordion::stored::{Saved, SavedEvent};
use crate::accordion::{Card, Deck, Event, Move, Replay, Rules, Step, Table};
use crate::text::{Result, Scanner};
use crate::trace::line::{AccordionStart, Kind, Line};
use crate::{Game, message};

pub struct Steps {
    recording: Recording,
    /// The step that a game was saved at, if that is not its last.
    pub saved_at: Option<usize>,
    /// The steps of a saved game that are still to play.
    saved: vec::IntoIter<SavedEvent>,
}

impl Steps {
    /// The steps, and the game before them. If `rules` are asked for, they must be its own.
    pub fn new(recording: Recording, rules: Option<Rules>) -> Result<(Self, Replay)> {
        recording.expect_game(Game::Accordion)?;
        let (start, meta, saved, saved_at) = if recording.is_trace {
            let AccordionStart { rules, cards, table, meta, .. } = recording.object.parse()?;
            let start = position(rules, cards, &table);
            (
                start.ok_or_else(|| recording.refusal(message!("trace.bad-table")))?,
                meta,
                Vec::new(),
                None,
            )
        } else {
            let Saved { start, meta, events, step, .. } = recording.object.parse()?;
            let saved_at = recording.saved_at(step, events.len())?;
            (start, meta, events, saved_at)
        };
        if let Some(asked) = rules.filter(|&asked| asked != start.rules()) {
            let (rules, asked) = (start.rules().to_string(), asked.to_string());
            return Err(recording.refusal(message!("json.other-rules", rules, asked)));
        }
        let mut replay = Replay::from(start);
        replay.meta = meta;
        Ok((Self { recording, saved_at, saved: saved.into_iter() }, replay))
    }

    /// The deck of a game that must start with so many `cards` to deal, and none on the table.
    pub fn deck(&self, replay: &Replay, cards: usize) -> Result<Deck> {
        let deck = Deck::new(replay.start().undealt()).filter(|deck| deck.cards().len() == cards);
        let deck = deck.filter(|_| replay.start().piles().len() == 0);
        deck.ok_or_else(|| self.recording.refusal(message!("json.no-deck", cards)))
    }

    /// Plays the next step. `None` at the end of the game.
    pub fn play(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        replay: &mut Replay,
    ) -> Result<Option<Step>> {
        let recording = &mut self.recording;
        if !recording.is_trace {
            let played = self.saved.next().map(|event| event.play(replay)).transpose();
            return played.map_err(|why| recording.illegal(replay.step() + 1, why.message()));
        }
        let Some(line) = recording.line(scanner)? else { return Ok(None) };
        let played = match line.event {
            Kind::Deal => replay.apply(Event::Deal { card: recording.field("card", line.card)? }),
            Kind::Move => {
                let from = recording.field("from", line.from)?;
                replay.play(Move { from, to: recording.field("to", line.to)? })
            }
            Kind::End => {
                let end = Line::accordion_end(replay.table().outcome());
                return recording.expect(&line, &end).map(|()| None);
            }
            _ => return Err(recording.refusal(message!("trace.misplaced"))),
        };
        let number = recording.count(&line)?;
        let step = played.map_err(|why| recording.refusal(why.message()))?;
        recording.expect(&line, &Line::of_event(number, step.event, line.time))?;
        replay.stamp(line.time);
        Ok(Some(step))
    }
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

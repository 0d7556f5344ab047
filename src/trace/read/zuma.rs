//! The shots of a trace or a saved game.

use std::collections::VecDeque;
use std::io::Read;
use std::vec;

use serde_json::Value;

use super::Recording;
use crate::text::{Object, Problem, Result, Scanner};
use crate::trace::line::{Kind, Line, ZumaStart};
use crate::zuma::stored::{Saved, SavedShot};
use crate::zuma::{Bead, Chain, IllegalShot, Pop, Replay, Shot, Track};
use crate::{Game, Time, message};

pub struct Shots {
    recording: Recording,
    pub meta: Value,
    /// The time of the last shot.
    pub time: Option<Time>,
    /// The step that a game was saved at, if that is not its last.
    pub saved_at: Option<usize>,
    /// A saved game's hand, at step 0 and now.
    hands: Option<[Vec<Bead>; 2]>,
    /// The shots of a saved game that are still to play, each with its step.
    saved: std::iter::Enumerate<vec::IntoIter<SavedShot>>,
    /// The last shot's pops that a trace has yet to give.
    pops: VecDeque<Pop>,
}

impl Shots {
    /// The shots, and the track before them.
    pub fn new(recording: Recording) -> Result<(Self, Track)> {
        recording.expect_game(Game::Zuma)?;
        let (track, meta, saved, saved_at, hand) = if recording.is_trace {
            let ZumaStart { track, meta, .. } = recording.object.parse()?;
            (track.into_owned(), meta, Vec::new(), None, None)
        } else {
            let Saved { record, meta, step, hand, .. } = recording.object.parse()?;
            let saved_at = recording.saved_at(step, record.shots.len())?;
            (record.track, meta, record.shots, saved_at, hand)
        };
        let (saved, hands) = (saved.into_iter().enumerate(), hand.map(|it| [it.clone(), it]));
        Ok((
            Self { recording, meta, time: None, saved_at, hands, saved, pops: VecDeque::new() },
            track,
        ))
    }

    /// Reads the whole game, from its first `track`. It stands where it was saved, or at its end.
    pub fn replay(&mut self, scanner: &mut Scanner<impl Read>, mut track: Track) -> Result<Replay> {
        let mut replay = match &self.hands {
            Some([first, _]) => Replay::with_hand(track.clone(), first.clone()),
            None => Replay::new(track.clone()),
        };
        replay.meta = self.meta.take();
        while let Some(chain) = self.play(scanner, &mut track)? {
            replay.shoot(chain.shot()).expect("it was just played");
            replay.stamp(self.time);
        }
        replay.seek(self.saved_at.unwrap_or(usize::MAX));
        Ok(replay)
    }

    /// Whether [`Self::play`] is sure not to wait for input.
    pub fn is_ready(&self, scanner: &Scanner<impl Read>) -> bool {
        let ahead = scanner.buffered();
        let shot = || ahead.windows(6).position(|it| it == br#""shot""#);
        self.saved.len() > 0 || shot().is_some_and(|at| ahead[at..].contains(&b'}'))
    }

    /// Plays the next shot. `None` at the end of the game.
    pub fn play(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        track: &mut Track,
    ) -> Result<Option<Chain>> {
        if self.recording.is_trace {
            self.play_traced(scanner, track)
        } else {
            self.play_saved(track)
        }
    }

    /// Checks that nothing follows the game.
    pub fn expect_end(scanner: &mut Scanner<impl Read>) -> Result<()> {
        let mut more = Object::default();
        match scanner.after_data(|scanner| scanner.object(&mut more).map(Some))? {
            Some(true) => Err(more.refusal(Problem::Unread, message!("json.second-game"))),
            _ => Ok(()),
        }
    }

    fn play_saved(&mut self, track: &mut Track) -> Result<Option<Chain>> {
        let Some((index, SavedShot { at, bead, time })) = self.saved.next() else {
            return Ok(None);
        };
        let illegal = |why: IllegalShot| self.recording.illegal(index + 1, why.message());
        if let Some([_, hand]) = &mut self.hands {
            let place = hand.iter().position(|&other| other == bead);
            hand.swap_remove(place.ok_or_else(|| illegal(IllegalShot::NotInHand(bead)))?);
        }
        self.time = time;
        track.shoot(Shot { at, bead }).map(Some).map_err(illegal)
    }

    /// A shot is played as soon as it is read, and its pops are checked on the way to the next. A
    /// live game may leave them out.
    fn play_traced(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        track: &mut Track,
    ) -> Result<Option<Chain>> {
        let recording = &mut self.recording;
        while let Some(line) = recording.line(scanner)? {
            if recording.is_live && line.event != Kind::Pop {
                self.pops.clear();
            }
            match (self.pops.pop_front(), recording.step, line.event) {
                (Some(pop), Some(step), _) => recording.expect(&line, &Line::of_pop(step, pop))?,
                (.., Kind::Shot) => {
                    let step = recording.count(&line)?;
                    let at = recording.field("at", line.at)?;
                    let shot = Shot { at, bead: recording.field("color", line.color)? };
                    recording.expect(&line, &Line::of_shot(step, shot, line.time))?;
                    let chain = track.shoot(shot).map_err(|it| recording.refusal(it.message()))?;
                    self.pops.extend(chain.pops());
                    self.time = line.time;
                    return Ok(Some(chain));
                }
                (.., Kind::End) => {
                    return recording.expect(&line, &Line::zuma_end(track)).map(|()| None);
                }
                _ => return Err(recording.refusal(message!("trace.misplaced"))),
            }
        }
        Ok(None)
    }
}

//! A recorded game that can be shown at any step.

use std::io::Read;

use super::{Bead, Chain, IllegalShot, Reader, Record, Shot, Track};
use crate::text::Error;
use crate::time::{Time, Times};

/// A seek loads the nearest earlier snapshot of the track, and plays on from there. A track of
/// 128,000 beads gets a snapshot every 1,000 shots. So snapshots cost at most 128 bytes a shot, and
/// loading one takes about as long as playing the shots up to the next.
const BEADS_A_SHOT: usize = 128;
/// The fewest shots between snapshots.
const LEAST_INTERVAL: usize = 64;

/// Records shots as they are played, and goes to any step, forward or back.
///
/// A seek takes time in proportion to the track's length, however many shots there are.
///
/// ```
/// use knockon::zuma::Replay;
///
/// let mut replay = Replay::new("ABBAA".parse()?);
/// replay.shoot("0 C".parse()?)?;
/// replay.shoot("3 B".parse()?)?;
/// assert_eq!(replay.track().to_string(), "C");
/// assert_eq!(replay.seek(1).to_string(), "CABBAA");
/// assert_eq!(replay.record().to_string(), "ABBAA\n2\n0 C\n3 B\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Any JSON of your own, such as the player's name. It is saved and loaded with the game.
    #[cfg(feature = "serde")]
    pub meta: serde_json::Value,
    record: Record,
    times: Times,
    /// The hand at step 0.
    pub(super) hand: Option<Vec<Bead>>,
    /// In order of step, starting with step 0.
    snapshots: Vec<Snapshot>,
    track: Track,
    step: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    step: usize,
    letters: Vec<u8>,
}

impl Snapshot {
    fn new(step: usize, track: &Track) -> Self {
        let mut letters = Vec::with_capacity(track.len());
        track.chunks().for_each(|chunk| letters.extend_from_slice(chunk));
        Self { step, letters }
    }
}

impl Replay {
    /// A game with no shots yet.
    pub fn new(track: Track) -> Self {
        let record = Record { track: track.clone(), shots: Vec::new() };
        Self {
            #[cfg(feature = "serde")]
            meta: serde_json::Value::Null,
            record,
            times: Times::default(),
            hand: None,
            snapshots: vec![Snapshot::new(0, &track)],
            track,
            step: 0,
        }
    }

    /// A game in which only these beads may be shot, in any order.
    pub fn with_hand(track: Track, hand: Vec<Bead>) -> Self {
        Self { hand: Some(hand), ..Self::new(track) }
    }

    /// Loads whatever a [`Reader`] reads. A saved game stands where it was saved, and a record or
    /// a trace at its last step.
    ///
    /// # Errors
    ///
    /// The first fault in the input.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        Reader::new(input)?.replay()
    }

    /// The beads that are left to shoot at the current step, if the game has a hand.
    pub fn hand(&self) -> Option<Vec<Bead>> {
        let mut hand = self.hand.clone()?;
        for shot in &self.record.shots[..self.step] {
            hand.remove(hand.iter().position(|&bead| bead == shot.bead)?);
        }
        Some(hand)
    }

    /// What a shot would do, without playing it.
    ///
    /// # Errors
    ///
    /// Why the shot is illegal.
    pub fn preview(&self, shot: Shot) -> Result<Chain, IllegalShot> {
        self.check_hand(shot.bead)?;
        self.track.preview(shot)
    }

    fn check_hand(&self, bead: Bead) -> Result<(), IllegalShot> {
        let Some(hand) = &self.hand else { return Ok(()) };
        let shot = self.record.shots[..self.step].iter().filter(|shot| shot.bead == bead).count();
        let had = hand.iter().filter(|&&other| other == bead).count();
        if shot < had { Ok(()) } else { Err(IllegalShot::NotInHand(bead)) }
    }

    /// The first track and every shot, ready to save.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The step that [`Self::track`] shows: how many shots lead to it.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The track at the current step.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// Plays and records a shot at the current step. As after an undo, any later shots are dropped.
    ///
    /// # Errors
    ///
    /// An illegal shot changes nothing.
    pub fn shoot(&mut self, shot: Shot) -> Result<Chain, IllegalShot> {
        self.check_hand(shot.bead)?;
        let chain = self.track.shoot(shot)?;
        self.drop_undone();
        self.record.shots.push(shot);
        self.step += 1;
        let since = self.step - self.snapshots.last().map_or(0, |snapshot| snapshot.step);
        if since >= LEAST_INTERVAL.max(self.track.len() / BEADS_A_SHOT) {
            self.snapshots.push(Snapshot::new(self.step, &self.track));
        }
        Ok(chain)
    }

    /// Says when the current step was played. `None`, or step 0, changes nothing.
    pub fn stamp(&mut self, time: impl Into<Option<Time>>) {
        self.times.set(self.step, time.into());
    }

    /// When a step was played, if that was recorded. Step 1 is the first.
    pub fn time(&self, step: usize) -> Option<Time> {
        self.times.get(step)
    }

    /// Drops the steps after the current one.
    pub fn drop_undone(&mut self) {
        self.record.shots.truncate(self.step);
        self.times.truncate(self.step);
        while self.snapshots.pop_if(|snapshot| snapshot.step > self.step).is_some() {}
    }

    /// Goes one step back and returns the chain that it took back, or `None` at the start.
    pub fn undo(&mut self) -> Option<Chain> {
        self.seek(self.step.checked_sub(1)?);
        self.track.preview(self.record.shots[self.step]).ok()
    }

    /// Goes one recorded step forward and returns its chain, or `None` at the end.
    #[doc(alias = "redo")]
    pub fn advance(&mut self) -> Option<Chain> {
        // Only legal shots are recorded.
        let chain = self.track.shoot(*self.record.shots.get(self.step)?).ok()?;
        self.step += 1;
        Some(chain)
    }

    /// Goes to a step, forward or back. Past the end means the end.
    pub fn seek(&mut self, step: usize) -> &Track {
        let nearest = &self.snapshots[self.snapshots.partition_point(|it| it.step <= step) - 1];
        if !(nearest.step..=step).contains(&self.step) {
            self.track.reload(&nearest.letters);
            self.step = nearest.step;
        }
        while self.step < step && self.advance().is_some() {}
        &self.track
    }
}

/// Plays a record through, and stands at its last step. Fails at the first illegal shot.
impl TryFrom<Record> for Replay {
    type Error = IllegalShot;

    fn try_from(record: Record) -> Result<Self, IllegalShot> {
        let mut replay = Self::new(record.track);
        for shot in record.shots {
            replay.shoot(shot)?;
        }
        Ok(replay)
    }
}

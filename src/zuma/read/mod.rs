//! Reading records.

pub(super) mod errors;
mod guess;
pub(super) mod quick;
#[cfg(feature = "serde")]
mod recorded;
mod shot;
mod start;
mod track;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use self::start::Start;
pub(super) use self::track::first_run;
use super::{Bead, Chain, Record, Replay, Shot, Track};
use crate::message;
use crate::text::{Diagnostic, Error, Problem, Scanner, Span, Warnings};

/// Reads a record as people save it, and plays each shot as it arrives. With the feature `serde`, it
/// also reads a JSON trace or a saved game. It does its own buffering.
///
/// Only the track so far can tell whether a shot is in range, so the reader keeps the track.
///
/// ```
/// use knockon::zuma::Reader;
///
/// let mut reader = Reader::new("ACCBA\n2\n1 B\n2 C\n".as_bytes())?;
/// let mut tracks = Vec::new();
/// while reader.play()?.is_some() {
///     tracks.push(reader.track().to_string());
/// }
/// assert_eq!(tracks, ["ABCCBA", "ABBA"]);
/// # Ok::<(), knockon::text::Error>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    track: Track,
    /// The number of shots that the input declares. Live input declares none.
    count: Option<u64>,
    /// The error that the track may be a title, until what follows the track decides.
    doubt: Option<Diagnostic>,
    played: u64,
    done: bool,
    /// The shots, if they come as JSON.
    #[cfg(feature = "serde")]
    recorded: Option<Box<crate::trace::Shots>>,
}

impl<R: Read> Reader<R> {
    /// Reads the first track and the count of shots.
    ///
    /// # Errors
    ///
    /// The first error in them.
    pub fn new(input: R) -> Result<Self, Error> {
        Self::open(input, false)
    }

    /// Reads the first track of a game that is still being played: a record with no count, or a
    /// trace that may leave out its pops and its `end`.
    ///
    /// # Errors
    ///
    /// The first error in the track.
    pub fn live(input: R) -> Result<Self, Error> {
        Self::open(input, true)
    }

    fn open(input: R, live: bool) -> Result<Self, Error> {
        let mut scanner = Scanner::new(input);
        let Start { mut letters, mut doubt } = start::read(&mut scanner, live)?;
        #[cfg(feature = "serde")]
        if letters.is_empty() && scanner.is_at_recording()? {
            return Self::open_recorded(scanner, live);
        }
        let mut count = None;
        if !live {
            let doubt = start::keep_if_set_apart(&mut scanner, doubt.take())?;
            let shots = shot::count(&mut scanner)?;
            start::refuse_if_title_fits(&mut scanner, doubt, shots > 0)?;
            count = Some(shots);
        }
        letters.shrink_to_fit();
        let track = Track::from_letters(&letters);
        Ok(Self {
            scanner,
            track,
            count,
            doubt,
            played: 0,
            done: false,
            #[cfg(feature = "serde")]
            recorded: None,
        })
    }

    /// Supplies a way to ask whether reading the input would return at once, as it always does
    /// for a file. Without one, the reader assumes that any read might wait.
    #[doc(hidden)]
    #[must_use]
    pub fn polled(mut self, is_ready: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.scanner.poll = Box::new(is_ready);
        self
    }

    /// Says whether a person types the input, whose end is then not waited for.
    #[doc(hidden)]
    #[must_use]
    pub fn typed(mut self, is_typed: bool) -> Self {
        self.scanner.is_typed = is_typed;
        self
    }

    /// The track after the shots played so far.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The number of shots that the input declares. `None` for live input and for JSON.
    pub fn declared(&self) -> Option<u64> {
        self.count
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &Warnings {
        &self.scanner.warnings
    }

    /// Whether [`Self::play`] would return without waiting for input. If not, it is time to flush.
    ///
    /// # Errors
    ///
    /// The input could not be read.
    #[doc(hidden)]
    pub fn is_ready(&mut self) -> Result<bool, Error> {
        let len = self.track.len();
        #[cfg(feature = "serde")]
        if let Some(shots) = &self.recorded {
            return Ok(self.done || shots.is_ready(&self.scanner));
        }
        if self.due() == 0 {
            // After the last shot, the end of the input is still to be waited for.
            return Ok(self.done);
        }
        Ok(quick::has_shot(&self.scanner)
            || self.scanner.could_finish(|scanner| shot::general(scanner, Some(len), false))?)
    }

    /// Reads and plays the next shot. `None` after the last, or after an error.
    ///
    /// # Errors
    ///
    /// An error in the shot, which leaves the track as it was, or shots past the count.
    #[inline]
    pub fn play(&mut self) -> Result<Option<Chain>, Error> {
        #[cfg(feature = "serde")]
        if self.recorded.is_some() {
            return self.play_recorded();
        }
        let quick = (self.due() > 0).then(|| quick::shot(&mut self.scanner, self.track.len()));
        let shot = match quick.flatten() {
            Some(shot) => shot,
            None => {
                let shot = self.general();
                self.done = !matches!(shot, Ok(Some(_)));
                let Some(shot) = shot? else { return Ok(None) };
                shot
            }
        };
        self.played += 1;
        self.track.shoot(shot).map(Some).map_err(|_| {
            self.done = true;
            errors::track_full(&self.scanner).into()
        })
    }

    /// Reads and plays all the shots that are left, faster than one at a time.
    ///
    /// # Errors
    ///
    /// The first error, after the shots before it were played.
    pub fn play_out(&mut self) -> Result<(), Error> {
        self.play_counted()?;
        self.play().map(drop)
    }

    /// As [`Self::play_out`], but leaves what follows the counted shots to one more [`Self::play`].
    #[doc(hidden)]
    pub fn play_counted(&mut self) -> Result<(), Error> {
        while self.count != Some(self.played) && self.play()?.is_some() {
            #[cfg(feature = "serde")]
            if self.recorded.is_some() {
                continue;
            }
            let due = self.due();
            self.played += quick::play(&mut self.scanner, &mut self.track, due);
        }
        Ok(())
    }

    /// Reads the whole game, of which nothing is played yet.
    pub(super) fn replay(mut self) -> Result<Replay, Error> {
        #[cfg(feature = "serde")]
        if let Some(mut shots) = self.recorded.take() {
            let replay = shots.replay(&mut self.scanner, self.track)?;
            return crate::trace::Shots::expect_end(&mut self.scanner).map(|()| replay);
        }
        let mut replay = Replay::new(self.track.clone());
        while let Some(chain) = self.play()? {
            replay.shoot(chain.shot()).expect("it was just played");
        }
        Ok(replay)
    }

    /// How many more shots may come.
    fn due(&self) -> u64 {
        if self.done { 0 } else { self.count.unwrap_or(shot::MOST_SHOTS) - self.played }
    }

    #[cold]
    fn general(&mut self) -> Result<Option<Shot>, Error> {
        if self.done {
            return Ok(None);
        } else if self.count == Some(self.played) {
            return self.refuse_more_shots().map(|()| None);
        }
        let last = self.scanner.here();
        if self.played == 0 {
            let doubt = start::keep_if_set_apart(&mut self.scanner, self.doubt.take())?;
            start::refuse_if_title_fits(&mut self.scanner, doubt, true)?;
        }
        let may_be_count = self.count.is_none() && self.played == 0;
        let shot = shot::general(&mut self.scanner, Some(self.track.len()), may_be_count)?;
        match (shot, self.count) {
            (None, Some(count)) => Err(self.too_few(last, count)),
            (Some(_), None) if self.played == shot::MOST_SHOTS => {
                Err(errors::too_many_shots(&self.scanner, self.scanner.here(), self.played).into())
            }
            (shot, _) => Ok(shot),
        }
    }

    fn too_few(&self, last: Span, expected: u64) -> Error {
        let found = self.played;
        let message = message!("shots.too-few", found, n = expected);
        let label = message!("expected.more-shots", n = expected - found);
        self.scanner.report(Problem::Incomplete { found, expected }, last, message, label).into()
    }

    /// Reads from the last shot to the end of the input. No shot is without a digit, so text with
    /// none, such as a pasted sample output, gets only a warning.
    fn refuse_more_shots(&mut self) -> Result<(), Error> {
        let (message, help) =
            (message!("shots.unread", n = self.played), message!("shots.unread.help"));
        let has_digit = |line: &str| line.contains(|c: char| c.is_ascii_digit());
        let text = self.scanner.after_data(|scanner| match scanner.skip_to_data() {
            // A line without the margin, or text after a comment's end, is more input too.
            Ok(_) | Err(Error::Input(_)) => scanner.refuse_data(has_digit, &message, &help),
            Err(error) => Err(error),
        })?;
        if let Some(warning) = text {
            self.scanner.warnings.push(warning);
        }
        Ok(())
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.scanner.line())
            .field("beads", &self.track.len())
            .field("declared", &self.count)
            .field("played", &self.played)
            .finish_non_exhaustive()
    }
}

/// Parses what [`Record::read`] reads.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes())
    }
}

/// Parses one letter, in either case.
impl FromStr for Bead {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(bead) = shot::bead(text) {
            return Ok(bead);
        }
        let mut scanner = Scanner::new(text.as_bytes());
        let label = || message!("expected.bead");
        let word = scanner.word()?.ok_or_else(|| scanner.empty(label()))?;
        let bead = shot::bead(&word.text).ok_or_else(|| scanner.unexpected(word.span, label()))?;
        scanner.expect_end(message!("expected.only-bead"))?;
        Ok(bead)
    }
}

/// Parses letters in either case. Nothing, or `-`, is the empty track.
impl FromStr for Track {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text.as_bytes());
        scanner.skip_blanks()?;
        let letters = track::letters(&mut scanner)?;
        scanner.expect_end(message!("expected.only-track"))?;
        Ok(Self::from_letters(&letters))
    }
}

impl FromStr for Shot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text.as_bytes());
        let shot = shot::general(&mut scanner, None, false)?;
        scanner.expect_end(message!("expected.only-shot"))?;
        shot.ok_or_else(|| scanner.empty(message!("expected.shot")).into())
    }
}

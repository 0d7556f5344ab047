//! The input file: its name, its bytes, and what the user is told about it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use knockon::text::{Error, Hint, Warnings};
use knockon::{Game, message};

use crate::flags::FileArg;
use crate::terminal::language::tr;
use crate::terminal::messages::{self, BadInput};
use crate::terminal::{input, output};

/// How many of the first bytes are kept, to tell after an error whether this is the other game's
/// file. A reader refuses such a file well within this.
const HEAD: usize = 16 << 10;
/// How many bytes are read to tell that, since Zuma's count may come after a long track.
const RECOGNISED: usize = 1 << 20;

pub struct InputFile {
    pub name: String,
    game: Game,
    file: Arc<File>,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    head: Vec<u8>,
    /// How many warnings have been printed.
    warnings: usize,
}

impl InputFile {
    pub fn open(arg: &FileArg, game: Game) -> Result<Self> {
        let (name, file) = match arg.path() {
            Some(path) => (messages::name(path), File::open(path)),
            None => ("<stdin>".into(), output::own(&io::stdin())),
        };
        let file = file.with_context(|| tr!("source.unreadable", file = &name))?;
        output::enlarge_pipe(&file);
        Ok(Self { name, game, file: Arc::new(file), seen: Mutex::default() })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// A way to ask whether a read would return at once.
    pub fn probe(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let file = Arc::clone(&self.file);
        let is_regular = file.metadata().is_ok_and(|it| it.is_file());
        move || is_regular || has_input(&file)
    }

    /// Prints the warnings that are new.
    pub fn warn(&self, warnings: &Warnings) {
        let mut seen = self.seen();
        for warning in &warnings.first()[seen.warnings..] {
            messages::warning(&self.name, warning);
        }
        seen.warnings = warnings.first().len();
    }

    /// Prints the last of the warnings, and returns the error that ended the reading, if one did.
    pub fn finish(&self, warnings: &Warnings, error: Option<Error>) -> Result<()> {
        // The other game's file looks like titles, and warnings of that would only confuse.
        if error.is_none() || self.other_game().is_none() {
            self.warn(warnings);
            messages::omitted(warnings.omitted());
        }
        error.map_or(Ok(()), |error| Err(self.explain(error)))
    }

    /// A reader's error as the command's, with the flag or the game that might mend it.
    pub fn explain(&self, error: Error) -> anyhow::Error {
        let mut error = messages::bad_input(&self.name, error);
        let Some(BadInput { diagnostic, .. }) = error.downcast_mut() else { return error };
        if let Some(other) = self.other_game() {
            let (game, other) = (&self.game.to_string(), &other.to_string());
            diagnostic.message = message!("source.other-game", game, other);
            diagnostic.help = Some(message!("source.other-game.help", game, other));
        } else if let Some(hint) = diagnostic.hint {
            diagnostic.help = match hint {
                Hint::NoCount => Some(message!("source.use-live")),
                Hint::HasCount => Some(message!("source.drop-live")),
                Hint::ShortDeck { cards } => Some(message!("source.use-cards", cards)),
                Hint::NoEnd => Some(message!("source.use-live-trace")),
                Hint::Row => Some(message!("source.use-position")),
                Hint::Deck => Some(message!("source.drop-position")),
                _ => diagnostic.help.take(),
            };
        }
        error
    }

    /// The other game, if this is its file. It reads on only as far as that needs no waiting.
    fn other_game(&self) -> Option<Game> {
        let head = &mut self.seen().head;
        let (is_ready, mut more) = (self.probe(), [0; HEAD]);
        // Once bytes were read and not kept, what comes next would not join up with `head`.
        let has_all_so_far = head.len() < HEAD;
        while has_all_so_far
            && head.len() < RECOGNISED
            && is_ready()
            && let Ok(count @ 1..) = (&*self.file).read(&mut more)
        {
            head.extend(&more[..count]);
        }
        Game::of_file(head).filter(|&game| game != self.game)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for &InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = input::read(&self.file, buffer)?;
        let head = &mut self.seen().head;
        head.extend(&buffer[..count.min(HEAD.saturating_sub(head.len()))]);
        Ok(count)
    }
}

#[cfg(unix)]
fn has_input(file: &File) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}

#[cfg(not(unix))]
fn has_input(_: &File) -> bool {
    false
}

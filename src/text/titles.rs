//! Skipping the lines above the data. Each game decides which lines those are.

use std::io::Read;

use super::scanner::LOOKAHEAD;
use super::{Diagnostic, Line, Problem, Result, Scanner, markup};
use crate::{Message, message};

const MOST_TITLES: u64 = 10;

/// The title lines skipped above the data, which get one warning between them.
pub(crate) struct Titles {
    /// Says what the data should look like.
    expected: Message,
    count: u64,
    warning: Option<Diagnostic>,
    /// The line to point at if no data comes: the first with markup in it, or else the first.
    suspect: Option<Diagnostic>,
}

impl Titles {
    pub fn new(expected: Message) -> Self {
        Self { expected, count: 0, warning: None, suspect: None }
    }

    /// Skips a line that was peeked at, or refuses one too many or too long. `why` marks the part of
    /// the line that is not data, and its label gives the reason.
    pub fn skip<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
        line: &Line,
        why: Diagnostic,
    ) -> Result<()> {
        let why = Diagnostic { help: markup::advice(&line.text), ..why };
        if line.is_cut {
            let problem = Problem::OverLimit { limit: LOOKAHEAD as u64 };
            return Err(self.refusal(why, problem, message!("titles.too-long")).into());
        }
        let suspect = self.suspect.take().filter(|it| it.help.is_some() || why.help.is_none());
        let suspect = suspect.unwrap_or(why);
        if self.count == MOST_TITLES {
            let message = message!("titles.too-many", n = MOST_TITLES);
            let problem = Problem::OverLimit { limit: MOST_TITLES };
            return Err(self.refusal(suspect, problem, message).into());
        }
        self.suspect = Some(suspect);
        self.count += 1;
        let warning = self.warning.take().unwrap_or_else(|| {
            scanner.report(Problem::Title, line.span, "".into(), message!("titles.label"))
        });
        self.warning =
            Some(Diagnostic { message: message!("titles.skipped", n = self.count), ..warning });
        scanner.skip_line()
    }

    /// The error for an input that ended with no data.
    pub fn no_data<R: Read>(mut self, scanner: &Scanner<R>) -> Diagnostic {
        match self.suspect.take() {
            Some(suspect) => self.refusal(suspect, Problem::Empty, message!("titles.only")),
            None => scanner.empty(self.expected),
        }
    }

    /// How many lines were skipped.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The warning to give once the data has begun, if any line was skipped.
    pub fn warning(self) -> Option<Diagnostic> {
        self.warning
    }

    fn refusal(&self, line: Diagnostic, problem: Problem, message: Message) -> Diagnostic {
        Diagnostic { problem, message, ..line }.help(self.expected.clone())
    }
}

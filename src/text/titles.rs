//! Skipping the lines above the data. Each game decides which lines those are.

use std::io::Read;

use super::scanner::LOOKAHEAD;
use super::{Diagnostic, Problem, Result, Scanner, Span, plural};

const MOST_TITLES: u64 = 10;

/// The title lines skipped above the data, which get one warning between them.
#[derive(Default)]
pub(crate) struct Titles {
    first: Option<Diagnostic>,
    count: u64,
}

impl Titles {
    /// Skips the line that [`Scanner::peek_line`] returned, or refuses one too many or too long.
    pub fn skip<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
        (line, span): &(String, Span),
        expected: &str,
    ) -> Result<()> {
        let over = |limit, message| {
            let label = format!("expected {expected}");
            Err(scanner.report(Problem::OverLimit { limit }, *span, message, label).into())
        };
        if self.count == MOST_TITLES {
            return over(MOST_TITLES, format!("no data after {MOST_TITLES} title lines"));
        } else if line.chars().count() == LOOKAHEAD {
            return over(
                LOOKAHEAD as u64,
                "this line is not data, and too long for a title".into(),
            );
        }
        self.count += 1;
        let warning = || scanner.report(Problem::Title, *span, "", "taken for a title");
        self.first.get_or_insert_with(warning);
        scanner.skip_line()
    }

    /// Warns of the titles, now that the data has begun.
    pub fn warn<R>(self, scanner: &mut Scanner<R>) {
        if let Some(first) = self.first {
            let message = format!("skipped {} above the data", plural(self.count, "line"));
            scanner.warnings.push(Diagnostic { message, ..first });
        }
    }
}

//! Skipping the lines above the data. Each game decides which lines those are.

use std::io::Read;

use super::scanner::LOOKAHEAD;
use super::{Draft, Problem, Result, Scanner, Span};
use crate::{Message, message};

const MOST_TITLES: u64 = 10;

/// The title lines skipped above the data, which get one warning between them.
#[derive(Default)]
pub(crate) struct Titles {
    first: Option<Draft>,
    count: u64,
}

impl Titles {
    /// Skips the line that [`Scanner::peek_line`] returned, or refuses one too many or too long.
    pub fn skip<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
        (line, span): &(String, Span),
        label: Message,
    ) -> Result<()> {
        let over = |limit, message| {
            Err(scanner.report(Problem::OverLimit { limit }, *span, message, label).into())
        };
        if self.count == MOST_TITLES {
            return over(MOST_TITLES, message!("titles.too-many", n = MOST_TITLES));
        } else if line.chars().count() == LOOKAHEAD {
            return over(LOOKAHEAD as u64, message!("titles.too-long"));
        }
        self.count += 1;
        let warning = || scanner.report(Problem::Title, *span, "".into(), message!("titles.label"));
        self.first.get_or_insert_with(warning);
        scanner.skip_line()
    }

    /// Warns of the titles, now that the data has begun.
    pub fn warn<R>(self, scanner: &mut Scanner<R>) {
        if let Some(first) = self.first {
            let message = message!("titles.skipped", n = self.count);
            scanner.warnings.push(Draft { message, ..first });
        }
    }
}

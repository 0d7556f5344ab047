//! What follows the data: the text after Accordion's `#`, or after Zuma's last shot.

use std::io::Read;

use super::Scanner;
use crate::text::{Diagnostic, Problem, Result};
use crate::{Message, message};

/// The most lines of text after the data, so that endless text is refused.
const MOST_LINES: u64 = 1000;

impl<R: Read> Scanner<R> {
    /// Runs `read`, which looks at what follows the data. That means waiting for the input to end,
    /// unless a person is typing it. Then only what has arrived is looked at.
    pub fn after_data<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        if self.is_typed { Ok(self.without_waiting(read)?.flatten()) } else { read(self) }
    }

    /// Passes the rest of the input. A line that `is_data` is an error with this `message` and
    /// `help`. If there is only other text, its first line is returned with the same `message`.
    pub fn refuse_data(
        &mut self,
        is_data: impl Fn(&str) -> bool,
        message: &Message,
        help: &Message,
    ) -> Result<Option<Diagnostic>> {
        self.margin = None;
        let (mut first, mut lines) = (None, 0);
        while self.skip_blank_lines()?.is_some() {
            let line = self.peek_line()?;
            let label = message!("input.unread.label");
            let unread = self.report(Problem::Unread, line.span, message.clone(), label);
            lines += 1;
            if is_data(&line.text) {
                return Err(unread.help(help.clone()).into());
            } else if line.is_cut || lines > MOST_LINES {
                let problem = Problem::OverLimit { limit: MOST_LINES };
                let message = message!("input.too-much-follows");
                return Err(Diagnostic { problem, message, ..unread }.into());
            }
            first.get_or_insert(unread);
            self.skip_line()?;
        }
        Ok(first)
    }
}

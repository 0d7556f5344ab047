//! An output on its way past the answer, a line at a time.

use std::io::{self, BufRead, Read};

use super::answers::{Answers, Slots};
use super::by_hand::ByHand;
use super::console::{Line, Run};
use super::explain::Evidence;
use super::marks::body;
use super::{Source, Watch};
use crate::check::trial::output::Comparer;

/// A stream is left after this many lines or bytes in a row that cannot make it right.
const IDLE_LINES: usize = 100_000;
const IDLE_BYTES: usize = 8 << 20;

pub struct Reading<'a, 'w, E: ByHand, A: Iterator<Item = Vec<u8>>> {
    exact: Comparer<'a, A>,
    tidied: Comparer<'a, A>,
    slots: Slots,
    answers: Answers<'a, E>,
    watch: Option<Watch<'w>>,
}

/// What is known of an output's end.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// It was compared as it stands.
    Exact,
    /// It has no last line end, or too many. That may come from copying, and was let pass.
    Untidy,
    /// It has no line, which passes for one blank line.
    Empty,
    /// It seems to have none, and was left at this line.
    LeftAt(usize),
}

impl<'a, 'w, E: ByHand, A: Iterator<Item = Vec<u8>> + Clone> Reading<'a, 'w, E, A> {
    pub fn new(answers: Answers<'a, E>, right: A, watch: Option<Watch<'w>>) -> Self {
        let exact = Comparer::new(right.clone(), answers.problem.is_strict(), None);
        let tidied = Comparer::new(right, false, None);
        Self { exact, tidied, slots: Slots::Answers, answers, watch }
    }

    /// Takes the run that was found in `window`.
    pub fn take_run(&mut self, run: &Run, window: &str, source: Source) -> End {
        self.slots = Slots::fitting(self.answers.problem, &run.lines, self.answers.due);
        let is_exact = source != Source::Saved && !run.is_console;
        // Blank lines at the end come from copying or from a crash, unless answers are due there.
        let blanks = run.lines.iter().rev().take_while(|it| it.text.trim().is_empty()).count();
        let due = if run.ending.is_some() { 0 } else { self.answers.due };
        let needed = due.clamp(run.lines.len() - blanks, run.lines.len());
        let lines = if is_exact { &run.lines } else { &run.lines[..needed] };

        let is_unended = !window.ends_with('\n');
        let lacks_end = run.lacks_last_end || is_exact && is_unended;
        for (left, &line) in (0..lines.len()).rev().zip(lines) {
            self.take(line, left > 0 || !lacks_end);
        }
        self.exact.pass_to(run.last_typed);
        self.tidied.pass_to(run.last_typed);
        match lines {
            _ if is_exact => End::Exact,
            [] => End::Empty,
            _ if !run.is_console && (is_unended || needed < run.lines.len()) => End::Untidy,
            _ => End::Exact,
        }
    }

    /// Takes every line as the program's. One that is far longer than the input comes in pieces.
    pub fn take_stream(
        &mut self,
        mut output: impl BufRead,
        input: &str,
        source: Source,
    ) -> io::Result<End> {
        let longest = (input.len() + IDLE_BYTES) as u64;
        let (mut bytes, mut idle_lines, mut idle_bytes) = (Vec::new(), 0, 0);
        for number in 1.. {
            bytes.clear();
            if output.by_ref().take(longest).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let line = String::from_utf8_lossy(&bytes);
            let has_end = line.ends_with('\n') || source == Source::Saved;
            // Whoever watches wants every line, and has made sure that they end.
            if self.take(Line { number, text: body(&line) }, has_end) || self.watch.is_some() {
                (idle_lines, idle_bytes) = (0, 0);
            } else {
                (idle_lines, idle_bytes) = (idle_lines + 1, idle_bytes + bytes.len());
            }
            if idle_lines > IDLE_LINES || idle_bytes > IDLE_BYTES {
                return Ok(End::LeftAt(number));
            }
        }
        Ok(End::Exact)
    }

    /// Returns whether the line is a step on the way to a right output, format aside.
    fn take(&mut self, Line { number, text }: Line, has_end: bool) -> bool {
        self.exact.take_line(number, [text, if has_end { "\n" } else { "" }].concat().as_bytes());
        let slot = self.slots.read(self.answers.problem, text);
        if let Some(watch) = &mut self.watch {
            watch(text, slot.as_ref().map(|it| it.label.len()));
        }
        let is_useful = !self.exact.is_wrong() || slot.is_some() && !self.tidied.is_wrong();
        if let Some(slot) = slot {
            self.tidied.take_line(number, [&slot.answer, "\n"].concat().as_bytes());
            self.answers.take(slot);
        }
        is_useful && !text.trim().is_empty()
    }

    pub fn finish(self, run: &Run) -> Evidence<'a, E> {
        let (exact, tidied) = (self.exact.finish(), self.tidied.finish());
        Evidence { answers: self.answers, exact, tidied, is_cut_short: run.ending.is_some() }
    }
}

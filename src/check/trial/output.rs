//! Holding a program's output against the answer as it streams by. Neither is kept whole.

use std::io::{self, Write};
use std::iter::{Flatten, Peekable};
use std::mem;

use crate::check::finding::{Beginning, Difference, Verdict};
use crate::text::decode_all;

/// How many bytes of a text are kept.
const KEPT: usize = 256 << 10;
/// A line this much longer than the right one is taken in pieces, to bound the memory.
const OVERLONG: usize = 1 << 20;

/// Rewrites a line of output in the judge's format, or drops it.
pub type Tidy<'a> = &'a dyn Fn(&str) -> Option<String>;

/// How an output compares with the answer.
#[derive(Clone)]
pub struct Printed {
    /// AC, PE or WA.
    pub verdict: Verdict,
    /// As it was printed.
    pub text: Beginning,
    /// The start of what was compared: the same, unless it was tidied.
    pub compared: String,
    /// The first line that differs in any way.
    pub first_inexact: Option<Difference>,
    /// The first line that differs in more than white space.
    pub first_wrong: Option<Difference>,
}

/// Takes an output through [`Write`].
pub struct Comparer<'a, A: Iterator<Item = Vec<u8>>> {
    is_strict: bool,
    tidy: Option<Tidy<'a>>,
    /// The lines of the answer that no output has matched yet.
    answer: Peekable<A>,
    matched: usize,
    lines_seen: usize,
    /// The part of a line that has arrived.
    partial: Vec<u8>,
    printed: Vec<u8>,
    compared: Vec<u8>,
    first_inexact: Option<Difference>,
    first_wrong: Option<Difference>,
    /// A blank line where an answer was due. It is only a wrong line if that answer never comes.
    blank: Option<Difference>,
    has_spare_blank_lines: bool,
    /// From the first inexact line on: the rest of the answer, while all but white space agrees.
    rest: Option<Flatten<Peekable<A>>>,
}

impl<'a, A: Iterator<Item = Vec<u8>> + Clone> Comparer<'a, A> {
    /// Unless it `is_strict`, white space at the end of a line, or of the output, does not count.
    pub fn new(answer: A, is_strict: bool, tidy: Option<Tidy<'a>>) -> Self {
        Self {
            is_strict,
            tidy,
            answer: answer.peekable(),
            matched: 0,
            lines_seen: 0,
            partial: Vec::new(),
            printed: Vec::new(),
            compared: Vec::new(),
            first_inexact: None,
            first_wrong: None,
            blank: None,
            has_spare_blank_lines: false,
            rest: None,
        }
    }

    pub fn finish(mut self) -> Printed {
        if !self.partial.is_empty() {
            self.end_line();
        }
        // No bytes stand for the end of the output.
        self.lines_seen += 1;
        self.compare(b"");
        let verdict = match self.rest.as_mut().map(|rest| rest.all(is_space)) {
            _ if self.first_inexact.is_none() => Verdict::Accepted,
            Some(true) => Verdict::Presentation,
            _ => Verdict::WrongAnswer,
        };
        Printed {
            verdict,
            text: beginning(&self.printed),
            compared: beginning(&self.compared).text,
            first_inexact: self.first_inexact,
            first_wrong: self.first_wrong,
        }
    }

    /// Takes a whole line, with its end if it has one, in place of [`Write`]. `number` may skip
    /// lines that were not the program's.
    pub fn take_line(&mut self, number: usize, line: &[u8]) {
        self.lines_seen = number;
        keep(&mut self.printed, line);
        self.compare(line);
    }

    /// Passes over lines that were not the program's, up to the one with this number.
    pub fn pass_to(&mut self, number: usize) {
        self.lines_seen = self.lines_seen.max(number);
    }

    /// Whether the verdict is WA, whatever follows.
    pub fn is_wrong(&self) -> bool {
        self.first_wrong.is_some() && self.rest.is_none()
    }

    fn end_line(&mut self) {
        let mut line = mem::take(&mut self.partial);
        self.lines_seen += 1;
        match self.tidy.map(|tidy| tidy(decode_all(&line).trim_end_matches(['\r', '\n']))) {
            None => self.compare(&line),
            Some(Some(answer)) => self.compare((answer + "\n").as_bytes()),
            Some(None) => {}
        }
        line.clear();
        self.partial = line;
    }

    fn compare(&mut self, got: &[u8]) {
        keep(&mut self.compared, got);
        if self.first_inexact.is_none() {
            let is_same = match self.is_strict {
                true => split_end(self.expected()) == split_end(got),
                false => self.expected().trim_ascii_end() == got.trim_ascii_end(),
            };
            if is_same {
                return self.advance();
            }
            self.first_inexact = Some(self.difference(got));
            self.rest = Some(self.answer.clone().flatten());
        }
        let is_regrouped = self.first_wrong.is_none() && has_other_numbers(self.expected(), got);
        self.rest.take_if(|rest| {
            is_regrouped
                || !visible(got).all(|byte| rest.find(|&next| !is_space(next)) == Some(byte))
        });
        if self.first_wrong.is_some() {
            return;
        }
        if same_but_for_space(self.expected(), got) {
            self.has_spare_blank_lines |= self.blank.take().is_some();
            self.advance();
        } else if !got.is_empty() && visible(got).next().is_none() {
            self.blank = self.blank.take().or_else(|| Some(self.difference(got)));
        } else {
            let blank = self.blank.take().filter(|_| got.is_empty() || !self.has_spare_blank_lines);
            self.first_wrong = blank.or_else(|| Some(self.difference(got)));
        }
    }

    fn expected(&mut self) -> &[u8] {
        self.answer.peek().map_or(&[], Vec::as_slice)
    }

    fn advance(&mut self) {
        self.matched += usize::from(self.answer.next().is_some());
    }

    fn difference(&mut self, got: &[u8]) -> Difference {
        let text = |line: &[u8]| (!line.is_empty()).then(|| decoded(line));
        let (line, answer_line) = (self.lines_seen, self.matched + 1);
        Difference { line, answer_line, expected: text(self.expected()), got: text(got) }
    }
}

impl<A: Iterator<Item = Vec<u8>> + Clone> Write for Comparer<'_, A> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        keep(&mut self.printed, bytes);
        let mut rest = bytes;
        while io::BufRead::read_until(&mut rest, b'\n', &mut self.partial)? > 0 {
            if self.partial.ends_with(b"\n")
                || self.partial.len() > self.expected().len() + OVERLONG
            {
                self.end_line();
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Keeps one byte too many, which shows that the text was cut.
fn keep(kept: &mut Vec<u8>, more: &[u8]) {
    kept.extend(&more[..more.len().min(KEPT + 1 - kept.len())]);
}

fn beginning(kept: &[u8]) -> Beginning {
    Beginning { text: decoded(&kept[..kept.len().min(KEPT)]), is_whole: kept.len() <= KEPT }
}

/// A byte-order mark is kept, since the judge would see it too.
fn decoded(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| decode_all(bytes).into(), String::from)
}

/// The first lines of an answer.
pub fn beginning_of(answer: impl Iterator<Item = Vec<u8>>) -> Beginning {
    beginning(&Vec::from_iter(answer.flatten().take(KEPT + 1)))
}

/// A line without its end, which may be Windows's, and whether it had one.
fn split_end(line: &[u8]) -> (&[u8], bool) {
    let body = line.strip_suffix(b"\r\n").or_else(|| line.strip_suffix(b"\n"));
    (body.unwrap_or(line), body.is_some())
}

/// Whether the two differ in white space at most.
pub fn same_but_for_space(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    let (one, other) = (one.as_ref(), other.as_ref());
    one == other || visible(one).eq(visible(other)) && !has_other_numbers(one, other)
}

/// Whether both have as many numbers, but not the same ones, as `1 11` and `11 1` do.
fn has_other_numbers(one: &[u8], other: &[u8]) -> bool {
    fn numbers(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty())
    }
    let count = numbers(other).count();
    count > 0 && numbers(one).count() == count && numbers(one).ne(numbers(other))
}

fn visible(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().copied().filter(|&byte| !is_space(byte))
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(answer: &str, output: &str) -> Printed {
        compared_as(true, answer, output)
    }

    fn compared_as(is_strict: bool, answer: &str, output: &str) -> Printed {
        let answer = answer.split_inclusive('\n').map(Vec::from);
        let mut comparer = Comparer::new(answer, is_strict, None);
        output.as_bytes().chunks(2).for_each(|piece| comparer.write_all(piece).unwrap());
        comparer.finish()
    }

    /// The numbers of the first wrong line in the output and in the answer, and what it holds.
    fn first_wrong(answer: &str, output: &str) -> (usize, usize, Option<String>) {
        let wrong = compared(answer, output).first_wrong.unwrap();
        (wrong.line, wrong.answer_line, wrong.got)
    }

    #[test]
    fn only_windows_line_ends_are_forgiven() {
        assert_eq!(compared("A\n-\n", "A\r\n-\r\n").verdict, Verdict::Accepted);
        for untidy in ["A\n-", "A \n-\n", "A\n-\n\n", "A\r-\r", "A-\n"] {
            assert_eq!(compared("A\n-\n", untidy).verdict, Verdict::Presentation, "{untidy:?}");
        }
        for wrong in ["", "A\n", "A\n-\nB", "A \nB\n"] {
            assert_eq!(compared("A\n-\n", wrong).verdict, Verdict::WrongAnswer, "{wrong:?}");
        }
    }

    #[test]
    fn a_lenient_judge_forgives_white_space_only_at_the_ends() {
        for (output, verdict) in [
            ("AB\n-", Verdict::Accepted),
            ("AB \t\r\n- \n\n \n", Verdict::Accepted),
            (" AB\n-\n", Verdict::Presentation),
            ("A B\n-\n", Verdict::Presentation),
            ("AB\n\n-\n", Verdict::Presentation),
            ("AB \n", Verdict::WrongAnswer),
            ("AB\n-\n\nB", Verdict::WrongAnswer),
        ] {
            assert_eq!(compared_as(false, "AB\n-\n", output).verdict, verdict, "{output:?}");
        }
        assert_eq!(compared_as(false, "\n", "").verdict, Verdict::Accepted);
    }

    #[test]
    fn other_numbers_with_the_same_digits_are_wrong() {
        assert_eq!(compared("40 11 1\n", "40 1 11\n").verdict, Verdict::WrongAnswer);
        assert_eq!(compared("40 11 1\n", "40111\n").verdict, Verdict::Presentation);
    }

    #[test]
    fn a_byte_order_mark_is_shown() {
        assert_eq!(first_wrong("A\n", "\u{FEFF}A\n").2.unwrap(), "\u{FEFF}A\n");
    }

    #[test]
    fn a_missing_line_is_a_difference() {
        assert_eq!(first_wrong("A\nB\n", "A \n"), (2, 2, None));
    }

    #[test]
    fn a_blank_line_is_wrong_only_in_place_of_an_answer() {
        assert_eq!(first_wrong("A\n-\nB\n", "A\n\nB\n"), (2, 2, Some("\n".into())));
        assert_eq!(first_wrong("A\nB\nC\n", "A\n\nB\n\nX\n"), (5, 3, Some("X\n".into())));
    }
}

//! Holding a program's output against the answer.

use std::iter;

/// The first line that differs. Each side has its line end, and is empty if the text has ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    pub line: usize,
    pub expected: &'a [u8],
    pub got: &'a [u8],
}

pub fn first_difference<'a>(
    answer: &'a [u8],
    output: &'a [u8],
    same: fn(&[u8], &[u8]) -> bool,
) -> Option<Difference<'a>> {
    let lines =
        |text: &'a [u8]| text.split_inclusive(|&it| it == b'\n').chain(iter::repeat(&[][..]));
    (1..)
        .zip(lines(answer).zip(lines(output)))
        .map(|(line, (expected, got))| Difference { line, expected, got })
        .take_while(|it| !(it.expected.is_empty() && it.got.is_empty()))
        .find(|it| !same(it.expected, it.got))
}

/// A line without its end, which may be Windows's, and whether it had one.
pub fn split_end(line: &[u8]) -> (&[u8], bool) {
    let body = line.strip_suffix(b"\r\n").or_else(|| line.strip_suffix(b"\n"));
    (body.unwrap_or(line), body.is_some())
}

pub fn same_line(expected: &[u8], got: &[u8]) -> bool {
    split_end(expected) == split_end(got)
}

pub fn same_lines(answer: &[u8], output: &[u8]) -> bool {
    answer == output || first_difference(answer, output, same_line).is_none()
}

/// Whether the two differ in white space at most.
pub fn same_ink(answer: &[u8], output: &[u8]) -> bool {
    answer == output || ink(answer).eq(ink(output))
}

/// Whether the output is right as far as it goes, white space aside.
pub fn is_prefix(answer: &[u8], output: &[u8]) -> bool {
    let mut expected = ink(answer);
    ink(output).all(|byte| expected.next() == Some(byte))
}

fn ink(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}

/// Whether the output holds the answer's words in order, each standing alone, and other text too.
pub fn has_extra_text(answer: &[u8], output: &[u8]) -> bool {
    fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let is_one_word = |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
        text.chunk_by(is_one_word).filter(|word| !word[0].is_ascii_whitespace())
    }
    let mut printed = words(output);
    words(answer).all(|word| printed.any(|it| it == word)) && !same_ink(answer, output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_line_ends_are_forgiven() {
        assert!(same_lines(b"A\n-\n", b"A\r\n-\r\n"));
        for untidy in ["A\n-", "A \n-\n", "A\n-\n\n", "A\r-\r", "A-\n"] {
            assert!(!same_lines(b"A\n-\n", untidy.as_bytes()), "{untidy:?}");
            assert!(same_ink(b"A\n-\n", untidy.as_bytes()), "{untidy:?}");
        }
    }

    #[test]
    fn a_missing_line_is_a_difference() {
        let difference = first_difference(b"A\nB\n", b"A \n", same_ink);
        assert_eq!(difference, Some(Difference { line: 2, expected: b"B\n", got: b"" }));
    }

    #[test]
    fn extra_text_leaves_the_words_whole() {
        assert!(has_extra_text(b"AB\n-\n", b"Shot:AB\nShot: -\n"));
        assert!(!has_extra_text(b"AB\n-\n", b"AB\n-\n"));
        assert!(!has_extra_text(b"AB\n", b"Shot: ABB\n"));
    }
}

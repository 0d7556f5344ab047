//! Guessing what a line above the shots is: a title, the track or the count.

use crate::text::markup;

/// Words that statements and test files put above their data.
const HEADINGS: [&str; 14] = [
    "input", "output", "sample", "example", "test", "case", "data", "track", "beads", "zuma",
    "stdin", "stdout", "standard", "format",
];

/// What a line above the first number is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `-`, or one word of letters, or letters one to a word, or a whole record on one line.
    Track,
    /// The count or a shot.
    Number,
    /// Capitals that are not quite a track, such as `AB1A`.
    Mistyped,
    Title,
}

pub fn kind(line: &str) -> Kind {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_letters = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_numeric = |word: &&str| {
        // A number, with at most a shot's bead after it.
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < word.len() && rest.chars().count() <= 1
    };
    let is_short = |word: &&str| is_numeric(word) || word.chars().count() == 1;
    let has = |test: fn(&u8) -> bool| line.as_bytes().iter().any(test);
    let in_capitals = has(u8::is_ascii_uppercase) && !has(u8::is_ascii_lowercase);
    let are_shots = |words: &[&str]| {
        words.iter().all(is_short) && words.iter().any(|word| word.ends_with(char::is_alphabetic))
    };
    match words[..] {
        ["-"] => Kind::Track,
        [word] if is_letters(&word) => Kind::Track,
        [word, count, ref shots @ ..]
            if is_letters(&word) && is_numeric(&count) && (in_capitals || are_shots(shots)) =>
        {
            Kind::Track
        }
        _ if words.iter().all(|word| word.len() == 1 && is_letters(word)) => Kind::Track,
        [word, ..] if is_numeric(&word) && words.iter().all(is_short) => Kind::Number,
        [word] if word.strip_prefix(['-', '+']).is_some_and(|rest| is_numeric(&rest)) => {
            Kind::Number
        }
        _ if in_capitals && line.is_ascii() && !has_title_marks(line) && !is_surely_title(line) => {
            Kind::Mistyped
        }
        _ => Kind::Title,
    }
}

/// Whether a word is made of heading words, in any case: `INPUT`, `samples` or `TestCase`.
pub fn is_heading_word(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let mut rest = &lower[..];
    while let Some(shorter) = HEADINGS.iter().find_map(|heading| rest.strip_prefix(heading)) {
        rest = shorter;
    }
    rest.len() < word.len() && matches!(rest, "" | "s")
}

/// Whether a line starts or ends as headings and comments do.
fn has_title_marks(line: &str) -> bool {
    line.trim_end().ends_with(':') || line.starts_with(['#', '/', '=', '*', '[', '<', '%'])
}

/// Whether a line cannot be a track in any form: `Data:`, `# note`, `SAMPLE INPUT 1` or a fence.
fn is_surely_title(line: &str) -> bool {
    let words = || line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    line.trim_end().ends_with(':')
        || line.starts_with(['#', '/'])
        || (words().next().is_some() && words().all(is_heading_word))
        || markup::is_caption(line)
}

/// Whether a title might be a track after all, with a slip in it or written some other way:
/// `[A, C, C]`, `**ACCBA**`, Cyrillic capitals, emoji, or bytes that could not be decoded.
pub fn could_be_track(title: &str) -> bool {
    let line = title.trim_end();
    let count = |test: fn(&char) -> bool| line.chars().filter(test).count();
    let (upper, lower) = (count(|c| c.is_uppercase()), count(char::is_ascii_lowercase));
    let (letters, not_ascii) = (count(|c| c.is_alphabetic()), count(|c| !c.is_ascii()));
    let is_prose = upper > 0 && lower > upper && line.contains(' ');
    let is_mostly_letters = 2 * (upper + lower) >= count(|_| true);
    let is_mostly_capitals = 2 * upper > letters;
    let is_mostly_symbols = not_ascii > 2 * letters;
    !is_surely_title(line)
        && ((is_mostly_letters && !is_prose && !has_title_marks(line))
            || is_mostly_capitals
            || is_mostly_symbols)
}

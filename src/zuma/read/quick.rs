//! The quick way: plainly written shots straight from the buffer, or nothing.

use std::hint::cold_path;
use std::io::Read;

use super::track::find;
use crate::simd::dispatch;
use crate::text::{Scanner, is_blank, is_line_end};
use crate::zuma::{Bead, Shot, Track};

/// How many shots are read ahead, so that the processor can fetch their parts of the track from
/// memory at the same time. Each shot shifts the beads after it, so with many more, the later shots
/// would land outside the parts that were fetched for them.
const GROUP: usize = 16;

/// Whether the next shot has arrived and is plainly written.
pub fn has_shot(scanner: &Scanner<impl Read>) -> bool {
    line(scanner.quick_bytes()).is_some()
}

/// Passes the next shot, if it is on a track of `len` beads.
#[inline]
pub fn shot(scanner: &mut Scanner<impl Read>, len: usize) -> Option<Shot> {
    let (shot, bytes) = line(scanner.quick_bytes()).filter(|(shot, _)| shot.at <= len)?;
    pass(scanner, bytes, 1);
    Some(shot)
}

/// Passes and plays up to `most` shots, and returns how many.
pub fn play(scanner: &mut Scanner<impl Read>, track: &mut Track, most: u64) -> u64 {
    let (bytes, lines) = play_lines(scanner.quick_bytes(), track, most);
    pass(scanner, bytes, lines);
    lines
}

/// As [`play`], but only shots that are written exactly as the judge writes them.
pub fn play_exact(scanner: &mut Scanner<impl Read>, track: &mut Track, most: u64) -> u64 {
    // `line` also takes other blanks and line ends, small letters and leading zeros.
    let text = scanner.quick_bytes();
    let count = text.len().saturating_sub(2);
    let [first, second, third] = [0, 1, 2].map(|skip| &text.get(skip..).unwrap_or(&[])[..count]);
    let is_inexact = |i: usize| {
        let is_known = matches!(first[i], b'\n' | b' ' | b'0'..=b'9' | b'A'..=b'Z');
        !is_known | (first[i] == b'\n') & (second[i] == b'0') & (third[i] != b' ')
    };
    let exact = find(count, is_inexact).unwrap_or(count);
    let (bytes, lines) = play_lines(&text[..exact], track, most);
    pass(scanner, bytes, lines);
    lines
}

#[inline]
fn pass(scanner: &mut Scanner<impl Read>, bytes: usize, lines: u64) {
    let last_line = scanner.quick_bytes()[..bytes].iter().rev().position(|&byte| byte == b'\n');
    scanner.pass(bytes, lines as usize, last_line.unwrap_or(0));
}

/// Plays up to `most` shots from the start of `text`. Returns their bytes, and how many they were.
fn play_lines(text: &[u8], track: &mut Track, most: u64) -> (usize, u64) {
    let (mut passed, mut lines) = (0, 0);
    track.shoot_while_array(
        #[inline(always)]
        |len| {
            let (shot, bytes) =
                line(&text[passed..]).filter(|it| it.0.at <= len && lines < most)?;
            (passed, lines) = (passed + bytes, lines + 1);
            Some(shot)
        },
    );
    // The rest of the text goes to the tree, which is quicker if it knows the next shots.
    dispatch!(track.level(), simd => {
        let mut shots = [Shot { at: 0, bead: Bead(b'A') }; GROUP];
        // What is left of the text before each shot of the group, and after the last.
        let mut left = [text.len() - passed; GROUP + 1];
        loop {
            let (mut rest, mut count) = (&text[text.len() - left[0]..], 0);
            while count < GROUP && let Some((shot, bytes)) = line(rest) {
                rest = &rest[bytes..];
                (shots[count], left[count + 1]) = (shot, rest.len());
                count += 1;
            }
            let due = (most - lines).min(count as u64) as usize;
            let played = if due > 0 { track.shoot_while_tree(simd, &shots, due) } else { 0 };
            (left[0], lines) = (left[played], lines + played as u64);
            if played < GROUP {
                return (text.len() - left[0], lines);
            }
        }
    })
}

/// Reads a line end and then a shot such as `1234 A`: up to eight digits, one blank, and a letter
/// that ends its line. Returns the shot, and the bytes up to that letter's end.
#[inline(always)]
fn line(bytes: &[u8]) -> Option<(Shot, usize)> {
    let (line, end_bytes): (&[u8; 11], _) = match bytes.first_chunk::<13>()? {
        [b'\n', line @ .., _] => (line, 1),
        [b'\r', b'\n', line @ ..] => (line, 2),
        _ => return None,
    };

    // Eight bytes are parsed at once, as one `u64`. XOR with `0x30` turns `0` to `9` into their
    // values. Any other byte is then above 9, so it has a bit in its upper half, or gets one when 6
    // is added. The first such byte ends the number.
    const EACH: u64 = u64::MAX / 0xFF;
    let word = u64::from_le_bytes(*line.first_chunk()?) ^ (0x30 * EACH);
    let others = (word | word.wrapping_add(0x06 * EACH)) & (0xF0 * EACH);
    let digits = others.trailing_zeros() as usize / 8;
    // Pad with leading zeros, then join neighbours: 0 0 0 0 1 2 3 4, 00 00 12 34, 0000 1234, 1234.
    let word = word.checked_shl(64 - 8 * digits as u32)?;
    let word = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let word = (word.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let at = (word.wrapping_mul(10_000 << 32 | 1) >> 32) as usize;

    let &[gap, letter, end] = line[digits..].first_chunk()?;
    // Clearing this bit makes a small letter a capital, and makes no other byte a letter.
    let capital = letter & !0x20;
    if (gap, end) != (b' ', b'\n') {
        cold_path();
        (is_blank(gap) && is_line_end(end)).then_some(())?;
    }
    capital
        .is_ascii_uppercase()
        .then_some((Shot { at, bead: Bead(capital) }, end_bytes + digits + 2))
}

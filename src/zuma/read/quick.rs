//! The quick way: plainly written shots straight from the buffer, or nothing.

use std::io::Read;

use fearless_simd::dispatch;

use crate::text::{Scanner, is_blank, is_line_end};
use crate::zuma::{Bead, Shot, Track};

/// How many shots are read ahead, so that the processor can fetch their parts of the track from
/// memory at the same time. Each shot shifts the beads after it, so with many more, the later shots
/// would land outside the parts that were fetched for them.
const GROUP: usize = 16;

/// A shot on a line of its own.
#[derive(Clone, Copy)]
struct Line {
    shot: Shot,
    /// Its length, counting the line end before it.
    bytes: usize,
    /// Its length without that.
    width: usize,
}

/// Whether the next shot has arrived and is plainly written.
pub fn has_shot(scanner: &Scanner<impl Read>) -> bool {
    line(scanner.quick_bytes()).is_some()
}

/// Passes the next shot, if it is on a track of `len` beads.
#[inline]
pub fn shot(scanner: &mut Scanner<impl Read>, len: usize) -> Option<Shot> {
    let line = line(scanner.quick_bytes()).filter(|line| line.shot.at <= len)?;
    scanner.pass(line.bytes, 1, line.width);
    Some(line.shot)
}

/// Passes and plays up to `most` shots, and returns how many.
pub fn play(scanner: &mut Scanner<impl Read>, track: &mut Track, most: u64) -> u64 {
    let bytes = scanner.quick_bytes();
    let (mut passed, mut lines, mut width) = (0, 0, 0);
    track.shoot_while_array(
        #[inline(always)]
        |len| {
            let this = line(&bytes[passed..]).filter(|it| it.shot.at <= len && lines < most)?;
            (passed, lines, width) = (passed + this.bytes, lines + 1, this.width);
            Some(this.shot)
        },
    );
    // The rest of these bytes go to the tree, which is quicker if it knows the next shots.
    dispatch!(track.level(), simd => {
        while let Some(first) = line(&bytes[passed..]) {
            let (mut group, mut count, mut end) = ([first; GROUP], 1, passed + first.bytes);
            while count < GROUP && let Some(next) = line(&bytes[end..]) {
                group[count] = next;
                (count, end) = (count + 1, end + next.bytes);
            }
            let due = (most - lines).min(count as u64) as usize;
            let played = track.shoot_while_tree(simd, &group.map(|line| line.shot), due);
            if played < GROUP {
                for this in &group[..played] {
                    (passed, lines, width) = (passed + this.bytes, lines + 1, this.width);
                }
                break;
            }
            // Passing a whole group at once, and not line by line, saves a few percent.
            (passed, lines, width) = (end, lines + GROUP as u64, group[GROUP - 1].width);
        }
    });
    scanner.pass(passed, lines as usize, width);
    lines
}

/// Reads a line end and then a shot such as `1234 A`: up to eight digits, one blank, and a letter
/// that ends its line.
#[inline(always)]
fn line(bytes: &[u8]) -> Option<Line> {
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
    let (bead, width) = (Bead::new(letter as char)?, digits + 2);
    let is_plain = (gap == b' ' || is_blank(gap)) && is_line_end(end);
    is_plain.then_some(Line { shot: Shot { at, bead }, bytes: end_bytes + width, width })
}

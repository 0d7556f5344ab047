//! Where a C or C++ program went wrong, by the report of a sanitizer or of our own probe.
//!
//! A report has a line that names the kind of error, and then the calls under way:
//!
//! ```text
//! ==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x5e0a
//! WRITE of size 17 at 0x5e0a thread T0
//!     #0 0x16c4 in scanf_common libsanitizer/format.inc:342
//!     #1 0xdb3a in main submission.cpp:7
//! 0x5e0a is located 0 bytes to the right of global variable 'line' defined in 'submission.cpp:3:6'
//! ```

use super::stack::{Frame, first_stack, recursion};
use super::{Code, regex};
use knockon::check::Location;
use knockon::{Message, message};

/// A sanitizer names the variable nearest to a bad address. Further off than this many bytes, that
/// may well not be the one that was meant.
const NEAR: u64 = 8;

pub fn locate(code: &Code, report: &str, has_failed: bool) -> Option<Location> {
    let heading = regex!(r"(?:ERROR: AddressSanitizer:|: runtime error:|knockon: crash) (.*)");
    let found = heading.captures(report)?.get(1)?;
    let (before, error, after) = (&report[..found.start()], found.as_str(), &report[found.end()..]);
    let frames = first_stack(code, after);
    // With no list of calls, the heading itself may start with the place.
    let frame = frames.first().copied().or_else(|| Frame::named(code, before.lines().last()?))?;

    let what = match error.split([' ', ':']).next()? {
        "stack-overflow" if !has_failed => return None,
        "stack-overflow" => match recursion(&frames) {
            Some(frame) => return frame.says_within(&frames, message!("where.recursion")),
            None => message!("where.stack"),
        },
        "index" => {
            let numbers = regex!(r"index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]");
            bad_index(frame, numbers.captures(error).map(|it| it.extract().1))
        }
        // With no sanitizer, a bad index is made to run an illegal instruction.
        "ILL" if frame.text().contains('[') => bad_index(frame, None),
        "division" | "FPE" => message!("where.division"),
        "execution" => message!("where.no-return"),
        "ABRT" => abort(frame, before),
        "heap-use-after-free" => match after.split_once("freed by thread") {
            Some((_, freed)) if let Some(freed) = first_stack(code, freed).first() => {
                message!("where.freed-at", place = freed.place())
            }
            _ => message!("where.freed"),
        },
        "attempting" if error.contains("double-free") => message!("where.freed-twice"),
        "attempting" => message!("where.bad-free"),
        "stack-use-after-return" | "stack-use-after-scope" => message!("where.gone"),
        "negative-size-param" => message!("where.negative-size"),
        "requested" | "allocator" => message!("where.too-much"),
        "NULL" => message!("where.null"),
        "SEGV" if after.contains("points to the zero page") => message!("where.null"),
        "SEGV" | "BUS" | "unknown-crash" => message!("where.bad-address"),
        kind if kind.ends_with("-param-overlap") => message!("where.overlap"),
        kind if kind.contains("-buffer-") || kind == "container-overflow" => overrun(frame, after),
        _ => message!("where.crash"),
    };
    frame.says_within(&frames, what)
}

/// `numbers` are the index and the array's length.
fn bad_index(frame: Frame, numbers: Option<[&str; 2]>) -> Message {
    let array = array(frame.only_array());
    match numbers {
        Some([index, _]) if index.starts_with('-') => message!("where.index-before", index, array),
        Some([index, length]) => message!("where.index-past", index, array, length),
        None => message!("where.index", array),
    }
}

fn array(name: Option<&str>) -> Message {
    name.map_or(message!("where.some-array"), |name| message!("where.named-array", name))
}

fn overrun(frame: Frame, report: &str) -> Message {
    // For the heap it names no variable. For a global it may name one on each side.
    let located = regex!(
        r"located (\d+) bytes (to the right|after|to the left|before)(?: of)? (?:global variable '(?:\w+::)*(\w+)'|\d+-byte region)"
    );
    let local = regex!(r"\[(\d+), (\d+)\) '(\w+)'.* <== Memory access at offset (\d+)");
    let located = located.captures_iter(report).filter_map(|it| {
        let is_past = matches!(&it[2], "to the right" | "after");
        Some((it[1].parse().ok()?, is_past, it.get(3).map(|name| name.as_str())))
    });
    let local = local.captures_iter(report).filter_map(|it| {
        let [start, end, offset] = [1, 2, 4].map(|group| it[group].parse::<u64>().ok());
        let (distance, is_past) = match start?.checked_sub(offset?) {
            Some(distance @ 1..) => (distance, false),
            _ => (offset?.saturating_sub(end?), true),
        };
        Some((distance, is_past, Some(it.get(3)?.as_str())))
    });
    let nearest = located.chain(local).min().filter(|(distance, _, name)| {
        let is_on_line =
            |name| regex!(r"\w+").find_iter(frame.text()).any(|it| it.as_str() == name);
        *distance <= NEAR && (name.is_none_or(is_on_line) || *distance == 0)
    });
    let array = array(nearest.and_then(|(_, _, name)| name));
    match (report.contains("\nWRITE of size"), nearest.map(|(_, is_past, _)| is_past)) {
        (true, Some(true)) => message!("where.writes-past", array),
        (true, Some(false)) => message!("where.writes-before", array),
        (true, None) => message!("where.writes-outside"),
        (false, Some(true)) => message!("where.reads-past", array),
        (false, Some(false)) => message!("where.reads-before", array),
        (false, None) => message!("where.reads-outside"),
    }
}

/// The C++ library says why it gives up, in lines that it wraps, and then aborts.
fn abort(frame: Frame, before: &str) -> Message {
    let start = regex!(r"terminate called|terminating due to|[Ee]rror: |[Aa]ssertion")
        .find_iter(before)
        .last();
    let words = before[start.map_or(before.len(), |it| it.start())..].split_whitespace();
    let words = Vec::from_iter(words).join(" ");
    let has = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
    let numbers = regex!(r"out-of-bounds index (-?\d+), but container only holds (\d+)");

    if let Some(numbers) = numbers.captures(&words) {
        bad_index(frame, Some(numbers.extract().1))
    } else if (has(&["ssertion"]) || words.is_empty()) && frame.text().contains("assert") {
        message!("where.assert")
    } else if has(&["empty()", "empty container", "on an empty"]) {
        message!("where.empty")
    } else if has(&["__pos <= size()", "__pos < size()", "__n < this->size()", "out of bounds"]) {
        bad_index(frame, None)
    } else if has(&["out_of_range"]) {
        message!("where.out-of-range")
    } else if has(&["bad_alloc", "length_error", "bad_array_new_length"]) {
        message!("where.too-much")
    } else if has(&["singular"]) {
        message!("where.stale-iterator")
    } else if has(&["dereference a past-the-end"]) {
        message!("where.end-iterator")
    } else if has(&["attempt to increment", "attempt to decrement", "outside its valid range"]) {
        message!("where.iterator-outside")
    } else if let Some(thrown) = regex!(r"(?:instance of '|of type )([\w:]*\w)").captures(&words) {
        message!("where.exception", name = &thrown[1])
    } else if let Some(reason) = regex!(r"^[Ee]rror: ([^.]*)").captures(&words) {
        message!("where.library", reason = &reason[1])
    } else {
        message!("where.crash")
    }
}

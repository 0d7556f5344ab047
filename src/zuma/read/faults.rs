//! The diagnostics that reading and validating share.

use std::io::Read;

use crate::text::{Diagnostic, Problem, Result, Scanner, Span, plural};
use crate::zuma::Track;

pub fn too_many(scanner: &Scanner<impl Read>, span: Span, limit: u64, what: &str) -> Diagnostic {
    let (message, label) = (format!("too many {what}"), format!("at most {limit} are allowed"));
    scanner.report(Problem::OverLimit { limit }, span, message, label)
}

pub fn track_full(scanner: &Scanner<impl Read>) -> Diagnostic {
    too_many(scanner, scanner.here(), Track::MAX_LEN as u64, "beads")
}

pub fn run_at_start(scanner: &Scanner<impl Read>, span: Span) -> Diagnostic {
    let message = "the first track has a run of three, which the judge forbids";
    scanner.report(Problem::Repeated, span, message, "the third in a row")
}

/// A shot's index, if it is on a track of `len` beads.
pub fn check_index(scanner: &Scanner<impl Read>, span: Span, at: u64, len: usize) -> Result<usize> {
    let max = len as u64;
    if at <= max {
        return Ok(at as usize);
    }
    let message = format!("this shot misses the track, which has {}", plural(len, "bead"));
    let label = format!("0 to {len} is allowed here");
    Err(scanner.report(Problem::OutOfRange { max }, span, message, label).into())
}

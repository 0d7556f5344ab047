//! The diagnostics that reading and validating share.

use std::io::Read;

use crate::message;
use crate::text::{Diagnostic, Problem, Scanner, Span};
use crate::zuma::Track;

pub fn too_many_beads(scanner: &Scanner<impl Read>, span: Span, limit: u64) -> Diagnostic {
    let (message, label) = (message!("track.too-long"), message!("input.limit", limit));
    scanner.report(Problem::OverLimit { limit }, span, message, label)
}

pub fn too_many_shots(scanner: &Scanner<impl Read>, span: Span, limit: u64) -> Diagnostic {
    Diagnostic { message: message!("shots.too-many"), ..too_many_beads(scanner, span, limit) }
}

pub fn track_full(scanner: &Scanner<impl Read>) -> Diagnostic {
    too_many_beads(scanner, scanner.here(), Track::MAX_LEN as u64)
}

pub fn run_at_start(scanner: &Scanner<impl Read>, span: Span) -> Diagnostic {
    scanner.report(Problem::Repeated, span, message!("track.run"), message!("track.run.label"))
}

/// The shot whose index is at `span` is past the end of a track of `len` beads.
pub fn misses(scanner: &Scanner<impl Read>, span: Span, len: usize) -> Diagnostic {
    let max = len as u64;
    let (message, label) = (message!("shot.misses", n = len), message!("shot.misses.label", max));
    scanner.report(Problem::OutOfRange { max }, span, message, label)
}

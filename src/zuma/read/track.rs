//! Reading the letters of a track.

use std::io::Read;

use super::errors;
use crate::message;
use crate::text::{Result, Scanner};
use crate::zuma::MIN_RUN;
use crate::zuma::{Bead, Track};

/// Reads `-`, a word of letters, or letters one to a word.
pub fn letters(scanner: &mut Scanner<impl Read>) -> Result<Vec<u8>> {
    let mut letters = Vec::new();
    if scanner.peek()? == Some('-') {
        scanner.bump();
        return Ok(letters);
    }
    let mut run = None;
    // Either no letter has a blank after it, or every one has.
    let mut gaps = 0;
    while let Some(c) = scanner.peek()? {
        if c == ' ' && gaps + 1 == letters.len() {
            gaps += 1;
            if scanner.skip_blanks()?.and_then(Bead::new).is_some() {
                continue;
            }
            break;
        } else if matches!(c, ' ' | '\n') {
            break;
        }
        let span = scanner.bump();
        let bead = Bead::new(c).filter(|_| gaps == 0 || gaps == letters.len());
        letters.push(bead.ok_or_else(|| scanner.unexpected(span, message!("expected.bead")))?.0);
        if letters.len() > Track::MAX_LEN {
            return Err(errors::too_many_beads(scanner, span, Track::MAX_LEN as u64).into());
        } else if run.is_none() && first_run(&letters, letters.len() - 1).is_some() {
            run = Some(errors::run_at_start(scanner, span));
        }
        if gaps == 0 {
            quick_letters(scanner, &mut letters, run.is_none());
        }
    }
    if let Some(run) = run {
        scanner.warnings.push(run.help(message!("track.run.help")));
    }
    Ok(letters)
}

/// The quick way: takes buffered ASCII letters, but stops before any that needs a diagnostic.
fn quick_letters(scanner: &mut Scanner<impl Read>, letters: &mut Vec<u8>, stop_at_run: bool) {
    let (start, bytes) = (letters.len(), scanner.buffered());
    let bytes = &bytes[..bytes.len().min(Track::MAX_LEN - start)];
    let count = find(bytes.len(), |i| !bytes[i].is_ascii_alphabetic()).unwrap_or(bytes.len());
    letters.extend(bytes[..count].iter().map(u8::to_ascii_uppercase));
    if stop_at_run && let Some(third) = first_run(letters, start) {
        letters.truncate(third);
    }
    scanner.pass(letters.len() - start, 0, letters.len() - start);
}

/// The index of the first bead from `from` on that is the third in a row.
pub fn first_run(letters: &[u8], from: usize) -> Option<usize> {
    let from = from.max(MIN_RUN - 1);
    let thirds = letters.get(from..)?;
    let [firsts, seconds] = [2, 1].map(|back| &letters[from - back..][..thirds.len()]);
    let found = find(thirds.len(), |i| (firsts[i] == thirds[i]) & (seconds[i] == thirds[i]));
    found.map(|index| from + index)
}

/// The first index below `len` that passes a test. Whole blocks are tried first, without a branch
/// inside, which the compiler turns into vector code.
#[inline]
pub fn find(len: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
    const BLOCK: usize = 256;
    let mut blocks = (0..len).step_by(BLOCK).map(|start| start..len.min(start + BLOCK));
    blocks.find(|block| block.clone().fold(false, |any, i| any | test(i)))?.find(|&i| test(i))
}

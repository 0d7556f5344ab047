//! Zuma in one array, printed after every shot, or with `final` after the last.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crate::Faults;

pub fn main(faults: &Faults) {
    let text = io::read_to_string(io::stdin()).unwrap();
    let text = if faults.has("skips-empty-line") { text.trim_start() } else { &text };
    let (first, rest) = text.split_once('\n').unwrap();
    let words: Vec<&str> = rest.split_whitespace().skip(1).collect();
    let (mut track, mut kept) = (first.as_bytes().to_vec(), Vec::new());
    let (is_final, mut printed) = (faults.has("final"), 0);
    let mut print = |line: &[u8]| {
        let room = faults.number("output").map_or(usize::MAX, |size| size.saturating_sub(printed));
        let line = [line, if faults.has("crlf") { b"\r\n" } else { b"\n" }].concat();
        io::stdout().write_all(&line[..line.len().min(room)]).unwrap();
        printed += line.len();
        if faults.has("keeps-output") {
            kept.push(line);
        }
    };

    for shot in words.chunks_exact(2) {
        if faults.has("prompts") {
            print!("Enter a shot: ");
        } else if faults.has("slow") {
            thread::sleep(Duration::from_millis(5));
        }
        let mut at = shot[0].parse().unwrap();
        if faults.has("never-first") && !track.is_empty() {
            at = usize::max(at, 1);
        }
        track.insert(at, if faults.has("reads-space") { b' ' } else { shot[1].as_bytes()[0] });
        while faults.has("hangs") {
            thread::park();
        }
        assert!(track.len() <= faults.number("track").unwrap_or(usize::MAX), "out of bounds");
        settle(&mut track, at, faults);
        if !is_final {
            print(if track.is_empty() && !faults.has("no-dash") { b"-" } else { &track });
        }
    }
    if is_final {
        print(&track);
    }
}

fn settle(track: &mut Vec<u8>, mut at: usize, faults: &Faults) {
    let floor = usize::from(faults.has("left-end"));
    for _ in 0..faults.number("pops").unwrap_or(usize::MAX) {
        let (mut low, mut high) = (at, at + 1);
        while low > floor && track[low - 1] == track[at] {
            low -= 1;
        }
        while (high < track.len() || faults.has("unbounded")) && track[high] == track[at] {
            high += 1;
        }
        if high - low < if faults.has("pair") { 2 } else { 3 } {
            return;
        }
        track.drain(low..if faults.has("three") { low + 3 } else { high });
        at = low;
        while track.is_empty() && faults.has("hangs-when-empty") {
            thread::park();
        }
        let is_at_end = at == track.len() && !faults.has("right-end");
        if at == 0 || is_at_end || track[at - 1] != track[at] {
            return;
        }
    }
}

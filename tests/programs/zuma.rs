//! Zuma in one array, printed after every shot, or with `final` after the last.

use std::io::{self, BufWriter, Write};
use std::time::Duration;
use std::{process, thread};

use crate::Faults;

pub fn main(faults: &Faults) {
    let text = io::read_to_string(io::stdin()).unwrap();
    let text = if faults.has("skips-empty-line") { text.trim_start() } else { &text };
    let (first, rest) = text.split_once('\n').unwrap();
    let words: Vec<&str> = rest.split_whitespace().skip(1).collect();
    let (mut track, mut kept) = (first.as_bytes().to_vec(), Vec::new());
    track.extend(faults.has("keeps-line-end").then_some(b'\n'));
    let (is_final, mut printed) = (faults.has("final"), 0);
    let mut out =
        BufWriter::with_capacity(if faults.has("buffers") { 4096 } else { 0 }, io::stdout());
    let mark = [("long-dash", "—"), ("word", "EMPTY"), ("dash", "-"), ("no-dash", "")]
        .into_iter()
        .find_map(|(fault, mark)| faults.has(fault).then_some(mark))
        .unwrap_or(if is_final { "" } else { "-" });
    let mut print = |track: &[u8]| {
        let line = if track.is_empty() { mark.as_bytes() } else { track };
        let room = faults.number("output").map_or(usize::MAX, |size| size.saturating_sub(printed));
        let line = [line, if faults.has("crlf") { b"\r\n" } else { b"\n" }].concat();
        out.write_all(&line[..line.len().min(room)]).unwrap();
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
        if faults.has("buffers") && at > track.len() {
            process::abort();
        }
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
            print(&track);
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
        if faults.has("wraps") && low == 0 && high < track.len() && track.last() == track.first() {
            return;
        }
        if high - low < if faults.has("pair") { 2 } else { 3 } {
            return;
        }
        track.drain(low..if faults.has("three") { low + 3 } else { high });
        if faults.has("debug") {
            println!("erase {low} {high}");
        }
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

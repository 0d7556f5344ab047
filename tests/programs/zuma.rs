//! Zuma in one array, printed after every shot, or with `final` after the last.

use std::time::Duration;

use super::world::{Faults, World};

pub fn main(faults: &Faults, world: &mut dyn World) {
    let text = if faults.has("reads-a-file") { "\n0\n".into() } else { world.read() };
    if faults.has("prompts") {
        write!(world, "Enter the track: ").unwrap();
    }
    let text = if faults.has("skips-empty-line") { text.trim_start() } else { &text };
    let (first, rest) = text.split_once('\n').unwrap();
    let words: Vec<&str> = rest.split_whitespace().skip(1).collect();
    let mut track = first.as_bytes().to_vec();
    track.extend(faults.has("keeps-line-end").then_some(b'\n'));
    let (is_final, mut printed) = (faults.has("final"), 0);
    let mut buffer = Vec::new();
    let mark = [("long-dash", "—"), ("word", "EMPTY"), ("dash", "-"), ("no-dash", "")]
        .into_iter()
        .find_map(|(fault, mark)| faults.has(fault).then_some(mark))
        .unwrap_or(if is_final { "" } else { "-" });
    let mut print = |world: &mut dyn World, track: &[u8]| {
        let line = if track.is_empty() { mark.as_bytes() } else { track };
        let room = faults.number("output").map_or(usize::MAX, |size| size.saturating_sub(printed));
        let line = [line, if faults.has("crlf") { b"\r\n" } else { b"\n" }].concat();
        buffer.extend(&line[..line.len().min(room)]);
        if !faults.has("buffers") {
            world.write_all(&std::mem::take(&mut buffer)).unwrap();
        }
        printed += line.len();
        if faults.has("keeps-output") {
            world.hold(line.len());
        }
    };

    if faults.has("prints-first") && words.is_empty() {
        print(world, &track);
    }
    for shot in words.chunks_exact(2) {
        if faults.has("prompts") {
            write!(world, "Enter a shot: ").unwrap();
        } else if faults.has("slow") {
            world.spend(Duration::from_millis(5));
        } else if let Some(micros) = faults.number("cliff") {
            // A cost that no smaller game shows.
            world.spend(Duration::from_micros(if words.len() > 1500 {
                20_000
            } else {
                micros as u64
            }));
        } else if faults.has("quadratic") {
            world.spend(Duration::from_nanos(track.len() as u64));
        }
        assert!(!faults.has("trips") || !track.contains(&b'?'), "not a bead");
        let mut at = shot[0].parse().unwrap();
        if faults.has("never-first") && !track.is_empty() {
            at = usize::max(at, 1);
        }
        if faults.has("never-last") {
            at = at.min(track.len().saturating_sub(1));
        }
        track.insert(at, if faults.has("reads-space") { b' ' } else { shot[1].as_bytes()[0] });
        if faults.has("hangs") {
            world.hang();
        }
        assert!(track.len() <= faults.number("track").unwrap_or(usize::MAX), "out of bounds");
        assert!(!faults.has("any-shot"), "bad index");
        settle(&mut track, at, faults, world);
        if !is_final {
            print(world, &track);
        }
    }
    if is_final {
        print(world, &track);
    }
    world.write_all(&buffer).unwrap();
    if faults.has("pause") {
        write!(world, "Press any key to continue . . .").unwrap();
    }
    assert!(!faults.has("reads-more") || text.ends_with("\n\n"), "EOFError");
    while faults.has("prints-for-ever") {
        writeln!(world, "{:1000}", "-").unwrap();
    }
}

fn settle(track: &mut Vec<u8>, mut at: usize, faults: &Faults, world: &mut dyn World) {
    let floor = usize::from(faults.has("left-end"));
    for _ in 0..faults.number("pops").unwrap_or(usize::MAX) {
        let (mut low, mut high) = (at, at + 1);
        while low > floor && track[low - 1] == track[at] {
            low -= 1;
        }
        while (high < track.len() || faults.has("unbounded")) && track[high] == track[at] {
            high += 1;
        }
        let wrapped = track.iter().rev().take_while(|&&it| it == track[at]).count();
        let is_whole_pop = high == track.len() && high >= 3;
        if faults.has("wraps") && low == 0 && wrapped > 0 && high + wrapped >= 3 && !is_whole_pop {
            track.push(b'?');
            return;
        }
        assert!(!faults.has("runs-off") || high - low < track.len(), "index out of range");
        if high - low < if faults.has("pair") { 2 } else { 3 } {
            return;
        }
        let is_in_middle = low > 0 && high < track.len();
        assert!(!faults.has("freed"), "use after free");
        if faults.has("wipes") && high == track.len() {
            low = 0;
        } else if faults.has("greedy") {
            high = track.len().min(high + 1);
        } else if faults.has("spoils-length") && is_in_middle {
            track.push(b'?');
        } else if faults.has("shy") && at == low {
            return;
        }
        track.drain(low..if faults.has("three") { low + 3 } else { high });
        if faults.has("debug") {
            writeln!(world, "erase {low} {high}").unwrap();
        }
        at = low;
        if track.is_empty() && faults.has("hangs-when-empty") {
            world.hang();
        }
        let is_at_end = at == track.len() && !faults.has("right-end");
        if at == 0 || is_at_end || track[at - 1] != track[at] {
            return;
        }
    }
}

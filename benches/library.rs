//! The library's calls, each group beside the plain way to the same answer. Every answer is
//! checked before it is timed.
//!
//! ```sh
//! cargo bench --bench library
//! ```

use std::hint::black_box;
use std::time::{Duration, Instant};

use knockon::Solution;
use knockon::accordion::{Deck, Rules, Table, play_all};
use knockon::zuma::{self, Bead, Record, Replay, SeededGame, Shot, Track};

/// Calls `work` for a second, and prints its median time for each of the `items` that it does.
fn time<R>(name: &str, items: u32, mut work: impl FnMut() -> R) {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || start.elapsed() < Duration::from_secs(1) {
        let call = Instant::now();
        black_box(work());
        times.push(call.elapsed());
    }
    times.sort();
    println!("  {name:44}{:>10.1?}", times[times.len() / 2] / items);
}

fn played(track: &Track, shots: &[Shot]) -> Track {
    let mut track = track.clone();
    shots.iter().for_each(|&shot| _ = track.shoot(shot).expect("the shot is legal"));
    track
}

fn seek() {
    const SIZE: usize = 500_000;
    /// A prime near the golden section of `SIZE`, whose multiples scatter evenly.
    const STRIDE: usize = 309_011;
    let record = SeededGame::new(1, SIZE, 26).unwrap().record(SIZE);
    let mut replay = Replay::try_from(record.clone()).unwrap();
    let Record { track, shots } = record;
    for step in [STRIDE, 1234, SIZE] {
        assert!(*replay.seek(step) == played(&track, &shots[..step]), "step {step}");
    }

    println!("500,000 beads and shots");
    time("replay the whole record", 1, || played(&track, &shots));
    time("seek to a random step", 1, || replay.seek((replay.step() + STRIDE) % SIZE).len());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of this process: {}\n", peak.trim());
    }
}

fn forced_play() {
    const DECKS: u32 = 16_384;
    let shuffled = || Vec::from_iter((1..=DECKS.into()).map(|it| Deck::seeded(1, it, Deck::FULL)));
    let decks = shuffled();
    let plainly = || Vec::from_iter(decks.iter().map(|&it| Table::new(it, Rules::Uva).play_out()));
    assert!(decks[0].to_string().starts_with("7C 4S 3S 8C 2D"));
    assert!(play_all(&decks, Rules::Uva) == plainly());

    println!("Each of {DECKS} decks");
    time("Table::play_out", DECKS, plainly);
    time("play_all", DECKS, || play_all(&decks, Rules::Uva));
    time("shuffle", DECKS, shuffled);
}

fn clear_a_track() {
    println!("\nZuma puzzles");
    for (track, hand, fewest) in
        [("RRGGBBYYWWRRGGBB", "RGBYW", None), ("RRYGGYYRRYYGGYRR", "GGBBB", Some(5))]
    {
        let name = format!("zuma::solve_track {track} {hand}");
        let hand: Vec<_> = hand.chars().filter_map(Bead::new).collect();
        let track = track.parse().unwrap();
        let solve = || zuma::solve_track(&track, &hand, knockon::Budget::new(u64::MAX)).unwrap();
        match solve() {
            Solution::Won(shots) => {
                assert_eq!((Some(shots.len()), played(&track, &shots).len()), (fewest, 0));
            }
            other => assert_eq!((other, fewest), (Solution::Lost, None)),
        }
        time(&name, 1, solve);
    }
}

fn main() {
    seek();
    forced_play();
    clear_a_track();
}

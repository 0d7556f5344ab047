//! The library's calls, each group beside the plain way to the same answer. Every answer is
//! checked before it is timed.
//!
//! ```sh
//! cargo bench --bench library
//! ```

use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use knockon::Solution;
use knockon::accordion::{Deck, Rules, Table, play_all};
use knockon::zuma::{self, Bead, Record, Replay, SeededGame, Shot, Track};

fn played(track: &Track, shots: &[Shot]) -> Track {
    let mut track = track.clone();
    shots.iter().for_each(|&shot| _ = track.shoot(shot).expect("the shot is legal"));
    track
}

fn seek(criterion: &mut Criterion) {
    const SIZE: usize = 500_000;
    /// A prime near the golden section of `SIZE`, whose multiples scatter evenly.
    const STRIDE: usize = 309_011;
    let record = SeededGame::new(1, SIZE, 26).unwrap().record(SIZE);
    let mut replay = Replay::try_from(record.clone()).unwrap();
    let Record { track, shots } = record;
    for step in [STRIDE, 1234, SIZE] {
        assert!(*replay.seek(step) == played(&track, &shots[..step]), "step {step}");
    }

    let mut group = criterion.benchmark_group("500,000 beads and shots");
    group.bench_function("replay the whole record", |bencher| {
        bencher.iter(|| played(&track, &shots));
    });
    group.bench_function("seek to a random step", |bencher| {
        bencher.iter(|| replay.seek((replay.step() + STRIDE) % SIZE).len());
    });
    group.finish();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of this process: {}\n", peak.trim());
    }
}

fn forced_play(criterion: &mut Criterion) {
    let shuffled =
        || Vec::from_iter((1..=16_384).map(|number| Deck::seeded(1, number, Deck::FULL)));
    let decks = shuffled();
    let plainly = || Vec::from_iter(decks.iter().map(|&it| Table::new(it, Rules::Uva).play_out()));
    assert!(decks[0].to_string().starts_with("7C 4S 3S 8C 2D"));
    assert!(play_all(&decks, Rules::Uva) == plainly());

    let mut group = criterion.benchmark_group("16,384 decks");
    group.throughput(Throughput::Elements(decks.len() as u64));
    group.bench_function("Table::play_out", |bencher| bencher.iter(plainly));
    group.bench_function("play_all", |bencher| bencher.iter(|| play_all(&decks, Rules::Uva)));
    group.bench_function("shuffle", |bencher| bencher.iter(shuffled));
}

fn clear_a_track(criterion: &mut Criterion) {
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
        criterion.bench_function(&name, |bencher| bencher.iter(solve));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = seek, forced_play, clear_a_track
}
criterion_main!(benches);

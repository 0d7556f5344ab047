//! The library's calls, each group beside the plain way to the same answer.
//!
//! ```sh
//! cargo bench --bench library
//! ```

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use knockon::accordion::{Rules, Table, play_all};
use knockon::zuma::{self, Bead, Replay, Shot};

use knockon::random::{Random, deal};

fn seek(criterion: &mut Criterion) {
    const SIZE: usize = 500_000;
    let mut random = Random::new(1, 0);
    let letter = |random: &mut Random| char::from(b'A' + random.below(26) as u8);
    let letters: String = (0..SIZE).map(|_| letter(&mut random)).collect();
    let mut replay = Replay::new(letters.parse().unwrap());
    for _ in 0..SIZE {
        let bead = Bead::new(letter(&mut random)).unwrap();
        replay.shoot(Shot { at: random.below(replay.track().len() + 1), bead }).unwrap();
    }
    let record = replay.record().clone();

    let mut group = criterion.benchmark_group("500,000 beads and shots");
    group.bench_function("replay the whole record", |bencher| {
        bencher.iter(|| {
            let mut track = record.track.clone();
            record.shots.iter().filter(|&&shot| track.shoot(shot).is_ok()).count()
        });
    });
    group.bench_function("seek to a random step", |bencher| {
        bencher.iter(|| replay.seek(random.below(SIZE + 1)).len());
    });
    group.finish();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of this process: {}\n", peak.trim());
    }
}

fn forced_play(criterion: &mut Criterion) {
    let decks: Vec<_> = (1..=16_384).map(|number| deal(1, number, 52)).collect();
    let mut group = criterion.benchmark_group("16,384 decks");
    group.throughput(Throughput::Elements(decks.len() as u64));
    group.bench_function("Table::play_out", |bencher| {
        bencher.iter(|| {
            decks.iter().filter(|&&it| Table::new(it, Rules::Uva).play_out().is_won()).count()
        });
    });
    group.bench_function("play_all", |bencher| bencher.iter(|| play_all(&decks, Rules::Uva)));
    group.bench_function("shuffle", |bencher| {
        bencher.iter(|| (1..=16_384).for_each(|number| _ = black_box(deal(1, number, 52))));
    });
}

fn clear_a_track(criterion: &mut Criterion) {
    for (track, hand) in [("RRGGBBYYWWRRGGBB", "RGBYW"), ("RRYGGYYRRYYGGYRR", "GGBBB")] {
        let name = format!("zuma::solve {track} {hand}");
        let hand: Vec<_> = hand.chars().filter_map(Bead::new).collect();
        let track = track.parse().unwrap();
        criterion
            .bench_function(&name, |bencher| bencher.iter(|| zuma::solve(&track, &hand, u64::MAX)));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = seek, forced_play, clear_a_track
}
criterion_main!(benches);

//! Opening a long game in each of its forms, with and without times.

use std::fs;
use std::time::Duration;

use anyhow::{Result, ensure};
use knockon::Time;
use knockon::trace::Writer;
use knockon::zuma::{Replay, SeededGame};

use crate::Args;
use crate::runner::{Runner, scratch};
use crate::tables::table;

const SHOTS: usize = 500_000;

pub fn run(args: &Args) -> Result<()> {
    if !args.wants("timed") {
        return Ok(());
    }
    let record = SeededGame::new(1, SHOTS, 26).expect("the size is legal").record(SHOTS);
    let plain = Replay::try_from(record.clone())?;
    let mut timed = plain.clone();
    for step in 1..=SHOTS {
        timed.seek(step);
        timed.stamp(Time::from(Duration::from_millis(731 * step as u64)));
    }
    let trace = |game| {
        let mut json = Vec::new();
        Writer::new(&mut json).zuma(game).map(|()| json)
    };
    let mut files = Vec::new();
    for (name, bytes) in [
        ("saved game", serde_json::to_vec(&plain)?),
        ("timed saved game", serde_json::to_vec(&timed)?),
        ("trace", trace(&plain)?),
        ("timed trace", trace(&timed)?),
        ("record", record.to_string().into_bytes()),
    ] {
        let path = scratch(&name.replace(' ', "-"));
        fs::write(&path, bytes)?;
        files.push((name, path));
    }
    let last_track = Runner::knockon("", "zuma run --final");
    let right = last_track.digest(&scratch("record"))?;
    for (name, path) in &files {
        ensure!(last_track.digest(path)? == right, "the {name} is misread");
    }
    let view = Runner::knockon("", "zuma view -o -");
    let entries = Vec::from_iter(files.iter().map(|(name, path)| (*name, &view, &**path)));
    // An older knockon may not read these forms.
    let args = &Args { release: None, ..args.clone() };
    table(args, "timed: view of 500,000 beads and shots", &entries, args.runs.into())?;
    Ok(())
}

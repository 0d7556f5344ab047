//! The time and memory that `grade` needs for a class, building included.

use std::fs;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

use crate::Args;
use crate::runner::{Runner, scratch};

const RIGHT: &str = include_str!("../baselines/zuma_every_shot.cpp");

/// Of every twenty submissions: how many have this verdict, by this change to a right program.
const KINDS: [(usize, &str, &str, &str); 9] = [
    (8, "AC", "", ""),
    (2, "WA", "} while (at &&", "} while (0 &&"),
    (2, "WA", "high - low < 3", "high - low != 3"),
    (2, "WA", "\"-\"", "\"empty\""),
    (2, "WA", "while (low &&", "while (low > 1 &&"),
    (1, "RE", "track[size] = 0;", "track[size] = 0; if (!size) *(volatile int *)0 = 0;"),
    (1, "TLE", "track[size] = 0;", "track[size] = 0; for (volatile int left = size; !left;) {}"),
    (1, "OLE", "track[size] = 0;", "track[size] = 0; while (!size) puts(\"-\");"),
    (1, "CE", "scanf(", "scanf_s("),
];

pub fn run(args: &Args) -> Result<()> {
    if args.wants("grade") {
        println!(
            "\n| Submissions | Time | Memory of `grade` | Of its largest process |\n|---|---|---|---|"
        );
        [25, 100].into_iter().try_for_each(grade)?;
    }
    Ok(())
}

fn grade(students: usize) -> Result<()> {
    let (folder, marks) = (scratch(&format!("class-{students}")), scratch("marks.json"));
    fs::create_dir_all(&folder)?;
    let kinds = KINDS.iter().flat_map(|kind| vec![kind; kind.0]).cycle().take(students);
    for (number, (_, _, right, wrong)) in kinds.clone().enumerate() {
        let header = if number % 2 == 0 { "#include <bits/stdc++.h>\n" } else { "" };
        let text = header.to_owned() + &RIGHT.replacen(right, wrong, 1);
        fs::write(folder.join(format!("{number:03}.cpp")), text)?;
    }

    let mut command = Runner::knockon("", "zuma grade --json").command();
    command.arg(&folder).stdout(fs::File::create(&marks)?).stderr(Stdio::null());
    let (start, mut child, mut own) = (Instant::now(), command.spawn()?, 0);
    let end = loop {
        own = own_peak(child.id()).unwrap_or(own);
        match child.try_wait4()? {
            Some(end) => break end,
            None => thread::sleep(Duration::from_millis(50)),
        }
    };
    let seconds = start.elapsed().as_secs_f64();

    let marks = fs::read_to_string(marks)?;
    let mut marks = marks.lines();
    for (_, verdict, ..) in kinds {
        let mark: Value = serde_json::from_str(marks.next().context("a mark is missing")?)?;
        ensure!(mark["verdict"] == *verdict, "expected {verdict} in {mark}");
    }
    println!(
        "| {students} | {seconds:.0} s | {} MiB | {} MiB |",
        own >> 10,
        end.rusage.maxrss >> 20
    );
    Ok(())
}

/// A process's peak memory in KiB, without its children's. Only Linux tells.
fn own_peak(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

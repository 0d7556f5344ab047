//! The time and memory that `grade` needs for a class, building included.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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
    let heading = "| Submissions | Time | Memory of `grade` | Of its largest process |";
    if args.wants("grade-class") {
        println!("\n{heading}\n|---|---|---|---|");
        grade(20, "")?;
        grade(200, "")?;
    }
    if args.wants("grade-confinement") {
        println!("\n{heading}\n|---|---|---|---|");
        let (unconfined, confined) = (grade(100, "--unconfined")?, grade(100, "")?);
        println!("\nConfined, it takes {:.2} times as long.", confined / unconfined);
    }
    Ok(())
}

/// Writes a zip that holds a zip for each student, and its roster. Returns the verdicts to expect.
fn write_class(students: usize, export: &Path, roster: &Path) -> Result<Vec<&'static str>> {
    let (mut class, mut names) = (ZipWriter::new(File::create(export)?), String::new());
    let kinds = KINDS.iter().flat_map(|kind| vec![kind; kind.0]).cycle().take(students);
    for (id, (_, _, right, wrong)) in (2_023_000..).zip(kinds.clone()) {
        let header = if id % 2 == 0 { "#include <bits/stdc++.h>\n" } else { "" };
        let mut own = ZipWriter::new(Cursor::new(Vec::new()));
        own.start_file("zuma/main.cpp", SimpleFileOptions::default())?;
        write!(own, "{header}{}", RIGHT.replacen(right, wrong, 1))?;
        class.start_file(format!("{id}.zip"), SimpleFileOptions::default())?;
        class.write_all(own.finish()?.get_ref())?;
        names += &format!("{id},Student\n");
    }
    class.finish()?;
    fs::write(roster, names)?;
    Ok(kinds.map(|kind| kind.1).collect())
}

/// Prints a row, and returns the seconds.
fn grade(students: usize, flags: &str) -> Result<f64> {
    let [export, roster, marks] = ["class.zip", "roster.csv", "marks.json"].map(scratch);
    let verdicts = write_class(students, &export, &roster)?;
    let mut command =
        Runner::knockon("", format!("zuma grade --json --seed 1 {flags}").trim()).command();
    command.arg(&export).arg("--roster").arg(&roster);
    command.stdout(File::create(&marks)?).stderr(Stdio::null());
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
    for verdict in verdicts {
        let mark: Value = serde_json::from_str(marks.next().context("a mark is missing")?)?;
        ensure!(mark["verdict"] == verdict, "expected {verdict} in {mark}");
    }
    println!(
        "| {students} {flags} | {seconds:.0} s | {} MiB | {} MiB |",
        own >> 10,
        end.rusage.maxrss >> 20
    );
    Ok(seconds)
}

/// A process's peak memory in KiB, without its children's. Only Linux tells.
fn own_peak(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

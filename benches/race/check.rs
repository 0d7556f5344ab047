//! How long a student waits for `check`, beside the time that the compiler alone takes.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::Args;
use crate::runner::{Runner, scratch};

/// A name, the problem, a baseline, an edit that gives it a fault, and the verdict that is due.
type Entry = (&'static str, &'static str, &'static str, [&'static str; 2], &'static str);

const ENTRIES: [Entry; 8] = [
    ("Accordion, right", "accordion check", "accordion", ["", ""], "AC"),
    ("Zuma, right", "zuma check", "zuma_every_shot", ["", ""], "AC"),
    ("--final, right", "zuma check --final", "zuma_final", ["", ""], "AC"),
    (
        "no chains",
        "zuma check",
        "zuma_every_shot",
        ["while (at && at < size", "while (0 && at < size"],
        "WA",
    ),
    (
        "an unknown fault",
        "zuma check",
        "zuma_every_shot",
        ["high - low < 3", "high - low < 3 || at == low"],
        "WA",
    ),
    (
        "misses the first pile",
        "accordion check",
        "accordion",
        ["settled >= 3", "settled > 3"],
        "WA",
    ),
    (
        "an endless loop",
        "zuma check",
        "zuma_every_shot",
        ["track[size] = 0;", "for (volatile int n = size; !n;) {} track[size] = 0;"],
        "TLE",
    ),
    (
        "quadratic, --final",
        "zuma check --final",
        "zuma_final",
        [
            "size_t block = 0;",
            "size_t block = 0; for (volatile int n = sizes.size() * 500; n; n = n - 1) {}",
        ],
        "TLE",
    ),
];

pub fn run(args: &Args) -> Result<()> {
    if !args.wants("check") {
        return Ok(());
    }
    println!("\ncheck: from source\n{:28}{:>9}{:>9}{:>13}", "", "whole", "build", "after it");
    for (name, problem, baseline, [old, new], verdict) in ENTRIES {
        let source = fs::read_to_string(format!("benches/baselines/{baseline}.cpp"))?;
        ensure!(source.contains(old), "{baseline} has no `{old}`");
        let file = scratch("check.cpp");
        fs::write(&file, source.replacen(old, new, 1))?;

        let start = Instant::now();
        let built =
            Command::new("g++").arg("-O2").arg(&file).arg("-o").arg(scratch("check")).status();
        ensure!(built.context("cannot run g++")?.success(), "cannot build {name}");
        let build = start.elapsed().as_secs_f64();

        let mut check = Runner::knockon("", &format!("{problem} --json --save")).command();
        let start = Instant::now();
        let output = check.arg(scratch("failure.in")).arg(&file).output()?;
        let whole = start.elapsed().as_secs_f64();
        let finding: Value = serde_json::from_slice(&output.stdout)?;
        ensure!(finding["verdict"] == verdict, "{name}: {} is not {verdict}", finding["verdict"]);
        println!("  {name:22}{verdict:4}{whole:>7.1} s{build:>7.1} s{:>11.1} s", whole - build);
    }
    Ok(())
}

//! How much longer `check` goes on after its report, to record the program, beside the compiler's time.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::Args;
use crate::runner::{Runner, scratch};

const PROGRAMS: [&str; 6] =
    ["stale_link.cpp", "free_list.c", "string.cpp", "ring.cpp", "linked.py", "Linked.java"];

pub fn run(args: &Args) -> Result<()> {
    if !args.wants("inspect") {
        return Ok(());
    }
    let start = Instant::now();
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "tests/programs/lists/string.cpp", "-o"]).arg(scratch("inspect"));
    ensure!(compiler.status().context("cannot run g++")?.success(), "cannot build string.cpp");
    let build = start.elapsed().as_secs_f64();
    println!("\ninspect: after the report\n  {:22}{build:>7.1} s", "g++ -O2 string.cpp");

    for name in PROGRAMS {
        let mut check = Runner::knockon("", "zuma check --lang en --save").command();
        check.arg(scratch("failure.in")).arg(format!("tests/programs/lists/{name}"));
        let mut child = check.stdout(Stdio::piped()).spawn()?;
        let (mut out, mut report) =
            (BufReader::new(child.stdout.take().context("no pipe")?), String::new());
        // The report is written whole, so its first line marks the start of the recording.
        out.read_line(&mut report)?;
        let start = Instant::now();
        out.read_to_string(&mut report)?;
        let more = start.elapsed().as_secs_f64();
        child.wait()?;
        ensure!(report.contains("It keeps the track in"), "{name} was not followed");
        println!("  {name:22}{more:>7.1} s{:>7.1}×", more / build);
    }
    Ok(())
}

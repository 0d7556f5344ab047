//! How long a student waits for `check`, on programs as students write them.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::Args;
use crate::runner::{Runner, scratch};

/// A file of `benches/students`, a fault's name, the edit that makes it, and the verdict that is due.
type Entry = (&'static str, &'static str, [&'static str; 2], &'static str);

/// An unknown fault has no name, so it gets every lead. That is the slower kind of report.
const ENTRIES: [Entry; 14] = [
    ("zuma.cpp", "no chains", ["k = l;", "break;"], "WA"),
    ("zuma.cpp", "unknown", ["r - l < 3", "r - l < 3 || k == l"], "WA"),
    ("accordion.cpp", "left edge", ["i >= 3", "i > 3"], "WA"),
    ("accordion.cpp", "unknown", ["if (to < 0)", "if (to < 0 || piles[to].size() == 2)"], "WA"),
    ("zuma.py", "no chains", ["k = l\n", "break\n"], "WA"),
    ("zuma.py", "unknown", ["r - l < 3", "r - l < 3 or k == l"], "WA"),
    ("accordion.py", "left edge", ["to >= 0", "to > 0"], "WA"),
    ("accordion.py", "unknown", ["to >= 0", "to >= 0 and len(piles[to]) != 2"], "WA"),
    ("zuma.java", "no chains", ["k = l;", "break;"], "WA"),
    ("zuma.java", "unknown", ["r - l < 3", "r - l < 3 || k == l"], "WA"),
    ("accordion.java", "left edge", ["i >= 3", "i > 3"], "WA"),
    (
        "accordion.java",
        "unknown",
        ["if (to < 0)", "if (to < 0 || piles.get(to).size() == 2)"],
        "WA",
    ),
    ("zuma.cpp", "right", ["", ""], "AC"),
    ("accordion.cpp", "right", ["", ""], "AC"),
];

/// The most times that a report is timed, since each takes seconds.
const MOST_RUNS: usize = 3;

pub fn run(args: &Args) -> Result<()> {
    let wanted = ENTRIES.into_iter().filter(|it| args.wants(&format!("check {} {}", it.0, it.1)));
    for (index, (file, fault, [old, new], verdict)) in wanted.enumerate() {
        if index == 0 {
            let columns = ["report", "release", "ratio", "recorded", "ratio", "input shown"];
            println!(
                "\n{:34}{}",
                "check: from source",
                columns.map(|it| format!("{it:>13}")).concat()
            );
        }
        let source = fs::read_to_string(format!("benches/students/{file}"))?;
        ensure!(source.contains(old), "{file} has no `{old}`");
        let (game, extension) = file.split_once('.').expect("it has an extension");
        let folder = scratch("check");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("Main.{extension}")), source.replacen(old, new, 1))?;

        let ours = Runner::knockon(
            "",
            &format!("{game} check --lang en --save saved.in Main.{extension}"),
        );
        let release = args.release.as_deref().map(std::path::absolute).transpose()?;
        let runners = Vec::from_iter(
            [Some(ours.clone()), release.and_then(|it| ours.twin(&it))].into_iter().flatten(),
        );
        let mut times = vec![Vec::new(); runners.len()];
        for _ in 0..MOST_RUNS.min(args.runs.into()) {
            for (runner, times) in runners.iter().zip(&mut times) {
                times.push(timed(in_folder(runner, &folder), verdict)?);
            }
        }
        let medians = Vec::from_iter(times.into_iter().map(|mut times| {
            times.sort();
            times[times.len() / 2].map(|time: Duration| time.as_secs_f64())
        }));
        let shown = if verdict == "AC" { None } else { until_shown(in_folder(&ours, &folder))? };
        let ([report, whole], release) = (medians[0], medians.get(1).map(|it| it[0]));
        let cells = [
            Some(format!("{report:.2} s")),
            release.map(|time| format!("{time:.2} s")),
            release.map(|time| format!("{:.2}x", time / report)),
            Some(format!("{whole:.2} s")),
            release.map(|time| format!("{:.2}x", time / whole)),
            shown.map(|time| format!("{:.2} s", time.as_secs_f64())),
        ];
        println!(
            "  {file:18}{fault:14}{}",
            cells.map(|it| format!("{:>13}", it.unwrap_or_default())).concat()
        );
    }
    Ok(())
}

fn in_folder(runner: &Runner, folder: &Path) -> Command {
    let mut command = runner.command();
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// The time until the report is printed, which is done in one piece, and until the recording is too.
fn timed(mut command: Command, verdict: &str) -> Result<[Duration; 2]> {
    let (start, mut said) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut output = BufReader::new(child.stdout.take().context("no pipe")?);
    output.read_line(&mut said)?;
    let report = start.elapsed();
    output.read_to_string(&mut said)?;
    child.wait()?;
    ensure!(said.starts_with(verdict), "{command:?} did not say {verdict}:\n{said}");
    Ok([report, start.elapsed()])
}

/// The time from the end of the build until a terminal shows the verdict and a failing input.
#[cfg(unix)]
fn until_shown(mut command: Command) -> Result<Option<Duration>> {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    grantpt(&screen).and_then(|()| unlockpt(&screen))?;
    let terminal = fs::File::options().write(true).open(ptsname(&screen, [])?.to_str()?)?;
    let mut child = command.env("TERM", "xterm").stdout(Stdio::null()).stderr(terminal).spawn()?;
    drop(command);

    // The build has not ended before the last time that the screen says so.
    let (mut screen, mut buffer) = (fs::File::from(screen), [0; 4096]);
    let (mut built, mut shown) = (Instant::now(), None);
    while let Ok(count @ 1..) = screen.read(&mut buffer) {
        let text = String::from_utf8_lossy(&buffer[..count]);
        if text.contains("on this input") {
            shown = shown.or(Some(built.elapsed()));
        } else if text.contains("building") {
            built = Instant::now();
        }
    }
    child.wait()?;
    Ok(shown)
}

#[cfg(not(unix))]
fn until_shown(_: Command) -> Result<Option<Duration>> {
    Ok(None)
}

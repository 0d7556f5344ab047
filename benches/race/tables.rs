//! Timing programs side by side, and printing the result.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::Args;
use crate::runner::{Ran, Runner, medians};

/// Times programs that must agree with the first, and `pacers` that need not.
pub fn race<const N: usize>(
    args: &Args,
    title: &str,
    input: &Path,
    field: &[Runner],
    pacers: [Runner; N],
    runs: usize,
) -> Result<()> {
    agree(title, input, field)?;
    let entries: Vec<_> = field.iter().chain(&pacers).map(|it| (&*it.name, it, input)).collect();
    table(args, title, &entries, runs)
}

pub fn agree(title: &str, input: &Path, field: &[Runner]) -> Result<()> {
    let expected = field[0].digest(input)?;
    for runner in &field[1..] {
        ensure!(runner.digest(input)? == expected, "{title}: {} disagrees", runner.name);
    }
    Ok(())
}

/// A row of a table: its name, a program and its input.
pub type Entry<'a> = (&'a str, &'a Runner, &'a Path);

pub fn table(args: &Args, title: &str, entries: &[Entry], runs: usize) -> Result<()> {
    println!("\n{title}\n{:26}{:>13}{:>9}{:>12}", "", "time", "speed", "memory");
    let timed = time(args, entries, runs)?;
    for ((name, ..), own) in entries.iter().zip(&timed) {
        let (time, speed) =
            (milliseconds(&own.ran), timed[0].ran.time.div_duration_f64(own.ran.time));
        println!(
            "  {name:24}{time}{speed:>8.2}×{:>8.1} MiB{}",
            own.ran.memory,
            own.beside_release()
        );
    }
    Ok(())
}

pub struct Timed {
    pub ran: Ran,
    /// With `--release`, that knockon's run of the same command.
    release: Option<Ran>,
}

impl Timed {
    pub fn beside_release(&self) -> String {
        let speed = self.release.as_ref().map(|it| it.time.div_duration_f64(self.ran.time));
        speed.map_or_else(String::new, |speed| format!("{speed:>8.2}× the release"))
    }
}

/// Times each entry, and beside each of ours the release, which must print the same.
pub fn time(args: &Args, entries: &[Entry], runs: usize) -> Result<Vec<Timed>> {
    let twins = Vec::from_iter(entries.iter().map(|it| it.1.twin(args.release.as_deref()?)));
    let mut all = Vec::new();
    for (&(name, runner, input), twin) in entries.iter().zip(&twins) {
        all.push((runner, input));
        if let Some(twin) = twin {
            ensure!(twin.digest(input)? == runner.digest(input)?, "{name}: the release disagrees");
            all.push((twin, input));
        }
    }
    let mut medians = medians(&all, runs)?.into_iter();
    let mut timed = Vec::new();
    for (&(name, ..), twin) in entries.iter().zip(&twins) {
        let ran = medians.next().filter(|ran| ran.status == Some(0));
        let ran = ran.with_context(|| format!("{name} failed"))?;
        timed.push(Timed { ran, release: twin.as_ref().and_then(|_| medians.next()) });
    }
    Ok(timed)
}

pub fn milliseconds(ran: &Ran) -> String {
    format!("{:>10.2} ms", ran.time.as_secs_f64() * 1e3)
}

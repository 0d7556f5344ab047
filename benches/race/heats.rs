//! The races of `run`.

use std::env;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::Args;
use crate::runner::{Runner, generated, medians, scratch};

pub fn run(args: &Args) -> Result<()> {
    accordion(args)?;
    every_shot(args)?;
    last_track(args)
}

fn accordion(args: &Args) -> Result<()> {
    let one_thread = |name| Runner::knockon(name, "accordion run --threads 1");
    let million = || generated("accordion gen --decks 1000000");
    if args.wants("accordion") {
        let ours = [
            one_thread("one thread"),
            one_thread("one thread, AVX2").capped("avx2"),
            one_thread("one thread, portable").capped("portable"),
            Runner::knockon("two threads", "accordion run --threads 2"),
        ];
        let field = field(args, "accordion", ours)?;
        race("accordion: 1,000,000 decks", &million()?, &field, [], args.runs.into())?;
        let field = self::field(args, "accordion", [Runner::knockon("knockon", "accordion run")])?;
        race("accordion: one deck", &generated("accordion gen")?, &field, [], 301)?;
    }
    if args.wants("forms") {
        let (clean, run) = (million()?, one_thread("run"));
        let windows = replaced(&clean, "windows", b'\n', b"\r\n")?;
        let tens = replaced(&clean, "tens", b'T', b"10")?;
        for other in [&windows, &tens] {
            ensure!(run.digest(other)? == run.digest(&clean)?, "{} is misread", other.display());
        }
        let entries = [
            ("run", &run, &*clean),
            ("Windows line ends", &run, &windows),
            ("10 for T", &run, &tens),
            (
                "classic rules",
                &Runner::knockon("", "accordion run --threads 1 --rules classic"),
                &clean,
            ),
            ("odds", &Runner::knockon("", "accordion odds --threads 1"), &clean),
            ("gen", &Runner::knockon("", "accordion gen --threads 1 --decks 1000000"), &clean),
        ];
        table("forms: 1,000,000 decks, one thread", &entries, args.runs.into())?;
    }
    Ok(())
}

fn every_shot(args: &Args) -> Result<()> {
    if args.wants("zuma") {
        let field = field(args, "zuma", [Runner::knockon("knockon", "zuma run")])?;
        let input = generated("zuma gen --beads 10000 --shots 10000 --colors 26")?;
        let flags = format!("--bare-write {}", field[0].run(&input, |_| ())?.bytes);
        let bare = Runner::new("bare write", env::current_exe()?, &flags);
        race("zuma: 10,000 beads and shots", &input, &field, [bare], 3 * usize::from(args.runs))?;
        race("zuma: five shots", &generated("zuma gen --shots 5")?, &field, [], 301)?;
    }
    Ok(())
}

fn last_track(args: &Args) -> Result<()> {
    let ours = || Runner::knockon("knockon", "zuma run --final");
    let random = |size: usize, colors: usize| {
        generated(&format!("zuma gen --beads {size} --shots {size} --colors {colors}"))
    };
    if args.wants("final") {
        let field = field(args, "final", [ours()])?;
        for colors in [26, 4] {
            let title = format!("final: 500,000 beads and shots, {colors} colors");
            race(&title, &random(500_000, colors)?, &field, [], 3 * usize::from(args.runs))?;
        }
    }
    if args.wants("scale") {
        let ours = ours();
        let entries = [
            ("500,000", &ours, &*random(500_000, 26)?),
            ("5,000,000", &ours, &random(5_000_000, 26)?),
            ("5,000,000, one place", &ours, &one_place(5_000_000)?),
            ("5,000,000, one chain", &ours, &one_chain(5_000_000)?),
        ];
        table("scale: beads and shots of Zuma's large version", &entries, args.runs.into())?;
    }
    Ok(())
}

/// The baseline, knockon, and the user's rivals.
fn field(
    args: &Args,
    problem: &str,
    ours: impl IntoIterator<Item = Runner>,
) -> Result<Vec<Runner>> {
    let baseline = Runner::baseline(match problem {
        "zuma" => "zuma_every_shot",
        "final" => "zuma_final",
        _ => problem,
    })?;
    let rivals = args.rival.iter().filter(|rival| rival.0 == problem).map(|(_, path)| {
        Runner::new(&path.file_name().unwrap_or_default().to_string_lossy(), path, "")
    });
    Ok([baseline].into_iter().chain(ours).chain(rivals).collect())
}

/// Times programs that must agree with the first, and `pacers` that need not.
fn race<const N: usize>(
    title: &str,
    input: &Path,
    field: &[Runner],
    pacers: [Runner; N],
    runs: usize,
) -> Result<()> {
    let expected = field[0].digest(input)?;
    for runner in &field[1..] {
        ensure!(runner.digest(input)? == expected, "{title}: {} disagrees", runner.name);
    }
    let entries: Vec<_> = field.iter().chain(&pacers).map(|it| (&*it.name, it, input)).collect();
    table(title, &entries, runs)
}

fn table(title: &str, entries: &[(&str, &Runner, &Path)], runs: usize) -> Result<()> {
    let ran = medians(&entries.iter().map(|it| (it.1, it.2)).collect::<Vec<_>>(), runs)?;
    println!("\n{title}\n{:26}{:>13}{:>9}{:>12}", "", "time", "speed", "memory");
    for ((name, ..), own) in entries.iter().zip(&ran) {
        ensure!(own.status == Some(0), "{title}: {name} failed");
        let (ms, speed) = (own.time.as_secs_f64() * 1e3, ran[0].time.div_duration_f64(own.time));
        println!("  {name:24}{ms:>10.2} ms{speed:>8.2}×{:>8.1} MiB", own.memory);
    }
    Ok(())
}

fn written(name: &str, mut bytes: impl Iterator<Item = u8>) -> Result<PathBuf> {
    let mut out = BufWriter::new(File::create(scratch(name))?);
    bytes.try_for_each(|byte| out.write_all(&[byte]))?;
    out.flush()?;
    Ok(scratch(name))
}

fn replaced(input: &Path, name: &str, old: u8, new: &[u8]) -> Result<PathBuf> {
    let mut out = BufWriter::new(File::create(scratch(name))?);
    let (mut input, mut piece) = (BufReader::new(File::open(input)?), Vec::new());
    while input.read_until(old, &mut piece)? > 0 {
        if piece.pop_if(|last| *last == old).is_some() {
            piece.extend(new);
        }
        out.write_all(&piece)?;
        piece.clear();
    }
    out.flush()?;
    Ok(scratch(name))
}

fn letters(pattern: &str, count: usize) -> impl Iterator<Item = u8> {
    pattern.bytes().cycle().take(count)
}

/// Every shot lands in the middle, and none pops.
fn one_place(size: usize) -> Result<PathBuf> {
    let shots = format!("{0} C\n{0} D\n", size / 2);
    let shots = letters(&shots, shots.len() * size / 2);
    written("one-place", letters("AB", size).chain(format!("\n{size}\n").into_bytes()).chain(shots))
}

/// The first shot's chain clears the track. The others build a new one.
fn one_chain(size: usize) -> Result<PathBuf> {
    let side = size / 6 * 2;
    let track = letters("AB", side).chain(*b"CC").chain(letters("BBAA", 2 * side));
    let first = format!("\n{size}\n{side} C\n").into_bytes();
    written("one-chain", track.chain(first).chain(letters("0 A\n0 B\n", 4 * (size - 1))))
}

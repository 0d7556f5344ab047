//! The races of `run`.

use std::env;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use knockon::zuma::Version;

use crate::Args;
use crate::runner::{Runner, generated, scratch};
use crate::shapes::{self, Shape};
use crate::tables::{agree, milliseconds, race, table, time};

pub fn run(args: &Args) -> Result<()> {
    accordion(args)?;
    every_shot(args)?;
    last_track(args)?;
    many_shapes(args)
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
        race(args, "accordion: 1,000,000 decks", &million()?, &field, [], args.runs.into())?;
        let field = self::field(args, "accordion", [Runner::knockon("knockon", "accordion run")])?;
        race(args, "accordion: one deck", &generated("accordion gen")?, &field, [], 301)?;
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
        table(args, "forms: 1,000,000 decks, one thread", &entries, args.runs.into())?;
    }
    Ok(())
}

fn every_shot(args: &Args) -> Result<()> {
    if args.wants("zuma") {
        let field = field(args, "zuma", [Runner::knockon("knockon", "zuma run")])?;
        let input = generated("zuma gen --beads 10000 --shots 10000 --colors 26")?;
        let flags = format!("--bare-write {}", field[0].run(&input, |_| ())?.bytes);
        let bare = Runner::new("bare write", env::current_exe()?, &flags);
        race(
            args,
            "zuma: 10,000 beads and shots",
            &input,
            &field,
            [bare],
            3 * usize::from(args.runs),
        )?;
        race(args, "zuma: five shots", &generated("zuma gen --shots 5")?, &field, [], 301)?;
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
            race(args, &title, &random(500_000, colors)?, &field, [], 3 * usize::from(args.runs))?;
        }
    }
    if args.wants("validate") {
        let (input, validate) =
            (random(500_000, 26)?, Runner::knockon("", "zuma validate --final"));
        let entries = [("run", &ours(), &*input), ("validate", &validate, &input)];
        table(args, "validate: 500,000 beads and shots", &entries, 3 * usize::from(args.runs))?;
    }
    if args.wants("scale") {
        let ours = ours();
        let entries = [
            ("500,000", &ours, &*random(500_000, 26)?),
            ("5,000,000", &ours, &random(5_000_000, 26)?),
            ("5,000,000, one place", &ours, &written(&shapes::one_place(5_000_000))?),
            ("5,000,000, one chain", &ours, &written(&shapes::one_chain(5_000_000))?),
        ];
        table(args, "scale: beads and shots of Zuma's large version", &entries, args.runs.into())?;
    }
    Ok(())
}

/// Each version of Zuma at the judge's limits, in every shape.
fn many_shapes(args: &Args) -> Result<()> {
    if !args.wants("shapes") {
        return Ok(());
    }
    for (problem, command, version) in
        [("zuma", "zuma run", Version::EveryShot), ("final", "zuma run --final", Version::Final)]
    {
        let field = field(args, problem, [Runner::knockon("knockon", command)])?;
        println!("\nshapes: `{command}`, up to {} beads and shots", version.limit());
        println!("{:30}{:>13}{:>13}{:>9}", "", "baseline", "knockon", "speed");
        for shape in shapes::all(version.limit()) {
            let input = written(&shape)?;
            agree(&shape.name, &input, &field)?;
            let entries = [&field[0], &field[1]].map(|runner| (&*shape.name, runner, &*input));
            let timed = time(args, &entries, args.runs.into())?;
            let (baseline, ours) = (&timed[0].ran, &timed[1]);
            let speed = baseline.time.div_duration_f64(ours.ran.time);
            let times = [baseline, &ours.ran].map(milliseconds).concat();
            println!("  {:28}{times}{speed:>8.2}×{}", shape.name, ours.beside_release());
        }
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

fn written(shape: &Shape) -> Result<PathBuf> {
    let path = scratch(&shape.name.replace([' ', ','], ""));
    let mut out = BufWriter::new(File::create(&path)?);
    shape.write(&mut out)?;
    out.flush()?;
    Ok(path)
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

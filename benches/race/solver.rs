//! The races of `solve`.
//!
//! The published lost deals are not part of this project. To time their proofs, name a file of them
//! in the environment variable `KNOCKON_LOST_DEALS`.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use knockon::accordion::{Deck, Reader, Rules, Table, solve_table};
use knockon::{Budget, Solution};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Args;
use crate::runner::{Ran, Runner, generated, medians, scratch};

const DEALS: u32 = 100_000;
const BUDGET: u64 = 25_000_000;
const HINTS: u64 = 2_000;
const SHORT_DEALS: usize = 400;
const SOLVITAIRE_DEALS: usize = 40;
const SOLVITAIRE_MILLISECONDS: u32 = 10_000;

pub fn run(args: &Args) -> Result<()> {
    if args.wants("solve-lost")
        && let Some(deals) = env::var_os("KNOCKON_LOST_DEALS")
    {
        let ran = race(
            args,
            "solve-lost",
            "accordion solve --rules classic --threads 1",
            deals.as_ref(),
        )?;
        ensure!(ran.status == Some(1), "the deals were not all proven lost");
    }
    if args.wants("solve-zuma") {
        lost_track(args)?;
    }
    if args.wants("solve-short") {
        short_decks(args)?;
    }
    if args.wants("solve-wins") {
        wins(args)?;
    }
    if args.wants("solve-hints") {
        hints()?;
    }
    args.solvitaire.as_deref().map_or(Ok(()), solvitaire)
}

/// Runs a command once, and then the older knockon's if there is one. Returns our run.
fn race(args: &Args, heat: &str, command: &str, input: &Path) -> Result<Ran> {
    println!("\n{heat}: knockon {command}");
    let time = |name: &str, runner: &Runner| -> Result<Ran> {
        let mut unknown = 0;
        let count =
            |bytes: &[u8]| unknown += String::from_utf8_lossy(bytes).matches("unknown").count();
        let ran = runner.run(input, count)?;
        println!("  {name:8} {:.2?}, {:.0} MiB, {unknown} unknown", ran.time, ran.memory);
        Ok(ran)
    };
    let knockon = Runner::knockon("", command);
    let ours = time("knockon", &knockon)?;
    if let Some(release) = older(args, &knockon) {
        println!(
            "  {:.1}× the release",
            time("release", &release)?.time.div_duration_f64(ours.time)
        );
    }
    Ok(ours)
}

fn older(args: &Args, runner: &Runner) -> Option<Runner> {
    runner.twin(args.release.as_deref()?)
}

fn lost_track(args: &Args) -> Result<()> {
    let command = "zuma solve BBDDBADAABCBDDBABBAD AAABBBCCDD";
    let (knockon, nothing) = (Runner::knockon("", command), generated("accordion gen --decks 0")?);
    let release = older(args, &knockon);
    let entries = Vec::from_iter(iter::once(&knockon).chain(&release).map(|it| (it, &*nothing)));
    let ran = medians(&entries, 5)?;
    ensure!(ran[0].status == Some(1), "the track was not proven lost");
    println!("\nsolve-zuma: knockon {command}\n  {:.2?}, {:.0} MiB", ran[0].time, ran[0].memory);
    if let Some(release) = ran.get(1) {
        println!("  {:.1}× the release", release.time.div_duration_f64(ran[0].time));
    }
    Ok(())
}

/// Under UVa's rules a few of these use up the budget, which takes nearly all of the time.
fn short_decks(args: &Args) -> Result<()> {
    let input = generated(&format!("accordion gen --cards 22 --decks {SHORT_DEALS}"))?;
    race(args, "solve-short", "accordion solve --cards 22 --threads 1 --json", &input).map(drop)
}

/// The median, the 99th percentile and the worst.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, tail, worst] = [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100]);
    format!("median {median:.0?}, 99th percentile {tail:.1?}, worst {worst:.0?}")
}

fn hints() -> Result<()> {
    println!("\nsolve-hints: {HINTS} positions from games of random moves");
    for rules in [Rules::Classic, Rules::Uva] {
        let (mut times, mut unsure) = (Vec::new(), 0);
        for number in 1..=HINTS {
            let table = position(number, rules);
            let start = Instant::now();
            unsure += usize::from(solve_table(&table, Budget::hint())? == Solution::Unknown);
            times.push(start.elapsed());
        }
        println!("  {rules:8} {}; {unsure} unsure", spread(times));
    }
    Ok(())
}

/// A random moment of a game of random moves. Every other player deals all cards first.
fn position(number: u64, rules: Rules) -> Table {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number);
    let mut table = Table::new(Deck::seeded(1, number, Deck::FULL), rules);
    while number.is_multiple_of(2) && table.deal().is_some() {}
    let mut game = Vec::from_iter(iter::from_fn(|| {
        let moves = Vec::from_iter(table.moves());
        match (random.next_u32() as usize).checked_rem(moves.len()) {
            Some(index) => table.play(moves[index]).ok()?,
            None => table.deal()?,
        };
        Some(table.clone())
    }));
    game.swap_remove(random.next_u32() as usize % game.len())
}

fn decks(input: &Path) -> Result<Vec<Deck>> {
    Ok(Reader::new(File::open(input)?).collect::<Result<_, _>>()?)
}

fn time_to_win(deck: Deck, rules: Rules) -> Result<Duration> {
    let start = Instant::now();
    let solution = solve_table(&Table::new(deck, rules), Budget::new(BUDGET))?;
    ensure!(matches!(solution, Solution::Won(_)), "not won:\n{deck}");
    Ok(start.elapsed())
}

fn wins(args: &Args) -> Result<()> {
    let input = generated(&format!("accordion gen --decks {DEALS}"))?;
    let (baseline, million) =
        (Runner::baseline("accordion")?, generated("accordion gen --decks 1000000")?);
    println!("\nsolve-wins: {DEALS} deals, all won");
    for rules in [Rules::Classic, Rules::Uva] {
        let [one, two] = [1, 2].map(|threads| {
            Runner::knockon("", &format!("accordion solve --rules {rules} --threads {threads}"))
        });
        let release = older(args, &one);
        let mut entries =
            vec![(&baseline, &*million), (&one, &input), (&baseline, &million), (&two, &input)];
        entries.extend(release.iter().map(|release| (release, &*input)));
        let ran = medians(&entries, 3)?;
        ensure!(ran.iter().all(|it| it.status == Some(0)), "a deal was not won");
        let (deck, mean) = ((ran[0].time + ran[2].time) / 2_000_000, ran[1].time / DEALS);

        let times = decks(&input)?.into_iter().map(|deck| time_to_win(deck, rules));
        println!(
            "  {rules:8} mean {mean:.0?}, which is {:.0} baseline decks; two threads {:.2}×; {}",
            mean.div_duration_f64(deck),
            ran[1].time.div_duration_f64(ran[3].time),
            spread(times.collect::<Result<_>>()?),
        );
        if let Some(release) = ran.get(4) {
            println!("  {:8} {:.2}× the release", "", release.time.div_duration_f64(ran[1].time));
        }
    }
    Ok(())
}

fn solvitaire(program: &Path) -> Result<()> {
    let (mut theirs, mut ours, mut unsolved) = (Vec::new(), Vec::new(), 0);
    let args = format!("--type accordion --classify --timeout {SOLVITAIRE_MILLISECONDS}");
    let (rival, file) = (Runner::new("Solvitaire", program, &args), scratch("deal.json"));
    for deck in decks(&generated(&format!("accordion gen --decks {SOLVITAIRE_DEALS}"))?)? {
        let cards: Vec<_> =
            deck.cards().iter().map(|it| it.to_string().replace('T', "10")).collect();
        fs::write(&file, serde_json::json!({ "accordion": cards }).to_string())?;
        let (start, mut said) = (Instant::now(), String::new());
        let mut child = rival.command().arg(&file).stdout(Stdio::piped()).spawn()?;
        child.stdout.take().context("no pipe")?.read_to_string(&mut said)?;
        ensure!(child.wait()?.success(), "Solvitaire failed: {said}");
        theirs.push(start.elapsed());
        unsolved += usize::from(!said.contains(", solved"));
        ours.push(time_to_win(deck, Rules::Classic)?);
    }
    println!("\nsolvitaire: {SOLVITAIRE_DEALS} deals, of which it gave up on {unsolved}");
    let [theirs, ours] = [("Solvitaire", theirs), ("knockon", ours)].map(|(name, mut times)| {
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!("  {name:12} mean {mean:.1?}, median {:.1?}", times[times.len() / 2]);
        mean
    });
    println!("  {:.0}× by the mean", theirs.div_duration_f64(ours));
    Ok(())
}

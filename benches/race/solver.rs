//! The races of `solve`.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use knockon::Solution;
use knockon::accordion::{Deck, Reader, Rules, solve};

use crate::Args;
use crate::runner::{Runner, generated, medians, scratch};

const DEALS: u32 = 100_000;
const BUDGET: u64 = 25_000_000;
const SOLVITAIRE_DEALS: usize = 40;
const SOLVITAIRE_MILLISECONDS: u32 = 10_000;

pub fn run(args: &Args) -> Result<()> {
    if args.wants("proof") {
        proof()?;
    }
    if args.wants("solve") {
        wins()?;
    }
    args.solvitaire.as_deref().map_or(Ok(()), solvitaire)
}

fn decks(input: &Path) -> Result<Vec<Deck>> {
    Ok(Reader::new(File::open(input)?).collect::<Result<_, _>>()?)
}

fn time_to_win(deck: Deck, rules: Rules) -> Result<Duration> {
    let start = Instant::now();
    ensure!(matches!(solve(deck, rules, BUDGET)?, Solution::Won(_)), "not won:\n{deck}");
    Ok(start.elapsed())
}

fn wins() -> Result<()> {
    let input = generated(&format!("accordion gen --decks {DEALS}"))?;
    let (baseline, million) =
        (Runner::baseline("accordion")?, generated("accordion gen --decks 1000000")?);
    println!("\nsolve: {DEALS} deals, all won");
    for rules in [Rules::Classic, Rules::Uva] {
        let [one, two] = [1, 2].map(|threads| {
            Runner::knockon("", &format!("accordion solve --rules {rules} --threads {threads}"))
        });
        let entries =
            [(&baseline, &*million), (&one, &input), (&baseline, &million), (&two, &input)];
        let ran = medians(&entries, 1)?;
        ensure!(ran.iter().all(|it| it.status == Some(0)), "a deal was not won");
        let (deck, mean) = ((ran[0].time + ran[2].time) / 2_000_000, ran[1].time / DEALS);

        let times = decks(&input)?.into_iter().map(|deck| time_to_win(deck, rules));
        let mut times = times.collect::<Result<Vec<_>>>()?;
        times.sort();
        let [median, tail, worst] = [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100]);
        println!(
            "  {rules:8} mean {mean:.0?}, which is {:.0} baseline decks; two threads {:.2}×; \
             median {median:.0?}, 99th percentile {tail:.1?}, worst {worst:.0?}",
            mean.div_duration_f64(deck),
            ran[1].time.div_duration_f64(ran[3].time),
        );
    }
    Ok(())
}

/// This deal's exhaustive search runs to the end of its share of the budget.
fn proof() -> Result<()> {
    let input = generated("accordion gen --first 14 --cards 22")?;
    let ran = Runner::knockon("", "accordion solve --cards 22").run(&input, |_| ())?;
    ensure!(ran.status == Some(3), "the deal was decided sooner");
    println!("\nproof: 20,000,000 positions in {:.1?} and {:.0} MiB", ran.time, ran.memory);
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

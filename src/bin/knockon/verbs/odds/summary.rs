//! A tally, for a person.

use std::io::{self, Write};

use indicatif::HumanCount;

use super::tally::{Play, Settings, Tally};
use crate::shared::report::plural;

/// The length of the histogram's longest bar.
const BAR: f64 = 40.0;

pub fn write(out: &mut impl Write, tally: &Tally) -> io::Result<()> {
    let Tally { deals, wins, unknown, settings: Settings { seed, rules, cards, play, .. }, .. } =
        tally;
    if *deals == 0 {
        return writeln!(out, "no deals were played");
    }
    let ranges: Vec<_> =
        tally.ranges.iter().map(|[first, last]| format!("{first} to {last}")).collect();
    let how = if *play == Play::Best { "best" } else { "forced" };
    let cards = plural(cards, "card");
    writeln!(
        out,
        "deals {} of seed {seed}: {cards}, {rules} rules, {how} play",
        ranges.join(", ")
    )?;

    // An unknown deal is a loss for the interval's low end, and a win for its high end.
    let (low, high) = (wilson(*wins, *deals)[0], wilson(wins + unknown, *deals)[1]);
    // Enough digits to tell the ends apart.
    let digits = (1.0 - (100.0 * (high - low)).log10()).ceil().clamp(1.0, 9.0) as usize;
    let percent = |share: f64| format!("{:.digits$}%", 100.0 * share);
    let [rate, low, high] = [*wins as f64 / *deals as f64, low, high].map(percent);
    let (won, all) = (HumanCount(*wins), HumanCount(*deals));
    writeln!(out, "won {won} of {all}: {rate} (95% Wilson interval {low} to {high})")?;

    if *play == Play::Forced {
        return histogram(out, &tally.piles, *deals);
    }
    let is_rare = tally.lost() == tally.lost_deals.len() as u64;
    list(out, "lost", tally.lost(), if is_rare { &tally.lost_deals } else { &[] })?;
    list(out, "unknown", *unknown, &tally.unknown_deals)
}

/// The 95% Wilson score interval.
fn wilson(wins: u64, deals: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (wins, losses, deals) = (wins as f64, (deals - wins) as f64, deals as f64);
    let reach = Z * (wins * losses / deals + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + Z * Z / 2.0 + reach) / (deals + Z * Z)).clamp(0.0, 1.0))
}

fn list(out: &mut impl Write, what: &str, count: u64, numbers: &[u64]) -> io::Result<()> {
    write!(out, "{what} {}", HumanCount(count))?;
    if !numbers.is_empty() {
        write!(out, ": {}", if count == 1 { "deal" } else { "deals" })?;
        numbers.iter().try_for_each(|number| write!(out, " {number}"))?;
        if count > numbers.len() as u64 {
            write!(out, " and later ones")?;
        }
    }
    writeln!(out)
}

fn histogram(out: &mut impl Write, counts: &[u64], deals: u64) -> io::Result<()> {
    let most = counts.iter().copied().max().unwrap_or(1);
    let width = HumanCount(most).to_string().len().max("deals".len());
    let rows = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    writeln!(out, "\npiles  {:>width$}", "deals")?;
    for (piles, &count) in (1..).zip(&counts[..rows]) {
        let bar = "#".repeat((BAR * count as f64 / most as f64).round() as usize);
        let (share, count) = (100.0 * count as f64 / deals as f64, HumanCount(count).to_string());
        writeln!(
            out,
            "{}",
            format!("{piles:>5}  {count:>width$}  {share:>6.2}%  {bar}").trim_end()
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |wins, deals| wilson(wins, deals).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(81, 263), [0.2553, 0.3662]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(20, 20), [0.8389, 1.0]);
    }
}

//! A tally, for a person.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::{Play, Settings, Tally};
use crate::language::grouped;
use crate::{Language, Message, message};

/// The length of the histogram's longest bar.
const BAR: f64 = 40.0;
/// The most ranges that the heading lists.
const MOST_RANGES: usize = 3;

impl Tally {
    /// The 95% Wilson interval of the share of all deals that can be won, within 0 to 1.
    /// An unknown deal counts as a loss for its low end, and as a win for its high end.
    pub fn interval(&self) -> RangeInclusive<f64> {
        *wilson(self.wins, self.deals).start()..=*wilson(self.wins + self.unknown, self.deals).end()
    }

    /// The tally as lines of text, whose wording may change from release to release.
    pub fn summary(&self, language: Language) -> String {
        let line = |message: Message| message.text(language) + "\n";
        if self.deals == 0 {
            return line(message!("odds.no-deals"));
        }
        let details = if self.settings.play == Play::Forced {
            self.histogram(language)
        } else {
            line(self.lost_line()) + &line(self.unknown_line())
        };
        line(self.heading()) + &line(self.won_line()) + &details
    }

    fn heading(&self) -> Message {
        let Settings { seed, rules, cards, play } = self.settings;
        let listed = self.ranges().take(MOST_RANGES);
        let listed = listed.map(|it| message!("odds.range", first = *it.start(), last = *it.end()));
        let mut ranges =
            listed.reduce(|list, next| message!("odds.ranges", list, next)).unwrap_or("".into());
        if let n @ 1.. = self.ranges().len().saturating_sub(MOST_RANGES) {
            ranges = message!("odds.more-ranges", list = ranges, n = grouped(n as u64));
        }
        let (cards, rules) = (message!("count.cards", n = cards), rules.to_string());
        match play {
            Play::Forced => message!("odds.heading-forced", ranges, seed, cards, rules),
            Play::Best { .. } => message!("odds.heading-best", ranges, seed, cards, rules),
        }
    }

    fn won_line(&self) -> Message {
        let (low, high) = self.interval().into_inner();
        // Enough digits to tell the ends apart.
        let digits = (1.0 - (100.0 * (high - low)).log10()).ceil().clamp(1.0, 9.0) as usize;
        let percent = |share: f64| format!("{:.digits$}%", 100.0 * share);
        let [rate, low, high] = [self.wins as f64 / self.deals as f64, low, high].map(percent);
        message!(
            "odds.won",
            wins = grouped(self.wins),
            deals = grouped(self.deals),
            rate,
            low,
            high
        )
    }

    /// Lost deals are named only while they are rare enough for all to be.
    fn lost_line(&self) -> Message {
        let n = grouped(self.lost());
        if self.lost() == 0 || self.lost() > self.lost_deals.len() as u64 {
            message!("odds.lost", n)
        } else {
            message!("odds.lost-deals", n, deals = spaced(&self.lost_deals))
        }
    }

    fn unknown_line(&self) -> Message {
        let (n, deals) = (grouped(self.unknown), spaced(&self.unknown_deals));
        if self.unknown == 0 {
            message!("odds.unknown", n)
        } else if self.unknown == self.unknown_deals.len() as u64 {
            message!("odds.unknown-deals", n, deals)
        } else {
            message!("odds.first-unknown-deals", n, deals)
        }
    }

    /// How many deals left each number of piles, after a blank line.
    fn histogram(&self, language: Language) -> String {
        let titles = [message!("odds.piles"), message!("odds.deals")].map(|it| it.text(language));
        let most = self.piles.iter().copied().max().unwrap_or(1);
        let widths = [titles[0].width().max(2), titles[1].width().max(grouped(most).len())];
        let columns = |cells: [String; 2]| {
            let padded = |i: usize| " ".repeat(widths[i] - cells[i].width()) + &cells[i];
            format!("{}  {}", padded(0), padded(1))
        };
        let mut text = format!("\n{}\n", columns(titles));
        let rows = self.piles.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        for (piles, &count) in (1..).zip(&self.piles[..rows]) {
            let bar = "#".repeat((BAR * count as f64 / most as f64).round() as usize);
            let share = 100.0 * count as f64 / self.deals as f64;
            let start = columns([format!("{piles}"), grouped(count)]);
            text.extend([format!("{start}  {share:>6.2}%  {bar}").trim_end(), "\n"]);
        }
        text
    }
}

/// The 95% Wilson score interval.
fn wilson(wins: u64, deals: u64) -> RangeInclusive<f64> {
    /// 95% of a normal distribution lies within this many standard deviations of its mean.
    const Z: f64 = 1.959_963_984_540_054;
    let (wins, losses, deals) = (wins as f64, (deals - wins) as f64, deals as f64);
    let reach = Z * (wins * losses / deals.max(1.0) + Z * Z / 4.0).sqrt();
    let end = |reach: f64| ((wins + Z * Z / 2.0 + reach) / (deals + Z * Z)).clamp(0.0, 1.0);
    end(-reach)..=end(reach)
}

fn spaced(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |wins, deals| {
            <[f64; 2]>::from(wilson(wins, deals).into_inner()).map(|end| (end * 1e4).round() / 1e4)
        };
        assert_eq!(rounded(81, 263), [0.2553, 0.3662]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(20, 20), [0.8389, 1.0]);
        assert_eq!(rounded(0, 0), [0.0, 1.0]);
    }
}

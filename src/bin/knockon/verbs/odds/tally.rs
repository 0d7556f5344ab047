//! What is known of some deals. Users store this as JSON, so a field may never change its meaning.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The version of the JSON.
pub const FORMAT: u32 = 1;
/// How many unknown and how many lost deals are kept by number: the lowest.
const UNKNOWN_LISTED: usize = 1000;
const LOST_LISTED: usize = 100;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// As the judge plays: the leftmost card that can move
    Forced,
    /// With all cards face up, as `solve` plays
    Best,
}

/// All that decides the result of a deal, but for its number.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub seed: u64,
    pub rules: String,
    pub cards: usize,
    pub play: Play,
    /// Only best play has a budget.
    pub max_positions: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub format: u32,
    pub deals: u64,
    pub wins: u64,
    pub unknown: u64,
    #[serde(flatten)]
    pub settings: Settings,
    /// The first and last deal of each unbroken stretch, in order.
    pub ranges: Vec<[u64; 2]>,
    /// In forced play, how many deals left 1 pile, 2 piles, and so on.
    pub piles: Vec<u64>,
    /// In best play, the numbers of the first such deals.
    pub unknown_deals: Vec<u64>,
    pub lost_deals: Vec<u64>,
}

impl Tally {
    /// The tally of no deals.
    pub fn new(settings: Settings) -> Self {
        Self {
            format: FORMAT,
            deals: 0,
            wins: 0,
            unknown: 0,
            ranges: Vec::new(),
            piles: vec![0; if settings.play == Play::Forced { settings.cards } else { 0 }],
            unknown_deals: Vec::new(),
            lost_deals: Vec::new(),
            settings,
        }
    }

    /// A tally of these deals, with their results still to fill in.
    pub fn of(settings: Settings, numbers: &RangeInclusive<u64>) -> Self {
        let (first, last) = (*numbers.start(), *numbers.end());
        Self { deals: last - first + 1, ranges: vec![[first, last]], ..Self::new(settings) }
    }

    pub fn lost(&self) -> u64 {
        self.deals - self.wins - self.unknown
    }

    /// Adds a tally with the same settings and none of the same deals.
    pub fn add(&mut self, other: Self) {
        self.deals += other.deals;
        self.wins += other.wins;
        self.unknown += other.unknown;
        self.piles.iter_mut().zip(other.piles).for_each(|(sum, count)| *sum += count);
        keep_lowest(&mut self.unknown_deals, other.unknown_deals, UNKNOWN_LISTED);
        keep_lowest(&mut self.lost_deals, other.lost_deals, LOST_LISTED);
        keep_lowest(&mut self.ranges, other.ranges, usize::MAX);
        self.ranges.dedup_by(|[first, last], [_, end]| {
            let joins = *first - 1 == *end;
            if joins {
                *end = *last;
            }
            joins
        });
    }

    /// Whether the figures agree with each other, as they do unless a file was damaged.
    pub fn is_sound(&self) -> bool {
        let Self { deals, wins, unknown, settings, ranges, piles, .. } = self;
        let mut before = 0;
        let in_ranges = ranges.iter().try_fold(0, |sum, &[first, last]| {
            let is_next = std::mem::replace(&mut before, last) < first && first <= last;
            is_next.then(|| sum + (last - first) + 1)
        });
        if in_ranges != Some(*deals) || wins.checked_add(*unknown).is_none_or(|sum| sum > *deals) {
            return false;
        }
        let is_listed = |list: &[u64], count: u64, most: usize| {
            let is_played =
                |deal| ranges.iter().any(|[first, last]| (first..=last).contains(&deal));
            list.len() as u64 == count.min(most as u64) && list.iter().all(is_played)
        };
        match settings.play {
            Play::Forced => {
                piles.iter().map(|&count| u128::from(count)).sum::<u128>() == u128::from(*deals)
                    && (piles.len(), piles.first(), *unknown) == (settings.cards, Some(wins), 0)
            }
            Play::Best => {
                piles.is_empty()
                    && is_listed(&self.unknown_deals, *unknown, UNKNOWN_LISTED)
                    && is_listed(&self.lost_deals, self.lost(), LOST_LISTED)
            }
        }
    }
}

fn keep_lowest<T: Ord>(list: &mut Vec<T>, more: Vec<T>, most: usize) {
    list.extend(more);
    list.sort();
    list.truncate(most);
}

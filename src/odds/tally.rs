//! What is known of some deals.

use std::ops::RangeInclusive;

use super::ranges::Ranges;
use crate::accordion::{Deck, Rules, SolveError, Table, play_all, solve_table};
use crate::{Message, Solution, message};

/// How many unknown and how many lost deals are kept by number. The lowest are kept.
pub(super) const UNKNOWN_LISTED: usize = 1000;
pub(super) const LOST_LISTED: usize = 100;
/// Decks to shuffle and play at once: many times the vector lanes, yet within a core's cache.
const BATCH: usize = 16_384;

/// How the moves are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// As the judge plays: the leftmost card that can move.
    Forced,
    /// With all cards face up, as [`solve_table`] plays.
    Best {
        /// A deal is unknown if this many positions do not decide it.
        max_positions: u64,
    },
}

/// All that decides the result of a deal, but for its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The seed of [`Deck::seeded`].
    pub seed: u64,
    /// What moves with a top card.
    pub rules: Rules,
    /// The cards in a deck, taken to be from 1 to 52.
    pub cards: usize,
    /// How the moves are chosen.
    pub play: Play,
}

/// The results of some of a seed's deals. Serde stores it as `knockon accordion odds --json` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(super) settings: Settings,
    pub(super) ranges: Ranges,
    pub(super) deals: u64,
    pub(super) wins: u64,
    pub(super) unknown: u64,
    pub(super) piles: Vec<u64>,
    pub(super) unknown_deals: Vec<u64>,
    pub(super) lost_deals: Vec<u64>,
}

/// Why two tallies cannot be added.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Conflict {
    /// A setting differs.
    Setting {
        /// Its name in the JSON, such as `seed`.
        name: &'static str,
        /// Its value in the tally that was to grow.
        ours: String,
        /// Its value in the other.
        theirs: String,
    },
    /// Both have these deals.
    Overlap(RangeInclusive<u64>),
}

impl Conflict {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        match self {
            Self::Setting { name, ours, theirs } => {
                message!("tally.other-setting", name = *name, ours, theirs)
            }
            Self::Overlap(both) => {
                message!("tally.overlap", first = *both.start(), last = *both.end())
            }
        }
    }
}

impl Tally {
    /// The tally of no deals.
    pub fn new(settings: Settings) -> Self {
        let cards = settings.cards.clamp(1, Deck::FULL);
        Self {
            settings: Settings { cards, ..settings },
            ranges: Ranges::default(),
            deals: 0,
            wins: 0,
            unknown: 0,
            piles: vec![0; if settings.play == Play::Forced { cards } else { 0 }],
            unknown_deals: Vec::new(),
            lost_deals: Vec::new(),
        }
    }

    /// Plays the deals with these numbers. Deals count from 1, so a 0 is left out.
    ///
    /// # Errors
    ///
    /// In best play, the solver's.
    pub fn play(settings: Settings, numbers: RangeInclusive<u64>) -> Result<Self, SolveError> {
        let mut tally = Self::new(settings);
        let mut numbers = 1.max(*numbers.start())..=*numbers.end();
        if numbers.is_empty() {
            return Ok(tally);
        }
        tally.deals = numbers.end() - numbers.start() + 1;
        tally.ranges.insert(numbers.clone());
        let deck = |number| Deck::seeded(settings.seed, number, settings.cards);
        match settings.play {
            Play::Forced => {
                while !numbers.is_empty() {
                    let decks = Vec::from_iter(numbers.by_ref().take(BATCH).map(deck));
                    for outcome in play_all(&decks, settings.rules) {
                        tally.piles[outcome.piles().len() - 1] += 1;
                    }
                }
                tally.wins = tally.piles[0];
            }
            Play::Best { max_positions } => {
                for number in numbers {
                    let table = Table::new(deck(number), settings.rules);
                    match solve_table(&table, crate::Budget::new(max_positions))? {
                        Solution::Won(_) => tally.wins += 1,
                        Solution::Lost => {
                            keep_lowest(&mut tally.lost_deals, &[number], LOST_LISTED)
                        }
                        Solution::Unknown => {
                            tally.unknown += 1;
                            keep_lowest(&mut tally.unknown_deals, &[number], UNKNOWN_LISTED);
                        }
                    }
                }
            }
        }
        Ok(tally)
    }

    /// Adds another tally to this one.
    ///
    /// # Errors
    ///
    /// Nothing changes if the two differ in a setting, or have a deal in common.
    pub fn add(&mut self, other: &Self) -> Result<(), Conflict> {
        if self.settings != other.settings {
            let mut pairs = self.settings.named().into_iter().zip(other.settings.named());
            if let Some(((name, ours), (_, theirs))) = pairs.find(|(ours, theirs)| ours != theirs) {
                return Err(Conflict::Setting { name, ours, theirs });
            }
        }
        if let Some(both) = other.ranges().find_map(|range| self.ranges.overlap(&range)) {
            return Err(Conflict::Overlap(both));
        }
        other.ranges().for_each(|range| self.ranges.insert(range));
        self.deals += other.deals;
        self.wins += other.wins;
        self.unknown += other.unknown;
        self.piles.iter_mut().zip(&other.piles).for_each(|(sum, count)| *sum += count);
        keep_lowest(&mut self.unknown_deals, &other.unknown_deals, UNKNOWN_LISTED);
        keep_lowest(&mut self.lost_deals, &other.lost_deals, LOST_LISTED);
        Ok(())
    }

    /// How its deals were made and played.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The numbers of its deals, as unbroken ranges in order.
    pub fn ranges(&self) -> impl ExactSizeIterator<Item = RangeInclusive<u64>> {
        self.ranges.iter()
    }

    /// How many deals were played.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// How many were won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// How many were lost.
    pub fn lost(&self) -> u64 {
        self.deals - self.wins - self.unknown
    }

    /// How many the solver could not decide.
    pub fn unknown(&self) -> u64 {
        self.unknown
    }

    /// In forced play, how many deals left 1 pile, 2 piles, and so on.
    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// In best play, the numbers of the first 100 lost deals.
    pub fn lost_deals(&self) -> &[u64] {
        &self.lost_deals
    }

    /// In best play, the numbers of the first 1,000 unknown deals.
    pub fn unknown_deals(&self) -> &[u64] {
        &self.unknown_deals
    }
}

impl Settings {
    /// Each setting, under its name in the JSON.
    fn named(self) -> [(&'static str, String); 5] {
        let (play, budget) = match self.play {
            Play::Forced => ("forced", 0),
            Play::Best { max_positions } => ("best", max_positions),
        };
        [
            ("play", play.to_owned()),
            ("seed", self.seed.to_string()),
            ("rules", self.rules.to_string()),
            ("cards", self.cards.to_string()),
            ("max_positions", budget.to_string()),
        ]
    }
}

/// Adds to a sorted list, of which only the first `most` are kept.
fn keep_lowest(list: &mut Vec<u64>, more: &[u64], most: usize) {
    for &number in more {
        list.insert(list.partition_point(|&other| other < number), number);
        list.truncate(most);
    }
}

//! A tally as JSON. Users store it, so a field may never change its meaning.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tally::{LOST_LISTED, UNKNOWN_LISTED};
use super::{Play, Settings, Tally};
use crate::accordion::{Deck, Rules};
use crate::parse::json_reason;
use crate::{Message, message, text};

/// The version of the format.
const FORMAT: u64 = 1;
/// Far more gaps than any set of jobs leaves.
const MOST_RANGES: usize = 1 << 21;

/// Why stored tallies could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(Message);

impl ReadError {
    /// What is wrong, for a person.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a tally")]
struct Stored {
    format: u64,
    deals: u64,
    wins: u64,
    unknown: u64,
    seed: u64,
    rules: Rules,
    cards: usize,
    play: PlayName,
    max_positions: Option<u64>,
    ranges: List<[u64; 2], MOST_RANGES>,
    piles: List<u64, { Deck::FULL }>,
    unknown_deals: List<u64, UNKNOWN_LISTED>,
    lost_deals: List<u64, LOST_LISTED>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlayName {
    Forced,
    Best,
}

impl Tally {
    /// Loads the tallies in a file of JSON, which has one or more. It may be in UTF-16, as
    /// PowerShell's `>` saves it.
    ///
    /// # Errors
    ///
    /// The file is empty, cut off, or something else; or a tally's figures cannot all be true.
    pub fn read_all(json: impl AsRef<[u8]>) -> Result<Vec<Self>, ReadError> {
        let text = text::decode_all(json.as_ref());
        let mut stream = serde_json::Deserializer::from_str(&text).into_iter::<Stored>();
        let mut tallies = Vec::new();
        loop {
            let rest = &text[stream.byte_offset()..];
            let Some(stored) = stream.next() else { break };
            let tally = stored.map_err(|error| refusal(rest, &error)).and_then(Stored::checked);
            tallies.push(tally.map_err(ReadError)?);
        }
        if tallies.is_empty() { Err(ReadError(message!("tally.empty"))) } else { Ok(tallies) }
    }
}

/// Why the JSON at the start of `text` is no tally.
fn refusal(text: &str, error: &serde_json::Error) -> Message {
    /// All that another version's tally is sure to have.
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    match Versioned::deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Ok(Versioned { format }) if format != FORMAT => other_format(format),
        _ if error.is_eof() => message!("tally.cut-off", line = error.line()),
        _ => message!("tally.foreign", line = error.line(), reason = json_reason(error)),
    }
}

fn other_format(format: u64) -> Message {
    message!("tally.other-format", format, known = FORMAT)
}

impl Stored {
    /// The tally, if some run could have written this.
    fn checked(self) -> Result<Tally, Message> {
        let Self { format, deals, wins, unknown, seed, rules, cards, .. } = self;
        let require = |field: &'static str, is_possible: bool| {
            if is_possible { Ok(()) } else { Err(impossible(field)) }
        };
        if format != FORMAT {
            return Err(other_format(format));
        }
        require("cards", (1..=Deck::FULL).contains(&cards))?;
        let play = match (self.play, self.max_positions) {
            (PlayName::Forced, None) => Play::Forced,
            (PlayName::Best, Some(max_positions)) => Play::Best { max_positions },
            _ => return Err(impossible("max_positions")),
        };

        let mut tally = Tally::new(Settings { seed, rules, cards, play });
        let mut previous = 0;
        for [first, last] in self.ranges.0 {
            require("ranges", previous < first && first <= last)?;
            tally.ranges.insert(first..=last);
            tally.deals += last - first + 1;
            previous = last;
        }
        require("deals", deals == tally.deals)?;
        require("wins", wins <= deals)?;
        require("unknown", unknown <= deals - wins && (unknown == 0 || play != Play::Forced))?;

        let (piles, unknown_deals, lost_deals) =
            (self.piles.0, self.unknown_deals.0, self.lost_deals.0);
        let in_piles = piles.iter().try_fold(0_u64, |sum, &count| sum.checked_add(count));
        require("piles", piles.len() == tally.piles.len())?;
        require("piles", piles.is_empty() || (in_piles, piles[0]) == (Some(deals), wins))?;

        let is_list_of = |list: &[u64], count: u64, most: usize| {
            list.len() as u64 == if play == Play::Forced { 0 } else { count.min(most as u64) }
                && list.is_sorted_by(|a, b| a < b)
                && list.iter().all(|&deal| tally.ranges.overlap(&(deal..=deal)).is_some())
        };
        require("unknown_deals", is_list_of(&unknown_deals, unknown, UNKNOWN_LISTED))?;
        require("lost_deals", is_list_of(&lost_deals, deals - wins - unknown, LOST_LISTED))?;
        require("lost_deals", !lost_deals.iter().any(|deal| unknown_deals.contains(deal)))?;
        Ok(Tally { wins, unknown, piles, unknown_deals, lost_deals, ..tally })
    }
}

fn impossible(field: &'static str) -> Message {
    message!("tally.impossible", field)
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Settings { seed, rules, cards, play } = self.settings;
        let (play, max_positions) = match play {
            Play::Forced => (PlayName::Forced, None),
            Play::Best { max_positions } => (PlayName::Best, Some(max_positions)),
        };
        let stored = Stored {
            format: FORMAT,
            deals: self.deals,
            wins: self.wins,
            unknown: self.unknown,
            seed,
            rules,
            cards,
            play,
            max_positions,
            ranges: List(self.ranges().map(|range| range.into_inner().into()).collect()),
            piles: List(self.piles.clone()),
            unknown_deals: List(self.unknown_deals.clone()),
            lost_deals: List(self.lost_deals.clone()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.checked().map_err(de::Error::custom)
    }
}

/// A list that is refused as soon as it has more than `MOST` items, before it can fill the memory.
#[derive(Serialize)]
#[serde(transparent)]
struct List<T, const MOST: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for ListVisitor<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MOST} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == MOST {
                return Err(de::Error::custom(format_args!("a list has more than {MOST} items")));
            }
            list.push(item);
        }
        Ok(List(list))
    }
}

//! A set of deal numbers, kept as ranges.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// From each range's first number to its last. No two ranges overlap or touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranges(BTreeMap<u64, u64>);

impl Ranges {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = RangeInclusive<u64>> {
        self.0.iter().map(|(&first, &last)| first..=last)
    }

    /// Some numbers that are both in the set and in a range, if there are any.
    pub fn overlap(&self, range: &RangeInclusive<u64>) -> Option<RangeInclusive<u64>> {
        let (&first, &last) = self.0.range(..=range.end()).next_back()?;
        (last >= *range.start()).then(|| first.max(*range.start())..=last.min(*range.end()))
    }

    /// Adds a range that is not empty and does not overlap the set. It joins those that it touches.
    pub fn insert(&mut self, range: RangeInclusive<u64>) {
        let (first, last) = range.into_inner();
        let last = last.checked_add(1).and_then(|next| self.0.remove(&next)).unwrap_or(last);
        match self.0.range_mut(..first).next_back() {
            Some((_, end)) if *end + 1 == first => *end = last,
            _ => _ = self.0.insert(first, last),
        }
    }
}

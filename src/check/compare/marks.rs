//! Where a line differs from the right one. The terminal, the page and the viewer all show this.

use std::ops::Range;

use crate::check::finding::Difference;

/// A line of more words and spaces than this is marked as a track is. No right line has as many.
const MOST_WORDS: usize = 200;
/// Marks with at most this many characters between them, such as ` 1 `, are joined.
const BY_CHANCE: usize = 4;

/// Some characters of the right line, and those that stand in their place. One may be empty.
pub type Mark = [Range<usize>; 2];

impl Difference {
    /// Where `expected` and `got` differ, line ends aside. Each mark is a range of characters in
    /// each of them, in that order.
    pub fn marks(&self) -> Vec<[Range<usize>; 2]> {
        let [expected, got] =
            [&self.expected, &self.got].map(|it| body(it.as_deref().unwrap_or_default()));
        marks(expected, got)
    }
}

/// A line without its end, which may be Windows's.
pub fn body(line: &str) -> &str {
    line.strip_suffix("\r\n").or_else(|| line.strip_suffix('\n')).unwrap_or(line)
}

/// A track gets one mark, between the start and the end that the two share: `AB[CC]D` for `ABD`.
/// A line of words gets one for each run of words that differ.
pub fn marks(right: &str, theirs: &str) -> Vec<Mark> {
    if right == theirs {
        return Vec::new();
    }
    let [own, other] = [right, theirs].map(|line| Vec::from_iter(words(line).take(MOST_WORDS + 1)));
    if right.contains(' ') && other.len() <= MOST_WORDS {
        return by_words(&own, &other);
    }
    let start = right.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
    let lens = [right, theirs].map(|line| line.chars().count());
    let from_back = right.chars().rev().zip(theirs.chars().rev());
    let end = from_back.take(lens[0].min(lens[1]) - start).take_while(|(a, b)| a == b).count();
    vec![lens.map(|len| start..len - end)]
}

/// Each word, and each space between them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split_inclusive(' ');
    pieces
        .flat_map(|it| <[&str; 2]>::from(it.split_at(it.trim_end_matches(' ').len())))
        .filter(|it| !it.is_empty())
}

/// Marks all but the longest sequence of words that both have.
fn by_words(right: &[&str], theirs: &[&str]) -> Vec<Mark> {
    // `shared[i][j]` is that length for `right[i..]` and `theirs[j..]`.
    let mut shared = vec![vec![0_u8; theirs.len() + 1]; right.len() + 1];
    for (i, j) in (0..right.len()).flat_map(|i| (0..theirs.len()).map(move |j| (i, j))).rev() {
        shared[i][j] = match right[i] == theirs[j] {
            true => shared[i + 1][j + 1] + 1,
            false => shared[i + 1][j].max(shared[i][j + 1]),
        };
    }
    let (mut marks, mut next, mut at) = (Vec::<Mark>::new(), [0, 0], [0, 0]);
    while next != [right.len(), theirs.len()] {
        let ([i, j], start) = (next, at);
        let is_same = right.get(i) == theirs.get(j);
        let is_theirs =
            i == right.len() || j < theirs.len() && shared[i][j + 1] >= shared[i + 1][j];
        for (side, words, moves) in [(0, right, !is_theirs), (1, theirs, is_theirs)] {
            if is_same || moves {
                at[side] += words[next[side]].chars().count();
                next[side] += 1;
            }
        }
        match marks.last_mut() {
            _ if is_same => {}
            Some([own, other]) if start[0] - own.end <= BY_CHANCE => [own.end, other.end] = at,
            _ => marks.push([start[0]..at[0], start[1]..at[1]]),
        }
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::marks;

    #[test]
    fn only_what_differs_is_marked() {
        for (right, theirs, expected) in [
            ("ABD", "ABCCD", ["AB[]D", "AB[CC]D"]),
            ("AAA", "AA", ["AA[A]", "AA[]"]),
            ("-", "", ["[-]", "[]"]),
            ("AB", "请输入AB", ["[]AB", "[请输入]AB"]),
            ("1 pile: 52", "1 piles: 52", ["1 [pile:] 52", "1 [piles:] 52"]),
            ("2 piles: 50 2", "3 piles: 50 1 1", ["[2] piles: 50 [2]", "[3] piles: 50 [1 1]"]),
            (
                "2 piles: 50 2",
                "Enter: 2 piles: 50 2",
                ["[]2 piles: 50 2", "[Enter: ]2 piles: 50 2"],
            ),
            ("50 2", "50 2 ", ["50 2[]", "50 2[ ]"]),
            ("40 9 2 1", "30 9 12 1", ["[40 9 2] 1", "[30 9 12] 1"]),
        ] {
            let shown = [(0, right), (1, theirs)].map(|(side, line)| {
                let mut chars = Vec::from_iter(line.chars());
                for mark in marks(right, theirs).iter().rev() {
                    chars.insert(mark[side].end, ']');
                    chars.insert(mark[side].start, '[');
                }
                String::from_iter(chars)
            });
            assert_eq!(shown, expected);
        }
    }
}

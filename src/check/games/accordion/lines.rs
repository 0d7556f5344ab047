//! What can be read in a line of a program's output.

use crate::accordion::{Deck, Judge};
use crate::check::finding::{Difference, Mistake};
use crate::check::games::problem::Line;
use crate::{Message, message};

const PLURAL: Mistake = Mistake::new("plural", "advice.plural");
const PLURAL_AT_POJ: Mistake = Mistake::new("plural", "advice.plural-at-poj");
const WIDE_COLON: Mistake = Mistake::new("full-width-colon", "advice.full-width-colon");
const LIST: Mistake = Mistake::new("list-brackets", "advice.list-of-sizes");
const WORDING: Mistake = Mistake::new("wording", "advice.wording");

/// An answer, cut up: `Deck 1: ` `2` ` piles remaining: ` `51 1`.
struct Parts<'a> {
    before: &'a str,
    count: &'a str,
    words: &'a str,
    sizes: &'a str,
    after: &'a str,
}

impl<'a> Parts<'a> {
    fn of(line: &'a str) -> Option<Self> {
        Self::around_noun(line).or_else(|| Self::in_other_words(line))
    }

    fn around_noun(line: &'a str) -> Option<Self> {
        let noun = line.to_ascii_lowercase().rfind("pile")?;
        let to_count = line[..noun].trim_end();
        let before = to_count.trim_end_matches(is_digit);
        let before = before.strip_suffix('-').filter(|it| it.is_empty()).unwrap_or(before);
        let rest = &line[to_count.len()..];
        let (words, sizes) = rest.split_at(rest.find(|c| is_digit(c) || "[(-".contains(c))?);
        let (sizes, after) = sizes.split_at(sizes.find(char::is_alphabetic).unwrap_or(sizes.len()));
        let count = &to_count[before.len()..];
        (!count.is_empty()).then_some(Self { before, count, words, sizes, after })
    }

    /// `Il reste 2 tas: 51 1` is an answer because its numbers are a count and then that many
    /// sizes, which add up to a deck.
    fn in_other_words(line: &'a str) -> Option<Self> {
        let (before, rest) = line.split_at(line.find(is_digit)?);
        let (count, rest) = rest.split_at(rest.find(|c| !is_digit(c))?);
        let (words, sizes) = rest.split_at(rest.find(is_digit)?);
        let parts = Self { before: "", count, words, sizes, after: "" };
        let total =
            parts.sizes().try_fold(0_usize, |sum, size| sum.checked_add(size.parse().ok()?));
        let is_list = !sizes.contains(char::is_alphabetic) && !before.ends_with('-');
        (is_list && parts.is_count_right() && total == Some(Deck::FULL)).then_some(parts)
    }

    fn is_count_right(&self) -> bool {
        self.count.parse() == Ok(self.sizes().count())
    }

    fn sizes(&self) -> impl Iterator<Item = &'a str> {
        self.sizes.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|it| !it.is_empty())
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The judge's word for this many piles.
pub fn noun(judge: Judge, is_one: bool) -> &'static str {
    if is_one && judge == Judge::Uva { "pile" } else { "piles" }
}

pub fn read(judge: Judge, line: &str) -> Line<'_> {
    let Some(parts) = Parts::of(line) else { return Line { extra: line, ..Line::default() } };
    let noun = noun(judge, parts.count == "1");
    let words = parts.words.replace(char::is_whitespace, "");
    let start = words.strip_suffix("remaining:").or(words.strip_suffix("remaining："));
    let mistakes = [
        (
            if judge == Judge::Poj { PLURAL_AT_POJ } else { PLURAL },
            matches!(start, Some("pile" | "piles"))
                && start != Some(noun)
                && parts.is_count_right(),
        ),
        (WORDING, !matches!(start, Some("pile" | "piles"))),
        (WIDE_COLON, words.contains('：')),
        (LIST, parts.sizes.contains(['[', '(', ','])),
    ];
    let sizes: String = parts.sizes().flat_map(|size| [" ", size]).collect();
    Line {
        answer: Some(format!("{} {noun} remaining:{sizes}", parts.count)),
        extra: if parts.before.trim().is_empty() { parts.after } else { parts.before },
        mistakes: mistakes
            .into_iter()
            .filter_map(|(mistake, is_made)| is_made.then_some(mistake))
            .collect(),
    }
}

/// The sizes of the piles, as a line gives them.
pub fn sizes(line: &str) -> Option<Vec<i64>> {
    Parts::of(line)?.sizes().map(|size| size.parse().ok()).collect()
}

/// Why no game at all could end as a wrong line says.
pub fn oddity(wrong: &Difference) -> Option<Message> {
    let line = wrong.got.as_ref()?;
    if line.trim_end().ends_with("remaining:") {
        return Some(message!("compare.no-sizes"));
    } else if line.contains(is_digit) && line.chars().all(|c| is_digit(c) || c.is_whitespace()) {
        return Some(message!("compare.no-words"));
    }
    let (count, sizes) = (Parts::of(line)?.count, sizes(line)?);
    let sum = sizes.iter().fold(0_i64, |sum, &size| sum.saturating_add(size));
    if count.parse() != Ok(sizes.len()) {
        Some(message!(
            "compare.pile-count",
            count,
            listed = message!("count.piles", n = sizes.len())
        ))
    } else if sum != Deck::FULL as i64 {
        Some(message!("compare.card-count", sum = sum.to_string()))
    } else {
        sizes.contains(&0).then(|| message!("compare.empty-pile"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_in_any_dress() {
        for (line, mistakes, extra) in [
            ("2 piles remaining: 51 1", &[][..], ""),
            ("2 piles remaining：51 1", &["full-width-colon"], ""),
            ("2 pile remaining: [51, 1]", &["plural", "list-brackets"], ""),
            ("Deck 7: 2 Piles left: 51 1", &["wording"], "Deck 7: "),
            ("2 piles remaining: 51 1 in 3 ms", &[], "in 3 ms"),
            ("Il reste 2 tas: 51 1", &["wording"], ""),
        ] {
            let read = read(Judge::Uva, line);
            assert_eq!(read.answer.unwrap(), "2 piles remaining: 51 1");
            assert_eq!(Vec::from_iter(read.mistakes.iter().map(|it| it.name)), mistakes, "{line}");
            assert_eq!(read.extra, extra);
        }
        assert!(read(Judge::Poj, "1 piles remaining: 52").mistakes.is_empty());
        assert!(read(Judge::Uva, "0 pile remaining: 51 1").mistakes.is_empty());
        assert!(read(Judge::Uva, "-1 piles remaining: 52").mistakes.is_empty());
        assert!(read(Judge::Uva, "step 2: 50 1").answer.is_none());
        assert!(read(Judge::Uva, "move to pile 3").answer.is_none());
    }
}

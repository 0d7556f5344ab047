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
}

impl<'a> Parts<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let is_digit = |c: char| c.is_ascii_digit();
        let noun = line.to_ascii_lowercase().rfind("pile")?;
        let to_count = line[..noun].trim_end();
        let before = to_count.trim_end_matches(is_digit);
        let rest = &line[to_count.len()..];
        let (words, sizes) = rest.split_at(rest.find(|c| is_digit(c) || "[(-".contains(c))?);
        (before != to_count).then_some(Self {
            before,
            count: &to_count[before.len()..],
            words,
            sizes,
        })
    }

    fn sizes(&self) -> impl Iterator<Item = &'a str> {
        self.sizes.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|it| !it.is_empty())
    }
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
            matches!(start, Some("pile" | "piles")) && start != Some(noun),
        ),
        (WORDING, !matches!(start, Some("pile" | "piles"))),
        (WIDE_COLON, words.contains('：')),
        (LIST, parts.sizes.contains(['[', '(', ','])),
    ];
    let sizes: String = parts.sizes().flat_map(|size| [" ", size]).collect();
    let after = parts.sizes.find(char::is_alphabetic).map_or("", |at| &parts.sizes[at..]);
    Line {
        answer: Some(format!("{} {noun} remaining:{sizes}", parts.count)),
        extra: if parts.before.trim().is_empty() { after } else { parts.before },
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
    let (count, sizes) = (Parts::of(line)?.count, sizes(line)?);
    let sum = sizes.iter().fold(0_i64, |sum, &size| sum.saturating_add(size));
    if count.parse() != Ok(sizes.len()) {
        Some(message!("note.pile-count", count, listed = sizes.len()))
    } else if sum != Deck::FULL as i64 {
        Some(message!("note.card-count", sum = sum.to_string()))
    } else {
        sizes.contains(&0).then(|| message!("note.empty-pile"))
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
        ] {
            let read = read(Judge::Uva, line);
            assert_eq!(read.answer.unwrap(), "2 piles remaining: 51 1");
            assert_eq!(Vec::from_iter(read.mistakes.iter().map(|it| it.name)), mistakes, "{line}");
            assert_eq!(read.extra, extra);
        }
        assert!(read(Judge::Poj, "1 piles remaining: 52").mistakes.is_empty());
        assert!(read(Judge::Uva, "move to pile 3").answer.is_none());
    }
}

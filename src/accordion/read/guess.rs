//! Guessing whether a line above the first deck is a title or cards.

use super::spelling::{self, is_rank, is_suit};

/// The words of a line, whatever stands between them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && !is_suit(c)).filter(|text| !text.is_empty())
}

/// Whether a line is mostly cards, or has more of them than a title would.
pub fn has_cards(line: &str) -> bool {
    let is_list = line.starts_with('[');
    let is_card = |word: &&str| {
        spelling::word(word).is_some() || (is_list && spelling::numbered(word).is_some())
    };
    let (all, cards) = (words(line).count(), words(line).filter(is_card).count());
    if cards > 3 || (cards > 0 && 2 * cards >= all) {
        return true;
    }
    let counts = Vec::from_iter(words(line).filter_map(run_together));
    !line.trim_end().ends_with(':')
        && !counts.is_empty()
        && (cards + counts.len() == all || cards + counts.iter().sum::<usize>() > 4)
}

/// How many cards a word is, if it is several with no blank between them. `acts` is a word.
fn run_together(word: &str) -> Option<usize> {
    let (cards, rest) = spelling::run(word);
    let could_be_a_word = word.chars().all(char::is_alphabetic)
        && (word.contains(char::is_lowercase) || !word.starts_with(is_rank));
    let least = if could_be_a_word { 4 } else { 2 };
    (rest.is_empty() && cards.len() >= least).then_some(cards.len())
}

/// Whether a line could be cards that are mistyped, or written in some other way.
pub fn could_be_cards(line: &str) -> bool {
    let words: Vec<&str> = words(line).collect();
    // Such as `XC` or `10X`.
    let is_half_a_card = |text: &&str| match text.chars().count() {
        // A lone number is more likely a count of decks.
        _ if text.parse::<u8>().is_ok() => false,
        _ if is_chinese_word(text) => false,
        ..=2 => text.contains(is_rank) || text.contains(is_suit),
        3 => text.starts_with(is_rank) || text.ends_with(is_suit),
        _ => false,
    };
    // Such as `QDADXH`.
    let starts_with_cards = |text: &&str| {
        let cards = spelling::count_rank_first(text);
        cards > 2 || (cards == 2 && !text.contains(char::is_lowercase))
    };
    // Such as `Q D A D`, but not a spreadsheet's `1 2 3 … 52`.
    let is_column_number = |text: &&str| text.parse().is_ok_and(|number: u8| number > 13);
    let is_split_apart = words.len() > 3
        && words.iter().all(|text| text.chars().count() <= 2 && !is_chinese_word(text))
        && !words.iter().any(is_column_number);
    let lower = line.to_lowercase();
    let suit_names = ["clubs", "diamonds", "hearts", "spades"].map(|it| lower.matches(it).count());
    !line.trim_end().ends_with(':')
        && ((!words.is_empty() && words.iter().all(is_half_a_card))
            || words.first().is_some_and(starts_with_cards)
            || is_split_apart
            || suit_names.iter().sum::<usize>() > 1)
}

/// Whether a word is Chinese and names no suit: `例1`, but not `黑A` for the ace of spades.
fn is_chinese_word(word: &str) -> bool {
    let is_ideograph = |c| ('\u{4E00}'..='\u{9FFF}').contains(&c);
    word.contains(is_ideograph) && !word.contains(['黑', '红', '桃', '梅', '草', '花', '方'])
}

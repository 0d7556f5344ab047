//! The general way: word by word, able to explain any error.

use std::io::Read;

use super::spelling;
use crate::accordion::{Card, Deck};
use crate::message;
use crate::text::{Diagnostic, Hint, Problem, Result, Scanner, Span, Word};

/// What every deck of an input must be.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: usize,
    /// Whether a card twice is an error, and not just a warning.
    pub distinct: bool,
    /// Whether no deck was read yet, so that a short one may mean that `size` is wrong.
    pub is_first: bool,
}

/// Whether the next deck is a deal file of Solvitaire.
pub fn is_solvitaire(scanner: &mut Scanner<impl Read>) -> Result<bool> {
    Ok(scanner.skip_to_data()? == Some('{'))
}

/// Reads a deck, up to its line end. `None` at `#` or the end of the input.
pub fn deck(scanner: &mut Scanner<impl Read>, shape: Shape) -> Result<Option<Deck>> {
    let mut deck = Partial::new(shape);
    match scanner.skip_to_data()? {
        None | Some('#') => return Ok(None),
        Some('{') => list(scanner, &mut deck, ["{ACCORDION:[", "]}"])?,
        Some('[') => list(scanner, &mut deck, ["[", "]"])?,
        Some(_) => lines(scanner, &mut deck)?,
    }
    deck.finish(scanner)
}

/// Reads cards on any number of lines, until a line ends with the deck full.
fn lines(scanner: &mut Scanner<impl Read>, deck: &mut Partial) -> Result<()> {
    let began = scanner.line();
    loop {
        let on_earlier_lines = deck.cards.len();
        let mut has_bars = None;
        while let Some(word) = next_word(scanner)? {
            // A table has a bar between all its cards. With only some, they may part piles.
            let is_after_bar = word.span.is_after_bar();
            if deck.shape.is_first
                && deck.cards.len() > on_earlier_lines
                && *has_bars.get_or_insert(is_after_bar) != is_after_bar
            {
                let (message, label) = (message!("deck.or-row"), message!("deck.or-row.label"));
                let error = scanner.report(Problem::Ambiguous, word.span, message, label);
                return Err(error.help(message!("deck.or-row.help")).hint(Hint::Row).into());
            }
            if deck.is_full() && spelling::run(&word.text).0.is_empty() {
                let label = message!("expected.line-end-after-cards", n = deck.cards.len());
                let problem = Problem::OverLimit { limit: deck.cards.len() as u64 };
                return Err(Diagnostic { problem, ..scanner.unexpected(word.span, label) }.into());
            }
            for (card, span) in cards(scanner, &word)? {
                if deck.is_full() {
                    let help = message!("deck.too-long.help", n = on_earlier_lines);
                    let help = (on_earlier_lines > 0).then_some(help);
                    return Err(Diagnostic { help, ..deck.overflow(scanner, span, began) }.into());
                }
                deck.push(scanner, card, span);
            }
        }
        if deck.is_full() {
            return Ok(());
        }
        let line_end = scanner.here();
        if matches!(scanner.skip_to_data()?, None | Some('#')) {
            return Err(deck.short(scanner, line_end, began).into());
        }
    }
}

/// The next word on this line. A `#` with nothing after it is no word, but the end of the input.
pub fn next_word(scanner: &mut Scanner<impl Read>) -> Result<Option<Word>> {
    if scanner.skip_blanks()? == Some('#') && scanner.peek_line()?.before_closer() == "#" {
        return Ok(None);
    }
    scanner.word_on_line()
}

/// Reads Solvitaire's deal file, `{"accordion":["3H","10S",…]}`, or just its list. Quotes and commas
/// are blanks, so it is the cards between two stretches of punctuation.
fn list(
    scanner: &mut Scanner<impl Read>,
    deck: &mut Partial,
    [start, end]: [&str; 2],
) -> Result<()> {
    let began = scanner.line();
    punctuation(scanner, start)?;
    while let Some(next) = scanner.skip_blank_lines()?.filter(|&next| next != ']') {
        // Solvitaire's `--deal-only` puts each card in a list of its own.
        let (open, close) = if next == '[' { ("[", "]") } else { ("", "") };
        punctuation(scanner, open)?;
        let Some(word) = scanner.word()? else { break };
        if deck.is_full() {
            return Err(deck.overflow(scanner, word.span, began).into());
        }
        let card = spelling::numbered(&word.text).map_or_else(|| card(scanner, &word), Ok)?;
        deck.push(scanner, card, word.span);
        punctuation(scanner, close)?;
    }
    if !deck.is_full() {
        return Err(deck.short(scanner, scanner.here(), began).into());
    }
    punctuation(scanner, end)?;
    match next_word(scanner)? {
        Some(word) => Err(scanner.unexpected(word.span, message!("expected.line-end")).into()),
        None => Ok(()),
    }
}

/// Passes the characters of `text`, in either case and with any blanks between them.
fn punctuation(scanner: &mut Scanner<impl Read>, text: &str) -> Result<()> {
    for expected in text.chars() {
        let found = scanner.skip_blank_lines()?;
        let span = scanner.bump();
        if found.map(|c| c.to_ascii_uppercase()) != Some(expected) {
            return Err(scanner.unexpected(span, message!("expected.deal-file")).into());
        }
    }
    Ok(())
}

/// The one card of a word.
pub fn card(scanner: &Scanner<impl Read>, word: &Word) -> Result<Card> {
    spelling::word(&word.text).ok_or_else(|| not_a_card(scanner, word.span).into())
}

/// The cards of a word, each with its place: one, or several whose blanks a web page dropped.
pub fn cards<R: Read>(
    scanner: &mut Scanner<R>,
    word: &Word,
) -> Result<impl Iterator<Item = (Card, Span)> + use<R>> {
    let one = spelling::word(&word.text).map(|card| (card, word.span));
    let several = if one.is_some() { Vec::new() } else { run_together(scanner, word)? };
    Ok(one.into_iter().chain(several))
}

fn run_together(scanner: &mut Scanner<impl Read>, word: &Word) -> Result<Vec<(Card, Span)>> {
    /// An error marks all of a word this short, and of a longer one only where it goes wrong.
    const SHORT: usize = 8;
    let (run, rest) = spelling::run(&word.text);
    let (mut cards, mut index) = (Vec::new(), 0);
    for (card, len) in run {
        cards.push((card, scanner.part(word.span, index, len)?));
        index += len;
    }
    let span = match rest.chars().count() {
        0 => return Ok(cards),
        wrong if index + wrong <= SHORT => word.span,
        wrong => scanner.part(word.span, index, wrong.min(SHORT))?,
    };
    Err(not_a_card(scanner, span).into())
}

fn not_a_card(scanner: &Scanner<impl Read>, span: Span) -> Diagnostic {
    scanner.unexpected(span, message!("expected.card")).help(message!("card.help"))
}

pub fn card_twice(scanner: &Scanner<impl Read>, span: Span, card: Card) -> Diagnostic {
    let card = &card.to_string();
    let (message, label) = (message!("deck.twice", card), message!("card.second", card));
    scanner.report(Problem::Repeated, span, message, label)
}

/// A deck being read.
struct Partial {
    shape: Shape,
    cards: Vec<Card>,
    /// The first card that came twice, and what to say of it.
    twice: Option<(Card, Diagnostic)>,
}

impl Partial {
    fn new(shape: Shape) -> Self {
        Self { shape, cards: Vec::with_capacity(shape.size), twice: None }
    }

    fn is_full(&self) -> bool {
        self.cards.len() == self.shape.size
    }

    fn push(&mut self, scanner: &Scanner<impl Read>, card: Card, span: Span) {
        if self.twice.is_none() && self.cards.contains(&card) {
            self.twice = Some((card, card_twice(scanner, span, card)));
        }
        self.cards.push(card);
    }

    fn short(&self, scanner: &Scanner<impl Read>, span: Span, began: u64) -> Diagnostic {
        let (found, expected) = (self.cards.len() as u64, self.shape.size as u64);
        let message = message!("deck.short", line = began, found, expected);
        let label = message!("expected.more-cards", n = expected - found);
        let error = scanner.report(Problem::Incomplete { found, expected }, span, message, label);
        let hint = (self.shape.is_first && found > 0).then_some(Hint::ShortDeck { cards: found });
        Diagnostic { hint, ..error }
    }

    fn overflow(&self, scanner: &Scanner<impl Read>, span: Span, began: u64) -> Diagnostic {
        let limit = self.shape.size as u64;
        let message = message!("deck.too-long", line = began);
        let label = message!("expected.line-end-after-cards", n = limit);
        scanner.report(Problem::OverLimit { limit }, span, message, label)
    }

    fn finish(self, scanner: &mut Scanner<impl Read>) -> Result<Option<Deck>> {
        if let Some((card, mut twice)) = self.twice {
            let missing = Card::ALL.iter().find(|card| !self.cards.contains(card));
            if let (Deck::FULL, Some(missing)) = (self.shape.size, missing) {
                let (card, missing) = (card.to_string(), missing.to_string());
                twice.message = message!("deck.twice-and-missing", card, missing);
            }
            if self.shape.distinct {
                return Err(twice.into());
            }
            scanner.warnings.push(twice.help(message!("deck.twice.help")));
        }
        Ok(Deck::new(&self.cards))
    }
}

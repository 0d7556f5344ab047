//! The general way: word by word, able to explain any fault.

use std::io::Read;

use super::spelling;
use crate::accordion::{Card, Deck};
use crate::message;
use crate::text::{Draft, Hint, Problem, Result, Scanner, Span, Titles, Token, Word};

/// What every deck of an input must be.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: usize,
    /// Whether a card twice is an error, and not just a warning.
    pub distinct: bool,
    /// Whether no deck was read yet, so that a short one may mean that `size` is wrong.
    pub is_first: bool,
}

/// Skips the titles above the first deck.
pub fn titles(scanner: &mut Scanner<impl Read>) -> Result<()> {
    let mut titles = Titles::default();
    loop {
        match scanner.skip_blank_lines()? {
            None => return Err(scanner.empty(message!("expected.deck")).into()),
            Some('#' | '{') => break,
            Some(_) => {}
        }
        let line = scanner.peek_line()?;
        if spelling::has_cards(&line.0) {
            break;
        } else if spelling::could_be_cards(&line.0) {
            let (message, label) = (message!("deck.title-or-cards"), message!("expected.card"));
            let help = message!("deck.title-or-cards.help");
            return Err(scanner
                .report(Problem::Ambiguous, line.1, message, label)
                .help(help)
                .into());
        }
        titles.skip(scanner, &line, message!("expected.deck"))?;
    }
    titles.warn(scanner);
    Ok(())
}

/// Reads a deck, up to its line end. `None` at `#` or the end of the input.
pub fn deck(scanner: &mut Scanner<impl Read>, shape: Shape) -> Result<Option<Deck>> {
    let mut hand = Hand::new(shape);
    match scanner.skip_blank_lines()? {
        None | Some('#') => return Ok(None),
        Some('{') => list(scanner, &mut hand, ["{ACCORDION:[", "]}"])?,
        Some('[') => list(scanner, &mut hand, ["[", "]"])?,
        Some(_) => lines(scanner, &mut hand)?,
    }
    hand.finish(scanner)
}

fn lines(scanner: &mut Scanner<impl Read>, hand: &mut Hand) -> Result<()> {
    let began = scanner.here().line();
    let mut on_earlier_lines = 0;
    loop {
        match scanner.token()? {
            Token::Word(word) if hand.is_full() => {
                let mut fault = hand.overflow(scanner, word.span, began);
                if on_earlier_lines > 0 {
                    fault = fault.help(message!("deck.too-long.help", n = on_earlier_lines));
                }
                return Err(fault.into());
            }
            Token::Word(word) => hand.push(scanner, &word)?,
            Token::LineEnd | Token::End if hand.is_full() => return Ok(()),
            Token::LineEnd | Token::End => {
                on_earlier_lines = hand.cards.len();
                let line_end = scanner.here();
                if matches!(scanner.skip_blank_lines()?, None | Some('#')) {
                    return Err(hand.short(scanner, line_end, began).into());
                }
            }
        }
    }
}

/// Reads Solvitaire's deal file, `{"accordion":["3H","10S",…]}`, or just its list. Quotes and commas
/// are blanks, so it is the cards between two stretches of punctuation.
fn list(scanner: &mut Scanner<impl Read>, hand: &mut Hand, [start, end]: [&str; 2]) -> Result<()> {
    let began = scanner.here().line();
    punctuation(scanner, start)?;
    while let Some(next) = scanner.skip_blank_lines()?.filter(|&next| next != ']') {
        // Solvitaire's `--deal-only` puts each card in a list of its own.
        let (open, close) = if next == '[' { ("[", "]") } else { ("", "") };
        punctuation(scanner, open)?;
        let Some(word) = scanner.word()? else { break };
        if hand.is_full() {
            return Err(hand.overflow(scanner, word.span, began).into());
        }
        hand.push(scanner, &word)?;
        punctuation(scanner, close)?;
    }
    if !hand.is_full() {
        return Err(hand.short(scanner, scanner.here(), began).into());
    }
    punctuation(scanner, end)?;
    match scanner.token()? {
        Token::Word(word) => {
            Err(scanner.unexpected(word.span, message!("expected.line-end")).into())
        }
        Token::LineEnd | Token::End => Ok(()),
    }
}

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

/// Warns if cards follow the `#` that the scanner stands at, as far as they have arrived.
pub fn past_the_end(scanner: &mut Scanner<impl Read>) {
    const LINES_SEARCHED: usize = 1000;
    let hash = scanner.bump();
    let warning = scanner.report(Problem::Unread, hash, "".into(), message!("deck.unread.label"));
    let unread = scanner.without_waiting(|scanner| {
        for _ in 0..LINES_SEARCHED {
            scanner.skip_line()?;
            if scanner.skip_blank_lines()?.is_none() {
                break;
            }
            let (line, span) = scanner.peek_line()?;
            if spelling::has_cards(&line) {
                return Ok(Some(span.line()));
            }
        }
        Ok(None)
    });
    // What follows `#` is no part of the input, so a fault in it is none of ours.
    if let Ok(Some(Some(line))) = unread {
        let message = message!("deck.unread", line);
        scanner.warnings.push(Draft { message, ..warning });
    }
}

pub fn card(scanner: &Scanner<impl Read>, word: &Word) -> Result<Card> {
    spelling::word(&word.text).ok_or_else(|| {
        scanner.unexpected(word.span, message!("expected.card")).help(message!("card.help")).into()
    })
}

pub fn card_twice(scanner: &Scanner<impl Read>, span: Span, card: Card) -> Draft {
    let card = &card.to_string();
    let (message, label) = (message!("deck.twice", card), message!("card.second", card));
    scanner.report(Problem::Repeated, span, message, label)
}

/// A deck being read.
struct Hand {
    shape: Shape,
    cards: Vec<Card>,
    /// The first card that came twice, and what to say of it.
    twice: Option<(Card, Draft)>,
}

impl Hand {
    fn new(shape: Shape) -> Self {
        Self { shape, cards: Vec::with_capacity(shape.size), twice: None }
    }

    fn is_full(&self) -> bool {
        self.cards.len() == self.shape.size
    }

    fn push(&mut self, scanner: &Scanner<impl Read>, word: &Word) -> Result<()> {
        let card = card(scanner, word)?;
        if self.twice.is_none() && self.cards.contains(&card) {
            self.twice = Some((card, card_twice(scanner, word.span, card)));
        }
        self.cards.push(card);
        Ok(())
    }

    fn short(&self, scanner: &Scanner<impl Read>, span: Span, began: u64) -> Draft {
        let (found, expected) = (self.cards.len() as u64, self.shape.size as u64);
        let message = message!("deck.short", line = began, found, expected);
        let label = message!("expected.more-cards", n = expected - found);
        let error = scanner.report(Problem::Incomplete { found, expected }, span, message, label);
        let hint = (self.shape.is_first && found > 0).then_some(Hint::ShortDeck { cards: found });
        Draft { hint, ..error }
    }

    fn overflow(&self, scanner: &Scanner<impl Read>, span: Span, began: u64) -> Draft {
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

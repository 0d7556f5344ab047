//! The rules, stated plainly. Every tuned path is tested against this file.

use std::fmt;
use std::hash::{Hash, Hasher};

pub(super) use super::REACHES;
use super::{Card, Deck, Event, IllegalMove, Move, Outcome, Rules, Step};

/// A game in progress. It prints as its top cards, separated by spaces.
///
/// Two tables are equal if they have the same rules, the same piles and the same cards to deal.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    deck: Deck,
    dealt: usize,
    /// Left to right, each bottom to top, and none empty.
    piles: Vec<Vec<Card>>,
}

impl Table {
    /// An empty table, with the whole deck still to deal.
    pub fn new(deck: Deck, rules: Rules) -> Self {
        Self { rules, deck, dealt: 0, piles: Vec::new() }
    }

    /// A position: piles from left to right, each from bottom to top, and the cards still to deal.
    /// `None` if a pile is empty, or unless there are 1 to 52 cards in all.
    ///
    /// ```
    /// use knockon::accordion::{Deck, Rules, Table};
    ///
    /// let deck: Deck = "QD AD 8H AS".parse()?;
    /// let cards = deck.cards();
    /// let table = Table::from_piles([&cards[..2], &cards[2..3]], &cards[3..], Rules::Uva).unwrap();
    /// assert_eq!(table.to_string(), "AD 8H");
    /// # Ok::<(), knockon::text::Error>(())
    /// ```
    pub fn from_piles(
        piles: impl IntoIterator<Item = impl AsRef<[Card]>>,
        undealt: &[Card],
        rules: Rules,
    ) -> Option<Self> {
        let piles = Vec::from_iter(piles.into_iter().map(|pile| pile.as_ref().to_vec()));
        let on_table = piles.concat();
        let deck = Deck::new(&[&on_table, undealt].concat())?;
        let has_empty = piles.iter().any(Vec::is_empty);
        (!has_empty).then_some(Self { rules, deck, dealt: on_table.len(), piles })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// All the cards: those on the table, then those still to deal.
    #[cfg(feature = "serde")]
    pub(crate) fn deck(&self) -> Deck {
        self.deck
    }

    /// The piles from left to right, each from bottom to top.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = &[Card]> + DoubleEndedIterator {
        self.piles.iter().map(Vec::as_slice)
    }

    /// The top card of a pile.
    pub fn top(&self, pile: usize) -> Option<Card> {
        self.piles.get(pile)?.last().copied()
    }

    /// The cards still to deal, next first.
    pub fn undealt(&self) -> &[Card] {
        &self.deck.cards()[self.dealt..]
    }

    /// Whether every card is dealt and in one pile.
    pub fn is_won(&self) -> bool {
        self.undealt().is_empty() && self.piles.len() == 1
    }

    /// The sizes of the piles as they stand.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_sizes(self.piles.iter().map(Vec::len))
    }

    /// Deals the next card, if there is one.
    pub fn deal(&mut self) -> Option<Event> {
        let &card = self.undealt().first()?;
        self.dealt += 1;
        self.piles.push(vec![card]);
        Some(Event::Deal { card })
    }

    /// The legal moves: leftmost card first, and three places before one.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let candidates = |from: usize| {
            REACHES
                .iter()
                .filter_map(move |&reach| Some(Move { from, to: from.checked_sub(reach)? }))
        };
        (0..self.piles.len()).flat_map(candidates).filter(|&it| self.preview(it).is_ok())
    }

    /// What a move would do, without making it.
    ///
    /// # Errors
    ///
    /// Why the move is illegal.
    #[inline]
    pub fn preview(&self, Move { from, to }: Move) -> Result<Step, IllegalMove> {
        let card = self.top(from).ok_or(IllegalMove::NoSuchPile(from))?;
        let onto = self.top(to).ok_or(IllegalMove::NoSuchPile(to))?;
        if !REACHES.iter().any(|reach| to + reach == from) {
            return Err(IllegalMove::OutOfReach);
        }
        let shared = card.shared(onto).ok_or(IllegalMove::NoMatch(card, onto))?;
        let source = &self.piles[from];
        let cards = match self.rules {
            Rules::Uva => 1,
            Rules::Classic => source.len(),
        };
        let uncovered = source[..source.len() - cards].last().copied();
        Ok(Step {
            event: Event::Move { card, onto, from, to },
            pile: to,
            cards,
            shared: Some(shared),
            uncovered,
            closes_gap: uncovered.is_none(),
        })
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// An illegal move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Event, IllegalMove> {
        let step = self.preview(chosen)?;
        let (left, right) = self.piles.split_at_mut(chosen.from);
        let (target, source) = (&mut left[chosen.to], &mut right[0]);
        target.extend(source.drain(source.len() - step.cards..));
        if step.closes_gap {
            self.piles.remove(chosen.from);
        }
        Ok(step.event)
    }

    /// Makes the deal or the move that an event describes, and says what it did.
    ///
    /// # Errors
    ///
    /// An event that cannot happen here changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<Step, IllegalMove> {
        let expect = |named: Card, found: Option<Card>| {
            if found == Some(named) { Ok(()) } else { Err(IllegalMove::WrongCard(named)) }
        };
        match event {
            Event::Deal { card } => {
                expect(card, self.undealt().first().copied())?;
                let pile = self.piles.len();
                self.deal();
                Ok(Step { event, pile, cards: 1, shared: None, uncovered: None, closes_gap: false })
            }
            Event::Move { card, onto, from, to } => {
                let step = self.preview(Move { from, to })?;
                expect(card, self.top(from))?;
                expect(onto, self.top(to))?;
                self.play(Move { from, to }).map(|_| step)
            }
        }
    }

    /// One step of forced play: the first of [`Self::moves`], or else a deal. `None` when the
    /// game is over.
    pub fn advance(&mut self) -> Option<Event> {
        let first = self.moves().next();
        match first {
            Some(forced) => self.play(forced).ok(),
            None => self.deal(),
        }
    }

    /// Finishes the game by forced play.
    pub fn play_out(mut self) -> Outcome {
        while self.advance().is_some() {}
        self.outcome()
    }

    /// All that can be seen of a table. The order in which its cards were dealt is no part of it.
    fn position(&self) -> (Rules, &[Vec<Card>], &[Card]) {
        (self.rules, &self.piles, self.undealt())
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl Eq for Table {}

impl Hash for Table {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position().hash(state);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, top) in self.piles.iter().filter_map(|pile| pile.last()).enumerate() {
            write!(f, "{}{top}", if i == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

//! The position that a search starts from.

use crate::accordion::{Card, Move, Rules, Table};

/// A table with every card dealt. Dealing early never spoils a win, because a card only looks left.
pub struct Start<'a> {
    pub rules: Rules,
    /// Each pile's cards that can still show, from the bottom. Of the first pile, and of every pile
    /// under classic rules, that is only the top card.
    pub piles: Vec<&'a [Card]>,
    /// The cards that are covered now.
    pub covered: u64,
}

impl<'a> Start<'a> {
    pub fn new(table: &'a Table) -> Self {
        let rules = table.rules();
        let mut covered = 0;
        let piles =
            table.piles().chain(table.undealt().chunks(1)).enumerate().map(|(index, pile)| {
                let (under, top) = pile.split_at(pile.len() - 1);
                covered |= set_of(under);
                if index == 0 || rules == Rules::Classic { top } else { pile }
            });
        Self { rules, piles: piles.collect(), covered }
    }

    /// The cards that can still show, from left to right.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.piles.iter().copied().flatten().copied()
    }

    /// Whether each card of a pile matches the one below, so that it can follow it. Play makes only
    /// such piles, but a position that was typed in may have others.
    pub fn can_move_whole(&self) -> bool {
        self.piles.iter().all(|pile| pile.windows(2).all(|pair| pair[0].matches(pair[1])))
    }

    /// Under UVa's rules, spells out moves of whole piles as one move for each card.
    pub fn card_by_card(&self, whole: &[Move]) -> Vec<Move> {
        if self.rules == Rules::Classic {
            return whole.to_vec();
        }
        let mut sizes: Vec<usize> = self.piles.iter().map(|pile| pile.len()).collect();
        let mut moves = Vec::new();
        for &chosen in whole {
            let size = sizes.remove(chosen.from);
            sizes[chosen.to] += size;
            moves.resize(moves.len() + size, chosen);
        }
        moves
    }

    /// [`Self::cards`] as a set.
    pub fn set(&self) -> u64 {
        self.piles.iter().fold(0, |set, pile| set | set_of(pile))
    }
}

/// A set of cards has a bit for each: 16 bits for a suit, of which 13 are used.
pub fn set_of(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |set, card| set | card.bit())
}

/// The set of the four aces. Shifted left, it gives the other ranks.
pub const ACES: u64 = 0x0001_0001_0001_0001;
/// The set of the clubs. Shifted left by 16 at a time, it gives the other suits.
pub const CLUBS: u64 = 0x1FFF;

/// The set of the cards that share rank or suit with the card that has this bit.
#[inline(always)]
pub fn mates(card: u32) -> u64 {
    ACES << (card & u32::from(Card::RANK_BITS)) | CLUBS << (card & u32::from(Card::SUIT_BITS))
}

//! Forced play, in the form that a program's own is held against.

use crate::accordion::{Card, Deck, Event, Rules, Table};

/// A card's rank and suit, as letters. `?` stands for a part that is neither.
pub type Face = [char; 2];
/// The piles that have cards, each from bottom to top.
pub type Row = Vec<Vec<Face>>;

/// Stands for every card of a program whose cards cannot be read.
pub const HIDDEN: Face = ['#'; 2];

/// A move of forced play.
#[derive(Clone)]
pub struct Move {
    pub card: Card,
    pub onto: Card,
    pub from: usize,
    pub to: usize,
    /// How many cards have been dealt.
    pub dealt: usize,
    /// Its step in the replay, where deals count too.
    pub step: usize,
}

#[derive(Clone)]
pub struct Play {
    pub deck: Deck,
    pub moves: Vec<Move>,
    /// The row before each move, and after the last. Cards that are still to deal lie at its end,
    /// one to a pile. So a program that deals as it goes has the start of a row, and one that lays
    /// out the whole deck first has all of it.
    pub rows: Vec<Row>,
}

impl Play {
    pub fn new(deck: Deck) -> Self {
        let row = |table: &Table| {
            let face = |card: &Card| [card.rank().letter(), card.suit().letter()];
            let piles = table.piles().chain(table.undealt().chunks(1));
            piles.map(|pile| pile.iter().map(face).collect()).collect()
        };
        let mut table = Table::new(deck, Rules::Uva);
        let mut play = Self { deck, moves: Vec::new(), rows: vec![row(&table)] };
        for step in 1.. {
            match table.advance() {
                Some(Event::Move { card, onto, from, to }) => {
                    let dealt = step - 1 - play.moves.len();
                    play.moves.push(Move { card, onto, from, to, dealt, step });
                    play.rows.push(row(&table));
                }
                Some(Event::Deal { .. }) => {}
                None => break,
            }
        }
        play
    }

    /// The same game, with only the sizes of its piles to be seen.
    pub fn hidden(&self) -> Self {
        let mut play = self.clone();
        play.rows.iter_mut().flatten().for_each(|pile| pile.fill(HIDDEN));
        play
    }

    /// Whether a program may have this row after so many moves.
    pub fn fits(&self, moves: usize, row: &Row) -> bool {
        self.rows[moves].starts_with(row) && count(row) >= self.dealt(moves)
    }

    /// How many cards it takes to make so many moves.
    pub fn dealt(&self, moves: usize) -> usize {
        moves.checked_sub(1).map_or(0, |last| self.moves[last].dealt)
    }
}

/// How many cards a row has.
pub fn count(row: &Row) -> usize {
    row.iter().map(Vec::len).sum()
}

/// The place of the first pile that two rows do not share.
pub fn first_change(old: &Row, new: &Row) -> usize {
    old.iter().zip(new).take_while(|it| it.0 == it.1).count()
}

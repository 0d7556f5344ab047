//! The right steps of a game, in the form that a program's own are held against.

use crate::accordion::{Card, Deck, Event, Rules, Table};
use crate::zuma::Record;
use crate::{Message, message};

/// A track that the rules reach.
pub struct Stage {
    pub track: String,
    /// What led to it, such as "pop BBB".
    pub cause: Message,
}

pub struct Shots {
    /// The first track alone, and then for each shot the track with it in, and after each pop.
    pub stages: Vec<Vec<Stage>>,
}

impl Shots {
    pub fn new(record: &Record) -> Option<Self> {
        let mut track = record.track.clone();
        let mut letters = String::from_iter(track.iter().map(|bead| bead.letter()));
        let mut stages =
            vec![vec![Stage { track: letters.clone(), cause: message!("inside.start") }]];
        for &shot in &record.shots {
            let (chain, bead) = (track.shoot(shot).ok()?, shot.bead.letter());
            letters.insert(shot.at, bead);
            let cause = message!("inside.insert", bead, at = shot.at);
            let mut these = vec![Stage { track: letters.clone(), cause }];
            for pop in chain.pops() {
                let beads = String::from_iter(letters.drain(pop.at..pop.at + pop.count));
                these.push(Stage { track: letters.clone(), cause: message!("inside.pop", beads) });
            }
            stages.push(these);
        }
        Some(Self { stages })
    }

    pub fn len(&self) -> usize {
        self.stages.len() - 1
    }

    /// Shot 0 is the reading of the first track.
    pub fn track_after(&self, shot: usize) -> &str {
        self.stages[shot].last().map_or("", |stage| &stage.track)
    }
}

/// A move of forced play.
pub struct Move {
    pub card: Card,
    pub onto: Card,
    /// Its step in the replay, where deals count too.
    pub step: usize,
    /// The piles after it, as [`sizes`] gives them.
    pub sizes: Vec<usize>,
}

pub fn moves(deck: Deck) -> Vec<Move> {
    let (mut table, mut moves) = (Table::new(deck, Rules::Uva), Vec::new());
    for step in 1.. {
        match table.advance() {
            Some(Event::Move { card, onto, .. }) => {
                moves.push(Move { card, onto, step, sizes: sizes(table.piles().map(<[_]>::len)) });
            }
            Some(Event::Deal { .. }) => {}
            None => break,
        }
    }
    moves
}

/// The sizes of piles, without empty ones or the single cards at the right. So they are the same in
/// a program that lays out the whole deck first and in one that deals as it goes.
pub fn sizes(all: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut sizes = Vec::from_iter(all.into_iter().filter(|&size| size > 0));
    sizes.truncate(sizes.iter().rposition(|&size| size > 1).map_or(0, |last| last + 1));
    sizes
}

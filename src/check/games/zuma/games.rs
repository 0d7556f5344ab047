//! Games that play in a chosen way. Each takes a size, and has at most that many beads and shots.

use std::iter::repeat_n;

use crate::random::Random;
use crate::zuma::seeded::{letters, shot};
use crate::zuma::{Bead, Chain, Record, Shot, Track};

/// A game in short: the first track, then each shot, as in `ABBAA 2B 0C`.
pub fn written(game: &str) -> Record {
    let mut words = game.split(' ');
    let track = words.next().and_then(|letters| letters.parse().ok());
    let shot = |word: &str| {
        let (at, letter) = word.split_at(word.len() - 1);
        format!("{at} {letter}").parse().ok()
    };
    let (track, shots) = track.zip(words.map(shot).collect()).expect("the game is well formed");
    Record { track, shots }
}

pub fn at_random(random: &mut Random, beads: usize, shots: usize, colors: usize) -> Record {
    let mut game = Game::plain(random, beads, colors);
    for _ in 0..shots {
        let shot = shot(game.random, game.track.len(), colors);
        game.shoot(shot);
    }
    game.record
}

/// Nothing pops. `place` says where the next shot lands, given the track's length.
pub fn growing(
    random: &mut Random,
    beads: usize,
    shots: usize,
    place: impl Fn(&mut Random, usize) -> usize,
) -> Record {
    let mut game = Game::plain(random, beads, 26);
    for _ in 0..shots {
        let at = place(game.random, game.track.len());
        game.miss(at);
    }
    game.record
}

pub fn anywhere(random: &mut Random, len: usize) -> usize {
    random.below(len + 1)
}

/// Most shots help to pop something, all over the track.
pub fn popping(random: &mut Random, beads: usize, shots: usize) -> Record {
    let mut game = Game::plain(random, beads, 3);
    for _ in 0..shots {
        let at = anywhere(game.random, game.track.len());
        game.hit(at);
    }
    game.record
}

/// Small pops eat the track away around one place, so each matches across all that has gone.
pub fn eroded(random: &mut Random, size: usize, start: usize) -> Record {
    let mut game = Game::plain(random, size, 4);
    game.gap = start;
    // The program prints what is left, so enough must be left to show a slip.
    while game.record.shots.len() < size && game.track.len() > size / 4 {
        game.hit_near_gap();
    }
    game.record
}

/// Shots crowd into one place, and then pop their way out again.
pub fn crowded_then_eroded(random: &mut Random, size: usize) -> Record {
    let mut game = Game::plain(random, size / 2, 4);
    (0..size / 2).for_each(|_| game.miss(size / 4));
    game.gap = size / 2;
    (0..size / 2).for_each(|_| game.hit_near_gap());
    game.record
}

/// What follows a long chain.
#[derive(Clone, Copy)]
pub enum AfterChain {
    /// A few shots all over, which pop nothing.
    Misses,
    /// Shots on both sides of the gap, which match across it.
    Hits,
}

/// Pops across a gap, from the inside out: the beads before and after it, and the shot, counted
/// from the gap. A shot lands on each side and in the gap, then a chain crosses from each side.
const CROSSINGS: [(&str, &str, isize, char); 5] = [
    ("J", "J", 1, 'J'),
    ("K", "K", -1, 'K'),
    ("L", "L", 0, 'L'),
    ("M", "NNMM", 1, 'N'),
    ("OOPP", "O", -1, 'P'),
];

/// The first shot pops all but the margins, which together must be under half of the size.
pub fn chain(random: &mut Random, size: usize, margins: [usize; 2], after: AfterChain) -> Record {
    let is_crossed = matches!(after, AfterChain::Hits) && margins.iter().all(|&beads| beads >= 8);
    let crossings = if is_crossed { &CROSSINGS[..] } else { &[] };
    let (mut track, mut rest) = (letters(random, margins[0], 4), letters(random, margins[1], 4));
    for (before, after, ..) in crossings.iter().rev() {
        track += before;
        rest.insert_str(0, after);
    }
    let room = size - track.len() - rest.len();
    let trigger = push_chain(random, &mut track, room);
    let mut game = Game::new(random, &(track + &rest));
    game.shoot(trigger);
    for &(.., offset, letter) in crossings {
        game.shoot(Shot { at: game.gap.saturating_add_signed(offset), bead: bead(letter) });
    }
    for _ in 0..(size / 8).min(40) {
        match after {
            AfterChain::Hits => game.hit_near_gap(),
            AfterChain::Misses => {
                let at = anywhere(game.random, game.track.len());
                game.miss(at);
            }
        }
    }
    game.record
}

/// Chains of all lengths, so that their ends fall in every way on the edges of any blocks.
pub fn many_chains(random: &mut Random, size: usize) -> Record {
    const MARGIN: usize = 16;
    let (mut track, mut triggers) = (letters(random, MARGIN.min(size), 4), Vec::new());
    while let room @ 8.. = size.saturating_sub(track.len() + MARGIN) {
        let scale = (size / 8) >> random.below(8);
        let beads = room.min(8 + random.below(scale + 1));
        triggers.push(push_chain(random, &mut track, beads));
        track += &letters(random, MARGIN, 4);
    }
    let mut game = Game::new(random, &track);
    // From the right, so that those still to come stay where they were.
    for Shot { at, bead } in triggers.into_iter().rev() {
        game.shoot(Shot { at: at.min(game.track.len()), bead });
        (0..4).for_each(|_| game.hit_near_gap());
    }
    game.record
}

/// The beads of a long chain arrive as shots, and the last sets it off.
pub fn built_chain(random: &mut Random, size: usize) -> Record {
    let mut chain = String::new();
    let trigger = push_chain(random, &mut chain, size / 2);
    let (mut game, start) = (Game::plain(random, size / 2, 4), size / 4);
    for (at, bead) in (start..).zip(chain.chars().map(bead)) {
        game.shoot(Shot { at, bead });
    }
    game.shoot(Shot { at: start + trigger.at, ..trigger });
    (0..(size / 8).min(40)).for_each(|_| game.hit_near_gap());
    game.record
}

/// Appends at most `beads` beads, or a pair, and returns the one shot that pops them all. Their
/// colors are after `D`, so they join no margin.
fn push_chain(random: &mut Random, track: &mut String, beads: usize) -> Shot {
    let (mut left, mut right, mut color) = (Vec::new(), Vec::new(), 0);
    let letter = |color: usize| char::from(b'E' + color as u8);
    while left.len() + right.len() + 6 <= beads {
        color = (color + 1 + random.below(4)) % 5;
        let (before, after) = [(1, 2), (2, 1), (2, 2)][random.below(3)];
        left.extend(repeat_n(letter(color), before));
        right.extend(repeat_n(letter(color), after));
    }
    track.extend(left.iter().rev());
    let at = track.len() + 1;
    track.extend(repeat_n(letter(0), 2).chain(right));
    Shot { at, bead: bead(letter(0)) }
}

pub fn bead(letter: char) -> Bead {
    Bead::new(letter).expect("it is a letter")
}

/// A first track with no run of three. It is never empty, since so many programs misread an empty
/// line that their other faults would all shrink to that one.
pub fn legal_track(beads: impl Iterator<Item = Bead>) -> Option<Track> {
    let letters: String = beads.map(Bead::letter).collect();
    let has_run = letters.as_bytes().chunk_by(u8::eq).any(|run| run.len() >= 3);
    if has_run || letters.is_empty() { None } else { letters.parse().ok() }
}

/// Moves each shot that is past the end of the track to the end.
pub fn within_range(first: Track, mut shots: Vec<Shot>) -> Record {
    let mut track = first.clone();
    for shot in &mut shots {
        shot.at = shot.at.min(track.len());
        play(&mut track, *shot);
    }
    Record { track: first, shots }
}

pub fn play(track: &mut Track, shot: Shot) -> Chain {
    track.shoot(shot).expect("every input that we make is legal")
}

/// How large a game gets, in beads.
pub struct Extremes {
    pub longest: usize,
    pub popped: usize,
    /// The most that one shot pops.
    pub popped_at_once: usize,
}

pub fn extremes(record: &Record) -> Extremes {
    let mut track = record.track.clone();
    let mut most = Extremes { longest: track.len(), popped: 0, popped_at_once: 0 };
    for &shot in &record.shots {
        let count: usize = play(&mut track, shot).pops().map(|pop| pop.count).sum();
        most.popped += count;
        most.popped_at_once = most.popped_at_once.max(count);
        most.longest = most.longest.max(track.len());
    }
    most
}

/// A game in the making.
struct Game<'a> {
    random: &'a mut Random,
    record: Record,
    track: Track,
    /// Where the last pop was.
    gap: usize,
}

impl<'a> Game<'a> {
    fn new(random: &'a mut Random, letters: &str) -> Self {
        let track: Track = letters.parse().expect("they are letters");
        Self { random, record: Record { track: track.clone(), shots: Vec::new() }, track, gap: 0 }
    }

    fn plain(random: &'a mut Random, beads: usize, colors: usize) -> Self {
        let letters = letters(random, beads, colors);
        Self::new(random, &letters)
    }

    fn shoot(&mut self, shot: Shot) {
        self.record.shots.push(shot);
        match play(&mut self.track, shot).pops().last() {
            Some(pop) => self.gap = pop.at,
            None => self.gap += usize::from(shot.at < self.gap),
        }
    }

    /// Shoots a bead that is unlike both its neighbours.
    fn miss(&mut self, at: usize) {
        let neighbours = self.neighbours(at);
        loop {
            let bead = shot(self.random, 0, 26).bead;
            if !neighbours.contains(&Some(bead)) {
                return self.shoot(Shot { at, bead });
            }
        }
    }

    /// Shoots a bead that is like one of its neighbours, if it has any.
    fn hit(&mut self, at: usize) {
        let like = self.neighbours(at)[self.random.below(2)];
        let bead = like.unwrap_or_else(|| shot(self.random, 0, 3).bead);
        self.shoot(Shot { at, bead });
    }

    fn hit_near_gap(&mut self) {
        let at = (self.gap + self.random.below(5)).saturating_sub(2);
        self.hit(at.min(self.track.len()));
    }

    fn neighbours(&self, at: usize) -> [Option<Bead>; 2] {
        [at.checked_sub(1).and_then(|before| self.track.get(before)), self.track.get(at)]
    }
}

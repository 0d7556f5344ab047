//! The right steps of a game, in the form that a program's own are held against.

use crate::zuma::{Record, Version};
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

    /// The number of the first line of an output that is wrong or missing, and the byte at which it starts.
    pub fn first_wrong_line(&self, output: &str, version: Version) -> Option<(usize, usize)> {
        let (mut printed, mut offset) = (output.split_inclusive('\n'), 0);
        let is_final = version == Version::Final;
        for (number, shot) in (1..).zip(if is_final { self.len() } else { 1 }..=self.len()) {
            let track = Some(self.track_after(shot)).filter(|it| is_final || !it.is_empty());
            match printed.next().filter(|line| line.trim_end() == track.unwrap_or("-")) {
                Some(line) => offset += line.len(),
                None => return Some((number, offset)),
            }
        }
        None
    }

    /// Shot 0 is the reading of the first track.
    pub fn track_after(&self, shot: usize) -> &str {
        self.stages[shot].last().map_or("", |stage| &stage.track)
    }
}

//! The large version of Zuma, with the beads in blocks of `size=N`.

use super::world::{Faults, World};

/// A block, and an index in it.
type Place = (usize, usize);

struct Track {
    blocks: Vec<Vec<u8>>,
    /// How many blocks a look for the next bead may step over, leftward and rightward.
    steps: [usize; 2],
}

pub fn main(faults: &Faults, world: &mut dyn World) {
    let text = world.read();
    let (first, rest) = text.split_once('\n').unwrap();
    let words: Vec<&str> = rest.split_whitespace().skip(1).collect();
    let size = faults.number("size").unwrap_or(4096);
    let mut blocks: Vec<Vec<u8>> = first.as_bytes().chunks(size).map(Vec::from).collect();
    blocks.push(Vec::new());
    let steps = ["left", "right"].map(|side| faults.number(side).unwrap_or(usize::MAX));
    let mut track = Track { blocks, steps };
    let (span, splits) = (faults.number("span").unwrap_or(usize::MAX), !faults.has("no-split"));

    for shot in words.chunks_exact(2) {
        let (mut block, mut index) = (0, shot[0].parse::<usize>().unwrap());
        while index > track.blocks[block].len() && block + 1 < track.blocks.len() {
            (block, index) = (block + 1, index - track.blocks[block].len());
        }
        index = index.min(track.blocks[block].len());
        track.blocks[block].insert(index, shot[1].as_bytes()[0]);
        track.settle((block, index), span);
        if track.blocks[block].len() > 2 * size {
            assert!(splits, "a block overflowed");
            let half = track.blocks[block].split_off(size);
            track.blocks.insert(block + 1, half);
        }
    }
    world.write_all(&track.blocks.concat()).unwrap();
    writeln!(world).unwrap();
}

impl Track {
    /// Finds the ends of the whole chain, over at most `span` blocks, and then removes it.
    fn settle(&mut self, shot: Place, span: usize) {
        let (mut low, mut high, mut count, mut popped) = (shot, shot, 1, None);
        loop {
            while let Some(next) = self.before(low).filter(|&it| self.at(it) == self.at(low)) {
                (low, count) = (next, count + 1);
            }
            while let Some(next) = self.after(high).filter(|&it| self.at(it) == self.at(high)) {
                (high, count) = (next, count + 1);
            }
            if count < 3 || high.0 - low.0 >= span {
                break;
            }
            popped = Some((low, high));
            match self.before(low).zip(self.after(high)) {
                Some((a, b)) if self.at(a) == self.at(b) => (low, high, count) = (a, b, 2),
                _ => break,
            }
        }
        let Some((low, high)) = popped else { return };
        for block in low.0..=high.0 {
            let start = if block == low.0 { low.1 } else { 0 };
            let end = if block == high.0 { high.1 + 1 } else { self.blocks[block].len() };
            self.blocks[block].drain(start..end);
        }
    }

    fn at(&self, (block, index): Place) -> u8 {
        self.blocks[block][index]
    }

    fn before(&self, (block, index): Place) -> Option<Place> {
        let last = |block: usize| Some((block, self.blocks[block].len().checked_sub(1)?));
        let earlier = || (0..block).rev().take(self.steps[0]).find_map(last);
        index.checked_sub(1).map(|index| (block, index)).or_else(earlier)
    }

    fn after(&self, (block, index): Place) -> Option<Place> {
        let later = (block + 1..self.blocks.len()).take(self.steps[1]).map(|block| (block, 0));
        let mut places = [(block, index + 1)].into_iter().chain(later);
        places.find(|&(block, index)| index < self.blocks[block].len())
    }
}

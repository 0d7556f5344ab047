//! New games that can be won: random ones are tried until the solver wins one.

use std::iter;

use knockon::accordion::{Deck, Rules, Table, solve_table};
use knockon::zuma::{Bead, Track, solve_track};
use knockon::{Budget, Solution};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The longest track of a puzzle. A longer one can take the solver many seconds.
pub const MOST_BEADS: usize = 24;
/// A hand has this many beads more than the best play needs.
const SPARE_BEADS: usize = 1;
const COLORS: usize = 4;

/// The first of a seed's deals that the solver wins quickly.
pub fn deck(seed: u64, cards: usize, rules: Rules) -> Deck {
    let is_won = |&deck: &Deck| {
        matches!(solve_table(&Table::new(deck, rules), Budget::hint()), Ok(Solution::Won(_)))
    };
    let mut deals = (1..).map(|number| Deck::seeded(seed, number, cards));
    deals.find(is_won).expect("the deals never end")
}

/// A track, and a hand that clears it. Only a track that needs few shots is taken, since that one
/// has chains to find.
pub fn track_and_hand(seed: u64, beads: usize) -> (Track, Vec<Bead>) {
    let mut random = SplitMix64::seed_from_u64(seed);
    let most_shots = 2 + beads / 5;
    let plenty: Vec<_> = (0..COLORS * most_shots).map(|index| bead(index % COLORS)).collect();
    loop {
        let track = runs(&mut random, beads);
        if let Ok(Solution::Won(shots)) = solve_track(&track, &plenty, Budget::hint())
            && shots.len() <= most_shots
        {
            let spare = iter::repeat_with(|| bead(below(&mut random, COLORS))).take(SPARE_BEADS);
            let mut hand: Vec<_> = shots.iter().map(|shot| shot.bead).chain(spare).collect();
            hand.sort();
            return (track, hand);
        }
    }
}

/// A track of single beads and pairs, with twice as many pairs.
fn runs(random: &mut SplitMix64, beads: usize) -> Track {
    let mut color = below(random, COLORS);
    let runs = iter::repeat_with(|| {
        color = (color + 1 + below(random, COLORS - 1)) % COLORS;
        iter::repeat_n(bead(color), [1, 2, 2][below(random, 3)])
    });
    Track::from_beads(runs.flatten().take(beads)).expect("a puzzle's track is short")
}

fn below(random: &mut SplitMix64, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

fn bead(color: usize) -> Bead {
    Bead::new(char::from(b'A' + color as u8)).expect("there are four colors")
}

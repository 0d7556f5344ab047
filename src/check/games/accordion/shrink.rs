//! Fewer decks, then fewer moves. A deck always keeps its 52 cards.

use super::cases::{many, no_moves};
use super::decks::{Side, moves, padded, with_moves};
use super::lines;
use crate::accordion::Deck;
use crate::check::games::problem::Problem;
use crate::check::trial::shrink::{Shrinker, Stop, remove_pieces};
use crate::random::Random;

/// Fresh decks are tried with up to this many moves.
const FEW_MOVES: usize = 8;
/// How many decks of each number of moves are tried: first in one run for several numbers, which
/// finds most faults, and then in a run for each.
const DECKS: [usize; 2] = [32, 256];
/// About how many cards take part in a few moves.
const AROUND: usize = 8;

pub fn shrink(shrinker: &mut Shrinker<impl Problem<Input = Vec<Deck>>>) -> Result<(), Stop> {
    let (mut random, is_hang) = (Random::new(0, 0), shrinker.is_hang());
    // There is time for only a few runs that hang, so the simplest decks come first.
    for count in (0..=3).filter(|_| is_hang) {
        if shrinker.offer(Some(vec![with_moves(&mut random, count, Side::Left)]))? {
            return Ok(());
        }
    }
    remove_decks(shrinker)?;
    if let count @ 4.. = shrinker.smallest().len()
        && shrinker.offer(Some(many(no_moves)(&mut random, count)))?
    {
        // These have the longest answers, so fewer of them may fill a buffer.
        remove_decks(shrinker)?;
    }
    match shrinker.smallest().len() {
        1 if replace(shrinker, &mut random)? => return bring_forward(shrinker, &mut random),
        1..=3 => {}
        // The fault is in the number of decks, and not in their play.
        _ => return Ok(()),
    }
    for index in 0..shrinker.smallest().len() {
        for side in [Side::Left, Side::Right] {
            take_out_moves(shrinker, &mut random, index, side)?;
        }
    }
    bring_forward(shrinker, &mut random)
}

/// Starts the deck with the cards around the first wrong pile, where they are easiest to follow.
fn bring_forward(
    shrinker: &mut Shrinker<impl Problem<Input = Vec<Deck>>>,
    random: &mut Random,
) -> Result<(), Stop> {
    let sizes = |line: &Option<String>| lines::sizes(line.as_ref()?);
    let rows = shrinker.difference().and_then(|it| sizes(&it.expected).zip(sizes(&it.got)));
    let (&[deck], Some((right, its))) = (&shrinker.smallest()[..], rows) else { return Ok(()) };
    let agreed: i64 =
        right.iter().zip(&its).take_while(|(a, b)| a == b).map(|(size, _)| size).sum();
    if let Some(start @ 1..) = (agreed as usize).checked_sub(AROUND / 2) {
        let moved =
            padded(random, &deck.cards()[start..Deck::FULL.min(start + 2 * AROUND)], Side::Left);
        shrinker.offer((moves(moved.cards()) <= moves(deck.cards())).then(|| vec![moved]))?;
    }
    Ok(())
}

fn remove_decks(shrinker: &mut Shrinker<impl Problem<Input = Vec<Deck>>>) -> Result<(), Stop> {
    [0, 16].into_iter().try_for_each(|spread| {
        remove_pieces(shrinker.smallest().len(), spread, |piece| {
            let mut decks = shrinker.smallest().clone();
            decks.drain(piece);
            shrinker.offer(Some(decks).filter(|decks| !decks.is_empty()))
        })
    })
}

/// Looks for another deck that fails in no more moves, and says whether it found one. One changed
/// card changes the whole game, so editing a deck gets stuck where trying short games does not.
fn replace(
    shrinker: &mut Shrinker<impl Problem<Input = Vec<Deck>>>,
    random: &mut Random,
) -> Result<bool, Stop> {
    let counts = Vec::from_iter(0..=moves(shrinker.smallest()[0].cards()).min(FEW_MOVES));
    let together = counts.chunks(4).map(|counts| (counts, DECKS[0]));
    for (counts, each) in together.chain(counts.chunks(1).map(|count| (count, DECKS[1]))) {
        // The fewest moves come first, and those at the left, so the first wrong deck is the best.
        let kinds = counts.iter().flat_map(|&count| [(count, Side::Left), (count, Side::Right)]);
        let batch = kinds.flat_map(|kind| vec![kind; each]);
        let batch = Vec::from_iter(batch.map(|(count, side)| with_moves(random, count, side)));
        let Some(trial) = shrinker.failing(batch.clone())? else { continue };
        let wrong = trial.difference().and_then(|it| batch.get(it.answer_line - 1));
        if shrinker.offer(wrong.map(|&deck| vec![deck]))? {
            return Ok(true);
        }
        let mut suspects: &[Deck] = &batch;
        while suspects.len() > 1 {
            let (front, back) = suspects.split_at(suspects.len() / 2);
            suspects = if shrinker.failing(front.to_vec())?.is_some() { front } else { back };
        }
        if shrinker.offer(Some(suspects.to_vec()))? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Takes cards out of a deck's play, and puts them back at the far side where they cannot move.
fn take_out_moves(
    shrinker: &mut Shrinker<impl Problem<Input = Vec<Deck>>>,
    random: &mut Random,
    index: usize,
    side: Side,
) -> Result<(), Stop> {
    let mut core = shrinker.smallest()[index].cards().to_vec();
    loop {
        let before = core.len();
        remove_pieces(before, Deck::FULL, |piece| {
            let fewer = [&core[..piece.start], &core[piece.end..]].concat();
            let mut decks = shrinker.smallest().clone();
            let old = moves(decks[index].cards());
            decks[index] = padded(random, &fewer, side);
            let new = moves(decks[index].cards());
            // Moves at the left are the easier to follow, so they go right only to become fewer.
            let is_better = new < old || new == old && matches!(side, Side::Left);
            let is_kept = shrinker.offer(is_better.then_some(decks))?;
            if is_kept {
                core = fewer;
            }
            Ok(is_kept)
        })?;
        if core.len() == before {
            return Ok(());
        }
    }
}

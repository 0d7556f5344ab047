//! Classic rules, with one deck in each byte of a vector.
//!
//! Covered cards never show again, so a pile is just its top card and its size. Every move takes
//! a pile away, so each round is one pile shorter than the last.

use fearless_simd::{Select, Simd, SimdBase, SimdMask};

use crate::accordion::table::REACHES;
use crate::accordion::{Card, Deck, Outcome};

/// One place in the row of every deck. Past a row's end, the size is 0.
#[derive(Clone, Copy)]
struct Pile<V> {
    top: V,
    size: V,
}

#[inline(always)]
pub fn play<S: Simd>(simd: S, decks: &[Deck], longest: usize, outcomes: &mut [Outcome]) {
    let zero = S::u8s::splat(simd, 0);
    for (decks, outcomes) in decks.chunks(S::u8s::LEN).zip(outcomes.chunks_mut(S::u8s::LEN)) {
        let mut row = [Pile { top: zero, size: zero }; Deck::FULL + 1];
        for (lane, deck) in decks.iter().enumerate() {
            for (pile, card) in row.iter_mut().zip(deck.cards()) {
                (pile.top[lane], pile.size[lane]) = (card.0, 1);
            }
        }
        // A deck that still has a move has made one in every round, so it is within `piles`.
        for piles in (2..=longest).rev() {
            if !round(simd, &mut row[..=piles]) {
                break;
            }
        }
        for (lane, outcome) in outcomes.iter_mut().enumerate() {
            let sizes = row.iter().map(|pile| usize::from(pile.size[lane]));
            *outcome = Outcome::from_sizes(sizes.take_while(|&size| size > 0));
        }
    }
}

/// Makes each deck's leftmost move among all but the last pile. Returns whether any deck had one.
#[inline(always)]
fn round<S: Simd>(simd: S, row: &mut [Pile<S::u8s>]) -> bool {
    let mut found = S::mask8s::splat(simd, false);
    for from in 1..row.len() - 1 {
        let Pile { top, size } = row[from];
        let absent = size.simd_eq(0);
        for reach in REACHES {
            let Some(to) = from.checked_sub(reach) else { continue };
            let target = &mut row[to];
            let differ = top ^ target.top;
            let matches = (differ & Card::RANK_BITS).min(differ & Card::SUIT_BITS).simd_eq(0);
            let moves = matches & !(found | absent);
            target.top = moves.select(top, target.top);
            target.size = moves.select(target.size + size, target.size);
            found |= moves;
        }
        if found.all_true() {
            row.copy_within(from + 1.., from);
            break;
        }
        let next = row[from + 1];
        row[from] = Pile { top: found.select(next.top, top), size: found.select(next.size, size) };
    }
    found.any_true()
}

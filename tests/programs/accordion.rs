//! Accordion, with a stack of cards for each pile.

use std::time::Duration;

use super::world::{Faults, World};

type Pile<'a> = Vec<&'a [u8]>;

pub fn main(faults: &Faults, world: &mut dyn World) {
    let text = world.read();
    if faults.has("prompts") {
        world.write_all(b"\xC7\xEB\xCA\xE4\xC8\xEB\xA3\xBA").unwrap();
    }
    let text = if faults.has("fgets-78") { read_with_no_room_for_line_ends(&text) } else { text };
    let cards: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let mut sizes_left_over = [0; 52];
    for (number, deck) in cards.chunks_exact(52).enumerate() {
        assert!(number < faults.number("decks").unwrap_or(usize::MAX), "out of bounds");
        let piles = if faults.has("wraps") { play_in_a_ring(deck) } else { play(deck, faults) };
        if faults.number("hangs-at") == Some(number) {
            world.hang();
        }
        if faults.has("last-deck") && number + 1 < cards.len() / 52 {
            continue;
        }
        let is_plural = piles.len() > 1 || faults.has("1-piles");
        let (noun, colon) = (
            if is_plural { "piles" } else { "pile" },
            if faults.has("wide-colon") { "：" } else { ":" },
        );
        let mut sizes = Vec::new();
        for (pile, left_over) in piles.iter().zip(&mut sizes_left_over) {
            sizes.push(pile.len() + *left_over);
            *left_over = if faults.has("state") { pile.len() } else { 0 };
        }
        let list = format!("{sizes:?}");
        let list = if faults.has("list") { list } else { list.replace(['[', ',', ']'], "") };
        let end = if faults.has("trailing-space") { " " } else { "" };
        writeln!(world, "{} {noun} remaining{colon} {list}{end}", piles.len()).unwrap();
        if faults.number("answers") == Some(number + 1) {
            return;
        } else if let Some(millis) = faults.number("slow") {
            world.spend(Duration::from_millis(millis as u64));
        }
    }
}

/// Takes 77 characters a line, so that a line end is left over for the next call.
fn read_with_no_room_for_line_ends(text: &str) -> String {
    let pieces = text.split_inclusive('\n').flat_map(|line| line.as_bytes().chunks(77));
    let lines =
        pieces.take_while(|piece| piece[0] != b'#').map(|piece| String::from_utf8_lossy(piece));
    lines.map(|line| if line.len() < 77 { "AC ".repeat(26) } else { format!("{line} ") }).collect()
}

pub fn play<'a>(deck: &[&'a [u8]], faults: &Faults) -> Vec<Pile<'a>> {
    let far = faults.number("far").unwrap_or(3);
    let reaches = if faults.has("one-first") { [1, far] } else { [far, 1] };
    let (strict, rightmost) = (faults.has("left-edge"), faults.has("rightmost"));
    let target = |piles: &[Pile], i: usize| {
        let matches = |j: &usize| {
            let (a, b) = (
                piles[i].last().unwrap(),
                if faults.has("bottom") && *j + 3 == i {
                    &piles[*j][0]
                } else {
                    piles[*j].last().unwrap()
                },
            );
            let rank = |card: &[u8]| {
                if faults.has("ten-is-jack") && card[0] == b'T' { b'J' } else { card[0] }
            };
            rank(a) == rank(b) && !faults.has("suit-only")
                || a[1] == b[1] && !faults.has("rank-only")
        };
        let fits = |reach: &usize| if strict && *reach == 3 { i > 3 } else { i >= *reach };
        let reaches = reaches.into_iter().filter(|&reach| faults.number("never") != Some(reach));
        reaches.filter(fits).map(|reach| i - reach).find(matches)
    };

    let mut piles: Vec<Pile> = Vec::new();
    for &card in deck {
        piles.push(vec![card]);
        let (mut i, mut hidden, mut last) = (piles.len() - 1, None, usize::MAX);
        while i < piles.len().min(last) && !(faults.has("last-card") && deck.get(51) == Some(&card))
        {
            if rightmost {
                i = (0..piles.len()).rfind(|&i| target(&piles, i).is_some()).unwrap_or(i);
            }
            let Some(j) = target(&piles, i).filter(|_| hidden != Some(i)) else {
                i = if faults.has("dealt-only") { piles.len() } else { i + 1 };
                continue;
            };
            let j = if faults.has("lands-next-door") { i - 1 } else { j };
            let keep = if faults.has("whole-pile") { 0 } else { piles[i].len() - 1 };
            let moved: Pile = piles[i].drain(keep..).collect();
            piles[j].extend(moved);
            hidden = (keep > 0 && faults.has("uncovered")).then_some(i);
            if keep == 0 {
                piles.remove(i);
            }
            last = if faults.has("near-only") { i + 1 } else { last };
            i = if faults.has("resume") { i - 1 } else { j };
        }
    }
    piles
}

/// To the left of the first pile is the last.
fn play_in_a_ring<'a>(deck: &[&'a [u8]]) -> Vec<Pile<'a>> {
    let mut piles = Vec::from_iter(deck.iter().map(|&card| vec![card]));
    for _ in 0..10_000 {
        let len = piles.len();
        let top = |i: usize| piles[i].last().unwrap();
        let mut moves = (1..len).flat_map(|i| [3, 1].map(|reach| (i, (i + 3 * len - reach) % len)));
        let is_legal = |&(i, j): &_| i != j && (top(i)[0] == top(j)[0] || top(i)[1] == top(j)[1]);
        let Some((i, j)) = moves.find(is_legal) else { break };
        let card = piles[i].pop().unwrap();
        piles[j].push(card);
        piles.retain(|pile| !pile.is_empty());
    }
    piles
}

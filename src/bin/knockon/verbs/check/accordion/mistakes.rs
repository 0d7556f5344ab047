//! The mistakes that Accordion programs are known to make, and what to tell their authors.

use std::iter::repeat_with;

use knockon::accordion::Deck;

use super::decks::{shuffled, won_at_once};
use super::model::{self, Fault, Only, Scans, Search, Timing, Until};
use crate::verbs::check::problem::Mistake;
use knockon::random::Random;

pub const EXTRA_TEXT: Mistake = Mistake {
    name: "extra-text",
    advice: "Your program prints more than the answers. Print one line a deck and nothing else: \
             no prompts, no debugging text, and nothing for the `#` line.",
};
pub const TOO_SLOW: Mistake = Mistake {
    name: "too-slow",
    advice: "Your program is right on fewer decks, but too slow. After a move, scan on from the \
             pile that the card landed on, and avoid copying piles or strings.",
};
const PLURAL: Mistake = Mistake {
    name: "plural",
    advice: "Your program uses one word for any number of piles. Print `1 pile remaining` for \
             one, and `piles` for more.",
};
const WHOLE_PILE: Mistake = Mistake {
    name: "whole-pile",
    advice: "Your program moves the whole pile. Move only its top card, and leave the rest.",
};
const ONE_FIRST: Mistake = Mistake {
    name: "one-before-three",
    advice: "When a card can move both ways, your program moves it one place. Try three places \
             first.",
};
const ONLY_ONE: Mistake = Mistake {
    name: "one-distance",
    advice: "Your program never moves a card three places. Try three places, and then one.",
};
const ONLY_THREE: Mistake = Mistake {
    name: "one-distance",
    advice: "Your program never moves a card one place. Try three places, and then one.",
};
const SUIT_ONLY: Mistake = Mistake {
    name: "suit-only",
    advice: "Your program matches cards only by suit. Cards of the same rank match too.",
};
const RANK_ONLY: Mistake = Mistake {
    name: "rank-only",
    advice: "Your program matches cards only by rank. Cards of the same suit match too.",
};
const WRAPS: Mistake = Mistake {
    name: "left-edge",
    advice: "Your program moves cards off the left edge and onto the last piles, as a negative \
             index does in Python. Check that the pile to move to is at index 0 or more.",
};
const LEFT_EDGE: Mistake = Mistake {
    name: "left-edge",
    advice: "Your program misses moves onto the first pile. Counting from 0, pile 1 may move one \
             place and pile 3 may move three: check for `>` where you need `>=`.",
};
const PAST_EDGE: Mistake = Mistake {
    name: "left-edge",
    advice: "Your program moves a card two places, onto the first pile. A move of three places \
             needs three piles to the card's left.",
};
const RIGHTMOST: Mistake = Mistake {
    name: "rightmost-first",
    advice: "When several cards can move, your program moves the rightmost. Move the leftmost.",
};
const THREES_FIRST: Mistake = Mistake {
    name: "threes-before-leftmost",
    advice: "Your program makes any move of three places before any move of one. Find the \
             leftmost card that can move at all, and only then prefer three places.",
};
const DEALT_CARD: Mistake = Mistake {
    name: "dealt-card-only",
    advice: "Your program moves only the newest card, and never looks back. A move can free \
             other cards: after each, look again for the leftmost card that can move.",
};
const RESUMES: Mistake = Mistake {
    name: "resumes-at-wrong-pile",
    advice: "After a move, your program scans on from too far right. Go back to the pile that \
             the card landed on, or to the first pile.",
};
const UNCOVERED: Mistake = Mistake {
    name: "uncovered-card",
    advice: "Your program passes over the card that a move uncovers. That card is now a top \
             card, and may move at once.",
};

pub fn faults() -> Vec<(Fault, Mistake)> {
    let mut faults = vec![
        (Fault::Noun("piles"), PLURAL),
        (Fault::Noun("pile"), PLURAL),
        (Fault::WholePile { is_reversed: false }, WHOLE_PILE),
        (Fault::WholePile { is_reversed: true }, WHOLE_PILE),
        (Fault::Reaches(&[1, 3]), ONE_FIRST),
        (Fault::Reaches(&[1]), ONLY_ONE),
        (Fault::Reaches(&[3]), ONLY_THREE),
        (Fault::Matches(Only::Suit), SUIT_ONLY),
        (Fault::Matches(Only::Rank), RANK_ONLY),
        (Fault::LeftEdge(&[3]), LEFT_EDGE),
        (Fault::LeftEdge(&[1]), LEFT_EDGE),
        (Fault::LeftEdge(&[1, 3]), LEFT_EDGE),
        (Fault::StopsAtEdge, PAST_EDGE),
    ];
    let mut add = |search, mistake, layouts: &[bool], scans: &[Scans]| {
        for &lays_out_first in layouts {
            let fault = |&scans| Fault::Search(search, Timing { lays_out_first, scans });
            faults.extend(scans.iter().map(|scans| (fault(scans), mistake)));
        }
    };
    let (dealing, either) = (&[false], &[false, true]);
    let (once, any) = (&[Scans::FromNew], &[Scans::FromNew, Scans::FromLeft, Scans::UntilStill]);
    add(Search::Rightmost, RIGHTMOST, either, once);
    add(Search::ThreesFirst, THREES_FIRST, either, once);
    for search in [Search::DealtCard(usize::MAX), Search::DealtCard(1), Search::LastPile] {
        add(search, DEALT_CARD, dealing, once);
    }
    for offset in -2..=1 {
        add(Search::FromSource(offset), RESUMES, either, any);
    }
    add(Search::PastTarget, RESUMES, either, any);
    add(Search::AfterFollowing, RESUMES, either, any);
    for until in [Until::NextMove, Until::NextDeal, Until::Covered] {
        add(Search::Overlooking(until), UNCOVERED, either, &[Scans::FromNew, Scans::FromLeft]);
    }
    for (first, restarts) in [(0, false), (0, true), (1, false), (1, true)] {
        add(Search::Wrapping { first, restarts }, WRAPS, &[true], once);
    }
    faults
}

/// Decks to run one at a time, so that state kept between decks cannot blur the picture.
pub fn probes() -> Vec<Deck> {
    let mut random = Random::new(0, 0);
    let mut decks = Vec::from_iter(repeat_with(|| shuffled(&mut random)).take(24));
    decks.extend(repeat_with(|| won_at_once(&mut random)).take(3));
    for (fault, _) in faults() {
        let shows =
            |deck: &Deck| model::answers(&[*deck], &[fault]) != model::answers(&[*deck], &[]);
        let lacking = 3 - decks.iter().filter(|deck| shows(deck)).take(3).count();
        decks.extend(repeat_with(|| shuffled(&mut random)).take(1000).filter(shows).take(lacking));
    }
    decks
}

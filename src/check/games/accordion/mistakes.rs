//! The mistakes that Accordion programs are known to make, and what to tell their authors.

use std::iter::repeat_with;
use std::sync::LazyLock;

use super::decks::{shuffled, won_at_once};
use super::model::{self, Fault, Only, Scans, Search, Timing, Until};
use crate::accordion::{Deck, Judge};
use crate::check::finding::Mistake;
use crate::random::Random;

const WHOLE_PILE: Mistake = Mistake::new("whole-pile", "advice.whole-pile");
const ONE_FIRST: Mistake = Mistake::new("one-before-three", "advice.one-first");
const ONLY_ONE: Mistake = Mistake::new("one-distance", "advice.only-one");
const ONLY_THREE: Mistake = Mistake::new("one-distance", "advice.only-three");
const TWO_PLACES: Mistake = Mistake::new("wrong-distance", "advice.two-places");
const FOUR_PLACES: Mistake = Mistake::new("wrong-distance", "advice.four-places");
const SUIT_ONLY: Mistake = Mistake::new("suit-only", "advice.suit-only");
const RANK_ONLY: Mistake = Mistake::new("rank-only", "advice.rank-only");
const WRAPS: Mistake = Mistake::new("left-edge", "advice.wraps-to-last-pile");
const LEFT_EDGE: Mistake = Mistake::new("left-edge", "advice.left-edge");
const LEFT_EDGE_THREE: Mistake = Mistake::new("left-edge", "advice.left-edge-three");
const LEFT_EDGE_ONE: Mistake = Mistake::new("left-edge", "advice.left-edge-one");
const PAST_EDGE: Mistake = Mistake::new("left-edge", "advice.past-edge");
const RIGHTMOST: Mistake = Mistake::new("rightmost-first", "advice.rightmost");
const THREES_FIRST: Mistake = Mistake::new("threes-before-leftmost", "advice.threes-first");
const DEALT_CARD: Mistake = Mistake::new("dealt-card-only", "advice.dealt-card");
const RESUMES: Mistake = Mistake::new("resumes-at-wrong-pile", "advice.resumes");
const UNCOVERED: Mistake = Mistake::new("uncovered-card", "advice.uncovered");
const BOTTOM: Mistake = Mistake::new("bottom-card", "advice.bottom-card");
const BOTTOM_THREE: Mistake = Mistake::new("bottom-card", "advice.bottom-card-three");
const BOTTOM_ONE: Mistake = Mistake::new("bottom-card", "advice.bottom-card-one");
const KEEPS_TOP: Mistake = Mistake::new("top-card-stays", "advice.top-stays");
const WRONG_PILE_THREE: Mistake = Mistake::new("moves-to-wrong-pile", "advice.wrong-pile-three");
const WRONG_PILE_ONE: Mistake = Mistake::new("moves-to-wrong-pile", "advice.wrong-pile-one");
const CLOSED_GAP: Mistake = Mistake::new("closed-gap", "advice.closed-gap");

pub fn faults() -> Vec<(Fault, Mistake)> {
    let mut faults = vec![
        (Fault::WholePile { is_reversed: false }, WHOLE_PILE),
        (Fault::WholePile { is_reversed: true }, WHOLE_PILE),
        (Fault::Reaches(&[1, 3]), ONE_FIRST),
        (Fault::Reaches(&[1]), ONLY_ONE),
        (Fault::Reaches(&[3]), ONLY_THREE),
        (Fault::Reaches(&[2, 1]), TWO_PLACES),
        (Fault::Reaches(&[4, 1]), FOUR_PLACES),
        (Fault::Matches(Only::Suit), SUIT_ONLY),
        (Fault::Matches(Only::Rank), RANK_ONLY),
        (Fault::LeftEdge(&[3]), LEFT_EDGE_THREE),
        (Fault::LeftEdge(&[1]), LEFT_EDGE_ONE),
        (Fault::LeftEdge(&[1, 3]), LEFT_EDGE),
        (Fault::StopsAtEdge, PAST_EDGE),
        (Fault::SeesBottom(&[3]), BOTTOM_THREE),
        (Fault::SeesBottom(&[1]), BOTTOM_ONE),
        (Fault::SeesBottom(&[1, 3]), BOTTOM),
        (Fault::KeepsTop, KEEPS_TOP),
        (Fault::Lands { tested: 3, moved: 1 }, WRONG_PILE_THREE),
        (Fault::Lands { tested: 3, moved: 2 }, WRONG_PILE_THREE),
        (Fault::Lands { tested: 1, moved: 3 }, WRONG_PILE_ONE),
    ];
    let mut add = |search, mistake: Mistake, layouts: &[bool], scans: &[Scans]| {
        for &lays_out_first in layouts {
            let fault = |&scans| Fault::Search(search, Timing { lays_out_first, scans });
            faults.extend(scans.iter().map(|scans| (fault(scans), mistake.clone())));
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
    for piles in 0..=2 {
        add(Search::UpToGap(piles), CLOSED_GAP, dealing, once);
    }
    for until in [Until::NextMove, Until::NextDeal, Until::Covered] {
        add(Search::Overlooking(until), UNCOVERED, either, &[Scans::FromNew, Scans::FromLeft]);
    }
    for (first, restarts) in [(0, false), (0, true), (1, false), (1, true)] {
        add(Search::Wrapping { first, restarts }, WRAPS, &[true], once);
    }
    faults
}

/// Decks to run one at a time, so that state kept between decks cannot blur the picture.
pub fn probes() -> &'static [Deck] {
    /// Each fault is to show on this many decks, if they can be found among [`TRIES`].
    const SHOWINGS: usize = 3;
    const TRIES: usize = 1000;
    static PROBES: LazyLock<Vec<Deck>> = LazyLock::new(|| {
        let mut random = Random::new(0, 0);
        let mut decks = Vec::from_iter(repeat_with(|| shuffled(&mut random)).take(24));
        decks.extend(repeat_with(|| won_at_once(&mut random)).take(3));
        for (fault, _) in faults() {
            let answer =
                |deck: &Deck, faults: &[Fault]| model::answers(&[*deck], Judge::Uva, faults);
            let shows = |deck: &Deck| answer(deck, &[fault]) != answer(deck, &[]);
            let lacking = SHOWINGS - decks.iter().filter(|deck| shows(deck)).take(SHOWINGS).count();
            decks.extend(
                repeat_with(|| shuffled(&mut random)).take(TRIES).filter(shows).take(lacking),
            );
        }
        decks
    });
    &PROBES
}

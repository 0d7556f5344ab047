//! What each game must know, to judge a run that someone made by hand.

use crate::accordion::Card;
use crate::check::finding::Mistake;
use crate::check::games::knowledge::Knowledge;

pub trait ByHand: Knowledge {
    /// The most decks, beads or shots that are compared. An input is kept whole, and this keeps it
    /// and its answer within 256 MiB.
    const LARGEST: usize;

    /// The number of decks, or the greater of the numbers of beads and shots.
    fn count(input: &Self::Input) -> usize;

    /// How many lines the answer has. Making them all could take minutes.
    fn lines_due(&self, input: &Self::Input) -> usize;

    /// Whether a line has the shape of a shot or of cards, as no answer does.
    fn looks_typed(&self, line: &str) -> bool;

    /// A mistake in reading the input that gives just this output.
    fn misread(&self, _input: &Self::Input, _output: &str) -> Option<Mistake> {
        None
    }

    /// Where a program with these faults first leaves the rules, on its way to a line of the answer.
    fn wrong_move(
        _input: &Self::Input,
        _line: usize,
        _faults: &[Self::Fault],
    ) -> Option<WrongMove> {
        None
    }
}

/// The place in a right game of Accordion at which a faulty program does something else.
#[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only the viewer shows it"))]
pub struct WrongMove {
    pub step: usize,
    /// The key of a sentence: what it does there.
    pub what: &'static str,
    /// The `card` and the `onto` of that sentence.
    pub cards: [Card; 2],
}

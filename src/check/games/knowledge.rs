//! What each game must know, so that a failure can be shrunk and explained.

use std::io;

use super::problem::Problem;
use crate::Message;
use crate::check::finding::{Departure, Difference, Mistake};
use crate::check::trial::shrink::{Shrinker, Stop};
use crate::check::trial::tester::{Tester, Trial};
use crate::random::Random;
use crate::trace::Printer;

/// What is true of one step of a right game. Each is the key of a message that can follow "when",
/// such as "the pop takes the first bead".
pub type Facts = Vec<&'static str>;

/// Those of the facts that are true.
pub fn holding<const N: usize>(facts: [(&'static str, bool); N]) -> Facts {
    facts.into_iter().filter_map(|(fact, holds)| holds.then_some(fact)).collect()
}

pub trait Knowledge: Problem + Sized {
    /// A way to depart from the rules. Two of one variant never occur together.
    type Fault: Clone;

    /// Offers smaller and smaller inputs.
    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<(), Stop>;

    /// The faults that any program may have. Of two that fit, the earlier is named.
    fn faults(&self) -> Vec<(Self::Fault, Mistake)>;

    /// [`Self::faults`], and those made from this program's output, such as its own mark for an
    /// empty track.
    fn suspects(
        tester: &mut Tester<Self>,
        failure: &Trial<Self::Input>,
    ) -> io::Result<Suspects<Self>>;

    /// What a program with these faults prints for a small input, or `None` if it may do anything.
    fn predict(&self, input: &Self::Input, faults: &[Self::Fault]) -> Option<String>;

    /// Whether a reader could tell the fault from the wrong output that it gives for this input.
    fn is_telling(input: &Self::Input, fault: &Self::Fault) -> bool;

    /// Small inputs that tell the faults apart. Each fault shows on at least two.
    fn probes(&self) -> Vec<Self::Input>;

    /// A few small inputs that touch no edge, and whose answers differ.
    fn plain_inputs(&self) -> Vec<Self::Input>;

    /// Ways to test for the mistakes that could be behind a failure, but have no one output.
    fn experiments(&self, failure: &Trial<Self::Input>) -> Vec<Experiment<Self::Input>>;

    /// A mistake in reading, which shows when the input is typed in another way.
    fn misreading(
        _: &mut Tester<Self>,
        _failure: &Trial<Self::Input>,
    ) -> io::Result<Option<Mistake>> {
        Ok(None)
    }

    /// Any small input. Together they should show every fact, and most pairs of facts.
    fn small_input(&self, random: &mut Random) -> Self::Input;

    /// Whether an input is about as small as those, so that its size cannot be what matters.
    fn is_small(input: &Self::Input) -> bool;

    /// Inputs that are nearly the same as this one, the most instructive first.
    fn neighbours(&self, input: &Self::Input) -> Vec<Self::Input>;

    /// The facts of each step of the right game.
    fn facts(&self, input: &Self::Input) -> Vec<Facts>;

    /// When a program goes wrong that got all `of` the small inputs tried right, but not this one.
    fn large_trigger(&self, input: &Self::Input, of: usize) -> Message;

    /// What is odd about a wrong line, such as pile sizes that do not add up to 52.
    fn oddity(&self, wrong: &Difference) -> Option<Message>;

    /// What a wrong line is like, such as the track before its shot.
    fn likeness(&self, input: &Self::Input, wrong: &Difference) -> Option<Message>;

    /// The input as it would be if it ended sooner, shortest first. Their answers begin its own.
    fn beginnings(&self, input: &Self::Input) -> Vec<Self::Input>;

    /// Where the program's play first leaves the rules.
    fn departure(
        _: &mut Tester<Self>,
        _failure: &Trial<Self::Input>,
    ) -> io::Result<Option<Departure>> {
        Ok(None)
    }

    /// What follows if doubling an input multiplies a program's time by `growth`.
    fn advice_on_speed(&self, growth: f64) -> Message;

    /// The right steps that lead to a line of the answer, which counts from 1. Past the end means
    /// the last. `dealt` is the card at which an Accordion program departs, if that is known.
    fn steps(
        &self,
        input: &Self::Input,
        line: usize,
        dealt: Option<usize>,
        printer: Printer,
    ) -> String;

    /// Inputs for someone who runs their program by hand. Each shows many faults at once.
    fn inputs_to_try(&self) -> Vec<Self::Input>;

    /// The input that one line of output answers on its own, given the program's line before it.
    fn input_of_line(
        &self,
        input: &Self::Input,
        index: usize,
        before: Option<&str>,
    ) -> Option<Self::Input>;
}

pub struct Suspects<E: Knowledge> {
    pub faults: Vec<(E::Fault, Mistake)>,
    /// For the faults that show on none of the usual probes.
    pub more_probes: Vec<E::Input>,
}

/// A program has the mistake if it fails all of some inputs and passes all of their controls.
pub struct Experiment<Input> {
    pub mistake: Mistake,
    pub fails: Vec<Input>,
    pub passes: Vec<Input>,
}

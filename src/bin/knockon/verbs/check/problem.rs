//! What a game supplies, so that a program for it can be checked.

use std::{io, iter};

use anyhow::Result;

use super::judge::{Judge, Trial};
use super::shrink::Shrinker;
use knockon::random::Random;

pub trait Problem: Sized {
    /// Always legal at the judge.
    type Input: Clone;
    /// A departure from the rules. Two of one variant never occur together.
    type Fault: Clone;

    /// Right answers, with other text among them.
    const EXTRA_TEXT: Mistake;

    /// Small before large. The first is the sample.
    fn cases(&self) -> Vec<Case<Self::Input>>;

    /// The input in the judge's exact format.
    fn text(input: &Self::Input) -> String;

    /// How large the input is, in the game's words.
    fn summary(input: &Self::Input) -> String;

    /// The judge's output.
    fn answer(&self, input: &Self::Input) -> Vec<u8>;

    /// The steps that lead to a line of the answer, which counts from 1. Past the end is the last.
    fn write_steps(&self, out: &mut Vec<u8>, input: &Self::Input, line: usize) -> io::Result<()>;

    /// The arguments that make knockon replay those steps, but for the file.
    fn view(input: &Self::Input, line: usize) -> String;

    /// Offers smaller and smaller inputs.
    fn shrink(&self, shrinker: &mut Shrinker<Self>) -> Result<()>;

    /// The faults to consider for a small failure. Some are cut to fit what the program prints.
    fn suspects(judge: &mut Judge<Self>, failure: &Trial<Self::Input>) -> Result<Suspects<Self>>;

    /// Whether a reader could tell the fault from the wrong output that it gives for this input.
    fn is_telling(input: &Self::Input, fault: &Self::Fault) -> bool;

    /// What a program with these faults prints for a small input, or `None` if it may do anything.
    fn predict(&self, input: &Self::Input, faults: &[Self::Fault]) -> Option<String>;

    /// Small inputs that tell the faults apart. Each fault shows on at least two.
    fn probes(&self) -> Vec<Self::Input>;

    /// Ways to test for the mistakes that could be behind a failure, but have no one output.
    fn experiments(&self, failure: &Trial<Self::Input>) -> Vec<Experiment<Self::Input>>;

    fn too_slow(&self) -> Mistake;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// For JSON, so it never changes.
    pub name: &'static str,
    /// What is wrong and what to do, for the program's author.
    pub advice: &'static str,
}

pub struct Suspects<P: Problem> {
    /// Of two that fit, the earlier is named.
    pub faults: Vec<(P::Fault, Mistake)>,
    /// For the faults that show on none of the usual probes.
    pub more_probes: Vec<P::Input>,
}

/// A program has the mistake if it fails all of some inputs and passes all of their controls.
pub struct Experiment<Input> {
    pub mistake: Mistake,
    pub fails: Vec<Input>,
    pub passes: Vec<Input>,
}

type Build<Input> = dyn Fn(&mut Random, usize) -> Input;

/// A recipe for an input, since all the large ones together would fill the memory.
pub struct Case<Input> {
    pub name: String,
    /// In decks, or in beads and shots. It is 1 for a case that comes in one size only.
    pub size: usize,
    stream: u64,
    build: Box<Build<Input>>,
}

impl<Input> Case<Input> {
    pub fn fixed(name: &str, build: impl Fn(&mut Random) -> Input + 'static) -> Self {
        let build = Box::new(move |random: &mut Random, _| build(random));
        Self { name: name.into(), size: 1, stream: 0, build }
    }

    pub fn sized(
        name: &str,
        size: usize,
        build: impl Fn(&mut Random, usize) -> Input + 'static,
    ) -> Self {
        Self { name: format!("{name}-{size}"), size, stream: 0, build: Box::new(build) }
    }

    pub fn input(&self, seed: u64) -> Input {
        self.resized(seed, self.size)
    }

    /// Rising from about a thousandth of its size, each 7/10 of the next.
    pub fn smaller_sizes(&self) -> impl Iterator<Item = usize> + use<Input> {
        let falling = iter::successors(Some(self.size), |size| Some(size * 7 / 10));
        Vec::from_iter(falling.skip(1).take(20).filter(|&size| size > 0)).into_iter().rev()
    }

    pub fn resized(&self, seed: u64, size: usize) -> Input {
        (self.build)(&mut Random::new(seed, self.stream), size)
    }
}

/// Gives each case randomness of its own, and a name that sorts in the order of running.
pub fn numbered<Input>(cases: Vec<Case<Input>>) -> Vec<Case<Input>> {
    let number = |(stream, case): (u64, Case<Input>)| Case {
        name: format!("{stream:02}-{}", case.name),
        stream,
        ..case
    };
    (1..).zip(cases).map(number).collect()
}

//! What it takes to test a program for one game: its cases, and their answers.

use std::iter;

use crate::Message;
use crate::check::finding::Mistake;
use crate::random::Random;
use crate::text::Error;

/// A programming problem, as a judge sets it.
pub trait Problem {
    /// Always legal at the judge.
    type Input: Clone;

    /// Small before large. The first is the sample.
    fn cases(&self) -> Vec<Recipe<Self::Input>>;

    /// Reads an input as people save it.
    fn parse(&self, text: &[u8]) -> Result<Self::Input, Error>;

    /// The input in the judge's exact format.
    fn text(input: &Self::Input) -> String;

    /// How large the input is, such as "5 beads and 1 shot".
    fn size(input: &Self::Input) -> Message;

    /// The judge's output a line at a time, since all of it can be 150 MB.
    fn answer(&self, input: &Self::Input) -> impl Iterator<Item = Vec<u8>> + Clone;

    /// Whether the judge counts blanks at a line's end, and the last line end.
    fn is_strict(&self) -> bool;

    /// Finds the answer in a line of a program's output, however it is dressed up.
    fn read_line<'a>(&self, line: &'a str) -> Line<'a>;
}

/// A line of output, taken apart. `Next shot: ABBA` has the answer `ABBA`, and the rest is extra.
#[derive(Default)]
pub struct Line<'a> {
    /// In the judge's format, without a line end.
    pub answer: Option<String>,
    /// Text that is no part of an answer.
    pub extra: &'a str,
    /// What is wrong with the way the answer is written.
    pub mistakes: Vec<Mistake>,
}

type Build<Input> = dyn Fn(&mut Random, usize) -> Input;

/// How to make a test case. All the large inputs together would fill the memory.
pub struct Recipe<Input> {
    pub name: String,
    /// In decks, or in beads and shots. It is 1 for a case that comes in one size only.
    pub size: usize,
    stream: u64,
    build: Box<Build<Input>>,
}

impl<Input> Recipe<Input> {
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

    /// The same kind of input in another size.
    pub fn resized(&self, seed: u64, size: usize) -> Input {
        (self.build)(&mut Random::new(seed, self.stream), size)
    }

    /// Rising from about a thousandth of its size, each 7/10 of the next.
    pub fn smaller_sizes(&self) -> impl Iterator<Item = usize> + use<Input> {
        let falling = iter::successors(Some(self.size), |size| Some(size * 7 / 10));
        Vec::from_iter(falling.skip(1).take(20).filter(|&size| size > 0)).into_iter().rev()
    }
}

/// Gives each case randomness of its own, and a name that sorts in the order of running.
pub fn numbered<Input>(cases: Vec<Recipe<Input>>) -> Vec<Recipe<Input>> {
    let number = |(stream, case): (u64, Recipe<Input>)| Recipe {
        name: format!("{stream:02}-{}", case.name),
        stream,
        ..case
    };
    (1..).zip(cases).map(number).collect()
}

//! What a check must know of a game, and the two games that supply it.

pub(super) mod accordion;
pub(super) mod knowledge;
pub(super) mod problem;
pub(super) mod zuma;

use self::knowledge::Knowledge;
use super::task::Task;

impl Task {
    /// The keys of the facts of each step of an input, for the trial that tests our sentences.
    #[doc(hidden)]
    pub fn facts(self, input: &str) -> Vec<Vec<&'static str>> {
        fn of<E: Knowledge>(problem: &E, input: &str) -> Vec<Vec<&'static str>> {
            problem.parse(input.as_bytes()).map(|input| problem.facts(&input)).unwrap_or_default()
        }
        match self {
            Self::Accordion(judge) => of(&accordion::Accordion { judge }, input),
            Self::Zuma(version, strictness) => of(&zuma::Zuma { version, strictness }, input),
        }
    }
}

//! The three problems, and all that can be done with one.

use std::fmt;
use std::io::{self, Read, Write};

use super::compare::by_hand::ByHand;
use super::compare::{CompareError, Source, compare};
use super::finding::{Failure, Finding};
use super::games::knowledge::Knowledge;
use super::games::problem::Problem;
use super::grade::{self, Grade};
use super::judges::OnlineJudge;
use super::program::{Limits, Program};
use super::search::{Depth, find_fault};
use super::trial::tester::Tester;
use crate::Game;
use crate::accordion::Judge;
use crate::trace::Printer;
use crate::zuma::Version;

/// A problem as a judge sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Full decks, played by UVa's rules.
    Accordion(Judge),
    /// The track after every shot, or only the last.
    Zuma(Version, Strictness),
}

/// How much white space matters in an output. Windows line ends never do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Strictness {
    /// Blanks at a line's end do not count, nor do line ends after the last answer. Zuma's judges
    /// compare in this way.
    #[default]
    Lenient,
    /// Every character counts, as at UVa.
    Strict,
}

/// Runs the same code on the problem of either game.
macro_rules! either {
    ($task:expr, $problem:ident => $body:expr) => {
        match $task {
            Task::Accordion(judge) => {
                let $problem = $crate::check::games::accordion::Accordion { judge };
                $body
            }
            Task::Zuma(version, strictness) => {
                let $problem = $crate::check::games::zuma::Zuma { version, strictness };
                $body
            }
        }
    };
}
#[cfg(feature = "serde")]
pub(super) use either;

impl Task {
    /// The game that it is about.
    pub fn game(self) -> Game {
        match self {
            Self::Accordion(_) => Game::Accordion,
            Self::Zuma(..) => Game::Zuma,
        }
    }

    /// Whether blanks at a line's end, and the last line end, count. For Accordion they always do.
    pub fn is_strict(self) -> bool {
        either!(self, it => it.is_strict())
    }

    /// The judge's usual limits: 2 s and 256 MiB, or at POJ 1 s and 10,000 KiB.
    pub fn limits(self) -> Limits {
        let judge = OnlineJudge::of(self);
        Limits { time: judge.time, memory: judge.memory, output: u64::MAX }
    }

    /// Runs the cases until one fails, makes that input small, and looks for the cause.
    ///
    /// # Errors
    ///
    /// Any that the program gives.
    pub fn check(
        self,
        program: &mut dyn Program,
        limits: Limits,
        seed: u64,
    ) -> io::Result<Finding> {
        either!(self, it => find_fault(&mut Tester::new(&it, program, limits), &it.cases(), seed, 0, Depth::Leads))
    }

    /// Runs every case, and then checks as [`Self::check`] does. `tests` has a name and an input
    /// for each case of the teacher's own; if it is empty, the usual cases are run.
    ///
    /// # Errors
    ///
    /// Any that the program gives.
    pub fn grade(
        self,
        program: &mut dyn Program,
        limits: Limits,
        seed: u64,
        tests: &[(String, String)],
        depth: Depth,
    ) -> io::Result<Grade> {
        either!(self, it => {
            let cases = grade::cases(&it, seed, tests)?;
            grade::grade(&mut Tester::new(&it, program, limits), &cases, seed, depth)
        })
    }

    /// Judges an output that was made elsewhere, and explains its first wrong line. It may be a copy
    /// of a whole console window.
    ///
    /// # Errors
    ///
    /// The input is not valid or is too large, the output could not be read, or it is not clear
    /// which of its lines are the program's.
    pub fn compare(
        self,
        input: impl AsRef<[u8]>,
        output: impl Read,
    ) -> Result<Finding, CompareError> {
        let output = (output, self.source());
        either!(self, it => Ok(compare(&it, &it.parse(input.as_ref())?, output, None)?.finding))
    }

    /// The most decks, beads or shots in an input that [`Self::compare`] takes.
    pub fn most_compared(self) -> usize {
        fn most<E: ByHand>(_: &E) -> usize {
            E::LARGEST
        }
        either!(self, it => most(&it))
    }

    /// How the last line ends of a saved output are taken.
    pub(super) fn source(self) -> Source {
        match self {
            Self::Zuma(_, Strictness::Strict) => Source::SavedExactly,
            _ => Source::Saved,
        }
    }

    /// A few inputs for someone who runs their program by hand, to be tried in order. Each is made
    /// to show [`Self::compare`] as many faults as one run can.
    pub fn inputs_to_try(self) -> Vec<String> {
        fn texts<E: Knowledge>(problem: &E) -> Vec<String> {
            problem.inputs_to_try().iter().map(E::text).collect()
        }
        either!(self, it => texts(&it))
    }

    /// The right steps that lead to a failure's wrong line, for a person to read. There are none
    /// where they would explain nothing, as when only white space is wrong.
    pub fn steps(self, failure: &Failure, printer: Printer) -> String {
        let fault = failure.deepest();
        let line = fault.difference.as_ref().map_or(usize::MAX, |it| it.answer_line);
        let dealt = fault.departure.as_ref().map(|it| it.dealt);
        let steps = || either!(self, it => Some(it.steps(&it.parse(failure.input.as_bytes()).ok()?, line, dealt, printer)));
        fault.is_about_play.then(steps).flatten().unwrap_or_default()
    }

    /// The test cases, small before large, each made only when it is asked for. The first is the
    /// sample. Later releases may add more.
    pub fn cases(self, seed: u64) -> Box<dyn ExactSizeIterator<Item = Case>> {
        fn made<E: Problem + Copy + 'static>(
            problem: E,
            seed: u64,
        ) -> Box<dyn ExactSizeIterator<Item = Case>> {
            Box::new(problem.cases().into_iter().map(move |recipe| {
                let input = recipe.input(seed);
                Case {
                    name: recipe.name,
                    input: E::text(&input),
                    answer_len: problem.answer(&input).map(|line| line.len() as u64).sum(),
                    answer: Box::new(move |out| {
                        problem.answer(&input).try_for_each(|it| out.write_all(&it))
                    }),
                }
            }))
        }
        either!(self, it => made(it, seed))
    }
}

type WriteAnswer = dyn Fn(&mut dyn Write) -> io::Result<()>;

/// One test case.
pub struct Case {
    /// Its number and what it tests, such as `07-chain-of-two`.
    pub name: String,
    /// In the judge's exact format.
    pub input: String,
    /// The size of the answer, in bytes.
    pub answer_len: u64,
    answer: Box<WriteAnswer>,
}

impl Case {
    /// Writes the judge's output a line at a time. It can be 150 MB.
    ///
    /// # Errors
    ///
    /// Any that `out` gives.
    pub fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.answer)(out)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case").field("name", &self.name).finish_non_exhaustive()
    }
}

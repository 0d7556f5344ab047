//! Which line of an output answers which deck or shot, and what each of them shows.
//!
//! The program cannot be run again, but one output holds many small experiments. Each Accordion
//! line is one deck. Each Zuma line is one shot at the track that the program itself printed last,
//! so a line can be right even after an earlier one was wrong.

use super::by_hand::ByHand;
use super::console::Line;
use crate::check::leads::habits::is_prose;
use crate::check::trial::output::same_but_for_space;

/// The most bytes of experiments that are kept: of the right ones, and of the wrong ones.
const KEPT: usize = 200 << 10;
/// What each of them is taken to cost besides its text, which bounds their number.
const OVERHEAD: usize = 100;
/// The faulty rules are too slow to play on an input of more bytes than this.
pub const LARGEST_MODELLED: usize = 20 << 10;

/// Which lines stand for answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Slots {
    /// Every line does, so one with no answer in it is a garbled answer.
    All,
    /// Those with an answer in them, which may be behind a prompt.
    Answers,
    /// Those, and blank lines, which some programs print for an empty track.
    AnswersAndBlanks,
    /// Those with nothing but an answer, so that `inserted: ABBBA` is for debugging.
    BareAnswers,
}

/// A line that stands for an answer.
pub struct Slot<'a> {
    /// The prompt or label before the answer.
    pub label: &'a str,
    /// In the judge's format, or as it was printed if it is garbled.
    pub answer: String,
}

impl Slots {
    /// The first way that finds as many answers as are due, or else the likeliest.
    pub fn fitting(problem: &impl ByHand, lines: &[Line], due: usize) -> Self {
        // Nothing but letters, as in `cabba`, is more likely a track than a prompt.
        let starts_with_prose = lines.first().is_some_and(|it| {
            is_prose(it.text)
                && !it.text.bytes().all(|byte| byte.is_ascii_alphabetic())
                && problem.read_line(it.text).answer.is_none()
        });
        let count = |way: &Self| {
            lines.iter().filter_map(|it| way.read(problem, it.text)).take(due + 1).count()
        };
        let ways = [Self::All, Self::Answers, Self::AnswersAndBlanks, Self::BareAnswers];
        let fitting = ways.into_iter().skip(starts_with_prose.into()).find(|way| count(way) == due);
        let has_prose = || lines.iter().any(|it| is_prose(problem.read_line(it.text).extra));
        fitting.unwrap_or_else(|| {
            if lines.len() < due && !has_prose() { Self::All } else { Self::Answers }
        })
    }

    pub fn read<'a>(self, problem: &impl ByHand, line: &'a str) -> Option<Slot<'a>> {
        let read = problem.read_line(line);
        // `AB?CD` is a garbled track, and not `CD` behind a label.
        let is_garbled = !is_prose(read.extra) && may_be_beads(read.extra);
        match (read.answer.filter(|_| !is_garbled), self) {
            (Some(_), Self::BareAnswers) if !read.extra.is_empty() => None,
            (Some(answer), _) => {
                let label = line.find(read.extra).filter(|&at| line[..at].trim().is_empty());
                let end = label.filter(|_| !read.extra.is_empty()).map(|at| at + read.extra.len());
                Some(Slot { label: &line[..end.unwrap_or(0)], answer })
            }
            (None, Self::AnswersAndBlanks) if line.trim().is_empty() => {
                Some(Slot { label: "", answer: String::new() })
            }
            (None, Self::All) => Some(Slot { label: "", answer: line.into() }),
            (None, _) => None,
        }
    }
}

/// Whether what seems to be a label could end with a part of the answer, as in `Track: A->B->`.
fn may_be_beads(label: &str) -> bool {
    let last_word = label.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    label.contains(char::is_control)
        || last_word.is_some_and(|word| word.bytes().all(|it| it.is_ascii_uppercase()))
}

/// One line of an output, as the answer to an input of its own.
pub struct Experiment<Input> {
    pub input: Input,
    pub output: String,
    pub is_right: bool,
    /// Whether every line before it was kept too, so that counting such lines is fair.
    pub is_counted: bool,
}

/// The answers of an output, gathered a line at a time.
pub struct Answers<'a, E: ByHand> {
    pub problem: &'a E,
    pub input: &'a E::Input,
    pub due: usize,
    /// How many were found, which may be more than are due.
    pub count: usize,
    /// Whether a wrong answer may only seem so, because a part of it was taken for its label.
    pub has_doubtful_label: bool,
    pub experiments: Vec<Experiment<E::Input>>,
    /// The size of the wrong experiments, and of the right ones.
    bytes: [usize; 2],
    last: Option<String>,
}

impl<'a, E: ByHand> Answers<'a, E> {
    pub fn new(problem: &'a E, input: &'a E::Input) -> Self {
        let (due, experiments) = (problem.lines_due(input), Vec::new());
        Self {
            problem,
            input,
            due,
            count: 0,
            has_doubtful_label: false,
            experiments,
            bytes: [0; 2],
            last: None,
        }
    }

    pub fn take(&mut self, Slot { label, answer }: Slot) {
        let mut is_right = false;
        if self.count < self.due
            && self.last.as_ref().is_none_or(|last| last.len() <= LARGEST_MODELLED)
            && let Some(input) =
                self.problem.input_of_line(self.input, self.count, self.last.as_deref())
            && let size @ ..=LARGEST_MODELLED = E::text(&input).len()
        {
            is_right = self.problem.answer(&input).any(|right| same_but_for_space(right, &answer));
            let is_counted = self.bytes.iter().all(|&bytes| bytes < KEPT);
            let bytes = &mut self.bytes[usize::from(is_right)];
            if *bytes < KEPT {
                *bytes += size + OVERHEAD;
                self.experiments.push(Experiment {
                    input,
                    output: answer.clone(),
                    is_right,
                    is_counted,
                });
            }
        }
        self.has_doubtful_label |= !is_right && may_be_beads(label);
        (self.count, self.last) = (self.count + 1, Some(answer));
    }
}

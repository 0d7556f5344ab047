//! What a check finds, as data. Each front lays it out in its own way.

use std::{fmt, iter};

use super::program::{CompileError, Location, Run, Usage};
use crate::Message;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// AC. Windows line ends are accepted.
    Accepted,
    /// WA.
    WrongAnswer,
    /// PE: only white space differs.
    Presentation,
    /// RE: a crash, or an exit status other than 0.
    RuntimeError,
    /// TLE.
    TimeLimit,
    /// MLE.
    MemoryLimit,
    /// OLE: far more output than the answer has.
    OutputLimit,
    /// CE.
    CompileError,
}

impl Verdict {
    /// As judges abbreviate it, such as `WA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Presentation => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Whether the answer is right, white space aside.
    pub(super) fn is_right(self) -> bool {
        matches!(self, Self::Accepted | Self::Presentation)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// The result of a check.
#[derive(Clone, Debug)]
pub enum Finding {
    /// Every answer was right.
    Passed(Pass),
    /// The source could not be built, so nothing was run.
    NotBuilt(CompileError),
    /// An answer was wrong or missing.
    Failed(Box<Failure>),
}

impl Finding {
    /// What a judge would say.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed(_) => Verdict::Accepted,
            Self::NotBuilt(_) => Verdict::CompileError,
            Self::Failed(failure) => failure.verdict,
        }
    }

    /// Sentences that do not change the verdict.
    pub fn remarks(&self) -> &[Message] {
        match self {
            Self::Passed(pass) => &pass.remarks,
            Self::NotBuilt(_) => &[],
            Self::Failed(failure) => &failure.remarks,
        }
    }

    /// The first of the mistakes that were named.
    pub fn mistake(&self) -> Option<&Mistake> {
        if let Self::Failed(failure) = self { failure.mistakes().next() } else { None }
    }
}

/// What a right program was measured to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pass {
    /// Such as "passed all 16 cases, each within 0.01 s".
    pub headline: Message,
    /// The most time and memory of any run. `None` for an output that was made elsewhere.
    pub usage: Option<Usage>,
    /// Anything to beware of, such as a time that is close to the limit.
    pub notes: Vec<Message>,
    /// A line that overruns or the like, which did no harm here but may at the judge.
    pub location: Option<Location>,
    /// The compiler's warnings that nearly always mean a fault.
    pub warnings: Vec<Location>,
    /// Sentences that do not change the verdict, such as a leak.
    pub remarks: Vec<Message>,
}

impl Pass {
    /// A pass with nothing to beware of.
    pub(super) fn new(headline: Message) -> Self {
        let (notes, warnings, remarks) = Default::default();
        Self { headline, usage: None, notes, location: None, warnings, remarks }
    }
}

/// An input on which a program goes wrong, with every lead to the cause.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What a judge would say of this input.
    pub verdict: Verdict,
    /// The verdict in words, such as "wrong answer".
    pub headline: Message,
    /// The case that the input was shrunk from, unless a clearer input took its place.
    pub case: Option<String>,
    /// In the judge's format.
    pub input: String,
    /// How large the input is, such as "5 beads and 1 shot".
    pub size: Message,
    /// How the run ended. `None` for an output that was made elsewhere.
    pub run: Option<Run>,
    /// What the program printed.
    pub output: Beginning,
    /// What it should have printed.
    pub answer: Beginning,
    /// The fault that a judge would see.
    pub fault: Fault,
    /// If that is one of format, such as a prompt: what is still wrong with the format put right.
    pub second_fault: Option<Fault>,
    /// The compiler's warnings that nearly always mean a fault.
    pub warnings: Vec<Location>,
    /// Sentences that do not change the verdict, such as a dialect that the judge refuses.
    pub remarks: Vec<Message>,
}

impl Failure {
    /// A failure with no leads yet.
    pub(super) fn new(
        verdict: Verdict,
        headline: Message,
        (input, size): (String, Message),
        [output, answer]: [Beginning; 2],
    ) -> Self {
        Self {
            verdict,
            headline,
            case: None,
            input,
            size,
            run: None,
            output,
            answer,
            fault: Fault::default(),
            second_fault: None,
            warnings: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// The fault that a judge would see, and then the second, if there is one.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = &Fault> {
        iter::once(&self.fault).chain(&self.second_fault)
    }

    /// The fault that says most about the program's play: the second, or else the only one.
    pub fn deepest(&self) -> &Fault {
        self.second_fault.as_ref().unwrap_or(&self.fault)
    }

    /// The mistakes that were named, of both faults.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.faults().flat_map(|fault| &fault.mistakes)
    }
}

/// One thing that is wrong with a program, and the leads to it. A lead is left out where the
/// program's runs do not bear it out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Fault {
    /// The first wrong line. `None` if the program was cut short before it came to one.
    pub difference: Option<Difference>,
    /// Its names, the one that explains this input first. There may be none.
    pub mistakes: Vec<Mistake>,
    /// Where the source crashes, overruns or is stuck, or else the line behind a named mistake.
    pub location: Option<Location>,
    /// Accordion: where its play first leaves the rules.
    pub departure: Option<Departure>,
    /// A sentence: when the program goes wrong.
    pub trigger: Option<Message>,
    /// An input close to the failing one, on which this fault does not show.
    pub passes: Option<String>,
    /// Other things that were measured, a sentence each.
    pub notes: Vec<Message>,
    /// Whether `trigger` and `passes` go by the program's answers with their format put right.
    pub is_format_aside: bool,
    /// False where only format, speed or set-up is at fault, so that no step would explain it.
    pub(super) is_about_play: bool,
}

/// As much of a text as is kept: its first 256 KiB.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beginning {
    /// Decoded, if it was saved as GBK or UTF-16.
    pub text: String,
    /// Whether that is all of it.
    pub is_whole: bool,
}

/// A line of output beside the right one. Both keep their line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Its number in the output, from 1.
    pub line: usize,
    /// The number of the right line, and so of its deck or shot. Blank or extra lines in the
    /// output make this lower than `line`.
    pub answer_line: usize,
    /// `None` if the output should have ended.
    pub expected: Option<String>,
    /// `None` if the output ended too soon.
    pub got: Option<String>,
}

/// A known mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Such as `no-chains`. It is the same in every language and release.
    pub name: &'static str,
    /// What is wrong and what to do, for the program's author.
    pub advice: Message,
}

impl Mistake {
    /// `advice` is the key of a message that needs no values.
    pub(super) const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name, advice: Message::new(advice, Vec::new()) }
    }
}

/// The card at which an Accordion program first leaves the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// How many cards of the failing deck have been dealt, with that one.
    pub dealt: usize,
    /// The last piles just after it is dealt, each from bottom to top: `… | 5H | 2C 9C | KH`.
    pub row: String,
    /// The moves that the rules then make. There may be none.
    pub moves: Vec<Message>,
    /// If there are none, the cards that the dealt card does not match.
    pub why_no_move: Option<Message>,
    /// The sizes of those piles after the moves.
    pub right_sizes: String,
    /// The program's sizes from the same pile on, which it prints if no later card can move.
    pub its_sizes: String,
}

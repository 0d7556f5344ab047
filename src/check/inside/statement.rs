//! What is said of a recording, and the lines of the program that bear it out.

use crate::Message;

/// One of the program's files. A recording has them by their order.
#[derive(Clone, Debug)]
pub struct Source {
    /// As the user named it.
    pub name: String,
    /// All of it.
    pub text: String,
}

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// As the user named it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Its text.
    pub code: String,
}

/// A line that ran.
#[derive(Clone, Debug)]
pub struct Ran {
    /// Which.
    pub line: SourceLine,
    /// What it names, each with its value as the line began. A change follows an arrow: `1 → 3`.
    pub values: Vec<(String, String)>,
    /// Whether lines before it are left out.
    pub follows_gap: bool,
    pub(super) step: usize,
}

/// A change of the program's track or piles, a step of the rules, or both where they agree.
#[derive(Clone, Debug)]
pub struct Change {
    /// The number of the shot or move. Shot 0 is the reading of the first track.
    pub shot: usize,
    /// The line that made it, and the track after it.
    pub its: Option<(SourceLine, String)>,
    /// The rules' step, and the track after it.
    pub right: Option<(Message, String)>,
}

/// The kinds of thing that are said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A back link is left broken, and is then used.
    BrokenLink,
    /// The list reaches a node that is freed.
    FreedNode,
    /// A new node is linked to one that has left the list.
    LostNode,
    /// A line takes the track or the piles off the rules' course.
    WrongChange,
    /// A shot, pop or move is not made.
    Missed,
    /// The track is right, and the line printed for it is not.
    Misprint,
    /// A pointer goes past the first or the last node, and is then followed.
    OffTheEnd,
    /// The program crashes.
    Crash,
    /// A value was set long before the line at which it matters.
    Leftover,
    /// Lines that ran, with no judgement of them.
    Recorded,
    /// The recorder stops, and the program has not.
    Stopped,
}

impl Claim {
    /// Whether it is of something that goes wrong.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Leftover | Self::Recorded | Self::Stopped)
    }
}

/// Something that the recording shows.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its kind.
    pub claim: Claim,
    /// The line that it is about.
    pub line: SourceLine,
    /// It, in a sentence or two.
    pub what: Message,
    /// The lines that bear it out, in the order that they ran.
    pub lines: Vec<Ran>,
    pub(super) step: usize,
}

impl Statement {
    /// Whether one of its lines is the one that it blames.
    pub fn is_about(&self, ran: &Ran) -> bool {
        let last = self.lines.iter().rfind(|it| it.step <= self.step);
        let blames = !matches!(
            self.claim,
            Claim::Missed | Claim::Misprint | Claim::Recorded | Claim::Stopped
        );
        blames && ran.line == self.line && last.is_some_and(|it| it.step == ran.step)
    }
}

//! A program's output, as the viewer shows it beside the right one.

use std::ops::Range;

use serde::{Serialize, Serializer};

use crate::accordion::Card;
use crate::{Language, Message};

/// A program's output and what was found in it. With the feature `check`, `Task::view_against`
/// makes one.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Against {
    /// The name of its file, or of the program.
    pub(crate) name: Option<String>,
    /// Such as `WA`.
    pub(crate) verdict: &'static str,
    /// The verdict in words, and then the advice and the notes.
    pub(crate) report: Vec<Worded>,
    /// What it printed for each shot, or for each deck in the view.
    pub(crate) lines: Vec<Option<Printed>>,
    /// The number of the shot or deck at which the fault shows. Without shots it is 0.
    pub(crate) wrong: Option<usize>,
    /// Whether an earlier line has a fault of format.
    pub(crate) is_second_fault: bool,
    /// Whether there is only one line, for Zuma's last track.
    pub(crate) is_final: bool,
    /// Where in the wrong deck the program first leaves the rules, if that is known.
    pub(crate) departure: Option<Departure>,
}

/// A line that stands for an answer, and the text around it that should not be there.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Printed {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub before: String,
    /// `None` if the output ended without it.
    pub text: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub after: String,
    /// Where the right line and `text` differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<[Range<usize>; 2]>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Departure {
    pub step: usize,
    /// The key of a sentence about the two cards: what the program does there.
    pub what: Option<&'static str>,
    /// The cards to mark.
    pub cards: Vec<Card>,
}

/// A message in every language, by its code, since the viewer can change its language.
#[derive(Clone, Debug)]
pub(crate) struct Worded(pub Message);

impl Serialize for Worded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Language::all().map(|it| (it.code(), self.0.text(it))))
    }
}

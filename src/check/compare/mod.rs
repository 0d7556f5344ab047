//! What can be told from one output that was made elsewhere.
//!
//! `console` finds the program's own lines, and `reading` holds them against the answer while
//! `answers` matches them with decks or shots. Then `verdict` judges, and `explain` gives the leads.

mod answers;
pub(super) mod by_hand;
mod console;
mod explain;
mod marks;
mod reading;
mod verdict;
#[cfg(feature = "serde")]
mod view;

use std::io::{self, BufReader, Read};

use self::answers::Answers;
use self::by_hand::{ByHand, WrongMove};
use self::console::Run;
use self::reading::Reading;
use super::finding::Finding;
use crate::text::{self, Decoded};
use crate::{Message, message};

/// An output of more bytes or lines than this is a file, and no copy of a window. It is streamed.
const WINDOW_BYTES: usize = 8 << 20;
const WINDOW_LINES: usize = 200_000;

/// Why an output got no verdict, or no replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompareError {
    /// The input is not valid, or the output could not be read.
    #[error(transparent)]
    Input(#[from] text::Error),
    /// The input is too large, or lacks the deck that was asked for.
    #[error("{0}")]
    Unfit(Message),
    /// The output holds two runs, or a line that may be the console's and not the program's.
    #[error("{0}")]
    Unclear(Message),
}

impl From<io::Error> for CompareError {
    fn from(error: io::Error) -> Self {
        Self::Input(error.into())
    }
}

/// How an output came to us.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// It may have been copied, which changes the line ends after the last answer.
    Saved,
    /// The same, but the user wants those line ends to count.
    SavedExactly,
    /// Straight from the program, so that every byte is its own.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only the viewer needs it"))]
    Run,
}

pub struct Compared {
    pub finding: Finding,
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only the viewer shows it"))]
    pub wrong_move: Option<WrongMove>,
}

/// Sees each of the program's lines, and the length of its label if it stands for an answer.
type Watch<'a> = &'a mut dyn FnMut(&str, Option<usize>);

pub fn compare<E: ByHand>(
    problem: &E,
    input: &E::Input,
    (output, source): (impl Read, Source),
    watch: Option<Watch>,
) -> Result<Compared, CompareError> {
    if E::count(input) > E::LARGEST {
        return Err(CompareError::Unfit(message!("compare.too-large", most = E::LARGEST)));
    }
    let (text, answers) = (E::text(input), Answers::new(problem, input));
    let (mut output, mut start) = (Decoded::new(output), Vec::new());
    output.by_ref().take(WINDOW_BYTES as u64).read_to_end(&mut start)?;
    let is_whole = start.len() < WINDOW_BYTES
        && start.iter().filter(|&&it| it == b'\n').count() < WINDOW_LINES;
    let window = String::from_utf8_lossy(if is_whole { &start } else { &[] });
    let run = match source {
        Source::Run => Run::plain(&window),
        _ => Run::find(problem, (&text, answers.due), &window).map_err(CompareError::Unclear)?,
    };

    let mut reading = Reading::new(answers, problem.answer(input), watch);
    let end = match is_whole {
        true => reading.take_run(&run, &window, source),
        false => {
            reading.take_stream(BufReader::new(start.as_slice().chain(output)), &text, source)?
        }
    };
    Ok(verdict::judge(&reading.finish(&run), text, &run, end))
}

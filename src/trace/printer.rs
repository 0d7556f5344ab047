//! Steps as text, in three columns: the step's number, what happens, and the position.

use std::iter::repeat_n;
use std::ops::RangeBounds;

use unicode_width::UnicodeWidthStr;

use crate::accordion::{Judge, Replay, Step, Suit, Table};
use crate::zuma::{Bead, Chain, Shot, Track};
use crate::{Language, Message, message};

/// Beads shown on each side of the action, and the most shown of one run.
const NEAR: usize = 20;
/// The width of the second column in each game. Longer words push the third to the right.
const ACCORDION_WIDTH: usize = "move AD onto QD, same suit, pile 51 to 50".len();
const ZUMA_WIDTH: usize = 30;

// ANSI escape codes.
const PLAIN: &str = "\x1b[0m";
const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const RED: &str = "\x1b[31m";
/// Red, blue, green, yellow, magenta and cyan, for beads `A` to `F`. Later letters repeat them.
const BEAD_COLORS: [&str; 6] = [RED, "\x1b[34m", "\x1b[32m", "\x1b[33m", "\x1b[35m", "\x1b[36m"];

/// Words the steps of either game for a person. Each method returns whole lines, whose wording may
/// change from release to release.
///
/// ```
/// use knockon::Language;
/// use knockon::trace::Printer;
/// use knockon::zuma::Track;
///
/// let mut track: Track = "ABBC".parse()?;
/// let chain = track.shoot("1 B".parse()?)?;
/// let text = Printer::new(Language::default()).zuma_step(1, &chain, &track);
/// assert_eq!(Vec::from_iter(text.lines()), [
///     "   1  shot B at 1                     A[B]BBC",
///     "      pop 3 B at 1                    A(BBB)C",
///     "      leaves 2 beads                  AC",
/// ]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Printer {
    pub(crate) language: Language,
    has_color: bool,
}

impl Printer {
    /// A printer of plain text in this language.
    pub fn new(language: Language) -> Self {
        Self { language, has_color: false }
    }

    /// Says whether to color cards and beads with ANSI codes, for a terminal.
    #[must_use]
    pub fn color(self, has_color: bool) -> Self {
        Self { has_color, ..self }
    }

    /// Some steps of a game, each with the whole row. If they reach the end of the game, the
    /// judge's answer follows.
    pub fn accordion(
        &self,
        replay: &Replay,
        steps: impl RangeBounds<usize>,
        judge: Judge,
    ) -> String {
        let (mut replay, count) = super::select(replay, steps);
        let mut text = self.accordion_start(&replay);
        for _ in 0..count {
            let Some(step) = replay.advance() else { break };
            text += &self.accordion_step(replay.step(), &step, replay.table(), ..);
        }
        if replay.step() == replay.steps().len() {
            text += &replay.table().outcome().line_for(judge);
            text.push('\n');
        }
        text
    }

    /// The piles at a game's current step, if it has any, as the heading of the steps that follow.
    pub fn accordion_start(&self, replay: &Replay) -> String {
        if replay.table().piles().len() == 0 {
            return String::new();
        }
        let what =
            if replay.step() == 0 { message!("step.start") } else { message!("step.so-far") };
        let row = self.row(replay.table(), .., None);
        self.line(Some(replay.step() as u64), &what, ACCORDION_WIDTH, &row)
    }

    /// One deal or move, with some piles of the table that it left. `…` stands for the others.
    pub fn accordion_step(
        &self,
        number: usize,
        step: &Step,
        table: &Table,
        piles: impl RangeBounds<usize>,
    ) -> String {
        let row = self.row(table, piles, Some(step.pile));
        self.line(Some(number as u64), &step.message(), ACCORDION_WIDTH, &row)
    }

    /// The track after `step` shots, as the heading of the steps that follow.
    pub fn zuma_start(&self, step: u64, track: &Track) -> String {
        let what = match step {
            0 => message!("step.first-track", n = track.len()),
            _ => message!("step.track-so-far", n = track.len()),
        };
        self.line(Some(step), &what, ZUMA_WIDTH, &self.first_beads(track))
    }

    /// A shot and its pops. `track` is the one that they left.
    pub fn zuma_step(&self, step: u64, chain: &Chain, track: &Track) -> String {
        let Shot { at, bead } = chain.shot();
        // The beads on each side of the shot, nearest first: those that popped, then those that stay.
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for pop in chain.pops() {
            left.extend(repeat_n(pop.bead, pop.left));
            right.extend(repeat_n(pop.bead, pop.right));
        }
        let gap = chain.range().start;
        let staying = Vec::from_iter(track.range(gap.saturating_sub(NEAR + 1)..gap));
        left.extend(staying.iter().rev());
        right.extend(track.range(gap + usize::from(chain.is_empty())..).take(NEAR + 1));

        let (mut left, mut right) = (&left[..], &right[..]);
        let what = message!("step.shot", bead = bead.letter(), at);
        let scene = self.scene(left, &format!("[{}]", self.beads([bead])), right);
        let mut text = self.line(Some(step), &what, ZUMA_WIDTH, &scene);
        for (link, pop) in (1_usize..).zip(chain.pops()) {
            (left, right) = (&left[pop.left..], &right[pop.right..]);
            let (n, bead, at) = (pop.count, pop.bead.letter(), pop.at);
            let what = match link {
                1 => message!("step.pop", n, bead, at),
                _ => message!("step.chained-pop", n, bead, at, link),
            };
            let run = format!("({}{})", self.beads(repeat_n(pop.bead, n.min(NEAR))), ellipsis(n));
            text += &self.line(None, &what, ZUMA_WIDTH, &self.scene(left, &run, right));
        }
        if !chain.is_empty() {
            let scene = self.scene(left, if track.is_empty() { "-" } else { "" }, right);
            text += &self.line(None, &message!("step.leaves", n = track.len()), ZUMA_WIDTH, &scene);
        }
        text
    }

    /// The track after the last step.
    pub fn zuma_end(&self, track: &Track) -> String {
        let what = message!("step.last-track", n = track.len());
        self.line(None, &what, ZUMA_WIDTH, &self.first_beads(track))
    }

    fn line(self, step: Option<u64>, what: &Message, width: usize, position: &str) -> String {
        let step = step.map_or_else(String::new, |step| step.to_string());
        let what = what.text(self.language);
        let padding = " ".repeat(width.saturating_sub(what.width()));
        format!("{step:>4}  {what}{padding}  {position}\n")
    }

    /// The top cards, each with its pile's size if that is over 1, and one pile in brackets.
    fn row(self, table: &Table, shown: impl RangeBounds<usize>, marked: Option<usize>) -> String {
        let mut words: Vec<String> = Vec::new();
        for (index, pile) in table.piles().enumerate() {
            let Some(top) = pile.last().filter(|_| shown.contains(&index)) else {
                words.extend(words.last().is_none_or(|last| last != "…").then(|| "…".into()));
                continue;
            };
            let (open, close, weight) =
                if marked == Some(index) { ("[", "]", BOLD) } else { ("", "", "") };
            let color = if matches!(top.suit(), Suit::Diamonds | Suit::Hearts) { RED } else { "" };
            let mut word = open.to_owned();
            self.paint(&mut word, &[weight, color].concat(), &top.to_string());
            if pile.len() > 1 {
                self.paint(&mut word, DIM, &format!(":{}", pile.len()));
            }
            words.push(word + close);
        }
        words.join(" ")
    }

    /// Some marked beads between their neighbours, which are given nearest first.
    fn scene(self, left: &[Bead], marked: &str, right: &[Bead]) -> String {
        let before = self.beads(left.iter().take(NEAR).rev().copied());
        let after = self.beads(right.iter().take(NEAR).copied());
        [ellipsis(left.len()), &before, marked, &after, ellipsis(right.len())].concat()
    }

    fn first_beads(self, track: &Track) -> String {
        let end = if track.is_empty() { "-" } else { ellipsis(track.len().saturating_sub(NEAR)) };
        self.beads(track.range(..2 * NEAR)) + end
    }

    fn beads(self, beads: impl IntoIterator<Item = Bead>) -> String {
        let mut text = String::with_capacity(NEAR);
        for bead in beads {
            let color = BEAD_COLORS[(bead.letter() as usize - 'A' as usize) % BEAD_COLORS.len()];
            self.paint(&mut text, color, bead.letter().encode_utf8(&mut [0; 4]));
        }
        text
    }

    fn paint(self, text: &mut String, style: &str, word: &str) {
        if self.has_color && !style.is_empty() {
            text.extend([style, word, PLAIN]);
        } else {
            text.push_str(word);
        }
    }
}

/// The sign that only the nearest of this many beads are shown.
fn ellipsis(beads: usize) -> &'static str {
    if beads > NEAR { "…" } else { "" }
}

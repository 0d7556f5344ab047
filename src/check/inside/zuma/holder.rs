//! Finding where a Zuma program keeps its track, and where its shots begin.
//!
//! A failing input is too small to tell: an empty track is held by everything. So the program is
//! also recorded on [`LESSON`]. The *holder* is the list that has each of that game's tracks in
//! turn, each time that one line comes round. That line is the head of the loop over the shots.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::rules::Shots;
use crate::check::inside::list::{Column, Ending, Head, List};
use crate::check::inside::recording::{End, MOST_ITEMS, Moment, Recording, Value};

/// Plain shots come first, so that a program which cannot pop still shows its holder. The last is
/// at the front, where a list's head parts from a pointer that only happened to be there.
pub const LESSON: &str = "KLMMNPQQPP\n7\n5 T\n1 U\n6 V\n2 W\n5 M\n9 Q\n0 X\n";
/// So many tracks in turn, with the first, are no accident.
const CERTAIN: usize = 3;

/// A list of beads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub list: List,
    bead: Column,
    /// How many beads a node stands for, if it may be a whole run.
    pub count: Option<Column>,
    /// What stands for `A`, if beads are numbers.
    base: i64,
    /// How many nodes before the first bead, and after the last, are sentinels.
    pub before: usize,
    after: usize,
    pub ending: Ending,
}

impl Holder {
    /// The letter of a node, or `?` if it has none.
    pub fn letter(&self, now: Moment, node: &Value) -> char {
        let byte = u8::try_from(self.code(now, node)).ok();
        byte.filter(u8::is_ascii_uppercase).map_or('?', char::from)
    }

    /// The character that a node holds, as a number.
    fn code(&self, now: Moment, node: &Value) -> i64 {
        match self.bead.get(now, node) {
            Some(Value::Int(number)) => number.saturating_sub(self.base).saturating_add(65),
            Some(Value::Char(byte)) => byte.into(),
            Some(value) => match now.items(&value).as_deref() {
                Some([Value::Char(byte)] | [Value::Char(byte), Value::Char(0)]) => (*byte).into(),
                _ => 0,
            },
            None => 0,
        }
    }

    /// How many beads a node has. One that has no letter is read as a single `?`.
    pub fn width(&self, now: Moment, node: &Value) -> usize {
        let count = self.count.as_ref().and_then(|it| it.get(now, node)?.index());
        count.filter(|_| self.letter(now, node) != '?').unwrap_or(1).min(MOST_ITEMS)
    }

    /// A node's letter, and how many beads it has if that is not one: `B`, or `B×2`.
    pub fn label(&self, now: Moment, node: &Value) -> String {
        match (self.letter(now, node), self.width(now, node)) {
            (letter, 1) => letter.into(),
            (letter, width) => format!("{letter}×{width}"),
        }
    }

    /// Its nodes, with any sentinels, and how many of those are at the end.
    pub fn nodes(&self, now: Moment) -> Option<(Vec<Value>, usize, Ending)> {
        let (mut nodes, ending) = self.list.walk(now)?;
        if let List::Row { count: None, array, .. } = &self.list {
            // An array of a fixed size ends at its first zero.
            let is_fixed = now.object(array.get(now)?).is_some_and(|it| it.kind.ends_with(']'));
            let is_zero = |it: &Value| self.bead.get(now, it).and_then(|it| it.int()) == Some(0);
            let end = nodes.iter().position(is_zero).filter(|_| is_fixed && self.base != 0);
            nodes.truncate(end.unwrap_or(nodes.len()));
        }
        let last = nodes.iter().skip(self.before).rev().take(self.after);
        let after = last.take_while(|node| self.letter(now, node) == '?').count();
        Some((nodes, after, ending))
    }

    /// Whether the sentinel of its end is among `nodes`, since it no longer has one `after` its beads.
    pub fn has_lost_end(&self, now: Moment, nodes: &[Value], after: usize) -> bool {
        after < self.after && nodes.iter().skip(self.before).any(|it| self.letter(now, it) == '?')
    }

    /// The track. It ends in `…` if the chain no longer ends as it should.
    pub fn read(&self, now: Moment) -> Option<String> {
        let (nodes, after, ending) = self.nodes(now)?;
        let beads = nodes[..nodes.len() - after].iter().skip(self.before);
        let runs = beads.flat_map(|node| repeat_n(self.letter(now, node), self.width(now, node)));
        let track = String::from_iter(runs);
        let is_whole = match self.after {
            _ if self.list.next().is_none() => true,
            0 => ending == self.ending || track.is_empty() && ending != Ending::Astray,
            _ => after > 0,
        };
        Some(if is_whole { track } else { track + "…" })
    }

    /// Whether a node holds the input's line end, and is printed like a bead. It is then no sentinel.
    fn is_kept_line_end(&self, now: Moment, node: &Value) -> bool {
        self.code(now, node) == i64::from(b'\n')
            && now.recording.output.replace('\r', "").contains("\n\n")
    }

    /// Every way to read beads at this moment, whatever they spell.
    fn all(now: Moment) -> Vec<Self> {
        let mut all = Vec::new();
        for list in List::all(now) {
            let Some((_, ending)) = list.walk(now).filter(|it| it.0.len() > 1) else { continue };
            let sentinels = match list {
                List::Row { .. } => 0..=0,
                List::Chain { head: Head::At(_), .. } => 0..=1,
                List::Chain { head: Head::Index(_), .. } => 1..=1,
            };
            let (columns, nodes) = (list.columns(now), list.nodes(now));
            let is_count = |it: &&Column| {
                nodes[1].id().is_some() && matches!(it.get(now, &nodes[1]), Some(Value::Int(1..=2)))
            };
            // A field that is always 1 reads the same either way, so a count is tried first.
            let counts = Vec::from_iter(columns.iter().filter(is_count).map(Some).chain([None]));
            for (bead, count) in
                columns.iter().flat_map(|bead| counts.iter().map(move |&it| (bead, it)))
            {
                let is_number = matches!(bead.get(now, &nodes[1]), Some(Value::Int(_)));
                for &base in if is_number { &[65, 0, 1][..] } else { &[65] } {
                    for before in sentinels.clone() {
                        let (list, bead, count) = (list.clone(), bead.clone(), count.cloned());
                        let mut it = Self { list, bead, count, base, before, after: 2, ending };
                        it.after = it.nodes(now).map_or(0, |it| it.1);
                        if nodes.last().is_some_and(|last| it.is_kept_line_end(now, last)) {
                            it.after = 0;
                        }
                        all.push(it);
                    }
                }
            }
        }
        all
    }

    fn all_with(now: Moment, track: &str) -> impl Iterator<Item = Self> {
        Self::all(now).into_iter().filter(move |it| it.read(now).as_deref() == Some(track))
    }

    /// The step at which it first has `track`, if it is still there for most of the run after that.
    /// A variable of the function that builds the list is not.
    fn lasts_from(&self, lesson: &Recording, track: &str) -> Option<usize> {
        let start = lesson.moments().position(|now| self.read(now).as_deref() == Some(track))?;
        let life = lesson.moments().skip(start).take_while(|&now| self.read(now).is_some());
        (2 * life.count() > lesson.len() - start).then_some(start)
    }

    /// For want of a holder, the chain that has most of the first track's start, at some moment.
    /// The variable that has it all soonest is its head, even if the program then moves that by mistake.
    pub fn likeliest(lesson: &Recording, first: &str) -> Option<Self> {
        let early = lesson.moments().take(120).step_by(4);
        let samples = early.chain(lesson.moments().rev().step_by(lesson.len().div_ceil(20)));
        let length =
            |it: &Self, now| it.read(now).filter(|it| first.starts_with(it)).map(|it| it.len());
        let mut chains = Vec::new();
        for now in samples {
            for it in Self::all(now) {
                let is_chain = it.base == 65 && it.list.next().is_some();
                if is_chain && length(&it, now) > Some(0) && !chains.contains(&it) {
                    chains.push(it);
                }
            }
        }
        let dated = chains.into_iter().map(|it| (it.lasts_from(lesson, first), it));
        let heads = dated.filter(|(since, it)| since.is_some() || it.list.has_steady_head(lesson));
        let best = heads.min_by_key(|(since, it)| {
            let longest = lesson.moments().filter_map(|now| length(it, now)).max();
            (Reverse(longest), since.unwrap_or(usize::MAX), it.list.restlessness(lesson))
        });
        best.map(|it| it.1)
    }
}

/// A line, in a call of a certain depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    depth: usize,
    file: usize,
    line: usize,
}

/// The steps at which each line is come to from another.
pub fn arrivals(recording: &Recording) -> BTreeMap<Mark, Vec<usize>> {
    let mut arrivals = BTreeMap::<_, Vec<_>>::new();
    for now in recording.moments() {
        let (call, depth) = (now.call(), now.calls().len() - 1);
        if now.step == 0 || now.before().calls().get(depth) != Some(&call) {
            let mark = Mark { depth, file: call.file, line: call.line };
            arrivals.entry(mark).or_default().push(now.step);
        }
    }
    arrivals
}

/// The holder, and the line that is come to before the first shot and after each, if there is one.
/// `likeliest` is [`Holder::likeliest`].
pub fn learn(
    lesson: &Recording,
    shots: &Shots,
    likeliest: Option<&Holder>,
) -> Option<(Holder, Option<Mark>)> {
    let first = shots.track_after(0);
    let printed = Vec::from_iter(lesson.output.lines().map(str::trim));
    let mut found = Vec::new();
    for (mark, steps) in arrivals(lesson) {
        if !(CERTAIN..=shots.len() + 1).contains(&steps.len()) {
            continue;
        }
        for holder in Holder::all_with(lesson.at(steps[0]), first) {
            let tracks = Vec::from_iter(steps.iter().map_while(|&it| holder.read(lesson.at(it))));
            let is_its_own = |shot: usize| {
                let track = tracks[shot].as_str();
                track != tracks[shot - 1]
                    && (track == shots.track_after(shot) || printed.get(shot - 1) == Some(&track))
            };
            let matches = 1 + (1..tracks.len()).take_while(|&shot| is_its_own(shot)).count();
            // Beside a linked list, even a damaged one, a row is only a copy for printing.
            let is_copy = lesson.has_nodes() && holder.list.next().is_none();
            let is_head = || {
                likeliest.is_some_and(|it| it.list == holder.list)
                    || !holder.list.has_cursor_for_head(lesson)
            };
            if matches >= CERTAIN && !is_copy && is_head() {
                found.push((matches, holder, mark, steps.clone()));
            }
        }
    }
    // A copy made for printing has every track too, but later.
    let soonest = found.iter().min_by_key(|(matches, holder, _, steps)| {
        let second = holder.read(lesson.at(steps[1]));
        let time = lesson.moments().position(|now| holder.read(now) == second);
        (time, Reverse(*matches), holder.list.restlessness(lesson))
    });
    let name = soonest.map(|it| it.1.list.name());
    let ways = found.into_iter().filter(|it| Some(it.1.list.name()) == name);
    let best = ways.min_by_key(|(matches, holder, mark, steps)| {
        let is_counted = matches!(holder.list, List::Row { count: Some(_), .. });
        (Reverse((*matches, steps.len())), is_counted, mark.depth, steps[0])
    });
    if let Some((_, holder, mark, steps)) = best {
        // A line inside the loop comes round once too seldom, and does not show the last shot's end.
        let is_cut_short = lesson.end != End::Exit;
        return Some((holder, Some(mark).filter(|_| is_cut_short || steps.len() > shots.len())));
    }
    // No shot went well, but nobody builds a chain of just these beads for another purpose.
    let holder = likeliest.filter(|it| it.ending != Ending::Astray)?;
    let mut tracks = lesson.moments().filter_map(|now| holder.read(now));
    tracks.any(|it| it == first).then(|| (holder.clone(), None))
}

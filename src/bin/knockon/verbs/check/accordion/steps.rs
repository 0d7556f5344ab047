//! A deck's moves, each with only the piles around it, since a whole row is wider than a terminal.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use knockon::accordion::{Deck, Event, Replay, Rules, Table};

use crate::shared::report::plural;
use crate::verbs::trace::accordion::{WIDTH, describe};

/// The farthest that a card moves.
const REACH: usize = 3;

/// From the deals that the first move could depend on, to the last move.
pub fn write(out: &mut impl Write, deck: Deck) -> io::Result<()> {
    let mut replay = Replay::forced(deck, Rules::Uva);
    let events = replay.events().to_vec();
    let is_move = |event: &Event| matches!(event, Event::Move { .. });
    let (Some(first), Some(last)) =
        (events.iter().position(is_move), events.iter().rposition(is_move))
    else {
        return writeln!(out, "All 52 cards are dealt, and none can move.");
    };
    for (step, &event) in (1..).zip(&events[..=last]).skip(first.saturating_sub(REACH + 1)) {
        let table = replay.seek(step);
        let (what, pile) = describe(event, table);
        let (left, right) = if is_move(&event) { (1, REACH) } else { (REACH, 0) };
        let row = row(table, pile.saturating_sub(left)..=pile + right, pile);
        writeln!(out, "{step:>4}  {what:WIDTH$}  {row}")?;
    }
    if let deals @ 1.. = events.len() - 1 - last {
        writeln!(out, "      then {}, and no move", plural(deals, "deal"))?;
    }
    writeln!(out, "      leaves {}", plural(replay.seek(events.len()).piles().len(), "pile"))
}

/// Some top cards, each with its pile's size if that is over 1, and one pile in brackets.
fn row(table: &Table, shown: RangeInclusive<usize>, marked: usize) -> String {
    let words = table.piles().enumerate().map(|(index, pile)| {
        let Some(top) = pile.last().filter(|_| shown.contains(&index)) else { return "…".into() };
        let word = if pile.len() > 1 { format!("{top}:{}", pile.len()) } else { top.to_string() };
        if index == marked { format!("[{word}]") } else { word }
    });
    let mut words = Vec::from_iter(words);
    words.dedup();
    words.join(" ")
}

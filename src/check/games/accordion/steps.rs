//! A deck's moves, each with only the piles around it, since a whole row is wider than a terminal.

use crate::accordion::{Deck, Event, REACHES, Replay, Rules};
use crate::message;
use crate::trace::Printer;

/// The farthest that a card moves.
const REACH: usize = REACHES[0];

/// From the deals that the first move could depend on, to the last move. If the program departs
/// once `dealt` cards are out, they end with that card's deal and moves.
pub fn of(deck: Deck, dealt: Option<usize>, printer: Printer) -> String {
    let mut replay = Replay::forced(deck, Rules::Uva);
    let steps = replay.steps().to_vec();
    let is_move = |index: &usize| matches!(steps[*index].event, Event::Move { .. });
    let mut deals = (0..steps.len()).filter(|index| !is_move(index));
    let end = match dealt {
        Some(dealt) => deals.nth(dealt).unwrap_or(steps.len()),
        None => (0..steps.len()).rfind(is_move).map_or(0, |last| last + 1),
    };
    let remark = |words: crate::Message| format!("      {}\n", words.text(printer.language));
    if end == 0 {
        return remark(message!("check.no-moves")).trim_start().into();
    }
    let start = (0..end).find(is_move).unwrap_or(end).saturating_sub(REACH + 1);
    let mut text = String::new();
    for (index, step) in steps.iter().enumerate().take(end).skip(start) {
        let (left, right) = if is_move(&index) { (1, REACH) } else { (REACH, 0) };
        let piles = step.pile.saturating_sub(left)..=step.pile + right;
        text += &printer.accordion_step(index + 1, step, replay.seek(index + 1), piles);
    }
    if dealt.is_none() {
        if end < steps.len() {
            text += &remark(message!(
                "check.then-deals",
                deals = message!("count.deals", n = steps.len() - end)
            ));
        }
        let piles = message!("count.piles", n = replay.seek(steps.len()).piles().len());
        text += &remark(message!("check.leaves", piles));
    }
    text
}

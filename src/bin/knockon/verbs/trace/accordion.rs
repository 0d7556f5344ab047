//! Deals and moves.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use knockon::Game;
use knockon::accordion::{Card, Deck, Event, Replay, Suit, Table};

use super::{FORMAT, Paint, TraceArgs};
use crate::shared::flags::FileArg;
use crate::shared::shown::{ShowArgs, Shown};
use crate::shared::source::Source;
use crate::shared::{Status, output};

/// The longest that [`describe`] writes.
pub const WIDTH: usize = "move AD onto QD, same suit, pile 51 to 50".len();

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    trace: TraceArgs,
    #[command(flatten)]
    show: ShowArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let steps = args.trace.steps()?;
    let source = Source::open(&args.file, Game::Accordion)?;
    let mut decks = args.show.decks(&source);
    let (mut out, paint, rules) = (output::buffered()?, Paint::for_stdout(), args.show.rules.rules);
    let mut worst = Status::Done;
    let mut trace = |number: u64, deck: Deck| -> Result<()> {
        let Shown { mut replay, status, .. } = args.show.show(number, deck)?;
        if args.trace.json {
            let fields = format!(r#""rules":"{rules}","deck":{number}"#);
            write_json(&mut out, &fields, deck, &mut replay, &steps)?;
        } else {
            let gap = if number == args.show.deck.unwrap_or(1) { "" } else { "\n" };
            writeln!(out, "{gap}deck {number}, {rules} rules")?;
            write_text(&mut out, paint, &mut replay, &steps)?;
        }
        worst = worst.max(status);
        Ok(out.flush()?)
    };
    if let Some(number) = args.show.deck {
        trace(number, decks.pick(number)?)?;
    } else {
        (1..).zip(decks.batches(1).flatten()).try_for_each(|(number, deck)| trace(number, deck))?;
        decks.finish()?;
    }
    Ok(worst)
}

/// Goes to the position before the first of the steps, and returns those that the game has.
fn rewind(replay: &mut Replay, steps: &RangeInclusive<u64>) -> RangeInclusive<usize> {
    let within = |step: u64| step.min(replay.events().len() as u64) as usize;
    let (before, last) = (within(steps.start() - 1), within(*steps.end()));
    replay.seek(before);
    before + 1..=last
}

fn write_json(
    out: &mut impl Write,
    fields: &str,
    deck: Deck,
    replay: &mut Replay,
    steps: &RangeInclusive<u64>,
) -> io::Result<()> {
    fn list<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
        format!("[{}]", items.into_iter().map(show).collect::<Vec<_>>().join(","))
    }
    let cards = |cards: &[Card]| list(cards, |card| format!(r#""{card}""#));
    let steps = rewind(replay, steps);
    let (deck, table) = (cards(deck.cards()), list(replay.table().piles(), cards));
    write!(out, r#"{{"event":"start","format":{FORMAT},"game":"accordion",{fields},"#)?;
    writeln!(out, r#""cards":{deck},"table":{table}}}"#)?;
    for step in steps.clone() {
        match replay.events()[step - 1] {
            Event::Deal { card } => {
                writeln!(out, r#"{{"event":"deal","step":{step},"card":"{card}"}}"#)?;
            }
            Event::Move { card, from, to, .. } => writeln!(
                out,
                r#"{{"event":"move","step":{step},"card":"{card}","from":{from},"to":{to}}}"#
            )?,
        }
    }
    let piles = list(replay.seek(*steps.end()).piles(), |pile| pile.len().to_string());
    writeln!(out, r#"{{"event":"end","piles":{piles}}}"#)
}

/// Writes steps for a person, and then the judge's answer if they reach the end of the game.
fn write_text(
    out: &mut impl Write,
    paint: Paint,
    replay: &mut Replay,
    steps: &RangeInclusive<u64>,
) -> io::Result<()> {
    let steps = rewind(replay, steps);
    if replay.step() > 0 {
        write!(out, "{:>4}  {:WIDTH$} ", replay.step(), "so far")?;
        write_row(out, paint, replay.table(), None)?;
    }
    for step in steps {
        let event = replay.events()[step - 1];
        let table = replay.seek(step);
        let (what, pile) = describe(event, table);
        write!(out, "{step:>4}  {what:WIDTH$} ")?;
        write_row(out, paint, table, Some(pile))?;
    }
    if replay.step() == replay.events().len() {
        writeln!(out, "{}", replay.table().outcome())?;
    }
    Ok(())
}

/// A step in words, and the pile that its card is now on. `table` is the one after it.
pub fn describe(event: Event, table: &Table) -> (String, usize) {
    match event {
        Event::Deal { card } => (format!("deal {card}"), table.piles().len() - 1),
        Event::Move { card, onto, from, to } => {
            let shared = shared(card, onto);
            (format!("move {card} onto {onto}, same {shared}, pile {from} to {to}"), to)
        }
    }
}

/// Why a card may move onto another.
pub fn shared(card: Card, onto: Card) -> &'static str {
    if card.suit() == onto.suit() { "suit" } else { "rank" }
}

/// The top cards, each with its pile's size if that is over 1, and one pile in brackets.
fn write_row(
    out: &mut impl Write,
    paint: Paint,
    table: &Table,
    marked: Option<usize>,
) -> io::Result<()> {
    let dim = paint.style(Style::new().dimmed());
    for (index, pile) in table.piles().enumerate() {
        let Some(top) = pile.last() else { continue };
        let is_red = matches!(top.suit(), Suit::Diamonds | Suit::Hearts);
        let style = Style::new().fg_color(is_red.then_some(AnsiColor::Red.into()));
        let (open, close, style) =
            if marked == Some(index) { ("[", "]", style.bold()) } else { ("", "", style) };
        let style = paint.style(style);
        write!(out, " {open}{style}{top}{style:#}")?;
        if pile.len() > 1 {
            write!(out, "{dim}:{}{dim:#}", pile.len())?;
        }
        write!(out, "{close}")?;
    }
    writeln!(out)
}

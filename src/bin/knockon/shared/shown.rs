//! The game that `trace` and `view` show of a deck: forced play, or with `--solve` a win.

use annotate_snippets::Level;
use anyhow::{Result, anyhow};
use knockon::Solution;
use knockon::accordion::{Deck, Replay, SolveError, solve};

use crate::shared::decks::Decks;
use crate::shared::flags::{CardsArg, RulesArg, ordinal};
use crate::shared::language::{self, tr};
use crate::shared::source::Source;
use crate::shared::{Status, report};

#[derive(clap::Args)]
pub struct BudgetArg {
    /// Give up on a game after this many positions
    #[arg(long, value_name = "N", default_value_t = 25_000_000)]
    pub max_positions: u64,
}

/// The exit status that a result leads to.
pub fn status<S>(solution: &Solution<S>) -> Status {
    match solution {
        Solution::Won(_) => Status::Done,
        Solution::Lost => Status::No,
        Solution::Unknown => Status::Undecided,
    }
}

/// A solver's error, with what the user can do about it.
pub fn solve_error(error: SolveError) -> anyhow::Error {
    anyhow!(match error {
        SolveError::OutOfMemory => tr!("solve.use-less-memory", error = error.message()),
        _ => error.message().text(language::current()),
    })
}

#[derive(clap::Args)]
#[command(mut_arg("max_positions", |arg| arg.requires("solve")))]
pub struct ShowArgs {
    /// Show only this deck, counting from 1
    #[arg(long, value_name = "N", value_parser = ordinal)]
    pub deck: Option<u64>,
    /// Deal every card and show a win, in place of forced play
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    budget: BudgetArg,
    #[command(flatten)]
    pub rules: RulesArg,
    #[command(flatten)]
    cards: CardsArg,
}

pub struct Shown {
    pub replay: Replay,
    /// How the moves were chosen.
    pub note: &'static str,
    /// The result, if a win was wanted and none was found.
    pub unsolved: Option<&'static str>,
    pub status: Status,
}

impl ShowArgs {
    pub fn decks<'a>(&self, source: &'a Source) -> Decks<'a> {
        Decks::new(source, self.cards.cards).distinct(self.solve)
    }

    /// Where a win is wanted and none is found, the cards are only dealt, and the user is told.
    pub fn show(&self, number: u64, deck: Deck) -> Result<Shown> {
        let rules = self.rules.rules;
        if !self.solve {
            let note = "Forced play: the leftmost card that can move goes as far as it can.";
            let replay = Replay::forced(deck, rules);
            return Ok(Shown { replay, note, unsolved: None, status: Status::Done });
        }
        let solution = solve(deck, rules, self.budget.max_positions).map_err(solve_error)?;
        let (note, moves) = match &solution {
            Solution::Won(moves) => {
                ("A win. Every card is dealt first: Next move skips that.", &moves[..])
            }
            Solution::Lost => ("Lost: no order of moves wins.", &[][..]),
            Solution::Unknown => ("Unknown: the search ran out of positions.", &[][..]),
        };
        let replay = Replay::with_moves(deck, rules, moves)?;
        let (name, status) = (solution.name(), status(&solution));
        let unsolved = (status != Status::Done).then_some(name);
        if unsolved.is_some() {
            report::plain(Level::NOTE, &format!("deck {number} is {name}, so it is only dealt"));
        }
        Ok(Shown { replay, note, unsolved, status })
    }
}

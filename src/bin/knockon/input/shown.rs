//! What the verbs that solve have in common, and the game that `trace` and `view` show of a deck:
//! forced play, the steps that were recorded, or with `--solve` a win.

use annotate_snippets::Level;
use anyhow::{Result, anyhow};
use knockon::accordion::{Event, Loss, Replay, SolveError, Table, solve_table};
use knockon::trace::Origin;
use knockon::{Message, Solution};

use crate::flags::{LiveArg, ordinal};
use crate::input::file::InputFile;
use crate::input::note_undone;
use crate::input::tables::{Entry, Tables, TablesArgs};
use crate::terminal::language::{self, tr};
use crate::terminal::{Status, messages, watch};

#[derive(clap::Args)]
pub struct BudgetArg {
    /// Give up on a game after this many positions
    #[arg(long, value_name = "N", default_value_t = 25_000_000)]
    pub max_positions: u64,
}

impl BudgetArg {
    /// Solves the game with this `name`, showing its progress. A loss comes with its reasons.
    pub fn solve(&self, table: &Table, name: Message) -> Result<(Solution<Event>, Option<Loss>)> {
        let solution = solve_table(table, watch::budget(self.max_positions, &name));
        let solution = solution.map_err(solve_error)?;
        let explain = || Loss::of(table, knockon::Budget::new(self.max_positions));
        let loss = (solution == Solution::Lost).then(explain);
        Ok((solution, loss))
    }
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
#[command(mut_arg("position", |arg| arg.requires("solve")))]
#[command(mut_arg("live", |arg| arg.conflicts_with_all(["solve", "pysol", "deck"])))]
pub struct ShowArgs {
    /// Show only this deck, counting from 1
    #[arg(long, value_name = "N", value_parser = ordinal, conflicts_with = "pysol")]
    pub deck: Option<u64>,
    /// Deal every card and show a win, in place of forced play
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    budget: BudgetArg,
    #[command(flatten)]
    pub tables: TablesArgs,
    #[command(flatten)]
    pub live: LiveArg,
}

pub struct Shown {
    pub replay: Replay,
    /// How the moves were chosen.
    pub origin: Origin,
    pub status: Status,
}

impl ShowArgs {
    pub fn read<'a>(&self, source: &'a InputFile) -> Tables<'a> {
        self.tables.read(source, self.solve, self.live.live)
    }

    /// Where a win is wanted and none is found, the cards are only dealt, and the user is told.
    pub fn show(&self, number: u64, entry: Entry) -> Result<Shown> {
        let (Entry { mut replay, is_recorded }, name) = (entry, self.tables.name(number));
        if !self.solve && is_recorded {
            if replay.step() < replay.steps().len() {
                note_undone(name, replay.step());
            }
            return Ok(Shown { replay, origin: Origin::Played, status: Status::Done });
        } else if !self.solve {
            while replay.play_forced().is_some() {}
            return Ok(Shown { replay, origin: Origin::Forced, status: Status::Done });
        }
        replay.drop_undone();
        while replay.deal().is_some() {}
        let (solution, loss) = self.budget.solve(replay.table(), name.clone())?;
        let origin = match &solution {
            Solution::Won(events) => {
                events.iter().try_for_each(|&event| replay.apply(event).map(drop))?;
                Origin::Won
            }
            Solution::Lost => {
                let reasons = loss.iter().flat_map(Loss::reasons);
                let mut lines = vec![tr!("solve.shown-lost", name)];
                lines.extend(reasons.map(|reason| reason.text(language::current())));
                messages::plain(Level::NOTE, &lines.join("\n"));
                Origin::Lost
            }
            Solution::Unknown => {
                messages::plain(Level::NOTE, &tr!("solve.shown-unknown", name));
                Origin::Unknown
            }
        };
        Ok(Shown { replay, origin, status: status(&solution) })
    }
}

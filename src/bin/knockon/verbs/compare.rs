//! `compare`: explaining the first wrong line of an output that was made elsewhere.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use knockon::check::Task;

use crate::input::saved_output;
use crate::report::{self, Report, SavedFiles};
use crate::terminal::language::tr;
use crate::terminal::{Status, messages, output};

#[derive(clap::Args)]
pub struct Args {
    /// The input that your program was given; `-` is standard input
    input: PathBuf,
    /// What it printed. This may be copied from a console, with the input in it
    output: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(task: Task, Args { input, output, json }: &Args) -> Result<Status> {
    ensure!(input != "-" || output != "-", tr!("compare.both-stdin"));
    let holds_game = |path| saved_output::game_in(path) == Some(task.game());
    ensure!(
        !input.is_file() || !holds_game(output) || holds_game(input),
        tr!("compare.swapped", input = messages::name(input), output = messages::name(output))
    );
    let text = saved_output::read_input(task, input)?;
    let finding = saved_output::read_output(output, |file| task.compare(&text, file))?;
    if *json {
        return report::print(
            &finding,
            report::json(&finding, Some(input.as_path()).filter(|&it| it != "-")),
        );
    }
    let mut report = Report::new(task, &finding, output::has_color());
    let files = SavedFiles { input: input.clone(), output: Some(output.clone()) };
    report.add_next_steps((input != "-" && output != "-").then_some(&files));
    report::print(&finding, report.text())
}

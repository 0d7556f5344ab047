//! `suite`: the cases of `check` as files, with their answers.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use knockon::check::Task;

use crate::shared::Status;
use crate::shared::flags::SeedArg;
use crate::shared::report::{self, plural};
use crate::shared::task::{ForAccordion, ForZuma};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    seed: SeedArg,
    /// How to name and place the files
    #[arg(long, value_enum, default_value_t = Layout::Oj)]
    layout: Layout,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, as online-judge-tools reads them
    Oj,
    /// NAME.in and NAME.ans, in data/sample and data/secret
    Icpc,
}

pub type AccordionArgs = ForAccordion<Args>;
pub type ZumaArgs = ForZuma<Args>;

pub fn accordion(args: &AccordionArgs) -> Result<Status> {
    run(args.task(), &args.verb)
}

pub fn zuma(args: &ZumaArgs) -> Result<Status> {
    run(args.task(), &args.verb)
}

fn run(task: Task, args: &Args) -> Result<Status> {
    let cases = task.cases(args.seed.seed);
    let count = cases.len();
    for (index, case) in cases.enumerate() {
        let (folder, extension) = match args.layout {
            Layout::Oj => (args.folder.clone(), "out"),
            Layout::Icpc if index == 0 => (args.folder.join("data/sample"), "ans"),
            Layout::Icpc => (args.folder.join("data/secret"), "ans"),
        };
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the folder {}", report::name(&folder)))?;
        let write = |extension: &str, bytes: &[u8]| {
            let path = folder.join(&case.name).with_extension(extension);
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", report::name(&path)))
        };
        let mut answer = Vec::new();
        case.write_answer(&mut answer)?;
        write("in", case.input.as_bytes())?;
        write(extension, &answer)?;
    }
    report::say(format!("wrote {} to {}", plural(count, "case"), report::name(&args.folder)));
    Ok(Status::Done)
}

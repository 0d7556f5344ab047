//! `suite`: the cases of `check` as files, with their answers.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shared::Status;
use crate::shared::flags::SeedArg;
use crate::shared::report::{self, plural};
use crate::verbs::check::{self, Problem};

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

pub type AccordionArgs = Args;

#[derive(clap::Args)]
pub struct ZumaArgs {
    #[command(flatten)]
    verb: Args,
    #[command(flatten)]
    problem: check::Zuma,
}

pub fn accordion(args: &AccordionArgs) -> Result<Status> {
    run(&check::Accordion, args)
}

pub fn zuma(args: &ZumaArgs) -> Result<Status> {
    run(&args.problem, &args.verb)
}

fn run<P: Problem>(problem: &P, args: &Args) -> Result<Status> {
    let cases = check::numbered(problem.cases());
    for (index, case) in cases.iter().enumerate() {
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
        let input = case.input(args.seed.seed);
        write("in", P::text(&input).as_bytes())?;
        write(extension, &problem.answer(&input))?;
    }
    report::say(format!("wrote {} to {}", plural(cases.len(), "case"), report::name(&args.folder)));
    Ok(Status::Done)
}

//! `suite`: the cases of `check` as files with their answers, or as a whole problem package.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use anyhow::{Context, Result, bail};
use knockon::check::{Case, Task};
use knockon::message;

use crate::flags::SeedArg;
use crate::flags::task::command;
use crate::judge::MIB;
use crate::system::save::{self, Draft};
use crate::terminal::language::tr;
use crate::terminal::{Progress, Status, messages};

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
    /// Leave out the cases whose answers are longer than this
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    max_output: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, as online-judge-tools reads them
    Oj,
    /// NAME.in and NAME.ans, in data/sample and data/secret
    Icpc,
    /// A whole ICPC problem package: that data, statements, a validator and solutions
    Package,
}

/// The least that is allowed leaves a suite with its sample and its edge cases.
fn mebibytes(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&mib| mib >= 0.001).ok_or("expected MiB, at least 0.001")
}

pub fn run(task: Task, args: &Args) -> Result<Status> {
    if args.layout != Layout::Oj {
        refuse_other_package(task, &args.folder)?;
    }
    let (mut written, mut left_out) = (Vec::new(), Vec::new());
    let (cases, mut progress) = (task.cases(args.seed.seed), Progress::new());
    let of = cases.len();
    for (index, case) in cases.enumerate() {
        progress.announce(&message!("suite.writing", number = index + 1, of, name = &case.name));
        let [input, answer] = paths(args, &case, index == 0);
        let mib = case.answer_len as f64 / MIB as f64;
        if args.max_output.is_some_and(|most| mib > most) {
            // An earlier run may have written it, and a judge would use it.
            remove(&input).and_then(|()| remove(&answer))?;
            left_out.push(tr!("suite.left-out", name = case.name, size = size(case.answer_len)));
        } else {
            write_case(&case, &input, &answer)?;
            written.push(case.answer_len);
        }
    }
    drop(progress);
    left_out.iter().for_each(messages::say);

    let (n, folder) = (written.len(), messages::name(&args.folder));
    if args.layout == Layout::Package {
        let longest = written.into_iter().max().unwrap_or(0);
        write_package(task, &args.folder, longest)?;
        messages::say(tr!("suite.wrote-package", n, folder, size = size(longest)));
        warn_of_refusal(&args.folder, longest);
    } else {
        messages::say(tr!("suite.wrote", n, folder));
    }
    Ok(Status::Done)
}

/// Writing over another task's package would leave one with the cases and solutions of both.
fn refuse_other_package(task: Task, folder: &Path) -> Result<()> {
    let read =
        |path: &str| Some(String::from_utf8_lossy(&fs::read(folder.join(path)).ok()?).into());
    if let Some(other) = Task::of_package(read).filter(|&other| other != task) {
        let (theirs, ours) = (command(other, "suite"), command(task, "suite"));
        bail!(tr!("suite.other-package", folder = messages::name(folder), theirs, ours));
    }
    Ok(())
}

/// Where a case's input and its answer go.
fn paths(args: &Args, case: &Case, is_sample: bool) -> [PathBuf; 2] {
    let (folder, answer) = match args.layout {
        Layout::Oj => (args.folder.clone(), "out"),
        _ if is_sample => (args.folder.join("data").join("sample"), "ans"),
        _ => (args.folder.join("data").join("secret"), "ans"),
    };
    ["in", answer].map(|extension| folder.join(&case.name).with_extension(extension))
}

/// Both files are written before either takes its name, so a full disk leaves the old pair.
fn write_case(case: &Case, input: &Path, answer: &Path) -> Result<()> {
    make_folder_of(input)?;
    let (mut input, mut answer) = (Draft::create(input)?, Draft::create(answer)?);
    input.write_all(case.input.as_bytes())?;
    input.flush()?;
    case.write_answer(&mut answer)?;
    answer.finish()?;
    Ok(input.finish()?)
}

fn write_package(task: Task, folder: &Path, longest_answer: u64) -> Result<()> {
    for file in task.package(longest_answer) {
        let path = folder.join(PathBuf::from_iter(file.path.split('/')));
        let name = messages::name(&path);
        match fs::read(&path) {
            Ok(old) if !file.can_replace(&old) => messages::say(tr!("suite.kept", file = name)),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(error).context(tr!("source.unreadable", file = name));
            }
            _ => {
                make_folder_of(&path)?;
                save::write(&path, file.text.as_bytes())?;
            }
        }
    }
    Ok(())
}

/// Warns of what would make a judge refuse the package.
fn warn_of_refusal(folder: &Path, longest_answer: u64) {
    let warn = |text: String| messages::plain(Level::WARNING, &text);
    if longest_answer > Task::USUAL_OUTPUT_LIMIT {
        let mib = Task::USUAL_OUTPUT_LIMIT / MIB;
        warn(tr!("suite.long-answer", mib, half = mib / 2));
    }
    let folder = folder.canonicalize().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default();
    if !name.as_encoded_bytes().iter().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        warn(tr!("suite.folder-name", name = messages::name(name.as_ref())));
    }
}

fn make_folder_of(file: &Path) -> Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)
        .with_context(|| tr!("suite.no-folder", folder = messages::name(folder)))
}

fn remove(file: &Path) -> Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| tr!("suite.not-removed", file = messages::name(file))),
    }
}

/// Such as "143.05 MiB".
fn size(bytes: u64) -> String {
    indicatif::BinaryBytes(bytes).to_string()
}

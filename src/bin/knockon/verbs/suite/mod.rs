//! `suite`: the cases of `check` as files with their answers, or as a whole problem package.

pub mod record;
mod target;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use annotate_snippets::Level;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use knockon::check::{Case, Task, Verdict};
use knockon::message;

use self::record::{Record, fresh_seed};
use self::target::{Folder, Item, Target, Zip};
use crate::flags::task::command;
use crate::judge::MIB;
use crate::terminal::language::tr;
use crate::terminal::{Progress, Status, messages};

/// No more of the files that were kept are named than this.
const NAMED: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into, which is made if need be, or a name that ends in .zip
    path: PathBuf,
    /// Picks the random cases [default: the seed of the cases that are there, or else a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    /// How to name and place the files
    #[arg(long, value_enum, default_value_t = Layout::Oj)]
    layout: Layout,
    /// Leave out the cases whose answers are longer than this [default: 8 if they are numbered]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    max_output: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, as online-judge-tools reads them
    Oj,
    /// 1.in, 1.out and so on, for QDUOJ, Luogu and HUSTOJ
    Numbered,
    /// NAME.in and NAME.ans, in data/sample and data/secret
    Icpc,
    /// That data with statements, validators and solutions, for DOMjudge, Hydro and Kattis
    Package,
}

/// The least that is allowed leaves a suite with its sample and its edge cases.
fn mebibytes(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&mib| mib >= 0.001).ok_or("expected MiB, at least 0.001")
}

pub fn run(task: Task, args: &Args) -> Result<Status> {
    let (path, old) = (&*args.path, Record::read(&args.path)?);
    let seed = args.seed.or(old.as_ref().map(|old| old.seed)).unwrap_or_else(fresh_seed);
    let layout = args.layout.to_possible_value().expect("none is skipped").get_name().into();
    let record = Record { problem: problem(task), layout, seed, files: Default::default() };
    refuse_other_problem(path, &record.problem, old.as_ref())?;
    if let Some(Record { layout, .. }) = old.as_ref().filter(|_| path.is_dir()) {
        // A package is the `icpc` layout with more files.
        let kind = |layout: &str| layout.replace("package", "icpc");
        let folder = messages::name(path);
        ensure!(kind(layout) == kind(&record.layout), tr!("suite.other-layout", folder, layout));
    }
    let is_zip =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && !path.is_dir();
    let mut target: Box<dyn Target> = match is_zip {
        true => Box::new(Zip::open(path, record, old)?),
        false => Box::new(Folder::open(path, record, old)?),
    };

    let cases = write_cases(task, args, seed, &mut *target)?;
    if args.layout == Layout::Package {
        let sample = task.cases(seed).next().expect("there is a sample");
        write_package(task, path, (&sample, &cases), &mut *target)?;
    }
    let kept = target.finish()?;
    for file in kept.iter().take(NAMED) {
        messages::say(tr!("suite.kept", file = messages::name(&path.join(file))));
    }
    if kept.len() > NAMED {
        messages::say(tr!("suite.kept-more", n = kept.len() - NAMED));
    }

    let inputs = kept.iter().filter_map(|file| file.strip_suffix(".in"));
    inputs.for_each(|stem| warn_of_wrong_answer(task, args, stem));

    let (n, folder) = (cases.len(), messages::name(path));
    if args.layout == Layout::Package {
        let longest = cases.iter().map(|&(_, bytes)| bytes).max().unwrap_or(0);
        messages::say(tr!("suite.wrote-package", n, folder, seed, size = size(longest)));
        warn_of_refusal(&path.canonicalize()?, longest);
    } else {
        messages::say(tr!("suite.wrote", n, folder, seed));
    }
    Ok(Status::Done)
}

/// The command for a task's cases. `--strict` changes none of them.
fn problem(task: Task) -> String {
    command(task, "suite").replace(" --strict", "")
}

/// Writing over another problem's files would leave a suite with the cases of both.
fn refuse_other_problem(path: &Path, ours: &str, old: Option<&Record>) -> Result<()> {
    let by_settings = || Task::of_package(&fs::read_to_string(path.join("problem.yaml")).ok()?);
    let theirs = old.map(|old| old.problem.clone()).or_else(|| by_settings().map(problem));
    let theirs = theirs.unwrap_or(ours.into());
    ensure!(
        theirs == ours,
        tr!("suite.other-problem", folder = messages::name(path), theirs, ours)
    );
    Ok(())
}

/// Returns the name of each case that was written, and the bytes of its answer.
fn write_cases(
    task: Task,
    args: &Args,
    seed: u64,
    target: &mut dyn Target,
) -> Result<Vec<(String, u64)>> {
    // The judges that want numbers have no setting for a longer output in their files.
    let usual = (args.layout == Layout::Numbered).then_some(Task::USUAL_OUTPUT_LIMIT);
    let most = args.max_output.map(|mib| (mib * MIB as f64) as u64).or(usual).unwrap_or(u64::MAX);
    let (mut written, mut left_out) = (Vec::new(), Vec::new());
    let (cases, mut progress) = (task.cases(seed), Progress::new());
    let of = cases.len();
    for (index, case) in cases.enumerate() {
        progress.announce(&message!("suite.writing", number = index + 1, of, name = &case.name));
        let (stem, answer) = match args.layout {
            Layout::Oj => (case.name.clone(), "out"),
            Layout::Numbered => ((written.len() + 1).to_string(), "out"),
            _ if index == 0 => (format!("data/sample/{}", case.name), "ans"),
            _ => (format!("data/secret/{}", case.name), "ans"),
        };
        let items: [Item; 2] = [
            (format!("{stem}.in"), &|out| out.write_all(case.input.as_bytes())),
            (format!("{stem}.{answer}"), &|out| case.write_answer(out)),
        ];
        if case.answer_len <= most {
            target.write(&items)?;
            written.push((case.name.clone(), case.answer_len));
            continue;
        } else if args.layout != Layout::Numbered {
            target.leave_out(&items)?;
        }
        left_out.push(tr!("suite.left-out", name = &case.name, size = size(case.answer_len)));
    }
    drop(progress);
    left_out.iter().for_each(messages::say);
    Ok(written)
}

fn write_package(
    task: Task,
    path: &Path,
    (sample, cases): (&Case, &[(String, u64)]),
    target: &mut dyn Target,
) -> Result<()> {
    // The first packages had their time limit in this file, and DOMjudge refuses two that differ.
    let read = |file| fs::read_to_string(path.join(file)).ok();
    let seconds = read(".timelimit").and_then(|text| text.trim().parse().ok());
    let mut limits = task.limits();
    limits.time =
        seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).unwrap_or(limits.time);

    let mut is_comparing_ours = true;
    for (file, text) in task.package(limits, sample, cases) {
        // Settings that the teacher has edited, and so are kept, may compare in another way.
        if is_comparing_ours
            || !file.starts_with("output_validators") && !file.contains("extra-space")
        {
            target
                .write(&[(file.clone(), &|out: &mut dyn Write| out.write_all(text.as_bytes()))])?;
        }
        if file == "problem.yaml" {
            let is_custom = |settings: &str| settings.contains("validation: custom");
            is_comparing_ours =
                read("problem.yaml").is_none_or(|it| is_custom(&it) == is_custom(&text));
        }
    }
    Ok(())
}

/// An input that the teacher has edited needs a new answer, or the judge fails right programs.
fn warn_of_wrong_answer(task: Task, args: &Args, stem: &str) {
    let ending = if matches!(args.layout, Layout::Oj | Layout::Numbered) { "out" } else { "ans" };
    let [input, answer] = ["in", ending].map(|it| args.path.join(format!("{stem}.{it}")));
    let compared = || task.compare(fs::read(&input).ok()?, fs::File::open(&answer).ok()?).ok();
    if compared().is_none_or(|finding| finding.verdict() != Verdict::Accepted) {
        let run = command(task, "run").replace(" --strict", "");
        let [input, answer] = [input, answer].map(|path| messages::name(&path));
        messages::plain(Level::WARNING, &tr!("suite.wrong-answer", answer, input, run));
    }
}

/// Warns of what would make a judge refuse the package.
fn warn_of_refusal(path: &Path, longest_answer: u64) {
    let warn = |text: String| messages::plain(Level::WARNING, &text);
    if longest_answer > Task::USUAL_OUTPUT_LIMIT {
        let mib = Task::USUAL_OUTPUT_LIMIT / MIB;
        warn(tr!("suite.long-answer", mib, half = mib / 2));
    }
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() }.unwrap_or_default();
    if !name.as_encoded_bytes().iter().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()) {
        warn(tr!("suite.folder-name", name = messages::name(name.as_ref())));
    }
}

/// Such as "143.05 MiB".
fn size(bytes: u64) -> String {
    indicatif::BinaryBytes(bytes).to_string()
}

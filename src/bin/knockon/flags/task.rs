//! The flags that say which problem a program is for, and how it is run.

use std::time::Duration;

use knockon::check::{Limits, Strictness, Task};
use knockon::zuma::Version;

use super::{FinalArg, JudgeArg, SeedArg, between};

// A verb's own flags, and the judge. A doc comment here would become the verb's help.
#[derive(clap::Args)]
pub struct ForAccordion<Verb: clap::Args> {
    #[command(flatten)]
    pub verb: Verb,
    #[command(flatten)]
    judge: JudgeArg,
}

impl<Verb: clap::Args> ForAccordion<Verb> {
    pub fn task(&self) -> Task {
        Task::Accordion(self.judge.judge)
    }
}

// A verb's own flags, and the version of Zuma.
#[derive(clap::Args)]
pub struct ForZuma<Verb: clap::Args> {
    #[command(flatten)]
    pub verb: Verb,
    #[command(flatten)]
    version: FinalArg,
    #[command(flatten)]
    strict: StrictArg,
}

impl<Verb: clap::Args> ForZuma<Verb> {
    pub fn task(&self) -> Task {
        Task::Zuma(self.version.version(), self.strict.strictness())
    }
}

#[derive(clap::Args)]
pub struct StrictArg {
    /// Count blanks at a line's end, and the last line end, as UVa does
    #[arg(long)]
    strict: bool,
}

impl StrictArg {
    pub fn strictness(&self) -> Strictness {
        if self.strict { Strictness::Strict } else { Strictness::Lenient }
    }
}

/// The words that start a verb for a task, such as `knockon zuma check --final`.
pub fn command(task: Task, verb: &str) -> String {
    format!("knockon {} {verb}{}", task.game(), flags(task))
}

/// The flags that choose a task, each after a space.
fn flags(task: Task) -> String {
    match task {
        Task::Zuma(version, _) => {
            let version = if version == Version::Final { " --final" } else { "" };
            format!("{version}{}", if task.is_strict() { " --strict" } else { "" })
        }
        Task::Accordion(judge) if judge != Default::default() => format!(" --judge {judge}"),
        _ => String::new(),
    }
}

#[derive(clap::Args)]
pub struct TrialArgs {
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    limits: LimitArgs,
}

impl TrialArgs {
    pub fn limits(&self, task: Task) -> Limits {
        self.limits.of(task)
    }
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// The time that one run may take [default: 2, or 1 with `--judge poj`]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory that one run may use [default: 256, or 10,000 KiB with `--judge poj`]
    #[arg(long, value_name = "MIB", value_parser = between(1, 1 << 24))]
    memory_limit: Option<usize>,
}

impl LimitArgs {
    pub fn of(&self, task: Task) -> Limits {
        let usual = task.limits();
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.map_or(usual.memory, |mib| (mib as u64) << 20),
            ..usual
        }
    }

    /// All the flags that can change a verdict, such as `--strict --time-limit 5`, if there are any.
    pub fn with_flags_of(&self, task: Task) -> Option<String> {
        let time = self.time_limit.map(|it| format!(" --time-limit {}", it.as_secs_f64()));
        let memory = self.memory_limit.map(|mib| format!(" --memory-limit {mib}"));
        let all = String::from_iter([Some(flags(task)), time, memory].into_iter().flatten());
        all.strip_prefix(' ').map(Into::into)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 3600")
}

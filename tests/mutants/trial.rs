//! Checks mutants, and counts what their reports get wrong.

use std::collections::BTreeMap;
use std::fmt;

use knockon::check::{Failure, Finding, Verdict};

use super::edits::{Mutant, PROGRAMS, mutants};
use super::run::{Process, build, side_by_side, task};
use super::truth::statements;

/// These statements are true, but point nowhere.
const NO_LEADS: [&str; 4] =
    ["verdict", "trigger.scattered", "trigger.every", "trigger.nearly-every"];

#[derive(Default)]
pub struct Tally {
    pub reports: usize,
    runs: usize,
    /// How often each kind of statement was made.
    statements: BTreeMap<&'static str, usize>,
    /// Each after its mutant.
    pub false_sentences: Vec<String>,
    /// The mutants with a wrong answer and no lead.
    pub without_lead: Vec<String>,
    /// How many crash or hang with no lead. The command would look for their line in a checked
    /// build, which takes too long here.
    left_to_the_checked_build: usize,
}

/// The trial of every `step`th mutant that fails a small case, of the programs with `name` in theirs.
pub fn run(name: &str, step: usize) -> Tally {
    let (folder, mut tally) = (tempfile::tempdir().unwrap(), Tally::default());
    for program in PROGRAMS.into_iter().filter(|it| it.0.contains(name)) {
        let mutants = mutants(program);
        let executable = build(&mutants, folder.path());
        let mut unedited = mutants[0].clone();
        unedited.number = mutants.len();
        assert!(!Process::new(&unedited, &executable).is_faulty(), "{} is wrong", program.0);
        let chosen = Vec::from_iter(mutants.iter().step_by(step));
        let reports = side_by_side(&chosen, |mutant| report(Process::new(mutant, &executable)));
        for (mutant, report) in chosen.iter().zip(reports) {
            report.into_iter().for_each(|report| tally.add(mutant, report));
        }
    }
    tally
}

struct Report {
    failure: Box<Failure>,
    runs: usize,
    statements: Vec<(&'static str, String, bool)>,
}

fn report(mut process: Process) -> Option<Report> {
    let task = Some(task(process.mutant)).filter(|_| process.is_faulty())?;
    // One that overruns may fail a case once, and never again.
    let Finding::Failed(failure) = task.check(&mut process, task.limits(), 1).unwrap() else {
        return None;
    };
    Some(Report { runs: process.runs, statements: statements(&process, &failure), failure })
}

impl Tally {
    fn add(&mut self, mutant: &Mutant, Report { failure, runs, statements }: Report) {
        (self.reports, self.runs) = (self.reports + 1, self.runs + runs);
        for (key, text, is_true) in &statements {
            *self.statements.entry(key).or_default() += 1;
            if !is_true {
                self.false_sentences
                    .push(format!("{mutant}\n    {:?}\n    {key}: {text:?}", failure.input));
            }
        }
        if statements.iter().all(|(key, ..)| NO_LEADS.contains(key)) {
            match failure.verdict {
                Verdict::WrongAnswer => {
                    self.without_lead.push(format!("{mutant}\n    {:?}", failure.fault.difference))
                }
                _ => self.left_to_the_checked_build += 1,
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.false_sentences.iter().try_for_each(|it| writeln!(f, "false: {it}"))?;
        self.without_lead.iter().try_for_each(|it| writeln!(f, "no lead: {it}"))?;
        self.statements.iter().try_for_each(|(key, count)| writeln!(f, "{count:6} {key}"))?;
        writeln!(
            f,
            "\n{:6} reports, of {} runs each",
            self.reports,
            self.runs / self.reports.max(1)
        )?;
        writeln!(f, "{:6} statements", self.statements.values().sum::<usize>())?;
        writeln!(f, "{:6} false", self.false_sentences.len())?;
        writeln!(f, "{:6} wrong answers with no lead", self.without_lead.len())?;
        writeln!(
            f,
            "{:6} crashes and hangs whose lead is left to the checked build",
            self.left_to_the_checked_build
        )
    }
}

//! What `check` says of the inside of the linked-list mutants, held to what they really do.
//!
//! The truth owes nothing to the recorder: the mutant is built again, with a [probe](probe) that
//! prints its list after each line.

mod probe;
mod sentences;

use std::collections::BTreeMap;
use std::process::Command;
use std::{fmt, fs};

use regex_lite::Regex;

use self::probe::Truth;
use self::sentences::Kind;
use super::edits::{Mutant, PROGRAMS, mutants};
use super::run::{Process, build, side_by_side, task};

#[derive(Default)]
pub struct Tally {
    /// The reports that have a recording, or should have.
    pub reports: usize,
    /// A sentence is about the faulty line itself.
    blamed: usize,
    /// That, or a sentence names the change that is spoiled.
    pub named: usize,
    /// The faulty line is among those that are printed with their values.
    shown: usize,
    kinds: BTreeMap<Kind, usize>,
    pub false_sentences: Vec<String>,
    unnamed: Vec<String>,
}

/// Tries every `step`th mutant of the linked-list programs with `name` in theirs.
pub fn run(name: &str, step: usize) -> Tally {
    let (folder, mut tally) = (tempfile::tempdir().unwrap(), Tally::default());
    for program in PROGRAMS.into_iter().filter(|it| it.0.contains(name) && it.0.contains("list")) {
        let all = mutants(program);
        let executable = build(&all, folder.path());
        let chosen = Vec::from_iter(all.iter().skip(step / 2).step_by(step));
        let reports = side_by_side(&chosen, |mutant| {
            let (input, report) =
                Process::new(mutant, &executable).is_faulty().then(|| check(mutant))??;
            Some((Truth::of(mutant, &input), report))
        });
        for (mutant, (truth, report)) in
            chosen.iter().zip(reports).filter_map(|it| Some((it.0, it.1?)))
        {
            tally.add(mutant, &truth, &report);
        }
    }
    tally
}

/// The failing input and the report. `None` if the mutant passes this time, or needs a large input.
fn check(mutant: &Mutant) -> Option<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(mutant.file), mutant.source()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knockon"));
    command.arg(task(mutant).game().to_string()).args(["check", mutant.file]);
    command.args(["--lang", "en", "--save", "in", "--time-limit", "0.5"]);
    let ran = command.current_dir(folder.path()).output().unwrap();
    assert!(matches!(ran.status.code(), Some(0 | 1)), "{mutant}: {ran:?}");
    let input = fs::read_to_string(folder.path().join("in")).ok()?;
    knockon::check::inside::Inside::inputs(task(mutant), &input)?;
    Some((input, String::from_utf8(ran.stdout).unwrap()))
}

impl Tally {
    fn add(&mut self, mutant: &Mutant, truth: &Truth, report: &str) {
        let inside = report.split_once("Inside your program").map_or("", |it| it.1);
        let code = Regex::new(r"(?m)^  ([ >]) *(\d+) \| ").unwrap();
        let (mut is_blamed, mut is_named, mut is_shown) = (false, false, false);
        let holder = Regex::new(r"It keeps [^`]*`([^`]*)`").unwrap().captures(inside);
        if let Some(holder) = holder.filter(|it| &it[1] != "head") {
            self.false_sentences.push(format!("{mutant}\n{}", &holder[0]));
        }
        // The first paragraph is that summary, and a table is indented further.
        for paragraph in inside.split("\n\n").skip(1).filter(|it| !it.starts_with("    ")) {
            let words = &paragraph[..code.find(paragraph).map_or(paragraph.len(), |it| it.start())];
            let sentence = Vec::from_iter(words.split_whitespace()).join(" ");
            let (kind, is_true) = sentences::judge(&sentence, truth);
            *self.kinds.entry(kind).or_default() += 1;
            if !is_true {
                self.false_sentences.push(format!("{mutant}\n{sentence}\n{}", truth.input));
            }
            for line in code.captures_iter(paragraph).filter(|it| it[2] == mutant.line.to_string())
            {
                (is_shown, is_blamed) = (true, is_blamed || &line[1] == ">");
            }
            is_named |= kind.names_a_change();
        }
        if !is_named && !is_blamed {
            self.unnamed.push(format!("{mutant}\n{report}"));
        }
        self.reports += 1;
        self.blamed += usize::from(is_blamed);
        self.named += usize::from(is_named || is_blamed);
        self.shown += usize::from(is_shown);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.unnamed.iter().try_for_each(|it| writeln!(f, "not named: {it}"))?;
        self.false_sentences.iter().try_for_each(|it| writeln!(f, "false: {it}"))?;
        self.kinds.iter().try_for_each(|(kind, count)| writeln!(f, "{count:6} {kind:?}"))?;
        writeln!(f, "\n{:6} reports", self.reports)?;
        writeln!(f, "{:6} name the faulty line, or the change that it spoils", self.named)?;
        writeln!(f, "{:6} show the faulty line with its values", self.shown)?;
        writeln!(f, "{:6} blame the faulty line itself", self.blamed)?;
        writeln!(f, "{:6} false", self.false_sentences.len())
    }
}

//! All that a problem package holds besides its test data.
//!
//! The format is the ICPC's, in the `legacy` version, with a file more for each judge that needs
//! one. The statements and programs are the files in this folder.

mod solutions;
mod statement;

use std::slice;

use self::statement::{Statement, html};
use super::games::accordion::cases::MOST_DECKS;
use super::trial::tester::MIB;
use super::{Case, Limits, Task};
use crate::accordion::Judge;
use crate::zuma::Version;
use crate::{Language, message};

/// As Hydro is first set up, it refuses a problem whose time limits add up to more seconds than
/// this, and keeps this many bytes of a program's output.
const HYDRO_SECONDS: f64 = 60.0;
const HYDRO_OUTPUT: u64 = 32 * MIB;

impl Task {
    /// In bytes: what judges let a program print, unless its problem asks for more.
    pub const USUAL_OUTPUT_LIMIT: u64 = 8 * MIB;

    /// The files of an ICPC problem package, but for `data/`: settings, statements in English and
    /// Chinese, validators, and solutions right and wrong. Each is a path and a text.
    ///
    /// `cases` has the name of each case in `data/`, and the bytes of its answer.
    pub fn package(
        self,
        limits: Limits,
        sample: &Case,
        cases: &[(String, u64)],
    ) -> Vec<(String, String)> {
        let validator = match self {
            Self::Accordion(_) => include_str!("accordion/validate.cpp"),
            Self::Zuma(..) => {
                concat!(include_str!("zuma/track.cpp"), "\n", include_str!("zuma/validate.cpp"))
            }
        };
        let validator = fill(&[include_str!("reading.cpp"), validator].join("\n"), self);
        let statements = statements(self, limits, sample);
        let mut files = vec![
            ("problem.yaml".into(), settings(self, limits, cases)),
            ("domjudge-problem.ini".into(), format!("timelimit = {}\n", limits.time.as_secs_f64())),
            ("testdata/config.yaml".into(), for_hydro(self, limits, cases)),
            ("input_validators/validate.cpp".into(), validator),
            // DOMjudge shows one statement, under this name.
            ("problem_statement/problem.html".into(), html(&statements)),
        ];
        for it in &statements {
            let forms =
                [("md", it.markdown()), ("html", html(slice::from_ref(it))), ("tex", it.latex())];
            let path = |form| format!("problem_statement/problem.{}.{form}", it.language.code());
            files.extend(forms.map(|(form, text)| (path(form), text)));
        }
        if !self.is_strict() {
            files.push((
                "output_validators/compare.cpp".into(),
                include_str!("zuma/compare.cpp").into(),
            ));
        }
        let solutions = solutions::all(self).into_iter();
        files.extend(solutions.map(|(path, source)| (format!("submissions/{path}.cpp"), source)));
        files
    }

    /// The problem that a package was written for, by the `uuid` in its `problem.yaml`.
    pub fn of_package(settings: &str) -> Option<Self> {
        let accordion = [Judge::Uva, Judge::Poj].map(Self::Accordion);
        let zuma =
            [Version::EveryShot, Version::Final].map(|it| Self::Zuma(it, Default::default()));
        accordion.into_iter().chain(zuma).find(|&task| settings.contains(name_and_uuid(task).1))
    }
}

fn name_and_uuid(task: Task) -> (&'static str, &'static str) {
    match task {
        Task::Accordion(Judge::Poj) => {
            ("Accordion Patience", "81461f37-c8aa-44e5-86cd-119fe1b62818")
        }
        Task::Accordion(Judge::Uva) => {
            ("Accordion Patience", "59d15598-605f-4fba-b711-3aa65b2d8d09")
        }
        Task::Zuma(Version::Final, _) => {
            ("Zuma on a Long Track", "8138c4eb-69b5-4361-a107-0ca5d06cbc95")
        }
        Task::Zuma(..) => ("Zuma", "2112923d-fdcf-4add-a24b-eadf3d35d8b0"),
    }
}

fn statements(task: Task, limits: Limits, sample: &Case) -> Vec<Statement> {
    let sources = match task {
        Task::Accordion(_) => {
            [include_str!("accordion/problem.en.md"), include_str!("accordion/problem.zh.md")]
        }
        Task::Zuma(..) => [include_str!("zuma/problem.en.md"), include_str!("zuma/problem.zh.md")],
    };
    let mut answer = Vec::new();
    sample.write_answer(&mut answer).expect("writing to memory cannot fail");
    let (seconds, mib) = (limits.time.as_secs_f64().to_string(), limits.memory.div_ceil(MIB));
    let statement = |(language, source)| Statement {
        language,
        source: fill(source, task),
        limits: message!("statement.limits", seconds = &seconds, mib).text(language),
        sample: [sample.input.clone(), String::from_utf8_lossy(&answer).into()],
    };
    Language::all().zip(sources).map(statement).collect()
}

fn settings(task: Task, limits: Limits, cases: &[(String, u64)]) -> String {
    let ((name, uuid), memory) = (name_and_uuid(task), limits.memory.div_ceil(MIB));
    // Twice the answer, so that a somewhat longer output is judged wrong, and not too long.
    let output = cases.iter().map(|(_, bytes)| 2 * bytes).fold(Task::USUAL_OUTPUT_LIMIT, u64::max);
    let comparing = if task.is_strict() {
        "# Without these, a judge overlooks capitals and extra spaces.\n\
         validator_flags: case_sensitive space_change_sensitive"
    } else {
        "validation: custom"
    };
    format!(
        "name: {name}
uuid: {uuid}
source: knockon
license: permission
{comparing}
# In MiB. The time limit is in domjudge-problem.ini.
limits:
  memory: {memory}
  output: {}
",
        output.div_ceil(MIB)
    )
}

/// As many cases as Hydro will run, evenly spread from the first to the last.
fn for_hydro(task: Task, limits: Limits, cases: &[(String, u64)]) -> String {
    let cases = Vec::from_iter(cases.iter().filter(|(_, bytes)| *bytes <= HYDRO_OUTPUT));
    let count = cases.len().min((HYDRO_SECONDS / limits.time.as_secs_f64()) as usize);
    let line = |index: usize| {
        let (name, _) = cases[index * (cases.len() - 1) / (count - 1).max(1)];
        format!("  - {{ input: {name}.in, output: {name}.ans }}\n")
    };
    let (checker, lines) = (
        if task.is_strict() { "strict" } else { "default" },
        String::from_iter((0..count).map(line)),
    );
    format!(
        "# Only Hydro reads this. It refuses cases whose time limits add up to over {HYDRO_SECONDS} s.
# If you have raised its total_time_limit and stdio_size, delete this list to run them all.
checker_type: {checker}
cases:
{lines}"
    )
}

/// Fits a text to one version of its problem. `@LIMIT@` becomes the most decks, beads or shots.
/// A line that starts with a tag, such as `@final `, is kept only in the version with that tag.
fn fill(template: &str, task: Task) -> String {
    let (version, limit) = match task {
        Task::Accordion(Judge::Poj) => ("@poj ", MOST_DECKS),
        Task::Accordion(Judge::Uva) => ("@uva ", MOST_DECKS),
        Task::Zuma(version @ Version::Final, _) => ("@final ", version.limit()),
        Task::Zuma(version, _) => ("@every ", version.limit()),
    };
    let tags = [version, if task.is_strict() { "@strict " } else { "@lenient " }];
    let text = template.replace("@LIMIT@", &limit.to_string());
    let lines =
        text.lines().map(|line| tags.iter().find_map(|tag| line.strip_prefix(tag)).unwrap_or(line));
    lines.filter(|line| !line.starts_with('@')).flat_map(|line| [line, "\n"]).collect()
}

//! All that a problem package holds besides its test data.
//!
//! The format is the ICPC's, in the `legacy` version, which Kattis and DOMjudge both read. The
//! statements and programs are the files in this folder.

mod seal;
mod solutions;

use super::Task;
use super::games::accordion::cases::MOST_DECKS;
use super::trial::tester::MIB;
use crate::accordion::Judge;
use crate::zuma::Version;

/// One text file of a problem package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackageFile {
    /// From the package's folder, with `/` between the parts.
    pub path: String,
    /// What it holds.
    pub text: String,
}

impl PackageFile {
    /// Whether writing this file over `old` would lose nobody's work. That is so if `old` is the
    /// same text, or is from another package and has not been edited since.
    pub fn can_replace(&self, old: &[u8]) -> bool {
        str::from_utf8(old).is_ok_and(|old| old == self.text || seal::is_intact(old))
    }

    /// A file that ends with a checksum. `comment` is what starts a comment in its language.
    fn sealed(path: &str, text: &str, comment: &str) -> Self {
        Self { path: path.to_owned(), text: seal::add(text, comment) }
    }
}

impl Task {
    /// In bytes: what judges let a program print, unless its problem asks for more.
    pub const USUAL_OUTPUT_LIMIT: u64 = 8 * MIB;

    /// The files of an ICPC problem package, but for `data/`: settings, statements in English and
    /// Chinese, an input validator, and solutions right and wrong.
    ///
    /// `longest_answer` is in bytes, and decides the output limit.
    pub fn package(self, longest_answer: u64) -> Vec<PackageFile> {
        let (english, chinese, validator) = match self {
            Self::Accordion(_) => (
                include_str!("accordion/problem.en.tex"),
                include_str!("accordion/problem.zh.tex"),
                include_str!("accordion/validate.cpp"),
            ),
            Self::Zuma(..) => (
                include_str!("zuma/problem.en.tex"),
                include_str!("zuma/problem.zh.tex"),
                concat!(include_str!("zuma/track.cpp"), "\n", include_str!("zuma/validate.cpp")),
            ),
        };
        let chinese = [include_str!("chinese-font.tex"), chinese].join("\n");
        let validator = [include_str!("strict.cpp"), validator].join("\n");
        let seconds = self.limits().time.as_secs();
        let mut files = vec![
            PackageFile::sealed("problem.yaml", &settings(self, longest_answer), "#"),
            // This format has no time limit in problem.yaml. The file can hold no comment.
            PackageFile { path: ".timelimit".into(), text: format!("{seconds}\n") },
            PackageFile::sealed("problem_statement/problem.en.tex", &fill(english, self), "%"),
            PackageFile::sealed("problem_statement/problem.zh.tex", &fill(&chinese, self), "%"),
            PackageFile::sealed("input_validators/validate.cpp", &fill(&validator, self), "//"),
        ];
        files.extend(solutions::all(self).iter().map(|(path, source)| {
            PackageFile::sealed(&format!("submissions/{path}.cpp"), source, "//")
        }));
        files
    }

    /// The task that a package was written for. `read` gives the text at a [`PackageFile::path`].
    ///
    /// It is known by the `uuid` in its settings, or else by a statement that nobody has edited.
    pub fn of_package(read: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let tasks = [
            Self::Accordion(Judge::Uva),
            Self::Accordion(Judge::Poj),
            Self::Zuma(Version::EveryShot, Default::default()),
            Self::Zuma(Version::Final, Default::default()),
        ];
        let settings = read("problem.yaml").unwrap_or_default();
        let is_same_statement = |file: &PackageFile| {
            file.path.ends_with(".tex")
                && read(&file.path).is_some_and(|old| old.lines().eq(file.text.lines()))
        };
        let by_uuid = tasks.into_iter().find(|&task| settings.contains(name_and_uuid(task).1));
        by_uuid.or_else(|| tasks.into_iter().find(|it| it.package(0).iter().any(is_same_statement)))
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

fn settings(task: Task, longest_answer: u64) -> String {
    let (name, uuid) = name_and_uuid(task);
    let memory = task.limits().memory.div_ceil(MIB);
    // Twice the answer, so that a somewhat longer output is judged wrong, and not too long.
    let output = longest_answer.saturating_mul(2).max(Task::USUAL_OUTPUT_LIMIT).div_ceil(MIB);
    format!(
        "name: {name}
uuid: {uuid}
source: knockon
license: permission
# Without these, a judge overlooks capitals and extra spaces.
validator_flags: case_sensitive space_change_sensitive
# In MiB. The time limit is in the file .timelimit.
limits:
  memory: {memory}
  output: {output}
"
    )
}

/// Fits a text to one version of its problem. `@LIMIT@` becomes the most decks, beads or shots.
/// A line that starts with a tag, such as `@final `, is kept only in the version with that tag.
fn fill(template: &str, task: Task) -> String {
    let (tag, limit) = match task {
        Task::Accordion(Judge::Poj) => ("@poj ", MOST_DECKS),
        Task::Accordion(Judge::Uva) => ("@uva ", MOST_DECKS),
        Task::Zuma(version @ Version::Final, _) => ("@final ", version.limit()),
        Task::Zuma(version, _) => ("@every ", version.limit()),
    };
    let text = template.replace("@LIMIT@", &limit.to_string());
    let lines = text.lines().map(|line| line.strip_prefix(tag).unwrap_or(line));
    lines.filter(|line| !line.starts_with('@')).flat_map(|line| [line, "\n"]).collect()
}

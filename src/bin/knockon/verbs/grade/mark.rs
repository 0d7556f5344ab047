//! One student's row.

use std::collections::BTreeMap;

use knockon::check::{Grade, Verdict};
use serde::{Deserialize, Serialize};

use super::score::{self, Weights};
use crate::terminal::language::tr;

/// The fields are the columns of the CSV and the JSON. What was not graded is `None`, never 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mark {
    /// The student's, or else that of the file or folder.
    pub name: String,
    /// A code such as `WA`.
    pub verdict: Option<String>,
    /// How many cases have the verdict AC.
    pub passed: Option<usize>,
    /// How many there are, whether or not all were run.
    pub cases: usize,
    /// The name of its first mistake, such as `no-chains`.
    pub mistake: Option<String>,
    /// The most time of any case.
    pub seconds: Option<f64>,
    /// The most memory of any case, in bytes.
    pub memory: Option<u64>,
    /// The student's number.
    pub id: Option<String>,
    pub score: Option<f64>,
    /// The points of each group.
    pub rules: Option<f64>,
    pub edges: Option<f64>,
    pub size: Option<f64>,
    pub format: Option<f64>,
    /// `None` for cases that the teacher wrote.
    pub seed: Option<u64>,
    /// What the teacher should know, such as why it was not graded.
    pub note: Option<String>,
    /// For cases that have no seed, a name that changes with them, such as `tests-1f0c33a7`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tests: Option<String>,
    /// The flags that can change a verdict, such as `--strict --time-limit 5`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graded_with: Option<String>,
    /// Each case's verdict, which only the JSON has.
    pub verdicts: BTreeMap<String, Option<String>>,
}

impl Mark {
    /// This mark, with the results of a program that was run.
    pub fn graded(self, grade: &Grade, weights: Weights) -> Self {
        let parts = score::parts(grade, weights);
        let [rules, edges, size, format] =
            parts.each_ref().map(|part| Some(score::rounded(part.as_ref()?.points)));
        let code = |verdict: Verdict| verdict.code().to_owned();
        Self {
            verdict: Some(code(grade.finding.verdict())),
            passed: Some(grade.passed()),
            mistake: grade.finding.mistake().map(|mistake| mistake.name.into()),
            seconds: Some(grade.usage.seconds()),
            memory: grade.usage.known_memory(),
            score: Some(score::total(&parts)),
            rules,
            edges,
            size,
            format,
            verdicts: grade
                .cases
                .iter()
                .map(|it| (it.name.clone(), it.verdict.map(code)))
                .collect(),
            ..self
        }
    }

    /// This mark, for a program that does not compile.
    pub fn not_built(self) -> Self {
        let [score, rules, edges, size, format] = [Some(0.0); 5];
        let verdict = Some(Verdict::CompileError.code().into());
        Self { verdict, passed: Some(0), score, rules, edges, size, format, ..self }
    }

    /// What tells its cases from others, for the column `seed`.
    pub fn origin(&self) -> Option<String> {
        self.seed.map(|seed| seed.to_string()).or(self.tests.clone())
    }

    pub fn add_note(&mut self, more: String) {
        self.note = Some(match self.note.take() {
            Some(note) => tr!("grade.two-notes", note, more),
            None => more,
        });
    }

    /// The student's number and name, as far as they are known.
    pub fn title(&self) -> String {
        let id = self.id.as_ref().filter(|&id| *id != self.name);
        id.map_or(self.name.clone(), |id| format!("{id} {}", self.name))
    }
}

//! A class's results: a mark for each submission, and what they have in common.

use std::collections::BTreeMap;

use knockon::check::{Grade, Verdict};

/// How one submission did: a row of the teacher's table.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Mark {
    /// Of its file or folder.
    pub name: String,
    /// A code such as `WA`, or `None` if it could not be graded.
    pub verdict: Option<String>,
    /// How many cases it passed.
    pub passed: usize,
    /// How many there are, whether or not all were run.
    pub cases: usize,
    /// The name of its first mistake, such as `no-chains`.
    pub mistake: Option<String>,
    /// The most time of any case.
    pub seconds: Option<f64>,
    /// The most memory of any case, in bytes.
    pub memory: Option<u64>,
}

impl Mark {
    /// The mark of a submission that was run.
    pub fn new(name: &str, grade: &Grade) -> Self {
        Self {
            passed: grade.passed(),
            mistake: grade.finding.mistake().map(|mistake| mistake.name.into()),
            seconds: Some(grade.usage.seconds()),
            memory: grade.usage.known_memory(),
            ..Self::not_run(name, Some(grade.finding.verdict()), grade.cases.len())
        }
    }

    /// The mark of one that passed no case, because none was run.
    pub fn not_run(name: &str, verdict: Option<Verdict>, cases: usize) -> Self {
        let verdict = verdict.map(|verdict| verdict.code().into());
        Self { name: name.into(), verdict, cases, ..Self::default() }
    }

    /// Its name as a cell of a spreadsheet. One that would be taken for a formula, or changed as
    /// `007` and `1-2` are, starts with an apostrophe.
    pub fn name_as_text(&self) -> String {
        let name = &self.name;
        let is_formula = name.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']);
        let is_numeric = name.starts_with(|c: char| c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_digit() || ".,-:%eE ".contains(c));
        // From twelve digits on, Excel shows a number as 2.02E+11.
        let is_kept =
            name.len() < 12 && name.parse::<u64>().is_ok_and(|it| it.to_string() == *name);
        if is_formula || is_numeric && !is_kept { format!("'{name}") } else { name.clone() }
    }
}

/// The marks of a class.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// In order of name.
    marks: Vec<Mark>,
    /// How many submissions failed each case.
    failures: BTreeMap<String, usize>,
}

impl Class {
    /// Adds a mark, with the names of the cases that were run and failed.
    pub fn add(&mut self, mark: Mark, failed: impl IntoIterator<Item = String>) {
        let place = self.marks.partition_point(|other| other.name <= mark.name);
        self.marks.insert(place, mark);
        failed.into_iter().for_each(|case| *self.failures.entry(case).or_default() += 1);
    }

    /// In order of name.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// How many have each verdict, commonest first.
    pub fn verdicts(&self) -> Vec<(&str, usize)> {
        commonest(self.marks.iter().filter_map(|mark| Some((mark.verdict.as_deref()?, 1))))
    }

    /// How many made each mistake, commonest first.
    pub fn mistakes(&self) -> Vec<(&str, usize)> {
        commonest(self.marks.iter().filter_map(|mark| Some((mark.mistake.as_deref()?, 1))))
    }

    /// How many failed each case, most first.
    pub fn failed_cases(&self) -> Vec<(&str, usize)> {
        commonest(self.failures.iter().map(|(case, &count)| (case.as_str(), count)))
    }
}

/// Adds up the counts of each name. Ties are in order of name.
fn commonest<'a>(counts: impl Iterator<Item = (&'a str, usize)>) -> Vec<(&'a str, usize)> {
    let mut totals = BTreeMap::new();
    counts.for_each(|(name, count)| *totals.entry(name).or_default() += count);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_keeps_every_name_as_it_is() {
        let cell = |name| Mark::not_run(name, None, 0).name_as_text();
        for name in ["=1+1", "+86", "-x.cpp", "@li", " =A1", "007", "1-2", "1e5", "202312345678"] {
            assert_eq!(cell(name), format!("'{name}"));
        }
        for name in ["张三.cpp", "2023123456", "007.cpp", "e", "a=b"] {
            assert_eq!(cell(name), name);
        }
    }

    #[test]
    fn the_commonest_come_first_whatever_the_order_of_grading() {
        let mut class = Class::default();
        for (name, mistake, failed) in
            [("c", "dash", "2"), ("a", "no-chains", "2 3"), ("b", "no-chains", "1 2")]
        {
            let mark = Mark::not_run(name, Some(Verdict::WrongAnswer), 3);
            class.add(
                Mark { mistake: Some(mistake.into()), ..mark },
                failed.split(' ').map(Into::into),
            );
        }
        assert!(class.marks().iter().map(|mark| &mark.name).eq(["a", "b", "c"]));
        assert_eq!(class.verdicts(), [("WA", 3)]);
        assert_eq!(class.mistakes(), [("no-chains", 2), ("dash", 1)]);
        assert_eq!(class.failed_cases(), [("2", 3), ("1", 1), ("3", 1)]);
    }
}

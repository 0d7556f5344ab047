//! The marks file, which the teacher edits too.
//!
//! A student's row is found by their number, or else by name. Only our columns of that row are
//! written, and only with a new grade: every other cell stays as it was.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use knockon::text::printable;
use serde_json::Value;

use super::mark::Mark;
use super::roster::{Roster, Student, is_same_number};
use super::score::{GROUPS, Weights};
use super::spreadsheet::{self, Table, cell};
use crate::judge::code::regex;
use crate::terminal::language::tr;
use crate::terminal::messages;

const COLUMNS: [&str; 15] = [
    "name", "verdict", "passed", "cases", "mistake", "seconds", "memory", "id", "score", "rules",
    "edges", "size", "format", "seed", "note",
];
/// One more column, which is added once a row needs it.
const GRADED_WITH: &str = "graded_with";
/// Every release has written the first this many columns. A file without them is not ours.
const ALWAYS: usize = 7;
/// Rounding alone can put a score this far from the sum of its parts.
const ROUNDING: f64 = 0.26;

/// How the column `seed` begins for the teacher's own cases.
pub const TESTS: &str = "tests-";

/// The first row has the headings.
pub struct Sheet(Table);

impl Sheet {
    pub fn new() -> Self {
        Self(Table { rows: vec![COLUMNS.map(Into::into).into()], delimiter: b',' })
    }

    /// The marks in a file, or none if there is no such file yet.
    pub fn read(path: &Path) -> Result<Self> {
        if !path.is_file() {
            return Ok(Self::new());
        }
        let file = messages::name(path);
        let table = Table::read(path).with_context(|| tr!("sheet.unreadable", file = &file))?;
        let mut sheet = if table.rows.is_empty() { Self::new() } else { Self(table) };
        let is_ours = COLUMNS[..ALWAYS].iter().all(|name| sheet.column(name).is_some());
        ensure!(is_ours, tr!("sheet.not-ours", file));
        // The first release's files lack the later columns, so a `score` in one is the teacher's.
        let later = Vec::from_iter(COLUMNS[ALWAYS..].iter().filter_map(|it| sheet.column(it)));
        if 2 * later.len() < COLUMNS.len() - ALWAYS {
            later.into_iter().for_each(|column| sheet.0.rows[0][column] += " (yours)");
        }
        let missing = Vec::from_iter(COLUMNS.into_iter().filter(|it| sheet.column(it).is_none()));
        sheet.add_columns(&missing);
        Ok(sheet)
    }

    /// New columns go to the right of every cell, even of one under no heading.
    fn add_columns(&mut self, names: &[&str]) {
        let rows = &mut self.0.rows;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width + names.len(), String::new()));
        rows[0].splice(width.., names.iter().map(|&name| name.into()));
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.0.to_bytes()
    }

    /// The students whose numbers it has.
    pub fn roster(&self) -> Roster {
        let student = |row| {
            let id = Some(self.get(row, "id")?.into());
            let name = self.get(row, "name").unwrap_or_default().into();
            Some(Student { id, name, ..Student::default() })
        };
        Roster { students: self.rows().filter_map(student).collect() }
    }

    /// The seed that its marks were given with.
    pub fn seed(&self) -> Result<Option<u64>> {
        let seed = self.rows().find_map(|row| self.get(row, "seed"));
        let seed = seed.filter(|seed| !seed.starts_with(TESTS));
        seed.map(|seed| seed.parse().ok().with_context(|| tr!("sheet.bad-seed", seed))).transpose()
    }

    /// The weights that its marks were given with, if they are known not to be `these`. They are
    /// the points of a right program.
    pub fn weights_other_than(&self, Weights(these): Weights) -> Option<Weights> {
        let is_full = |&row: &usize| {
            self.get(row, "verdict") == Some("AC") && (self.sum(row) - 100.0).abs() < ROUNDING
        };
        let row = self.rows().find(is_full)?;
        // A group with no case has no points, and the others have shared its weight.
        let points = GROUPS.map(|group| self.number(row, group));
        let total: f64 = points.iter().zip(these).filter_map(|(own, it)| own.and(Some(it))).sum();
        let is_same = |(own, weight): (&Option<f64>, f64)| {
            own.is_none_or(|own| (own - 100.0 * weight / total).abs() < 0.1)
        };
        let theirs = Weights(std::array::from_fn(|it| points[it].unwrap_or(these[it])));
        (!points.iter().zip(these).all(is_same)).then_some(theirs)
    }

    /// The rows that were graded on another number of cases than this mark, or with another seed.
    pub fn on_other_cases(&self, mark: &Mark) -> impl Iterator<Item = usize> {
        let differs = |row, column, ours: Option<String>| {
            self.get(row, column).is_some_and(|theirs| Some(theirs) != ours.as_deref())
        };
        self.rows().filter(move |&row| {
            self.is_graded(row)
                && (differs(row, "cases", Some(mark.cases.to_string()))
                    || differs(row, "seed", mark.origin()))
        })
    }

    /// The flags that these rows were graded with, if each row has one that this mark lacks. A flag
    /// that is added or given another value is the teacher's choice, such as more time for one student.
    pub fn forgotten_flags(&self, rows: &[usize], mark: &Mark) -> Option<&str> {
        let given = mark.graded_with.as_deref().unwrap_or_default();
        let is_forgotten = |word: &str| word.starts_with("--") && !given.contains(word);
        let flags = |&row| self.get(row, GRADED_WITH).filter(|it| it.split(' ').any(is_forgotten));
        rows.iter().map(flags).collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|it| it.len())
    }

    /// A student's row. Before there was a roster, it had the name of one of their `pieces`.
    pub fn find(&self, mark: &Mark, pieces: &[String]) -> Option<usize> {
        let has_number = |&row: &usize| {
            self.get(row, "id").zip(mark.id.as_deref()).is_some_and(|(a, b)| is_same_number(a, b))
        };
        let named = |name: &String| {
            let name = cell(name);
            let has_name = |row| self.get(row, "name") == Some(spreadsheet::text(&name));
            self.rows().find(|&row| self.get(row, "id").is_none() && has_name(row))
        };
        let own = mark.id.is_none().then_some(&mark.name);
        self.rows().find(has_number).or_else(|| pieces.iter().chain(own).find_map(named))
    }

    pub fn is_graded(&self, row: usize) -> bool {
        self.get(row, "verdict").is_some()
    }

    /// Enters a mark. Returns a warning if something is kept in place of it, or if it is lower.
    pub fn enter(&mut self, mark: &Mark, pieces: &[String]) -> Option<String> {
        let old = self.find(mark, pieces);
        if old.is_some() && pieces.is_empty() {
            return None;
        }
        let row = old.unwrap_or_else(|| {
            self.0.rows.push(vec![String::new(); self.0.rows[0].len()]);
            self.0.rows.len() - 1
        });
        if mark.verdict.is_none() && self.is_graded(row) {
            return Some(tr!("sheet.kept-mark", name = mark.title()));
        }
        // A score that is not the sum of its parts was typed by the teacher.
        let is_sum =
            self.number(row, "score").is_some_and(|it| (it - self.sum(row)).abs() < ROUNDING);
        let has_parts = GROUPS.iter().any(|group| self.get(row, group).is_some());
        let typed = self.get(row, "score").filter(|_| !(is_sum && has_parts)).map(String::from);

        // An older submission, graded again, must not take a better score away without a trace.
        let higher =
            self.number(row, "score").filter(|&old| typed.is_none() && Some(old) > mark.score);
        let higher = higher.map(|old| tr!("sheet.was-higher", old = old.to_string()));
        let note = self.note(row, mark, higher.as_deref());

        let fields = serde_json::to_value(mark).expect("a mark is plain data");
        for name in COLUMNS.into_iter().filter(|&name| name != "score" || typed.is_none()) {
            let text = match (&fields[name], fields[name].as_f64()) {
                _ if name == "note" => note.clone(),
                _ if name == "seed" => cell(&mark.origin().unwrap_or_default()),
                (Value::String(text), _) => cell(text),
                (_, Some(number)) if self.0.delimiter == b';' => {
                    number.to_string().replace('.', ",")
                }
                (_, Some(number)) => number.to_string(),
                _ if mark.verdict.is_none() => continue,
                _ => String::new(),
            };
            let column = self.column(name).expect("all our columns are there");
            self.0.rows[row][column] = text;
        }
        if mark.verdict.is_some() {
            self.enter_flags(row, mark.graded_with.as_deref());
        }
        if let Some(higher) = higher {
            return Some(format!("{}: {higher}", mark.title()));
        }
        let (typed, score) = typed.zip(mark.score)?;
        Some(tr!("sheet.kept-score", name = mark.title(), typed, score = score.to_string()))
    }

    fn enter_flags(&mut self, row: usize, flags: Option<&str>) {
        if flags.is_some() && self.column(GRADED_WITH).is_none() {
            self.add_columns(&[GRADED_WITH]);
        }
        if let Some(column) = self.column(GRADED_WITH) {
            self.0.rows[row][column] = cell(flags.unwrap_or_default());
        }
    }

    /// Our note is in brackets, and takes the place of our last. The rest of the cell stays.
    fn note(&self, row: usize, mark: &Mark, more: Option<&str>) -> String {
        let old = self.column("note").map_or("", |column| &self.0.rows[row][column]);
        let rest = regex!(r"\[knockon: [^\]]*\]").replace(old, "");
        let ours =
            mark.note.as_ref().map(|it| format!("[knockon: {}]", printable(it).replace(']', ")")));
        let parts = [ours.as_deref(), Some(rest.trim()), more].into_iter().flatten();
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        1..self.0.rows.len()
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.0.rows[0].iter().position(|heading| heading.trim() == name)
    }

    /// A cell's text, unless it is empty.
    fn get(&self, row: usize, column: &str) -> Option<&str> {
        Some(spreadsheet::text(&self.0.rows[row][self.column(column)?])).filter(|it| !it.is_empty())
    }

    fn number(&self, row: usize, column: &str) -> Option<f64> {
        self.get(row, column)?.replace(',', ".").parse().ok()
    }

    /// The points of all the groups.
    fn sum(&self, row: usize) -> f64 {
        GROUPS.iter().filter_map(|group| self.number(row, group)).sum()
    }
}

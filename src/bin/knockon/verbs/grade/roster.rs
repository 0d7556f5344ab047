//! A class's students, and whose number is in a path.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::spreadsheet::{self, Table};
use crate::judge::code::regex;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// Headings, in lower case and without spaces. Of two in one roster, the earlier is the student's
/// number. The other may be a course system's, which it puts in the names of files.
const NUMBER: [&str; 14] = [
    "学号",
    "学生学号",
    "学号/工号",
    "studentnumber",
    "studentno",
    "studentid",
    "idnumber",
    "sisuserid",
    "id",
    "userid",
    "identifier",
    "username",
    "number",
    "no",
];
const NAME: [&str; 6] = ["姓名", "学生姓名", "name", "fullname", "studentname", "student"];
const FIRST_NAME: [&str; 3] = ["firstname", "givenname", "名"];
const LAST_NAME: [&str; 4] = ["lastname", "surname", "familyname", "姓"];

/// Canvas has a row of this name above the students.
const CANVAS_TOTALS: &str = "Points Possible";

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Student {
    /// Their number, which may have letters in it.
    pub id: Option<String>,
    pub name: String,
    /// Their other numbers, such as the one that Canvas or Moodle gave them.
    pub aliases: Vec<String>,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let roster = Table::read(path).and_then(|table| Self::of(&table.rows));
        roster.with_context(|| tr!("roster.unreadable", file = messages::name(path)))
    }

    fn of(rows: &[Vec<String>]) -> Result<Self> {
        let rows =
            rows.iter().map(|row| Vec::from_iter(row.iter().map(|it| spreadsheet::text(it))));
        let rows = Vec::from_iter(rows.filter(|row| row.iter().any(|cell| !cell.is_empty())));
        let (first, numbers, names) = columns(&rows)?;
        let mut students = Vec::<Student>::new();
        for row in &rows[first..] {
            let cell = |&column: &usize| row.get(column).copied().filter(|it| !it.is_empty());
            let name = Vec::from_iter(names.iter().filter_map(cell)).join(" ");
            let plain = |column| {
                plain_number(cell(column).unwrap_or_default().trim_start_matches("Participant "))
            };
            // A short one, such as the number of a row, would be in many paths by chance.
            let aliases = numbers[1..].iter().map(plain).filter(|it| regex!(r"\d{3}").is_match(it));
            let (own, mut aliases) = (plain(&numbers[0]), Vec::from_iter(aliases));
            let is_moodles = cell(&numbers[0]).is_some_and(|it| it.starts_with("Participant "));
            aliases.extend(is_moodles.then(|| own.clone()));
            let id = &*aliases.first().filter(|_| own.is_empty()).cloned().unwrap_or(own);
            let start = || row.concat().lines().next().unwrap_or_default().to_owned();
            ensure!(
                !name.contains('\n') && !id.contains('\n'),
                tr!("roster.quote", text = start())
            );
            ensure!(!regex!(r"(?i)^\d[.,]?\d*e\+\d+$").is_match(id), tr!("roster.rounded", id));
            let name = if name.is_empty() { id.into() } else { name };
            let student = Student { id: (!id.is_empty()).then(|| id.into()), name, aliases };
            // Two lists that were pasted together repeat their headings, and may repeat a student.
            if !student.name.contains(char::is_alphanumeric)
                || student.name == CANVAS_TOTALS
                || students.contains(&student)
                || rows[..first].contains(row)
            {
                continue;
            }
            let is_taken = |it: &Student| it.id.as_deref().is_some_and(|it| is_same_number(it, id));
            ensure!(!students.iter().any(is_taken), tr!("roster.twice", id));
            students.push(student);
        }
        ensure!(students.iter().any(|it| it.id.is_some()), tr!("roster.no-numbers"));
        Ok(Self { students })
    }

    /// The places of the students whose short number begins this name, as 3 does `03-Carol.py`.
    pub fn beginning(&self, name: &str) -> impl Iterator<Item = usize> {
        let number = name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let begins =
            move |id: &String| is_short(id) && !number.is_empty() && is_same_number(id, number);
        (0..self.students.len()).filter(move |&place| self.students[place].id.iter().any(begins))
    }

    /// The places of the students whose number is in any of these paths, unless it is short.
    pub fn fitting(&self, paths: impl IntoIterator<Item = impl AsRef<str>>) -> BTreeSet<usize> {
        let paths =
            Vec::from_iter(paths.into_iter().map(|it| it.as_ref().to_lowercase())).join("/");
        // These are no student numbers: that of a second upload, and Moodle's own.
        let rest = regex!(r"\(\d\)|_\d+_assignsubmission_").replace_all(&paths, "/");
        let fits = |student: &Student| {
            student.id.iter().any(|id| !is_short(id) && holds(&rest, id))
                || student.aliases.iter().any(|alias| holds(&paths, alias))
        };
        (0..self.students.len()).filter(|&place| fits(&self.students[place])).collect()
    }
}

/// The first row of students, the columns of their numbers, and the columns of their names.
fn columns(rows: &[Vec<&str>]) -> Result<(usize, Vec<usize>, Vec<usize>)> {
    for (index, row) in rows.iter().enumerate() {
        let plain = |cell: &&str| cell.to_lowercase().replace([' ', '　', '_', '.', '*'], "");
        let headings = Vec::from_iter(row.iter().map(plain));
        let find =
            |words: &[&str]| words.iter().find_map(|it| headings.iter().position(|h| h == it));
        let numbers = Vec::from_iter(NUMBER.iter().filter_map(|word| find(&[word])));
        if !numbers.is_empty() {
            let halves = [find(&FIRST_NAME), find(&LAST_NAME)].into_iter().flatten();
            let mut names = find(&NAME).map_or(Vec::from_iter(halves), |name| vec![name]);
            names.sort_unstable();
            return Ok((index + 1, numbers, names));
        }
    }
    // With no heading that we know, the numbers are the one column that has one in every row.
    let is_number = |cell: &&str| regex!(r"^[\w.+-]*\d[\w-]*$").is_match(cell);
    let first = rows.iter().position(|row| row.iter().any(is_number)).unwrap_or(0);
    let width = rows.get(first).map_or(0, Vec::len);
    let has_numbers =
        |&column: &usize| rows[first..].iter().all(|row| row.get(column).is_some_and(is_number));
    match Vec::from_iter((0..width).filter(has_numbers))[..] {
        [number] => Ok((first, vec![number], Vec::from_iter((0..width).find(|&it| it != number)))),
        _ => bail!(tr!("roster.no-numbers")),
    }
}

/// A number as it stands in a file's name, where a sheet may show `2,023,001` or `2023001.0`.
fn plain_number(cell: &str) -> String {
    let narrow = |c: char| {
        if ('０'..='９').contains(&c) { (c as u32 - '０' as u32).to_string() } else { c.into() }
    };
    let text: String = cell.chars().map(narrow).collect();
    if regex!(r"^\d{1,3}([,. \xa0]\d{3})+$").is_match(&text) {
        text.replace(|c: char| !c.is_ascii_digit(), "")
    } else {
        regex!(r"^(\d+)[.,]0+$").replace(&text, "$1").into()
    }
}

/// A seat number, which is in many paths by chance, as 1 is in `hw1.py`.
fn is_short(id: &str) -> bool {
    id.parse::<u32>().is_ok_and(|number| number < 1000)
}

/// Excel drops the zeros in front of a number.
fn significant(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}

pub fn is_same_number(one: &str, other: &str) -> bool {
    significant(one) == significant(other)
}

/// Whether a number is in a text as a whole: `2023001` is in `hw2023001.c`, but not in `20230012.c`.
fn holds(text: &str, id: &str) -> bool {
    let id = significant(id);
    let goes_on = |one: Option<char>, other: Option<char>| {
        let both =
            |test: fn(&char) -> bool| [one, other].iter().all(|it| it.as_ref().is_some_and(test));
        both(char::is_ascii_digit) || both(char::is_ascii_alphabetic)
    };
    !id.is_empty()
        && text.match_indices(&id).any(|(at, _)| {
            let before = text[..at].trim_end_matches('0').chars().next_back();
            let after = text[at + id.len()..].chars().next();
            !goes_on(before, id.chars().next()) && !goes_on(id.chars().next_back(), after)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roster(text: &str) -> Result<Roster> {
        Roster::of(&Vec::from_iter(text.lines().map(|it| it.split(',').map(Into::into).collect())))
    }

    #[test]
    fn the_columns_are_found_as_schools_lay_them_out() {
        for text in [
            "id,name\n2023001,Li Si",
            "2023001,Li Si",
            "id,name\n-,-\n２０２３００１,Li Si\n2023001.0,Li Si\n2 023 001,Li Si",
            "Li Si,'2023001\n,",
            "Class 3,\n序号,学 号,姓名\n1,2023001,Li Si\n序号,学 号,姓名\n1,2023001,Li Si",
            "First name,Last name,ID number\nLi,Si,=\"2023001\"",
            "Student,ID,SIS User ID\nLi Si,77,2023001",
            "Matrikel,Person\n2023001,Li Si",
        ] {
            let student =
                Student { id: Some("2023001".into()), name: "Li Si".into(), aliases: Vec::new() };
            assert_eq!(roster(text).unwrap().students, [student], "{text}");
        }
    }

    #[test]
    fn a_course_systems_own_numbers_fit_too() {
        let canvas = "Student,ID,SIS User ID\nPoints Possible,,\nLi Si,4021,2023001";
        let moodle = "Identifier,Full name,ID number\nParticipant 4021,Li Si,2023001";
        for (text, path) in
            [(canvas, "lisi_4021_77310_a.c"), (moodle, "Li Si_4021_assignsubmission_file")]
        {
            let roster = roster(text).unwrap();
            assert_eq!(Vec::from_iter(roster.fitting([path])), [0]);
            assert_eq!(roster.students[0].id.as_deref(), Some("2023001"));
        }
    }

    #[test]
    fn a_roster_that_could_be_misread_is_refused() {
        for text in ["", "Li Si\nWang Wu", "1,2023001,Li", "id\n2.02E+11", "7,Li\n007,Wang"] {
            assert!(roster(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_number_fits_only_as_a_whole() {
        let roster = roster("id\n2023001\nB17\n1").unwrap();
        let fitting = |path| Vec::from_iter(roster.fitting([path]));
        assert_eq!(fitting("张三2023001/hw(1).c"), [0]);
        assert_eq!(fitting("002023001_b17.c"), [0, 1]);
        assert!(roster.beginning("01-Ann.py").eq([2]) && roster.beginning("hw1.py").count() == 0);
        for path in [
            "Carol/hw1.py",
            "Carol/1.py",
            "20230012.c",
            "102023001.c",
            "ab17.c",
            "Li_1_assignsubmission_file",
        ] {
            assert!(fitting(path).is_empty(), "{path}");
        }
    }
}

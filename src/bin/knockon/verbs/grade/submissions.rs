//! Sorting an export's files into one submission for each student.
//!
//! Each file or folder at the top is one piece of work, and so are the files that Canvas has
//! flattened out of one. With a roster, the pieces that have a student's number in their paths
//! are that student's.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::export::{Entry, Export, Files};
use super::roster::Roster;
use crate::judge::code::regex;
use crate::terminal::language::tr;

/// Moodle's folder for a student is named as `Li Si_4021_assignsubmission_file` is.
const MOODLE: &str = "_assignsubmission_";
/// This many numbers are shown of a submission that fits several students.
const SHOWN: usize = 4;
/// One program for these games has no more files than this.
const FEW: usize = 8;

#[derive(Default)]
pub struct Submission<'a> {
    /// The student's number, if the roster gives one.
    pub id: Option<String>,
    /// The student's, or else that of the file or folder.
    pub name: String,
    /// The names of its pieces. There are none for a student who handed in nothing.
    pub pieces: Vec<String>,
    /// Why it belongs to no student of the roster.
    pub doubt: Option<String>,
    entries: Vec<&'a Entry>,
}

impl Submission<'_> {
    /// Its files, with those from Canvas under the names that the student gave them.
    pub fn read(&self, export: &Export) -> Result<Files> {
        let mut files = export.read(&self.entries)?;
        for (path, text) in std::mem::take(&mut files.texts) {
            let own = canvas(&path).map(|(student, name)| format!("{student}/{name}"));
            let own = own.filter(|own| !files.texts.contains_key(own));
            files.texts.insert(own.unwrap_or(path), text);
        }
        Ok(files)
    }
}

/// The roster's students in its order, and then whatever is nobody's. `is_one` says that the
/// export is known to be one student's work.
pub fn find<'a>(export: &'a Export, roster: &Roster, is_one: bool) -> Vec<Submission<'a>> {
    let entries = Vec::from_iter(&export.entries);
    let owner = roster.fitting([&export.name]);
    let is_one = is_one
        || export.name.contains(MOODLE)
        || export.is_zip() && roster.students.is_empty() && is_project(&entries)
        || owner.len() == 1 && roster.fitting(entries.iter().map(|it| &it.path)).is_subset(&owner);
    let mut pieces = BTreeMap::new();
    if is_one {
        pieces.insert(canvas(&export.name).map_or(export.name.clone(), |it| it.0), entries);
    } else {
        split(entries, ("", ""), roster, export.is_zip(), &mut pieces);
    }

    let students = roster.students.iter().map(|student| Submission {
        id: student.id.clone(),
        name: student.name.clone(),
        ..Submission::default()
    });
    let mut all = Vec::from_iter(students);
    for (name, entries) in pieces {
        let mut piece =
            Submission { pieces: vec![name.clone()], name, entries, ..Default::default() };
        if !roster.students.is_empty() {
            // The number may be only on a file inside a zip.
            let files = piece.read(export).unwrap_or_default();
            let paths =
                files.texts.keys().chain(&files.others).chain(&files.links).chain([&piece.name]);
            let mut owners = roster.fitting(paths);
            owners.extend(roster.beginning(piece.name.rsplit('/').next().unwrap_or_default()));
            match Vec::from_iter(owners)[..] {
                [] => piece.doubt = Some(tr!("roster.nobody")),
                [student] => {
                    all[student].pieces.append(&mut piece.pieces);
                    all[student].entries.append(&mut piece.entries);
                    continue;
                }
                ref several => {
                    let ids = several.iter().take(SHOWN).filter_map(|&it| all[it].id.as_deref());
                    let ids = Vec::from_iter(ids).join(", ");
                    piece.doubt = Some(tr!("roster.several", n = several.len(), ids));
                }
            }
        }
        all.push(piece);
    }
    all
}

/// Groups the entries in `folder` by the file or folder that they are in. A folder of several
/// students, such as `homework/` at the top of a zip, is looked into. `shown` is as much of
/// `folder` as is needed to tell pieces apart.
fn split<'a>(
    entries: Vec<&'a Entry>,
    (folder, shown): (&str, &str),
    roster: &Roster,
    is_zip: bool,
    pieces: &mut BTreeMap<String, Vec<&'a Entry>>,
) {
    let mut groups = BTreeMap::<&str, Vec<_>>::new();
    for entry in entries {
        if let Some(name) = entry.path[folder.len()..].split_inclusive('/').next() {
            groups.entry(name).or_default().push(entry);
        }
    }
    let is_alone = groups.len() == 1;
    for (name, entries) in groups {
        let inside: BTreeSet<_> = roster.fitting(entries.iter().map(|it| &it.path));
        let is_class = name.ends_with('/')
            && !name.contains(MOODLE)
            && roster.fitting([name]).is_empty()
            && (inside.len() > 1 || is_alone && is_zip);
        if is_class {
            let shown = if is_alone { shown.into() } else { format!("{shown}{name}") };
            split(entries, (&format!("{folder}{name}"), &shown), roster, is_zip, pieces);
        } else {
            let name = canvas(name).map_or(name.trim_end_matches('/').into(), |it| it.0);
            pieces.entry(format!("{shown}{name}")).or_default().extend(entries);
        }
    }
}

/// Whether the top of a zip has a solution file, or a few files with a plain header among them.
fn is_project(entries: &[&Entry]) -> bool {
    let has = |pattern: &regex_lite::Regex| entries.iter().any(|it| pattern.is_match(&it.path));
    has(regex!(r"^[^/]+\.sln$")) || entries.len() <= FEW && has(regex!(r"^[^/\d]+\.h(pp)?$"))
}

/// Takes Canvas's `lisi_LATE_4021_77310_main.cpp` apart into `lisi_4021` and `main.cpp`.
fn canvas(path: &str) -> Option<(String, &str)> {
    let pattern = regex!(r"^((?:.*/)?[^A-Z\d/]+?)_(?:LATE_|late_)?(\d{3,})_\d{3,}_(.+)$");
    let parts = pattern.captures(path).filter(|_| !path.contains(MOODLE))?;
    Some((format!("{}_{}", &parts[1], &parts[2]), parts.get(3)?.as_str()))
}

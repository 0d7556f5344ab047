//! Finding the programs among one student's files.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::export::{Files, extension};
use crate::judge::code::{Code, Kind, regex};
use crate::terminal::language::tr;

/// The most programs of one student that are graded.
const MOST: usize = 6;
const ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

pub struct Program<'a> {
    /// Of the file that has `main`.
    pub path: &'a str,
    pub code: Code,
    /// The other files that it uses.
    parts: Vec<&'a str>,
    /// Those of them that were chosen from several of about the same name.
    pub chosen: Vec<&'a str>,
}

/// The programs to try, the latest copy first. There is one at least: the error says why not.
pub fn find(files: &Files) -> Result<Vec<Program<'_>>> {
    let texts = &files.texts;
    let sources =
        texts.keys().filter_map(|path| Some((path, Kind::of(path.trim_end_matches(".txt"))?)));
    let mut programs = Vec::from_iter(sources.map(|(path, kind)| read(texts, path, kind)));
    if programs.is_empty() {
        let notes = texts.iter().filter(|(path, _)| extension(path) == "txt");
        let guesses = notes.flat_map(|(path, text)| kinds(text).iter().map(move |&it| (path, it)));
        programs.extend(guesses.map(|(path, kind)| read(texts, path, kind)));
    }
    // If no file has a `main`, they are still graded: the compiler then says what is missing.
    if programs.iter().any(|it| it.code.is_program()) {
        let python = programs.iter().filter(|it| it.code.kind() == Kind::Python);
        let modules = Vec::from_iter(python.flat_map(|it| it.parts.clone()));
        programs.retain(|it| it.code.is_program() && !modules.contains(&it.path));
    }
    programs.sort_by_key(|it| Reverse(plain(it.path).1));
    let mut different = Vec::<Program>::new();
    for program in programs {
        if !different.iter().any(|other| is_same(&other.code, &program.code)) {
            different.push(program);
        }
    }

    let names = listed(different.iter().map(|it| it.path));
    ensure!(different.len() <= MOST, tr!("found.several", n = different.len(), most = MOST, names));
    if different.is_empty() {
        let others = files.others.iter().chain(texts.keys()).map(String::as_str);
        match others.clone().find(|path| ARCHIVES.contains(&&*extension(path))) {
            Some(archive) => bail!(tr!("found.archive", file = name_of(archive))),
            None if others.clone().next().is_none() => bail!(tr!("found.nothing")),
            None => bail!(tr!("found.no-program", names = listed(others.map(name_of)))),
        }
    }
    Ok(different)
}

/// The first few, with commas between them.
pub fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let shown = names.take(MOST + 1).enumerate().map(|(n, name)| if n < MOST { name } else { "…" });
    Vec::from_iter(shown).join(", ")
}

fn read<'a>(texts: &'a BTreeMap<String, String>, path: &'a str, kind: Kind) -> Program<'a> {
    let (mut parts, mut chosen) = (Vec::new(), Vec::new());
    let neighbour = |wanted: &str| {
        let found = neighbours(texts, path, kind, wanted);
        let best = *found.first()?;
        parts.push(best);
        chosen.extend(found.iter().any(|&other| texts[other] != texts[best]).then_some(best));
        Some(texts[best].clone().into_bytes())
    };
    let code = Code::read(kind, name_of(path), texts[path].as_bytes(), neighbour);
    Program { path, code, parts, chosen }
}

/// The files that `main` may mean by a name such as `list.h`, the likeliest first.
///
/// A course system may have made that `list(1).h`, `list.h.txt` or `2023001_list.h`. A C or C++
/// project may also keep it in another folder, or as `List.h`, which is the same to Windows.
fn neighbours<'a>(
    texts: &'a BTreeMap<String, String>,
    main: &str,
    kind: Kind,
    wanted: &str,
) -> Vec<&'a str> {
    let (folder, copy) = (folder_of(main), plain(main).1);
    let student = &main[..main[folder.len()..].find('_').map_or(0, |at| folder.len() + at + 1)];
    let exact = format!("{folder}{wanted}");
    let fits = |path: &&str| {
        let name = plain(path).0;
        let is_flattened = !student.is_empty() && name.starts_with(student);
        *path == exact
            || name == exact
            || is_flattened && name.ends_with(&format!("_{wanted}"))
            || matches!(kind, Kind::C | Kind::Cpp)
                && name_of(&name).eq_ignore_ascii_case(name_of(wanted))
    };
    let others = texts.keys().map(String::as_str).filter(|&path| path != main);
    let mut found = Vec::from_iter(others.filter(fits));
    let shared =
        |path: &str| path.split('/').zip(exact.split('/')).take_while(|(a, b)| a == b).count();
    found.sort_by_key(|path| {
        let (name, own) = plain(path);
        Reverse((shared(&name), own == copy, own))
    });
    found
}

/// A path without `.txt`, and without the number that a second upload gets, as `zuma(1).cpp` and
/// `zuma-1.cpp` have. That number is given too, or else 0.
fn plain(path: &str) -> (String, u32) {
    let path = path.trim_end_matches(".txt");
    match regex!(r"^(.*?)(?: ?[(（]|-)(\d{1,2})[)）]?(\.\w+)$").captures(path) {
        Some(parts) => (format!("{}{}", &parts[1], &parts[3]), parts[2].parse().unwrap_or(0)),
        None => (path.into(), 0),
    }
}

/// The languages that a program saved as text may be in.
fn kinds(text: &str) -> &'static [Kind] {
    if regex!(r"(?m)^\s*#\s*include\s*<\w+>|\busing\s+namespace\b|\bstd::").is_match(text)
        && text.contains("include")
    {
        &[Kind::Cpp]
    } else if regex!(r"(?m)^\s*#\s*include\b").is_match(text) {
        &[Kind::Cpp, Kind::C]
    } else if regex!(r"\bstatic\s+void\s+main\b").is_match(text) {
        &[Kind::Java]
    } else if regex!(r"\bfn\s+main\s*\(").is_match(text) {
        &[Kind::Rust]
    } else if regex!(r"\binput\s*\(|\bsys\.stdin\b").is_match(text) {
        &[Kind::Python]
    } else {
        &[]
    }
}

fn is_same(one: &Code, other: &Code) -> bool {
    let [ones, others] = [one, other].map(|code| code.files().iter().map(|file| &file.text));
    one.kind() == other.kind() && ones.eq(others)
}

fn name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// With its last `/`.
fn folder_of(path: &str) -> &str {
    path.rfind('/').map_or("", |end| &path[..=end])
}

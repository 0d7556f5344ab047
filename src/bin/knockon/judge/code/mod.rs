//! A program's source code, and what compilers and crash reports say about it.
//!
//! All of this is reading text. The command starts the compilers, and hands over what they print.

mod compiler;
mod java;
mod native;
mod noticed;
mod stack;
#[cfg(test)]
mod tests;
mod traceback;

use std::collections::BTreeSet;

use knockon::Message;
use knockon::check::Location;
use knockon::text::decode_all;

pub use self::noticed::refusal_in;

/// A regular expression that is compiled once, when it is first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is valid"));
        &*REGEX
    }};
}
pub(crate) use regex;

/// No more files than this are taken for one program.
const MOST_FILES: usize = 100;

/// A programming language that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the name of a language")]
pub enum Kind {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Kind {
    /// The language of a file, by its extension.
    pub fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1;
        match extension.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

/// One file of a program.
#[derive(Clone, Debug)]
pub struct File {
    /// As the user knows it.
    pub name: String,
    /// What compilers and reports call it. Old compilers cannot open a file with a Chinese name,
    /// and Java wants the name of the class, so a program is built from a copy.
    pub alias: String,
    /// Its text, whether it was saved in UTF-8, UTF-16 or GBK.
    pub text: String,
}

impl File {
    fn new(name: String, alias: String, bytes: &[u8]) -> Self {
        let mut text = decode_all(bytes).into_owned();
        if Kind::of(&name) == Some(Kind::Python) {
            // A line such as `# coding: gbk` is not true of the copy.
            let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        Self { name, alias, text }
    }

    fn at(&self, line: usize, what: Message) -> Option<Location> {
        Some(Location::new(&self.name, line, self.line(line)?, what))
    }

    fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The files that it would use if they were beside it.
    fn wanted(&self, kind: Kind) -> Vec<String> {
        let (pattern, endings): (_, &[_]) = match kind {
            Kind::C | Kind::Cpp => (regex!(r#"(?m)^\s*#\s*include\s*"([^"\n]+)""#), &[""]),
            Kind::Python => {
                (regex!(r"(?m)(?:^\s*(?:import|from)|^\s*import .*,)\s*(\w+)"), &[".py"])
            }
            Kind::Java => (regex!(r"(\w+)"), &[".java"]),
            Kind::Rust => (regex!(r"\bmod\s+(\w+)\s*;"), &[".rs", "/mod.rs"]),
        };
        let text =
            if kind == Kind::Java { &java::names_from_elsewhere(&self.text) } else { &self.text };
        let folder = self.alias.rfind('/').map_or("", |end| &self.alias[..=end]);
        let names = pattern.captures_iter(text).map(|found| found[1].replace('\\', "/"));
        let mut wanted = Vec::new();
        for name in names.filter(|name| !regex!(r"^/|:|\.\.").is_match(name)) {
            wanted.extend(endings.iter().map(|ending| format!("{folder}{name}{ending}")));
            if let Some(stem) = name.strip_suffix(".h").or(name.strip_suffix(".hpp")) {
                wanted.extend(["c", "cpp", "cc"].map(|it| format!("{folder}{stem}.{it}")));
            }
        }
        wanted.sort();
        wanted.dedup();
        wanted
    }

    fn has_main(&self, kind: Kind) -> bool {
        kind == Kind::Python || regex!(r"\b_?t?main\s*\(").is_match(&bare(&self.text))
    }
}

/// A program's files. The first is the one that the user named.
#[derive(Clone, Debug)]
pub struct Code {
    kind: Kind,
    files: Vec<File>,
    /// Headers beside it whose names differ only in case from ones that it asks for.
    miscased: Vec<String>,
}

impl Code {
    /// Reads the file `name`, and the headers or modules of its own that it uses. `neighbour` is
    /// asked for those, by their paths from its folder.
    pub fn read(
        kind: Kind,
        name: &str,
        bytes: &[u8],
        mut neighbour: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Self {
        let mut main = File::new(name.into(), String::new(), bytes);
        main.alias = match kind {
            Kind::C => "submission.c".into(),
            Kind::Cpp => "submission.cpp".into(),
            Kind::Python => "submission.py".into(),
            Kind::Java => java::public_class(&main.text).unwrap_or("Main".into()) + ".java",
            Kind::Rust => "submission.rs".into(),
        };
        let folder = name.rfind(['/', '\\']).map_or("", |end| &name[..=end]);
        let (mut files, mut miscased, mut next) = (vec![main], Vec::new(), 0);
        while let Some(wanted) = files.get(next).map(|file| file.wanted(kind)) {
            for alias in wanted {
                let name = format!("{folder}{alias}");
                let is_taken = files.iter().any(|file| file.alias == alias || file.name == name);
                if is_taken || files.len() >= MOST_FILES {
                    continue;
                }
                if let Some(bytes) = neighbour(&alias) {
                    files.push(File::new(name, alias, &bytes));
                } else if regex!(r"(?i)\.h(pp)?$").is_match(&alias) {
                    miscased.extend(spellings(&alias).find(|it| neighbour(it).is_some()));
                }
            }
            next += 1;
        }
        Self { kind, files, miscased }
    }

    /// A file that the user has built or runs in place, so that reports give its real name.
    pub fn in_place(kind: Kind, name: &str, bytes: &[u8]) -> Self {
        let alias = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let files = vec![File::new(name.into(), alias.into(), bytes)];
        Self { kind, files, miscased: Vec::new() }
    }

    /// Its language.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The file that the user named.
    pub fn main(&self) -> &File {
        &self.files[0]
    }

    /// That file, and all that it uses.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// The files to hand a C or C++ compiler: the main one, and `list.cpp` if it uses `list.h`.
    pub fn units(&self) -> impl Iterator<Item = &File> {
        let is_included = |unit: &File| {
            self.files.iter().any(|file| file.text.contains(&format!("{}\"", unit.alias)))
        };
        let is_unit = move |file: &&File| {
            matches!(Kind::of(&file.alias), Some(Kind::C | Kind::Cpp))
                && !file.has_main(self.kind)
                && !is_included(file)
        };
        self.files[..1].iter().chain(self.files[1..].iter().filter(is_unit))
    }

    /// The names that a program in a language like C has, outside its comments and strings.
    pub fn names(&self) -> BTreeSet<String> {
        let text = String::from_iter(self.files.iter().map(|file| bare(&file.text) + "\n"));
        text.split(|it: char| !it.is_alphanumeric() && it != '_').map(Into::into).collect()
    }

    /// Whether it can be started. If not, it is a part of some other program.
    pub fn is_program(&self) -> bool {
        self.main().has_main(self.kind)
    }

    /// The Java class that has `main`, with its package.
    pub fn main_class(&self) -> Option<String> {
        java::main_class(&self.main().text)
    }

    /// The same files as C++, if the main one ends in `.C`. To GCC that means C++, but on Windows it
    /// is as often C typed in capitals.
    pub fn as_cpp(&self) -> Option<Self> {
        let mut code =
            (self.kind == Kind::C && self.main().name.ends_with(".C")).then(|| self.clone())?;
        (code.kind, code.files[0].alias) = (Kind::Cpp, "submission.cpp".into());
        Some(code)
    }

    /// A Java program less its imports from the packages that Java 8 had and later ones lack. Editors
    /// add such lines by accident. `None` if it has none.
    pub fn without_old_imports(&self) -> Option<Self> {
        let import =
            regex!(r"\bimport[ \t]+(org\.omg|javax|javafx|com\.sun|sun|jdk)\.[\w.*]+[ \t]*;");
        let mut code =
            self.files.iter().any(|it| import.is_match(&it.text)).then(|| self.clone())?;
        code.files.iter_mut().for_each(|it| it.text = import.replace_all(&it.text, "").into());
        Some(code)
    }

    /// What a tool printed, with the user's name for the main file in place of its alias.
    pub fn with_real_name(&self, words: &str) -> String {
        words.replace(&self.main().alias, &self.main().name)
    }

    /// Where a run went wrong, by what it printed on standard error. `has_failed` is whether the
    /// ordinary build failed to finish too: if not, a full stack is the checked build's own doing.
    pub fn locate(&self, report: &str, has_failed: bool) -> Option<Location> {
        let report = report.replace('\r', "");
        let crash = match self.kind {
            Kind::C | Kind::Cpp => native::locate(self, &report, has_failed),
            _ if !has_failed => None,
            Kind::Python => traceback::python(self, &report),
            Kind::Java => traceback::java(self, &report),
            Kind::Rust => traceback::rust(self, &report),
        };
        crash.or_else(|| stack::stuck(self, &report))
    }
}

/// The usual ways to capitalise a file's name: `list.h`, `List.h`, `LIST.h` and `LIST.H`.
fn spellings(path: &str) -> impl Iterator<Item = String> {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let name = name.to_ascii_lowercase();
    let capitals = [0, 1, name.rfind('.').unwrap_or(0), name.len()];
    capitals.into_iter().map(move |count| {
        let cased = |(at, c): (usize, char)| if at < count { c.to_ascii_uppercase() } else { c };
        folder.chars().chain(name.char_indices().map(cased)).collect()
    })
}

/// The source files that a crash report names, in the order in which it names them.
pub fn files_named(report: &str) -> impl Iterator<Item = &str> {
    let lines = report.lines().filter(|line| !stack::is_library(line));
    let place = regex!(r"([^\s(']+\.(?:c|cc|cpp|cxx|java|rs)):\d");
    lines.filter_map(|line| Some(place.captures(line)?.get(1)?.as_str()))
}

/// Text in a language like C, less its comments, strings and characters.
fn bare(text: &str) -> String {
    let pattern = regex!(r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#);
    pattern.replace_all(text, " ").into_owned()
}

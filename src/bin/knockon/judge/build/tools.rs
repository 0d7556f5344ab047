//! Finding the compiler or interpreter of a language.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use knockon::{Message, message};

use crate::judge::code::Kind;
use crate::judge::run::Words;
use crate::judge::shell;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// Where Windows IDEs keep their own MinGW, which they do not put on the PATH.
const BUNDLED: [(&str, &str); 9] = [
    ("ProgramFiles", r"RedPanda-Cpp\mingw64\bin"),
    ("ProgramFiles", r"CodeBlocks\MinGW\bin"),
    ("ProgramFiles(x86)", r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin"),
    ("ProgramFiles(x86)", r"Dev-Cpp\MinGW64\bin"),
    ("ProgramFiles(x86)", r"CodeBlocks\MinGW\bin"),
    ("SystemDrive", r"\msys64\ucrt64\bin"),
    ("SystemDrive", r"\msys64\mingw64\bin"),
    ("SystemDrive", r"\mingw64\bin"),
    ("SystemDrive", r"\MinGW\bin"),
];

/// The names that a language's tool goes by, best first: the user's choice alone, if there is one.
pub fn names(kind: Kind) -> Result<Vec<Words>> {
    let (chosen, usual): (_, &[_]) = match kind {
        Kind::C => (variable("CC")?, &["gcc", "clang", "cc"]),
        Kind::Cpp => (variable("CXX")?, &["g++", "clang++", "c++"]),
        Kind::Python if cfg!(windows) => (variable("PYTHON")?, &["py", "python", "python3"]),
        Kind::Python => (variable("PYTHON")?, &["python3", "python"]),
        Kind::Java => (Vec::new(), &["javac"]),
        Kind::Rust => (variable("RUSTC")?, &["rustc"]),
    };
    let usual = usual.iter().map(|name| vec![name.into()]);
    Ok(if chosen.is_empty() { usual.collect() } else { vec![chosen] })
}

/// The words of an environment variable, such as `CXXFLAGS`.
pub fn variable(variable: &'static str) -> Result<Words> {
    let value = env::var_os(variable).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Ok(vec![value]);
    }
    shell::split(&value.to_string_lossy()).with_context(|| tr!("build.bad-variable", variable))
}

/// The user's own flags for a compiler of C or C++.
pub fn flags(kind: Kind) -> Result<Words> {
    let own = if kind == Kind::C { "CFLAGS" } else { "CXXFLAGS" };
    Ok([variable("CPPFLAGS")?, variable(own)?].concat())
}

/// A tool as a user would type it: by its name alone, if that finds it.
pub fn typed(path: &Path) -> String {
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_on_path = env::split_paths(&folders).any(|folder| Some(&*folder) == path.parent());
    let name = if cfg!(windows) { path.file_stem() } else { path.file_name() };
    messages::name(name.filter(|_| is_on_path).map_or(path, Path::new))
}

/// The full path of a program, which stays right in another folder.
pub fn find(name: &Path) -> Option<PathBuf> {
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    if name.parent() != Some(Path::new("")) {
        folders = vec![PathBuf::new()];
    } else if cfg!(windows) {
        let bundled = BUNDLED.map(|(root, rest)| Some(Path::new(&env::var_os(root)?).join(rest)));
        folders.extend(bundled.into_iter().flatten());
    }
    let files = folders.into_iter().map(|folder| folder.join(name));
    let mut files = files.flat_map(|it| [it.with_added_extension(env::consts::EXE_EXTENSION), it]);
    // An app of the Microsoft Store is a link that cannot be followed.
    path::absolute(files.find(|it| it.is_file() || cfg!(windows) && it.symlink_metadata().is_ok())?)
        .ok()
}

pub fn how_to_install(kind: Kind) -> Message {
    match (kind, env::consts::OS) {
        (Kind::C | Kind::Cpp, "windows") => message!("install.c.windows"),
        (Kind::C | Kind::Cpp | Kind::Python, "macos") => message!("install.macos"),
        (Kind::C | Kind::Cpp, _) => message!("install.package", package = "g++"),
        (Kind::Python, "windows") => message!("install.python.windows"),
        (Kind::Python, _) => message!("install.package", package = "python3"),
        (Kind::Java, "windows" | "macos") => message!("install.java"),
        (Kind::Java, _) => message!("install.package", package = "default-jdk"),
        (Kind::Rust, _) => message!("install.rust"),
    }
}

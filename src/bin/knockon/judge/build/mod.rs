//! Building a source file as a judge would, from a copy in a temporary folder.

mod recipes;
pub mod tools;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::judge::code::{Code, Kind};
use anyhow::{Context, Result, anyhow, bail, ensure};
use knockon::check::{CompileError, End, Location};
use knockon::message;

pub use self::recipes::{java_options, native_command};
use super::launcher::{Launcher, Said, Words, with};
use super::{MIB, process, shell};
use crate::terminal::language::tr;
use crate::terminal::messages;

/// No source file is larger than this many bytes.
const LARGEST: u64 = 4 * MIB;

/// A program that is ready to run.
pub struct Build {
    pub code: Code,
    /// The compiler or interpreter, with the flags that every build needs.
    pub tool: Words,
    /// What runs the program.
    pub command: Words,
    pub warnings: Vec<Location>,
    /// The memory limit in bytes, which is also the size of the stack.
    pub memory: u64,
}

/// Reads a source file. Unless it stands `alone`, its own headers or modules are taken from beside it.
pub fn read(path: &Path, name: &str, alone: bool) -> Result<Code> {
    ensure!(!path.is_dir(), tr!("build.folder", file = name));
    let Some(kind) = Kind::of(name) else {
        if let Some((source, ending)) = name.rsplit_once('.')
            && ending.eq_ignore_ascii_case("txt")
            && Kind::of(source).is_some()
        {
            bail!(tr!("build.text-file", file = name, source));
        }
        let program = shell::quote(Path::new(".").join(path));
        bail!(tr!("build.unknown", file = name, program));
    };
    let bytes = read_file(path).map_err(|error| {
        anyhow!(tr!("build.unreadable", file = name, error = messages::reason(&error)))
    })?;
    let neighbour = |name: &str| {
        let file = path.with_file_name(name);
        (!alone && file.is_file()).then(|| read_file(&file).ok())?
    };
    Ok(Code::read(kind, name, &bytes, neighbour))
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        Err(io::Error::other(tr!("build.too-large")))
    } else {
        Ok(bytes)
    }
}

impl Build {
    pub fn new(
        launcher: &mut Launcher,
        code: Code,
        memory: u64,
    ) -> Result<Result<Self, CompileError>> {
        let (kind, file) = (code.kind(), code.main().name.clone());
        launcher.progress.announce(&message!("build.doing", file = &file));
        copy(&code, launcher.folder()).map_err(|error| process::no_temporary_file(&error))?;

        let names = tools::names(kind)?;
        let mut build =
            Self { code, tool: Vec::new(), command: Vec::new(), warnings: Vec::new(), memory };
        let mut complaint = None;
        for name in &names {
            let Some(tool) = prepare(launcher, kind, name) else { continue };
            build.tool = tool.clone();
            let said = recipes::build(launcher, &mut build)
                .with_context(|| tr!("build.cannot-run", tool = shell::join(name), file = &file))?;
            if said.end == End::Finished {
                build.warnings = build.code.warnings(&said.words);
                return Ok(build.missing_main().map_or(Ok(build), Err));
            }
            // Windows and macOS have stand-ins that only offer to install the real tool.
            let version = if kind == Kind::Java { "-version" } else { "--version" };
            let test = launcher.tool(&with(&tool, [version]))?;
            if test.end == End::Finished {
                let tool = shell::join(name);
                ensure!(
                    !recipes::is_bad_flag(&said),
                    tr!("build.bad-flag", tool, words = said.words.trim())
                );
                return Ok(Err(build.error(&said)));
            }
            complaint = complaint.or(Some(test.words));
        }
        let tool = shell::join(&names[0]);
        let missing = if launcher.is_wrapped() {
            tr!("build.missing-in-wrap", tool, file)
        } else {
            tr!("build.missing", tool, file, install = tools::how_to_install(kind))
        };
        bail!("{}", [missing, complaint.unwrap_or_default()].join("\n").trim())
    }

    /// Java builds a program with no `main`, and complains only when it is run.
    fn missing_main(&self) -> Option<CompileError> {
        let is_missing = self.code.kind() == Kind::Java && self.code.main_class().is_none();
        let advice = vec![message!("fix.no-main")];
        is_missing.then_some(CompileError { words: String::new(), location: None, advice })
    }

    fn error(&self, said: &Said) -> CompileError {
        let mut error = self.code.compile_error(&said.words);
        if !matches!(said.end, End::Failed { .. }) {
            error.advice.push(message!("build.over-limit"));
        }
        error
    }

    /// Shell lines that build the user's own file and run it on a saved input.
    pub fn commands(&self, input: &Path) -> Vec<String> {
        let (build, run) = recipes::by_hand(self);
        build.into_iter().chain([shell::redirect(&run, input)]).collect()
    }
}

fn copy(code: &Code, folder: &Path) -> io::Result<()> {
    for file in code.files() {
        let copy = folder.join(&file.alias);
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, &file.text)?;
    }
    Ok(())
}

/// Finds a tool, and sets the variables that it needs. Inside a wrap, that does the finding.
fn prepare(launcher: &mut Launcher, kind: Kind, name: &[OsString]) -> Option<Words> {
    let mut tool = name.to_vec();
    let variables: &[_] = match kind {
        // We read the compiler's English. Old MinGW fails if the path of TEMP is not ASCII.
        Kind::C | Kind::Cpp => &[("LC_ALL", "C"), ("TMPDIR", "."), ("TMP", "."), ("TEMP", ".")],
        Kind::Python => &[("PYTHONUTF8", "1"), ("PYTHON_COLORS", "0")],
        Kind::Java | Kind::Rust => &[],
    };
    launcher.variables = variables.iter().map(|&(name, value)| (name, value.into())).collect();
    if !launcher.is_wrapped() {
        let path = tools::find(Path::new(&name[0]))?;
        if cfg!(windows) {
            // MinGW finds its own parts and libraries through the PATH.
            let old = env::var_os("PATH").unwrap_or_default();
            let folders = path.parent().map(Into::into).into_iter().chain(env::split_paths(&old));
            launcher.variables.extend(env::join_paths(folders).ok().map(|all| ("PATH", all)));
        }
        tool[0] = path.into();
    }
    Some(tool)
}

/// A tool as a user would type it: by its name alone, if that finds it.
fn typed(tool: &OsString) -> String {
    let path = Path::new(tool);
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_on_path = env::split_paths(&folders).any(|folder| Some(&*folder) == path.parent());
    let name = if cfg!(windows) { path.file_stem() } else { path.file_name() };
    messages::name(Path::new(name.filter(|_| is_on_path).unwrap_or(tool)))
}

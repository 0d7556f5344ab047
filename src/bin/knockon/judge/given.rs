//! A program that the user gave as a command, after `--`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use annotate_snippets::Level;
use anyhow::{Result, bail};
use knockon::check::judges::OnlineJudge;
use knockon::check::{End, Limits, Location, Run, Task};
use knockon::message;

use super::build::{java, read_file, tools};
use super::built::with_runtime;
use super::code::{self, Code, Kind};
use super::confine::Confinement;
use super::run::{Job, Launcher, Streams, Words};
use super::{MIB, shell};
use crate::terminal::Progress;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// Java reads more options from this variable, wherever in the command it is started.
const JAVA_OPTIONS: &str = "JAVA_TOOL_OPTIONS";
const COMPILERS: [&str; 9] =
    ["gcc", "g++", "cc", "c++", "clang", "clang++", "cl", "javac", "rustc"];
const SCRIPTS: [&str; 9] = ["py", "js", "rb", "pl", "lua", "php", "sh", "java", "jar"];

pub struct Given {
    pub words: Words,
    /// The script, if the command runs one in Python or Java.
    pub script: Option<Code>,
    pub launcher: Launcher,
    judge: &'static OnlineJudge,
}

impl Given {
    /// Refuses a command that cannot be what the user meant, and warns of one that may not be.
    pub fn new(words: &[OsString], task: Task) -> Result<Self> {
        let Some((program, arguments)) = words.split_first() else { bail!(tr!("program.none")) };
        let (program, name) = (Path::new(program), messages::name(program.as_ref()));
        let is_installed = program.parent() == Some(Path::new(""));
        let source = words.iter().map(Path::new).find(|word| kind(word).is_some());
        if let Some(source) =
            source.filter(|_| COMPILERS.iter().any(|it| program.file_stem() == Some(it.as_ref())))
        {
            bail!(tr!("program.compiler", name, source = shell::quote_file(source)));
        }
        if let Some(second) = arguments.first().map(Path::new) {
            let is_script = SCRIPTS.iter().any(|it| second.extension() == Some(it.as_ref()));
            if is_installed && is_script && !second.exists() {
                bail!(tr!("program.no-script", script = messages::name(second)));
            }
            // A program elsewhere, such as `/usr/bin/time`, may well be meant to start the second.
            let is_own = program.is_relative() || program.parent() == second.parent();
            if is_own && is_executable(program) && is_executable(second) {
                messages::plain(
                    Level::WARNING,
                    &tr!("program.two", first = name, second = messages::name(second)),
                );
            }
        }
        let script = source.filter(|it| matches!(kind(it), Some(Kind::Python | Kind::Java)));
        let (script, judge) = (script.and_then(read), OnlineJudge::of(task));
        let mut launcher = Launcher::new(Confinement::Off, Progress::new())?;
        // Its runs share the current folder, where they might write the same file.
        launcher.lanes = 1;
        Ok(Self { words: words.to_vec(), script, launcher, judge })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<(Run, Streams)> {
        let options = self.java_options(limits.memory);
        let variables = &Vec::from_iter(options.as_deref().map(|it| (JAVA_OPTIONS, it)));
        let job = Job { variables, ..Job::program(&self.words, input, limits) };
        let is_java = Path::new(&self.words[0]).file_stem() == Some("java".as_ref());
        let kind = is_java.then_some(Kind::Java).or(self.script.as_ref().map(Code::kind));
        let limits = kind.map_or(limits, |kind| with_runtime(limits, kind, self.judge));
        let (mut run, streams) = self.launcher.run(Job { limits, ..job }).map_err(|error| {
            if error.raw_os_error().is_some() || error.kind() == io::ErrorKind::NotFound {
                self.cannot_start(&error)
            } else {
                error
            }
        })?;
        // Java says that it has picked our options up.
        let lines = run.errors.lines().filter(|line| !line.contains(JAVA_OPTIONS));
        run.errors = Vec::from_iter(lines).join("\n");
        match self.missing_script(&run.errors) {
            Some(error) if matches!(run.end, End::Failed { .. }) => Err(error),
            _ => Ok((run, streams)),
        }
    }

    /// Options for any Java that the command starts, unless the user has set their own.
    fn java_options(&self, memory: u64) -> Option<String> {
        let heap = self.words.iter().rev().find_map(|word| {
            let size = word.to_str()?.strip_prefix("-Xmx")?;
            size.strip_suffix(['m', 'M'])?.parse::<u64>().ok()?.checked_mul(MIB)
        });
        env::var_os(JAVA_OPTIONS)
            .is_none()
            .then(|| java::options(memory.min(heap.unwrap_or(memory))))
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let path = Path::new(&self.words[0]);
        let (name, error) = (messages::name(path), messages::reason(error));
        let why = if kind(path).is_some() && (path.exists() || !name.contains(' ')) {
            message!("program.hint.source", name = shell::quote_file(path))
        } else if name.contains(' ') && !path.exists() {
            message!("program.hint.quotes", error)
        } else if path.is_file() && path.parent() == Some(Path::new("")) {
            message!("program.hint.here", error, path = shell::quote(Path::new(".").join(path)))
        } else {
            error.into()
        };
        io::Error::other(tr!("program.cannot-start", name, why))
    }

    /// The error for a run whose interpreter found nothing to run, by its standard error.
    fn missing_script(&self, errors: &str) -> Option<io::Error> {
        let names = self.words[1..].iter().map(|word| word.to_string_lossy());
        let complaint = errors.lines().next()?;
        let name = names
            .filter(|name| !name.starts_with('-'))
            .rfind(|name| complaint.contains(&**name))?;
        // Java's own sentence is translated, but the name of the exception is not.
        let text = if complaint.contains("find or load main class")
            || errors.contains("ClassNotFoundException") && !errors.contains("\tat ")
        {
            tr!("program.no-class", class = &*name)
        } else if ["can't open file", "Unable to access jarfile"]
            .iter()
            .any(|it| complaint.contains(it))
            && !Path::new(&*name).exists()
        {
            tr!("program.no-script", script = &*name)
        } else {
            return None;
        };
        Some(io::Error::other(text))
    }

    /// The line that a crash report names, if its file is at hand and has not changed since the build.
    pub fn locate(&self, report: &str) -> Option<Location> {
        if let Some(script) = &self.script {
            return script.locate(report, true);
        }
        let name = Path::new(code::files_named(report).next()?);
        let (source, program) = if kind(name) == Some(Kind::Java) {
            let folders = self.words.iter().flat_map(env::split_paths).chain([PathBuf::new()]);
            let source = folders.map(|folder| folder.join(name)).find(|it| it.is_file())?;
            (source.clone(), source.with_extension("class"))
        } else {
            (name.into(), tools::find(Path::new(&self.words[0]))?)
        };
        let [written, built] =
            [&source, &program].map(|file| file.metadata().ok()?.modified().ok());
        (written? <= built?).then(|| read(&source)?.locate(report, true))?
    }
}

fn kind(path: &Path) -> Option<Kind> {
    Kind::of(&path.to_string_lossy())
}

fn read(path: &Path) -> Option<Code> {
    let bytes = path.is_file().then(|| read_file(path).ok())??;
    Some(Code::in_place(kind(path)?, &messages::name(path), &bytes))
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(not(unix))]
    return path.with_extension("exe").is_file() && path.extension().is_none_or(|it| it == "exe");
}

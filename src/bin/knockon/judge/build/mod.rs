//! Building a source file as a judge would, from a copy in a temporary folder.

pub mod headers;
pub mod java;
pub mod native;
mod python;
mod read;
mod submit;
mod toolchain;
pub mod tools;

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::sync::Arc;

use anyhow::Result;
use knockon::check::{CompileError, End, Limits, Location, Run, Task};
use knockon::message;

pub use self::read::{read, read_file};
use super::MIB;
use super::code::{Code, Kind};
use super::confine::{Confinement, Role};
use super::run::{Folder, Job, Launcher, Said, Words, with};
use crate::terminal::Progress;
use crate::terminal::language::tr;

/// The name of a compiled program in its folder.
const PROGRAM: &str = "program";

/// What a program is built for.
#[derive(Clone)]
pub struct Setting {
    pub task: Task,
    /// The memory limit in bytes, which is also the size of the stack.
    pub memory: u64,
    pub confinement: Confinement,
    /// Whether others are being checked beside it, so that it keeps to one core.
    pub is_one_of_many: bool,
}

/// The compiler cannot build even an empty program, so its errors say nothing about this one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unusable(String);

/// A program with its compiler. After [`Self::finish`], it is ready to run.
pub struct Build {
    pub code: Code,
    pub launcher: Arc<Launcher>,
    /// The compiler or interpreter, with the flags that every build needs.
    pub tool: Words,
    /// The flags for the version of its language, such as `-std=gnu++17`.
    pub dialect: Words,
    /// Holds the source and what was built. Each run gets a copy, so none can spoil the next.
    pub folder: Folder,
    /// What runs the program there.
    pub command: Words,
    pub warnings: Vec<Location>,
    memory: u64,
    /// What the user would type to start the tool.
    typed: String,
    is_gcc: bool,
}

impl Build {
    /// Finds the compiler, and builds nothing yet.
    pub fn begin(code: Code, setting: &Setting, progress: Progress) -> Result<Self> {
        let (kind, file) = (code.kind(), &code.main().name);
        let mut launcher = Launcher::new(setting.confinement.clone(), progress)?;
        launcher.progress().announce(&message!("build.doing", file));
        let tool = toolchain::choose(&mut launcher, kind, file)?;
        if setting.is_one_of_many {
            launcher.lanes = 1;
        }
        let (flags, dialect) = match kind {
            Kind::C | Kind::Cpp => ("", native::dialects(&code).swap_remove(0)),
            Kind::Java => (java::COMPILER_FLAGS, Vec::new()),
            Kind::Python => ("", Vec::new()),
            Kind::Rust => ("", vec!["--edition=2021".into()]),
        };
        Ok(Self {
            folder: launcher.new_folder()?,
            launcher: Arc::new(launcher),
            tool: with(&tool.words, flags.split_whitespace()),
            command: vec![format!("./{PROGRAM}{EXE_SUFFIX}").into()],
            warnings: Vec::new(),
            memory: setting.memory,
            typed: tool.typed,
            is_gcc: tool.is_gcc,
            code,
            dialect,
        })
    }

    /// Builds the program.
    pub fn finish(&mut self) -> Result<Result<(), CompileError>> {
        let said = self.attempt()?;
        if said.end == End::Finished {
            self.warnings = self.code.warnings(&said.words);
            // Java builds a program with no `main`, and complains only when it is run.
            if self.code.kind() == Kind::Java && self.code.main_class().is_none() {
                let advice = vec![message!("fix.no-main")];
                return Ok(Err(CompileError { words: String::new(), location: None, advice }));
            }
            return Ok(Ok(()));
        }
        let mut error = self.code.compile_error(&said.words);
        match said.end {
            End::Failed { .. } if error.location.is_none() || self.is_native() => {
                self.prove_the_compiler()?;
            }
            End::Failed { .. } => {}
            _ => error.advice.push(message!("build.over-limit")),
        }
        Ok(Err(error))
    }

    /// A new folder with the source files alone.
    pub fn sources(&self) -> io::Result<Folder> {
        let folder = self.launcher.new_folder()?;
        self.code.files().iter().try_for_each(|file| folder.write(&file.alias, &file.text))?;
        headers::add(self, &folder)?;
        Ok(folder)
    }

    /// Runs a compiler in a folder.
    pub fn compile(&self, folder: &Folder, words: &Words) -> io::Result<Said> {
        self.launcher.compile(Job::compiler(words, folder))
    }

    /// Runs a debugger or a tracer in a copy of `folder`, and gives what it printed.
    pub fn record(
        &self,
        folder: &Folder,
        words: &Words,
        input: &[u8],
        limits: Limits,
    ) -> io::Result<(Run, Vec<u8>)> {
        let (copy, mut output) = (folder.copy()?, Vec::new());
        let job =
            Job { folder: Some(&copy), role: Role::Probe, ..Job::program(words, input, limits) };
        let (run, streams) = self.launcher.run(Job { stack: self.memory, ..job })?;
        streams.copy_output(limits.output, &mut output)?;
        Ok((run, output))
    }

    pub fn is_native(&self) -> bool {
        matches!(self.code.kind(), Kind::C | Kind::Cpp)
    }

    fn attempt(&mut self) -> Result<Said> {
        self.folder = self.sources()?;
        Ok(match self.code.kind() {
            Kind::C | Kind::Cpp => native::build(self)?,
            Kind::Java => java::build(self)?,
            Kind::Python => python::build(self)?,
            Kind::Rust => self.rust()?,
        })
    }

    fn rust(&mut self) -> io::Result<Said> {
        let mut stack = stack_flag(self.memory);
        let version = with(&self.tool, ["-vV"]);
        if cfg!(windows) && self.compile(&self.folder, &version)?.words.contains("-msvc") {
            stack = Some(format!("/STACK:{}", stack_size(self.memory)));
        }
        let program = format!("{PROGRAM}{EXE_SUFFIX}");
        let words = with(&self.tool, ["-O", "-Awarnings", &self.code.main().alias, "-o", &program]);
        let words = with(&words, stack.map(|flag| format!("-Clink-arg={flag}")));
        let older = self.compile(&self.folder, &with(&words, &self.dialect))?;
        if matches!(older.end, End::Failed { .. }) {
            let edition = vec!["--edition=2024".into()];
            let newer = self.compile(&self.folder, &with(&words, &edition))?;
            if newer.end == End::Finished {
                self.dialect = edition;
                return Ok(newer);
            }
        }
        Ok(older)
    }

    /// Fails unless a program that is surely right can be built. A bad flag in CXXFLAGS, or a part of
    /// the compiler that it may not read, is not the program's fault. This build is spent afterwards.
    fn prove_the_compiler(&mut self) -> Result<()> {
        let (kind, file) = (self.code.kind(), self.code.main().name.clone());
        let empty = match kind {
            Kind::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Kind::Cpp => "#include <cstdio>\nint main() { return 0; }\n",
            Kind::Java => "class Main {}\n",
            Kind::Python => "",
            Kind::Rust => "fn main() {}\n",
        };
        self.code = Code::read(kind, &file, empty.as_bytes(), |_| None);
        let said = self.attempt()?;
        if said.end == End::Finished {
            return Ok(());
        }
        let (tool, words) = (&self.typed, said.words.trim());
        Err(Unusable(if self.launcher.confinement.is_ours() {
            tr!("build.unusable-confined", tool, words)
        } else {
            tr!("build.unusable", tool, words)
        })
        .into())
    }
}

/// On Windows and macOS only the linker can give a program a large stack.
fn stack_flag(memory: u64) -> Option<String> {
    let bytes = stack_size(memory);
    let windows = cfg!(windows).then(|| format!("-Wl,--stack,{bytes}"));
    windows.or(cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{bytes:#x}")))
}

/// macOS allows no more than 512 MiB, and a 32-bit Windows program has room for little more.
fn stack_size(memory: u64) -> u64 {
    memory.clamp(8 * MIB, 512 * MIB).next_multiple_of(MIB)
}

//! The commands that build and run each language.

use std::env::consts::{EXE_EXTENSION, EXE_SUFFIX};
use std::ffi::OsString;
use std::path::Path;

use crate::judge::code::Kind;
use anyhow::Result;
use knockon::check::End;

use super::{Build, tools, typed};
use crate::judge::launcher::{Launcher, Said, Words, with};
use crate::judge::{MIB, shell};

/// The name of a compiled program in the temporary folder.
const PROGRAM: &str = "program";

const JUDGE_FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-D_OJ_"];
const WARNING_FLAGS: [&str; 4] = ["-Wformat", "-Wuninitialized", "-Wreturn-type", "-Warray-bounds"];
/// The first of these that the compiler knows is used.
const STANDARDS: [(Kind, &str); 5] = [
    (Kind::Cpp, "-std=gnu++17"),
    (Kind::Cpp, "-std=gnu++14"),
    (Kind::Cpp, "-std=gnu++11"),
    (Kind::C, "-std=gnu17"),
    (Kind::C, "-std=gnu11"),
];

/// Finds syntax errors, and prints the path of the interpreter itself. Launchers such as `py` and
/// pyenv would add tens of milliseconds to each run.
const PYTHON_CHECK: &str = "\
import sys, traceback
assert sys.version_info >= (3,), 'this is Python 2'
try:
    for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)";

/// Builds the program, and sets the command that runs it.
pub fn build(launcher: &mut Launcher, build: &mut Build) -> Result<Said> {
    build.command = vec![format!("./{PROGRAM}{EXE_SUFFIX}").into()];
    match build.code.kind() {
        Kind::C | Kind::Cpp => native(launcher, build),
        Kind::Python => python(launcher, build),
        Kind::Java => java(launcher, build),
        Kind::Rust => rust(launcher, build),
    }
}

/// Whether the compiler refused a flag, which is no fault of the program.
pub fn is_bad_flag(said: &Said) -> bool {
    let refusals =
        ["error: unrecognized command", "error: unknown argument", "error: invalid value"];
    let first = said.words.lines().next().unwrap_or_default();
    said.end != End::Finished && refusals.iter().any(|refusal| first.contains(refusal))
}

fn native(launcher: &mut Launcher, build: &mut Build) -> Result<Said> {
    let (compiler, kind) = (build.tool.clone(), build.code.kind());
    let mut standards = STANDARDS.iter().filter(|(it, _)| *it == kind).peekable();
    loop {
        build.tool = with(&compiler, standards.next().map(|(_, flag)| flag));
        let said = launcher.tool(&native_command(build, &WARNING_FLAGS, &[], PROGRAM)?)?;
        if !is_bad_flag(&said) || standards.peek().is_none() {
            return Ok(said);
        }
    }
}

/// Compiles and links C or C++. The user's own flags come after `first` and before `last`.
pub fn native_command(build: &Build, first: &[&str], last: &[&str], name: &str) -> Result<Words> {
    let mut words = with(&build.tool, JUDGE_FLAGS.iter().chain(first));
    words.extend(user_flags(build.code.kind())?);
    words.extend(last.iter().map(OsString::from));
    words.extend(build.code.units().map(|file| (&file.alias).into()));
    words.extend(["-o", &format!("{name}{EXE_SUFFIX}"), "-lm"].map(Into::into));
    words.extend(cfg!(windows).then(|| "-static".into()));
    words.extend(stack_flag(build.memory).map(Into::into));
    words.extend(tools::variable("LDFLAGS")?);
    Ok(words)
}

fn user_flags(kind: Kind) -> Result<Words> {
    let own = if kind == Kind::C { "CFLAGS" } else { "CXXFLAGS" };
    Ok([tools::variable("CPPFLAGS")?, tools::variable(own)?].concat())
}

/// On Windows and macOS only the linker can give a program a large stack.
fn stack_flag(memory: u64) -> Option<String> {
    let bytes = stack_size(memory);
    let windows = cfg!(windows).then(|| format!("-Wl,--stack,{bytes}"));
    windows.or(cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{bytes:#x}")))
}

/// macOS allows no more than 512 MiB, and a 32-bit Windows program has room for little more.
fn stack_size(memory: u64) -> u64 {
    memory.clamp(8 * MIB, 512 * MIB)
}

fn python(launcher: &mut Launcher, build: &mut Build) -> Result<Said> {
    let files = build.code.files().iter().map(|file| file.alias.as_str());
    let said = launcher.tool(&with(&build.tool, ["-c", PYTHON_CHECK].into_iter().chain(files)))?;
    let itself = said.words.lines().last().filter(|path| Path::new(path).is_absolute());
    let python = itself.map_or(build.tool.clone(), |path| vec![path.into()]);
    build.command = with(&python, [&build.code.main().alias]);
    Ok(said)
}

fn java(launcher: &mut Launcher, build: &mut Build) -> Result<Said> {
    // The `java` on the PATH may be older than `javac`, so the one beside that is taken.
    let beside = Path::new(&build.tool[0]).with_file_name("java").with_extension(EXE_EXTENSION);
    let java = if beside.is_absolute() && beside.is_file() { beside.into() } else { "java".into() };
    let (heap, stack) =
        (build.memory.max(8 * MIB) / MIB, build.memory.clamp(8 * MIB, 64 * MIB) / MIB);
    let options =
        format!("{} -XX:+UseSerialGC -Xmx{heap}m -Xss{stack}m", java_options(build.memory));
    let options =
        options.split(' ').chain(["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", "."]);
    build.command = with(&with(&[java], options), build.code.main_class());

    let quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"];
    let flags = ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];
    build.tool = with(&build.tool, quick.into_iter().chain(flags));
    let files = build.code.files().iter().map(|file| &file.alias);
    Ok(launcher.tool(&with(&build.tool, files))?)
}

/// Left alone, Java lets garbage pile up in proportion to the machine's memory, and prints its own
/// warnings on standard output. `heap` is the most that its heap may hold, in bytes.
pub fn java_options(heap: u64) -> String {
    let young = (heap / MIB / 8).clamp(2, 32);
    format!(
        "-Xmn{young}m -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions \
         -XX:+DisplayVMOutputToStderr -Xlog:disable"
    )
}

fn rust(launcher: &mut Launcher, build: &mut Build) -> Result<Said> {
    let mut stack = stack_flag(build.memory);
    if cfg!(windows) && launcher.tool(&with(&build.tool, ["-vV"]))?.words.contains("-msvc") {
        stack = Some(format!("/STACK:{}", stack_size(build.memory)));
    }
    let program = format!("{PROGRAM}{EXE_SUFFIX}");
    let command = with(&build.tool, ["-O", "-Awarnings", &build.code.main().alias, "-o", &program]);
    let command = with(&command, stack.map(|flag| format!("-Clink-arg={flag}")));
    let older = launcher.tool(&with(&command, ["--edition=2021"]))?;
    if matches!(older.end, End::Failed { .. }) {
        let newer = launcher.tool(&with(&command, ["--edition=2024"]))?;
        if newer.end == End::Finished {
            build.tool.push("--edition=2024".into());
            return Ok(newer);
        }
    }
    build.tool.push("--edition=2021".into());
    Ok(older)
}

/// What the user would type to build their own file, if it needs that, and to run it.
pub fn by_hand(Build { code, tool, .. }: &Build) -> (Option<String>, String) {
    let source = Path::new(&code.main().name);
    let (name, file) = (shell::quote(typed(&tool[0])), shell::quote_file(source));
    let stem = Path::new(source.file_stem().unwrap_or_default());
    let program = shell::quote(Path::new(".").join(stem).with_added_extension(EXE_EXTENSION));
    match code.kind() {
        Kind::C | Kind::Cpp => {
            let flags =
                [with(&tool[1..], JUDGE_FLAGS), user_flags(code.kind()).unwrap_or_default()];
            let units = code.units().map(|unit| shell::quote_file(Path::new(&unit.name)));
            let (flags, units) = (shell::join(flags.concat()), Vec::from_iter(units).join(" "));
            let maths = if code.kind() == Kind::C { " -lm" } else { "" };
            (Some(format!("{name} {flags} {units} -o {program}{maths}")), program)
        }
        Kind::Rust => {
            (Some(format!("{name} {} -O {file} -o {program}", shell::join(&tool[1..]))), program)
        }
        Kind::Python => (None, format!("{name} {file}")),
        // `javac` refuses a file that is not named for its public class, and `java` does not.
        Kind::Java if !source.ends_with(&code.main().alias) => (None, format!("java {file}")),
        Kind::Java => {
            let class = shell::quote(code.main_class().unwrap_or_default());
            (Some(format!("{name} -encoding UTF-8 -d . {file}")), format!("java {class}"))
        }
    }
}

//! Choosing a language's compiler, and working out what it must read once it is confined.
//!
//! What is on the PATH is often only a launcher, as with pyenv and rustup, which reads the user's
//! settings and starts the real tool. So the tool is asked where it is installed, with our rights and
//! none of the program's code. The real one is then started directly, which is also quicker.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use knockon::check::End;

use super::tools;
use crate::judge::code::{Kind, regex};
use crate::judge::confine::{Confinement, Role};
use crate::judge::run::{Job, Launcher, Words, with};
use crate::judge::shell;
use crate::terminal::language::tr;

/// The parts of an installation that may be read. It may be `~/.local`, whose `share` is private.
const PARTS: [&str; 12] = [
    "bin",
    "conf",
    "include",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "pyvenv.cfg",
    "release",
    "Python",
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];
/// Variables that tell a compiler or a loader where else to look.
const SEARCH_PATHS: [&str; 5] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"];
const WHERE_IS_PYTHON: &str = "\
import sys
assert sys.version_info >= (3,), 'this is Python 2'
print('home = %s\\nhome = %s\\nitself = %s' % (sys.base_prefix, sys.prefix, sys.executable))";

/// A compiler or an interpreter that works here.
pub struct Tool {
    /// What starts it.
    pub words: Words,
    /// What the user would type for the first of those words.
    pub typed: String,
    /// Whether it is GCC, as far as its `--version` says.
    pub is_gcc: bool,
}

/// Finds the tool for the source `file`, and gives the launcher its toolchain.
pub fn choose(launcher: &mut Launcher, kind: Kind, file: &str) -> Result<Tool> {
    let is_wrapped = matches!(launcher.confinement, Confinement::Wrap(_));
    let names = tools::names(kind)?;
    let mut complaint = String::new();
    for name in &names {
        // Inside a wrap, that does the finding.
        let path = if is_wrapped { Some((&name[0]).into()) } else { tools::find(name[0].as_ref()) };
        let Some(path) = path else { continue };
        launcher.toolchain.variables = variables(kind, &path);
        let mut words = with(&[path.clone().into()], &name[1..]);
        // Windows and macOS have stand-ins that only offer to install the real tool.
        let answer = match ask(launcher, kind, &words)? {
            Ok(answer) => answer,
            Err(words) => {
                complaint = if complaint.is_empty() { words } else { complaint };
                continue;
            }
        };
        let mut homes = homes(kind, &answer);
        if let Some(real) = real_tool(kind, &answer, &homes, is_wrapped) {
            words = vec![real.into()];
        }
        if launcher.confinement.is_ours() {
            let linker = tools::find("cc".as_ref()).filter(|_| kind == Kind::Rust);
            let programs = Vec::from_iter([PathBuf::from(&words[0])].into_iter().chain(linker));
            homes.extend(programs.iter().flat_map(|program| homes_of(program)));
            open_up(launcher, kind, &programs, &homes, &words[1..])?;
        }
        let is_gcc = answer.contains("Free Software Foundation");
        return Ok(Tool { words, typed: tools::typed(&path), is_gcc });
    }
    let tool = shell::join(&names[0]);
    let missing = if is_wrapped {
        tr!("build.missing-in-wrap", tool, file)
    } else {
        tr!("build.missing", tool, file, install = tools::how_to_install(kind))
    };
    bail!("{}", [missing, complaint].join("\n").trim())
}

/// The variables that a tool at `path` needs, whether or not it is confined.
fn variables(kind: Kind, path: &Path) -> Vec<(&'static str, OsString)> {
    let fixed: &[_] = match kind {
        // We read the compiler's English. Old MinGW fails if the path of TEMP is not ASCII.
        Kind::C | Kind::Cpp => &[
            ("LC_ALL", "C"),
            ("TMPDIR", "."),
            ("TMP", "."),
            ("TEMP", "."),
            ("CCACHE_DISABLE", "1"),
        ],
        Kind::Python => &[("PYTHONUTF8", "1"), ("PYTHON_COLORS", "0")],
        Kind::Java | Kind::Rust => &[],
    };
    let mut variables = Vec::from_iter(fixed.iter().map(|&(name, value)| (name, value.into())));
    if cfg!(windows) {
        // MinGW finds its own parts and libraries through the PATH.
        let old = env::var_os("PATH").unwrap_or_default();
        let folders = path.parent().map(Into::into).into_iter().chain(env::split_paths(&old));
        variables.extend(env::join_paths(folders).ok().map(|all| ("PATH", all)));
    }
    variables
}

/// What a tool says of itself, or else its complaint.
fn ask(launcher: &Launcher, kind: Kind, tool: &Words) -> Result<Result<String, String>> {
    let question: &[_] = match kind {
        Kind::C | Kind::Cpp => &["--version"],
        Kind::Python => &["-c", WHERE_IS_PYTHON],
        Kind::Rust => &["--print", "sysroot"],
        Kind::Java => {
            // A JDK has this file, and is slow to ask.
            let mut homes = homes_of(tool[0].as_ref());
            if let Some(home) = homes.find(|home| home.join("release").is_file()) {
                return Ok(Ok(format!("java.home = {}", home.display())));
            }
            &["-J-XshowSettings:properties", "-version"]
        }
    };
    let (words, folder) = (with(tool, question), launcher.new_folder()?);
    let said = launcher.compile(Job { role: Role::Lookup, ..Job::compiler(&words, &folder) })?;
    Ok(if said.end == End::Finished { Ok(said.words) } else { Err(said.words) })
}

/// The folders in which a tool says that it is installed.
fn homes(kind: Kind, answer: &str) -> Vec<PathBuf> {
    if kind == Kind::Rust {
        return Vec::from_iter(answer.lines().last().map(Into::into));
    }
    // Java 8 names the runtime inside its JDK.
    let homes = regex!(r"(?m)^\s*(?:java\.)?home = (.+?)(?:[/\\]jre)?\r?$").captures_iter(answer);
    homes.map(|found| found[1].into()).collect()
}

fn real_tool(kind: Kind, answer: &str, homes: &[PathBuf], is_wrapped: bool) -> Option<PathBuf> {
    let installed = |name| Some(homes.first()?.join("bin").join(format!("{name}{EXE_SUFFIX}")));
    match kind {
        Kind::C | Kind::Cpp => None,
        Kind::Python => Some(answer.split_once("itself = ")?.1.lines().next()?.into()),
        Kind::Java => installed("javac"),
        Kind::Rust => installed("rustc"),
    }
    .filter(|path| path.is_absolute() && (path.is_file() || is_wrapped && kind == Kind::Python))
}

/// The folders whose `bin` holds a program, or what it is a link to.
fn homes_of(program: &Path) -> impl Iterator<Item = PathBuf> {
    let real = program.canonicalize().ok().filter(|_| !cfg!(windows));
    real.into_iter().chain([program.into()]).filter_map(|path: PathBuf| {
        Some(path.parent().filter(|folder| folder.ends_with("bin"))?.parent()?.into())
    })
}

/// Lets confined commands use the `programs`, their `homes`, and what the user's own flags name.
fn open_up(
    launcher: &mut Launcher,
    kind: Kind,
    programs: &[PathBuf],
    homes: &[PathBuf],
    arguments: &[OsString],
) -> Result<()> {
    let toolchain = &mut launcher.toolchain;
    let parts = homes.iter().flat_map(|home| PARTS.map(|part| home.join(part)));
    toolchain.readable = parts.chain(programs.iter().cloned()).collect();
    let folders = programs.iter().filter_map(|program| program.parent());
    let path = folders.chain(["/usr/local/bin", "/usr/bin", "/bin"].map(Path::new));
    toolchain.variables.push(("PATH", env::join_paths(path)?));

    for name in SEARCH_PATHS {
        // A stray entry, such as the home folder, must not open that up.
        let is_library =
            |path: &PathBuf| regex!("^/.*/(lib|include)").is_match(&path.to_string_lossy());
        let value = env::var_os(name).unwrap_or_default();
        let folders = Vec::from_iter(env::split_paths(&value).filter(is_library));
        if !folders.is_empty() {
            toolchain.variables.push((name, env::join_paths(&folders)?));
            toolchain.readable.extend(folders);
        }
    }
    if matches!(kind, Kind::C | Kind::Cpp) {
        for flag in [arguments.into(), tools::flags(kind)?, tools::variable("LDFLAGS")?].concat() {
            let flag = flag.to_string_lossy();
            let path = regex!("^(?:-[ILB]|-isystem|--sysroot=)?(/.+)").captures(&flag);
            toolchain.readable.extend(path.map(|found| found[1].into()));
        }
    }
    toolchain.readable.retain(|path| path.exists());
    Ok(())
}

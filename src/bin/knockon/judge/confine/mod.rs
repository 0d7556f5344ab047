//! Keeping other people's code away from the rest of the machine.
//!
//! # Theory of operation
//!
//! knockon itself is trusted, and is never confined. Each compiler and each run of a program is a
//! child process that gives up its rights after `fork` and before `exec`. It cannot get them back,
//! and all that it starts inherits the loss. This needs no root, daemon or set-up.
//!
//! | A child may | Because of |
//! |---|---|
//! | Read the system's programs and libraries, and its [`Toolchain`] | Landlock, in `linux.rs` |
//! | Write only in a new folder, which is removed when it ends | Landlock |
//! | Open no socket, signal only itself, and change no file's owner, mode or times | seccomp, in `calls.rs` |
//! | Not leave its process group, so that one signal ends all that it started | seccomp |
//! | See only the variables that we set | [`Confinement::command`] |
//! | Use bounded time, memory, disk and processes | [`super::run`], which measures them every 10 ms. Resource limits hold until it looks |
//!
//! A compiler is confined as a program is, since `#include` reads any file that it is given. The
//! few differences are listed at [`Role`]. On macOS, `sandbox-exec` does the work of both Landlock
//! and seccomp. Windows has nothing like them.
//!
//! Nothing is taken on trust. Before any build, [`prove`] has a confined shell try each kind of
//! harm on a file and a process of our own. Unless all are refused, there is no confinement.
//!
//! Two things stay in sight: whether a path exists, with its size and times, and the kernel itself.
//! A virtual machine, given with `--wrap`, hides those too.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux.rs"
)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(
    not(any(
        all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
        target_os = "macos"
    )),
    path = "elsewhere.rs"
)]
mod system;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use annotate_snippets::Level;
use anyhow::{Context, Result, anyhow};

use super::build::tools;
use super::run::{Words, no_room};
use super::shell;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// Where systems and package managers install programs for everyone.
const SYSTEM_PREFIXES: [&str; 6] =
    ["/", "/usr", "/usr/local", "/opt/local", "/opt/homebrew", "/home/linuxbrew/.linuxbrew"];
/// The parts of such a prefix that may be read. Others, such as `/usr/src`, may hold the class.
const SYSTEM_PARTS: [&str; 9] =
    ["bin", "include", "lib", "lib32", "lib64", "libexec", "share", "Cellar", "opt/llvm"];
/// The variables that a wrap keeps, since it may need them to find its container or a compiler.
const WRAP_VARIABLES: [&str; 7] =
    ["PATH", "HOME", "XDG_RUNTIME_DIR", "DOCKER_HOST", "RUSTUP_HOME", "SystemRoot", "USERPROFILE"];
/// Tries each kind of harm on the file `$1` and on its parent, and prints what it could do.
const PROBE: &str = r#"
    echo > own && echo run
    read -r line < "$1" && echo read
    echo >> "$1" && echo write
    kill -0 "$PPID" && echo signal
    chmod 600 "$1" && echo chmod
"#;

#[derive(clap::Args)]
pub struct ConfineArgs {
    /// Build and run with all your rights, for code that you trust
    #[arg(long, conflicts_with = "wrap")]
    unconfined: bool,
    /// Put this command, such as a container, in front of every build and run, in place of
    /// knockon's own confinement
    #[arg(long, value_name = "COMMAND")]
    wrap: Option<String>,
}

impl ConfineArgs {
    /// For other people's code, which is not run if it cannot be confined.
    pub fn for_others(&self) -> Result<Confinement> {
        if let Some(chosen) = self.chosen()? {
            return Ok(chosen);
        }
        prove()?.map_err(|why| anyhow!(tr!("confine.refused", why)))?;
        Ok(Confinement::Required)
    }

    /// For the user's own code, which is confined where that is possible.
    pub fn for_own(&self) -> Result<Confinement> {
        if let Some(chosen) = self.chosen()? {
            return Ok(chosen);
        }
        let Err(why) = prove()? else { return Ok(Confinement::Preferred) };
        // No user of Windows could do anything about it.
        if !cfg!(windows) {
            messages::plain(Level::WARNING, &tr!("confine.absent", why));
        }
        Ok(Confinement::Off)
    }

    fn chosen(&self) -> Result<Option<Confinement>> {
        let Some(line) = &self.wrap else { return Ok(self.unconfined.then_some(Confinement::Off)) };
        let words = shell::split(line).filter(|words| !words.is_empty());
        let mut words = words.with_context(|| tr!("confine.bad-wrap"))?;
        // Commands run in a temporary folder, so the wrap's program needs its full path.
        let name = Path::new(&words[0]);
        let path = tools::find(name);
        words[0] =
            path.with_context(|| tr!("confine.no-wrap", name = messages::name(name)))?.into();
        Ok(Some(Confinement::Wrap(words)))
    }
}

/// What stands between a program and the machine.
#[derive(Clone, PartialEq, Eq)]
pub enum Confinement {
    /// Our own.
    Required,
    /// Our own, unless the compiler cannot work inside it.
    Preferred,
    /// The user's command, which goes before each of ours.
    Wrap(Words),
    Off,
}

/// What a command is for, which decides what it may do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A tool that is asked where it is installed. It sees no one's code, and keeps our rights.
    Lookup,
    /// In its folder it may also make folders, and remove files.
    Compiler,
    /// It may add files to its folder. It removes none, so all that it writes can be counted.
    Program,
    /// A program under a sanitizer or a debugger. It may also read `/proc`, and trace and signal
    /// its own processes. It never decides a verdict.
    Probe,
}

/// What a language's compiler and programs need beyond the system's own files.
#[derive(Clone, Default)]
pub struct Toolchain {
    /// Files and folders that they may read and run.
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Confinement {
    pub fn is_ours(&self) -> bool {
        matches!(self, Self::Required | Self::Preferred)
    }

    /// A command that runs in `folder`. A program such as `./a` is taken from there.
    pub fn command(
        &self,
        words: &[OsString],
        folder: &Path,
        role: Role,
        toolchain: &Toolchain,
    ) -> io::Result<Command> {
        // Windows would look for `./a` in our own folder.
        let program = Path::new(&words[0]);
        let program = program.strip_prefix(".").map_or(program.into(), |name| folder.join(name));
        let mut command = match self {
            Self::Wrap(wrap) => {
                let mut command = Command::new(&wrap[0]);
                let kept = WRAP_VARIABLES.map(|name| Some((name, env::var_os(name)?)));
                command
                    .args(&wrap[1..])
                    .arg(&words[0])
                    .env_clear()
                    .envs(kept.into_iter().flatten());
                command.env("LANG", "C.UTF-8");
                command
            }
            Self::Required | Self::Preferred if role != Role::Lookup => {
                let readable = system_folders().chain(toolchain.readable.iter().cloned());
                let mut command = system::confined(&program, folder, role, readable.collect())?;
                command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin");
                command.env("HOME", folder).env("TMPDIR", folder);
                command.env("LANG", if cfg!(target_os = "macos") { "UTF-8" } else { "C.UTF-8" });
                command
            }
            _ => Command::new(program),
        };
        command.args(&words[1..]).envs(toolchain.variables.iter().cloned()).current_dir(folder);
        Ok(command)
    }
}

fn system_folders() -> impl Iterator<Item = PathBuf> {
    let prefixes = SYSTEM_PREFIXES.into_iter().map(Path::new).filter(|prefix| prefix.is_dir());
    prefixes.flat_map(|prefix| SYSTEM_PARTS.map(|part| prefix.join(part)))
}

/// Runs [`PROBE`]. The inner error says why there is no confinement.
fn prove() -> io::Result<Result<(), String>> {
    let root = tempfile::tempdir().map_err(no_room)?;
    let (folder, outside) = (root.path().join("inside"), root.path().join("outside"));
    fs::create_dir(&folder).and_then(|()| fs::write(&outside, "\n")).map_err(no_room)?;
    let words = ["/bin/sh".into(), "-c".into(), PROBE.into(), "sh".into(), outside.into()];
    let output = Confinement::Required
        .command(&words, &folder, Role::Program, &Toolchain::default())
        .and_then(|mut command| command.stdin(Stdio::null()).stderr(Stdio::null()).output());
    let output = match output {
        Ok(output) => String::from_utf8_lossy(&output.stdout).into_owned(),
        Err(error) => return Ok(Err(messages::reason(&error))),
    };
    Ok(match &Vec::from_iter(output.lines())[..] {
        ["run"] => Ok(()),
        ["run", done @ ..] => Err(tr!("confine.leaks", done = done.join(", "))),
        _ => Err(tr!("confine.no-shell")),
    })
}

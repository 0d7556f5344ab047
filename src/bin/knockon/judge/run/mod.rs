//! Starting one command, watching it within limits, and leaving nothing of it behind.
//!
//! A command's own failure is its [`Run`]. A failure of the machine, such as a full disk, is an
//! error, so that it can never become a verdict.

mod exit;
mod folder;
mod streams;
mod system;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZero;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use knockon::check::{End, Limits, Run};
use tempfile::TempDir;

pub use self::folder::{Folder, no_room};
pub use self::streams::Streams;
use self::system::Keeper;
use self::watch::{ERRORS_ALLOWED, Watch};
use super::MIB;
use super::code::regex;
use super::confine::{Confinement, Role, Toolchain};
use crate::system::interrupt;
use crate::terminal::Progress;
use crate::terminal::language::tr;

/// What a compiler may use.
const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2048 * MIB, output: 16 * MIB };
/// The most of a compiler's words that are read, in bytes.
const WORDS_KEPT: u64 = MIB / 4;
/// The end of standard error that a [`Run`] keeps, in bytes.
const ERRORS_KEPT: u64 = 4096;
/// The usual size of a stack, which no program gets less than.
const LEAST_STACK: u64 = 8 * MIB;

/// A program and its arguments.
pub type Words = Vec<OsString>;

/// The words of `start`, and then more.
pub fn with(start: &[OsString], more: impl IntoIterator<Item: Into<OsString>>) -> Words {
    start.iter().cloned().chain(more.into_iter().map(Into::into)).collect()
}

/// One command to run.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub words: &'a [OsString],
    /// Where it runs. With none, it is the user's own command, and runs as it is.
    pub folder: Option<&'a Folder>,
    pub role: Role,
    pub input: &'a [u8],
    pub limits: Limits,
    /// How far its stack may grow, in bytes.
    pub stack: u64,
    pub variables: &'a [(&'a str, &'a str)],
    /// Another thread may set this to end it.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn compiler(words: &'a [OsString], folder: &'a Folder) -> Self {
        Self {
            folder: Some(folder),
            role: Role::Compiler,
            stack: 0,
            ..Self::program(words, b"", TOOL_LIMITS)
        }
    }

    pub fn program(words: &'a [OsString], input: &'a [u8], limits: Limits) -> Self {
        let (role, stack) = (Role::Program, limits.memory);
        Self { words, folder: None, role, input, limits, stack, variables: &[], cancel: None }
    }
}

/// How a compiler ended, and all that it printed.
pub struct Said {
    pub end: End,
    pub words: String,
}

/// Starts every command of one check, compilers and the program alike, from any thread.
pub struct Launcher {
    pub confinement: Confinement,
    pub toolchain: Toolchain,
    /// How many commands may run at once.
    pub lanes: usize,
    progress: Mutex<Progress>,
    keeper: Mutex<Keeper>,
    /// Holds every [`Folder`].
    root: TempDir,
}

impl Launcher {
    /// This takes over Ctrl-C, which cannot reach a program's own process group.
    pub fn new(confinement: Confinement, progress: Progress) -> io::Result<Self> {
        interrupt::take_over();
        let root = tempfile::tempdir().map_err(no_room)?;
        let keeper = Keeper::new(root.path());
        Ok(Self {
            confinement,
            toolchain: Toolchain::default(),
            lanes: thread::available_parallelism().map_or(1, NonZero::get),
            progress: progress.into(),
            keeper: keeper.into(),
            root,
        })
    }

    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keeper(&self) -> MutexGuard<'_, Keeper> {
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn new_folder(&self) -> io::Result<Folder> {
        Folder::new_in(self.root.path())
    }

    /// Runs a job to its end. If it cannot start, the error is the system's own.
    pub fn run(&self, job: Job) -> io::Result<(Run, Streams)> {
        let mut command = self.command(&job)?;
        let streams = Streams::attach(&mut command, job.input)?;
        let before = job.folder.map(Folder::files).unwrap_or_default();
        let files = folder::size(&before);
        let largest_file = job.limits.output.max(ERRORS_ALLOWED).saturating_add(MIB);
        let mut group = self.keeper().start(command, job.stack.max(LEAST_STACK), largest_file)?;
        let ended =
            Watch { launcher: self, job: &job, streams: &streams, files }.until_end(&mut group);
        self.keeper().end(group, self.confinement.is_ours() && cfg!(target_os = "linux"));
        if job.role != Role::Compiler {
            folder::cut_back(&before);
        }

        let (end, usage) = ended?;
        let mut run = Run::new(end, usage);
        [_, run.error_bytes] = streams.sizes()?;
        let errors = streams.errors(run.error_bytes.saturating_sub(ERRORS_KEPT), ERRORS_KEPT)?;
        run.errors = String::from_utf8_lossy(&errors).into_owned();
        run.has_read = streams.has_been_read()?;
        self.rule_out_the_machine(&job, &run, &streams)?;
        Ok((run, streams))
    }

    /// Runs a compiler or some such tool to its end. What it writes with `-o` can then be run.
    pub fn compile(&self, job: Job) -> io::Result<Said> {
        let (Run { end, .. }, streams) = self.run(job)?;
        let product = job.words.iter().skip_while(|word| *word != "-o").nth(1);
        if let (End::Finished, Some(folder), Some(product)) = (&end, job.folder, product) {
            folder.make_executable(product.as_ref());
        }
        let mut words = streams.errors(0, WORDS_KEPT)?;
        streams.copy_output(WORDS_KEPT, &mut words)?;
        Ok(Said { end, words: String::from_utf8_lossy(&words).into_owned() })
    }

    /// Does `work` on each item, in all lanes at once, and keeps their order.
    pub fn side_by_side<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        let next = AtomicUsize::new(0);
        let lane = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let done = indices.map_while(|index| Some((index, items.get(index)?)));
            done.map(|(index, item)| Ok((index, work(item)?))).collect::<io::Result<Vec<_>>>()
        };
        let mut done = thread::scope(|scope| {
            let others =
                Vec::from_iter((1..self.lanes.min(items.len())).map(|_| scope.spawn(lane)));
            let mut done = lane()?;
            for other in others {
                done.extend(other.join().unwrap_or_else(|it| panic::resume_unwind(it))?);
            }
            io::Result::Ok(done)
        })?;
        done.sort_by_key(|(index, _)| *index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }

    fn command(&self, job: &Job) -> io::Result<Command> {
        let mut command = match job.folder {
            Some(it) => {
                self.confinement.command(job.words, it.path(), job.role, &self.toolchain)?
            }
            None => {
                let mut command = Command::new(&job.words[0]);
                command.args(&job.words[1..]);
                command
            }
        };
        command.envs(job.variables.iter().copied());
        Ok(command)
    }

    /// Fails if the run met `ulimit -f`, a full disk or a machine out of memory, for then its end
    /// says nothing about it.
    fn rule_out_the_machine(&self, job: &Job, run: &Run, streams: &Streams) -> io::Result<()> {
        let has_failed = matches!(run.end, End::Failed { .. });
        let is_tool = job.role == Role::Compiler && has_failed;
        if let Some(limit) = system::file_size_limit().filter(|_| run.end != End::OutOfOutput)
            && (streams.sizes()?.contains(&limit)
                || has_failed
                    && job.folder.is_some_and(|it| it.files().iter().any(|it| it.1 == limit))
                || is_tool
                    && regex!("File size limit exceeded|File too large").is_match(&run.errors))
        {
            return Err(io::Error::other(tr!("program.file-size-limit", kib = limit >> 10)));
        }
        let is_killed =
            matches!(&run.end, End::Failed { status, .. } if status.contains("SIGKILL"));
        if is_killed && self.confinement.is_ours() && job.role != Role::Probe
            || is_tool && run.errors.contains("Killed signal terminated program")
        {
            return Err(io::Error::other(tr!("program.killed")));
        }
        // A compiler removes what it could not finish, so the disk may have room again.
        if is_tool && regex!("No space left on device|Disk quota exceeded").is_match(&run.errors) {
            return Err(no_room(io::ErrorKind::StorageFull.into()));
        }
        // On Linux the streams are in memory, and only a file of its own can have been cut short.
        if has_failed && job.folder.is_some() || !cfg!(target_os = "linux") {
            let file = tempfile::tempfile_in(self.root.path());
            file.and_then(|mut file| file.write_all(&[1; 1 << 13])).map_err(no_room)?;
        }
        Ok(())
    }
}

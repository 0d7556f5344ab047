//! On Unix a program leads a process group, which one signal ends.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};

use super::Sample;
use super::family::{self, Family, Waits};

/// Cleans up if knockon is killed, when no code of its own can run. Each line of its input lists
/// the groups that are running, and that input ends when knockon does. It runs in the background,
/// so that it is no child of ours.
const WATCHDOG: &str = r#"exec 3<&0; {
    while read -r line; do groups=$line; done <&3
    for group in $groups; do kill -s KILL -- "-$group"; done
    rm -rf -- "$1"
} &"#;

pub struct Keeper {
    family: Family,
    running: Vec<Pid>,
    watchdog: Option<ChildStdin>,
}

pub struct Group {
    child: Child,
    /// A peak up to this may be knockon's and not the program's.
    inherited: u64,
    has_exited: bool,
    waits: Waits,
}

impl Keeper {
    /// The temporary `folder` is removed even if knockon is killed.
    pub fn new(folder: &Path) -> Self {
        // Shrinking a crash repeats it hundreds of times. Programs inherit this limit.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        let watchdog = start_watchdog(folder).ok().flatten();
        Self { family: Family::adopt(), running: Vec::new(), watchdog }
    }

    /// Starts a program whose stack may grow to `stack` bytes, and each of its files to `file`.
    #[expect(unsafe_code, reason = "limits must be set between `fork` and `exec`")]
    pub fn start(&mut self, mut command: Command, stack: u64, file: u64) -> io::Result<Group> {
        let set_limits = move || {
            // The user's soft limits are for their own work, and must not decide a verdict.
            let (any, room) = (u64::MAX, [Resource::Data, Resource::As, Resource::Cpu]);
            for (kind, wanted) in
                room.map(|it| (it, any)).into_iter().chain([(Resource::Stack, stack)])
            {
                let maximum = getrlimit(kind).maximum;
                let current = Some(wanted.min(maximum.unwrap_or(any))).filter(|&it| it < any);
                let _ = setrlimit(kind, Rlimit { current, maximum });
            }
            let file = Some(file.min(file_size_limit().unwrap_or(i64::MAX as u64)));
            Ok(setrlimit(Resource::Fsize, Rlimit { current: file, maximum: file })?)
        };
        let inherited = family::inherited_memory();
        // SAFETY: the closure only makes system calls. It allocates nothing, and takes no lock.
        let child = unsafe { command.pre_exec(set_limits) }.process_group(0).spawn()?;
        self.running.push(Pid::from_child(&child));
        self.tell_watchdog();
        Ok(Group { child, inherited, has_exited: false, waits: Waits::default() })
    }

    /// Measures a group, and leaves out the others that are running.
    pub fn sample(&mut self, group: &mut Group) -> Sample {
        self.family.sample(group.leader(), &self.running, &mut group.waits)
    }

    /// Ends the program, with all that it has started. If the group `is_sealed`, none has left it.
    pub fn end(&mut self, mut group: Group, is_sealed: bool) {
        let had_members = kill_process_group(group.leader(), Signal::KILL).is_ok();
        if !group.has_exited && group.child.kill().is_ok() {
            let _ = group.child.wait();
        }
        self.running.retain(|&leader| leader != group.leader());
        if had_members || !is_sealed {
            self.family.end(&self.running);
        }
        self.tell_watchdog();
    }

    fn tell_watchdog(&mut self) {
        let groups = self.running.iter().map(|leader| format!("{} ", leader.as_raw_nonzero()));
        let line = groups.collect::<String>() + "\n";
        self.watchdog.take_if(|watchdog| watchdog.write_all(line.as_bytes()).is_err());
    }
}

impl Group {
    /// Waits for at most `patience`. If the program has exited, gives its status and peak memory.
    pub fn wait(&mut self, patience: Duration) -> io::Result<Option<(ExitStatus, u64)>> {
        family::pause(self.leader(), patience);
        let exit = wait4::try_wait4_pid(self.child.id())?;
        self.has_exited = exit.is_some();
        let own = |peak| if peak > self.inherited { peak } else { 0 };
        Ok(exit.map(|exit| (exit.status, own(exit.rusage.maxrss))))
    }

    fn leader(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

/// The size in bytes past which no file of ours or of a program's can grow, as `ulimit -f` sets it.
pub fn file_size_limit() -> Option<u64> {
    getrlimit(Resource::Fsize).maximum
}

fn start_watchdog(folder: &Path) -> io::Result<Option<ChildStdin>> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", WATCHDOG, "sh"]).arg(folder).process_group(0);
    let mut shell =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let input = shell.stdin.take();
    shell.wait()?;
    Ok(input)
}

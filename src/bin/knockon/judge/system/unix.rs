//! On Unix a program leads a process group, which one signal ends.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};

use super::Sample;
use super::family::{self, Family};

/// Cleans up if knockon is killed, when no code of its own can run. Each line of its input lists
/// the groups that are running, and that input ends when knockon does. It runs in the background,
/// so that it is no child of ours.
const WATCHDOG: &str = r#"exec 3<&0; {
    while read -r line; do groups=$line; done <&3
    for group in $groups; do kill -s KILL -- "-$group"; done
    [ -z "$1" ] || rm -rf -- "$1"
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
}

impl Keeper {
    /// The temporary `folder` is removed even if knockon is killed.
    pub fn new(folder: Option<&Path>) -> Self {
        // Shrinking a crash repeats it hundreds of times. Programs inherit this limit.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        let watchdog = start_watchdog(folder).ok().flatten();
        Self { family: Family::adopt(), running: Vec::new(), watchdog }
    }

    /// Starts a program whose stack may grow to `stack` bytes.
    pub fn start(&mut self, command: &mut Command, stack: u64) -> io::Result<Group> {
        let inherited = family::inherited_memory();
        // A program inherits our limits, so ours are changed for a moment. Changing them in the
        // child would need a `fork`, which is slower.
        let ours = [(Resource::Stack, stack), (Resource::Data, u64::MAX)].map(|(kind, wanted)| {
            let limit = getrlimit(kind);
            let current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
            let current = current.filter(|&bytes| bytes < u64::MAX);
            let _ = setrlimit(kind, Rlimit { current, ..limit });
            (kind, limit)
        });
        let child = command.process_group(0).spawn();
        if let Ok(child) = &child {
            self.running.push(Pid::from_child(child));
            self.tell_watchdog();
        }
        for (kind, limit) in ours {
            let _ = setrlimit(kind, limit);
        }
        Ok(Group { child: child?, inherited, has_exited: false })
    }

    /// Measures a group, and leaves out those that were started before it and still run.
    pub fn sample(&mut self, group: &Group) -> Sample {
        self.family.sample(group.leader(), &self.running)
    }

    /// Ends the program, with all that it has started in turn.
    pub fn end(&mut self, mut group: Group) {
        // This fails if nothing is left to end.
        let _ = kill_process_group(group.leader(), Signal::KILL);
        if !group.has_exited && group.child.kill().is_ok() {
            let _ = group.child.wait();
        }
        self.running.retain(|&leader| leader != group.leader());
        self.family.end(&self.running);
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

fn start_watchdog(folder: Option<&Path>) -> io::Result<Option<ChildStdin>> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", WATCHDOG, "sh"]).args(folder).process_group(0);
    let mut shell =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let input = shell.stdin.take();
    shell.wait()?;
    Ok(input)
}

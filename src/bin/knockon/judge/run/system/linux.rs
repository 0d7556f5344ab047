//! Every process that descends from the program, found through `/proc`.
//!
//! We ask to become the parent of orphans. So even a child that leaves the program's group and
//! outlives it stays our descendant, and can be measured and ended.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Pid, PidfdFlags, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::Sample;

/// The kernel's counts of memory may lag by this many bytes.
const LAG: u64 = 2 << 20;
/// A process may start another as it is ended, so ending them takes up to this many rounds.
const ROUNDS: usize = 100;

static PROCESSORS: LazyLock<u64> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |count| count.get() as u64));

#[derive(Default)]
pub struct Family {
    /// Children that we had from the start, as a shell's `> >(tee log)` makes.
    strangers: Vec<Pid>,
    /// Processes that are known not to descend from us, and need no second look. The inode of a
    /// process's folder tells it from a later one with the same number.
    unrelated: HashSet<(Pid, u64)>,
}

/// How long each thread has waited for a processor, in nanoseconds, even if it has since ended.
pub type Waits = HashMap<PathBuf, u64>;

impl Family {
    pub fn adopt() -> Self {
        let mut family = Self::default();
        family.strangers = family.members(&[]);
        // If this fails, the program's group is still ended.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        family
    }

    /// Measures all our descendants, but for those of the `running` programs other than `leader`.
    pub fn sample(&mut self, leader: Pid, running: &[Pid], waits: &mut Waits) -> Sample {
        let others = Vec::from_iter(running.iter().copied().filter(|&pid| pid != leader));
        let (mut total, mut peak, mut busiest, mut all, mut tasks) = (0, 0, 0, 0, 0);
        for pid in self.members(&others) {
            let status = read(&folder(pid), "status");
            total += bytes(&status, "VmRSS:");
            peak = peak.max(bytes(&status, "VmHWM:"));
            for thread in fs::read_dir(folder(pid).join("task")).into_iter().flatten().flatten() {
                tasks += 1;
                let times = read(&thread.path(), "schedstat");
                if let (Some(ran), Some(waited)) = (number(&times, 0), number(&times, 1)) {
                    (busiest, all) = (busiest.max(ran), all + ran);
                    waits.insert(thread.path(), waited);
                }
            }
        }
        let work = busiest.max(all / *PROCESSORS);
        let [waited, work] = [waits.values().sum(), work].map(Duration::from_nanos);
        Sample { memory: total.max(peak), waited, work, tasks }
    }

    /// Ends all our descendants, but for the `spared` and theirs.
    pub fn end(&mut self, spared: &[Pid]) {
        for _ in 0..ROUNDS {
            let mut members = self.members(spared);
            members.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
            if members.is_empty() {
                break;
            }
            for pid in members {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    /// Leaves out the `spared`, their groups and their children. Parents come before children.
    fn members(&mut self, spared: &[Pid]) -> Vec<Pid> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let listed: HashSet<(Pid, u64)> = (fs::read_dir("/proc").into_iter().flatten().flatten())
            .filter_map(|it| {
                Some((Pid::from_raw(it.file_name().to_str()?.parse().ok()?)?, it.ino()))
            })
            .collect();
        self.unrelated.retain(|process| listed.contains(process));
        let mut unknown: Vec<_> = (listed.difference(&self.unrelated))
            .filter(|(pid, _)| !self.strangers.contains(pid) && !spared.contains(pid))
            .filter_map(|&process| Some((process, parent_and_group(process.0)?)))
            .filter(|(_, (_, group))| group.is_none_or(|group| !spared.contains(&group)))
            .map(|(process, (parent, _))| (process, parent))
            .collect();

        let (mut members, mut next) = (vec![process::getpid()], 0);
        while let Some(&elder) = members.get(next) {
            let children = unknown.extract_if(.., |(_, parent)| *parent == Some(elder));
            members.extend(children.map(|((pid, _), _)| pid));
            next += 1;
        }
        // One whose parent has only just gone may yet prove to be ours.
        let known: HashSet<Pid> = self.unrelated.iter().map(|(pid, _)| *pid).collect();
        unknown.retain(|(_, parent)| parent.is_none_or(|parent| known.contains(&parent)));
        unknown.retain(|((pid, _), _)| *pid != process::getpid());
        self.unrelated.extend(unknown.into_iter().map(|(process, _)| process));
        members.split_off(1)
    }
}

/// Sleeps for `patience`, or until the child exits.
pub fn pause(child: Pid, patience: Duration) {
    match process::pidfd_open(child, PidfdFlags::empty()) {
        Ok(exit) => {
            _ = poll(&mut [PollFd::new(&exit, PollFlags::IN)], patience.try_into().ok().as_ref());
        }
        Err(_) => thread::sleep(patience),
    }
}

/// The peak that a program started now may report without using it: Linux hands it ours.
pub fn inherited_memory() -> u64 {
    // This lowers our own peak to what we hold now.
    let _ = fs::write("/proc/self/clear_refs", "5");
    bytes(&read(Path::new("/proc/self"), "status"), "VmHWM:") + LAG
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_nonzero()).into()
}

/// Nothing, if the process has gone.
fn read(folder: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
}

/// `None` if the process has gone. The first process has no parent, and the kernel's have no group.
fn parent_and_group(pid: Pid) -> Option<(Option<Pid>, Option<Pid>)> {
    // The name comes first, in parentheses, and may hold any character.
    let stat = read(&folder(pid), "stat");
    let numbers = stat.rsplit_once(')')?.1;
    let pid = |index| Some(Pid::from_raw(number(numbers, index)?.try_into().ok()?));
    Some((pid(1)?, pid(2)?))
}

fn bytes(status: &str, field: &str) -> u64 {
    let line = status.lines().find(|line| line.starts_with(field));
    line.and_then(|line| number(line, 1)).unwrap_or(0) << 10
}

/// The word of a text at this index, as a number.
fn number(text: &str, index: usize) -> Option<u64> {
    text.split_whitespace().nth(index)?.parse().ok()
}

//! Every process that descends from the program, found through `/proc`.
//!
//! We ask to become the parent of orphans. So even a child that leaves the program's group and
//! outlives it stays our descendant, and can be measured and ended.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::MIB;

pub struct Family {
    /// Children that we had from the start, as a shell's `> >(tee log)` makes.
    strangers: Vec<Pid>,
}

impl Family {
    pub fn adopt() -> Self {
        let strangers = Self { strangers: Vec::new() }.members();
        // If this fails, the program's group is still ended.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { strangers }
    }

    /// Their memory in bytes, and the longest that one has waited for a free processor.
    pub fn sample(&self) -> (u64, Duration) {
        let (mut total, mut peak, mut queued) = (0, 0, 0);
        for pid in self.members() {
            let status = read(pid, "status");
            total += bytes(&status, "VmRSS:");
            peak = peak.max(bytes(&status, "VmHWM:"));
            queued = queued.max(second_word(&read(pid, "schedstat")).unwrap_or(0));
        }
        (total.max(peak), Duration::from_nanos(queued))
    }

    pub fn end(&self) {
        // A process may start another as it is ended, which the next round finds.
        for _ in 0..100 {
            let mut members = self.members();
            members.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
            if members.is_empty() {
                break;
            }
            for pid in members {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    /// Parents come before their children.
    fn members(&self) -> Vec<Pid> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let mut others: Vec<(Pid, Pid)> = (fs::read_dir("/proc").into_iter().flatten())
            .filter_map(|entry| Pid::from_raw(entry.ok()?.file_name().to_str()?.parse().ok()?))
            .filter(|pid| !self.strangers.contains(pid))
            .filter_map(|pid| Some((pid, parent(pid)?)))
            .collect();
        let (mut members, mut next) = (vec![process::getpid()], 0);
        while let Some(&elder) = members.get(next) {
            let children = others.extract_if(.., |(_, parent)| *parent == elder);
            members.extend(children.map(|(pid, _)| pid));
            next += 1;
        }
        members.split_off(1)
    }
}

/// The peak that a program started now may report without using it: Linux hands it ours.
pub fn inherited_memory() -> u64 {
    // This lowers our own peak to what we hold now.
    let _ = fs::write("/proc/self/clear_refs", "5");
    // The kernel's counts lag a little.
    bytes(&read(process::getpid(), "status"), "VmHWM:") + 2 * MIB
}

/// Nothing, if the process has gone.
fn read(pid: Pid, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{}/{file}", pid.as_raw_nonzero())).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn parent(pid: Pid) -> Option<Pid> {
    // The name comes first, in parentheses, and may hold any character.
    Pid::from_raw(second_word(read(pid, "stat").rsplit_once(')')?.1)?.try_into().ok()?)
}

fn bytes(status: &str, field: &str) -> u64 {
    status.lines().find(|line| line.starts_with(field)).and_then(second_word).unwrap_or(0) << 10
}

fn second_word(text: &str) -> Option<u64> {
    text.split_whitespace().nth(1)?.parse().ok()
}

//! macOS and the other Unix systems, where a child that leaves the program's group is lost to us.

use std::thread;
use std::time::Duration;

use rustix::process::Pid;

use super::Sample;

pub struct Family;

/// These systems do not say how long a thread has waited.
pub type Waits = ();

impl Family {
    pub fn adopt() -> Self {
        Self
    }

    pub fn sample(&mut self, leader: Pid, _running: &[Pid], _waits: &mut Waits) -> Sample {
        Sample { memory: resident_memory(leader), ..Sample::default() }
    }

    pub fn end(&mut self, _spared: &[Pid]) {}
}

pub fn pause(_child: Pid, patience: Duration) {
    thread::sleep(patience);
}

/// The peak that a program started now may report without using it.
pub fn inherited_memory() -> u64 {
    // On macOS a program starts in an address space of its own. On the rest, trust no figure.
    if cfg!(target_os = "macos") { 0 } else { u64::MAX }
}

/// The bytes that the processes of a group hold now.
#[cfg(target_os = "macos")]
#[allow(unsafe_code, reason = "only the C library has these calls")]
fn resident_memory(leader: Pid) -> u64 {
    let mut members = [0; 256];
    let (group, size) = (leader.as_raw_nonzero().get(), size_of_val(&members) as i32);
    // SAFETY: it writes at most `size` bytes to `members`.
    unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size) };
    let resident = |pid| {
        // SAFETY: the structure holds only integers, and is the one that this version fills.
        unsafe {
            let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
            libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
            usage.ri_resident_size
        }
    };
    members.into_iter().take_while(|&pid| pid != 0).map(resident).sum()
}

#[cfg(not(target_os = "macos"))]
fn resident_memory(_leader: Pid) -> u64 {
    0
}

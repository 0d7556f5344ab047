//! The system calls that a confined process may make.
//!
//! Any other fails with `ENOSYS`, "function not implemented", which libraries take for an old kernel
//! and work around. So a call that Linux adds later is refused too. Left out on purpose are sockets,
//! `io_uring`, shared memory and queues, `setsid` and `setpgid`, `fallocate`, `truncate` by path, and
//! all that changes a file's owner, mode, times or attributes, which Landlock does not cover.

use std::collections::BTreeMap;
use std::{env, io, process};

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::judge::confine::Role;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files that are open, or that Landlock decides on.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_getdents64, SYS_mkdirat, SYS_mknodat, SYS_unlinkat,
    SYS_renameat2, SYS_linkat, SYS_sendfile, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_umask, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_shutdown,
    // Its own memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Its own threads and children.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_personality, SYS_sched_yield, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_rt_sigpending,
    SYS_sigaltstack, SYS_restart_syscall,
    // Clocks, and questions.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete, SYS_times,
    SYS_getrusage, SYS_getrandom, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups,
    SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir,
    SYS_mknod, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getrlimit, SYS_getpgrp,
    SYS_setrlimit, SYS_time, SYS_alarm, SYS_pause,
];
/// `renameat`, `getrlimit` and `setrlimit`, which the `libc` crate does not name here.
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[38, 163, 164];

/// Stands for the child's process id, which is not known until it has been forked.
const ITSELF: c_int = 0x5e1f_5e1f;

pub struct Filter(BpfProgram);

impl Filter {
    /// From Linux 6.12 on, Landlock can keep signals among the confined processes.
    pub fn new(role: Role, are_signals_scoped: bool) -> Self {
        // A call is allowed if any of its rules holds, or if it has none.
        let mut calls = BTreeMap::from_iter(HARMLESS.iter().chain(OLDER).map(|&it| (it, vec![])));
        let one_of = |argument, values: &[c_int]| {
            Vec::from_iter(values.iter().map(|&value| rule(&[(argument, Eq, value)])))
        };
        let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
        let questions = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
        let pair = |kind| rule(&[(0, Eq, AF_UNIX), (1, masked(0xf), kind)]);
        let (set_owner_ex, set_lease) = (15, F_SETLEASE);
        calls.extend([
            (SYS_openat, opening(2, role)),
            #[cfg(target_arch = "x86_64")]
            (SYS_open, opening(1, role)),
            (SYS_clone, vec![rule(&[(0, masked(namespaces), 0)])]),
            (SYS_ioctl, one_of(1, &questions.map(|it| it as c_int))),
            // A file's "owner" is a process that the kernel signals. A lease holds up other readers.
            (SYS_fcntl, vec![rule(&[F_SETOWN, set_owner_ex, set_lease].map(|it| (1, Ne, it)))]),
            // A pair of these kinds is a pipe. A datagram could be sent to any address.
            (SYS_socketpair, [SOCK_STREAM, SOCK_SEQPACKET].map(pair).into()),
            (SYS_prlimit64, one_of(0, &[0])),
            // `abort` is a signal to oneself. To `kill`, 0 is one's own group. SIGKILL is left out,
            // so that it can only mean that the machine has ended the program.
            (SYS_kill, [0, ITSELF].map(|to| rule(&[(0, Eq, to), (1, Ne, SIGKILL)])).into()),
            (SYS_tkill, vec![rule(&[(0, Eq, ITSELF), (1, Ne, SIGKILL)])]),
            (SYS_tgkill, vec![rule(&[(0, Eq, ITSELF), (2, Ne, SIGKILL)])]),
        ]);
        if role == Role::Probe {
            // Landlock keeps tracing among the confined processes on every kernel.
            calls.extend([SYS_ptrace, SYS_process_vm_readv].map(|it| (it, vec![])));
            if are_signals_scoped {
                calls.extend([SYS_kill, SYS_tkill, SYS_tgkill].map(|it| (it, vec![])));
            }
        }
        let processor = env::consts::ARCH.try_into().expect("seccompiler knows both processors");
        let refuse = SeccompAction::Errno(ENOSYS.cast_unsigned());
        let filter = SeccompFilter::new(calls, refuse, SeccompAction::Allow, processor);
        Self(filter.and_then(BpfProgram::try_from).expect("the rules are few and valid"))
    }

    /// Binds this process for good. It allocates nothing, so it may be called after `fork`.
    pub fn apply(&mut self) -> io::Result<()> {
        for step in self.0.iter_mut().filter(|step| step.k == ITSELF.cast_unsigned()) {
            step.k = process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// The flags, at this argument, with which a file may be opened. Before Linux 6.2, Landlock lets a
/// file be emptied by opening it to read. And a file with no name would escape our count of the disk.
fn opening(flags: u8, role: Role) -> Vec<SeccompRule> {
    let nameless = if role == Role::Compiler { 0 } else { O_TMPFILE & !O_DIRECTORY };
    let [read, write, both] =
        [(O_TRUNC, 0), (O_WRONLY | O_RDWR, O_WRONLY), (O_WRONLY | O_RDWR, O_RDWR)]
            .map(|(mask, value)| rule(&[(flags, masked(mask | nameless), value)]));
    vec![read, write, both]
}

fn masked(mask: c_int) -> SeccompCmpOp {
    MaskedEq(mask.cast_unsigned().into())
}

/// Holds if all its conditions do. Each is an argument's index, a comparison and a value.
fn rule(conditions: &[(u8, SeccompCmpOp, c_int)]) -> SeccompRule {
    let conditions = conditions.iter().cloned().map(|(index, comparison, value)| {
        SeccompCondition::new(
            index,
            SeccompCmpArgLen::Dword,
            comparison,
            value.cast_unsigned().into(),
        )
    });
    conditions.collect::<Result<_, _>>().and_then(SeccompRule::new).expect("the rule is valid")
}

//! Confinement on Linux: Landlock for files, seccomp for all else, and no special rights for root.

#[path = "calls.rs"]
mod calls;

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, io, process};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, Uid, geteuid, getrlimit, setrlimit};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use self::calls::Filter;
use super::Role;
use crate::terminal::language::tr;

/// The newest Landlock whose rights we know. An older kernel handles fewer, and seccomp refuses the
/// rest on every kernel alike.
const KNOWN: ABI = ABI::V6;
/// What any program may read, beside the system's programs and libraries.
const READABLE: [&str; 6] = [
    "/nix/store",
    "/gnu/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/sys/devices/system/cpu",
];
/// A child may add this many processes and threads to those that the machine has. It is ended long
/// before that, unless it makes them faster than we can count.
const SPARE_TASKS: u64 = 1024;
/// User ids from here on belong to no account on the usual systems.
const UNUSED_IDS: u32 = 61_184;

/// The parts of `/etc` that toolchains read. The rest may hold secrets.
static SETTINGS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let starts = ["ld.so.", "ld-musl", "localtime", "java", "python", "gdb", "clang", "crypto-pol"];
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_setting = |name: &str| starts.iter().any(|start| name.starts_with(start));
    entries.filter(|it| is_setting(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
});

/// A command for `program` that may write in `folder`, and read that and the `readable` paths.
#[expect(unsafe_code, reason = "rights must be given up between `fork` and `exec`")]
pub fn confined(
    program: &Path,
    folder: &Path,
    role: Role,
    readable: Vec<PathBuf>,
) -> io::Result<Command> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::ReadFile).is_err() {
        return Err(io::Error::other(tr!("confine.no-landlock")));
    }
    let mut files = Some(ruleset(folder, role, readable).map_err(io::Error::other)?);
    let mut filter = Filter::new(role, strict().scope(Scope::Signal).is_ok());
    let tasks = getrlimit(Resource::Nproc).maximum.unwrap_or(u64::MAX).min(tasks()? + SPARE_TASKS);
    let nobody = geteuid().is_root().then(|| Uid::from_raw(UNUSED_IDS + process::id() % 4096));

    let give_up_rights = move || {
        // Files that our own parent left open must not reach the program. `exec` closes them.
        // SAFETY: it takes no pointer, and closes nothing yet.
        if unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) }
            < 0
        {
            return Err(io::Error::last_os_error());
        }
        nobody.map_or(Ok(()), leave_root)?;
        setrlimit(Resource::Nproc, Rlimit { current: Some(tasks), maximum: Some(tasks) })?;
        files.take().and_then(|files| files.restrict_self().ok()).ok_or(Errno::PERM)?;
        filter.apply()
    };
    let mut command = Command::new(program);
    // SAFETY: the closure only makes system calls. It allocates nothing, and takes no lock.
    unsafe { command.pre_exec(give_up_rights) };
    Ok(command)
}

/// The standard streams need no rule, even as `/dev/stdin`: they are files in memory, with no path.
fn ruleset(
    folder: &Path,
    role: Role,
    mut readable: Vec<PathBuf>,
) -> Result<RulesetCreated, RulesetError> {
    readable.extend(READABLE.map(PathBuf::from));
    readable.extend(SETTINGS.iter().cloned());
    readable.extend((role == Role::Probe).then(|| "/proc".into()));

    let read = AccessFs::from_read(KNOWN);
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    let mut own = read | write | AccessFs::MakeReg | AccessFs::MakeFifo;
    if role == Role::Compiler {
        own |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::RemoveFile | AccessFs::Refer;
    }
    (Ruleset::default().handle_access(AccessFs::from_all(KNOWN))?)
        .scope(Scope::from_all(KNOWN))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .add_rules(path_beneath_rules([folder], own))
}

/// How many processes and threads the machine has. No user has more.
fn tasks() -> io::Result<u64> {
    // Such as `0.20 0.18 0.12 1/80 11206`, where there are 80.
    let load = fs::read_to_string("/proc/loadavg")?;
    load.split([' ', '/']).nth(4).and_then(|it| it.parse().ok()).ok_or(Errno::INVAL.into())
}

/// The kernel does not bound root's processes, so the child becomes another user. Of root's rights
/// it keeps one, to pass file modes: a toolchain may be in `/root`. Landlock still holds against it.
fn leave_root(nobody: Uid) -> rustix::io::Result<()> {
    use CapabilitiesSecureBits as Bits;
    let (no_root, no_fixup) = (Bits::NO_ROOT | Bits::NO_ROOT_LOCKED, Bits::NO_SETUID_FIXUP);
    thread::set_capabilities_secure_bits(no_root | no_fixup)?;
    match thread::set_thread_res_uid(nobody, nobody, nobody) {
        // A user namespace may have no other id. Its root is an ordinary user to the kernel.
        Ok(()) | Err(Errno::INVAL) => {}
        Err(error) => return Err(error),
    }
    let kept = CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: kept };
    thread::set_capabilities(None, sets)?;
    thread::configure_capability_in_ambient_set(kept, true)
}

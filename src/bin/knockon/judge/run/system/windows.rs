//! On Windows a program runs in a job object, which lists its processes and ends them all when its
//! handle is closed, even if that is because knockon was killed.
//!
//! Memory is the working set of the job's processes. The job's own figure counts pages that are
//! never touched, and would blame a large static array that a judge allows.
#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Diagnostics::Debug as errors;
use windows_sys::Win32::System::{JobObjects as jobs, ProcessStatus as status, Threading as tasks};

use super::Sample;

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// The documented way needs a handle of the first thread, which `Child` does not give.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub struct Keeper;

pub struct Group {
    child: Child,
    job: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one process.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Keeper {
    pub fn new(_folder: &Path) -> Self {
        // Programs inherit this, so a crash or a missing library opens no dialog box.
        // SAFETY: it takes no pointer.
        unsafe {
            errors::SetErrorMode(errors::SEM_FAILCRITICALERRORS | errors::SEM_NOGPFAULTERRORBOX)
        };
        Self
    }

    /// The size of the stack is fixed when a program is linked, and cannot be set here.
    pub fn start(&mut self, mut command: Command, _stack: u64, _file: u64) -> io::Result<Group> {
        let job = new_job()?;
        // It is held until it is in the job. In a group of its own, it does not hear Ctrl-C.
        let flags = tasks::CREATE_SUSPENDED | tasks::CREATE_NEW_PROCESS_GROUP;
        let mut child = command.creation_flags(flags).spawn()?;
        // SAFETY: both handles are open.
        let has_started = unsafe {
            jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) >= 0
        };
        if !has_started {
            let error = io::Error::last_os_error();
            let _ = child.kill();
            return Err(error);
        }
        Ok(Group { child, job })
    }

    pub fn sample(&mut self, group: &mut Group) -> Sample {
        let mut members = Members::default();
        // SAFETY: the handle is open, and it writes no more than the size given.
        unsafe {
            jobs::QueryInformationJobObject(
                group.job.as_raw_handle(),
                jobs::JobObjectBasicProcessIdList,
                (&raw mut members).cast(),
                size_of::<Members>() as u32,
                ptr::null_mut(),
            )
        };
        let (mut total, mut peak) = (0, 0);
        for &id in members.ids.iter().take(members.listed as usize) {
            let rights = tasks::PROCESS_QUERY_LIMITED_INFORMATION;
            // SAFETY: it returns a new handle or null.
            if let Ok(process) = unsafe { own(tasks::OpenProcess(rights, 0, id as u32)) } {
                let memory = memory(&process);
                total += memory.WorkingSetSize;
                peak = peak.max(memory.PeakWorkingSetSize);
            }
        }
        Sample { memory: total.max(peak) as u64, ..Sample::default() }
    }

    /// Ends the program, with all that it has started in turn.
    pub fn end(&mut self, Group { mut child, job }: Group, _is_sealed: bool) {
        let _ = child.kill();
        drop(job);
        let _ = child.wait();
    }
}

impl Group {
    /// Waits for at most `patience`. If the program has exited, gives its status and peak memory.
    pub fn wait(&mut self, patience: Duration) -> io::Result<Option<(ExitStatus, u64)>> {
        let milliseconds = patience.as_micros().div_ceil(1000) as u32;
        // SAFETY: the handle is open.
        unsafe { tasks::WaitForSingleObject(self.child.as_raw_handle(), milliseconds) };
        let exit = self.child.try_wait()?;
        Ok(exit.map(|exit| (exit, memory(&self.child).PeakWorkingSetSize as u64)))
    }
}

pub fn file_size_limit() -> Option<u64> {
    None
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and it returns a new handle or null.
    let job = unsafe { own(jobs::CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the handle is open, and it reads no more than the size given.
    let is_set = unsafe {
        jobs::SetInformationJobObject(
            job.as_raw_handle(),
            jobs::JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    };
    if is_set == 0 { Err(io::Error::last_os_error()) } else { Ok(job) }
}

/// All zeros, if they cannot be read.
fn memory(process: &impl AsRawHandle) -> status::PROCESS_MEMORY_COUNTERS {
    let mut counters = status::PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and it writes no more than the size given.
    unsafe { status::K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters
}

/// # Safety
///
/// The handle must be null, or else open and owned by nothing else.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller has promised this.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

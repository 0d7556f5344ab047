//! Safe forms of the calls to Windows that the standard library lacks.

#![expect(unsafe_code)]

use std::collections::HashMap;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::{iter, process, ptr};

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Globalization::{CP_UTF8, WideCharToMultiByte};
use windows_sys::Win32::System::Console::{GetConsoleOutputCP, GetConsoleProcessList};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};
use windows_sys::Win32::System::Pipes::GetNamedPipeInfo;

/// An encoding, by Windows' number for it: 936 is GBK, and 437 that of an American console.
#[derive(Clone, Copy)]
pub struct CodePage(u32);

impl CodePage {
    /// The one that `chcp` shows. `None` if that is UTF-8, or there is no console.
    pub fn of_console() -> Option<Self> {
        // SAFETY: It takes no arguments.
        let number = unsafe { GetConsoleOutputCP() };
        (number != 0 && number != CP_UTF8).then_some(Self(number))
    }

    /// A character that the page lacks becomes one that looks like it, or else `?`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        /// Of any code page, for one unit of UTF-16.
        const MOST_BYTES: usize = 4;

        let wide = Vec::from_iter(text.encode_utf16());
        let mut bytes = vec![0; MOST_BYTES * wide.len()];
        let [units, room] = [wide.len(), bytes.len()].map(|len| len.try_into().unwrap_or(i32::MAX));
        let (from, to) = (wide.as_ptr(), bytes.as_mut_ptr());
        // SAFETY: Neither length is more than its buffer's, and the last two pointers may be null.
        let count = unsafe {
            WideCharToMultiByte(self.0, 0, from, units, to, room, ptr::null(), ptr::null_mut())
        };
        bytes.truncate(count as usize);
        if bytes.is_empty() { text.into() } else { bytes }
    }
}

pub fn is_pipe(stream: &impl AsHandle) -> bool {
    let (handle, unwanted) = (stream.as_handle().as_raw_handle(), ptr::null_mut());
    // SAFETY: The handle is borrowed, and each of the other pointers may be null.
    unsafe { GetNamedPipeInfo(handle, unwanted, unwanted, unwanted, unwanted) != 0 }
}

/// Whether no other process, such as a shell, shares this console.
pub fn is_alone_on_console() -> bool {
    // SAFETY: The list has room for the one id that it is said to.
    unsafe { GetConsoleProcessList(&mut 0, 1) == 1 }
}

/// The file names, in lower case, of this process's parent, of its parent, and so on.
pub fn ancestors() -> impl Iterator<Item = String> {
    let mut all = processes();
    let mut next = all.remove(&process::id()).map(|own| own.parent);
    // Windows reuses ids, so parents can form a circle. Removing each one ends it.
    iter::from_fn(move || {
        let Process { name, parent } = all.remove(&next?)?;
        next = Some(parent);
        Some(name)
    })
}

struct Process {
    name: String,
    parent: u32,
}

/// Every process, by its id.
fn processes() -> HashMap<u32, Process> {
    let mut all = HashMap::new();
    // SAFETY: It takes no pointers.
    let snapshot = unsafe { CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0) };
    if snapshot == INVALID_HANDLE_VALUE {
        return all;
    }
    // SAFETY: The handle is open, and nothing else closes it.
    let snapshot = unsafe { OwnedHandle::from_raw_handle(snapshot) };
    let size = size_of::<PROCESSENTRY32W>() as u32;
    let mut entry = PROCESSENTRY32W { dwSize: size, ..Default::default() };
    // SAFETY: The handle is open, and the entry gives its own size.
    let mut has_entry = unsafe { Process32FirstW(snapshot.as_raw_handle(), &mut entry) };
    while has_entry != 0 {
        let name = entry.szExeFile.split(|&unit| unit == 0).next().unwrap_or_default();
        let name = String::from_utf16_lossy(name).to_lowercase();
        all.insert(entry.th32ProcessID, Process { name, parent: entry.th32ParentProcessID });
        // SAFETY: As for the first entry.
        has_entry = unsafe { Process32NextW(snapshot.as_raw_handle(), &mut entry) };
    }
    all
}

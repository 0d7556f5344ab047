//! A double click on the program in Windows, which opens a window only for as long as it runs.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use super::language::{self, tr};
use super::messages;

/// After a double click on the program, or a file dropped on it, says how to use it and waits for
/// Enter, because the window closes with the program. Returns whether it did.
pub fn greet() -> bool {
    let files = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    // Explorer names a dropped file by its whole path.
    let is_clicked = files.iter().all(|file| file.is_absolute())
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && is_alone_on_console();
    if !is_clicked {
        return false;
    }
    // A wrong KNOCKON_LANG is no reason to withhold the help.
    let _ = language::choose(None);
    let mut source = String::from("main.cpp");
    if let Some(name) = files.first().and_then(|file| file.file_name()) {
        source = format!("\"{}\"", name.display());
    }
    let lines = [
        tr!("click.what"),
        String::new(),
        format!("  1. {}", tr!("click.copy")),
        format!("  2. {}", tr!("click.open")),
        format!("  3. {}\n", tr!("click.type")),
        format!("       .\\knockon zuma check {source}"),
        format!("       .\\knockon accordion check {source}\n"),
        tr!("click.close"),
    ];
    messages::ask(lines.join("\n"));
    let _ = io::stdin().read_line(&mut String::new());
    true
}

/// Whether no other process, such as a shell, shares this console.
#[expect(unsafe_code, reason = "the standard library does not ask this")]
fn is_alone_on_console() -> bool {
    // SAFETY: The list has room for the one id that it is said to.
    unsafe { GetConsoleProcessList(&mut 0, 1) == 1 }
}

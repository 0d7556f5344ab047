//! What shells, runtimes and IDEs say when a program ends.

use super::Line;
use super::commands::is_compilers;

/// An end that is not the usual one.
#[derive(Clone, Copy)]
pub enum Ending<'a> {
    /// The line that says most about the crash.
    Crash(Line<'a>),
    /// An IDE gives a status other than 0.
    Status(i64),
    /// The user pressed Ctrl-C.
    Stopped,
}

/// How IDEs say that a program has ended. Its status is the next number, if there is one.
const IDE_WORDS: [&str; 10] = [
    " with return value ",       // Dev-C++
    "Process returned ",         // Code::Blocks
    " finished with exit code ", // CLion, PyCharm, IntelliJ and OnlineGDB
    "退出代码",                  // The same, in Chinese
    " exited with code",         // Visual Studio, VS Code and Geany
    ")已退出",                   // Visual Studio, in Chinese
    " ended with exit code",     // Xcode
    "Process exited after ",     // Old Dev-C++
    "=== Code Execution Successful",
    "\"/usr/bin/gdb\" --interpreter=mi", // VS Code's debugger
];
/// The statuses of Ctrl-C: on Unix, and on Windows with and without a sign.
const STOPPED: [i64; 3] = [130, 0xC000_013A, 0xC000_013A - (1 << 32)];

/// Words of a crash, in lower case, which may stand anywhere in a line.
const CRASHES: [&str; 34] = [
    // Shells
    "segmentation fault",
    "core dumped",
    "bus error",
    "floating point exception",
    "illegal instruction",
    "illegal hardware instruction",
    "trace trap",
    "trace/bpt trap",
    "abort trap",
    "zsh: abort",
    "zsh: killed",
    " abort  ",
    "terminated by signal",
    "段错误",
    "核心已转储",
    "总线错误",
    "浮点数例外",
    // C and C++
    "terminate called",
    "libc++abi",
    "stack smashing detected",
    "buffer overflow detected",
    "double free",
    "free(): ",
    "malloc(): ",
    "munmap_chunk(): ",
    ": assertion ",
    "assertion failed",
    "addresssanitizer",
    "leaksanitizer",
    "requested the runtime to terminate",
    // Java, Rust and an online IDE
    "exception in thread \"",
    " panicked at ",
    "has overflowed its stack",
    "=== code exited with errors",
];
/// These are a crash only as a whole line.
const SHORT_CRASHES: [&str; 5] = ["Aborted", "Killed", "已放弃", "已中止", "已杀死"];
const TRACEBACK: &str = "Traceback (most recent call last)";

/// Whether a line is an IDE's last words and, if it is, what they say is amiss.
pub fn of_ide(line: &str) -> Option<Option<Ending<'static>>> {
    let (words, rest) = IDE_WORDS.iter().find_map(|it| Some((it, line.split_once(it)?.1)))?;
    let mut numbers = rest.split(|c: char| c != '-' && !c.is_ascii_digit());
    let has_status = !words.contains("after") && !words.contains("gdb");
    Some(match numbers.find_map(|it| it.parse().ok()).filter(|_| has_status) {
        None | Some(0) => None,
        Some(status) if STOPPED.contains(&status) => Some(Ending::Stopped),
        Some(status) => Some(Ending::Status(status)),
    })
}

/// The index of the first line that is about a crash or Ctrl-C, and that ending.
pub fn in_lines<'a>(lines: &[Line<'a>]) -> Option<(usize, Ending<'a>)> {
    lines.iter().enumerate().find_map(|(at, &line)| {
        let ending = if line.text.starts_with("^C") || line.text.ends_with("^C") {
            Ending::Stopped
        } else if line.text.contains(TRACEBACK) {
            // Python names the error on the first line that is not indented.
            let is_error =
                |it: &&Line| it.text.starts_with(char::is_alphabetic) && is_worded(it.text);
            match lines[at + 1..].iter().find(is_error) {
                Some(error) if error.text.starts_with("KeyboardInterrupt") => Ending::Stopped,
                error => Ending::Crash(*error.unwrap_or(&line)),
            }
        } else if is_crash(line.text) && !is_compilers(line.text) {
            Ending::Crash(line)
        } else {
            return None;
        };
        Some((at, ending))
    })
}

fn is_crash(line: &str) -> bool {
    is_worded(line) && {
        let lower = line.to_lowercase();
        SHORT_CRASHES.contains(&line.trim()) || CRASHES.iter().any(|it| lower.contains(it))
    }
}

/// Whether it has more than capitals, as no track does.
fn is_worded(line: &str) -> bool {
    line.bytes().any(|it| it.is_ascii_lowercase() || !it.is_ascii())
}

/// Whether a line is a key that ends the input, or is known to come from standard error.
pub fn is_noise(line: &str) -> bool {
    matches!(line, "^D" | "^Z")
        || line.starts_with("Picked up ") && line.contains("JAVA")
        || line.starts_with("sh: ") && line.ends_with("not found")
        || line.contains(": runtime error: ")
        // What `time` says, in bash and in zsh.
        || ["real", "user", "sys"].iter().any(|it| line.starts_with(it)) && line.contains("0m") && line.ends_with('s')
        || line.contains("s user ") && line.ends_with(" total")
        // An exception that Java caught and printed.
        || line.starts_with("java.") && line.contains("Exception")
        || line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ") && line.ends_with(')')
}

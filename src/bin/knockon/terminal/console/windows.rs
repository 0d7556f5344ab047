//! Windows' consoles, and its shells' pipes.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::sync::OnceLock;

use super::system::{self, CodePage};
use crate::terminal::language::{self, tr};

const SHELLS: [&str; 4] = ["cmd.exe", "powershell.exe", "powershell_ise.exe", "pwsh.exe"];
/// These start knockon for a shell, and hand it the shell's streams.
const LAUNCHERS: [&str; 3] = ["knockon.exe", "uv.exe", "uvx.exe"];

/// Standard output.
pub enum Writer {
    /// This writes UTF-16. It turns on ANSI colors, or imitates them on a console that has none.
    Console(anstream::Stdout),
    Pipe(Pipe),
    File(File),
}

impl From<File> for Writer {
    fn from(file: File) -> Self {
        if file.is_terminal() {
            Self::Console(anstream::stdout())
        } else if system::is_pipe(&file) {
            Self::Pipe(Pipe { file, first_byte: None, pending: Vec::new() })
        } else {
            Self::File(file)
        }
    }
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Console(console) => console.write_all(bytes).and_then(|()| console.flush())?,
            Self::Pipe(pipe) => pipe.write_all(bytes)?,
            Self::File(file) => file.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A pipe, which may lead to a shell.
pub struct Pipe {
    file: File,
    /// This tells JSON (`{`) and HTML (`<`) from text for a person.
    first_byte: Option<u8>,
    /// The start of a character whose end will come with the next write.
    pending: Vec<u8>,
}

impl Pipe {
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.first_byte = self.first_byte.or(bytes.first().copied());
        // A page says that it is UTF-8, so it must stay so.
        let is_final = bytes.is_ascii() || self.first_byte == Some(b'<');
        let Some(page) = (!is_final).then(shell_code_page).flatten() else {
            return self.file.write_all(bytes);
        };
        self.pending.extend(bytes);
        let whole = match str::from_utf8(&self.pending) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => self.pending.len(),
        };
        let text = String::from_utf8_lossy(&self.pending[..whole]);
        let is_json = self.first_byte == Some(b'{');
        let encoded = if is_json { ascii_json(&text).into() } else { page.encode(&text) };
        self.pending.drain(..whole);
        self.file.write_all(&encoded)
    }
}

/// The same JSON in ASCII, which every code page reads alike: `"珠"` becomes `"\u73e0"`.
fn ascii_json(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}

/// The code page in which a pipe will be read, if a shell made it.
///
/// `None` means UTF-8. That is also the answer if the page has no letters for this run's language,
/// since garbled text can still be decoded, and a row of `?` cannot.
fn shell_code_page() -> Option<CodePage> {
    static PAGE: OnceLock<Option<CodePage>> = OnceLock::new();
    *PAGE.get_or_init(|| {
        let caller = system::ancestors().find(|name| !LAUNCHERS.contains(&name.as_str()))?;
        let page = CodePage::of_console().filter(|_| SHELLS.contains(&caller.as_str()))?;
        (!page.encode(&tr!("language")).contains(&b'?')).then_some(page)
    })
}

/// Reads from a file, which may be standard input. What is typed at a console comes as UTF-8.
pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    if file.is_terminal() && io::stdin().is_terminal() {
        io::stdin().read(buffer)
    } else {
        file.read(buffer)
    }
}

/// Prints to standard error, in color only if that is wanted there.
pub fn tell(text: &str) -> io::Result<()> {
    if !text.is_ascii()
        && system::is_pipe(&io::stderr())
        && let Some(page) = shell_code_page()
    {
        let plain = anstream::adapter::strip_str(text).to_string();
        return io::stderr().write_all(&page.encode(&plain));
    }
    anstream::stderr().write_all(text.as_bytes())
}

/// After a double click on the program, or a file dropped on it, says how to use it and waits for
/// Enter, because the window closes with the program. Returns whether it did.
pub fn greet_double_click() -> bool {
    let files = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    // Explorer names a dropped file by its whole path.
    let is_clicked = files.iter().all(|file| file.is_absolute())
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && system::is_alone_on_console();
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
    let _ = tell(&lines.join("\n")).and_then(|()| io::stdin().read_line(&mut String::new()));
    true
}

//! An output as people save it: copied from a console, with their typing and the IDE's last words.

use std::io::{self, BufRead, BufReader, Read};
use std::iter::Peekable;
use std::str::Lines;

use crate::text::Decoded;

/// How Dev-C++, Code::Blocks, CLion, Visual Studio and online IDEs say that a program has ended.
const IDE_EXIT_LINES: [&str; 6] = [
    "Process exited after",
    "Process returned",
    "Process finished with exit code",
    "进程已结束",
    "...Program finished with exit code",
    "=== Code Exec",
];
const IDE_EXIT_PHRASES: [&str; 2] = [") exited with code", ")已退出"];
/// In those lines, the exit status is the first number after one of these.
const BEFORE_STATUS: [&str; 4] = ["return value", "Process returned", "code", "代码"];
/// How much of the start is searched for the input.
const SEARCHED: u64 = 64 << 10;

/// The program's own lines, without their ends.
pub struct ConsoleOutput<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// A longer line is taken in pieces.
    longest: u64,
    /// The lines of the input that the console may still show.
    typed: Option<Peekable<Lines<'a>>>,
    /// How many lines were passed over, as not the program's.
    pub skipped: usize,
    /// The program's exit status, if the IDE gave it.
    pub status: Option<i64>,
}

impl<'a> ConsoleOutput<'a> {
    pub fn new(output: impl Read + 'a, input: &'a str) -> io::Result<Self> {
        let (mut rest, mut start) = (Decoded::new(output), Vec::new());
        rest.by_ref().take(SEARCHED).read_to_end(&mut start)?;
        // One line alone could be the program's: it may print the first track.
        let seen = String::from_utf8_lossy(&start);
        let mut shown = seen.lines().map(str::trim_end).skip_while(|line| line.is_empty());
        let mut first_lines = input.lines().skip_while(|line| line.is_empty()).take(2);
        let shows_input = first_lines.all(|line| shown.any(|it| it == line));
        Ok(Self {
            typed: shows_input.then(|| input.lines().peekable()),
            longest: input.len() as u64 + (1 << 20),
            reader: Box::new(BufReader::new(io::Cursor::new(start).chain(rest))),
            skipped: 0,
            status: None,
        })
    }

    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            if self.reader.by_ref().take(self.longest).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_end_matches(['\r', '\n']);
            // An IDE puts a blank line above its words, and Dev-C++ a rule as well.
            let mut ahead = self.reader.fill_buf()?.split(|&byte| byte == b'\n');
            let mut next = || String::from_utf8_lossy(ahead.next().unwrap_or_default());
            let mut words = if line.is_empty() { next() } else { line.into() };
            if words.starts_with("-----") {
                words = next();
            }
            if IDE_EXIT_LINES.iter().any(|it| words.starts_with(it))
                || IDE_EXIT_PHRASES.iter().any(|it| words.contains(it))
            {
                self.status = status_in(&words);
                self.skipped += 1 + self.reader.by_ref().take(SEARCHED).split(b'\n').count();
                return Ok(None);
            }
            match self.typed.as_mut().and_then(|typed| typed.next_if_eq(&line.trim_end())) {
                Some(_) => self.skipped += 1,
                None => return Ok(Some(line.into())),
            }
        }
    }
}

/// The 139 of `Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)`.
fn status_in(words: &str) -> Option<i64> {
    let (_, rest) = BEFORE_STATUS.iter().find_map(|it| words.rsplit_once(it))?;
    rest.split(|it: char| it != '-' && !it.is_ascii_digit()).find_map(|it| it.parse().ok())
}

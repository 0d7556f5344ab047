//! The calls under way at one moment, and what several such moments say about a loop.

use std::ptr;

use super::{Code, File, regex};
use knockon::check::{Caller, Location};
use knockon::{Message, message};

/// A probe prints this above each list of calls that it takes from a program that does not finish.
const SAMPLE: &str = "knockon: sample";
/// A line that is under way this many times at once is taken for runaway recursion.
const DEEP: usize = 40;
/// No more callers than this are named.
const MOST_CALLERS: usize = 8;

/// A line of the user's own code.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    file: &'a File,
    line: usize,
}

impl PartialEq for Frame<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.file, other.file) && self.line == other.line
    }
}

impl<'a> Frame<'a> {
    /// The place that a line of a report names, as `main.cpp:7` or `"main.py", line 7`.
    pub fn named(code: &'a Code, text: &str) -> Option<Self> {
        code.files.iter().filter(|_| !is_library(text)).find_map(|file| {
            text.match_indices(&file.alias).find_map(|(start, alias)| {
                let before = text[..start].chars().next_back().unwrap_or(' ');
                let number =
                    regex!(r#"^(?::|", line )(\d+)"#).captures(&text[start + alias.len()..])?;
                let line = number[1].parse().ok().filter(|_| " /\\(\"'".contains(before))?;
                file.line(line).map(|_| Self { file, line })
            })
        })
    }

    pub fn text(self) -> &'a str {
        self.file.line(self.line).unwrap_or_default()
    }

    /// Such as `main.cpp:7`.
    pub fn place(self) -> String {
        format!("{}:{}", self.file.name, self.line)
    }

    pub fn says(self, what: Message) -> Option<Location> {
        self.file.at(self.line, what)
    }

    /// As [`Self::says`], with the calls that led here. `stack` is innermost first, and may hold this
    /// frame. A line that is under way several times is named once.
    pub fn says_within(self, stack: &[Self], what: Message) -> Option<Location> {
        let mut seen = vec![self];
        for frame in stack.iter().skip_while(|frame| **frame != self) {
            if !seen.contains(frame) && seen.len() <= MOST_CALLERS {
                seen.push(*frame);
            }
        }
        let caller = |it: &Self| Caller {
            file: it.file.name.clone(),
            line: it.line,
            code: it.text().into(),
        };
        Some(Location { callers: seen[1..].iter().map(caller).collect(), ..self.says(what)? })
    }

    /// The one name on this line that is followed by `[`, if there is just one.
    pub fn only_array(self) -> Option<&'a str> {
        let mut names = regex!(r"(\w*)\s*\[").captures_iter(self.text());
        let first = names.next()?.get(1)?.as_str();
        (!first.is_empty() && names.all(|other| &other[1] == first)).then_some(first)
    }
}

/// Whether a line of a report is about a library, whose files may have the same names as the user's.
pub fn is_library(text: &str) -> bool {
    let folders = regex!(
        r"[/\\](include[/\\]c\+\+|usr/include|libsanitizer|rustc|\.cargo|site-packages|lib/python[\d.]+)[/\\]|\bat (java|jdk|sun)\."
    );
    folders.is_match(text)
}

/// The user's frames in the first list of calls, innermost first. Its lines start with `#`.
pub fn first_stack<'a>(code: &'a Code, report: &str) -> Vec<Frame<'a>> {
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let lines = report.lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    lines.filter_map(|line| Frame::named(code, line)).collect()
}

/// The line that calls itself again and again, directly or not.
pub fn recursion<'a>(frames: &[Frame<'a>]) -> Option<Frame<'a>> {
    let count = |frame: &Frame| frames.iter().filter(|other| *other == frame).count();
    frames.iter().copied().max_by_key(count).filter(|frame| count(frame) >= DEEP)
}

/// The innermost loop that holds every sample, or else the innermost line that they share.
pub fn stuck(code: &Code, report: &str) -> Option<Location> {
    let mut samples: Vec<_> =
        report.split(SAMPLE).skip(1).map(|it| first_stack(code, it)).collect();
    samples.retain(|frames| !frames.is_empty());
    if let Some(frame) = recursion(samples.last()?) {
        return frame.says(message!("where.deep"));
    }
    let (mut shared, mut found) = (None, None);
    // From `main` inward, for as long as all the samples are in the same call.
    while let Some(frames) = samples.iter_mut().map(Vec::pop).collect::<Option<Vec<_>>>() {
        found = enclosing_loop(&frames).or(found);
        if frames.iter().any(|frame| *frame != frames[0]) {
            break;
        }
        shared = Some(frames[0]);
    }
    match found {
        Some(start) => start.says(message!("where.loop")),
        None => shared?.says(message!("where.stuck")),
    }
}

/// The first line of the innermost loop around all these lines, going by their indentation.
fn enclosing_loop<'a>(frames: &[Frame<'a>]) -> Option<Frame<'a>> {
    let file = frames.first()?.file;
    let lines = frames.iter().map(|frame| frame.line);
    let (first, last) = (lines.clone().min()?, lines.max()?);
    if frames.iter().any(|frame| !ptr::eq(frame.file, file)) {
        return None;
    }
    if first == last && regex!(r"\b(while|for)\s*\(").is_match(frames[0].text()) {
        return Some(frames[0]);
    }
    let text: Vec<&str> = file.text.lines().take(last).collect();
    let mut least = usize::MAX;
    for (index, line) in text.into_iter().enumerate().rev() {
        let words = line.trim_start();
        if regex!(r"^([{}]?\s*$|//|#|\} *while)").is_match(words) {
            continue;
        }
        let indent = line[..line.len() - words.len()].replace('\t', "    ").len();
        if index < first && indent < least && regex!(r"^(while|for|do)\b").is_match(words) {
            return Some(Frame { file, line: index + 1 });
        }
        least = least.min(indent);
    }
    None
}

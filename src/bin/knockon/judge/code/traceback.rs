//! Where a program in Python, Java or Rust stopped, by the report that its language prints.

use super::stack::{Frame, recursion};
use super::{Code, regex};
use knockon::check::Location;
use knockon::{Message, message};

/// The last traceback lists the calls, outermost first, and then the exception.
pub fn python(code: &Code, report: &str) -> Option<Location> {
    let (_, traceback) = report.rsplit_once("Traceback (most recent call last):\n")?;
    let calls = traceback.lines().take_while(|line| line.starts_with(' '));
    let error = traceback.lines().nth(calls.clone().count())?;
    let files = calls.filter(|line| line.starts_with("  File "));
    let frames: Vec<_> = files.filter_map(|line| Frame::named(code, line)).collect();
    let frames = Vec::from_iter(frames.into_iter().rev());
    // Python folds a line that repeats, so that few frames are left to count.
    let folded = traceback.split_once("  [Previous line repeated").filter(|_| is_recursion(error));
    let repeated =
        folded.and_then(|(above, _)| above.lines().rev().find_map(|it| Frame::named(code, it)));
    explain(repeated.or(frames.first().copied())?, &frames, error)
}

/// The exception comes first, and then the calls, innermost first. Its last cause is the real one.
pub fn java(code: &Code, report: &str) -> Option<Location> {
    let start =
        regex!(r#"(?m)^(?:Exception in thread "[^"]*" |Caused by: )"#).find_iter(report).last()?;
    let mut lines = report[start.end()..].lines();
    let error = lines.next()?;
    let calls = lines.filter(|line| line.starts_with("\tat "));
    let frames: Vec<_> = calls.filter_map(|line| Frame::named(code, line)).collect();
    let error = regex!(r"^(?:[a-z]+\.)+").replace(error, "");
    explain(*frames.first()?, &frames, &error)
}

/// A panic names its place, and has its message on the next line.
pub fn rust(code: &Code, report: &str) -> Option<Location> {
    let mut lines = report[report.find(" panicked at ")?..].lines();
    explain(Frame::named(code, lines.next()?)?, &[], lines.next()?)
}

fn is_recursion(error: &str) -> bool {
    error.starts_with("RecursionError") || error.starts_with("StackOverflowError")
}

fn explain(innermost: Frame, frames: &[Frame], error: &str) -> Option<Location> {
    let frame = recursion(frames).filter(|_| is_recursion(error)).unwrap_or(innermost);
    frame.says_within(frames, meaning(&error.trim().chars().take(200).collect::<String>()))
}

fn meaning(error: &str) -> Message {
    let has = |words: &[&str]| words.iter().any(|word| error.contains(word));
    if is_recursion(error) {
        message!("thrown.recursion", error)
    } else if has(&["IndexError", "OutOfBounds", "out of bounds", "out of range"]) {
        message!("thrown.index", error)
    } else if has(&["ZeroDivisionError", "/ by zero", "divide by zero", "divisor of zero"]) {
        message!("thrown.division", error)
    } else if has(&["NullPointerException", "'NoneType'", "on a `None` value"]) {
        message!("thrown.nothing", error)
    } else if has(&["EOFError", "No line found"]) {
        message!("thrown.end-of-input", error)
    } else if has(&["invalid literal", "NumberFormat", "InputMismatch", "ParseIntError"]) {
        message!("thrown.not-a-number", error)
    } else if has(&["FileNotFound", "NoSuchFile"]) {
        message!("thrown.no-file", error)
    } else {
        message!("thrown.other", error)
    }
}

//! What a run showed on its way, beside any crash: a leak, a refusal, or a read that failed.

use knockon::check::Location;
use knockon::{Message, message};

use super::stack::first_stack;
use super::{Code, bare, regex};

impl Code {
    /// The line that takes the most memory that is never freed, by a sanitizer's report.
    pub fn leak(&self, report: &str) -> Option<Message> {
        let mut leaks = report.split_once("ERROR: LeakSanitizer")?.1.split(" leak of ").skip(1);
        let frame = leaks.find_map(|leak| first_stack(self, leak).first().copied())?;
        Some(message!("remark.leak", place = frame.place()))
    }

    /// The first line that was refused a file or the network, by our probe's report.
    pub fn refusal(&self, report: &str) -> Option<Message> {
        let (what, calls) = report.split_once("\nknockon: refused ")?.1.split_once('\n')?;
        let place = first_stack(self, calls).first()?.place();
        Some(match what.strip_prefix("file ") {
            Some(file) => message!("confine.file", place, file = shortened(file)),
            None => message!("confine.network", place),
        })
    }

    /// The first line that read a number where the input has none, by our probe's report. A program
    /// that tests whether the read worked may well mean to do that.
    pub fn failed_read(&self, report: &str) -> Option<Location> {
        let (next, calls) = report.split_once("\nknockon: no number ")?.1.split_once('\n')?;
        let frames = first_stack(self, calls);
        let frame = *frames.first()?;
        let tested = regex!(r"\b(if|while)\s*\([\s!~(]*(std::)?(scanf|cin)\b|=\s*scanf\b");
        let recovers = self.files.iter().any(|file| bare(&file.text).contains("cin.clear"));
        let location = frame.says_within(&frames, message!("where.no-number", next));
        location.filter(|_| !tested.is_match(frame.text()) && !recovers)
    }
}

/// The first line of a run's standard error that tells of a refusal such as confinement gives.
pub fn refusal_in(errors: &str) -> Option<Message> {
    let words = regex!("Permission denied|AccessDeniedException|Function not implemented");
    let line = errors.lines().find(|line| words.is_match(line))?;
    Some(message!("confine.said", line = shortened(line.trim())))
}

fn shortened(text: &str) -> String {
    knockon::text::printable(&String::from_iter(text.chars().take(200)))
}

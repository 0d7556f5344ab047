//! A line of output: the right one, and what can be read in a program's.

use crate::check::finding::{Difference, Mistake};
use crate::check::games::problem::Line;
use crate::text::printable;
use crate::zuma::{Track, Version};
use crate::{Message, message};

const LIST: Mistake = Mistake::new("list-brackets", "advice.list-of-beads");

pub fn of(version: Version, track: &Track) -> Vec<u8> {
    let mut line = Vec::with_capacity(track.len() + 2);
    version.write_line(track, &mut line).expect("writing to memory cannot fail");
    line
}

/// The track is all of a line, or a list such as `['A', 'B']`, or the capitals after a prompt.
pub fn read(line: &str) -> Line<'_> {
    let line = line.trim();
    let is_made_of =
        |more: &[u8]| line.bytes().all(|it| it.is_ascii_uppercase() || more.contains(&it));
    let letters = || line.replace(|c: char| !c.is_ascii_uppercase(), "");
    if is_made_of(b"") || line == "-" {
        return Line { answer: (!line.is_empty()).then(|| line.into()), ..Line::default() };
    } else if is_made_of(b" ") && line.split(' ').all(|word| word.len() <= 1) {
        return Line { answer: Some(letters()), ..Line::default() };
    } else if line.starts_with('[') && line.ends_with(']') && is_made_of(b"[]', ") {
        let answer = Some(letters()).filter(|it| !it.is_empty()).or(Some("-".into()));
        return Line { answer, mistakes: vec![LIST], ..Line::default() };
    }
    let extra =
        line.strip_suffix('-').unwrap_or(line.trim_end_matches(|c: char| c.is_ascii_uppercase()));
    if extra == line || extra.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-') {
        return Line { extra: line, ..Line::default() };
    }
    Line { answer: Some(line[extra.len()..].into()), extra, ..Line::default() }
}

/// What stands out in a wrong track.
pub fn oddity(wrong: &Difference) -> Option<Message> {
    let (expected, got) =
        (wrong.expected.as_ref()?.trim(), wrong.got.as_ref()?.trim_end_matches(['\r', '\n']));
    let stray = got.chars().find(|c| !c.is_ascii_uppercase()).filter(|_| got != "-");
    // Bytes from spoilt memory are shown as whichever characters they happen to spell.
    if stray.is_some_and(|it| !it.is_ascii()) {
        return Some(message!("compare.not-beads"));
    } else if let Some(stray) = stray {
        return Some(message!("compare.not-a-bead", character = printable(&stray.to_string())));
    }
    let [expected, got] = [expected, got].map(|line| line.trim_start_matches('-').len());
    // In a short line, the reader can see this.
    (expected.max(got) > 20 && expected != got)
        .then(|| [expected, got].map(|n| message!("count.beads", n)))
        .map(|[expected, got]| message!("compare.track-length", got, expected))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_track_is_found_behind_a_prompt() {
        for (line, answer, extra) in [
            ("ABBA", Some("ABBA"), ""),
            ("A B", Some("AB"), ""),
            ("['A', 'B']", Some("AB"), ""),
            ("Next shot: -", Some("-"), "Next shot: "),
            ("请输入AB", Some("AB"), "请输入"),
            ("erase 1 4", None, "erase 1 4"),
            ("caseA", None, "caseA"),
            ("-----", None, "-----"),
        ] {
            assert_eq!((read(line).answer.as_deref(), read(line).extra), (answer, extra));
        }
    }
}

//! A program's output beside the right one: one line of it, and all of it.

use anstyle::AnsiColor;
use knockon::check::{Beginning, Difference};

use super::layout::{Layout, WIDTH, cut, printable, quoted};
use crate::terminal::language::tr;

/// The characters shown of a line that differs, and how many of them come before the difference.
const WINDOW: usize = 66;
const LEAD: usize = 20;
/// If the last difference is out of sight, the window has two parts, and the first is this wide.
const HEAD: usize = 34;
/// The most lines that are shown of a whole output.
const MOST_LINES: usize = 16;

/// The wrong line under the right one, with a mark where they part.
pub fn line(layout: &mut Layout, title: String, it: &Difference, is_untidy: bool) {
    let [expected, got] =
        [&it.expected, &it.got].map(|line| body(line.as_deref().unwrap_or_default()));
    // The right line is ASCII, and so is all that the two share, so characters are bytes there.
    let marks = it.marks();
    let same = marks.first().map_or(expected.len(), |[right, _]| right.start);
    let same_at_end = marks.last().map_or(0, |[right, _]| expected.len() - right.end);
    let has_stray_space = got.starts_with(' ')
        || got.ends_with(' ')
        || got[same..].starts_with(' ') && !expected.contains(' ');
    let shows_space = is_untidy || has_stray_space;
    layout.heading(&if shows_space { tr!("check.spaces", title) } else { title });

    let longest = expected.len().max(got.len());
    let start = if longest <= WINDOW { 0 } else { same.saturating_sub(LEAD) };
    let is_split = longest - same_at_end > start + WINDOW;
    let dots = if start > 0 { "…" } else { "" };
    let show = |line: &Option<String>| {
        let Some(line) = line else { return tr!("check.no-line") };
        let (body, end) = (body(line), if line.ends_with('\n') { "¶" } else { "" });
        let piece = |start: usize, width: usize| {
            let text = printable(&cut(&body[body.floor_char_boundary(start)..], width + 1));
            cut(&if shows_space { text.replace(' ', "·") + end } else { text }, width)
        };
        if body.is_empty() && !shows_space {
            tr!("check.empty-line")
        } else if is_split && body.len() > start + WINDOW {
            let resume = (body.len() - same_at_end).saturating_sub(LEAD).max(start + HEAD);
            format!("{dots}{}{}", piece(start, HEAD), piece(resume, WINDOW - HEAD - 1))
        } else {
            format!("{dots}{}", piece(start, WINDOW))
        }
    };
    let mut rows =
        vec![(tr!("check.expected"), show(&it.expected)), (tr!("check.got"), show(&it.got))];
    if same > 0 {
        let (indent, mark) = (
            dots.chars().count() + same - start,
            layout.painted("^", AnsiColor::Red.on_default().bold()),
        );
        rows.push((
            String::new(),
            format!("{:indent$}{mark} {}", "", tr!("check.column", column = same + 1)),
        ));
    }
    layout.table(&rows);
}

/// A line without its end, which may be Windows's.
fn body(line: &str) -> &str {
    line.strip_suffix("\r\n").or_else(|| line.strip_suffix('\n')).unwrap_or(line)
}

/// Whether an answer is worth showing whole. A line of Accordion is at most twice the window.
pub fn is_short(answer: &Beginning) -> bool {
    answer.text.lines().count() <= MOST_LINES
        && answer.text.lines().all(|it| it.len() <= 2 * WINDOW)
}

/// Both outputs: side by side if they are narrow, and otherwise one under the other.
pub fn whole(layout: &mut Layout, answer: &Beginning, output: &Beginning) {
    layout.heading(&tr!("check.output"));
    let [right, theirs] = [answer, output].map(|it| {
        let mut lines =
            Vec::from_iter(it.text.lines().take(MOST_LINES).map(|line| quoted(line, WINDOW)));
        match it.text.lines().count() - lines.len() {
            _ if lines.is_empty() => lines.push(tr!("check.nothing")),
            _ if !it.is_whole => lines.push(tr!("check.goes-on")),
            0 => {}
            more => lines.push(tr!("check.more-lines", n = more)),
        }
        lines
    });
    let labels = [tr!("check.expected"), tr!("check.got")];
    let mut rows = Vec::new();
    if right.iter().chain(&theirs).all(|line| line.len() < WIDTH / 2) {
        let at = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
        rows.push(labels.into());
        rows.extend(
            (0..right.len().max(theirs.len())).map(|index| (at(&right, index), at(&theirs, index))),
        );
    } else {
        for (mut label, lines) in labels.into_iter().zip([right, theirs]) {
            rows.extend(lines.into_iter().map(|line| (std::mem::take(&mut label), line)));
        }
    }
    layout.table(&rows);
}

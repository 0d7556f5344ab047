//! Laying out headings, prose and columns for a terminal. A Chinese character is two columns wide.

use anstyle::Style;
pub use knockon::text::printable;
use textwrap::core::display_width;

use crate::terminal::language::tr;

/// The columns that prose is wrapped at, and that a line of input is cut at.
pub const WIDTH: usize = 78;
const INDENT: &str = "  ";

pub struct Layout {
    pub text: String,
    pub has_color: bool,
}

impl Layout {
    pub fn painted(&self, text: &str, style: Style) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.into() }
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend([line.trim_end(), "\n"]);
    }

    pub fn indented(&mut self, line: &str) {
        self.line(&format!("{INDENT}{line}"));
    }

    pub fn heading(&mut self, title: &str) {
        self.line(&format!("\n{}", self.painted(title, Style::new().bold())));
    }

    /// An indented paragraph.
    pub fn prose(&mut self, text: &str) {
        let options =
            textwrap::Options::new(WIDTH).initial_indent(INDENT).subsequent_indent(INDENT);
        self.line(&textwrap::fill(&printable(text), options));
    }

    /// The same, with no line broken between a pair of backticks.
    pub fn prose_with_code(&mut self, text: &str) {
        const JOINER: char = '\u{2060}';
        let options =
            textwrap::Options::new(WIDTH).initial_indent(INDENT).subsequent_indent(INDENT);
        let (text, mut joined) = (printable(text), Vec::new());
        for (index, part) in text.split('`').enumerate() {
            let glue = |it| if it == ' ' { [JOINER, '\u{a0}'] } else { [JOINER, it] };
            joined.push(if index % 2 == 1 {
                part.chars().flat_map(glue).collect()
            } else {
                part.to_owned()
            });
        }
        let filled = textwrap::fill(&joined.join("`"), options);
        self.line(&filled.replace(JOINER, "").replace('\u{a0}', " "));
    }

    /// A paragraph of its own, at the margin.
    pub fn remark(&mut self, text: &str) {
        self.line(&format!("\n{}", textwrap::fill(text, WIDTH + INDENT.len())));
    }

    /// Indented lines, but only the first and last few of many.
    pub fn ends_of(&mut self, lines: impl Iterator<Item = String>, first: usize, last: usize) {
        let mut lines = Vec::from_iter(lines);
        if let hidden @ 2.. = lines.len().saturating_sub(first + last) {
            lines.splice(first..first + hidden, [tr!("check.more-lines", n = hidden)]);
        }
        lines.iter().for_each(|line| self.indented(line));
    }

    /// Rows of two columns.
    pub fn table(&mut self, rows: &[(String, String)]) {
        let width = rows.iter().map(|(left, _)| display_width(left)).max().unwrap_or(0);
        for (left, right) in rows {
            self.indented(&format!(
                "{left}{:gap$}{right}",
                "",
                gap = width + 2 - display_width(left)
            ));
        }
    }
}

/// At most `width` characters, and `…` if there were more.
pub fn cut(line: &str, width: usize) -> String {
    line.char_indices().nth(width).map_or(line.into(), |(end, _)| format!("{}…", &line[..end]))
}

/// A line of someone else's text, safe to print and not too wide.
pub fn quoted(line: &str, width: usize) -> String {
    if line.is_empty() {
        tr!("check.empty-line")
    } else {
        cut(&printable(&cut(line, width)), width)
    }
}

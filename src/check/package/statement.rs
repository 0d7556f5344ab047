//! A problem's statement as Markdown, HTML and LaTeX, from one source.
//!
//! The source is a little of Markdown: headings, paragraphs, lists, `code`, `**bold**`, `*stress*`
//! and `$math$`. None of those is ever inside another, and it has no `<` or `&`.

use crate::{Language, message};

/// Each mark of the source, with what opens and closes it in HTML, and then in LaTeX.
const MARKS: [(&str, [[&str; 2]; 2]); 4] = [
    ("`", [["<code>", "</code>"], [r"\texttt{", "}"]]),
    ("**", [["<strong>", "</strong>"], [r"\textbf{", "}"]]),
    ("*", [["<em>", "</em>"], [r"\emph{", "}"]]),
    ("$", [["<span class=\"math\">", "</span>"], ["$", "$"]]),
];
const HTML: usize = 0;
const LATEX: usize = 1;

const STYLE: &str = "\
body { font: 1rem/1.6 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
pre { background: #8882; padding: 0.75rem; overflow-x: auto }
.math { font-family: serif; font-size: 1.1em; white-space: nowrap }
article + article { border-top: 1px solid; margin-top: 3rem }";

pub struct Statement {
    pub language: Language,
    pub source: String,
    /// A sentence with the limits of time and memory.
    pub limits: String,
    /// Its input and its answer.
    pub sample: [String; 2],
}

impl Statement {
    /// A paragraph is one line, since some judges show every line end.
    pub fn markdown(&self) -> String {
        let blocks = self.blocks().map(|block| self.unwrapped(block));
        let sample =
            self.sample().map(|(heading, text)| format!("## {heading}\n\n```text\n{text}```"));
        Vec::from_iter(blocks.chain([self.limits.clone()]).chain(sample)).join("\n\n") + "\n"
    }

    /// It has no limits and no sample: the judge's own template adds them.
    pub fn latex(&self) -> String {
        let block = |block: &str| match block.split_once(' ') {
            Some(("#", title)) => format!(r"\problemname{{{title}}}"),
            Some(("##", title)) => format!(r"\section*{{{title}}}"),
            Some(("-", items)) => {
                let items = marked(items, LATEX).replace("\n- ", "\n\\item ");
                format!("\\begin{{itemize}}\n\\item {items}\n\\end{{itemize}}")
            }
            _ => marked(block, LATEX).replace('#', r"\#"),
        };
        let font =
            (self.language.code() == "zh").then(|| include_str!("chinese-font.tex").trim().into());
        Vec::from_iter(font.into_iter().chain(self.blocks().map(block))).join("\n\n") + "\n"
    }

    fn article(&self) -> String {
        let block = |block| {
            let text = marked(&self.unwrapped(block), HTML).replace(r"\le", "≤");
            match text.split_once(' ') {
                Some(("#", title)) => format!("<h1>{title}</h1>\n"),
                Some(("##", title)) => format!("<h2>{title}</h2>\n"),
                Some(("-", items)) => {
                    format!("<ul>\n<li>{}\n</ul>\n", items.replace("\n- ", "\n<li>"))
                }
                _ => format!("<p>{text}</p>\n"),
            }
        };
        let sample = self
            .sample()
            .map(|(heading, text)| format!("<h2>{heading}</h2>\n<pre>\n{text}</pre>\n"));
        let body: String = self.blocks().chain([&*self.limits]).map(block).chain(sample).collect();
        format!("<article lang=\"{}\">\n{body}</article>\n", self.language.code())
    }

    fn blocks(&self) -> impl Iterator<Item = &str> {
        self.source.trim().split("\n\n")
    }

    /// Chinese has no spaces between its words.
    fn unwrapped(&self, block: &str) -> String {
        let space = if self.language.code() == "zh" { "" } else { " " };
        if block.starts_with("- ") { block.into() } else { block.replace('\n', space) }
    }

    fn sample(&self) -> impl Iterator<Item = (String, &String)> {
        let headings = [message!("statement.sample-input"), message!("statement.sample-output")];
        headings.map(|it| it.text(self.language)).into_iter().zip(&self.sample)
    }
}

/// One page with these statements, which needs no other file.
pub fn html(statements: &[Statement]) -> String {
    let title = statements[0].blocks().next().unwrap_or_default().trim_start_matches("# ");
    let articles: String = statements.iter().map(Statement::article).collect();
    format!(
        "<!doctype html>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width\">
<title>{title}</title>
<style>
{STYLE}
</style>
{articles}"
    )
}

/// Replaces the marks with those of [`HTML`] or [`LATEX`].
fn marked(text: &str, form: usize) -> String {
    MARKS.iter().fold(text.into(), |text, (mark, forms)| {
        let pieces = text.split(mark).zip(forms[form].iter().cycle());
        let mut pieces = Vec::from_iter(pieces.flat_map(|(piece, tag)| [piece, tag]));
        pieces.pop();
        pieces.concat()
    })
}

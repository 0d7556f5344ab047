//! Finding the line of a program's source that is behind a mistake which its runs have shown.

use crate::check::program::{Location, Program};
use crate::{Message, message};

/// The ways in which the five languages open a file, or put one in place of standard input.
const OPENS_A_FILE: [&str; 9] = [
    "freopen(",
    "fopen(",
    "fstream",
    "open(\"",
    "open('",
    "new FileReader",
    "new FileInputStream",
    "new File(",
    "File::",
];
/// Ways to reach a standard stream that look like opening a file.
const STANDARD_STREAMS: [&str; 3] = ["FileDescriptor", "from_raw_fd", "/dev/std"];
/// The ways in which they print. Python's `input` prints its prompt.
const PRINTS: [&str; 5] = ["print", "puts", "cout", "write", "input("];
/// Ways to print that do not reach standard output.
const PRINTS_ELSEWHERE: [&str; 5] = ["stderr", "System.err", "eprint", "sprintf", "snprintf"];

/// The line that prints one of these texts. It must be the only one to hold that text.
pub fn printing(program: &dyn Program, texts: &[&str]) -> Option<Location> {
    let prints = |code: &str| has_any(code, &PRINTS) && !has_any(code, &PRINTS_ELSEWHERE);
    texts.iter().find_map(|text| {
        let is_quoted =
            |code: &str| code.split(['"', '\'']).skip(1).step_by(2).any(|it| it.contains(text));
        let [line] =
            <[_; 1]>::try_from(lines(program, message!("where.prints"), is_quoted)).ok()?;
        prints(&line.code).then_some(line)
    })
}

/// The first line that opens a file.
pub fn opening_a_file(program: &dyn Program) -> Option<Location> {
    // `ifstream in;` opens nothing.
    let opens = |code: &str| {
        has_any(code, &OPENS_A_FILE) && code.contains('(') && !has_any(code, &STANDARD_STREAMS)
    };
    lines(program, message!("where.opens-a-file"), opens).into_iter().next()
}

/// Whether a line holds any of the words.
pub fn holds(program: &dyn Program, words: &[&str]) -> bool {
    !lines(program, "".into(), |code| has_any(code, words)).is_empty()
}

fn has_any(code: &str, words: &[&str]) -> bool {
    words.iter().any(|word| code.contains(word))
}

fn lines(program: &dyn Program, what: Message, is_wanted: impl Fn(&str) -> bool) -> Vec<Location> {
    let (Some(file), Some(source)) = (program.file(), program.source()) else { return Vec::new() };
    let found = lines_of_code(source, file.ends_with(".py"), is_wanted);
    found.map(|(line, code)| Location::new(file, line, code, what.clone())).collect()
}

/// Comments, imports and all that is under an `#if` are passed over.
fn lines_of_code(
    source: &str,
    is_python: bool,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    let (mut depth, mut is_in_comment) = (0_usize, false);
    let comment_marks: &[&str] = if is_python { &["#"] } else { &["//", "/*"] };
    (1..).zip(source.lines()).filter(move |(_, line)| {
        let line = line.trim_start();
        let was_in_comment = is_in_comment;
        if !is_python {
            if let Some(directive) = line.strip_prefix('#').map(str::trim_start) {
                depth += usize::from(directive.starts_with("if"));
                depth = depth.saturating_sub(usize::from(directive.starts_with("endif")));
                return false;
            }
            is_in_comment = (is_in_comment || line.contains("/*")) && !line.contains("*/");
        }
        let code = &line
            [..comment_marks.iter().filter_map(|it| line.find(it)).min().unwrap_or(line.len())];
        let is_import = code.starts_with("import ") || code.starts_with("use ");
        depth == 0 && !was_in_comment && !is_import && is_wanted(code)
    })
}

#[cfg(test)]
mod tests {
    use super::lines_of_code;

    fn lines_with(source: &str, is_python: bool, word: &str) -> Vec<usize> {
        lines_of_code(source, is_python, |code| code.contains(word)).map(|it| it.0).collect()
    }

    #[test]
    fn only_a_line_that_is_built_is_found() {
        let source = "#include <freopen>\n#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n\
                      // freopen(b);\n/* no\nfreopen(c); */\n  freopen(d); // yes\n";
        assert_eq!(lines_with(source, false, "freopen"), [8]);
    }

    #[test]
    fn python_has_its_own_comments() {
        let source = "# if need be\nx = 1 # open(a)\ny = n // 2 or open(b)\n";
        assert_eq!(lines_with(source, true, "open("), [3]);
    }
}

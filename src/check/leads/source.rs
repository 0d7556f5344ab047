//! Finding the line of a program's source that is behind a mistake which its runs have shown.

use crate::Message;
use crate::check::program::{Location, Program};

/// Ways to reach a standard stream that look like opening a file.
const STANDARD_STREAMS: [&str; 3] = ["FileDescriptor", "from_raw_fd", "/dev/std"];

/// The first line of a program that holds any of the words and is sure to run as written.
pub fn locate(program: &dyn Program, words: &[impl AsRef<str>], what: Message) -> Option<Location> {
    let (file, source) = (program.file()?, program.source()?);
    let (line, code) = line_with(source, file.ends_with(".py"), words)?;
    Some(Location::new(file, line, code, what))
}

/// Whether there is such a line.
pub fn holds(program: &dyn Program, words: &[&str]) -> bool {
    locate(program, words, "".into()).is_some()
}

/// Comments, imports and all that is under an `#if` are passed over.
fn line_with<'a>(
    source: &'a str,
    is_python: bool,
    words: &[impl AsRef<str>],
) -> Option<(usize, &'a str)> {
    let (mut depth, mut is_in_comment) = (0_usize, false);
    let comment_marks: &[&str] = if is_python { &["#"] } else { &["//", "/*"] };
    (1..).zip(source.lines()).find(|(_, line)| {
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
        let is_harmless = is_import || STANDARD_STREAMS.iter().any(|it| code.contains(it));
        depth == 0
            && !was_in_comment
            && !is_harmless
            && words.iter().any(|it| code.contains(it.as_ref()))
    })
}

#[cfg(test)]
mod tests {
    use super::line_with;

    #[test]
    fn only_a_line_that_is_built_is_found() {
        let source = "#include <fstream>\n#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n\
                      // freopen(b);\n/* no\nfreopen(c); */\n  freopen(d); // yes\n";
        assert_eq!(
            line_with(source, false, &["freopen", "fstream"]),
            Some((8, "  freopen(d); // yes"))
        );
    }

    #[test]
    fn python_has_its_own_comments() {
        let source = "# if need be\nx = 1 # open(a)\ny = n // 2 or open(b)\n";
        assert_eq!(line_with(source, true, &["open("]).unwrap().0, 3);
    }
}

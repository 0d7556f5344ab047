//! Finding the line of a program's source that is behind a mistake which its runs have shown.

/// The first line that holds any of the words and is sure to be built: its number and its text.
/// Comments, imports and all that is under an `#if` are passed over.
pub fn line_with<'a>(source: &'a str, words: &[impl AsRef<str>]) -> Option<(usize, &'a str)> {
    let (mut depth, mut is_in_comment) = (0_usize, false);
    (1..).zip(source.lines()).find(|(_, line)| {
        let line = line.trim_start();
        if let Some(directive) = line.strip_prefix('#').map(str::trim_start) {
            depth += usize::from(directive.starts_with("if"));
            depth = depth.saturating_sub(usize::from(directive.starts_with("endif")));
            return false;
        }
        let was_in_comment = is_in_comment;
        is_in_comment = (is_in_comment || line.contains("/*")) && !line.contains("*/");
        let code = line.split("//").next().and_then(|it| it.split("/*").next()).unwrap_or(line);
        let is_import = code.starts_with("import ") || code.starts_with("use ");
        depth == 0
            && !was_in_comment
            && !is_import
            && words.iter().any(|word| code.contains(word.as_ref()))
    })
}

#[cfg(test)]
mod tests {
    use super::line_with;

    #[test]
    fn only_a_line_that_is_built_is_found() {
        let source = "#include <fstream>\n#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n\
                      // freopen(b);\n/* no\nfreopen(c); */\n  freopen(d); // yes\n";
        assert_eq!(line_with(source, &["freopen", "fstream"]), Some((8, "  freopen(d); // yes")));
    }
}

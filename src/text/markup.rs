//! Recognising what web pages, word processors, terminals and source code leave in pasted text.

use crate::{Message, message};

/// Commands that print a file.
const COMMANDS: [&str; 7] = ["cat", "type", "more", "less", "head", "get-content", "gc"];

/// Advice for a line that holds markup, which is never read as data.
pub(crate) fn advice(line: &str) -> Option<Message> {
    let line = line.to_ascii_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    if has(&[r"{\rtf", r"\par"]) {
        Some(message!("input.rtf.help"))
    } else if has(&["<br", "</", "<p>", "<pre", "<code", "<div", "<html", "<!doctype", "&nbsp"]) {
        Some(message!("input.html.help"))
    } else if has(&[r"\n", r"\r", "`n"]) {
        Some(message!("input.typed-line-end.help"))
    } else {
        None
    }
}

/// Whether a line only says how the data below it was shown: a code fence, a file's name, or a
/// command such as `$ cat in.txt`.
pub(crate) fn is_caption(line: &str) -> bool {
    let line = line.trim();
    let lower = line.to_ascii_lowercase();
    let words = Vec::from_iter(lower.split([' ', '>']).filter(|word| !word.is_empty()));
    // Capitals after a fence are more likely a track than a language.
    let is_fence = (line.starts_with("```") || line.starts_with("~~~"))
        && !line.trim_start_matches(['`', '~']).contains(|c: char| c.is_uppercase() || c == '`');
    let is_command = (line.starts_with("$ ") && line.contains(['.', '/']))
        || words.windows(2).any(|pair| COMMANDS.contains(&pair[0]) && line == lower)
        || words.iter().any(|word| word.ends_with(".txt") || word.ends_with(".in"));
    is_fence || is_command || matches!(&lower[..], "<pre>" | "<code>" | "<pre><code>")
}

//! The input, as a console shows it among the program's lines.

use super::Line;

/// Some lines, with the input taken out.
pub struct Typing<'a> {
    /// What is left for the program.
    pub own: Vec<Line<'a>>,
    /// How many lines held input.
    pub count: usize,
    /// The numbers of the first and the last of them, or 0.
    pub first: usize,
    pub last: usize,
    /// Whether all of the input was there.
    pub is_whole: bool,
}

/// Follows the input through the lines, from its start and for as far as they show it.
pub fn find<'a>(lines: &[Line<'a>], input: &str) -> Typing<'a> {
    let mut typing = Typing { own: Vec::new(), count: 0, first: 0, last: 0, is_whole: false };
    let (mut untyped, mut is_enter_due) = (input.trim(), input.starts_with('\n'));
    let mut next = untyped.lines().next().unwrap_or_default();
    for &line in lines {
        if is_enter_due && line.text.is_empty() {
            is_enter_due = false;
            continue;
        }
        let (own, rest) = if let Some(rest) = after_words(untyped, line.text) {
            (None, rest)
        } else if let Some(prompt) = prompt_before(next, line.text) {
            (Some(prompt), &untyped[next.len()..])
        } else if let Some(answer) =
            line.text.strip_prefix(untyped).filter(|_| !next.is_empty() && typing.count > 1)
        {
            // A pasted input may lack its last line end. The first answer then goes on that line,
            // and the Enter that the program waits for makes a blank one.
            (Some(answer), "")
        } else {
            typing.own.push(line);
            continue;
        };
        is_enter_due = own.is_some_and(|own| line.text.ends_with(own) && rest.is_empty());
        typing.own.extend(own.map(|text| Line { text, ..line }));
        typing.first = if typing.count == 0 { line.number } else { typing.first };
        (untyped, typing.count) = (rest.trim_start(), typing.count + 1);
        (next, typing.last) = (untyped.lines().next().unwrap_or_default(), line.number);
    }
    Typing { is_whole: untyped.is_empty(), ..typing }
}

/// The rest of the input, if it starts with the words of a line that has some.
fn after_words<'a>(input: &'a str, line: &str) -> Option<&'a str> {
    let after = line.split_whitespace().try_fold(input, |rest, word| {
        let rest = rest.trim_start().strip_prefix(word)?;
        rest.chars().next().is_none_or(char::is_whitespace).then_some(rest)
    });
    after.filter(|after| after.len() < input.len())
}

/// The `Enter n: ` of `Enter n: 19`, where `19` was typed.
fn prompt_before<'a>(typed: &str, line: &'a str) -> Option<&'a str> {
    let prompt = line.trim_end().strip_suffix(typed).filter(|_| !typed.is_empty())?;
    (!prompt.trim().is_empty() && !prompt.ends_with(|c: char| c.is_ascii_alphanumeric()))
        .then_some(prompt)
}

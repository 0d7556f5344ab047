//! Showing text that came from outside.

use super::chars::is_invisible;

/// Spells out the characters that would command a terminal, cannot be seen, or pass for a space.
///
/// ```
/// assert_eq!(knockon::text::printable("珠\t\u{A0}\u{1B}[2J"), r"珠\t\u{a0}\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        // U+3000 is the wide space of Chinese input methods.
        let is_odd_space = c.is_whitespace() && !matches!(c, ' ' | '\u{3000}');
        if c.is_control() || is_invisible(c) || is_odd_space {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

//! What a character means, however it was typed.

/// A character *folded* to its plain form: full-width ones become ASCII, every line end becomes
/// `\n`, and whatever separates words becomes a space.
#[inline]
pub(super) fn fold(c: char) -> char {
    const ASCII: [u8; 128] = {
        let (mut folded, mut i) = ([0; _], 0u8);
        while i.is_ascii() {
            folded[i as usize] = fold_any(i as char) as u8;
            i += 1;
        }
        folded
    };
    ASCII.get(c as usize).map_or_else(|| fold_any(c), |&byte| byte.into())
}

const fn fold_any(c: char) -> char {
    let c = match c {
        '\u{FF01}'..='\u{FF5E}' => (c as u32 - 0xFEE0) as u8 as char,
        _ => c,
    };
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // What spreadsheets, tables and input methods put between and around values.
        ',' | ';' | '|' | '"' | '\'' | '、' | '‘' | '’' | '“' | '”' => ' ',
        _ if is_invisible(c) => ' ',
        // The DOS end-of-file mark. As a blank, it cannot hide data that follows it.
        '\u{1A}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether a character takes no room: a zero-width space, soft hyphen or direction mark from a web
/// page, an emoji selector, or the byte-order mark of a file that was joined to another.
pub(super) const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Whether a character is `|`, or is typed for it: full-width, box-drawing, or the Chinese stroke.
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '｜' | '│' | '¦' | '∣' | '丨')
}

/// Whether a byte is an ASCII character that separates words on a line.
#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    const BLANKS: [bool; 256] = {
        let (mut blanks, mut i) = ([false; _], 0u8);
        while i.is_ascii() {
            blanks[i as usize] = fold_any(i as char) == ' ';
            i += 1;
        }
        blanks
    };
    BLANKS[usize::from(byte)]
}

/// Whether a byte is an ASCII character that ends a line.
#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The first character of `bytes` and its length, or `None` if it has not all arrived.
///
/// A byte that is not UTF-8 is one U+FFFD. Only `validate`, which decodes nothing, meets those.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let &first = bytes.first()?;
    if first.is_ascii() { Some((first.into(), 1)) } else { decode_wide(bytes) }
}

fn decode_wide(bytes: &[u8]) -> Option<(char, usize)> {
    let bytes = &bytes[..bytes.len().min(4)];
    if let Some(c) = bytes.utf8_chunks().next()?.valid().chars().next() {
        return Some((c, c.len_utf8()));
    }
    str::from_utf8(bytes).err()?.error_len()?;
    Some((char::REPLACEMENT_CHARACTER, 1))
}

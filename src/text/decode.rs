//! Turning bytes as people save them into UTF-8.
//!
//! UTF-16 shows in a file's first two bytes. Any other file is decoded a line at a time: as UTF-8
//! if the line is valid UTF-8, and otherwise as GB18030, which includes the GBK of Chinese Windows.
//! So the result never depends on how the bytes were split into reads, and a title that was pasted
//! in from a file in another encoding spoils no other line.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, GB18030, UTF_16BE, UTF_16LE};

use super::is_line_end;

/// A longer line is decoded in parts of this many bytes.
const LONGEST_PART: usize = 1024;
/// The most bytes in a character of UTF-8 or GB18030.
const LONGEST_CHARACTER: usize = 4;
/// U+FEFF, the byte-order mark, in UTF-8 and in GB18030.
const MARKS: [&[u8]; 2] = [b"\xEF\xBB\xBF", b"\x84\x31\x95\x33"];

/// A whole small file or output as text. See [`Decoded::output`].
pub fn decode_all(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.strip_prefix('\u{FEFF}').unwrap_or(text).into();
    }
    let mut text = String::new();
    Decoded::output(bytes).read_to_string(&mut text).expect("memory is read as valid UTF-8");
    text.into()
}

/// A reader that gives valid UTF-8 with no byte-order mark at its start. A byte that means nothing
/// becomes U+FFFD.
pub(crate) struct Decoded<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that were read, and cannot be decoded until more arrive.
    pending: Vec<u8>,
    /// Decoded bytes that were not yet handed out.
    ready: VecDeque<u8>,
    ended: bool,
}

enum Encoding {
    Unknown { utf_16_needs_mark: bool },
    Raw,
    ByLine,
    Utf16(Decoder),
}

impl<R: Read> Decoded<R> {
    /// Decodes a game's input. A zero among its first two bytes means UTF-16.
    pub(super) fn new(input: R) -> Self {
        Self::with(Encoding::Unknown { utf_16_needs_mark: false }, input)
    }

    /// Decodes a program's output. A faulty program may well print a zero byte, so here only a
    /// byte-order mark means UTF-16. PowerShell's `>` writes one.
    pub fn output(input: R) -> Self {
        Self::with(Encoding::Unknown { utf_16_needs_mark: true }, input)
    }

    /// Passes every byte through unchanged.
    pub(super) fn raw(input: R) -> Self {
        Self::with(Encoding::Raw, input)
    }

    fn with(encoding: Encoding, input: R) -> Self {
        Self { input, encoding, pending: Vec::new(), ready: VecDeque::new(), ended: false }
    }

    /// Reads the input at most once. Returns how many bytes were written, which can be 0 in the
    /// middle of a line, or `None` at the end. `out` must not be empty.
    pub(super) fn read_once(&mut self, out: &mut [u8]) -> io::Result<Option<usize>> {
        if !self.has_ready() {
            let count = read(&mut self.input, out)?;
            self.ended = count == 0;
            let is_unchanged = match self.encoding {
                Encoding::Raw => true,
                Encoding::ByLine => self.pending.is_empty() && is_ascii(&out[..count]),
                Encoding::Unknown { .. } | Encoding::Utf16(_) => false,
            };
            if is_unchanged {
                return Ok((!self.ended).then_some(count));
            }
            self.pending.extend(&out[..count]);
            self.decode_pending();
        }
        let count = self.ready.read(out)?;
        Ok((count > 0 || !self.ended).then_some(count))
    }

    /// Whether [`Self::read_once`] would return without touching the input.
    pub(super) fn has_ready(&self) -> bool {
        self.ended || !self.ready.is_empty()
    }

    fn decode_pending(&mut self) {
        if let Encoding::Unknown { utf_16_needs_mark } = self.encoding {
            self.choose_encoding(utf_16_needs_mark);
        }
        let mut text = String::new();
        let used = match &mut self.encoding {
            Encoding::Unknown { .. } | Encoding::Raw => 0,
            Encoding::ByLine => decode_lines(&self.pending, self.ended, &mut text),
            Encoding::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(self.pending.len()).unwrap_or(0));
                decoder.decode_to_string(&self.pending, &mut text, self.ended).1
            }
        };
        self.pending.drain(..used);
        self.ready = text.into_bytes().into();
    }

    /// Chooses by the first bytes, once enough of them have arrived.
    fn choose_encoding(&mut self, utf_16_needs_mark: bool) {
        let start = &self.pending[..];
        let may_be_cut = start.len() < 2 || MARKS.iter().any(|mark| mark.starts_with(start));
        self.encoding = match start {
            _ if may_be_cut && !self.ended => return,
            [0xFF, 0xFE, ..] => Encoding::Utf16(UTF_16LE.new_decoder_with_bom_removal()),
            [0xFE, 0xFF, ..] => Encoding::Utf16(UTF_16BE.new_decoder_with_bom_removal()),
            [1..=0xFF, 0, ..] if !utf_16_needs_mark => Encoding::Utf16(UTF_16LE.new_decoder()),
            [0, 1..=0xFF, ..] if !utf_16_needs_mark => Encoding::Utf16(UTF_16BE.new_decoder()),
            _ => Encoding::ByLine,
        };
        if let Some(mark) = MARKS.iter().find(|mark| start.starts_with(mark)) {
            self.pending.drain(..mark.len());
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !out.is_empty()
            && let Some(count) = self.read_once(out)?
        {
            if count > 0 {
                return Ok(count);
            }
        }
        Ok(0)
    }
}

fn read(input: &mut impl Read, out: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(out) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// As `<[u8]>::is_ascii`, but with no early exit, which makes it faster on a clean file.
fn is_ascii(bytes: &[u8]) -> bool {
    fearless_simd::dispatch!(crate::simd::level(), _ => {
        bytes.iter().fold(0, |all, byte| all | byte).is_ascii()
    })
}

/// Appends the text of `bytes`, and returns how many were used. A line is left from its first byte
/// that is not ASCII, if its end has not arrived.
fn decode_lines(bytes: &[u8], ended: bool, text: &mut String) -> usize {
    let mut rest = bytes;
    loop {
        let (ascii, other) = rest.split_at(encoding_rs::Encoding::ascii_valid_up_to(rest));
        text.push_str(&String::from_utf8_lossy(ascii));
        let part = &other[..other.len().min(LONGEST_PART)];
        let used = match part.iter().position(|&byte| is_line_end(byte)) {
            Some(end) => decode_part(&part[..=end], false, text),
            None if part.len() == LONGEST_PART => decode_part(part, true, text),
            None if ended && !part.is_empty() => decode_part(part, false, text),
            None => return bytes.len() - other.len(),
        };
        rest = &other[used..];
    }
}

/// Appends the text of part of one line, and returns how many bytes were used. If the line
/// `goes_on`, a character that may be cut in two is left for the next part.
fn decode_part(part: &[u8], goes_on: bool, text: &mut String) -> usize {
    let utf_8_len = match str::from_utf8(part) {
        Ok(_) => Some(part.len()),
        Err(error) if error.error_len().is_some() => None,
        Err(cut) if goes_on => Some(cut.valid_up_to()),
        // Cut off by the end of the input. That is UTF-8 if a whole character has shown it to be.
        Err(cut) => (cut.valid_up_to() > 0).then_some(part.len()),
    };
    if let Some(len) = utf_8_len {
        text.push_str(&String::from_utf8_lossy(&part[..len]));
        return len;
    }
    let mut rest = part;
    while rest.len() >= if goes_on { LONGEST_CHARACTER } else { 1 } {
        let (c, len) = gb18030(rest).unwrap_or((char::REPLACEMENT_CHARACTER, 1));
        text.push(c);
        rest = &rest[len..];
    }
    part.len() - rest.len()
}

/// The first character of `bytes` in GB18030, and its length.
fn gb18030(bytes: &[u8]) -> Option<(char, usize)> {
    let len = match *bytes {
        // 0xA0 starts only very rare characters, and is the no-break space of Western Windows.
        [byte @ (..0x80 | 0xA0), ..] => return Some((byte.into(), 1)),
        [0x80, ..] => 1,
        [_, b'0'..=b'9', ..] => 4,
        _ => 2,
    };
    let text = GB18030.decode_without_bom_handling_and_without_replacement(bytes.get(..len)?)?;
    Some((text.chars().next()?, len))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_decoded_whole_and_byte_by_byte() {
        let long = "珠子，".repeat(500);
        for (bytes, text) in [
            (&b"\xEF\xBB\xBFAB\n"[..], "AB\n"),
            (b"\xFF\xFEA\0\r\0\n\0", "A\r\n"),
            (b"\xFE\xFF\0A\x73\xE0", "A珠"),
            (b"\x84\x31\x95\x33\xD6\xE9\xD7\xD3", "珠子"),
            (b"\xD6\xE9\n\xE7\x8F\xA0\n", "珠\n珠\n"),
            (b"\xE7\x8F\xA0\xE5\xAD", "珠\u{FFFD}"),
            (b"A\0\n\xFF\n0\xA0A", "A\0\n\u{FFFD}\n0\u{A0}A"),
            (long.as_bytes(), &long),
            (&GB18030.encode(&format!("\u{A5}x{long}")).0, &format!("\u{A5}x{long}")),
        ] {
            assert_eq!(decode_all(bytes), text);
            #[expect(clippy::unbuffered_bytes, reason = "single bytes are the test")]
            let one_by_one = Decoded::output(bytes).bytes().map(Result::unwrap);
            assert_eq!(Vec::from_iter(one_by_one), text.as_bytes());
        }
    }
}

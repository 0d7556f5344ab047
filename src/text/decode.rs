//! Turning bytes as people save them into UTF-8.
//!
//! A byte-order mark names the encoding of a whole file. Without one, `chardetng` names that of each
//! line that is not ASCII. So the result never depends on how the bytes were split into reads, and
//! a title that was pasted in from a file in another encoding spoils no other line.
//!
//! `encoding_rs_io` would do the rest, but one of its reads may read the input twice. On a pipe, that
//! holds back an answer that is due.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, GBK, UTF_8};

use super::is_line_end;

/// The encoding of a longer line is told from this many bytes.
const SAMPLE: usize = 1024;

/// Bytes as text, whether they are UTF-8, UTF-16 with a byte-order mark, or GBK. This suits a whole
/// file as well as a file's name. The mark is dropped, and a byte that means nothing becomes U+FFFD.
///
/// ```
/// assert_eq!(knockon::text::decode_all(b"\xD5\xC5\xC8\xFD.cpp"), "张三.cpp");
/// ```
pub fn decode_all(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.strip_prefix('\u{FEFF}').unwrap_or(text).into();
    }
    // A short line of GBK can be valid UTF-8 by chance, as the name 郑伟 is. So if one line is GBK,
    // all are, unless another has a character that is long in UTF-8, as Chinese ones are.
    let lines = || bytes.split(|&byte| byte == b'\n');
    let is_long = |line: &str| line.chars().any(|c| c.len_utf8() > 2);
    let other = lines().find(|line| str::from_utf8(line).is_err());
    if other.and_then(|line| encoding_of_line(line, true)) == Some(GBK)
        && !lines().any(|line| str::from_utf8(line).is_ok_and(is_long))
        && let (text, _, false) = GBK.decode(bytes)
    {
        return text;
    }
    let mut text = String::new();
    Decoded::new(bytes).read_to_string(&mut text).expect("memory is read as valid UTF-8");
    text.into()
}

/// A reader that decodes as the bytes arrive, and so goes by each line alone.
pub(crate) struct Decoded<R> {
    input: R,
    state: State,
    is_at_start: bool,
    /// Bytes that were read, and cannot be decoded until more arrive.
    pending: Vec<u8>,
    /// Decoded bytes that were not yet handed out.
    ready: VecDeque<u8>,
    ended: bool,
}

enum State {
    /// Every byte passes unchanged.
    Raw,
    /// The line is ASCII so far.
    Ascii,
    RestOfLine(Decoder),
    RestOfFile(Decoder),
}

impl<R: Read> Decoded<R> {
    pub fn new(input: R) -> Self {
        let (pending, ready) = (Vec::new(), VecDeque::new());
        Self { input, state: State::Ascii, is_at_start: true, pending, ready, ended: false }
    }

    /// Passes every byte through unchanged.
    pub(super) fn raw(input: R) -> Self {
        Self { state: State::Raw, ..Self::new(input) }
    }

    /// Reads the input at most once. Returns how many bytes were written, which can be 0 in the
    /// middle of a line, or `None` at the end. `out` must not be empty.
    pub(super) fn read_once(&mut self, out: &mut [u8]) -> io::Result<Option<usize>> {
        if !self.has_ready() {
            let count = read(&mut self.input, out)?;
            self.ended = count == 0;
            let is_unchanged = match self.state {
                State::Raw => true,
                State::Ascii => self.pending.is_empty() && is_ascii(&out[..count]),
                State::RestOfLine(_) | State::RestOfFile(_) => false,
            };
            if is_unchanged {
                self.is_at_start = false;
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
        let (mut rest, mut text) = (&self.pending[..], String::new());
        loop {
            match &mut self.state {
                State::Raw | State::Ascii => {
                    let ascii;
                    (ascii, rest) = rest.split_at(Encoding::ascii_valid_up_to(rest));
                    text.push_str(&String::from_utf8_lossy(ascii));
                    self.is_at_start &= ascii.is_empty();
                    let Some(encoding) = encoding_of_line(rest, self.ended) else { break };
                    self.state = match Encoding::for_bom(rest).filter(|_| self.is_at_start) {
                        Some((marked, _)) => State::RestOfFile(marked.new_decoder()),
                        None => State::RestOfLine(encoding.new_decoder_without_bom_handling()),
                    };
                    self.is_at_start = false;
                }
                State::RestOfLine(decoder) if let Some(len) = line_len(rest) => {
                    decode(decoder, &rest[..len], true, &mut text);
                    (rest, self.state) = (&rest[len..], State::Ascii);
                }
                State::RestOfLine(decoder) | State::RestOfFile(decoder) => {
                    decode(decoder, std::mem::take(&mut rest), self.ended, &mut text);
                    break;
                }
            }
        }
        self.pending.drain(..self.pending.len() - rest.len());
        self.ready = text.into_bytes().into();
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
    crate::simd::dispatch!(crate::simd::level(), _ => {
        bytes.iter().fold(0, |all, byte| all | byte).is_ascii()
    })
}

/// The length of the first line with its end, if that has arrived.
fn line_len(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|&byte| is_line_end(byte)).map(|end| end + 1)
}

/// The encoding of the line that `bytes` start with, once enough of it has arrived.
fn encoding_of_line(bytes: &[u8], ended: bool) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let is_all = start.len() == SAMPLE || ended && !start.is_empty();
    let sample = &start[..line_len(start).or(is_all.then_some(start.len()))?];
    // The detector would say the same, a hundred times more slowly.
    if str::from_utf8(sample).is_ok() {
        return Some(UTF_8);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE);
    Some(detector.guess(Some(b"cn"), Utf8Detection::Allow))
}

fn decode(decoder: &mut Decoder, bytes: &[u8], is_last: bool, text: &mut String) {
    text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("one read fits in memory"));
    _ = decoder.decode_to_string(bytes, text, is_last);
}

#[cfg(test)]
mod tests {
    use encoding_rs::GB18030;

    use super::*;

    #[test]
    fn a_short_line_has_the_encoding_of_the_others() {
        assert_eq!(decode_all(b"1,\xD6\xA3\xCE\xB0\r\n2,\xD5\xD4\xC1\xF9"), "1,郑伟\r\n2,赵六");
    }

    #[test]
    fn bytes_are_decoded_alike_whole_and_one_by_one() {
        let long = "珠子，".repeat(500);
        for (bytes, text) in [
            (&b"\xEF\xBB\xBFAB\n"[..], "AB\n"),
            (b"\xFF\xFEA\0\r\0\n\0", "A\r\n"),
            (b"\xFE\xFF\0A\x73\xE0", "A珠"),
            (b"\xD6\xE9\n\xE7\x8F\xA0\n", "珠\n珠\n"),
            (b"caf\xE9 au lait\n", "café au lait\n"),
            (b"A\0\n", "A\0\n"),
            (long.as_bytes(), &long),
            (&GB18030.encode(&format!("\u{A5}x{long}")).0, &format!("\u{A5}x{long}")),
        ] {
            assert_eq!(decode_all(bytes), text);
            #[expect(clippy::unbuffered_bytes, reason = "single bytes are the test")]
            let one_by_one = Decoded::new(bytes).bytes().map(Result::unwrap);
            assert_eq!(Vec::from_iter(one_by_one), text.as_bytes());
        }
    }

    #[test]
    fn a_mark_counts_only_at_the_start() {
        assert!(decode_all(b"A\n\xFF\xFE\nBC\n").ends_with("\nBC\n"));
    }

    #[test]
    fn short_texts_in_gbk_are_read() {
        for text in
            ["张三", "李四.cpp", "2021001_王芳", "作业1/祖玛.c", "0，C", "ＡＢ", "烫烫烫", "刘"]
        {
            assert_eq!(decode_all(&GB18030.encode(text).0), text);
        }
    }
}

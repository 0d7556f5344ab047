//! UTF-16 becomes UTF-8; everything else passes through.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

const UTF_16_CHUNK: usize = 32 << 10;

pub(super) struct Decoded<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that were read and not yet decoded.
    pending: Vec<u8>,
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Decoder),
}

impl<R: Read> Decoded<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: Encoding::Unknown, pending: Vec::new() }
    }

    /// Passes every byte through, whatever the encoding.
    pub fn raw(input: R) -> Self {
        Self { encoding: Encoding::Bytes, ..Self::new(input) }
    }

    /// Reads the input at most once. Returns how many bytes were written, which can be 0 in the
    /// middle of a character, or `None` at the end. `out` must have room for 8 bytes.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<Option<usize>> {
        match &mut self.encoding {
            Encoding::Bytes => Ok(Some(read(&mut self.input, out)?).filter(|&count| count > 0)),
            Encoding::Unknown => self.sniff(out),
            Encoding::Utf16(decoder) => {
                if self.pending.is_empty() {
                    self.pending.resize(UTF_16_CHUNK, 0);
                    let count = read(&mut self.input, &mut self.pending);
                    self.pending.truncate(*count.as_ref().unwrap_or(&0));
                    count?;
                }
                let last = self.pending.is_empty();
                let (_, used, written, _) = decoder.decode_to_utf8(&self.pending, out, last);
                self.pending.drain(..used);
                if last {
                    // A finished decoder must not be used again.
                    self.encoding = Encoding::Bytes;
                }
                Ok((!last || written > 0).then_some(written))
            }
        }
    }

    /// Chooses the encoding by the first two bytes: a byte-order mark, or half of them zero.
    fn sniff(&mut self, out: &mut [u8]) -> io::Result<Option<usize>> {
        let held = self.pending.len();
        out[..held].copy_from_slice(&self.pending);
        let count = held + read(&mut self.input, &mut out[held..])?;
        let utf_16 = |encoding: &'static encoding_rs::Encoding| {
            Encoding::Utf16(encoding.new_decoder_without_bom_handling())
        };
        self.encoding = match out[..count] {
            [] => return Ok(None),
            [_] if held == 0 => Encoding::Unknown,
            [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf_16(UTF_16LE),
            [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf_16(UTF_16BE),
            _ => {
                self.encoding = Encoding::Bytes;
                return Ok(Some(count));
            }
        };
        self.pending = out[..count].to_vec();
        Ok(Some(0))
    }

    /// Whether [`Self::read`] has bytes to decode without touching the input.
    pub fn has_pending(&self) -> bool {
        matches!(self.encoding, Encoding::Utf16(_)) && !self.pending.is_empty()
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

//! All that a reader makes of some bytes, for the tests and the fuzz targets to compare.
//!
//! Given a byte at a time, a reader never has a whole deck or shot in its buffer. So it then reads
//! everything the general way, and given all at once it takes the quick way wherever it can.

use std::io::{self, Read};

use knockon::text::{Error, Problem, Warnings};
use knockon::{accordion, zuma};

/// Hands out bytes in pieces of these sizes, over and over.
pub struct Split<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

pub fn split<'a>(bytes: &'a [u8], sizes: &'a [usize]) -> Split<'a> {
    Split { bytes, sizes: sizes.iter().cycle() }
}

impl Read for Split<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(*self.sizes.next().unwrap());
        self.bytes.read(&mut buffer[..size])
    }
}

/// A diagnostic's kind, line and column.
pub type Place = (Problem, u64, u64);

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    /// The decks or rows; or the first track, and each shot with the length that it left.
    pub data: Vec<String>,
    pub warnings: Vec<Place>,
    pub fault: Option<Place>,
}

fn place(error: Error) -> Place {
    let Error::Input(fault) = error else { panic!("{error}") };
    let shown = format!("{fault} {} {}", fault.excerpt.before, fault.excerpt.after);
    assert!(shown.len() < 4000 && !shown.contains(char::is_control), "{shown:?}");
    (fault.problem, fault.line, fault.column)
}

fn places(warnings: &Warnings) -> Vec<Place> {
    warnings.first().iter().map(|it| (it.problem, it.line, it.column)).collect()
}

pub fn decks(input: impl Read, cards: usize) -> Reading {
    let mut reader = accordion::Reader::new(input).cards(cards).polled(|| true);
    let mut reading = Reading::default();
    for deck in &mut reader {
        match deck {
            Ok(deck) => reading.data.push(deck.to_string()),
            Err(error) => reading.fault = Some(place(error)),
        }
    }
    Reading { warnings: places(reader.warnings()), ..reading }
}

fn rows(input: impl Read) -> Reading {
    let mut reader = accordion::Rows::new(input, accordion::Rules::Uva).polled(|| true);
    let mut reading = Reading::default();
    for table in &mut reader {
        match table {
            Ok(table) => reading.data.push(format!("{:?}", Vec::from_iter(table.piles()))),
            Err(error) => reading.fault = Some(place(error)),
        }
    }
    Reading { warnings: places(reader.warnings()), ..reading }
}

fn open<R: Read>(input: R, live: bool) -> Result<zuma::Reader<R>, Error> {
    Ok(if live { zuma::Reader::live(input) } else { zuma::Reader::new(input) }?.polled(|| true))
}

pub fn shots(input: impl Read, live: bool) -> Reading {
    let mut reader = match open(input, live) {
        Ok(reader) => reader,
        Err(error) => return Reading { fault: Some(place(error)), ..Reading::default() },
    };
    let mut data = vec![reader.track().to_string()];
    let fault = loop {
        match reader.is_ready().and_then(|_| reader.play()) {
            Ok(Some(chain)) => data.push(format!("{} {}", chain.shot(), reader.track().len())),
            end => break end.err().map(place),
        }
    };
    data.push(reader.track().to_string());
    Reading { data, warnings: places(reader.warnings()), fault }
}

/// Asserts that every way of reading these bytes as decks gives the same, and returns that.
pub fn decks_every_way(bytes: &[u8], cards: usize, sizes: &[usize]) -> Reading {
    let whole = decks(bytes, cards);
    assert_eq!(decks(split(bytes, &[1]), cards), whole);
    assert_eq!(decks(split(bytes, sizes), cards), whole);
    if accordion::validate(bytes, cards).is_ok() {
        assert_eq!((whole.fault, &whole.warnings[..]), (None, &[][..]));
        assert_eq!([&whole.data[..], &["#\n".into()]].concat().join("\n").as_bytes(), bytes);
    }
    whole
}

/// Asserts that every way of reading these bytes as rows gives the same, and returns that.
pub fn rows_every_way(bytes: &[u8], sizes: &[usize]) -> Reading {
    let whole = rows(bytes);
    assert_eq!(rows(split(bytes, &[1])), whole);
    assert_eq!(rows(split(bytes, sizes)), whole);
    whole
}

/// Asserts that every way of reading these bytes as a record gives the same, and returns that.
pub fn shots_every_way(bytes: &[u8], live: bool, sizes: &[usize]) -> Reading {
    let whole = shots(bytes, live);
    assert_eq!(shots(split(bytes, &[1]), live), whole);
    assert_eq!(shots(split(bytes, sizes), live), whole);
    if let Ok(mut reader) = open(bytes, live) {
        assert_eq!(reader.play_out().err().map(place), whole.fault);
        assert_eq!(Some(&reader.track().to_string()), whole.data.last());
    }
    if !live && zuma::validate(bytes, 10_000).is_ok() {
        // A legal track may still spell a word such as `INPUT`.
        assert!(whole.warnings.iter().all(|it| it.0 == Problem::Ambiguous), "{whole:?}");
        assert_eq!(zuma::Record::read(bytes).unwrap().to_string().as_bytes(), bytes);
    }
    whole
}

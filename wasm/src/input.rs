//! An input for the judge, with the options that say how to read it.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};

use knockon::accordion::{self, Deck, Judge, Rules};
use knockon::{Game, Language, text, zuma};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Progress};
use crate::error::{Error, Result};

/// `AnswerOptions` and `ReplayOptions` of `types.d.ts`, so that one object can serve for both.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Options {
    pub game: Game,
    rules: Option<Rules>,
    #[serde(default)]
    pub judge: Judge,
    cards: Option<usize>,
    #[serde(rename = "final")]
    pub is_final: Option<bool>,
    pub max_output: Option<usize>,
    pub name: Option<String>,
    #[serde(default, deserialize_with = "convert::language")]
    pub language: Language,
}

pub struct Input {
    pub options: Options,
    bytes: Vec<u8>,
    /// How many of the bytes have been read.
    done: Cell<usize>,
    progress: Progress,
    /// What `onProgress` threw. It waits here, since the library passes on only an `io::Error`.
    thrown: RefCell<Option<Error>>,
}

impl Input {
    pub fn new(input: &JsValue, options: &JsValue) -> Result<Self> {
        Ok(Self {
            bytes: convert::bytes("input", input)?,
            options: convert::argument("options", options)?,
            done: Cell::new(0),
            progress: Progress::of(options),
            thrown: RefCell::new(None),
        })
    }

    /// The option `rules` is for decks. A recorded game keeps its own.
    pub fn decks(&self) -> Result<accordion::Reader<&Self>> {
        let cards = deck_size(self.options.cards)?;
        let mut reader = accordion::Reader::new(self).cards(cards).polled(|| true);
        Ok(match (self.checked(reader.is_recorded())?, self.options.rules) {
            (false, Some(rules)) => reader.by_rules(rules),
            _ => reader,
        })
    }

    pub fn shots(&self) -> Result<zuma::Reader<&Self>> {
        Ok(self.checked(zuma::Reader::new(self))?.polled(|| true))
    }

    /// Words a reader's error in the language that was asked for.
    pub fn checked<T>(&self, result: Result<T, text::Error>) -> Result<T> {
        result.map_err(|error| {
            self.thrown.take().unwrap_or_else(|| Error::input(error, self.options.language))
        })
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let done = self.done.get();
        if let Err(thrown) = self.progress.report(done as u64, self.bytes.len() as u64) {
            self.thrown.replace(Some(thrown));
            return Err(io::ErrorKind::Other.into());
        }
        let count = (&self.bytes[done..]).read(buffer)?;
        self.done.set(done + count);
        Ok(count)
    }
}

/// Checks the option `cards`.
pub fn deck_size(cards: Option<usize>) -> Result<usize> {
    match cards.unwrap_or(Deck::FULL) {
        cards @ 1..=Deck::FULL => Ok(cards),
        _ => Err(Error::argument("options.cards: expected 1 to 52")),
    }
}

/// The game whose input this looks like, if either.
#[wasm_bindgen(js_name = gameOf, unchecked_return_type = "Game | undefined")]
pub fn game_of(
    #[wasm_bindgen(unchecked_param_type = "Text")] input: JsValue,
) -> Result<Option<String>> {
    Ok(Game::of_file(&convert::bytes("input", &input)?).map(|game| game.to_string()))
}

//! What the two games' `solve` share: the options, progress, and the shape of the result.

use std::cell::RefCell;
use std::ops::ControlFlow;

use knockon::{Budget, Language, Message, Solution};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Progress, to_js};
use crate::error::{Code, Error, Result};

#[derive(Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Options {
    max_positions: u64,
    #[serde(deserialize_with = "convert::language")]
    language: Language,
}

impl Default for Options {
    /// A fifth of the command's budget, so that the memory fits in a phone's browser.
    fn default() -> Self {
        Self { max_positions: 5_000_000, language: Language::default() }
    }
}

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum Found<S> {
    Won { moves: Vec<S> },
    Lost { reasons: Vec<String> },
    Unknown,
}

pub struct Search {
    options: Options,
    progress: Progress,
    /// What `onProgress` threw, to stop the search.
    thrown: RefCell<Option<Error>>,
}

impl Search {
    pub fn new(options: &JsValue) -> Result<Self> {
        let progress = Progress::of(options);
        Ok(Self { options: convert::options(options)?, progress, thrown: RefCell::new(None) })
    }

    pub fn budget(&self) -> Budget<'_> {
        let total = self.options.max_positions;
        Budget::new(total).watch(move |at| match self.progress.report(at.positions, total) {
            Ok(()) => ControlFlow::Continue(()),
            Err(thrown) => {
                self.thrown.replace(Some(thrown));
                ControlFlow::Break(())
            }
        })
    }

    /// A solver's result, for JavaScript. `reasons` is asked only about a loss.
    pub fn finish<S: Serialize>(
        &self,
        solution: Result<Solution<S>, Message>,
        reasons: impl FnOnce() -> Vec<Message>,
    ) -> Result<JsValue> {
        let word = |message: Message| message.text(self.options.language);
        let found = match solution.map_err(|message| Error::new(Code::Solver, word(message)))? {
            Solution::Won(moves) => Found::Won { moves },
            Solution::Lost => Found::Lost { reasons: reasons().into_iter().map(word).collect() },
            Solution::Unknown => Found::Unknown,
        };
        self.thrown.take().map_or_else(|| Ok(to_js(&found)), Err)
    }
}

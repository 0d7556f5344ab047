//! Finding the mistake in a program from its output alone.

use std::ops::Range;

use knockon::accordion::Judge;
use knockon::check::{self, CompareError, Strictness, Task};
use knockon::trace::{Printer, View};
use knockon::zuma::Version;
use knockon::{Game, Language, Message};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{self, argument, to_js};
use crate::error::{Code, Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    game: Game,
    #[serde(default)]
    judge: Judge,
    #[serde(default, rename = "final")]
    is_final: bool,
    #[serde(default)]
    strict: bool,
    #[serde(default, deserialize_with = "convert::language")]
    language: Language,
}

impl Options {
    fn task(&self) -> Task {
        let version = if self.is_final { Version::Final } else { Version::EveryShot };
        let strictness = if self.strict { Strictness::Strict } else { Strictness::Lenient };
        match self.game {
            Game::Zuma => Task::Zuma(version, strictness),
            _ => Task::Accordion(self.judge),
        }
    }
}

#[derive(Default, Serialize)]
struct Finding<'a> {
    verdict: &'static str,
    headline: String,
    mistakes: Vec<Mistake>,
    differences: Vec<Difference<'a>>,
    trigger: Option<String>,
    notes: Vec<String>,
    steps: String,
    replay: Option<View>,
}

#[derive(Serialize)]
struct Mistake {
    name: &'static str,
    advice: String,
}

#[derive(Serialize)]
struct Difference<'a> {
    line: usize,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    marks: Vec<[Range<usize>; 2]>,
}

/// A file's bytes as text. They may be UTF-8, UTF-16 with a byte-order mark, or GBK.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "Text")] bytes: JsValue) -> Result<String> {
    Ok(knockon::text::decode_all(&convert::bytes("bytes", &bytes)?).into())
}

/// A few inputs to run a program on, in order. Each shows `compare` as many faults as one run can.
#[wasm_bindgen(js_name = testInputs)]
pub fn test_inputs(
    #[wasm_bindgen(unchecked_param_type = "TaskOptions")] options: JsValue,
) -> Result<Vec<String>> {
    Ok(argument::<Options>("options", &options)?.task().inputs_to_try())
}

/// Explains the first wrong line of a program's output, which may be a copy of a whole console
/// window. A fault in the input is thrown, with its `diagnostic`. So is a copy that holds two runs,
/// or a line that may not be the program's, with the code `unclear`.
#[wasm_bindgen(unchecked_return_type = "Finding")]
pub fn compare(
    #[wasm_bindgen(unchecked_param_type = "string")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Text")] output: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TaskOptions")] options: JsValue,
) -> Result<JsValue> {
    let (input, output) = (convert::text("input", &input)?, convert::bytes("output", &output)?);
    let options: Options = argument("options", &options)?;
    let (task, language) = (options.task(), options.language);
    let word = |message: &Message| message.text(language);

    let found = task.compare(&input, &output[..]).map_err(|error| match error {
        CompareError::Input(error) => Error::input(error, language),
        CompareError::Unclear(why) => Error::new(Code::Unclear, word(&why)),
        CompareError::Unfit(why) => Error::new(Code::TooLarge, word(&why)),
        other => Error::argument(other),
    })?;
    let finding = Finding { verdict: found.verdict().code(), ..Finding::default() };
    let mut finding = match &found {
        check::Finding::Failed(failure) => Finding {
            headline: word(&failure.headline),
            mistakes: failure
                .mistakes()
                .map(|it| Mistake { name: it.name, advice: word(&it.advice) })
                .collect(),
            differences: (failure.faults().flat_map(|fault| &fault.difference))
                .map(|it| Difference {
                    line: it.line,
                    expected: it.expected.as_deref(),
                    got: it.got.as_deref(),
                    marks: it.marks(),
                })
                .collect(),
            trigger: failure.deepest().trigger.as_ref().map(word),
            notes: failure.faults().flat_map(|fault| &fault.notes).map(word).collect(),
            steps: task.steps(failure, Printer::new(language)),
            ..finding
        },
        check::Finding::Passed(pass) => Finding {
            headline: word(&pass.headline),
            notes: pass.notes.iter().map(word).collect(),
            ..finding
        },
        check::Finding::NotBuilt(_) => unreachable!("comparing builds nothing"),
    };
    if matches!(found, check::Finding::Failed(_)) {
        finding.replay = task.view_against(&input, &output, None).ok();
    }
    Ok(to_js(&finding))
}

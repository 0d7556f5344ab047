//! The errors that JavaScript catches, and the warnings that it is given.

use std::fmt::Display;

use js_sys::Object;
use knockon::Language;
use knockon::text::{self, Hint};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is thrown: a `KnockonError` of `types.d.ts`, or whatever a callback threw.
pub struct Error(JsValue);

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadArgument,
    BadInput,
    IllegalMove,
    TooLarge,
    Unclear,
    Solver,
}

#[derive(Serialize)]
struct Fields {
    name: &'static str,
    code: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnostic: Option<Diagnostic>,
}

impl Error {
    pub fn new(code: Code, message: impl Display) -> Self {
        Self::with(code, message, None)
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new(Code::BadArgument, message)
    }

    pub fn illegal(why: impl Display) -> Self {
        Self::new(Code::IllegalMove, why)
    }

    pub fn input(error: text::Error, language: Language) -> Self {
        match error {
            text::Error::Input(fault) => {
                let diagnostic = Diagnostic::new(&fault, language);
                Self::with(Code::BadInput, fault.sentence().text(language), Some(diagnostic))
            }
            other => Self::new(Code::BadInput, other),
        }
    }

    fn with(code: Code, message: impl Display, diagnostic: Option<Diagnostic>) -> Self {
        let error = js_sys::Error::new(&message.to_string());
        let fields = to_js(&Fields { name: "KnockonError", code, diagnostic });
        Self(Object::assign(&error, fields.unchecked_ref()).into())
    }
}

impl From<JsValue> for Error {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        error.0
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Diagnostic {
    line: u64,
    column: u64,
    before: String,
    marked: String,
    after: String,
    message: String,
    label: String,
    help: Option<String>,
    short_deck: Option<u64>,
}

impl Diagnostic {
    fn new(diagnostic: &text::Diagnostic, language: Language) -> Self {
        let text::Diagnostic { line, column, excerpt, message, label, help, hint, .. } =
            diagnostic.clone();
        let (message, label) = (message.text(language), label.text(language));
        let help = help.map(|help| help.text(language));
        let text::Excerpt { before, marked, after, .. } = excerpt;
        let short_deck =
            if let Some(Hint::ShortDeck { cards }) = hint { Some(cards) } else { None };
        Self { line, column, before, marked, after, message, label, help, short_deck }
    }
}

#[derive(Serialize)]
pub struct Warnings {
    first: Vec<Diagnostic>,
    omitted: u64,
}

impl Warnings {
    pub fn new(warnings: &text::Warnings, language: Language) -> Self {
        let first = warnings.first().iter().map(|it| Diagnostic::new(it, language)).collect();
        Self { first, omitted: warnings.omitted() }
    }
}

//! knockon's engine for JavaScript. It holds no rule: it reads arguments, calls the library, and
//! hands back plain objects.
//!
//! The comment on each export becomes its TypeScript documentation, and `types.d.ts` has the
//! shapes of the objects. Every argument arrives as a `JsValue` and is checked, because
//! wasm-bindgen alone would turn `-1` or `1.5` into some other index without a word.

mod accordion;
mod answer;
mod compare;
mod convert;
mod error;
mod generate;
mod input;
mod puzzle;
mod replay;
mod solve;
mod zuma;

use std::collections::BTreeMap;

use knockon::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Every message, by language and key, as the viewer takes them. Keys may change in any release.
#[wasm_bindgen(unchecked_return_type = "Record<string, Record<string, string>>")]
pub fn messages() -> JsValue {
    let of = |language: Language| (language.code(), BTreeMap::from_iter(language.messages()));
    convert::to_js(&BTreeMap::from_iter(Language::all().map(of)))
}

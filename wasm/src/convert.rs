//! Values between JavaScript and Rust. They cross as JSON, which browsers read very fast.

use std::io;

use js_sys::{Array, ArrayBuffer, Function, JSON, Reflect, Uint8Array};
use knockon::trace::Writer;
use knockon::{Language, Time};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the engine's types have only strings as keys")
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&to_json(value)).expect("serde_json writes JSON")
}

/// Reads an argument. An error names it, and the field at fault.
pub fn argument<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    let json = json.and_then(|json| serde_json::from_str::<Value>(&json).ok());
    let json = json.ok_or_else(|| Error::argument(format!("{name} is missing, or is not data")))?;
    serde_path_to_error::deserialize(json).map_err(|error| {
        Error::argument(match error.path().iter().next() {
            Some(_) => format!("{name}.{}: {}", error.path(), error.inner()),
            None => format!("{name}: {}", error.inner()),
        })
    })
}

/// Reads the argument `options`, which may be left out.
pub fn options<T: DeserializeOwned + Default>(value: &JsValue) -> Result<T> {
    if value.is_undefined() { Ok(T::default()) } else { argument("options", value) }
}

/// Reads a step to seek. `Infinity` is the last.
pub fn step(value: &JsValue) -> Result<usize> {
    match value.as_f64() {
        Some(step) if step >= usize::MAX as f64 => Ok(usize::MAX),
        _ => argument("step", value),
    }
}

/// Reads the field `time`. `NaN` and `Infinity` arrive as null, so null is refused.
pub fn time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Time>, D::Error> {
    Time::deserialize(deserializer).map(Some)
}

/// Reads a game's new `meta`.
pub fn meta(value: &JsValue) -> Result<Value> {
    // In a list it is as deep as in a saved game, so none is too deep to load again.
    argument::<[Value; 1]>("meta", &Array::of1(value)).map(|[meta]| meta)
}

/// The JSON trace that `write` writes.
pub fn trace(write: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> io::Result<()>) -> String {
    let mut json = Vec::new();
    write(&mut Writer::new(&mut json)).expect("a Vec takes any bytes");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// Reads an argument that is a string.
pub fn text(name: &str, value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| Error::argument(format!("{name}: expected a string")))
}

/// Reads an argument that is a string, or the bytes of a file.
pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    if let Some(text) = value.as_string() {
        Ok(text.into_bytes())
    } else if let Some(bytes) = value.dyn_ref::<Uint8Array>() {
        Ok(bytes.to_vec())
    } else if value.is_instance_of::<ArrayBuffer>() {
        Ok(Uint8Array::new(value).to_vec())
    } else {
        Err(Error::argument(format!("{name}: expected a string, a Uint8Array or an ArrayBuffer")))
    }
}

/// Reads a tag such as `zh-CN`. A language that knockon does not speak gives English.
pub fn language<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
    Ok(Language::from_tag(&String::deserialize(deserializer)?).unwrap_or_default())
}

/// The option `onProgress`. What it throws stops the work, and is thrown on to the caller.
pub struct Progress(Option<Function>);

#[derive(Serialize)]
struct Report {
    done: u64,
    total: u64,
}

impl Progress {
    pub fn of(options: &JsValue) -> Self {
        Self(Reflect::get(options, &"onProgress".into()).ok().and_then(|it| it.dyn_into().ok()))
    }

    pub fn report(&self, done: u64, total: u64) -> Result<()> {
        let Some(function) = &self.0 else { return Ok(()) };
        let report = to_js(&Report { done, total });
        function.call1(&JsValue::UNDEFINED, &report).map(drop).map_err(Error::from)
    }
}

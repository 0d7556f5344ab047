//! Writes the JavaScript and the types that go with a WebAssembly file: `bindgen FILE FOLDER`.
//!
//! The `wasm-bindgen` command does the same. But it takes much longer to compile, and has to be
//! installed at the very version that is in `Cargo.lock`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [file, folder] = &args[..] else { bail!("usage: bindgen FILE FOLDER") };
    Bindgen::new()
        .input_path(file)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

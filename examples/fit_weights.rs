//! Fits the Accordion solver's weights by self-play, and writes them into the source tree.
//!
//! ```sh
//! cargo run --release --example fit_weights
//! ```

use std::{fs, io, thread};

use knockon::accordion::{Rules, fit_weights};

fn main() -> io::Result<()> {
    let uva = thread::spawn(|| fit_weights(Rules::Uva));
    let bytes = [fit_weights(Rules::Classic), uva.join().expect("fitting does not panic")].concat();
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/accordion/solve/weights.bin"), bytes)
}

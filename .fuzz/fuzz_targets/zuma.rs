//! Any bytes read as the same record, or the same error, however they are split.

#![no_main]

#[path = "../../tests/support/reading.rs"]
#[expect(dead_code, reason = "the other half is the other game's")]
mod reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for live in [false, true] {
        reading::shots_every_way(bytes, live, &[1 + bytes.len() % 40, 3]);
    }
});

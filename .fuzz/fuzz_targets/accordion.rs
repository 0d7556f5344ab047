//! Any bytes read as the same decks or rows, or the same error, however they are split.

#![no_main]

#[path = "../../tests/support/reading.rs"]
#[expect(dead_code, reason = "the other half is the other game's")]
mod reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Short decks reach the end of a deck far more often.
    for cards in [52, 2] {
        reading::decks_every_way(bytes, cards, &[1 + bytes.len() % 200, 3]);
    }
    reading::rows_every_way(bytes, &[3]);
});

//! The language files beside the source. `src/language.rs` compares them with each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use knockon::Language;

/// All the Rust and JavaScript under a folder.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs" || it == "js") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// Whether JavaScript puts a key together, as in `app.game.${game}`, of words that it has.
fn is_built(key: &str, code: &str) -> bool {
    let has = |word| {
        [format!("\"{word}\""), format!("\".{word}\""), format!(" {word}: ")]
            .iter()
            .any(|it| code.contains(it))
    };
    key.match_indices('.').any(|(dot, _)| {
        code.contains(&format!("`{}.${{", &key[..dot])) && key[dot + 1..].split('.').all(has)
    })
}

#[test]
fn every_message_is_used_and_every_key_has_a_message() {
    let web = ["web/app", "web/common", "web/inspect", "web/viewer"]
        .map(|it| source(it.as_ref()))
        .concat();
    let code = source("src".as_ref()) + &source("wasm/src".as_ref()) + &web;
    let keys = Language::default().messages().map(|(key, _)| key);
    let keys = BTreeSet::from_iter(keys.filter(|key| !key.ends_with(".one")));
    for key in &keys {
        assert!(
            code.contains(&format!("\"{key}\"")) || is_built(key, &web),
            "{key} is used nowhere"
        );
    }

    let groups = BTreeSet::from_iter(keys.iter().filter_map(|key| key.split('.').next()));
    let looks_like_key = |text: &&str| {
        text.split_once('.').is_some_and(|(group, rest)| {
            groups.contains(group) && !["", "txt", "html"].contains(&rest)
        }) && text
            .bytes()
            .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || b".-".contains(&it))
    };
    for key in code.split('"').filter(looks_like_key) {
        assert!(keys.contains(key), "there is no message {key}");
    }
}
